// The options that a field shows: those that its markup ties to it, or else those that have just appeared.

const ITEM = "[role=option], [role=menuitem], [role=menuitemradio], [role=menuitemcheckbox], [role=treeitem]";
const FURTHER_LIST = "[role=group], [role=menu], [role=listbox], ul:has([role])";
const TALLEST_ITEM = 120;

const optionLabel = (option) =>
  cleaned(drawnText(option, (one) => one !== option && one.matches(`[aria-hidden=true], ${FURTHER_LIST}`))) ||
  attribute(option, "aria-label");
const isChosen = (option) =>
  option.matches("[aria-selected=true], [aria-checked=true]") ||
  option.querySelector("input:checked") !== null;

// A field's role and state may be on a wrapper of it.
const declarersOf = (field) => [field, field.closest(OPENS_LIST) ?? field];

function listboxOf(field) {
  if (field.matches("[role=listbox]")) return field;
  const named = declarersOf(field).flatMap((one) => referenced(one, "aria-controls", "aria-owns"));
  const near = [field, field.nextElementSibling].filter((one) => one && !one.querySelector(OPENS_LIST));
  // A field that holds two shows its choice in the first.
  const lastIn = (one) => [...one.querySelectorAll("[role=listbox]")].at(one === field ? -1 : 0);
  const listIn = (one) => (one.matches("[role=listbox]") ? one : lastIn(one));
  // A closed list may be tied to its field only by the label that they share.
  const sharing = (label) =>
    label.id &&
    field.getRootNode().querySelector(`[role=listbox][aria-labelledby~="${CSS.escape(label.id)}"]`);
  return [...named, ...near].map(listIn).find(Boolean) ?? labelsOf(field).map(sharing).find(Boolean) ?? null;
}

const ariaOptions = (field) => (listboxOf(field) ? partsOf(listboxOf(field), "[role=option]") : []);

// A long list may keep a few unseen options for screen readers, and draw the real ones beside them.
function popupOf(field) {
  const list = listboxOf(field);
  const isStandIn = list && isDrawn(list) && !boxOf(list).width;
  return isStandIn ? parentOf(list) : list;
}

let drawnBefore = null;
const isWorthSeeing = (element) => (hasOwnText(element) || isLineBox(element)) && isDrawn(element);

// Few lists are tied to their field by markup, so they are told by appearing after this call.
function watchLists(field) {
  const near = lineage(frameOf(field))[1];
  const isSeen = (one) => isWorthSeeing(one) && (!near.contains(one) || isShown(one));
  drawnBefore = new WeakSet(everywhere("*").filter(isSeen));
}

function newlyDrawn(field) {
  if (!drawnBefore) return [];
  const frame = frameOf(field);
  const own = boxOf(frame);
  const reach = Math.max(50, 300 - own.width); // an icon's list is far wider than the icon
  const isBeside = (one) => boxOf(one).left < own.right + reach && boxOf(one).right > own.left - reach;
  // What is new in the frame is a chip, unless it hangs out of the frame.
  const isChip = (one) =>
    holds(frame, one) && boxOf(one).top < own.bottom - 2 && boxOf(one).bottom > own.top + 2;
  const isNotice = (one) =>
    one.closest("[aria-live], [role=alert], [role=status], [role=tooltip], label:not(:has(input))") &&
    !one.closest(ITEM);
  return everywhere("*").filter(
    (one) =>
      !drawnBefore.has(one) &&
      isWorthSeeing(one) &&
      !isNotice(one) &&
      !isChip(one) &&
      (one.closest(ITEM) || isBeside(one)) &&
      isShown(one),
  );
}

// The row of a list that some text is in.
function itemOf(text, field) {
  const rows = lineage(text)
    .slice(0, 6)
    .filter((one) => !holds(one, field) && boxOf(one).height <= TALLEST_ITEM);
  const isList = (one) =>
    elementsIn(one).filter((row) => styleOf(row).display !== "inline" && textOf(row)).length > 2;
  return (
    rows.find((one) => one.matches(ITEM)) ??
    rows.find((one) => one.matches("li")) ??
    rows.find((one) => takesClicks(one) && !isList(one) && (one === text || !floats(one))) ??
    rows.find((one) => !isInline(one)) ??
    text
  );
}

function itemsOf(field) {
  const popup = popupOf(field);
  const declared =
    popup === listboxOf(field) ? ariaOptions(field).filter((one) => isDrawn(one) && isShown(one)) : [];
  if (declared.length) return declared;
  const isInPopup = popup && isDrawn(popup) && isShown(popup);
  const texts = isInPopup
    ? descendantsOf(popup).filter((one) => hasOwnText(one) && isDrawn(one) && isShown(one))
    : newlyDrawn(field);
  const items = [...new Set(texts.filter(hasOwnText).map((text) => itemOf(text, field)))];
  return items.some((one) => one.matches(ITEM)) ? items.filter((one) => one.matches(ITEM)) : items;
}

const isNote = (item) =>
  ENGLISH.NO_RESULTS.test(optionLabel(item)) || ENGLISH.LOADING.test(optionLabel(item));
const drawnOptionsOf = (field) => itemsOf(field).filter((item) => !isNote(item) && !looksDisabled(item));
const optionNamed = (field, label) => drawnOptionsOf(field).find((one) => optionLabel(one) === label) ?? null;

// For `ListView` in options.py.
function listOf(field) {
  const items = itemsOf(field);
  const options = items.filter((item) => !isNote(item) && !looksDisabled(item));
  const declarer = declarersOf(field).find((one) => one.hasAttribute("aria-expanded"));
  const says = (words) => items.some((item) => words.test(optionLabel(item)));
  return {
    labels: options.map(optionLabel),
    ticked: options.filter(isChosen).map(optionLabel),
    branches: options.filter(isClosedBranch).map(optionLabel),
    is_drawn: items.length > 0,
    is_expanded: Boolean(declarer?.matches("[aria-expanded=true]")),
    is_multiple:
      marksSeveral(field) || options.some((one) => one.querySelector("[type=checkbox], [role=checkbox]")),
    is_busy: says(ENGLISH.LOADING) || [field, listboxOf(field)].some((one) => one?.ariaBusy === "true"),
    is_empty: says(ENGLISH.NO_RESULTS),
    is_partial: isPartial(items),
  };
}

const marksSeveral = (field) => listboxOf(field)?.ariaMultiSelectable === "true";

// The box that narrows the open list: the field itself, or one that came with the list.
function filterBoxOf(field) {
  const isUsable = (one) => isLineBox(one) && takesTyping(one) && !isCarrier(one) && isShown(one);
  if (isUsable(field)) return field;
  const isNew = (one) => holds(frameOf(field), one) || (drawnBefore && !drawnBefore.has(one));
  return everywhere("input").find((one) => isUsable(one) && isNew(one)) ?? null;
}

// An open list may lay a backdrop over its own field.
const isOpenList = (field) => {
  const control = field.localName === "select" ? facadeControlOf(field) : field;
  return Boolean(control?.matches(OPENS_LIST)) && control.matches("[aria-expanded=true]");
};

const DIALOGS = "dialog, [role=dialog], [role=alertdialog], [aria-modal=true]";
const isInDialog = (field) => lineage(field).some((one) => one.matches(DIALOGS));

// An open list often takes the focus, and hears Escape only there.
const focusedNear = (field) => everywhere(":focus").at(-1) ?? field;

// A press here is outside the list. One on a dialog itself may be taken for a press on its backdrop.
function outsideOf(field) {
  const boxes = lineage(frameOf(field)).slice(1);
  const end = boxes.findIndex((one) => one.matches(`form, body, ${DIALOGS}`));
  return (boxes[end]?.matches(DIALOGS) ? boxes[end - 1] : boxes[end]) ?? null;
}

// Null unless it can be opened as the page is now.
function listOpenerOf(field) {
  const control = field.localName === "select" ? facadeControlOf(field) : field;
  return control && !isDisabled(field) && isInView(control) && !isBehindDialog(control) ? control : null;
}
