// A code that is typed into a row of boxes, a character in each.

const [FEWEST_CODE_BOXES, WIDEST_CODE_BOX] = [4, 72];

const isCodeBox = (box) =>
  box.matches("input") &&
  /^(text|tel|number|password)$/.test(box.type) &&
  (box.maxLength === 1 ||
    (box.maxLength < 0 && box.value.length < 2 && box.offsetWidth <= WIDEST_CODE_BOX)) &&
  box.offsetWidth > 1;

function codeBoxesOf(box) {
  if (!isCodeBox(box)) return null;
  const boxesIn = (row) =>
    [...row.querySelectorAll("input")].filter((one) => isTextBox(one) && one.offsetWidth > 1);
  const row = lineage(box)
    .slice(1, 5)
    .find((one) => boxesIn(one).length >= FEWEST_CODE_BOXES);
  const boxes = row ? boxesIn(row).filter(isCodeBox) : [];
  if (boxes.length < FEWEST_CODE_BOXES || row.closest("td, tr")) return null;
  const between = new Range();
  between.setStartAfter(boxes[0]);
  between.setEndBefore(boxes.at(-1));
  // Narrow boxes under different names are quantities, or the parts of something else.
  const names = new Set(boxes.slice(1).map((one) => tiedLabelOf(one).replace(/\d/g, "")));
  const isOneLine = boxes.every((one) => Math.abs(boxOf(one).top - boxOf(box).top) < 4);
  const isBare = names.size === 1 && /^[\s\-–·]*$/.test(between.toString());
  return isOneLine && (isBare || boxes.every((one) => one.maxLength === 1)) ? boxes : null;
}

const codeBox = (first, place) => codeBoxesOf(first)?.[place] ?? null;
const codeLength = (first) => codeBoxesOf(first).length;
const codeValue = (first) =>
  codeBoxesOf(first)
    .map((box) => box.value)
    .join("");
const markCodeSecret = (first) => codeBoxesOf(first).forEach(markSecret);
