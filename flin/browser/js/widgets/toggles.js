// Checkboxes, radios, switches, and buttons that stay pressed.

const TOGGLE = "[role=checkbox], [role=switch], [role=radio], [role=menuitemcheckbox], [aria-pressed]";

const isToggle = (element) => isNativeToggle(element) || element.matches(TOGGLE);
// A page that takes over a real checkbox's clicks keeps its state in `aria-checked`.
const isOn = (toggle) =>
  isNativeToggle(toggle) && !toggle.matches("[role=switch][aria-checked]")
    ? toggle.checked
    : toggle.matches("[aria-checked=true], [aria-pressed=true]");

// Where a click ticks a box: on itself, or on a label with no link in it to hit by mistake.
function toggleSpotOf(toggle) {
  const labels = [...(toggle.labels ?? [])].filter((label) => !label.querySelector("a, button"));
  return [toggle, ...labels].find(isReachable) ?? null;
}

// Under a label of their own, buttons that stay pressed are the choices of one field.
function isPressedChoice(element) {
  const group = element.matches("[aria-pressed]") && parentOf(element);
  const isChoice = (one) => one.matches("[aria-pressed]") && textOf(one).length > 1;
  return Boolean(group) && group.matches("[aria-labelledby]") && elementsIn(group).every(isChoice);
}

// The label over a row of buttons that are each a choice, so that a command can say which row it means.
function choicesLabelOf(row) {
  const isChoice = (one) => one.matches("button, [role=button], [role=tab]") && /\p{L}/u.test(one.textContent);
  if (row.childElementCount < 2 || !isChoice(row.firstElementChild) || ![...row.children].every(isChoice)) return "";
  const hasState = row.querySelector(":scope > :is([aria-pressed], [aria-selected], .active, .selected)");
  return tiedLabelOf(row) || (hasState ? looseLabelOf(row, 2) : "");
}
