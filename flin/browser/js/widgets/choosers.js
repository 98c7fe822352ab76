// Two lists side by side, with buttons that move an item from those available to those chosen.

const STANDING_LIST = "select[multiple], select[size], [role=listbox]";

function chooserOf(list) {
  if (!list.matches(STANDING_LIST)) return null;
  const box = lineage(list)
    .slice(1, 5)
    .find((one) => one.querySelectorAll(STANDING_LIST).length > 1);
  const [available, chosen, third] = box?.querySelectorAll(STANDING_LIST) ?? [];
  if (!box || third || !isShown(available) || !isShown(chosen)) return null;
  const follows = (one, other) => one.compareDocumentPosition(other) === Node.DOCUMENT_POSITION_FOLLOWING;
  const words = (button) => `${captionOf(button)} ${attribute(button, "class")}`;
  const movers = [...box.querySelectorAll(PRESSABLE)].filter(
    (one) => follows(available, one) && follows(one, chosen) && !ENGLISH.MOVES_ALL.test(words(one)),
  );
  const remove = movers.find((one) => ENGLISH.MOVES_OUT.test(words(one)));
  const add = movers.find((one) => one !== remove && ENGLISH.MOVES_IN.test(words(one)));
  return add && remove ? { box, available, chosen, add, remove } : null;
}

// What only serves the moving: the first list, the two buttons, and the boxes that narrow the lists.
function chooserWorksOf(list) {
  const { box, available, add, remove } = chooserOf(list);
  const filters = [...box.querySelectorAll("input:not([name])")].filter(isLineBox);
  return [available, add, remove, ...filters];
}

const chooserPart = (list, name) => chooserOf(list)[name];
const labelsIn = (list) =>
  list.matches("select") ? nativeOptions(list).map(([, label]) => label) : ariaOptions(list).map(optionLabel);

function chooserLabelOf(list) {
  const { box, available } = chooserOf(list);
  const names = [tiedLabelOf(available), tiedLabelOf(list)].map((name) =>
    name.replace(ENGLISH.LIST_SIDE, ""),
  );
  return looseLabelOf(box, 2) || squeeze(names.find((name) => name.trim()) ?? "");
}

const placesOf = (list, label) =>
  [...(list.options ?? [])]
    .filter((one) => squeeze(one.label) === label)
    .slice(0, 1)
    .map((one) => one.index);
