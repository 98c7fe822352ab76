// Checkboxes, radios, switches, and buttons that stay pressed.

const TOGGLE = "[role=checkbox], [role=switch], [role=radio], [role=menuitemcheckbox], [aria-pressed]";

const isToggle = (element) => isNativeToggle(element) || element.matches(TOGGLE);
// A page that takes over a real checkbox's clicks keeps its state in `aria-checked`.
function isOn(toggle) {
  const own = coverOf(toggle) ?? toggle;
  const isNative = isNativeToggle(own) && !own.matches("[role=switch][aria-checked]");
  return isNative ? own.checked : own.matches("[aria-checked=true], [aria-pressed=true]");
}

// What is drawn around a real box that is there only to be sent with the form.
const coverOf = (toggle) =>
  (isNativeToggle(toggle) && lineage(toggle).slice(1, 3).find((one) => one.matches(`:is(${TOGGLE})[aria-checked]`))) || null;

// Where a click ticks a box: on itself, or on a label with no link in it to hit by mistake.
function toggleSpotOf(toggle) {
  const labels = [...(toggle.labels ?? [])].filter((label) => !label.querySelector("a, button"));
  return [toggle, ...labels, coverOf(toggle) ?? toggle].find(isReachable) ?? null;
}

// Under a label of their own, buttons that stay pressed are the choices of one field.
function isPressedChoice(element) {
  const group = element.matches("[aria-pressed]") && parentOf(element);
  const isChoice = (one) => one.matches("[aria-pressed]") && textOf(one).length > 1;
  return Boolean(group) && elementsIn(group).every(isChoice) && Boolean(choicesLabelOf(group));
}

// The label over a row of buttons that are each a choice, so that a command can say which row it means.
function choicesLabelOf(row) {
  const isChoice = (one) => one.matches("button, [role=button], [role=tab]") && /\p{L}/u.test(one.textContent);
  if (row.childElementCount < 2 || !isChoice(row.firstElementChild) || ![...row.children].every(isChoice)) return "";
  const hasState = row.querySelector(":scope > :is([aria-pressed], [aria-selected], .active, .selected)");
  if (row.matches("[role=toolbar], [role=dialog], nav")) return "";
  return tiedLabelOf(row) || (hasState ? looseLabelOf(row, 2) : "");
}
