// Gives each parameter a colour, and lights its words up in the command.

import { element } from "./dom.js";

const HUES = [215, 145, 38, 290, 350, 180, 75, 255, 15];

/** Hues follow the form's order of fields, so they hold still while the command changes. */
export function hueOf(action, parameterName) {
  const place = action?.parameters.findIndex(({ name }) => name === parameterName) ?? 0;
  return HUES[Math.max(place, 0) % HUES.length];
}

export function mark(text, hue) {
  const node = element("mark", hue === undefined ? "unmatched" : "", text);
  if (hue !== undefined) node.style.setProperty("--hue", hue);
  return node;
}

/** The command as text and marks. Mentions that an edit has since moved are left out. */
export function highlight(command, result, action) {
  const characters = Array.from(command); // spans count code points, as Python does
  const slice = (start, end) => characters.slice(start, end).join("");
  const mentions = [
    ...(result?.values ?? []).map((value) => ({ ...value, hue: hueOf(action, value.parameter) })),
    ...(result?.unmatched ?? []),
  ].sort((a, b) => a.span[0] - b.span[0]);

  const pieces = [];
  let done = 0;
  for (const { span: [start, end], mention, hue } of mentions) {
    if (start < done || start === end || slice(start, end) !== mention) continue;
    pieces.push(slice(done, start), mark(mention, hue));
    done = end;
  }
  return [...pieces, slice(done)];
}
