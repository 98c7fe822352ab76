// What an element does, as far as its listeners and its style tell, put in ordinary attributes.

const LISTENERS = Symbol.for("flin.listeners");
const LONGEST_CAPTION = 100;
const LONGEST_ITEM = 300;
const MOST_OWN_EVENTS = 20; // a framework's root listens to everything, on behalf of the page
const GESTURES = {
  ondblclick: ["dblclick", "doubleclick"],
  oncontextmenu: ["contextmenu"],
  onmouseenter: ["mouseenter", "mouseover", "pointerenter", "pointerover"],
};
const HEADER = "th, [role=columnheader]";

let listeners = new Map();

function takeListeners() {
  listeners = document[LISTENERS] ?? new Map();
  delete document[LISTENERS];
}

function eventsOf(element) {
  const own = listeners.get(element) ?? (element.onclick ? ["click"] : []);
  // React listens at its root, and keeps each element's handlers on the element.
  const properties = element[Object.keys(element).find((key) => key.startsWith("__reactProps"))] ?? {};
  const handlers = Object.keys(properties).filter((name) => /^on[A-Z]/.test(name) && properties[name]);
  return [
    ...(own.length > MOST_OWN_EVENTS ? [] : own),
    ...handlers.map((name) => name.slice(2).toLowerCase()),
  ];
}

const startsCursor = (element, shape) =>
  shape.test(styleOf(element).cursor) &&
  !(parentOf(element) && shape.test(styleOf(parentOf(element)).cursor));
const takesClicks = (element) => eventsOf(element).includes("click") || startsCursor(element, /pointer/);
const isBrief = (element, most) => squeeze(element.textContent).length <= most;

// A field's label, or the knob of a switch, takes clicks only on the field's behalf.
function isPartOfField(element) {
  const naming = `[aria-labelledby~="${CSS.escape(element.id)}"]:is(fieldset, [role$=group], ${OPENS_LIST})`;
  if (element.id && styleOf(element).cursor !== "pointer" && element.getRootNode().querySelector(naming))
    return true;
  const isKnob = (box) => !box.textContent.trim() && box.querySelector(":scope > input[role=switch]");
  return lineage(element).slice(1, 3).some(isKnob);
}

// A list may listen on behalf of its items, and whatever holds a menu does.
const isListenedFor = (item) =>
  item.matches("ul > li") && (eventsOf(item.parentElement).includes("click") || isInPopupMenu(item));
const isInPopupMenu = (item) =>
  /menu/i.test(markupOf(item.parentElement)) && floats(item.parentElement) && /item/i.test(markupOf(item));

const isScriptedButton = (element) =>
  !element.matches("body, form, svg *") &&
  (takesClicks(element) || isListenedFor(element)) &&
  isBrief(element, LONGEST_CAPTION) &&
  !isPartOfField(element);

function behaviourOf(element) {
  if (element.matches("body, svg *")) return {};
  const events = eventsOf(element);
  const gestures = Object.keys(GESTURES).filter((name) => GESTURES[name].some((one) => events.includes(one)));
  const isOwn = (name) => name === "ondblclick" || isBrief(element, LONGEST_ITEM); // or else its rows'
  const marks = gestures.filter(isOwn).map((name) => [name, ""]);
  if (events.includes("dragstart") || startsCursor(element, /grab|move/)) marks.push(["draggable", "true"]);
  if (!isTextBox(element) && scrollsItself(element)) marks.push(["style", "overflow:auto"]);
  if (isSortableHeader(element)) marks.push(["onclick", ""], ["aria-sort", element.ariaSort ?? "none"]);
  return Object.fromEntries(marks);
}

// One that holds its own link or button is sorted by that.
const isSortableHeader = (element) =>
  element.matches(HEADER) &&
  (element.hasAttribute("aria-sort") || takesClicks(element)) &&
  ![...element.querySelectorAll(PRESSABLE)].some((one) => textOf(one) === textOf(element));

// A drawing's label lets the pointer through, to the shape that it is written on.
function answeringFor(element) {
  const answers = (one) => styleOf(one).pointerEvents !== "none";
  return (element.matches("svg text, svg tspan") && lineage(element).find(answers)) || element;
}
