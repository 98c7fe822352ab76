// Reads what a frame draws and its markup at one moment, so that the two agree.
// The tokens of `sights` are a string for text that is seen, an element's facts to open it, and null to close it.

const NOT_CONTENT = "script, style, noscript, template, link, meta, head, datalist, path, defs, title";
const DRAWS_ITS_OWN_TEXT = "input, select, textarea, iframe";

function surveySights(frameNumber, longestAttribute, withMarkup, withGenerated) {
  const isInScope = takeScope();
  const frame = withMarkup
    ? JSON.parse(serialise(frameNumber, longestAttribute, true, isInScope))
    : { tokens: [], locales: [], has_dialog: false };
  if (!withMarkup) numbered = [];
  const numbers = new Map();
  numbered.forEach((element, number) => numbers.set(element, [...(numbers.get(element) ?? []), number]));
  const [sights, hidden] = [[], []];
  const modal = withMarkup && modalDialog();

  function look(element, outer) {
    if (element.matches(NOT_CONTENT)) return;
    const style = styleOf(element);
    const view = viewOf(element, style, outer);
    const isSeen = Boolean(isPainted(style, view) && view.isInClip && view.hasArea);
    const own = numbers.get(element) ?? [numbered.push(element) - 1];
    const sight = { tag: element.localName, numbers: own, is_seen: isSeen, ...factsOf(element, style, isSeen) };
    if (!view.isLaidOut) sight.is_laid_out = false;
    if (element === modal) Object.assign(sight, { role: "dialog", is_modal: true });
    if (withGenerated && isSeen && !sight.faint) sight.faint = generatedText(element).trim();
    if (!withMarkup && isSeen && element.matches("iframe, frame"))
      frame.tokens.push([sight.tag, { "data-flin": `${frameNumber}:${own[0]}` }], null);
    const gap = view.isLaidOut ? gapAround(element, style) : "";
    sights.push(sight, gap);
    const isNative = element.matches(DRAWS_ITS_OWN_TEXT);
    if (isNative && isSeen) sights.push(textDrawnBy(element));
    for (const child of childrenOf(element).filter(isInScope)) {
      const inner = isNative || foldsAway(element, style, child) ? { isLaidOut: false } : view;
      if (child.nodeType === Node.ELEMENT_NODE) sight.is_seen = look(child, inner) || sight.is_seen;
      else if (child.nodeType === Node.TEXT_NODE) sight.is_seen = read(child, element, style, inner) || sight.is_seen;
    }
    sights.push(gap, null);
    return sight.is_seen;
  }

  function read(text, element, style, view) {
    const isBlank = !/\S/.test(text.data);
    const isSeen = !isBlank && isLegible(text, style, view) && !isLigature(element);
    if (isSeen) sights.push(style.whiteSpace.startsWith("pre") ? text.data : text.data.replace(/\s+/g, " "));
    else if (isBlank) sights.push(text.data && " ");
    else hidden.push(text.data);
    return isSeen;
  }

  knownKinds = new Map();
  look(document.body ?? rootElement(), pageView());
  knownKinds = null;
  const page = { title: document.title, address: location.href, is_loaded: document.readyState !== "loading" };
  return JSON.stringify({ ...frame, ...page, sights: sights.filter((one) => one !== ""), hidden: hidden.join(" ") });
}
