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
// Long lists travel as JSON, which is several times quicker than Playwright's own encoding.
const pathsOfNumbered = (numbers, byPosition) =>
  JSON.stringify(pathsOf(JSON.parse(numbers).map(elementNumbered), byPosition));

function serialise(frameNumber, longestAttribute) {
  takeListeners();
  const isInScope = takeScope();
  const dialog = modalDialog();
  const dropdowns = everywhere("[role=combobox], [aria-haspopup=listbox]").filter(
    (one) => !one.matches("select"),
  );
  const ownedLists = new Set(
    dropdowns.filter((one) => /^(dropdown|autocomplete)$/.test(kindOf(one))).map(listboxOf),
  );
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
    if (element.matches(SKIPPED) || ownedLists.has(element)) return false;
    const isHidden = hidesItself(element);
    const attributes = attributesOf(element, isHidden, isInHidden, longestAttribute ?? Infinity);
    if (!isHidden && !isInHidden) Object.assign(attributes, behaviourOf(element));
    if (element === dialog) attributes.role = "dialog";
    const kind = kindOf(element);
    if (kind === "dropdown" && isFacade(element)) return false;
    const plain = plainControl(element, kind, attributes);
    open(element, plain?.tag ?? element.localName, plain?.attributes ?? attributes);
    let holdsControl = false;
    if (plain) tokens.push(...plain.content);
    else
      holdsControl = writeChildren(
        element,
        isInHidden || isHidden,
        isInControl || element.matches(ENCLOSING_CONTROL),
      );
    tokens.push(null);
    if (plain || holdsControl || element.matches(CONTROL) || "aria-sort" in attributes) return true;
    if (isInControl || isHidden || !isScriptedButton(element)) return false;
    attributes.role = "button";
    return true;
  }

  function writeChildren(element, isInHidden, isInControl) {
    let holdsControl = false;
    for (const child of element.localName === "iframe" ? [] : childrenOf(element).filter(isInScope)) {
      if (child.nodeType === Node.TEXT_NODE) tokens.push(child.data);
      else if (child.nodeType === Node.ELEMENT_NODE)
        holdsControl = write(child, isInHidden, isInControl) || holdsControl;
    }
    return holdsControl;
  }

  if (dialog ?? document.body) write(dialog ?? document.body, false, false);
  const locales = [document.documentElement.lang, Intl.DateTimeFormat().resolvedOptions().locale];
  return JSON.stringify({ tokens, locales, has_dialog: Boolean(dialog) });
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
  if (tag === "input" && element.matches(":checked")) attributes.checked = "";
  if (tag === "option" && element.matches(":checked")) attributes.selected = "";
  if (tag === "input" && isTextBox(element)) attributes.value = typedIn(element);
  return attributes;
}

const typedIn = (box) => (box.value && box.matches(`[type=password], [${SECRET_MARK}]`) ? "•••" : box.value);

// The native control that a widget stands for, or null if the element can be written as it is.
function plainControl(element, kind, attributes) {
  const as = (tag, more, content = []) => ({
    tag,
    attributes: { ...fieldAttributes(element, attributes), ...more },
    content,
  });
  if (element.localName === "textarea") return { tag: "textarea", attributes, content: [typedIn(element)] };
  if (element.matches(`[contenteditable][${SECRET_MARK}]`))
    return { tag: "div", attributes, content: ["•••"] };
  if (kind === "stepper" || kind === "keyed")
    return as("input", { type: "number", value: valueOf(element, kind) });
  if (kind === "calendar" && !element.matches(":read-write")) return as("input", { type: "date" });
  // Where the options come later, the command's own words are matched against them then.
  if (kind === "select" && isUnfilled(element)) return as("input", { type: "text", placeholder: "" });
  if (kind !== "dropdown" && kind !== "listbox") return null;
  const options = ariaOptions(element).filter((option) => !isDisabled(option));
  if (!options.length) return kind === "dropdown" ? as("input", { type: "text" }) : null;
  const content = options.flatMap((option) => [
    ["option", isChosen(option) ? { selected: "" } : {}],
    optionLabel(option),
    null,
  ]);
  const prompt = options.some(isChosen) ? [] : [["option", { value: "" }], null];
  return as("select", listboxOf(element).matches("[aria-multiselectable=true]") ? { multiple: "" } : {}, [
    ...prompt,
    ...content,
  ]);
}

const isUnfilled = (select) =>
  select.options.length < 2 &&
  (select.disabled ||
    !select.value ||
    /^\s*--/.test(select.textContent) ||
    ENGLISH.NO_CHOICE.test(select.textContent));

function fieldAttributes(element, attributes) {
  const kept = [
    "id",
    "name",
    "hidden",
    "required",
    "aria-required",
    "aria-label",
    "placeholder",
    "title",
    "form",
  ];
  const field = Object.fromEntries(Object.entries(attributes).filter(([name]) => kept.includes(name)));
  // A widget's name usually takes in its own text, which is its value.
  const named = [element, listboxOf(element)].filter(Boolean);
  const labels = named
    .flatMap((one) => referenced(one, "aria-labelledby"))
    .filter((label) => !holds(element, label));
  const [, ownLabel] = element.matches("input, select, [role=listbox]")
    ? []
    : (/^([^:]{2,30}):/.exec(textOf(element)) ?? []);
  const label = labels.length
    ? textOf(labels[0])
    : (field["aria-label"] ?? named.at(-1).getAttribute("aria-label") ?? ownLabel);
  return label ? { ...field, "aria-label": label } : field;
}
