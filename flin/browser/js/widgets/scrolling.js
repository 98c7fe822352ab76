// Lists that draw only the rows in view.

const holdsMoreThanFits = (element) => element.scrollHeight > element.clientHeight + 1;
const overflows = (element) => styleOf(element).overflowY !== "visible" && holdsMoreThanFits(element);
const scrollsItself = (element) => /auto|scroll/.test(styleOf(element).overflowY) && holdsMoreThanFits(element);

const scrollerAround = (item) =>
  lineage(item)
    .slice(1, 8)
    .find((one) => !one.matches("body, html") && overflows(one)) ?? null;

// The rows that are drawn fall well short of the height that can be scrolled through.
function isPartial(rows, scroller = rows.length > 0 && scrollerAround(rows[0])) {
  if (!scroller || !rows.length) return false;
  const boxes = rows.map(boxOf);
  const span = Math.max(...boxes.map((box) => box.bottom)) - Math.min(...boxes.map((box) => box.top));
  return scroller.scrollHeight - span > Math.max(scroller.clientHeight / 2, 2 * boxes[0].height);
}

const nextFrame = () => new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve, 10)));

// Scrolls from top to bottom, and back to where it was. Gives each text with the offset at which it shows.
const sweep = async (scroller, readTexts, isWanted, seconds) => {
  const [start, deadline, offsets] = [scroller.scrollTop, performance.now() + 1000 * seconds, new Map()];
  let isComplete = false;
  for (let top = 0; !isComplete && performance.now() < deadline; top += 0.9 * scroller.clientHeight) {
    const before = [scroller.scrollTop, String(readTexts())];
    scroller.scrollTo({ top, behavior: "instant" });
    // A list with rows to spare draws nothing new, so this waits only a few frames.
    for (
      let tries = 0;
      tries < 4 && scroller.scrollTop !== before[0] && String(readTexts()) === before[1];
      tries++
    )
      await nextFrame();
    const texts = readTexts();
    for (const text of texts) if (!offsets.has(text)) offsets.set(text, Math.round(scroller.scrollTop));
    isComplete = texts.some(isWanted) || top + scroller.clientHeight >= scroller.scrollHeight;
  }
  scroller.scrollTo({ top: start, behavior: "instant" });
  await nextFrame();
  return { offsets: [...offsets], is_complete: isComplete };
};

const listScrollerOf = (field) => itemsOf(field).slice(0, 1).map(scrollerAround)[0] ?? null;

const sweepOptions = (field, wanted, seconds) =>
  sweep(
    listScrollerOf(field),
    () => drawnOptionsOf(field).map(optionLabel),
    (label) => label.toLowerCase() === wanted.toLowerCase(),
    seconds,
  );

// Where to scroll for the first text, not drawn so far, that the command quotes.
const offsetOfNamed = async (panel, command, seconds) => {
  const spaced = (text) => ` ${(text.toLowerCase().match(/[\p{L}\p{N}]+/gu) ?? []).join(" ")} `;
  const cells = () => descendantsOf(panel).filter((one) => hasOwnText(one) && isDrawn(one));
  const [texts, said] = [() => cells().map((one) => spaced(one.textContent)), spaced(command)];
  if (!isPartial(cells(), panel)) return null;
  const known = new Set(texts());
  const isNamed = (text) => /\p{L}{2}|\d{3}/u.test(text) && !known.has(text) && said.includes(text);
  const { offsets } = await sweep(panel, texts, isNamed, seconds);
  return offsets.find(([text]) => isNamed(text))?.[1] ?? null;
};
