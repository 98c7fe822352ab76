// Plays a result's steps on a fresh copy of the page. Clicks and other gestures are only pointed out.

import { byId } from "./dom.js";
import { hueOf } from "./mentions.js";
import { reveal } from "./reveal.js";
import { display, paint, parseInert } from "./sandbox.js";
import { make, setsAField } from "./steps.js";

const RING = { outline: "2px dashed #3b46d4", "outline-offset": "3px" };

const frame = byId("preview");
let marked = [];

export function showPreview(html, result, action) {
  const page = parseInert(html);
  marked = (result?.steps ?? []).flatMap((step) => {
    make(step, page);
    const targets = targetsOf(step, page);
    // An Enter in a field that was just filled leaves it its colour.
    const isMarked = result.steps.some((other) => other.selector === step.selector && setsAField(other));
    if (setsAField(step)) for (const target of targets) paint(target, colours(hueOfStep(step, result, action)));
    else if (!isMarked) for (const target of targets) paint(target, RING);
    return targets;
  });
  display(frame, page);
  revealMarked();
}

export function rewindPreview() {
  frame.contentWindow.scrollTo(0, 0);
}

function revealMarked() {
  if (marked.length) reveal(marked, frame.contentWindow);
}

new ResizeObserver(revealMarked).observe(frame);

function targetsOf({ op, selector, value }, page) {
  const selectors = [selector, op === "drag" && value].filter(Boolean);
  return selectors.map((one) => page.querySelector(one)).filter(Boolean);
}

function colours(hue) {
  return { outline: `2px solid hsl(${hue} 75% 45%)`, "background-color": `hsl(${hue} 90% 93%)`, color: "#181b26" };
}

/** A group of radios or checkboxes has no selector of its own, so it goes by its turn among the groups' values. */
function hueOfStep(step, result, action) {
  const parameters = action?.parameters ?? [];
  const ownerOf = ({ selector }) => parameters.find((parameter) => parameter.selector === selector);
  const turn = result.steps.filter((other) => !ownerOf(other)).indexOf(step);
  const groupValues = parameters
    .filter(({ selector }) => !selector)
    .flatMap(({ name }) => result.values.filter(({ parameter }) => parameter === name));
  return hueOf(action, ownerOf(step)?.name ?? groupValues[turn]?.parameter);
}
