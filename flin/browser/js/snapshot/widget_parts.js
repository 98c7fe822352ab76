// A widget is many elements and one field. This finds which of them stands for it, and which to leave out.

function sortWidgetParts() {
  const widgets = {
    leftOut: new Set(),
    fields: new Map(), // the field to write in an element's place
    faces: new Map(), // the element that says whether a field is in view
    frames: new Set(), // in which nothing is a button merely for taking clicks
    plain: new Map(), // what to write for a chip
    chips: new Map(), // those of a widget that is written as its select
  };
  const all = everywhere(`select, input, textarea, ${OPENS_LIST}, [role=listbox], [role=slider]`);
  for (const select of all.filter((one) => one.localName === "select")) noteFacade(select, widgets);
  for (const field of all) {
    const kind = kindOf(field);
    const leaveOut = (parts) => parts.forEach((part) => part && part !== field && widgets.leftOut.add(part));
    if (isCarrier(field) || isTwinOfWidget(field) || isArrowOfBox(field) || isTwinOfBox(field)) widgets.leftOut.add(field);
    else if (kind === "code") leaveOut(codeBoxesOf(field));
    else if (kind === "chooser") leaveOut(chooserWorksOf(field));
    else if (kind === "text" || kind === "calendar") leaveOut(drawnPromptsOf(field));
    else if (LISTS.test(kind)) {
      const popup = popupOf(field);
      leaveOut([popup && !holds(popup, field) && popup, ...ornamentsOf(field)]);
      const face = fieldFaceOf(field);
      for (const part of lineage(field).slice(0, lineage(field).indexOf(face))) widgets.faces.set(part, face);
      widgets.frames.add(frameOf(field));
      for (const chip of chipsOf(field)) widgets.plain.set(chip.chip, plainChip(chip));
    }
  }
  // The buttons between two panels lead to the second.
  const panels = everywhere("button + button").flatMap((one) => lineage(one).slice(1, 3).map((box) => box.nextElementSibling));
  for (const panel of panels.filter((one) => one && kindOf(one) === "chooser"))
    chooserWorksOf(panel).forEach((part) => widgets.leftOut.add(part));
  for (const node of everywhere("[role=treeitem]")) widgets.leftOut.add(toggleOf(node));
  return widgets;
}

// A placeholder that the page draws by itself.
const drawnPromptsOf = (box) =>
  box.placeholder && box.nextElementSibling?.textContent === box.placeholder && floats(box.nextElementSibling)
    ? [box.nextElementSibling]
    : [];

function noteFacade(select, widgets) {
  const isMute = select.length > 1 && [...select.options].every((option) => !option.label.trim());
  if (isMute) return void widgets.leftOut.add(select); // only its widget has captions
  const facade = facadeOf(select);
  if (!facade) return;
  widgets.fields.set(facade.box, select);
  if (select.multiple) widgets.chips.set(facade.box, chipsOf(facade.control).map(plainChip));
  const holder = lineage(select).find((one) => holds(parentOf(one), facade.box));
  if (!holds(facade.box, select)) widgets.leftOut.add(holder);
  const popup = popupOf(facade.control);
  if (popup && popup !== facade.box) widgets.leftOut.add(popup);
}

// A hidden input that only mirrors the widget before it.
function isTwinOfWidget(field) {
  if (field.localName === "textarea") return isSourceOfEditor(field);
  const before = isTextBox(field) && field.previousElementSibling;
  const widget = `[role=slider], ${SEGMENT}`;
  return Boolean(before && (before.matches(widget) || before.querySelector(widget))) && hidesItself(field);
}

// The parts of a frame that would pass for its label or for buttons: the choice shown, and the arrow.
function ornamentsOf(field) {
  if (!isTextBox(field)) return [];
  const [own, isNamed] = [boxOf(field), Boolean(tiedLabelOf(field)) || hidesItself(field)];
  const liesOverBox = (one) =>
    boxOf(one).right > own.left && boxOf(one).left < own.right && boxOf(one).bottom > own.top + 2;
  const displays = displaysOf(field).filter((one) => !holds(one, field) && (isNamed || liesOverBox(one)));
  return [...displays, ...partsOf(frameOf(field), "button[type=button][tabindex='-1']")];
}
