// Plays a result's steps on a fresh copy of the page. Clicks are only pointed out.

import { byId } from "./dom.js";
import { hueOf } from "./mentions.js";
import { display, parseInert } from "./sandbox.js";

const CLICK_RING = { outline: "2px dashed #3b46d4", "outline-offset": "3px" };
const ROOM_FOR_LABEL = 48;

export function showPreview(html, result, action) {
  const page = parseInert(html);
  const steps = result?.steps ?? [];
  const targets = steps.map(({ selector }) => page.querySelector(selector));
  steps.forEach((step, index) => targets[index] && play(step, targets[index], hueOfStep(step, result, action)));
  display(byId("preview"), page);
  reveal(targets.filter(Boolean));
}

export function rewindPreview() {
  byId("preview").contentWindow.scrollTo(0, 0);
}

function play({ op, value }, target, hue) {
  if (op === "click") return paint(target, CLICK_RING);
  if (op === "press") return;
  if (op === "fill" && target.type !== "file") target.value = value;
  if (op === "check" || op === "uncheck") target.checked = op === "check";
  if (op === "select") {
    for (const option of target.options) option.selected = [value].flat().includes(option.value);
  }
  const colours = { outline: `2px solid hsl(${hue} 75% 45%)`, "background-color": `hsl(${hue} 90% 93%)` };
  paint(target, { ...colours, color: "#181b26" });
}

function paint(target, styles) {
  for (const [name, value] of Object.entries(styles)) target.style.setProperty(name, value, "important");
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

/** Scrolls only the frame: scrollIntoView would also move the playground away from the command. */
function reveal(targets) {
  const view = byId("preview").contentWindow;
  const boxes = targets.map((target) => target.getBoundingClientRect()).filter(({ height }) => height);
  const top = Math.min(...boxes.map((box) => box.top));
  const bottom = Math.max(...boxes.map((box) => box.bottom));
  if (top >= 0 && bottom <= view.innerHeight) return;
  const centred = (top + bottom - view.innerHeight) / 2;
  view.scrollBy(0, Math.min(centred, top - ROOM_FOR_LABEL));
}
