// What a click or a choice would set off, for `ClickContext` in risk.py.

const DIALOG = "dialog, [role=dialog], [role=alertdialog], .modal";
const SENDS = "[data-method], [data-turbo-method], [hx-post], [hx-put], [hx-patch], [hx-delete]";
const OPENS = "summary, [role=tab], [aria-expanded], [aria-haspopup]:not([aria-haspopup=false])";
const NO_BUTTON =
  "input:not([type=submit], [type=button], [type=image]), textarea, select, label, tr, th, td";
const HOLDS_A_VALUE =
  "[role=checkbox], [role=radio], [role=switch], [role=option], [role=row], [role=gridcell]";

// For a click, or for Enter in a box.
function stakesOf(element) {
  const form = formOf(element);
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
  const WRITTEN_IN = "input, textarea, iframe";
  const close = lineage(element).slice(1, 4);
  const scope = container ?? close.find((one) => one.querySelector(WRITTEN_IN));
  return [...(scope?.querySelectorAll(WRITTEN_IN) ?? [])].filter(isShown);
}

const fieldNames = (field) =>
  [...["autocomplete", "name", "title"].map((name) => attribute(field, name)), labelOf(field)].join(" ");
const holdsProse = (field) => field.matches("textarea") && field.value.trim() !== "";
