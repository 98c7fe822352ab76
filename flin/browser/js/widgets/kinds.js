// Recognises the controls that scripts build out of other elements.

const PRESSABLE = "button, [role=button], a, input[type=button]";
const MAY_BE_WIDGET = "select, input, textarea, [role], [contenteditable], [aria-haspopup]";
const LISTED =
  "[role=option], [role=menuitem], [role=menuitemradio], li, :is([class*=suggest i], [class*=autocomplete i], [class*=option i], [class*=result i], [id*=suggest i]) > *";

// One of: select, toggle, listbox, dropdown, stepper, keyed, calendar, autocomplete, text, or "".
function kindOf(element) {
  if (!element.matches(MAY_BE_WIDGET)) return stepperOf(element) ? "stepper" : "";
  if (element.localName === "select") return "select";
  if (
    isNativeToggle(element) ||
    element.matches("[role=checkbox], [role=switch], [role=radio], [role=menuitemcheckbox]")
  )
    return "toggle";
  if (isTextBox(element)) return kindOfBox(element);
  if (element.matches("[contenteditable=true], [contenteditable='']")) return "text";
  if (element.matches("[role=listbox]")) return "listbox";
  if (element.matches("[aria-haspopup=dialog], [aria-haspopup=grid]") && isDateButton(element))
    return "calendar";
  if (element.matches("[role=combobox], [aria-haspopup=listbox]") && !element.querySelector("input"))
    return "dropdown";
  if (stepperOf(element)) return "stepper";
  return element.matches("[role=slider], [role=spinbutton]") ? "keyed" : "";
}

function kindOfBox(box) {
  if (box.readOnly && stepperOf(box)) return "stepper";
  if (!/^(text|search|textarea)$/.test(box.type)) return "text";
  const markup = `${markupOf(box)} ${markupOf(parentOf(box))} ${attribute(box, "data-provide")}`;
  const words = `${markupOf(box)} ${box.placeholder} ${labelOf(box)}`;
  if (
    ENGLISH.DATE_PICKER.test(markup) ||
    /pickr|pikaday/.test(markup) ||
    (box.matches("[readonly], [aria-haspopup=dialog]") && ENGLISH.ABOUT_DATES.test(words))
  )
    return "calendar";
  const lists = box.matches(
    "[role=combobox], [aria-haspopup=listbox], [aria-autocomplete=list], [aria-autocomplete=both]",
  );
  if (box.readOnly) return lists ? "dropdown" : "text";
  const next = box.nextElementSibling;
  const hasListBeside =
    next && (next.matches("[role=listbox], ul:empty") || /suggest|autocomplete/i.test(markupOf(next)));
  return lists ||
    hasListBeside ||
    box.closest("[role=combobox]") ||
    ENGLISH.SUGGESTS.test(markup) ||
    /awesomplete|tt-input/.test(markup)
    ? "autocomplete"
    : "text";
}

function labelOf(element) {
  const labels = [...(element.labels ?? []), ...referenced(element, "aria-labelledby")];
  return (
    squeeze(labels.map(textOf).join(" ")) ||
    attribute(element, "aria-label") ||
    attribute(element, "placeholder")
  );
}

// A calendar icon beside a text box is not a field of its own.
const isDateButton = (button) =>
  ENGLISH.ABOUT_DATES.test(`${captionOf(button)} ${labelOf(button)}`) &&
  !parentOf(button).querySelector(":scope > input:not([type=hidden])");

// The minus and plus buttons around a number.
function stepperOf(display) {
  if (display.firstElementChild || display.matches(PRESSABLE) || !/^\d{1,3}$/.test(numberText(display)))
    return null;
  for (const box of lineage(display).slice(1, 3)) {
    const buttons = [...box.querySelectorAll(PRESSABLE)];
    const says = (sign, words) => (button) =>
      [textOf(button), button.value ?? "", attribute(button, "aria-label"), markupOf(button)].some(
        (text) => sign.test(text) || words.test(text),
      );
    const [less, more] = [
      buttons.find(says(/^[-−–]$/, ENGLISH.LESS)),
      buttons.findLast(says(/^[+＋]$/, ENGLISH.MORE)),
    ];
    if (buttons.length === 2 && less && more && less !== more) {
      const isOnlyNumber =
        display.matches("input") || !box.querySelector("input:not([type=hidden], [type=button])");
      return isOnlyNumber && !holds(less, display) && !holds(more, display) ? { less, more } : null;
    }
  }
  return null;
}

const numberText = (element) => (element.matches("input") ? element.value : element.textContent.trim());
const stepButton = (display, isUp) => stepperOf(display)?.[isUp ? "more" : "less"] ?? null;

function listboxOf(element) {
  if (element.matches("[role=listbox]")) return element;
  const named = referenced(element, "aria-controls", "aria-owns");
  const near = [...named, element, element.nextElementSibling].filter(Boolean);
  return (
    near
      .map((one) => (one.matches("[role=listbox]") ? one : one.querySelector("[role=listbox]")))
      .find(Boolean) ?? null
  );
}

// Libraries such as Select2 draw a widget beside the real select, which is the one to read.
function isFacade(element) {
  const before = lineage(element)
    .slice(0, 4)
    .map((one) => one.previousElementSibling);
  return before.some((one) => one?.localName === "select" && one.options.length > 1 && hidesItself(one));
}

function facadeOf(select) {
  const next = select.multiple || isShown(select) ? null : select.nextElementSibling;
  const parts = next ? [next, ...next.querySelectorAll("[role=combobox], [aria-haspopup]")] : [];
  return parts.find((one) => kindOf(one) === "dropdown" && isShown(one)) ?? null;
}

const optionLabel = (option) => textOf(option) || attribute(option, "aria-label");
const isChosen = (option) => option.matches("[aria-selected=true], [aria-checked=true]");
const ariaOptions = (element) => [...(listboxOf(element)?.querySelectorAll("[role=option]") ?? [])];

let listedBefore = new WeakSet();
let offered = [];
const listed = () => everywhere(LISTED).filter((item) => item.checkVisibility({ visibilityProperty: true }));

// Few lists are tied to their field by markup, so they are told by appearing after this call.
function watchLists() {
  listedBefore = new WeakSet(listed());
}

// The labels of the options or suggestions that a control shows now.
function offers(element) {
  const own = ariaOptions(element).filter(isShown);
  const fresh = own.length
    ? own
    : listed().filter((item) => !listedBefore.has(item) && isBeside(element, item));
  const innermost = fresh.filter((item) => item.matches("[role=option], li") || !item.querySelector(LISTED));
  offered = innermost.filter(
    (item) => !isDisabled(item) && !innermost.some((other) => other !== item && other.contains(item)),
  );
  return offered.map(optionLabel);
}

function isBeside(element, item) {
  const [own, other] = [boxOf(element), boxOf(item)];
  return item.matches("[role=option]") || (other.left < own.right + 50 && other.right > own.left - 50);
}

const offer = (_, index) => offered[index];

// A box that stores the id of its suggestion in a hidden partner has no use for free text.
function awaitsPick(box) {
  const partner = [
    box.nextElementSibling,
    box.previousElementSibling,
    ...parentOf(box).querySelectorAll(":scope > input"),
  ];
  const isAlone = [...parentOf(box).querySelectorAll("input")].filter(isTextBox).length === 1;
  return partner.some(
    (one, place) => one?.matches("input[type=hidden]") && !one.value && (place < 2 || isAlone),
  );
}
