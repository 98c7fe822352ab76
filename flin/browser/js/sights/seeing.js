// Whether a person can see an element. A view is what an element leaves its children to be seen in.

const UNBOUNDED = { left: -Infinity, top: -Infinity, right: Infinity, bottom: Infinity };
const FAINTEST = 0.05; // opacity
const CLIPPED_AWAY = /^rect\((?:[01]px,? ?){4}\)|inset\((?:50|100)%\)/;

function pageView() {
  const left = styleOf(rootElement()).direction === "rtl" ? -Infinity : -scrollX - document.body?.scrollLeft;
  const clip = { ...UNBOUNDED, left, top: -scrollY - document.body?.scrollTop };
  return { isLaidOut: true, isOpaque: true, clip, clipOfAbsolute: clip, isInClip: true };
}

function viewOf(element, style, outer) {
  if (!outer.isLaidOut || style.display === "none") return { isLaidOut: false };
  if (style.display === "contents" || element === document.body) {
    return { ...outer, isOpaque: outer.isOpaque && style.opacity >= FAINTEST };
  }
  const { position } = style;
  const isOnTop = position !== "static" && element.matches(":modal, :popover-open");
  const inWindow = position === "fixed" && (isOnTop || !element.offsetParent);
  let clip = position === "absolute" ? outer.clipOfAbsolute : outer.clip;
  if (inWindow) clip = { left: 0, top: 0, right: innerWidth, bottom: innerHeight };
  const box = boxOf(element);
  const isCut = (position !== "static" && CLIPPED_AWAY.test(style.clip)) || CLIPPED_AWAY.test(style.clipPath);
  const inner = clipWithin(box, style, clip);
  return {
    isLaidOut: true,
    isOpaque: (outer.isOpaque || isOnTop) && style.opacity >= FAINTEST && !isCut,
    isInClip: overlaps(box, clip),
    hasArea: box.width > 1 && box.height > 1,
    clip: inner,
    clipOfAbsolute: position === "static" && style.transform === "none" ? outer.clipOfAbsolute : inner,
  };
}

const overlaps = (box, clip) =>
  clip.right - clip.left > 1 &&
  clip.bottom - clip.top > 1 &&
  box.right > clip.left &&
  box.left < clip.right &&
  box.bottom > clip.top &&
  box.top < clip.bottom;

// What can be scrolled to counts as seen.
function clipWithin(box, style, clip) {
  if (style.overflow === "visible" || style.display === "inline") return clip;
  const inner = { ...clip };
  const isInClip = overlaps(box, clip);
  for (const [overflow, from, to] of [
    [style.overflowX, "left", "right"],
    [style.overflowY, "top", "bottom"],
  ]) {
    if (overflow === "visible") continue;
    const scrolls = /auto|scroll/.test(overflow) && isInClip && box[to] - box[from] > 1;
    inner[from] = scrolls ? -Infinity : Math.max(clip[from], box[from]);
    inner[to] = scrolls ? Infinity : Math.min(clip[to], box[to]);
  }
  return inner;
}

const isPainted = (style, view) => view.isLaidOut && view.isOpaque && style.visibility === "visible";

// A closed <details> shows only its summary.
const foldsAway = (element, style, child) =>
  style.contentVisibility === "hidden" ||
  (element.localName === "details" && !element.open && child.localName !== "summary");

function isLegible(text, style, view) {
  if (!isPainted(style, view) || parseFloat(style.fontSize) < 2) return false;
  if (/^rgba\(.*, 0\)$/.test(style.color) && style.backgroundClip !== "text") return false;
  const range = new Range();
  range.selectNodeContents(text);
  const box = range.getBoundingClientRect();
  return box.width > 0 && box.height > 0 && overlaps(box, view.clip);
}

// What parts an element's text from its neighbours'.
function gapAround(element, style) {
  if (element.localName === "br" || !/^(inline|contents|ruby)/.test(style.display)) return "\n";
  if (element.matches("a[href], button") && standsInARow(element)) return "\n";
  if (/^inline./.test(style.display)) return " ";
  const sides = [style.marginLeft, style.marginRight, style.paddingLeft, style.paddingRight];
  return element.localName !== "mark" && sides.some((side) => parseFloat(side) > 1) ? " " : "";
}

const standsInARow = (link) => parentOf(link).childElementCount > 1 && !hasOwnText(parentOf(link));

const generatedText = (element) =>
  ["::before", "::after"].map((part) => /"(.*)"/.exec(getComputedStyle(element, part).content)?.[1] ?? "").join(" ");
