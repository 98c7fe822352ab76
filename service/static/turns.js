// Draws the conversation so far.

import { byId, element } from "./dom.js";
import { titleOf } from "./result.js";

export function showTurns(turns) {
  byId("conversation").hidden = !turns.length;
  byId("start-over").hidden = !turns.length;
  const items = turns.map((turn) => element("li", "", element("q", "", turn.command), element("p", "soft", answerTo(turn))));
  byId("turns").replaceChildren(...items.reverse());
}

function answerTo({ result, note }) {
  if (!result) return note ?? "Waiting for an answer…";
  if (result.question || result.reply) return result.question ?? result.reply;
  if (result.status !== "ok") return `Not done: ${result.reason}.`;
  const values = result.values.map(({ parameter, value }) => `${parameter}: ${value}`);
  return values.join(" · ") || titleOf(result);
}
