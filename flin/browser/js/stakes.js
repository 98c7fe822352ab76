// What a click or a choice would set off, for `ClickContext` in risk.py.
// A caption or a row is never cut short here: half a secret could not be redacted.

const DIALOG = "dialog, [role=dialog], [role=alertdialog], .modal";
const ROW = "li, tr, article, [role=row], [role=listitem]";
const HEADING = "h1, h2, h3, h4, h5, h6, legend, [role=heading]";
const NOT_PROSE = `${PRESSABLE}, select, textarea, script, style, noscript, nav`;
const SENDS = "[data-method], [data-turbo-method], [hx-post], [hx-put], [hx-patch], [hx-delete]";
const OPENS = "summary, [role=tab], [aria-expanded], [aria-haspopup]:not([aria-haspopup=false])";
const NO_BUTTON = "input:not([type=submit], [type=button], [type=image]), textarea, select, label, tr, th, td";
const HOLDS_A_VALUE = "[role=checkbox], [role=radio], [role=switch], [role=option], [role=row], [role=gridcell]";
const ICON_NAMES = ["class", "data-icon", "data-testid", "data-lucide", "icon", "name", "aria-label", "alt"];
const NEAR = 400; // characters

const isSubmit = (element) => /^(submit|image)$/.test(element.type);

// For a click, or for Enter in a box.
function stakesOf(element) {
  const form = element.form ?? element.closest("form");
  const submits = [...(form?.elements ?? [])].filter(isSubmit);
  const button = (isTextBox(element) ? submits[0] : null) ?? element.closest(PRESSABLE) ?? element;
  const dialog = lineage(element).find((one) => one.matches(DIALOG));
  const row = rowOf(button);
  const { before, after } = proseAround(button, dialog ?? document.body);
  const fields = fieldsAround(element, form ?? dialog);
  const aside = buttonsAside(button);
  const isSent = isTextBox(button) || (Boolean(form) && isSubmit(button));
  return {
    captions: captionsOf(button, aside),
    icons: iconsOf(button, aside),
    markup: markupOf(button),
    language: lineage(button).find((one) => one.hasAttribute("lang"))?.getAttribute("lang") ?? "",
    address: addressOf(button, form),
    is_link: button.matches("a[href], [role=tab]") && !/^(#$|javascript:)/i.test(attribute(button, "href")),
    acts: button.matches(`[role=button], [onclick], ${SENDS}`) && !button.matches("[role=tab]"),
    is_button: isButton(button),
    opens: button.matches(OPENS) && !isSent,
    submits: isSent,
    is_only_submit: submits.includes(button) && submits.filter(isShown).length <= 1,
    searches: startsSearch(button, form, fields.filter(isTextBox)),
    choices: choicesIn(form),
    question: dialog ? textOf(dialog).slice(0, 300) : "",
    lead: leadOf(button, before, after),
    nearby: `${joined(before).slice(-NEAR)} ${joined(after).slice(0, NEAR / 2)}`,
    row: row ? rowText(row) : "",
    fields: fields.map(fieldNames).join(" "),
    written: fields.filter(holdsProse).map(fieldNames).join(" "),
    entries: fields.filter((one) => isTextBox(one) && one.type !== "password").map((one) => one.value),
  };
}

// Underlined text that only a script makes clickable is a link to whoever reads it.
function isButton(element) {
  if (element.matches(`${NO_BUTTON}, ${HOLDS_A_VALUE}`) || element.isContentEditable) return false;
  return element.matches(PRESSABLE) || !styleOf(element).textDecorationLine.includes("underline");
}

// A row or a card doesn't do what its buttons do, unless a click on its middle would land on one.
function buttonsAside(element) {
  const { left, top, width, height } = boxOf(element);
  const [x, y] = [left + width / 2, top + height / 2];
  const isAside = (box) => x < box.left || x > box.right || y < box.top || y > box.bottom;
  return element.matches(PRESSABLE) ? [] : everywhere(PRESSABLE, element).filter((one) => isAside(boxOf(one)));
}

// Each name apart, since a verb is looked for at the start of one.
function captionsOf(button, aside) {
  if (isTextBox(button)) return [];
  if (kindOf(button) === "toggle") return [labelOf(button) || captionOf(button)];
  if (button.matches("select")) return [labelOf(button)];
  const host = button.getRootNode().host;
  const shown = button.matches("input") ? button.value : squeeze(shownText(button, aside));
  const names = [
    shown || (button.matches("input[type=submit]:not([value])") ? "Submit" : ""),
    ...referenced(button, "aria-labelledby").map(textOf),
    ...["aria-label", "title", "alt", "data-tooltip"].map((name) => attribute(button, name)),
    ...ownParts(button, "img[alt], svg title", aside).map((one) => one.alt ?? one.textContent),
  ];
  const own = [...new Set(names.map(squeeze).filter(Boolean))];
  return own.length || !host ? own : [textOf(host)].filter(Boolean);
}

// An icon font draws a word such as "delete_forever" as a picture, and a badge is no part of a caption.
function shownText(node, aside) {
  if (node.nodeType === Node.TEXT_NODE) return node.data;
  if (node.nodeType !== Node.ELEMENT_NODE || node.matches("svg, style, script") || aside.includes(node)) return "";
  const { display } = styleOf(node);
  const text = display === "none" ? "" : childrenOf(node).map((child) => shownText(child, aside)).join("");
  if (isLigature(node) && node.nextSibling?.textContent.trim()) return "";
  return display === "inline" && !node.matches("br") ? text : ` ${text} `;
}

const ownParts = (button, selector, aside) =>
  everywhere(selector, button).filter((part) => !aside.some((other) => other.contains(part)));

const isLigature = (element) =>
  /icon|symbol/i.test(markupOf(element) + element.localName) && /^[a-z_]+$/.test(element.textContent.trim());

function iconsOf(button, aside) {
  const isPicture = (one) => !one.textContent.trim() || one.matches("svg") || isLigature(one);
  const pictures = ownParts(button, "*", aside).filter(isPicture).slice(0, 12);
  const file = (address) => (address.includes("data:") ? "" : address.split("?")[0].split(/[/#]/).at(-1));
  const drawn = (one) => [
    ...["src", "href", "xlink:href"].map((name) => (one.matches("a") ? "" : file(attribute(one, name)))),
    file(styleOf(one).backgroundImage.replace(/^none$/, "")),
    getComputedStyle(one, "::before").content.replace(/^(none|normal)$/, ""),
  ];
  const named = (one) => [...ICON_NAMES.map((name) => attribute(one, name)), one.localName, one.textContent];
  const custom = (one) => named(one).filter((name) => name !== one.localName || name.includes("-"));
  return squeeze([...[button, ...pictures].flatMap(drawn), ...pictures.flatMap(custom)].join(" "));
}

// In any language: by roles, and by the names that programmers give to a search.
function startsSearch(button, form, boxes) {
  const others = [...(form?.querySelectorAll("button, input[type=submit]") ?? [])].filter(isSubmit);
  if (others.length && others[0] !== button) return false;
  if (button.closest("search, [role=search]")) return true;
  const isNamed = /^(q|s|query|keywords?)$|search/i;
  if (boxes.length === 1 && (isSearchBox(boxes[0]) || isNamed.test(attribute(boxes[0], "name")))) {
    return Boolean(form) || isTextBox(button) || /search/i.test(markupOf(button));
  }
  const isGet = form && attribute(form, "method").toLowerCase() !== "post";
  return Boolean(isGet) && /search/i.test(`${markupOf(form)} ${attribute(form, "action")}`);
}

function addressOf(button, form) {
  const own = ["href", "data-method", "data-turbo-method", "formaction", "hx-post"];
  return [
    ...own.map((name) => attribute(button, name)),
    button.matches("[hx-delete]") ? "delete" : "",
    button.matches("a") || !form ? "" : attribute(form, "action"),
  ].join(" ");
}

const choicesIn = (form) =>
  [...(form?.querySelectorAll(":checked") ?? [])].map((one) => one.label ?? labelOf(one));

const optionsOf = (list) =>
  list.matches("select")
    ? nativeOptions(list)
    : ariaOptions(list).map((option) => [optionLabel(option), optionLabel(option)]);

function fieldsAround(element, container) {
  const FIELD = "input, textarea, iframe";
  const close = lineage(element).slice(1, 4);
  const scope = container ?? close.find((one) => one.querySelector(FIELD));
  return [...(scope?.querySelectorAll(FIELD) ?? [])].filter(isShown);
}

const fieldNames = (field) =>
  [...["autocomplete", "name", "title"].map((name) => attribute(field, name)), labelOf(field)].join(" ");
const holdsProse = (field) => field.matches("textarea") && field.value.trim() !== "";

// The visible text nodes that are no control's caption, with `mark` in its place among them.
function proseIn(node, mark) {
  if (node === mark) return [node];
  if (node.nodeType === Node.TEXT_NODE) return node.data.trim() ? [node] : [];
  if (node.nodeType !== Node.ELEMENT_NODE) return [];
  const isSkipped = node.matches(NOT_PROSE) || styleOf(node).display === "none";
  if (isSkipped && !(mark && holds(node, mark))) return [];
  return childrenOf(node).flatMap((child) => proseIn(child, mark));
}

const joined = (nodes) => squeeze(nodes.map((node) => node.data).join(" "));

function proseAround(button, scope) {
  const nodes = proseIn(scope, button);
  const place = nodes.indexOf(button);
  return { before: nodes.slice(0, Math.max(place, 0)), after: nodes.slice(place + 1) };
}

// What a button answers: the text from the last heading down to it, and a note beside it.
function leadOf(button, before, after) {
  const headingOf = (node) => node.parentElement?.closest(HEADING);
  const heading = before.map(headingOf).findLast(Boolean);
  const start = heading ? before.findIndex((node) => headingOf(node) === heading) : 0;
  const note = after.slice(0, 1).filter((node) => !headingOf(node) && holds(parentOf(button), node));
  return joined([...before.slice(start), ...note]).slice(-NEAR);
}

// The item of a list that a button belongs to: marked up as one, or beside others with the same button.
function rowOf(button) {
  const caption = captionOf(button);
  const hasTwin = (other) =>
    [...other.querySelectorAll(button.localName)].some((one) => captionOf(one) === caption);
  const repeats = (one) =>
    [one.previousElementSibling, one.nextElementSibling].some(
      (other) => other?.localName === one.localName && hasTwin(other),
    );
  const isRow = (one) => (one.matches(ROW) || repeats(one)) && ![caption, ""].includes(rowText(one));
  return lineage(button).slice(1).find(isRow) ?? null;
}

// A row's name may be a link or a field. Its buttons say nothing of which row it is.
function rowText(node) {
  if (node.nodeType === Node.TEXT_NODE) return node.data;
  if (node.nodeType !== Node.ELEMENT_NODE || styleOf(node).display === "none") return "";
  if (node.matches("button, [role=button], [role=menu], select, [type=password]")) return "";
  if (isTextBox(node)) return node.value;
  return squeeze(childrenOf(node).map(rowText).join(" "));
}
