// The page as a person sees it: through open shadow roots, and by computed style.

const NATIVE_FIELD = "input, select, textarea";

const rootElement = () => document.documentElement;
const isSandboxed = () => window.origin === "null" && !window.frameElement && location.protocol !== "file:";
const styles = new WeakMap(); // each follows its element's changes
const styleOf = (element) => styles.get(element) ?? styles.set(element, getComputedStyle(element)).get(element);
const boxOf = (element) => element.getBoundingClientRect();
const attribute = (element, name) => element.getAttribute(name) ?? "";
const squeeze = (text) => text.replace(/\s+/g, " ").trim();
const textOf = (element) => squeeze(element.innerText ?? element.textContent);
const markupOf = (element) => ["class", "id", "name"].map((name) => attribute(element, name)).join(" ");
const floats = (element) => /absolute|fixed/.test(styleOf(element).position);
const isDisabled = (element) => element.matches(":disabled, [aria-disabled=true]");
const isNativeToggle = (element) => element.matches("input[type=checkbox], input[type=radio]");
const isSubmit = (element) => /^(submit|image)$/.test(element.type);
const formOf = (element) => element.form ?? element.closest("form");
const isInline = (element) => /^(inline|contents)$/.test(styleOf(element).display);
const isLink = (element) => Boolean(element.closest("a[href], area[href], [role=link]"));
const isTextBox = (element) =>
  element.matches("input, textarea") &&
  !/^(checkbox|radio|submit|button|image|reset|file|hidden)$/.test(element.type);

function middleOf(element) {
  const { left, top, width, height } = boxOf(element);
  return [left + width / 2, top + height / 2];
}

function childrenOf(element) {
  const slotted = element.localName === "slot" ? element.assignedNodes({ flatten: true }) : [];
  if (slotted.length) return slotted;
  const children = []; // several times quicker than spreading `childNodes`
  for (let node = (element.shadowRoot ?? element).firstChild; node; node = node.nextSibling) children.push(node);
  return children;
}

const parentOf = (element) =>
  element.assignedSlot ?? element.parentElement ?? element.parentNode?.host ?? null;

function lineage(element) {
  const chain = [];
  for (let one = element; one; one = parentOf(one)) chain.push(one);
  return chain;
}

const holds = (outer, inner) => lineage(inner).includes(outer);

function everywhere(selector, root = document) {
  const found = [...root.querySelectorAll(selector)];
  const walker = document.createTreeWalker(root, NodeFilter.SHOW_ELEMENT);
  for (let host; (host = walker.nextNode());) {
    if (host.shadowRoot) found.push(...everywhere(selector, host.shadowRoot));
  }
  return found;
}

function referenced(element, ...names) {
  const ids = names.flatMap((name) => attribute(element, name).split(/\s+/));
  return ids.map((id) => id && element.getRootNode().getElementById(id)).filter(Boolean);
}

// Whether an element is out of view for a reason of its own, whatever its ancestors do.
function hidesItself(element) {
  const style = styleOf(element);
  const parent = parentOf(element);
  if (style.display === "none" || element.inert === true) return true;
  if (parent?.localName === "details" && !parent.open && element.localName !== "summary") return true;
  if (style.visibility !== "visible") return !parent || styleOf(parent).visibility === "visible";
  if (!element.checkVisibility() || element.matches("html, body, option, optgroup")) return false;
  const [isField, isFloating] = [element.matches(NATIVE_FIELD), floats(element)];
  if (!isField && !isFloating && style.overflow === "visible") return false; // spares measuring most of a page
  const box = boxOf(element);
  const isOffPage = box.right + scrollX <= 0 || (box.bottom + scrollY <= 0 && box.top < -scrollY && isFloating);
  if (isField) {
    const isFaded =
      style.opacity === "0" && isTextBox(element) && !element.matches("[type=range], [role=combobox]");
    return (
      isFaded ||
      box.width < 2 ||
      box.height < 2 ||
      (isOffPage && lineage(element).every((one) => !one.scrollLeft))
    );
  }
  const isCollapsed =
    style.overflow !== "visible" && style.display !== "contents" && (!box.width || !box.height);
  const isPushedAside = style.position === "fixed" && box.left >= innerWidth;
  // Text that is moved off the page is there for screen readers, and names its control.
  const isTuckedAway = isFloating && (style.opacity === "0" || isPushedAside || (isOffPage && box.width > 0));
  return (
    isCollapsed || (isTuckedAway && element.querySelector("a, button, input, select, textarea, li") !== null)
  );
}

const isShown = (element) => element.isConnected && !lineage(element).some(hidesItself);

// Whether to read an element: all of them, unless the caller gave a scope. What is around that is read bare.
function takeScope() {
  const key = Symbol.for("flin.scope");
  const scope = document[key];
  delete document[key];
  return (node) => !scope || holds(scope, node) || holds(node, scope);
}

function elementAt(x, y) {
  let element = document.elementFromPoint(x, y);
  for (let inner; (inner = element?.shadowRoot?.elementFromPoint(x, y)) && inner !== element;)
    element = inner;
  return element;
}

// What a click on the middle of an element would land on.
function landingOf(element) {
  element.scrollIntoView({ block: "nearest", inline: "nearest", behavior: "instant" });
  return elementAt(...middleOf(element));
}

const isReachable = (element) => isShown(element) && holds(element, landingOf(element));

function fillsWindow(element) {
  const box = boxOf(element);
  return (
    styleOf(element).position === "fixed" && box.width >= 0.9 * innerWidth && box.height >= 0.9 * innerHeight
  );
}

// The dialog that keeps the rest of the page out of reach. Cookie bars often claim to, and don't.
function modalDialog() {
  const [corner, middle] = [elementAt(2, 2), elementAt(innerWidth / 2, innerHeight / 2)];
  const backdrop = corner && lineage(corner).find(fillsWindow);
  const dialogs = everywhere("dialog[open], [role=dialog], [role=alertdialog], [aria-modal=true], .modal");
  const modals = dialogs.filter(isShown).filter((dialog) => {
    const landing = boxOf(dialog).height ? elementAt(middleOf(dialog)[0], boxOf(dialog).top + 4) : null;
    const isInFront = [middle, landing].some((one) => one && holds(dialog, one));
    const isOverBackdrop = backdrop && (backdrop === corner || backdrop === dialog);
    const claimsTo =
      dialog.matches("[aria-modal=true]") && middle && holds(dialog, middle) && lineage(middle).some(floats);
    return dialog.matches(":modal") || claimsTo || (isInFront && isOverBackdrop);
  });
  return modals.findLast((dialog) => middle && holds(dialog, middle)) ?? modals.at(-1) ?? null;
}

function isBehindDialog(element) {
  if (isOpenList(element)) return false;
  const dialog = modalDialog();
  if (dialog) return !holds(dialog, element);
  const landing = isShown(element) && landingOf(element);
  const cover = landing && lineage(landing).find(fillsWindow);
  return Boolean(cover) && !holds(cover, element);
}

function isAnimating() {
  const ends = (animation) => Number.isFinite(animation.effect?.getComputedTiming().endTime);
  return document.getAnimations().some((animation) => animation.playState === "running" && ends(animation));
}

function captionOf(element) {
  const labels = referenced(element, "aria-labelledby").map(textOf);
  const value = element.matches("input[type=submit], input[type=button]") ? element.value : "";
  const names = ["aria-label", "title", "alt"].map((name) => attribute(element, name));
  const shown =
    textOf(element) ||
    squeeze(
      childrenOf(element)
        .flatMap((node) => node.assignedNodes?.() ?? [])
        .map((node) => node.textContent)
        .join(" "),
    );
  return squeeze([shown, value, ...labels, ...names, element.querySelector("img")?.alt ?? ""].join(" "));
}
