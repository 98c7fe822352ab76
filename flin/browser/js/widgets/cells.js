// A grid's cell that turns into a field on a double click.

function isEditableCell(cell) {
  if (!cell.matches("td, [role=gridcell]") || cell.ariaReadOnly === "true") return false;
  const saysSo = cell.ariaReadOnly === "false" || ENGLISH.EDITABLE.test(attribute(cell, "class"));
  return saysSo && !cell.querySelector(`${FIELD}, ${PRESSABLE}`);
}

// The field that the double click brought: in the cell, or laid over it.
function cellEditorOf(cell) {
  const focused = cell.getRootNode().activeElement;
  const candidates = [...(cell.isConnected ? [cell, ...cell.querySelectorAll(FIELD)] : []), focused];
  const isOver = (one) =>
    !cell.isConnected || holds(cell, one) || Math.abs(boxOf(one).top - boxOf(cell).top) < 30;
  return candidates.find((one) => one?.matches(FIELD) && !isCarrier(one) && isOver(one)) ?? null;
}
