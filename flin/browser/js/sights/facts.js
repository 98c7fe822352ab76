// An element's role, value and states, under the names that `Sight` has for them.

const ROLE_OF_TAG = {
  button: "button",
  summary: "button",
  textarea: "field",
  select: "select",
  option: "option",
  img: "image",
  dialog: "dialog",
  table: "table",
  tr: "row",
  td: "cell",
  ul: "list",
  ol: "list",
  li: "listitem",
  fieldset: "group",
  progress: "progressbar",
  output: "status",
  ...Object.fromEntries([1, 2, 3, 4, 5, 6].map((rank) => [`h${rank}`, "heading"])),
};
const ROLE_OF_ROLE = {
  alertdialog: "dialog",
  grid: "table",
  treegrid: "table",
  gridcell: "cell",
  img: "image",
  switch: "checkbox",
  menuitemcheckbox: "checkbox",
  menuitemradio: "radio",
  treeitem: "menuitem",
  radiogroup: "group",
};
const CHOICE_KINDS = /^(select|dropdown|listbox|chooser|tags)$/;
const STATEFUL_ROLES = /^(link|button|tab|menuitem|option|checkbox|radio|field|select|file|row|listitem|group)$/;
const MARKED_AS_CHOSEN = /(?<!\S)(?:is-|\S+--|Mui-|\S+-(?:item|tab|row|link)-)?(?:active|selected|current)(?!\S)/;

function roleInSight(element, kind) {
  if (kind && !/^(toggle|filter|cell)$/.test(kind)) return CHOICE_KINDS.test(kind) ? "select" : "field";
  const [declared, tag] = [attribute(element, "role").split(" ")[0], element.localName];
  if (tag === "input" && /^(checkbox|radio|file)$/.test(element.type)) return element.type;
  if (element.matches("progress[value], [role=progressbar][aria-valuenow]")) return "progress";
  if (declared) return ROLE_OF_ROLE[declared] ?? declared;
  if (tag === "input") return element.type === "hidden" ? "" : "button";
  if (tag === "option" && element.hidden) return "";
  if (tag === "a") return element.hasAttribute("href") ? "link" : "";
  if (tag === "th") return element.closest("thead") || !parentOf(element).querySelector("td") ? "columnheader" : "rowheader";
  if (tag === "svg") return undrawnLabelOf(element) ? "image" : "";
  if (element.classList.contains("modal")) return "dialog";
  return ROLE_OF_TAG[tag] ?? "";
}

function undrawnLabelOf(element) {
  if (element.localName === "option") return squeeze(element.label);
  const title = element.matches("table, fieldset, svg") && element.querySelector(":scope > :is(caption, legend, title)");
  const named = referenced(element, "aria-labelledby").map(textOf).join(" ");
  const given = ["aria-label", "alt", "title"].map((name) => attribute(element, name));
  return [named, title && textOf(title), ...given].find(Boolean) ?? "";
}

function factsOf(element, style, isSeen) {
  const kind = isSeen || element.matches(MAY_BE_WIDGET) ? kindOf(element) : "";
  const role = roleInSight(element, kind);
  const markup = `${markupOf(element)} ${element.matches("[type=search]") ? "search" : ""}`.trim();
  const facts = { ...(role && { role }), ...(markup && { markup }) };
  if (!role && !element.matches("[aria-label], [aria-expanded], [aria-selected], [tabindex], [title], a, details")) return facts;
  facts.label = undrawnLabelOf(element);
  if (!role || STATEFUL_ROLES.test(role)) facts.states = statesOf(element, role, kind);
  if (/^(link|button)$/.test(role)) facts.is_boxed = looksLikeAButton(element, style);
  if (/^(field|select|file)$/.test(role)) Object.assign(facts, contentOf(element, role, kind, facts.states));
  if (kind && !isSeen && isSeenByProxy(element, kind)) facts.is_seen = true;
  return facts;
}

const looksLikeAButton = (element, style) =>
  element.matches("button, input, summary, [role=button]") ||
  /btn|button/i.test(attribute(element, "class")) ||
  style.backgroundColor !== "rgba(0, 0, 0, 0)" ||
  parseFloat(style.borderTopWidth) * parseFloat(style.borderLeftWidth) > 0;

// Many controls are tucked away behind something that is drawn in their place.
function isSeenByProxy(field, kind) {
  const isThere = (one) => isDrawn(one) && isShown(one) && boxOf(one).width > 1;
  if (kind !== "toggle") return fieldFaceOf(field) !== field && isThere(fieldFaceOf(field));
  return isNativeToggle(field) && [...field.labels, ...(field.checkVisibility() ? [parentOf(field)] : [])].some(isThere);
}

function statesOf(element, role, kind) {
  const says = (name) => (element.hasAttribute(name) ? attribute(element, name) !== "false" : undefined);
  const isWrapped = (one) => one.matches("li") && one.childElementCount === 1;
  const own = lineage(element).slice(0, isWrapped(parentOf(element) ?? element) ? 2 : 1);
  const isMarked = own.some((one) => MARKED_AS_CHOSEN.test(attribute(one, "class"))) || undefined;
  const isClassedDisabled = own.some((one) => /(?<!\S)(?:is-|\S+--|Mui-)?disabled(?!\S)/.test(attribute(one, "class")));
  const isFolding = element.matches("summary, [aria-expanded]");
  return {
    disabled: isDisabled(element) || isClassedDisabled || element.closest("[aria-disabled=true]") !== null,
    readonly: element.matches("[readonly], [aria-readonly=true]"),
    required: element.matches(":required, [aria-required=true]"),
    invalid: element.matches(":user-invalid, [aria-invalid=true], .is-invalid"),
    focused: element === focusedElement(),
    checked: kind === "toggle" || role === "radio" ? isOn(element) : undefined,
    mixed: element.matches("[type=checkbox]:indeterminate, [aria-checked=mixed]"),
    selected: element.localName === "option" ? element.selected : (says("aria-selected") ?? says("aria-current") ?? isMarked),
    expanded: element.localName === "details" ? element.open : isFolding ? foldStateOf(element) : undefined,
    popup: says("aria-haspopup"),
  };
}

function contentOf(field, role, kind, states) {
  if (role === "file") return { value: [...field.files].map((file) => file.name).join(", ") };
  const is_secret = field.matches(`[type=password], [${SECRET_MARK}]`);
  const value = masked(field, valueOf(field, kind));
  const typed = isTextBox(field) ? value : "";
  const picks = role === "select" || (kind === "autocomplete" && !typed) ? chosenIn(field, kind) : [];
  if (role !== "select" && !picks.length) return { value, is_secret, faint: typed || attribute(field, "placeholder") };
  const chosen = picks.length ? picks.filter(Boolean) : [typed].filter(Boolean);
  states.multiple = takesSeveral(field, kind);
  states.prompting = kind === "select" ? !field.value : chosen.every((one) => ENGLISH.PROMPT.test(one));
  return { value, chosen, faint: typed || attribute(field, "placeholder") };
}

// The text that a native control draws, which is in no text node.
function textDrawnBy(element) {
  if (element.localName === "input") return /^(submit|button|reset)$/.test(element.type) ? element.value : "";
  const isOpen = element.multiple || element.size > 1;
  return [...(isOpen ? element.options : (element.selectedOptions ?? []))].map((one) => one.label).join("\n");
}
