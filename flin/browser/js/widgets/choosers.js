// Two lists side by side, with buttons that move an item from those available to those chosen.

const STANDING_LIST = "select[multiple], select[size], [role=listbox]";

const chooserOf = (element) => (element.matches(STANDING_LIST) ? listChooserOf(element) : panelChooserOf(element));
const moverWords = (button) => `${captionOf(button)} ${[button, ...button.children].map(markupOf).join(" ")}`;

function moversAmong(buttons) {
  const movers = buttons.filter((one) => !ENGLISH.MOVES_ALL.test(captionOf(one) || moverWords(one)));
  const says = (words) => (one) => words.test(captionOf(one) || moverWords(one));
  const remove = movers.find(says(ENGLISH.MOVES_OUT));
  return { remove, add: movers.find((one) => one !== remove && says(ENGLISH.MOVES_IN)(one)) };
}

function listChooserOf(list) {
  const box = lineage(list)
    .slice(1, 6)
    .find((one) => one.querySelectorAll(STANDING_LIST).length > 1);
  const [available, chosen, third] = box?.querySelectorAll(STANDING_LIST) ?? [];
  if (!box || third || !isShown(available) || !isShown(chosen)) return null;
  const follows = (one, other) => one.compareDocumentPosition(other) === Node.DOCUMENT_POSITION_FOLLOWING;
  const buttons = [...box.querySelectorAll(PRESSABLE)].filter(
    (one) => follows(available, one) && follows(one, chosen),
  );
  const { add, remove } = moversAmong(buttons);
  return add && remove ? { box, available, chosen, add, remove, buttons: [add, remove] } : null;
}

// With no roles: two panels alike, and between them only a few buttons. This is the second panel.
function panelChooserOf(chosen) {
  const middle = chosen.previousElementSibling;
  const available = middle?.previousElementSibling;
  if (!available || available.localName !== chosen.localName || !middle.childElementCount) return null;
  if (!available.classList.length || available.classList[0] !== chosen.classList[0]) return null;
  const buttons = [...middle.querySelectorAll(PRESSABLE)];
  if (![2, 4].includes(buttons.length) || !isBrief(middle, 40) || chosen.querySelector(STANDING_LIST)) return null;
  const [left, between, right] = [available, middle, chosen].map(boxOf);
  const isBetween = left.right <= between.left + 2 && between.right <= right.left + 2 && left.height > 80;
  const hasItems = entriesOf(available).length + entriesOf(chosen).length > 0;
  return isBetween && hasItems ? { box: parentOf(chosen), available, chosen, buttons, ...moversAmong(buttons) } : null;
}

// A box over the list, with a count, ticks them all.
function entriesOf(list) {
  if (list.matches(STANDING_LIST)) return ariaOptions(list);
  const items = partsOf(list, "li, [role=listitem], [role=option]");
  const rows = items.length ? items : partsOf(list, "label:has(input[type=checkbox]), [role=checkbox]");
  return rows.filter((row) => !/\d+\s*\/\s*\d+|^\d+ /.test(optionLabel(row)) && optionLabel(row) && !isNote(row));
}

const entryNamed = (list, label) => entriesOf(list).find((one) => optionLabel(one) === label) ?? null;
const markedEntries = (list) => (list.matches("select") ? [] : entriesOf(list).filter(isChosen).map(optionLabel));

// What only serves the moving: the first list, the buttons, and the boxes that narrow the lists.
function chooserWorksOf(list) {
  const { box, available, buttons } = chooserOf(list);
  const filters = [...box.querySelectorAll("input:not([name])")].filter(isLineBox);
  return [available, ...buttons, ...filters];
}

// A bare arrow is known by being the one that can be pressed, once an item is marked.
function chooserPart(list, name) {
  const chooser = chooserOf(list);
  const enabled = chooser.buttons.filter((one) => !isDisabled(one));
  return chooser[name] ?? (enabled.length === 1 ? enabled[0] : null);
}

const labelsIn = (list) =>
  list.matches("select") ? nativeOptions(list).map(([, label]) => label) : entriesOf(list).map(optionLabel);

function chooserLabelOf(list) {
  const { box, available } = chooserOf(list);
  const names = [available, list].map((one) => (one.matches(STANDING_LIST) ? tiedLabelOf(one) : ""));
  const bare = names.map((name) => squeeze(name.replace(ENGLISH.LIST_SIDE, ""))).find(Boolean);
  return looseLabelOf(box, 3) || bare || looseLabelOf(list, 2);
}

const placesOf = (list, label) =>
  [...(list.options ?? [])]
    .filter((one) => squeeze(one.label) === label)
    .slice(0, 1)
    .map((one) => one.index);
