// What can be opened for a look with no effect on the page's data.

const SHOWS_MENU = "[aria-haspopup=true], [aria-haspopup=menu], [popovertarget]";
const SHOWS_MORE_THAN_A_LOOK = "[aria-haspopup=dialog], [aria-haspopup=grid], [aria-pressed]";
const CHOSEN_TAB = "[role=tab]:is([aria-selected=true], .active, .active > *)";
const LONGEST_HELD = 4000; // characters

const isUnfolded = (element) =>
  element.matches(CHOSEN_TAB) ||
  foldStateOf(element) === true ||
  Boolean(element.popoverTargetElement?.matches(":popover-open"));

// For each [number, whether it is called a menu]: how it opens, or null.
const surveyOpeners = (wanted) =>
  wanted.map(([number, isCalledMenu]) => {
    const element = elementNumbered(number);
    if (!element.isConnected || kindOf(element) || isUnfolded(element)) return null;
    const clicked = clickableKindOf(element, isCalledMenu);
    const isItsOwn = (one) => !clicked || textOf(one) === textOf(element); // and not its row's
    // A menu hears the pointer on behalf of its items.
    const own = clicked === "menu" && (element.closest("[role=menu], [role=menubar]") || isMenuHolder(element)) ? element : null;
    const spot = own ?? lineage(element).slice(0, 4).find((one) => awaitsPointer(one) && isItsOwn(one));
    // Every item of a menu answers the pointer, if only to light up.
    const mayShowMore = spot && (isCalledMenu || !isInPopup(element) || endsInIcon(spot));
    const kind = clicked || (mayShowMore ? "hover" : "");
    const peers = unfoldedPeersOf(element, kind);
    // A page may throw away the panel that it closes, with what was entered in it.
    if (!kind || (kind === "tab" && !peers.length) || peers.some(holdsEntries)) return null;
    return {
      kind,
      spot: spot ? numbered.indexOf(spot) : null,
      peers: peers.map((peer) => numbered.indexOf(peer)),
      held: heldBy(element),
    };
  });

const isInPopup = (element) =>
  lineage(element).some((one) => one.matches("[role=menu]") || (floats(one) && one.style.zIndex));

function endsInIcon(item) {
  const texts = [item, ...descendantsOf(item)].filter(hasOwnText);
  const isAfter = (icon) => boxOf(icon).width > 0 && boxOf(icon).left > middleOf(texts[0])[0];
  return texts.length === 1 && partsOf(item, "svg, i").some(isAfter);
}

const awaitsPointer = (element) =>
  eventsOf(element).some((one) => GESTURES.onmouseenter.includes(one)) &&
  !element.matches("body, html, main") &&
  ![element, ...descendantsOf(element).slice(0, 12)].some((one) => one.matches(`${FIELD}, ${TOGGLE}`));

function clickableKindOf(element, isCalledMenu) {
  if (nodeOf(element) ? captionPartOf(nodeOf(element)) === element : isBareToggle(element))
    return foldStateOf(element) === false ? "node" : "";
  if (isSplitOwner(element)) return "";
  const link = element.closest("a[href]:not([data-toggle], [data-bs-toggle])");
  const leaves = link && !/^(#(?![/!])|javascript:|$)/i.test(attribute(link, "href"));
  const touchesForm = element.form && /^(submit|image|reset)$/.test(element.type);
  if (leaves || touchesForm || element.matches(`${SHOWS_MORE_THAN_A_LOOK}, ${SENDS}`)) return "";
  if (element.matches("[role=tab]")) return "tab";
  if (element.matches(`${SHOWS_MENU}, [role=menuitem][aria-expanded]`) || isMenuTitle(element) || isMenuHolder(element) || splitOwnerOf(element)) return "menu";
  if (element.matches("summary, [aria-expanded=false]")) return "panel";
  return isCalledMenu && !(link && /^#./.test(attribute(link, "href"))) ? "menu" : "";
}

// What the page may close when this is opened.
function unfoldedPeersOf(element, kind) {
  if (kind === "panel") {
    const unfolded = everywhere("[aria-expanded=true], details[open][name] > summary");
    return unfolded.filter((one) => markupAlike(one, element) && isShown(one));
  }
  const tabsIn = (holder) =>
    childrenOf(holder)
      .filter((child) => child.nodeType === Node.ELEMENT_NODE)
      .flatMap((child) => (child.matches("[role=tab]") ? [child] : tabsIn(child)));
  const list = kind === "tab" && lineage(element).find((one) => one !== element && tabsIn(one).length > 1);
  return list ? tabsIn(list).filter(isUnfolded) : [];
}

const markupAlike = (one, other) => one.localName === other.localName && one.role === other.role;

function panelsOf(opener) {
  if (opener.matches("summary")) return [parentOf(opener)];
  return [...referenced(opener, "aria-controls", "popovertarget")];
}

// The text of a closed panel whose controls are drawn already.
function heldBy(opener) {
  const drawn = panelsOf(opener).filter((panel) => panel.querySelector(`${PRESSABLE}, input`) && !isShown(panel));
  return drawn.map((panel) => panel.textContent.slice(0, LONGEST_HELD)).join(" ");
}

function holdsEntries(opener) {
  const declared = panelsOf(opener);
  const panels = declared.length ? declared : everywhere("[role=tabpanel], [role=region]").filter(isShown);
  return (panels.length ? panels : [document]).some((panel) =>
    everywhere(NATIVE_FIELD, panel).some(wasEntered),
  );
}

function wasEntered(field) {
  if (field.matches("[type=hidden]") || !isInView(field)) return false;
  if (field.matches(":user-valid, :user-invalid")) return true;
  if (isNativeToggle(field)) return field.checked !== field.defaultChecked;
  if (field.localName === "select") return field.selectedIndex > 0 && !field.selectedOptions[0].defaultSelected;
  return isTextBox(field) && !field.matches("[type=range], [type=color]") && field.value !== field.defaultValue;
}

// Most menus close at a click elsewhere, and the body itself does nothing with one.
function clickOutside() {
  for (const type of ["pointerdown", "mousedown", "pointerup", "mouseup", "click"]) {
    document.body.dispatchEvent(new PointerEvent(type, { bubbles: true, composed: true }));
  }
}

// Its markup says that it has a menu, though on a wrapper.
const isMenuTitle = (element) =>
  element.matches("[role=menubar] [aria-expanded] > [role=menuitem]:first-child:not([aria-haspopup])");

// A closed list or menu that waits at the end of the page, far from whatever opens it.
function isClosedPopup(element) {
  if (!floats(element) || !(element.style.zIndex || element.querySelector("[role=menu], [role=listbox]"))) return false;
  const around = lineage(element).slice(1, 4);
  const holders = around.slice(0, around.indexOf(document.body));
  const isApart = around.includes(document.body) && !holders.some((box) => boxOf(box).height);
  return isApart && !element.matches(DIALOGS) && !openerOf(element);
}

// A box with no role that is both a menu's title and the holder of its items.
function isMenuHolder(element) {
  const menu = element.lastElementChild;
  if (!menu?.firstElementChild || element.matches(`${CONTROL}, body`) || !/menu/i.test(attribute(menu, "class"))) return false;
  const hasTitle = hasOwnText(element) || splitOwnerOf(element);
  return Boolean(hasTitle) && floats(menu) && (styleOf(element).cursor === "pointer" || takesClicks(element));
}
