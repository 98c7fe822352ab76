// Draws the verdict and the findings.

import { byId, element } from "./dom.js";
import { hueOf, mark } from "./mentions.js";

const MOST_ACTIONS = 12;

export function showResult(result, action, milliseconds) {
  const bar = element("div", "bar");
  bar.style.setProperty("--share", percent(result.confidence));
  show(
    result.status,
    [
      row(element("h2", "", result.action?.name ?? "No action fits"), element("span", "badge", result.status)),
      bar,
      row(soft(`${percent(result.confidence)} confidence`), milliseconds && soft(`Parsed in ${milliseconds} ms`)),
      result.reason && element("p", "reason", `${result.reason}.`),
    ],
    [
      finding("Values", result.values, (value) => valueRow(value, hueOf(action, value.parameter))),
      finding("Not on the page", result.unmatched, (lost) => row(mark(lost.mention), soft(lost.parameter))),
      finding("Still needed", result.missing, (name) => name),
      finding("Browser steps", result.steps, stepRow),
      finding("Alternatives", result.alternatives, (other) => row(other.action.name, soft(percent(other.confidence)))),
    ],
  );
}

export function showError(reason) {
  show("error", [element("h2", "", "That didn't work"), element("p", "reason", reason)], []);
}

export function showInvitation(title, actions = []) {
  const formsFirst = actions.toSorted((a, b) => b.parameters.length - a.parameters.length);
  const describe = ({ name, parameters }) =>
    element("div", "", element("div", "", name), soft(parameters.map((parameter) => parameter.name).join(", ")));
  const heading = actions.length > MOST_ACTIONS ? "Some of what this page offers" : "What this page offers";
  show("idle", [element("h2", "", title)], [finding(heading, formsFirst.slice(0, MOST_ACTIONS), describe)]);
}

function show(status, verdict, findings) {
  byId("verdict").dataset.status = status;
  byId("verdict").replaceChildren(...verdict.filter(Boolean));
  byId("findings").replaceChildren(...findings.filter(Boolean));
}

function finding(title, items, draw) {
  if (!items.length) return null;
  const list = element("ul", "", ...items.map((item) => element("li", "", draw(item))));
  return element("div", "finding", element("h3", "", title), list);
}

function valueRow({ parameter, value, mention, confidence }, hue) {
  const source = mention && mention !== value && soft(`from “${mention}”`);
  const chosen = element("span", "", mark(String(value), hue), source);
  return element("div", "value", element("span", "", parameter), chosen, soft(percent(confidence)));
}

function stepRow({ op, selector, value }) {
  const target = value === undefined ? selector : `${selector} ${JSON.stringify(value)}`;
  return element("div", "step", element("code", "", op), element("code", "", target));
}

const row = (...cells) => element("div", "row", ...cells);
const soft = (text) => text && element("span", "soft", text);
const percent = (share) => `${Math.round(share * 100)}%`;
