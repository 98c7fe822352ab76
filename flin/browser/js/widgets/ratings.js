// A row of stars, of which a click lights so many.

const [FEWEST_STARS, MOST_STARS, WIDEST_STAR] = [3, 10, 90];
const STAR_SIGNS = /[★☆⭐]/g;

// From left to right, or null if this is no such row.
function starsOf(row) {
  if (row.childElementCount < FEWEST_STARS || row.childElementCount > 3 * MOST_STARS) return null;
  const isNamedSo = ENGLISH.RATING.test(`${signsOf(row)} ${signsOf(row.lastElementChild)}`);
  if (!isNamedSo && !/^\s*[★☆⭐]/.test(row.lastElementChild.textContent)) return null;
  const isStar = (one) => boxOf(one).width > 4 && boxOf(one).width < WIDEST_STAR && boxOf(one).height > 4;
  const drawn = [...row.children].filter((one) => isStar(one) && !ENGLISH.REMOVES.test(signsOf(one)));
  const stars = drawn.filter((one) => !seenText(one).replace(STAR_SIGNS, "").trim());
  const isOneLine = stars.every((one) => Math.abs(boxOf(one).top - boxOf(stars[0]).top) < 4);
  const isRow = stars.length >= FEWEST_STARS && stars.length <= MOST_STARS && isOneLine;
  return isRow && takesRating(row, stars[1]) ? stars.sort((a, b) => boxOf(a).left - boxOf(b).left) : null;
}

// Most stars only show what others thought.
function takesRating(row, star) {
  if (isLink(row) || row.matches("[aria-readonly=true], [aria-disabled=true], [role=img]")) return false;
  const radios = row.querySelectorAll("input[type=radio]:enabled, [role=radio]");
  return radios.length > 1 || [star, ...star.children].some(takesClicks) || startsCursor(row, /pointer/);
}

function ratingOf(row) {
  const stars = starsOf(row);
  const radios = [...row.querySelectorAll("input[type=radio], [role=radio]")];
  const on = radios.findLast(isOn);
  if (radios.length && !on) return 0;
  if (on && /^\d+(\.5)?$/.test(on.value) && on.value <= stars.length) return Number(on.value);
  const own = on && stars.findIndex((star) => holds(star, on) || [...(on.labels ?? [])].includes(star));
  if (on && own >= 0) return own + 1;
  const looks = stars.map(lookOf);
  const unlit = looks.indexOf(looks.at(-1));
  return unlit || (descendantsOf(row).some(isColoured) ? stars.length : 0);
}

const lookOf = (star) =>
  [star, ...descendantsOf(star)]
    .filter(isDrawn)
    .map((one) => [styleOf(one).color, styleOf(one).fill, attribute(one, "d"), glyphOf(one)])
    .join() + star.textContent.match(STAR_SIGNS);
const glyphOf = (icon) => getComputedStyle(icon, "::before").content + styleOf(icon).backgroundImage;

function isColoured(element) {
  const [red, green, blue] = styleOf(element).color.match(/[\d.]+/g).map(Number);
  return Math.max(red, green, blue) - Math.min(red, green, blue) > 60;
}

const starCount = (row) => starsOf(row).length;
const starAt = (row, count) => starsOf(row)[count - 1] ?? null;
// Its left half may give half a star.
const rightHalfOf = (star) => ({ x: Math.round(0.75 * boxOf(star).width), y: Math.round(boxOf(star).height / 2) });
