// A table's column: the order of its cells, and the filter in its header.

const headerOf = (element) => element.closest(HEADER);

// By where they are drawn, since a header and its rows may be in two tables.
function columnTextsOf(element) {
  const header = headerOf(element) ?? element;
  const CELL = "td, [role=gridcell], [role=cell], th[scope=row]";
  const table = lineage(header).find((box) => box.querySelector(CELL));
  const [x, y] = middleOf(header);
  const isUnder = (box) => box.left < x && x < box.right && box.top > y && box.width < 2 * boxOf(header).width;
  const cells = [...(table?.querySelectorAll(CELL) ?? [])].filter((one) => isUnder(boxOf(one)) && isDrawn(one));
  return cells.sort((a, b) => boxOf(a).top - boxOf(b).top).map(textOf).filter(Boolean);
}

// 1 for ascending, -1 for descending, and 0 for neither.
function orderOf(element) {
  const declared = { ascending: 1, descending: -1 }[headerOf(element)?.ariaSort];
  if (declared || headerOf(element)?.ariaSort === "none") return declared ?? 0;
  const texts = columnTextsOf(element);
  const amount = (text) => (/^\D{0,3}\d[\d,.]*\D{0,6}$/.test(text) ? parseFloat(text.replace(/[^\d.-]/g, "")) : NaN);
  const day = (text) => (/\d{4}/.test(text) && /\d\D+\d/.test(text) ? Date.parse(text) : NaN);
  const read = [amount, day].find((one) => !texts.map(one).some(Number.isNaN));
  const compare = (a, b) => (read ? read(a) - read(b) : a.localeCompare(b, undefined, { numeric: true }));
  const ways = new Set(texts.slice(1).map((text, place) => Math.sign(compare(text, texts[place]))));
  ways.delete(0);
  return ways.size === 1 ? [...ways][0] : 0;
}

// An icon in a header that opens the column's filter.
function isFilterButton(element) {
  const header = headerOf(element);
  if (!header || header === element || element.textContent.trim()) return false;
  if (element.querySelector(FIELD) || element.matches(FIELD)) return false;
  const names = [element, ...element.querySelectorAll("i, svg, span")].map(signsOf).join(" ");
  const isControl = element.matches(PRESSABLE) || takesClicks(element);
  return ENGLISH.FILTERS.test(names) && !ENGLISH.REMOVES.test(names) && isControl && isSmallIcon(element);
}

// In what has appeared since `watchLists`.
function filterPartOf(button, part) {
  const fresh = newlyDrawn(button);
  const popup = fresh.length ? lineage(fresh[0]).findLast((one) => floats(one) && !holds(one, button)) : null;
  const shown = (selector) => (popup ? partsOf(popup, selector).filter((one) => isShown(one) && !isDisabled(one)) : []);
  const parts = {
    popup: () => popup,
    field: () => shown("input").find((one) => isTextBox(one) && takesTyping(one) && !isCarrier(one)),
    list: () => shown(`select, ${OPENS_LIST}`).at(-1),
    accept: () => shown(PRESSABLE).find((one) => ENGLISH.APPLIES.test(textOf(one))),
  };
  return parts[part]() ?? null;
}
