// Shows untrusted markup. The frame's sandbox stops scripts, forms and redirects; the policy stops loads.

const POLICY = "default-src 'none'; style-src 'unsafe-inline'; img-src data:";
// A policy doesn't cover preconnects, DNS prefetches or following a link, so addresses go as well.
const ADDRESSES = ["href", "xlink:href", "src", "srcset", "srcdoc", "data", "poster", "ping", "action", "formaction"];
const BEHAVIOURS = ["http-equiv", "autofocus"];

export async function openSandbox(frame) {
  const loaded = new Promise((resolve) => frame.addEventListener("load", resolve, { once: true }));
  frame.srcdoc = `<!doctype html><meta http-equiv="Content-Security-Policy" content="${POLICY}">`;
  await loaded;
}

/** A document that has no window, and so runs and loads nothing. */
export function parseInert(html) {
  return new DOMParser().parseFromString(html, "text/html");
}

/** Moves the nodes themselves: serialising and parsing again could build a different tree. */
export function display(frame, inert) {
  for (const node of inert.querySelectorAll("*")) disarm(node);
  const { scrollX, scrollY } = frame.contentWindow;
  frame.contentDocument.documentElement.replaceWith(inert.documentElement);
  frame.contentWindow.scrollTo({ left: scrollX, top: scrollY, behavior: "instant" });
}

function disarm(node) {
  const isInlineImage = node instanceof HTMLImageElement && node.src.startsWith("data:");
  for (const name of [...ADDRESSES, ...BEHAVIOURS]) {
    // Through the prototype, because a form's fields can shadow its methods.
    if (!(isInlineImage && name === "src")) Element.prototype.removeAttribute.call(node, name);
  }
}

export function paint(node, styles) {
  const added = Object.entries(styles).map(([name, value]) => `${name}: ${value} !important`);
  const own = Element.prototype.getAttribute.call(node, "style") ?? "";
  Element.prototype.setAttribute.call(node, "style", [own, ...added].join(";"));
}
