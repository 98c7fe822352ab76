// What all fields share: a label, the frame drawn around them, and the choices shown in that frame.

const FIELD = "input:not([type=hidden]), textarea, select, [contenteditable=true], [role=combobox]";
const POPUP = "[role=listbox], [role=menu], [role=dialog], [role=tree], [role=option]";
const LONGEST_LABEL = 60;
const DEEPEST_FIELD = 8; // boxes between a field and its label

const elementsIn = (element) => childrenOf(element).filter((node) => node.nodeType === Node.ELEMENT_NODE);
const descendantsOf = (element) => elementsIn(element).flatMap((child) => [child, ...descendantsOf(child)]);
const partsOf = (element, selector) => descendantsOf(element).filter((one) => one.matches(selector));
const isLineBox = (element) => isTextBox(element) && /^(text|search|textarea)$/.test(element.type);
const hasOwnText = (element) =>
  childrenOf(element).some((node) => node.nodeType === Node.TEXT_NODE && /\S/.test(node.data));
const isDrawn = (element) =>
  styleOf(element).display === "contents"
    ? isDrawn(parentOf(element))
    : element.checkVisibility({ visibilityProperty: true, opacityProperty: true });
// Only there to carry a widget's value when the form is sent.
const isCarrier = (element) =>
  element.matches("input[tabindex='-1']:is([aria-hidden=true], [type=text][hidden])");

// The text as it is drawn, which `innerText` doesn't follow into shadow roots and slots.
function drawnText(node, isLeftOut = () => false) {
  if (node.nodeType !== Node.ELEMENT_NODE) return node.nodeType === Node.TEXT_NODE ? node.data : "";
  if (node.matches("style, script, svg") || isLeftOut(node)) return "";
  const isHidden = (child) => child.nodeType === Node.ELEMENT_NODE && styleOf(child).display === "none";
  const text = childrenOf(node).map((child) => (isHidden(child) ? "" : drawnText(child, isLeftOut)));
  return isInline(node) ? text.join("") : ` ${text.join("")} `;
}

const cleaned = (text) => squeeze(text.replace(/[\u200b\ufeff]/g, ""));
// Without the words that are there only for screen readers.
const seenText = (element) => cleaned(drawnText(element, (one) => isClipped(one) || isLigature(one)));
const signsOf = (element) =>
  [markupOf(element), ...["aria-label", "title"].map((name) => attribute(element, name))].join(" ");

// The <label> or the other element that the markup says names a field.
function labelsOf(field) {
  const pointing = (one) =>
    one.id && !one.labels
      ? [...one.getRootNode().querySelectorAll(`label[for="${CSS.escape(one.id)}"]`)]
      : [];
  const own = (one) => [...(one.labels ?? []), ...pointing(one), ...referenced(one, "aria-labelledby")];
  const isNative = field.matches(NATIVE_FIELD);
  const around = isNative ? [] : lineage(field).slice(1, 3).flatMap(pointing);
  const labels = [...[field, ...(isNative ? [] : field.querySelectorAll("input"))].flatMap(own), ...around];
  // A widget's name often takes in its own text, which is its value.
  const tied = [...new Set(labels)].filter((label) => label.matches("label") || !holds(field, label));
  return tied.length || field.hasAttribute("aria-label") || isToggle(field) ? tied : strayLabelsOf(field);
}

// A <label> that is tied to nothing in view, just before a box that holds only this field.
function strayLabelsOf(field) {
  const isOther = (one) => !holds(field, one) && !holds(one, field) && !isCarrier(one) && isShown(one);
  for (const box of lineage(field).slice(0, DEEPEST_FIELD)) {
    if (box.matches("form, body, fieldset, tr") || [...box.querySelectorAll(FIELD)].some(isOther)) break;
    let before = box.previousElementSibling;
    while (before && !before.textContent.trim() && !isOther(before)) before = before.previousElementSibling;
    const label = before?.matches("label") ? before : before?.querySelector(":scope > label:only-child");
    if (!label) continue;
    const isFree = !label.control || (isTextBox(label.control) ? hidesItself(label.control) : label.control.type === "hidden");
    return isFree && isBrief(label, LONGEST_LABEL) ? [label] : [];
  }
  return [];
}

function labelText(label, field) {
  const isField = (one) => one === field || one.matches("select");
  const seen = cleaned(drawnText(label, (one) => isField(one) || isClipped(one)));
  // One that wraps a whole widget holds its choices too.
  if (field.ariaLabel && holds(label, field) && seen.startsWith(field.ariaLabel)) return field.ariaLabel;
  return seen || cleaned(drawnText(label, isField));
}

const tiedLabelOf = (field) =>
  labelsOf(field)
    .map((label) => labelText(label, field))
    .find(Boolean) || attribute(field, "aria-label");

const labelOf = (field) => tiedLabelOf(field) || attribute(field, "placeholder");

// The short text just before a widget, past its toolbar and the hidden field that it stands for.
function looseLabelOf(widget, depth) {
  for (const box of lineage(widget).slice(0, depth)) {
    for (let one = box.previousSibling; one; one = one.previousSibling) {
      const own = one.nodeType === Node.TEXT_NODE ? squeeze(one.data) : "";
      if (/\p{L}/u.test(own)) return own.length <= LONGEST_LABEL ? own : "";
      if (one.nodeType !== Node.ELEMENT_NODE) continue;
      if (!isShown(one) || one.matches("[role=toolbar]") || one.querySelectorAll(PRESSABLE).length > 1)
        continue;
      if (one.matches(`${FIELD}, ${PRESSABLE}, h1`) || one.querySelector(FIELD)) return "";
      if (textOf(one)) return textOf(one).length <= LONGEST_LABEL ? textOf(one) : "";
    }
  }
  return "";
}

// The border may be drawn by an empty box that lies over it.
function hasEdge(element) {
  const liesOver = (one) =>
    !one.firstChild && floats(one) && drawsEdge(one) && Math.abs(boxOf(one).width - boxOf(element).width) < 3;
  return drawsEdge(element) || (element.childElementCount < 6 && [...element.children].some(liesOver));
}

function drawsEdge(element) {
  const style = styleOf(element);
  return (
    (parseFloat(style.borderBottomWidth) > 0 && style.borderBottomColor !== "rgba(0, 0, 0, 0)") ||
    style.boxShadow !== "none"
  );
}

// The box that a person takes for the field. The input is often only a small, bare part of it.
function frameOf(field) {
  if (!isTextBox(field) || (hasEdge(field) && !hidesItself(field))) return field;
  const isOther = (one) => !holds(one, field) && !isCarrier(one) && !one.closest(POPUP) && isShown(one);
  const isMore = (box) =>
    box.matches("form, body, td, li:has(li)") ||
    box.querySelector("h1, h2, h3, h4, p, table") ||
    [...box.querySelectorAll(FIELD)].some(isOther) ||
    labelsOf(field).some((label) => holds(box, label) && !floats(label));
  const boxes = lineage(field).slice(1, 6);
  const end = boxes.findIndex(isMore);
  const own = end < 0 ? boxes : boxes.slice(0, end);
  return own.find(hasEdge) ?? own.slice(0, 2).findLast((box) => boxOf(box).width > 0) ?? field;
}

// The chips in a frame, each with the cross that takes it out.
function chipsOf(field) {
  const frame = frameOf(field);
  const removes = (one) => /^[×✕✖x]$/.test(one.textContent.trim()) || ENGLISH.REMOVES.test(signsOf(one));
  const isCross = (one) => removes(one) && (one.matches(PRESSABLE) || cleaned(drawnText(one)).length < 2);
  const crosses = descendantsOf(frame).filter((one) => !isTextBox(one) && isCross(one) && isDrawn(one));
  return crosses
    .filter((cross) => !crosses.some((other) => other !== cross && holds(other, cross)))
    .flatMap((cross) => {
      const words = (box) => cleaned(drawnText(box, (one) => one === cross));
      const chip = lineage(cross).slice(1, 4).find(words);
      const isPart = chip && chip !== frame && holds(frame, chip) && !holds(chip, field);
      // The cross that empties the whole field stands at the far end of a box as wide as the frame.
      const isChip = isPart && boxOf(chip).width < boxOf(frame).width - 2;
      return isChip ? [{ chip, cross, label: words(chip) }] : [];
    });
}

const crossOf = (field, label) => chipsOf(field).find((one) => one.label === label)?.cross ?? null;
const isCrossReachable = (field, label) => !crossOf(field, label) || isReachable(crossOf(field, label));

// The elements of a frame that show what is chosen, or that nothing is.
function displaysOf(field) {
  const [frame, labels, chips] = [frameOf(field), labelsOf(field), chipsOf(field)];
  const isApart = (one) =>
    labels.includes(one) ||
    (floats(one) && one.textContent === field.ariaLabel) ||
    chips.some(({ chip }) => chip === one) ||
    one.matches(`${POPUP}, label, legend, [aria-live], a[href]`) ||
    (one.matches("button") && !(parentOf(one) === field && field.childElementCount === 1)) ||
    !isDrawn(one) ||
    hidesItself(one);
  const search = (one) =>
    hasOwnText(one)
      ? [one]
      : elementsIn(one)
          .filter((part) => !isApart(part))
          .flatMap(search);
  return frame === field && isTextBox(field) ? [] : search(frame);
}

function picksOf(field) {
  const isIcon = (one) => one.matches("[aria-hidden=true], select") || one.matches(POPUP);
  const shown = displaysOf(field).map((one) =>
    cleaned(drawnText(one, (part) => part !== one && isIcon(part))),
  );
  return [...chipsOf(field).map(({ label }) => label), ...shown].filter((text) => /[\p{L}\p{N}]/u.test(text));
}

// What is drawn of a field whose real input is tucked away.
function fieldFaceOf(field) {
  if (field.localName === "select") return facadeOf(field)?.box ?? field;
  return isTextBox(field) && /^(dropdown|autocomplete)$/.test(kindOf(field)) && !hasEdge(field)
    ? frameOf(field)
    : field;
}
