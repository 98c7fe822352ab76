// A date or a time whose day, month, hour and so on are typed one by one.

const SEGMENT = "[role=spinbutton]";
const PART_NAMES = ["HALF_DAY", "YEAR", "MINUTE", "HOUR", "MONTH", "DAY"];
const PART_BY_MAXIMUM = { 9999: "YEAR", 31: "DAY", 23: "HOUR", 59: "MINUTE", 12: "MONTH" };

function partOf(segment) {
  const names = ["data-type", "data-segment", "aria-label", "placeholder"].map((name) =>
    attribute(segment, name),
  );
  const named = names.map((name) => PART_NAMES.find((part) => ENGLISH[part].test(name))).find(Boolean);
  return (named ?? PART_BY_MAXIMUM[segment.ariaValueMax] ?? "").toLowerCase();
}

// By part, if this is the smallest element that holds them all.
function segmentsOf(element) {
  if (element.childElementCount < 2 || element.childElementCount > 16) return null;
  const isNear = (child) => child.matches(SEGMENT) || [...child.children].some((one) => one.matches(SEGMENT));
  if ([...element.children].filter(isNear).length < 2) return null;
  const all = [...element.querySelectorAll(SEGMENT)];
  const parts = Object.fromEntries(all.filter(partOf).map((one) => [partOf(one), one]));
  const isWhole = (parts.year && parts.month) || (parts.hour && parts.minute);
  const isOneEach = Object.keys(parts).length === all.filter(partOf).length;
  return isWhole && isOneEach && !all.some((one) => one.matches("input") && hasEdge(one)) ? parts : null;
}

const segmentParts = (element) => Object.keys(segmentsOf(element));
const segmentNamed = (element, part) => segmentsOf(element)[part];

function segmentsType(element) {
  const { year, day, hour } = segmentsOf(element);
  return year && hour ? "datetime-local" : hour ? "time" : day ? "date" : "month";
}

// As the native input of that type would give it, or "" while a part is missing.
function segmentsValue(element) {
  const parts = segmentsOf(element);
  const shown = (part) => parts[part].value ?? parts[part].textContent;
  const number = (part) => Number(/\d+/.exec(shown(part))?.[0] ?? parts[part].ariaValueNow ?? NaN);
  const hour = () =>
    parts.half_day ? (number("hour") % 12) + 12 * /p/i.test(shown("half_day")) : number("hour");
  const padded = (numbers, joint) => numbers.map((one) => String(one).padStart(2, "0")).join(joint);
  const day = padded(["year", "month", "day"].filter((part) => parts[part]).map(number), "-");
  const value = [day, parts.hour ? padded([hour(), number("minute")], ":") : ""].filter(Boolean).join("T");
  return value.includes("NaN") ? "" : value;
}
