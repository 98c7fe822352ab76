// What folds and unfolds: a tree's node, an accordion's heading, a table's row.

const WIDEST_TOGGLE = 44;
const BRANCH = "[role=group], [role=tree], [role=treeitem], ul, ol";

const nodeOf = (element) => element.closest("[role=treeitem]");

// Those of a node's own line, and not of the nodes under it.
const lineOf = (node) =>
  elementsIn(node)
    .filter((part) => !part.matches(BRANCH))
    .flatMap((part) => [part, ...lineOf(part)]);

// A click on the middle of an open node would land on one of the nodes under it.
const captionPartOf = (node) =>
  (!hasOwnText(node) && lineOf(node).find((part) => hasOwnText(part) && !isLigature(part))) || node;

const isSmallIcon = (element) =>
  !/[\p{L}\p{N}]/u.test(seenText(element)) && boxOf(element).width > 0 && boxOf(element).width <= WIDEST_TOGGLE;

// The arrow before a caption, where that and not the caption unfolds it.
function toggleOf(caption) {
  const isToggle = (part) =>
    (part.matches(PRESSABLE) || takesClicks(part) || ENGLISH.UNFOLDS.test(signsOf(part))) &&
    isSmallIcon(part) &&
    !holds(part, caption) &&
    boxOf(part).left < boxOf(captionPartOf(caption)).left + (caption === nodeOf(caption)) * WIDEST_TOGGLE &&
    ![part, ...part.querySelectorAll("*")].some((one) => one.matches(`input, ${TOGGLE}`)) &&
    isDrawn(part);
  const line = nodeOf(caption) ?? lineage(caption).slice(1, 4).findLast((box) => isLineOf(box, caption));
  return (line && lineOf(line).find(isToggle)) ?? null;
}

const isLineOf = (box, caption) => lineOf(box).filter(hasOwnText).every((part) => holds(caption, part));

// An arrow with no role and no words, which only its name gives away.
const isBareToggle = (element) =>
  !element.textContent.trim() &&
  !element.matches("[aria-expanded], [aria-haspopup], [aria-label], [title]") &&
  ENGLISH.UNFOLDS.test(attribute(element, "class")) &&
  element.closest("td, li, [class*=tree i]") !== null &&
  isSmallIcon(element);

// Some trees say that every node is closed, and only hide the arrows of those that can't open.
function isLeaf(node) {
  const arrows = lineOf(node).filter((part) => ENGLISH.UNFOLDS.test(signsOf(part)) && !part.textContent.trim());
  return arrows.length > 0 && !arrows.some(isDrawn);
}

// True or false, or null if the page doesn't say.
function foldStateOf(element) {
  if (element.matches("summary")) return parentOf(element).open;
  const node = nodeOf(element);
  if (node && isLeaf(node)) return null;
  const declarer = [element, node, ...(node ? lineOf(node) : [])].find((one) => one?.ariaExpanded);
  if (declarer) return declarer.ariaExpanded === "true";
  const toggle = isBareToggle(element) ? element : !node && toggleOf(element);
  if (!toggle || !isBareToggle(toggle)) return null;
  return ENGLISH.UNFOLDED.test(lineage(toggle).slice(0, 2).concat(descendantsOf(toggle)).map(markupOf).join(" "));
}

let beforeFolding = null;
const shownTexts = () => everywhere("*").filter((one) => hasOwnText(one) && isDrawn(one) && isShown(one));

function watchFolding(element) {
  beforeFolding = { state: foldStateOf(element), texts: new Set(shownTexts()) };
}

// Since `watchFolding`: 1 if it has opened, -1 if it has closed, or 0. One panel may close as another opens.
function foldMovementOf(element) {
  const state = element.isConnected ? foldStateOf(element) : null;
  if (state !== null && state !== beforeFolding.state) return state ? 1 : -1;
  const now = shownTexts();
  if (now.length < beforeFolding.texts.size && now.every((one) => beforeFolding.texts.has(one))) return -1;
  return now.some((one) => !beforeFolding.texts.has(one)) ? 1 : 0;
}

// An option that opens a further list: in a cascade of lists, or in a tree.
function isClosedBranch(item) {
  const state = foldStateOf(item);
  if (state !== null) return !state;
  const isArrow = (one) => ENGLISH.LEADS_ON.test(markupOf(one)) && isSmallIcon(one) && isDrawn(one);
  return item.matches("[aria-haspopup]:not([aria-haspopup=false])") || descendantsOf(item).some(isArrow);
}

// What to click for a branch's further options, without choosing the branch.
function branchOpenerOf(field, label) {
  const item = optionNamed(field, label);
  return item && (toggleOf(captionPartOf(item)) ?? captionPartOf(item));
}
