// The text around a button, and its row.
// A row is never cut short here: half a secret could not be redacted.

const ROW = "li, tr, article, [role=row], [role=listitem]";
const HEADING = "h1, h2, h3, h4, h5, h6, legend, [role=heading]";
const NOT_PROSE = `${PRESSABLE}, select, textarea, script, style, noscript, nav`;
const NEAR = 400; // characters

// The visible text nodes that are no control's caption, with `mark` in its place among them.
function proseIn(node, mark) {
  if (node === mark) return [node];
  if (node.nodeType === Node.TEXT_NODE) return node.data.trim() ? [node] : [];
  if (node.nodeType !== Node.ELEMENT_NODE) return [];
  const isSkipped = node.matches(NOT_PROSE) || styleOf(node).display === "none";
  if (isSkipped && !(mark && holds(node, mark))) return [];
  return childrenOf(node).flatMap((child) => proseIn(child, mark));
}

const joined = (nodes) => squeeze(nodes.map((node) => node.data).join(" "));

function proseAround(button, scope) {
  const nodes = proseIn(scope, button);
  const place = nodes.indexOf(button);
  return { before: nodes.slice(0, Math.max(place, 0)), after: nodes.slice(place + 1) };
}

// What a button answers: the text from the last heading down to it, and a note beside it.
function leadOf(button, before, after) {
  const headingOf = (node) => node.parentElement?.closest(HEADING);
  const heading = before.map(headingOf).findLast(Boolean);
  const start = heading ? before.findIndex((node) => headingOf(node) === heading) : 0;
  const note = after.slice(0, 1).filter((node) => !headingOf(node) && holds(parentOf(button), node));
  return joined([...before.slice(start), ...note]).slice(-NEAR);
}

// The item of a list that a button belongs to: marked up as one, or beside others with the same button.
function rowOf(button) {
  const caption = captionOf(button);
  const hasTwin = (other) =>
    [...other.querySelectorAll(button.localName)].some((one) => captionOf(one) === caption);
  const repeats = (one) =>
    [one.previousElementSibling, one.nextElementSibling].some(
      (other) => other?.localName === one.localName && hasTwin(other),
    );
  const isRow = (one) => (one.matches(ROW) || repeats(one)) && ![caption, ""].includes(rowText(one));
  return lineage(button).slice(1).find(isRow) ?? null;
}

// A row's name may be a link or a field. Its buttons say nothing of which row it is.
function rowText(node) {
  if (node.nodeType === Node.TEXT_NODE) return node.data;
  if (node.nodeType !== Node.ELEMENT_NODE || styleOf(node).display === "none") return "";
  if (node.matches("button, [role=button], [role=menu], select, [type=password]")) return "";
  if (isTextBox(node)) return node.value;
  return squeeze(childrenOf(node).map(rowText).join(" "));
}
