// Reads a calendar pop-up from what any of them shows: a month, a year, and days counting from 1.

const SHORTEST_MONTH = 28;
const dayOf = (cell) => Number(cell.textContent);

function isCalendarField(field) {
  if (isTextBox(field) && isAboutTime(field)) return false;
  if (!isTextBox(field)) {
    // A calendar icon beside a text box is not a field of its own.
    const isAlone = () => !partsOf(parentOf(field), `input:not([type=hidden]), ${SEGMENT}`).some(isShown);
    const opens = field.matches("[aria-haspopup=dialog], [aria-haspopup=grid]");
    return opens && ENGLISH.ABOUT_DATES.test(`${captionOf(field)} ${labelOf(field)}`) && isAlone();
  }
  if (!isLineBox(field)) return false;
  const markup = `${markupOf(field)} ${markupOf(parentOf(field))} ${attribute(field, "data-provide")}`;
  if (ENGLISH.DATE_PICKER.test(markup) || /pickr|pikaday/.test(markup)) return true;
  if (!ENGLISH.ABOUT_DATES.test(`${markupOf(field)} ${field.placeholder} ${labelOf(field)}`)) return false;
  const hasIcon = [...descendantsOf(frameOf(field)), ...lineage(field).slice(2, 4)].some((one) => ENGLISH.DATE_PICKER.test(signsOf(one)));
  return hasIcon || field.matches("[readonly]:not([aria-haspopup=listbox]), [aria-haspopup=dialog]");
}

// The calendar nearest to a field, as its box and its months, each with the cells of its days.
function calendarOf(field) {
  const isDay = (cell) =>
    !cell.firstElementChild && /^\s*\d\d?\s*$/.test(cell.textContent) && isDrawn(cell) && isShown(cell);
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

let monthNames = null;

// In English, and in the page's language.
function monthNumberOf(word) {
  const lang = document.documentElement.lang;
  const languages = ["en", ...(/^[a-z]{2,3}(-[a-z]{2})?$/i.test(lang) ? [lang] : [])];
  const namesOf = (language, month) =>
    Array.from({ length: 12 }, (_, number) => [
      new Date(2000, number).toLocaleString(language, { month }).toLowerCase().replace(".", ""),
      number,
    ]);
  monthNames ??= new Map([
    ["sept", 8],
    ...languages.flatMap((one) => [...namesOf(one, "long"), ...namesOf(one, "short")]),
  ]);
  return monthNames.get(word?.toLowerCase());
}

// Each as twelve times its year plus its month, January being 0. The year may come first.
function monthsIn(box) {
  const words = (wordsIn(box).match(/\p{L}+|\d+/gu) ?? []).filter((word) => word !== "de");
  const beside = (step) =>
    words.flatMap((word, place) => {
      const month = /^\d{4}$/.test(word) ? monthNumberOf(words[place + step]) : undefined;
      return month === undefined ? [] : [12 * word + month];
    });
  return [...new Set(beside(-1).length ? beside(-1) : beside(1))];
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
  isDisabled(element) || /(?<![:[\w])disabled(?![:\]=])|unselectable/i.test(attribute(element, "class"));

// Of several arrows on one side, the outer ones turn a year.
function monthButton(field, isForward) {
  const [says, sign] = isForward ? [ENGLISH.NEXT, /[›>→]/] : [ENGLISH.PREVIOUS, /[‹<←]/];
  const data = (one) => Object.values(one.dataset ?? {}).join(" ");
  const words = (one) => `${signsOf(one)} ${data(one)} ${one.firstElementChild ? "" : one.textContent}`;
  const isArrow = (one) =>
    !/\d/.test(one.textContent) && one.querySelectorAll(PRESSABLE).length < 2 && isShown(one);
  const turnsYear = (one) => ENGLISH.NOT_A_MONTH.test(words(one.closest(PRESSABLE) ?? one));
  const turns = (one) => (says.test(words(one)) || sign.test(words(one))) && isArrow(one) && !turnsYear(one);
  const calendar = calendarOf(field);
  for (const box of lineage(calendar?.box).slice(0, 3)) {
    const arrows = descendantsOf(box)
      .filter(turns)
      .map((one) => one.closest(PRESSABLE) ?? one);
    const pressable = arrows.filter((one) => one.matches(PRESSABLE));
    const named = pressable.find((one) => ENGLISH.MONTH.test(words(one)));
    const button = named ?? pressable.at(isForward ? 0 : -1) ?? arrows[0];
    if (button) return looksDisabled(button) ? null : button;
  }
  return null;
}

// Some calendars keep the day to themselves until it is accepted.
function acceptButton(field) {
  const popup = lineage(calendarOf(field)?.box).find(floats);
  const buttons = popup && !holds(popup, field) ? partsOf(popup, PRESSABLE) : [];
  return buttons.find((one) => ENGLISH.ACCEPTS.test(textOf(one)) && isShown(one)) ?? null;
}

const pageLocales = () => [document.documentElement.lang, Intl.DateTimeFormat().resolvedOptions().locale];
