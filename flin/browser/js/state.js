// What the executor asks about a control, before and after it acts.

const SECRET_MARK = "data-flin-secret";

function stateOf(element) {
  const kind = kindOf(element);
  return {
    kind,
    type: element.matches("input") ? element.type : "",
    label: labelOf(element),
    hint: attribute(element, "data-date-format") || attribute(element, "placeholder"),
    value: valueOf(element, kind),
    chosen: chosenIn(element, kind),
    checked: element.checked ?? element.matches("[aria-checked=true]"),
    is_enabled: !isDisabled(element),
    is_editable: element.matches(":read-write, input[type=range], input[type=color]"),
    is_invalid: element.matches("[aria-invalid=true]") || Boolean(element.validity?.customError),
    is_in_view: isInView(element),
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
    box.matches("[type=search], [role=searchbox], [name=q], [role=search] *") ||
    ENGLISH.SEARCH.test(labelOf(box));
  return isAlone && saysSo;
}

function valueOf(element, kind) {
  if (element.matches("input, textarea, select")) return element.value;
  return kind === "keyed" || kind === "stepper"
    ? attribute(element, "aria-valuenow") || textOf(element)
    : textOf(element);
}

function chosenIn(element, kind) {
  if (kind === "select") return [...element.selectedOptions].map((option) => option.value);
  if (kind === "autocomplete" && !element.value) {
    // Some empty the box after a pick, and show the pick beside it.
    const wrappers = lineage(element)
      .slice(1, 4)
      .filter(
        (one) =>
          one.querySelectorAll("input:not([type=hidden])").length === 1 &&
          !one.querySelector("[role=option]"),
      );
    return wrappers.flatMap((one) => [...one.querySelectorAll("*")].filter(isShown).map(textOf));
  }
  return kind === "listbox" || kind === "dropdown"
    ? ariaOptions(element).filter(isChosen).map(optionLabel)
    : [];
}

const nativeOptions = (select) =>
  [...select.options]
    .filter((option) => !isDisabled(option))
    .map((option) => [option.value, squeeze(option.label)]);
const markSecret = (element) => element.setAttribute(SECRET_MARK, "");
const isAttached = (element) => element.isConnected;
const wrapperOf = (element) => parentOf(element);

// Where a click ticks a box: on itself, or on a label with no link in it to hit by mistake.
function toggleSpotOf(toggle) {
  const labels = [...(toggle.labels ?? [])].filter((label) => !label.querySelector("a, button"));
  return [toggle, ...labels].find(isReachable) ?? null;
}

// A list of suggestions or a cookie bar can lie over a button, which the keyboard still reaches.
const needsKeyboard = (element) =>
  element.matches("button, a[href], input[type=submit]") && !isReachable(element);

let refusal = () => null;

// After the next click, `refusedField` names a field for which the browser or the page turned the form down.
function watchRefusals(button) {
  const form = button.form ?? button.closest("form");
  const fields = [...(form?.querySelectorAll("input, select, textarea") ?? [])];
  const isFlagged = (field) => field.matches("[aria-invalid=true]") && isInView(field);
  const submits = isTextBox(button) || /^(submit|image)$/.test(button.type);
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
const isLeftOpen = (element) =>
  element.matches("[aria-expanded=true]") &&
  Boolean(listboxOf(element)?.matches("[aria-multiselectable=true]"));
