// Writes the live page as plain markup, with what only a browser knows put in ordinary attributes.
// The tokens are a string for text, [tag, attributes] to open an element, and null to close one.

const SKIPPED = "script, style, noscript, template, link, meta, head, datalist, path, defs";
const CONTROL =
  "a[href], button, input, select, textarea, summary, label, option, iframe, [role]:not([role=presentation], [role=none], [role=img]), [contenteditable=true]";
const ENCLOSING_CONTROL =
  "a[href], button, summary, label, select, [role=button], [role=link], [role=option], [role=tab], [role=menuitem], [role=checkbox], [role=radio], [role=switch]";
const STALE = new Set(["style", "hidden", "checked", "selected", "srcset", "srcdoc", "d", "popover"]);
const ID_LISTS = new Set(["id", "for", "form", "aria-labelledby"]);
const GUESSED_HIDDEN = /(?<!\S)\S*(hid|none|visible|mobile|drawer|modal|canvas)\S*/gi;

let numbered = [];
const elementNumbered = (number) => numbered[number];
// Of an element and those around it, innermost first.
const numbersAround = (element = focusedElement()) => lineage(element).map((one) => numbered.indexOf(one));
// Long lists travel as JSON, which is several times quicker than Playwright's own encoding.
const pathsOfNumbered = (numbers, byPosition) =>
  JSON.stringify(pathsOf(JSON.parse(numbers).map(elementNumbered), byPosition));

// `isWhole` also writes what lies behind a modal dialog, which can be seen though not used.
function serialise(frameNumber, longestAttribute, isWhole = false, isInScope = takeScope()) {
  takeListeners();
  const dialog = modalDialog();
  knownKinds = new Map();
  const widgets = sortWidgetParts();
  const scopes = [document];
  const tokens = [];
  numbered = [];

  // Ids are private to a frame or a shadow root, so each gets a suffix of its own.
  function scoped(element, ids) {
    const root = element.getRootNode();
    if (!scopes.includes(root)) scopes.push(root);
    const scope = 1000 * frameNumber + scopes.indexOf(root);
    return scope ? ids.replace(/\S+/g, `$&-0${scope}`) : ids;
  }

  function open(element, tag, attributes) {
    for (const name of ID_LISTS) if (attributes[name]) attributes[name] = scoped(element, attributes[name]);
    attributes["data-flin"] = `${frameNumber}:${numbered.push(element) - 1}`;
    tokens.push([tag, attributes]);
  }

  // Returns whether the element is or holds a control.
  function write(element, isInHidden, isInControl) {
    if (element.matches(SKIPPED) || widgets.leftOut.has(element)) return false;
    const isHidden = hidesItself(widgets.faces.get(element) ?? element);
    if (isHidden && isClosedPopup(element)) return false;
    const field = widgets.fields.get(element) ?? element;
    const attributes = attributesOf(field, isHidden, isInHidden, longestAttribute ?? Infinity);
    if (!isHidden && !isInHidden) Object.assign(attributes, behaviourOf(field));
    if (element === dialog) attributes.role = "dialog";
    if (isWhole && dialog && !holds(dialog, element)) delete attributes["aria-hidden"];
    const plain = widgets.plain.get(element) ?? plainControl(field, attributes);
    const isNode = attributes.role === "treeitem";
    open(plain?.target ?? (isNode ? captionPartOf(field) : answeringFor(field)), plain?.tag ?? element.localName, plain?.attributes ?? attributes);
    if (plain) {
      tokens.push(...plain.content, null);
      for (const chip of widgets.chips.get(element) ?? []) {
        open(chip.target, chip.tag, chip.attributes);
        tokens.push(null);
      }
      return true;
    }
    const isEnclosed = isInControl || isNode || element.matches(ENCLOSING_CONTROL) || widgets.frames.has(element);
    if (!isHidden && !isInHidden) Object.assign(attributes, rolesByPlace(element));
    const holdsControl = writeChildren(element, isInHidden || isHidden, isEnclosed);
    tokens.push(null);
    if (holdsControl && !isEnclosed && !isInHidden && takesClicks(element))
      attributes.class = `${attributes.class ?? ""} clickable`;
    const isItem = attributes.role === "listitem" && takesClicks(element); // as an <li> may be
    if (holdsControl || (element.matches(CONTROL) && !isItem) || "aria-sort" in attributes) return true;
    if (isInControl || isHidden || attributes.contenteditable || !isScriptedButton(element)) return false;
    if (isInHidden && /^\s*\d\d?\s*$/.test(element.textContent)) return false; // a day of a closed calendar
    Object.assign(attributes, { role: "button" }, isInHidden ? {} : namesByPlace(element));
    return true;
  }

  function writeChildren(element, isInHidden, isInControl) {
    let holdsControl = isMenuHolder(element);
    const isTitled = holdsControl;
    if (isTitled) {
      open(element, "span", { role: "menuitem", "aria-haspopup": "menu", ...namesByPlace(element) });
      tokens.push(...childrenOf(element).flatMap((child) => (child.nodeType === Node.TEXT_NODE ? [child.data] : [])), null);
    }
    for (const child of element.localName === "iframe" ? [] : childrenOf(element).filter(isInScope)) {
      if (child.nodeType === Node.TEXT_NODE) tokens.push(isTitled ? "" : child.data);
      else if (child.nodeType === Node.ELEMENT_NODE) {
        if (isInControl && !isInline(child)) tokens.push(" "); // a caption's parts may be set apart by style alone
        holdsControl = write(child, isInHidden, isInControl) || holdsControl;
      }
    }
    return holdsControl;
  }

  const root = (!isWhole && dialog) || document.body;
  if (root) write(root, false, false);
  knownKinds = null;
  return JSON.stringify({ tokens, locales: pageLocales(), has_dialog: Boolean(dialog) });
}

function attributesOf(element, isHidden, isInHidden, longest) {
  const attributes = {};
  for (const name of element.getAttributeNames()) {
    if (!STALE.has(name) && /^[\w:-]+$/.test(name))
      attributes[name] = attribute(element, name).slice(0, longest);
  }
  if (isHidden && !element.matches("option, optgroup, svg *")) attributes.hidden = "";
  // The extractor guesses visibility from class names, and here it is known.
  else if (!isInHidden && attributes.class) attributes.class = attributes.class.replace(GUESSED_HIDDEN, "");
  const tag = element.localName;
  if (tag === "dialog" && !isHidden) attributes.open = "";
  if (isNativeToggle(element) && isOn(element)) attributes.checked = "";
  if (tag === "option" && element.matches(":checked")) attributes.selected = "";
  if (tag === "input" && isTextBox(element)) attributes.value = typedIn(element);
  if (kindOf(element) === "cell") attributes.contenteditable = "true";
  if (isPressedChoice(element))
    Object.assign(attributes, { role: "checkbox", "aria-checked": element.ariaPressed });
  return attributes;
}

const masked = (field, text) => (text && field.matches(`[type=password], [${SECRET_MARK}]`) ? "•••" : text);
const typedIn = (box) => masked(box, box.value);
