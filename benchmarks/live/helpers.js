// What the checks of an application's cases may use.
const $ = (selector, root = document) => root.querySelector(selector);
const $$ = (selector, root = document) => [...root.querySelectorAll(selector)];
const at = (path) => location.pathname == path;
const arg = (name) => new URLSearchParams(location.search).get(name);
const val = (selector) => $(selector).value;
const vals = (selector) => $$(selector).map((field) => field.value).join("|");
const on = (selector) => $(selector).checked;
const seen = (selector) => $$(selector).some((element) => element.checkVisibility({ visibilityProperty: true }));
const list = (selector, root) => $$(selector, root).map((element) => element.textContent.trim().replace(/\s+/g, " ")).join("|");
const says = (text, selector = "body") => list(selector).includes(text);
const raw = async (address) => (await fetch(address, { cache: "no-store" })).text();
const get = async (address) => new DOMParser().parseFromString(await raw(address), "text/html");
const until = async (test) => { for (let tries = 300; tries && !test(); tries--) await new Promise((done) => setTimeout(done, 100)); return true };
