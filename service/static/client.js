// Calls the service.

export class ServiceError extends Error {
  constructor(status, reason) {
    super(reason);
    this.status = status;
  }
}

/** Registers a page once, so that each keystroke sends only its id. */
export async function addPage(html, options) {
  const { reply } = await post("v1/pages", { html }, options);
  return { html, id: reply.page_id, actions: reply.actions };
}

export async function parse(request, page, options) {
  try {
    return await post("v1/parse", { ...request, page_id: page.id }, options);
  } catch (error) {
    if (error.status !== 404) throw error;
    return post("v1/parse", { ...request, html: page.html }, options); // another worker, or an evicted page
  }
}

/** The visitor's wall clock, so that "tomorrow" is theirs and not the server's. */
export function localNow() {
  const now = new Date();
  return new Date(now - now.getTimezoneOffset() * 60_000).toISOString().slice(0, 19);
}

async function post(route, body, { key, signal }) {
  const headers = { "Content-Type": "application/json", ...(key && { Authorization: `Bearer ${key}` }) };
  const response = await fetch(route, { method: "POST", headers, body: JSON.stringify(body), signal }).catch(() => {
    throw new ServiceError(0, "The service can't be reached.");
  });
  if (!response.ok) {
    const failure = await response.json().catch(() => ({})); // a proxy's error page is not JSON
    throw new ServiceError(response.status, failure.reason ?? `The service answered ${response.status}.`);
  }
  const milliseconds = response.headers.get("Server-Timing")?.match(/parse;dur=([\d.]+)/)?.[1];
  return { reply: await response.json(), milliseconds };
}
