// Wires the inputs to the service, and its answers to the views.

import { addPage, localNow, parse } from "./client.js";
import { hideCode, showCode } from "./code.js";
import { byId, element } from "./dom.js";
import { highlight } from "./mentions.js";
import { rewindPreview, showPreview } from "./preview.js";
import { showError, showInvitation, showResult } from "./result.js";
import { EXAMPLES, loadSample } from "./samples.js";
import { openSandbox } from "./sandbox.js";

const TYPING_PAUSE_MS = 90;

const command = byId("command");
let page = null; // the last page that the service was given
let shown = {}; // the result on show, and its action as the page describes it
let running = new AbortController();
let timer;

const pickedPage = () => byId("pages").querySelector(":checked").value;

function pickPage() {
  const name = pickedPage();
  const examples = EXAMPLES[name] ?? [];
  byId("html-field").hidden = name !== "pasted";
  byId("address").textContent = name === "pasted" ? "Your HTML" : `${name}.html`;
  byId("examples").replaceChildren(...examples.map(exampleButton));
  rewindPreview();
  setCommand(examples[0] ?? "");
}

function exampleButton(text) {
  const button = element("button", "", text);
  button.addEventListener("click", () => setCommand(text));
  return button;
}

function setCommand(text) {
  command.value = text;
  schedule(0);
}

function showMentions() {
  byId("mentions").replaceChildren(...highlight(command.value, shown.result, shown.action));
}

/** Drops the request under way, so that a slow answer never overwrites a newer one. */
function schedule(delay) {
  showMentions();
  running.abort();
  clearTimeout(timer);
  running = new AbortController();
  timer = setTimeout(refresh, delay, running.signal);
}

async function refresh(signal) {
  const options = { signal, key: byId("key").value.trim() };
  let html = "";
  try {
    html = pickedPage() === "pasted" ? byId("html").value : await loadSample(pickedPage());
    signal.throwIfAborted();
    shown = await ask(html, options);
  } catch (error) {
    if (signal.aborted) return;
    if (error.status === 401) byId("key-field").hidden = false;
    shown = {};
    showError(error.message);
  }
  if (!shown.result) hideCode();
  const count = page?.html === html ? page.actions.length : 0;
  byId("action-count").textContent = count ? `${count} ${count === 1 ? "action" : "actions"} found` : "";
  showMentions();
  showPreview(html, shown.result, shown.action);
}

async function ask(html, options) {
  if (!html.trim()) return invite("Paste a page to begin");
  if (page?.html !== html) page = await addPage(html, options);
  if (!command.value.trim()) return invite("Type a command", page.actions);

  const request = { command: command.value, now: localNow() };
  const { reply: result, milliseconds } = await parse(request, page, options);
  const action = page.actions.find(({ id }) => id === result.action?.id);
  const source = pickedPage() === "pasted" ? { html } : { page_id: page.id }; // samples never leave the cache
  showResult(result, action, milliseconds);
  showCode(result, { ...request, ...source }, Boolean(options.key));
  return { result, action };
}

function invite(title, actions) {
  showInvitation(title, actions);
  return {};
}

await openSandbox(byId("preview"));
byId("pages").addEventListener("change", pickPage);
for (const id of ["command", "html", "key"]) byId(id).addEventListener("input", () => schedule(TYPING_PAUSE_MS));
command.addEventListener("keydown", (event) => {
  if (event.key !== "Enter" || event.isComposing) return;
  event.preventDefault();
  schedule(0);
});
pickPage();
