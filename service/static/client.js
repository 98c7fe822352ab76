// Calls the service.

const UNREACHABLE = 0;
const PASSING = [UNREACHABLE, 408, 502, 503, 504];

export class ServiceError extends Error {
  constructor(status, reason) {
    super(reason);
    this.status = status;
    this.mayPass = PASSING.includes(status);
  }
}

const samples = new Map();
let page = null; // the last that the service was given

export async function loadSample(name, options) {
  if (!samples.has(name)) samples.set(name, (await call(`samples/${name}.html`, { cache: "no-cache" }, options)).text);
  return samples.get(name);
}

/** Registers a page once, so that each keystroke sends only its id. */
export async function addPage(html, options) {
  if (page?.html !== html) {
    const { reply } = await post("v1/pages", { html }, options);
    page = { html, id: reply.page_id, actions: reply.actions };
  }
  return page;
}

export async function parse(request, { id, html }, options) {
  try {
    return await post("v1/parse", { ...request, page_id: id }, options);
  } catch (error) {
    if (error.status !== 404) throw error;
    return post("v1/parse", { ...request, html }, options); // another worker, or an evicted page
  }
}

/** The visitor's wall clock, so that "tomorrow" is theirs and not the server's. */
export function localNow() {
  const now = new Date();
  return new Date(now - now.getTimezoneOffset() * 60_000).toISOString().slice(0, 19);
}

async function post(route, body, options) {
  const { key } = options;
  if (/[^ -\xff]/.test(key)) throw new ServiceError(401, "No header can hold that key.");
  const headers = { "Content-Type": "application/json", ...(key && { Authorization: `Bearer ${key}` }) };
  const { response, text } = await call(route, { method: "POST", headers, body: JSON.stringify(body) }, options);
  const milliseconds = response.headers.get("Server-Timing")?.match(/parse;dur=([\d.]+)/)?.[1];
  return { reply: JSON.parse(text), milliseconds };
}

async function call(address, request, { signal, patience }) {
  let response, text;
  try {
    response = await fetch(address, { ...request, signal: AbortSignal.any([signal, AbortSignal.timeout(patience)]) });
    text = await response.text();
  } catch (error) {
    const isLate = error.name === "TimeoutError";
    throw new ServiceError(UNREACHABLE, isLate ? "The service isn't answering." : "The service can't be reached.");
  }
  signal.throwIfAborted();
  if (!response.ok) throw new ServiceError(response.status, reasonIn(text) ?? `The service answered ${response.status}.`);
  return { response, text };
}

function reasonIn(text) {
  try {
    return JSON.parse(text).reason;
  } catch {
    return null; // a proxy's error page is not JSON
  }
}
