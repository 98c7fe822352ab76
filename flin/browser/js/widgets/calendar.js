// Reads a calendar pop-up from what any of them shows: a month, a year, and days counting from 1.

const MONTH_NAMES = ["jan", "feb", "mar", "apr", "may", "jun", "jul", "aug", "sep", "oct", "nov", "dec"];
const MONTH_AND_YEAR = new RegExp(`\\b(${MONTH_NAMES.join("|")})[a-z]*\\W+(\\d{4})\\b`, "gi");
const SHORTEST_MONTH = 28;
const dayOf = (cell) => Number(cell.textContent);

// The calendar nearest to a field, as its box and its months, each with the cells of its days.
function calendarOf(field) {
  const isDay = (cell) => !cell.firstElementChild && /^\s*\d\d?\s*$/.test(cell.textContent) && isShown(cell);
  const cells = everywhere("td, a, button, span, div, abbr, time, li").filter(isDay);
  const boxes = new Map();
  for (const days of runsOfDays(cells)) {
    const box = lineage(days[0]).find((one) => holds(one, days.at(-1)) && monthsIn(one).length);
    if (box) boxes.set(box, [...(boxes.get(box) ?? []), days]);
  }
  const distance = (box) =>
    Math.hypot(boxOf(box).left - boxOf(field).left, boxOf(box).top - boxOf(field).bottom);
  const nearest = [...boxes.keys()].sort((a, b) => distance(a) - distance(b));
  const months = nearest.flatMap((box) =>
    monthsIn(box).map((month, place) => ({ month, days: boxes.get(box)[place] })),
  );
  return nearest.length ? { box: nearest[0], months: months.filter(({ days }) => days) } : null;
}

function runsOfDays(cells) {
  const runs = [];
  for (const cell of cells) {
    if (dayOf(cell) === 1) runs.push([cell]);
    else if (dayOf(cell) === runs.at(-1)?.length + 1) runs.at(-1).push(cell);
  }
  return runs.filter((run) => run.length >= SHORTEST_MONTH);
}

// Each as twelve times its year plus its month, January being 0.
function monthsIn(box) {
  const found = [...wordsIn(box).matchAll(MONTH_AND_YEAR)];
  return [...new Set(found.map(([, name, year]) => 12 * year + MONTH_NAMES.indexOf(name.toLowerCase())))];
}

function wordsIn(node) {
  if (node.nodeType !== Node.ELEMENT_NODE) return node.nodeType === Node.TEXT_NODE ? node.data : "";
  if (styleOf(node).display === "none") return "";
  if (node.matches("select")) return node.selectedOptions[0]?.label ?? "";
  return node.matches("input") ? node.value : childrenOf(node).map(wordsIn).join(" ");
}

const monthsShown = (field) => calendarOf(field)?.months.map(({ month }) => month) ?? [];

function dayCell(field, month, day) {
  const cell = calendarOf(field)?.months.find((shown) => shown.month === month)?.days[day - 1];
  return cell && !lineage(cell).slice(0, 3).some(looksDisabled) ? cell : null;
}

const looksDisabled = (element) =>
  isDisabled(element) || /disabled|unselectable/i.test(attribute(element, "class"));

function monthButton(field, isForward) {
  const [says, sign] = isForward ? [ENGLISH.NEXT, /[›>→]/] : [ENGLISH.PREVIOUS, /[‹<←]/];
  const words = (element) =>
    `${attribute(element, "class")} ${attribute(element, "aria-label")} ${attribute(element, "title")} ${element.firstElementChild ? "" : element.textContent}`;
  const turns = (element) =>
    (says.test(words(element)) || sign.test(words(element))) &&
    !ENGLISH.NOT_A_MONTH.test(words(element)) &&
    !/\d/.test(element.textContent) &&
    isShown(element);
  for (const box of lineage(calendarOf(field)?.box).slice(0, 3)) {
    const button = [...box.querySelectorAll("*")].find(turns);
    if (button) return looksDisabled(button) ? null : button;
  }
  return null;
}
