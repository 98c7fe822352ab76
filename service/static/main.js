// Wires the inputs to the service, and its answers to the views.

import { addPage, loadSample } from "./client.js";
import { hideCode, showCode } from "./code.js";
import { Conversation } from "./conversation.js";
import { button, byId } from "./dom.js";
import { highlight } from "./mentions.js";
import { rewindPreview, showPreview } from "./preview.js";
import { showInvitation, showNotice, showResult } from "./result.js";
import { EXAMPLES } from "./samples.js";
import { openSandbox } from "./sandbox.js";
import { keep, recall } from "./storage.js";
import { showTurns } from "./turns.js";

const TYPING_PAUSE_MS = 90;
const STALE_MS = 500; // how long an answer may stay under a newer command
const RETRY_MS = 1000;
const [FIRST_PATIENCE_MS, MOST_PATIENCE_MS] = [5000, 60_000];

const command = byId("command");
const conversations = new Map();
let picked = recall("page") ?? "restaurant";
let markup = ""; // of the picked page, before any turn
let shown = {}; // the result on show, and its action as the page describes it
let running = new AbortController();
let timer, staleTimer;

function conversation() {
  if (!conversations.has(picked)) conversations.set(picked, new Conversation(recall(`turns:${picked}`) ?? []));
  return conversations.get(picked);
}

function examples() {
  const { first = [], next = [] } = EXAMPLES[picked] ?? {};
  return conversation().turns.length ? [...next, ...first] : first;
}

/** A command of the visitor's own stays. An example gives way to one for the new page. */
function pickPage(name) {
  const isOwn = command.value.trim() && (name === picked || !examples().includes(command.value));
  picked = name;
  markup = "";
  byId("pages").querySelector(`[value=${name}]`).checked = true;
  byId("html-field").hidden = name !== "pasted";
  byId("address").textContent = name === "pasted" ? "Your HTML" : `${name}.html`;
  if (!isOwn) command.value = conversation().turns.length ? "" : (examples()[0] ?? "");
  rewindPreview();
  turnsChanged();
}

function setCommand(text) {
  command.value = text;
  schedule(0);
}

/** Takes the command in the box, and any that follow it, as turns. */
function commit(...following) {
  const commands = [command.value.trim(), ...following].filter(Boolean);
  conversation().turns.push(...commands.map((text) => ({ command: text })));
  command.value = "";
  command.focus();
  turnsChanged();
}

function startOver() {
  conversation().turns = [];
  command.focus();
  turnsChanged();
}

function turnsChanged() {
  byId("examples").replaceChildren(...examples().map((text) => button(text, () => setCommand(text))));
  showConversation();
  schedule(0);
}

function showConversation() {
  const { turns, last } = conversation();
  keep(`turns:${picked}`, turns);
  showTurns(turns);
  command.placeholder = last?.result.question ? "Type your answer" : last ? "Follow it up, or go on" : "Type a command";
}

function showMentions() {
  byId("mentions").replaceChildren(...highlight(command.value, shown.result, shown.action));
}

/** Drops the request under way, so that a slow answer never overwrites a newer one. */
function schedule(delay, patience = FIRST_PATIENCE_MS) {
  keep("page", picked);
  keep("command", command.value);
  showMentions();
  running.abort();
  clearTimeout(timer);
  running = new AbortController();
  timer = setTimeout(refresh, delay, { signal: running.signal, key: byId("key").value.trim(), patience });
  if (byId("verdict").dataset.status !== "waiting") staleTimer ??= setTimeout(showWaiting, STALE_MS);
}

function showWaiting() {
  showNotice("waiting", "Waiting for the service…");
  showAnswer({});
}

async function refresh(options) {
  try {
    const html = picked === "pasted" ? byId("html").value : await loadSample(picked, options);
    options.signal.throwIfAborted();
    markup = html;
    showAnswer(await answer(options));
    byId("key").ariaInvalid = "false";
  } catch (error) {
    if (options.signal.aborted) return;
    explain(error, options);
    showAnswer({});
  }
}

async function answer(options) {
  if (!markup.trim()) return showInvitation("Paste a page to begin");
  const talk = conversation();
  await talk.catchUp(markup, options);
  const page = await addPage(talk.pageAfter(markup), options);
  options.signal.throwIfAborted();
  const turn = talk.turns.at(-1);
  if (!command.value.trim() && !turn?.result) {
    if (turn) showNotice("unsure", "Not done", turn.note);
    else showInvitation("Type a command", page.actions);
    return { page };
  }
  const found = command.value.trim() ? await talk.ask(command.value, markup, options) : { ...turn, page };
  showResult(found, commit);
  return found;
}

function explain(error, { key, patience }) {
  if (error.mayPass) {
    showNotice("waiting", "Trying again…", error.message);
    schedule(RETRY_MS, Math.min(2 * patience, MOST_PATIENCE_MS)); // a large page may need longer
  } else if (error.status === 401) {
    const isFirst = byId("key-field").hidden;
    byId("key-field").hidden = false;
    byId("key").ariaInvalid = String(Boolean(key));
    if (isFirst) byId("key").focus();
    if (key) showNotice("error", "That key wasn't accepted", "Check it with whoever runs this service.");
    else showNotice("idle", "Enter the API key to begin", "Whoever runs this service set it as FLIN_API_KEY.");
  } else {
    showNotice("error", "That didn't work", error.message);
  }
}

function showAnswer(found = {}) {
  clearTimeout(staleTimer);
  staleTimer = undefined;
  shown = found;
  const { result, action, request, page } = found;
  const isSample = picked !== "pasted" && page?.html === markup; // samples never leave the cache
  if (!result) hideCode();
  else showCode(result, request && { ...request, ...(isSample ? { page_id: page.id } : { html: page.html }) });
  const count = page?.actions.length;
  byId("action-count").textContent = count ? `${count} ${count === 1 ? "action" : "actions"} found` : "";
  showConversation();
  showMentions();
  showPreview(conversation().pageAfter(markup), result, action);
}

await openSandbox(byId("preview"));
byId("html").value ||= recall("html") ?? "";
command.value ||= recall("command") ?? "";
byId("pages").addEventListener("change", ({ target }) => pickPage(target.value));
byId("html").addEventListener("input", ({ target }) => {
  keep("html", target.value);
  conversation().forgetAnswers();
});
for (const id of ["command", "html", "key"]) byId(id).addEventListener("input", () => schedule(TYPING_PAUSE_MS));
byId("commit").addEventListener("click", () => commit());
byId("start-over").addEventListener("click", startOver);
command.addEventListener("keydown", (event) => {
  if (event.key !== "Enter" || event.isComposing) return;
  event.preventDefault();
  commit();
});
pickPage(picked);
