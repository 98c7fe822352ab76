// A native select, and the widget that a script may draw in its place.

const OPENS_LIST = "[role=combobox], [aria-haspopup=listbox]";

const placedOptions = (select) =>
  [...select.options]
    .filter((option) => !isDisabled(option))
    .map((option) => [option.value, squeeze(option.label), option.index]);
const nativeOptions = (select) => placedOptions(select).map(([value, label]) => [value, label]);

// The widget's outer box, and the part of it that opens the list.
function facadeOf(select) {
  const hider = lineage(select)
    .slice(0, 3)
    .findLast((one) => hidesItself(one) || isClipped(one));
  if (!hider) return null;
  const around = lineage(hider).slice(1, 3);
  const framing = around.filter((box) => ENGLISH.SELECTS.test(markupOf(box)) && hasEdge(box));
  const declaring = around.filter((box) => box.matches(OPENS_LIST));
  const near = [...declaring, ...framing, hider.nextElementSibling, hider.previousElementSibling, ...around];
  const chosen = [...select.selectedOptions].map((option) => squeeze(option.label)).find(Boolean);
  for (const box of near.filter((one) => one && !one.matches("label, form, body") && isShown(one))) {
    const parts = [box, ...box.querySelectorAll("*")].filter((one) => one !== select);
    if (parts.some((one) => one.matches("select, textarea[name], input[name]:not([type=hidden])"))) continue;
    const inputs = parts.filter((one) => isLineBox(one) && !isCarrier(one) && isShown(one));
    const declared = parts.find((one) => one.matches(OPENS_LIST) && isShown(one));
    const isLikeOne = ENGLISH.SELECTS.test(markupOf(box)) || (chosen && textOf(box) === chosen);
    // Around the select may be a whole row of the form, with its label.
    const isWidget = !holds(box, select) || box === declared || hasEdge(box);
    if (isWidget && (declared || isLikeOne || parts.some((one) => one.matches(OPENS_LIST))))
      return {
        box,
        control: inputs[0] ?? declared ?? parts.find((one) => one.matches("button") && isShown(one)) ?? box,
      };
  }
  return null;
}

const isClipped = (element) =>
  floats(element) && boxOf(element).width < 2 && styleOf(element).overflow !== "visible";
const facadeControlOf = (select) => facadeOf(select)?.control ?? null;

// Its options come later: after another choice, or from a server as one types.
function isUnfilled(select, facade) {
  if (facade) {
    const isRemote = ENGLISH.REMOTE.test(`${markupOf(select)} ${Object.keys(select.dataset)}`);
    return isRemote || [...select.options].every((option) => option.selected || !option.value);
  }
  return (
    select.options.length < 2 &&
    (select.disabled || !select.value || ENGLISH.NO_CHOICE.test(select.textContent))
  );
}

const isFilledByFacade = (select) => isUnfilled(select, facadeOf(select));
