// Text boxes that turn what is typed into chips.

function isTagsBox(box) {
  if (!isLineBox(box) || box.readOnly || frameOf(box) === box) return false;
  const around = lineage(box).slice(0, lineage(box).indexOf(frameOf(box)) + 2);
  const names = around.map((one) => attribute(one, "class").replace(/([a-z])(?=[A-Z])|_/g, "$1 ")).join(" ");
  return chipsOf(box).length > 0 || (hasEdge(frameOf(box)) && ENGLISH.TAGS.test(names));
}

const mayTakeNewTags = (box) => isTagsBox(box) || ENGLISH.TAGS.test(labelOf(box));

// Enter is about to be pressed for the field's own sake, so it must not send the form.
function holdBackSubmit(field) {
  const stop = (event) => (event.preventDefault(), event.stopImmediatePropagation());
  const root = field.getRootNode();
  root.addEventListener("submit", stop, true);
  const release = () => root.removeEventListener("submit", stop, true);
  addEventListener("keyup", release, { capture: true, once: true });
  setTimeout(release, 5000);
}

const hasActiveOption = (box) => referenced(box, "aria-activedescendant").some(isDrawn);

// Some give the chips before a box the role of a list.
const isRowOfChips = (list) =>
  Boolean(list.nextElementSibling?.matches("input[role=combobox]")) && chipsOf(list.nextElementSibling).length > 0;
