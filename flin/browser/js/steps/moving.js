// Scrolling, dragging, and the fields that take files.

const canScroll = (element) =>
  element === document.scrollingElement ? holdsMoreThanFits(element) : scrollsItself(element);

function largestOf(elements) {
  const area = (one) => one.clientWidth * one.clientHeight;
  return elements.filter(isShown).sort((a, b) => area(b) - area(a))[0] ?? null;
}

const largestScrollerIn = (root) => largestOf(everywhere("*", root).filter(canScroll));

// The panel that an element is, holds or is in.
function scrollerOf(element) {
  if (element.matches("iframe, frame")) return element;
  if (canScroll(element)) return element;
  return largestScrollerIn(element.shadowRoot ?? element) ?? lineage(element).find(canScroll) ?? null;
}

// Many applications keep the window still, and scroll their main panel or frame.
function pageScroller() {
  const dialog = modalDialog();
  if (dialog) return scrollerOf(dialog);
  const page = document.scrollingElement;
  if (page && canScroll(page)) return page;
  return largestScrollerIn(document) ?? largestOf(everywhere("iframe, frame"));
}

const scrollPosition = (scroller) => scroller.scrollTop;

const placeInPage = (element) => JSON.stringify([boxOf(element).x + scrollX, boxOf(element).y + scrollY]);

function watchDrag(element) {
  reaction.start = placeInPage(element);
}

const wasDragged = (element) => hasFired("drop") || hasReacted() || placeInPage(element) !== reaction.start;

// A form's own button is never clicked to see whether it asks for a file, since it would submit.
function fileFieldOf(element) {
  const isFileField = (one) => one?.matches("input[type=file]");
  const own = [element, element.closest("label")?.control].find(isFileField);
  const around = element.form && element.type === "submit" ? element.form : element;
  const fields = everywhere("input[type=file]", around.shadowRoot ?? around);
  return own ?? (fields.length === 1 ? fields[0] : null);
}

const fileCount = (field) => field.files.length;
