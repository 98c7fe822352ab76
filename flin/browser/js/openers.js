// Finds what opens the menu, tab or panel that an element is in.

// A real checkbox or select often hides behind a styled one, so it is judged by its wrapper.
const faceOf = (element) =>
  isNativeToggle(element) || (element.matches("select") && !facadeOf(element) && hasStandIn(element))
    ? parentOf(element)
    : fieldFaceOf(element);
const hasStandIn = (select) =>
  Boolean(select.nextElementSibling) &&
  isShown(select.nextElementSibling) &&
  !select.nextElementSibling.matches("select");
const isInView = (element) => isShown(element) || isShown(faceOf(element));
const closedPanelOf = (element) => lineage(faceOf(element)).findLast(hidesItself);

// Only the outermost: what is inside it can be looked at once it is open.
function openerOf(element) {
  const panel = closedPanelOf(element);
  if (!panel) return null;
  const inner = lineage(element).filter((one) => one !== panel && one.id && panel.contains(one));
  const candidates = [...arrowsOver(panel), ...declaredOpeners(panel), ...neighbouringOpeners(panel)];
  candidates.push(...inner.flatMap(declaredOpeners).filter((one) => one.matches("[aria-expanded=false]")));
  const canBeClicked = (opener) => isShown(opener) && opener.getClientRects().length > 0;
  return candidates.find((opener) => canBeClicked(opener) && !leavesPage(opener)) ?? null;
}

// In a tree, a click on a caption may only select it.
function arrowsOver(panel) {
  const caption = panel.matches(BRANCH) && parentOf(panel)?.matches("li, [role=treeitem]") && captionPartOf(parentOf(panel));
  return [caption && toggleOf(caption)].filter(Boolean);
}

function declaredOpeners(panel) {
  const summary = parentOf(panel)?.matches("details") ? [parentOf(panel).querySelector("summary")] : [];
  const id = CSS.escape(attribute(panel, "id"));
  const links = ["href", "data-target", "data-bs-target"].map((name) => `[${name}="#${id}"]`);
  const controls = ["aria-controls", "aria-owns", "popovertarget", "commandfor"].map(
    (name) => `[${name}~="${id}"]`,
  );
  const pointing = id ? panel.getRootNode().querySelectorAll([...links, ...controls].join()) : [];
  const naming = referenced(panel, "aria-labelledby").filter((one) =>
    one.matches(`${PRESSABLE}, [role=tab]`),
  );
  const holder = parentOf(panel) && isMenuHolder(parentOf(panel)) && parentOf(panel);
  return [...summary, ...pointing, ...naming, holder].filter(Boolean);
}

// Such as the bridge that keeps the pointer on its way to a menu.
const isBlank = (element) => !childrenOf(element).length && (!isShown(element) || !boxOf(element).height);

// A button just before a closed panel may do anything, so it needs some sign of being an opener.
function neighbouringOpeners(panel) {
  let before = panel.previousElementSibling;
  while (before && isBlank(before)) before = before.previousElementSibling;
  if (!before) return [];
  const isMenu =
    panel.matches("ul, nav, [role=menu]") || /menu|drop|collaps|panel|popover/i.test(markupOf(panel));
  const opens = (one) =>
    one.matches("[aria-haspopup], [aria-expanded=false]") ||
    /toggle|trigger|dropdown|accordion/i.test(markupOf(one)) ||
    lineage(one).some((part) => /toggle|trigger/i.test(attribute(part, "slot")));
  const declared = [before, ...pressablesIn(before)].filter(opens);
  declared.push(...linksAbout(panel, before));
  return isMenu && before.matches(`${PRESSABLE}, span, h2, h3, h4`) ? [...declared, before] : declared;
}

// Through slots and shadow roots, since a component is often handed its trigger from outside.
const pressablesIn = (element) =>
  childrenOf(element)
    .filter((child) => child.nodeType === Node.ELEMENT_NODE)
    .flatMap((child) => [...(child.matches(PRESSABLE) ? [child] : []), ...pressablesIn(child)]);

// A lone link to nowhere that speaks of the form after it: "I have a voucher".
function linksAbout(panel, before) {
  const links = [before, ...pressablesIn(before)].filter((one) => one.matches(PRESSABLE));
  if (links.length !== 1 || !panel.querySelector(NATIVE_FIELD)) return [];
  const wordsIn = (text) => text.toLowerCase().match(/\p{L}{4,}/gu) ?? [];
  const own = wordsIn(panel.textContent);
  const isAbout = wordsIn(textOf(links[0])).some((word) => own.includes(word));
  return isAbout && /^(#|javascript:)/i.test(attribute(links[0], "href")) ? links : [];
}

function leavesPage(element) {
  const isLink = element.matches("a[href]") && !/^(#|javascript:|$)/i.test(attribute(element, "href"));
  const isScripted = element.matches("[role=tab], [role=button], [data-toggle], [data-bs-toggle]");
  return (
    (isLink && !isScripted) ||
    (element.form && element.type === "submit" && !element.matches("[aria-expanded]"))
  );
}

// What to rest the pointer on, for a menu that opens that way.
function hoverSpotOf(element) {
  const panel = closedPanelOf(element);
  const spot = panel && [panel.previousElementSibling, parentOf(panel)].find((one) => one && isShown(one));
  return spot && !spot.matches("body") ? spot : null;
}
