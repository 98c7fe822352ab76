// Makes the steps that set a field, in the markup itself, so that the service can be given the page as it now is.

import { parseInert } from "./sandbox.js";

export const setsAField = ({ op }) => ["fill", "select", "check", "uncheck"].includes(op);

export function afterSteps(html, steps) {
  if (!steps.some(setsAField)) return html;
  const page = parseInert(html);
  for (const step of steps) make(step, page);
  const doctype = page.doctype ? new XMLSerializer().serializeToString(page.doctype) : "";
  return doctype + page.documentElement.outerHTML;
}

export function make(step, page) {
  const target = setsAField(step) && page.querySelector(step.selector);
  if (!target) return;
  if (step.op === "fill") fill(target, step.value);
  else if (step.op === "select") choose(target, [step.value].flat());
  else tick(target, step.op === "check", page);
}

function fill(target, text) {
  if (target.localName === "input") target.setAttribute("value", text);
  else target.textContent = text;
}

function choose(target, values) {
  for (const option of target.options ?? []) option.toggleAttribute("selected", values.includes(option.value));
}

function tick(target, isOn, page) {
  if (target.localName !== "input") {
    return target.setAttribute(target.hasAttribute("aria-pressed") ? "aria-pressed" : "aria-checked", isOn);
  }
  for (const radio of target.type === "radio" && target.name ? page.querySelectorAll("input[type=radio]") : []) {
    if (radio.name === target.name && radio.form === target.form) radio.removeAttribute("checked");
  }
  target.toggleAttribute("checked", isOn);
}
