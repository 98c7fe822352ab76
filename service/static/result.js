// Draws the verdict and the findings.

import { button, byId, element } from "./dom.js";
import { hueOf, mark } from "./mentions.js";

const MOST_ACTIONS = 12;

/** `choose` is given the choice that the visitor clicks. */
export function showResult({ result, action, milliseconds }, choose) {
  const bar = element("div", "bar");
  bar.style.setProperty("--share", percent(result.confidence));
  const choices = result.choices.map((choice) => button(choice, () => choose(choice)));
  const saying = result.question ?? result.reply;
  show(
    result.status,
    [
      row(element("h2", "", titleOf(result)), element("span", "badge", result.status.replace("_", " "))),
      !result.reply && bar,
      !result.reply && row(soft(`${percent(result.confidence)} confidence`), milliseconds && soft(`Parsed in ${milliseconds} ms`)),
      result.reason && element("p", "reason", `${result.reason}.`),
      saying && element("p", result.question ? "question" : "", saying),
      choices.length && element("div", "choices", ...choices),
    ],
    [
      finding("Actions, in order", result.clauses, (clause) => clause),
      finding("Values", result.values, (value) => valueRow(value, hueOf(action, value.parameter))),
      finding("Not on the page", result.unmatched, (lost) => row(mark(lost.mention), soft(lost.parameter))),
      finding("Still needed", result.missing, (name) => name),
      finding("Browser steps", result.steps, stepRow),
      finding("Alternatives", result.alternatives, (other) => row(other.action.name, soft(percent(other.confidence)))),
    ],
  );
}

export function titleOf({ action, row: rowName, steps, clauses, question, reply }) {
  if (clauses.length) return "Several actions";
  const name = action?.name ?? steps[0]?.op.replaceAll("_", " ").replace(/^./, (first) => first.toUpperCase());
  if (name) return rowName && !name.includes(rowName) ? `${name} · ${rowName}` : name;
  return reply ? "Answer" : question ? "One question" : "No action fits";
}

export function showNotice(status, title, detail) {
  show(status, [element("h2", "", title), detail && element("p", "reason", detail)], []);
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
  const target = [selector, JSON.stringify(value)].filter(Boolean).join(" ");
  return element("div", "step", element("code", "", op), element("code", "", target));
}

const row = (...cells) => element("div", "row", ...cells);
const soft = (text) => text && element("span", "soft", text);
const percent = (share) => `${Math.round(share * 100)}%`;
