// What has changed in the document since these scripts were loaded, which is just before it is read.

const WATCH = Symbol.for("flin.watch");
const LONGEST_WATCH = 60_000; // ms; nobody says when a command is over
const WATCHED = {
  subtree: true,
  childList: true,
  characterData: true,
  attributeFilter: ["aria-label", "title", "alt", "href", "value"],
};

const changed = new WeakSet(); // the nodes with a change in or under them
const successors = new WeakMap(); // the nodes that were drawn afresh, just as they were
const changes = { count: 0, time: -Infinity };
const observer = new MutationObserver((records) => records.forEach(noteChange));
let watch = null; // the signal that ends the watch
let hasLookedAway = false;

// One watch a document: it ends the last command's.
function startWatch() {
  document[WATCH]?.abort();
  document[WATCH] = new AbortController();
  watch = AbortSignal.any([document[WATCH].signal, AbortSignal.timeout(LONGEST_WATCH)]);
  watch.addEventListener("abort", () => {
    observer.disconnect();
    hasLookedAway = true;
  });
  watchRoot(document);
}

const watchRoot = (root) => watch.aborted || observer.observe(root, WATCHED);
startWatch();

function noteChange({ target, removedNodes: old, addedNodes: fresh }) {
  const isRedraw =
    old.length && old.length === fresh.length && [...old].every((node, place) => node.isEqualNode(fresh[place]));
  if (isRedraw) {
    old.forEach((node, place) => successors.set(node, fresh[place]));
    fresh.forEach((node) => successors.delete(node));
    return;
  }
  changes.count += 1;
  changes.time = performance.now();
  for (let node = target; node && !changed.has(node); node = node.parentNode ?? node.host) changed.add(node);
}

// The node itself or, if the page has drawn it afresh with no difference, its copy.
function latest(node) {
  if (node.isConnected) return node;
  if (successors.has(node)) return latest(successors.get(node));
  const parent = node.parentNode && latest(node.parentNode);
  return parent?.childNodes[[...node.parentNode.childNodes].indexOf(node)] ?? null;
}

const hasChanged = (node = document) => hasLookedAway || changed.has(node);
