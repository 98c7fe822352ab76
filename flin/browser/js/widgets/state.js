// What the executor asks about a control, before and after it acts.

const SECRET_MARK = "data-flin-secret";
const LISTS = /^(dropdown|autocomplete|tags)$/;

function stateOf(element) {
  const kind = kindOf(element);
  return {
    kind,
    type: element.matches("input") ? element.type : "",
    label: labelOf(element),
    hint: attribute(element, "data-date-format") || attribute(element, "placeholder"),
    value: valueOf(element, kind),
    chosen: chosenIn(element, kind),
    indices: [...(element.selectedOptions ?? [])].map((option) => option.index),
    chips: LISTS.test(kind) ? chipsOf(element).map(({ label }) => label) : [],
    stored: (kind === "autocomplete" && partnerOf(element)?.value) || "",
    checked: isOn(element),
    is_enabled: !isDisabled(element),
    is_editable: element.matches(":read-write, input[type=range], input[type=color]"),
    is_invalid: element.matches("[aria-invalid=true]") || Boolean(element.validity?.customError),
    is_in_view: isInView(element),
    is_multiple: takesSeveral(element, kind),
    is_search: isSearchBox(element),
    may_suggest:
      kind === "autocomplete" ||
      (isTextBox(element) && attribute(element, "autocomplete") === "off" && awaitsPick(element)),
  };
}

const stateIfAttached = (element) => (element.isConnected ? stateOf(element) : null);

// A site's own search, as against one field of a larger form that says "Search for a city".
function isSearchBox(box) {
  const isAlone = [...(box.form?.elements ?? [])].filter(isTextBox).length <= 1;
  const saysSo =
    box.matches("[type=search]:not([role=combobox][aria-label]), [role=searchbox], [name=q], [role=search] *") ||
    ENGLISH.SEARCH.test(labelOf(box));
  return isAlone && saysSo;
}

function valueOf(element, kind) {
  if (kind === "code") return codeValue(element);
  if (kind === "segments") return segmentsValue(element);
  if (kind === "rating") return String(ratingOf(element));
  if (kind === "filter") return columnTextsOf(element).join("\n");
  if (element.matches(NATIVE_FIELD)) return element.value;
  if (kind === "dropdown") return picksOf(element).join(", ");
  const isNumber = kind === "keyed" || kind === "stepper";
  if (isNumber && isBareSlider(element)) return element.ariaValueNow ?? readingBeside(element);
  return (isNumber && attribute(element, "aria-valuenow")) || textOf(element);
}

// The labels of what is chosen.
function chosenIn(element, kind) {
  if (kind === "chooser") return labelsIn(element);
  if (kind === "select") return [...element.selectedOptions].map((option) => squeeze(option.label));
  // In a list of one choice, "selected" often means only the option under the pointer.
  const isMarked = kind === "listbox" || (LISTS.test(kind) && marksSeveral(element));
  const marked = isMarked ? ariaOptions(element).filter(isChosen).map(optionLabel) : [];
  return [...new Set([...(LISTS.test(kind) ? picksOf(element) : []), ...marked])];
}

function takesSeveral(element, kind) {
  if (kind === "select") return element.multiple;
  if (!LISTS.test(kind)) return kind === "chooser" || (kind === "listbox" && marksSeveral(element));
  const around = [...lineage(frameOf(element)).slice(0, 2), ...lineage(listboxOf(element)).slice(0, 4)];
  const names = [...around, ...labelsOf(element).filter((label) => holds(label, element))]
    .filter((one) => !one.matches("body, html, form"))
    .map((one) => attribute(one, "class"))
    .join(" ");
  const hasChips = chipsOf(element).length > (isTextBox(element) ? 0 : 1);
  return hasChips || marksSeveral(element) || isTagsBox(element) || ENGLISH.SEVERAL.test(names);
}

const markSecret = (element) => element.setAttribute(SECRET_MARK, "");
const isAttached = (element) => element.isConnected;
const wrapperOf = (element) => parentOf(element);

// A list of suggestions or a cookie bar can lie over a button, which the keyboard still reaches.
const needsKeyboard = (element) =>
  element.matches("button, a[href], input[type=submit]") && !isReachable(element);

let refusal = () => null;

// After the next click, `refusedField` names a field for which the browser or the page turned the form down.
function watchRefusals(button) {
  const form = formOf(button);
  const fields = [...(form?.querySelectorAll(NATIVE_FIELD) ?? [])];
  const isFlagged = (field) => field.matches("[aria-invalid=true]") && isInView(field);
  const submits = isTextBox(button) || isSubmit(button);
  const unflagged = fields.filter((field) => submits || !isFlagged(field));
  let invalid = null;
  form?.addEventListener("invalid", (event) => (invalid ??= event.target), { capture: true, once: true });
  refusal = () => invalid ?? unflagged.find(isFlagged);
}

function refusedField() {
  const field = refusal();
  return field ? labelOf(field) || attribute(field, "name") || "a field" : null;
}

const isClosedTab = (element) => element.matches("[role=tab][aria-selected=false]");
