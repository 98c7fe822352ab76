// What a button says and shows.
// A caption is never cut short here: half a secret could not be redacted.

const ICON_NAMES = ["class", "data-icon", "data-testid", "data-lucide", "icon", "name", "aria-label", "alt"];

// A row or a card doesn't do what its buttons do, unless a click on its middle would land on one.
function buttonsAside(element) {
  const [x, y] = middleOf(element);
  const isAside = (box) => x < box.left || x > box.right || y < box.top || y > box.bottom;
  if (element.matches(PRESSABLE)) return [];
  return everywhere(PRESSABLE, element).filter((one) => isAside(boxOf(one)));
}

// Each name apart, since a verb is looked for at the start of one.
function captionsOf(button, aside) {
  if (isTextBox(button)) return [];
  if (kindOf(button) === "toggle") return [labelOf(button) || captionOf(button)];
  if (button.matches("select")) return [labelOf(button)];
  const host = button.getRootNode().host;
  const shown = button.matches("input") ? button.value : squeeze(shownText(button, aside));
  const names = [
    shown || (button.matches("input[type=submit]:not([value])") ? "Submit" : ""),
    ...referenced(button, "aria-labelledby").map(textOf),
    ...["aria-label", "title", "alt", "data-tooltip"].map((name) => attribute(button, name)),
    ...ownParts(button, "img[alt], svg title", aside).map((one) => one.alt ?? one.textContent),
  ];
  const own = [...new Set(names.map(squeeze).filter(Boolean))];
  return own.length || !host ? own : [textOf(host)].filter(Boolean);
}

// An icon font draws a word such as "delete_forever" as a picture, and a badge is no part of a caption.
function shownText(node, aside) {
  if (node.nodeType === Node.TEXT_NODE) return node.data;
  if (node.nodeType !== Node.ELEMENT_NODE) return "";
  if (node.matches("svg, style, script") || aside.includes(node)) return "";
  const { display } = styleOf(node);
  const text = display === "none" ? "" : childrenOf(node).map((child) => shownText(child, aside)).join("");
  if (isLigature(node) && node.nextSibling?.textContent.trim()) return "";
  return display === "inline" && !node.matches("br") ? text : ` ${text} `;
}

const ownParts = (button, selector, aside) =>
  everywhere(selector, button).filter((part) => !aside.some((other) => other.contains(part)));

const isLigature = (element) =>
  /icon|symbol/i.test(markupOf(element) + element.localName) && /^[a-z_]+$/.test(element.textContent.trim());

function iconsOf(button, aside) {
  const isPicture = (one) => !one.textContent.trim() || one.matches("svg") || isLigature(one);
  const pictures = ownParts(button, "*", aside).filter(isPicture).slice(0, 12);
  const file = (address) => (address.includes("data:") ? "" : address.split("?")[0].split(/[/#]/).at(-1));
  const drawn = (one) => [
    ...["src", "href", "xlink:href"].map((name) => (one.matches("a") ? "" : file(attribute(one, name)))),
    file(styleOf(one).backgroundImage.replace(/^none$/, "")),
    getComputedStyle(one, "::before").content.replace(/^(none|normal)$/, ""),
  ];
  const named = (one) => [...ICON_NAMES.map((name) => attribute(one, name)), one.localName, one.textContent];
  const custom = (one) => named(one).filter((name) => name !== one.localName || name.includes("-"));
  return squeeze([...[button, ...pictures].flatMap(drawn), ...pictures.flatMap(custom)].join(" "));
}
