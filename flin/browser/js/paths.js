// A path is the selectors of the shadow hosts around an element, then its own.

const remembered = new Map();

// `byPosition` leaves out ids and names, for when they would give a secret away.
function pathsOf(elements, byPosition) {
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
    return [...(host ? pathOf(host) : []), selectorOf(element)];
  }

  return elements.map((element) => {
    if (!element.isConnected) return null;
    const path = pathOf(element);
    remembered.set(path.join("\n"), element);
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

// The element that a path first led to, wherever it has moved since. If the page has drawn it
// afresh, the one now in its place, provided that it is the same kind of control with the same name.
function find(path) {
  const known = remembered.get(path.join("\n"));
  if (known?.isConnected) return known;
  let element = null;
  for (const selector of path) {
    const matches = (element ? element.shadowRoot : document)?.querySelectorAll(selector) ?? [];
    if (matches.length !== 1) return null;
    element = matches[0];
  }
  if (known && identityOf(known) !== identityOf(element)) return null;
  remembered.set(path.join("\n"), element);
  return element;
}

function identityOf(element) {
  const names = ["type", "name", "role"].map((name) => attribute(element, name));
  const isPlainButton = element.matches("a, button") && !element.matches("[aria-haspopup], [role=combobox]");
  const says = isPlainButton ? element.textContent : isNativeToggle(element) ? element.value : "";
  return [element.localName, ...names, says.replace(/\d/g, "")].join("\n");
}
