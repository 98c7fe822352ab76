// What a click or a choice would set off, for `Stakes` in risk.py.
// A caption or a row is never cut short here: half a secret could not be redacted.

const DIALOG = "dialog, [role=dialog], [role=alertdialog], .modal";
const ROW = "li, tr, article, [role=row], [role=listitem]";
const HEADING = "h1, h2, h3, h4, h5, h6, legend, [role=heading]";
const NOT_PROSE = `${PRESSABLE}, select, textarea, script, style, noscript, nav`;
const SENDS = "[data-method], [data-turbo-method], [hx-post], [hx-put], [hx-patch], [hx-delete]";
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
  const boxes = [...(form?.elements ?? [element])].filter(isTextBox);
  return {
    caption: shownCaptionOf(button),
    address: addressOf(button, form),
    is_link: button.matches("a[href], [role=tab]") && !/^(#$|javascript:)/i.test(attribute(button, "href")),
    acts: button.matches(`[role=button], [onclick], ${SENDS}`) && !button.matches("[role=tab]"),
    submits: isTextBox(button) || (Boolean(form) && isSubmit(button)),
    is_only_submit: submits.includes(button) && submits.filter(isShown).length <= 1,
    searches: boxes.length === 1 && isSearchBox(boxes[0]),
    choices: choicesIn(form).join(" | "),
    question: dialog ? textOf(dialog).slice(0, 300) : "",
    lead: leadOf(button, before, after),
    nearby: `${joined(before).slice(-NEAR)} ${joined(after).slice(0, NEAR / 2)}`,
    row: row ? rowText(row) : "",
    fields: fieldsAround(element, form ?? dialog),
  };
}

function shownCaptionOf(button) {
  if (isTextBox(button)) return "";
  if (kindOf(button) === "toggle") return labelOf(button) || captionOf(button);
  if (button.matches("select")) return labelOf(button);
  const host = button.getRootNode().host;
  const icons = [button, ...button.querySelectorAll("i, svg, span")].map(markupOf).join(" ");
  return captionOf(button) || (host && textOf(host)) || icons;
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
  const close = lineage(element).slice(1, 4);
  const scope = container ?? close.find((one) => one.querySelector("input, iframe"));
  const names = (one) => ["autocomplete", "name", "title"].map((name) => attribute(one, name));
  const fields = [...(scope?.querySelectorAll("input, iframe") ?? [])].filter(isShown);
  return fields.flatMap((one) => [...names(one), labelOf(one)]).join(" ");
}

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
