// Tells which kind of control an element is. Each kind has a file here, and one in flin/browser/widgets.

const PRESSABLE = "button, [role=button], a, input[type=button]";
const MAY_BE_WIDGET = "select, input, textarea, [role], [contenteditable], [aria-haspopup], [aria-pressed]";

// The first that fits.
const recognisers = () => ({
  chooser: (element) => chooserOf(element)?.chosen === element,
  select: (element) => element.localName === "select",
  toggle: isToggle,
  rating: (element) => !element.matches("[role=slider]") && starsOf(element) !== null,
  filter: isFilterButton,
  code: (element) => codeBoxesOf(element)?.[0] === element,
  segments: (element) => segmentsOf(element) !== null,
  stepper: (element) => stepperOf(element) !== null,
  calendar: isCalendarField,
  clock: isClockField,
  dropdown: isDropdown,
  autocomplete: isAutocomplete,
  tags: isTagsBox,
  text: isTextBox,
  listbox: (element) => element.matches("[role=listbox]") && !isRowOfChips(element),
  keyed: (element) => element.matches("[role=slider], [role=spinbutton]"),
  editor: isEditor,
  cell: isEditableCell,
});

let knownKinds = null; // a Map while a snapshot is written, during which the page can't change

function kindOf(element) {
  if (knownKinds?.has(element)) return knownKinds.get(element);
  const kind = element.matches(MAY_BE_WIDGET)
    ? (Object.entries(recognisers()).find(([, fits]) => fits(element))?.[0] ?? "")
    : kindWithNoRole(element);
  knownKinds?.set(element, kind);
  return kind;
}

// Most of a page comes this way, so each of these must say no quickly.
function kindWithNoRole(element) {
  if (stepperOf(element)) return "stepper";
  if (starsOf(element)) return "rating";
  if (isBareSlider(element)) return "keyed";
  if (panelChooserOf(element)) return "chooser";
  if (isFilterButton(element)) return "filter";
  if (isBareDropdown(element)) return "dropdown";
  if (isEditableCell(element)) return "cell";
  return segmentsOf(element) ? "segments" : "";
}
