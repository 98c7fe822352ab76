// A path is the selectors of the shadow hosts around an element, then its own.

const PART_OF_PAGE = "form, section, article, dialog, [role=dialog], main, body";

const remembered = new Map();

// `byPosition` leaves out ids and names, for when they would give a secret away.
function pathsOf(elements, byPosition, isForSteps = true) {
  // Counted across shadow roots, because Playwright's locators see through them.
  const counts = new Map();
  for (const key of everywhere("[id], [name]").flatMap(keysOf)) {
    counts.set(key.toLowerCase(), (counts.get(key.toLowerCase()) ?? 0) + 1);
  }
  const keyOf = (element) =>
    !byPosition && keysOf(element).find((key) => counts.get(key.toLowerCase()) === 1);
  const [selectors, places] = [new Map(), new Map()];

  function selectorOf(element) {
    if (!selectors.has(element)) {
      const parent = element.parentElement;
      const above = () => (parent ? `${selectorOf(parent)}>` : element.parentNode.host ? ":host>" : "");
      selectors.set(element, keyOf(element) || above() + placeOf(element, places));
    }
    return selectors.get(element);
  }

  function pathOf(element) {
    const host = element.getRootNode().host;
    if (host) watchRoot(element.getRootNode());
    return [...(host ? pathOf(host) : []), selectorOf(element)];
  }

  return elements.map(latest).map((element) => {
    const path = element && pathOf(element);
    if (path && isForSteps) remembered.set(path.join("\n"), element);
    return path;
  });
}

function keysOf(element) {
  const [id, name, tag] = [attribute(element, "id"), attribute(element, "name"), element.localName];
  // A frame's selector always names its tag, which tells it from a shadow host's.
  const byId = id && `${/^i?frame$/.test(tag) ? tag : ""}#${CSS.escape(id)}`;
  const byName =
    /^(input|select|textarea|button)$/.test(tag) && /^[\w:.$[\]-]+$/.test(name) && `${tag}[name="${name}"]`;
  return [byId, byName].filter(Boolean);
}

// Notes the places of all its kin at once, or a long list would be counted once for each item.
function placeOf(element, places) {
  if (!places.has(element)) {
    const kin = [...element.parentNode.childNodes].filter((node) => node.localName === element.localName);
    const tag = CSS.escape(element.localName);
    kin.forEach((one, index) => places.set(one, kin.length > 1 ? `${tag}:nth-of-type(${index + 1})` : tag));
  }
  return places.get(element);
}

// The element that a path first led to, wherever it has moved since.
function find(path) {
  const known = remembered.get(path.join("\n"));
  return known ? latest(known) : elementAtPath(path);
}

function elementAtPath(path) {
  let element = null;
  for (const selector of path) {
    const matches = (element ? element.shadowRoot : document)?.querySelectorAll(selector) ?? [];
    if (matches.length !== 1) return null;
    element = matches[0];
  }
  return element;
}

// Whether an element may have come to stand for something else since the page was read.
// Once steps have been made, changes around it are to be expected.
function mayDiffer(element, isFirstStep) {
  if (!hasChanged()) return false;
  const part = isFirstStep && lineage(element).find((one) => one.matches(PART_OF_PAGE));
  const subject = rowOf(element) || part || (!kindOf(element) && element);
  return Boolean(subject) && hasChanged(subject);
}

const newCaptionOf = (element) => (!kindOf(element) && hasChanged(element) ? captionOf(element) : "");

// For a control that the page drew afresh as it was set: the same kind of control, in its place and its row.
function redrawn(old, path) {
  const fresh = elementAtPath(path);
  if (!fresh || identityOf(old) !== identityOf(fresh)) return null;
  const rest = (element) => rowOf(element)?.textContent.replace(element.textContent, "");
  return !rowOf(old) || rest(old) === rest(fresh) ? fresh : null;
}

function identityOf(element) {
  const names = ["type", "name", "role"].map((name) => attribute(element, name));
  const isPlainButton = element.matches("a, button") && !element.matches("[aria-haspopup], [role=combobox]");
  const says = isPlainButton ? element.textContent : isNativeToggle(element) ? element.value : "";
  return [element.localName, ...names, says.replace(/\d/g, "")].join("\n");
}
