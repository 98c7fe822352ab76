// Brings the marked elements into sight, inside the preview's frame.

import { paint } from "./sandbox.js";

const ROOM = 12;
const ROOM_FOR_LABEL = 36;

/** Scrolls only the frame and its panels: scrollIntoView would also move the playground away from the command. */
export function reveal(targets, view) {
  for (const node of new Set(targets.flatMap(lineage))) unfold(node, view);
  for (const panel of lineage(targets[0]).slice(1)) {
    if (panel === view.document.scrollingElement) break;
    const { left, top } = panel.getBoundingClientRect();
    scroll(panel, targets, { left, top, width: panel.clientWidth, height: panel.clientHeight });
  }
  scroll(view, targets, { left: 0, top: 0, width: view.innerWidth, height: view.innerHeight });
}

function lineage(node) {
  // Through the prototype, because a form's fields can shadow its properties.
  return node ? [node, ...lineage(Reflect.get(Node.prototype, "parentElement", node))] : [];
}

function unfold(node, view) {
  if (["details", "dialog"].includes(node.localName)) node.open = true;
  const { display, visibility } = view.getComputedStyle(node);
  if (display === "none") paint(node, { display: "block" });
  if (visibility !== "visible") paint(node, { visibility: "visible" });
}

function scroll(scroller, targets, { left, top, width, height }) {
  const boxes = targets.map((target) => target.getBoundingClientRect());
  const down = boxes.map((box) => [box.top - top - ROOM_FOR_LABEL, box.bottom - top + ROOM]);
  const across = boxes.map((box) => [box.left - left - ROOM, box.right - left + ROOM]);
  scroller.scrollBy({ left: shift(across, width), top: shift(down, height), behavior: "instant" });
}

/** How far to scroll so that all the stretches show, or the first if they can't. */
function shift(stretches, size) {
  const [start, end] = [Math.min(...stretches.flat()), Math.max(...stretches.flat())];
  if (start >= 0 && end <= size) return 0;
  return end - start <= size ? (start + end - size) / 2 : stretches[0][0];
}
