// The turns committed on one page. A turn is a command, and in time the service's answer or a note.

import { addPage, localNow, parse } from "./client.js";
import { afterSteps } from "./steps.js";

export class Conversation {
  #changed = {}; // the page as the turns left it, worked out once

  constructor(turns = []) {
    this.turns = turns;
  }

  get last() {
    return this.turns.findLast(({ result }) => result);
  }

  /** For a page that has changed: every turn is asked again. */
  forgetAnswers() {
    this.turns = this.turns.map(({ command, followsOn }) => ({ command, followsOn }));
  }

  /** Only a turn that was `ok` changes the page. */
  pageAfter(html) {
    const { last } = this;
    if (this.#changed.html !== html || this.#changed.last !== last) {
      const steps = this.turns.flatMap(({ result }) => (result?.status === "ok" ? result.steps : []));
      this.#changed = { html, last, after: afterSteps(html, steps) };
    }
    return this.#changed.after;
  }

  /** What the command would do as the next turn. */
  async ask(command, html, options) {
    const page = await addPage(this.pageAfter(html), options);
    const request = { command, now: localNow(), previous: this.last?.result };
    const { reply: result, milliseconds } = await parse(request, page, options);
    const action = page.actions.find(({ id }) => id === result.action?.id);
    return { result, action, milliseconds, request, page };
  }

  /** Answers the turns that are waiting, in order. */
  async catchUp(html, options) {
    for (const [place, turn] of this.turns.entries()) {
      if (turn.result || turn.note) continue;
      if (turn.followsOn && this.turns[place - 1].result?.status !== "ok") {
        turn.note = "Not tried, since the action before it wasn't done.";
        continue;
      }
      try {
        const { result, action, milliseconds } = await this.ask(turn.command, html, options);
        if (result.status !== "unsure" || !result.clauses.length || turn.followsOn !== undefined) {
          Object.assign(turn, { result, action, milliseconds });
          continue;
        }
        this.turns.splice(place, 1, ...result.clauses.map((command, index) => ({ command, followsOn: index > 0 })));
        return await this.catchUp(html, options);
      } catch (error) {
        if (![413, 422].includes(error.status)) throw error;
        turn.note = error.message;
      }
    }
  }
}
