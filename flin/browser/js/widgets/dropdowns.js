// Fields that open a list, and take no typing of their own.

const takesTyping = (box) => !box.matches("[readonly], [aria-readonly=true], [inputmode=none]");

// The button beside a box that suggests, which only opens the same list.
const isArrowOfBox = (element) =>
  element.matches("button[tabindex='-1']") &&
  parentOf(element).querySelector("input[role=combobox]") !== null;

function isDropdown(element) {
  if (isTextBox(element)) {
    const asksForChoice = () => ENGLISH.PROMPT.test(element.placeholder) || hasDropArrow(frameOf(element));
    return isLineBox(element) && !takesTyping(element) && (hasList(element) || asksForChoice());
  }
  // One that wraps a text box is worked through that box.
  const isWorked = (box) => isLineBox(box) && !isCarrier(box) && isShown(box) && !box.closest(POPUP);
  if (element.matches(OPENS_LIST)) return ![...element.querySelectorAll("input, textarea")].some(isWorked);
  if (element.matches("[role=listbox][aria-expanded]"))
    return !floats(element) && hasEdge(element) && displaysOf(element).length > 0;
  if (!element.matches("[aria-haspopup]") || element.closest("label")) return false;
  return element.labels?.length > 0 || (hasDropArrow(element) && strayLabelsOf(element).length > 0);
}

const hasDropArrow = (frame) =>
  /[▾▼⌄˅]$/.test(textOf(frame)) || descendantsOf(frame).some((one) => ENGLISH.DROP_ARROW.test(markupOf(one)));

// With no role, it must look like a field, be called a select or ask for a choice, and have a label.
function isBareDropdown(element) {
  if (!/^(div|span)$/.test(element.localName)) return false;
  const isNamedSo = ENGLISH.SELECTS.test(attribute(element, "class"));
  if (!isNamedSo && !element.hasAttribute("tabindex") && !startsCursor(element, /pointer/)) return false;
  const isFocusable = element.tabIndex >= 0 || element.firstElementChild?.tabIndex >= 0;
  if (!hasEdge(element) || !(isFocusable || takesClicks(element))) return false;
  if (element.querySelector(`${FIELD}, a[href], button`) || boxOf(element).height > 120) return false;
  const [text, picks] = [textOf(element), picksOf(element)];
  if (splitOwnerOf(element)) return false;
  if (picks.length === 1 && ENGLISH.PROMPT.test(picks[0]) && (isNamedSo || /…|\.\./.test(text))) return true;
  const isLabelled = tiedLabelOf(element) || looseLabelOf(element, 2) || element.querySelector("input");
  return Boolean((isNamedSo || hasDropArrow(element)) && (isLabelled || ENGLISH.PER_PAGE.test(text)));
}

// Where a click opens the list. One on a chip could take the chip out.
function openingSpotOf(field) {
  const isSafe = (spot) =>
    isReachable(spot) && !chipsOf(field).some(({ chip }) => holds(chip, landingOf(spot)));
  return [field, frameOf(field)].find(isSafe) ?? null;
}

// The cross that empties the whole field. It may be drawn only under the pointer.
const clearButtonOf = (field) =>
  descendantsOf(isTextBox(field) ? frameOf(field) : parentOf(field)).find(
    (one) => one !== field && ENGLISH.REMOVES.test(signsOf(one)) && textOf(one).length < 2 && isShown(one),
  ) ?? null;

const holdsChoice = (field) =>
  Boolean(field.value) || picksOf(field).some((text) => !ENGLISH.NO_CHOICE.test(text));
