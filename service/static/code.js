// Shows the JSON, and a curl command that gets the same answer.

import { byId } from "./dom.js";

const MOST_SHOWN = 4000; // a pasted page makes a long command; the button still copies all of it

/** A turn that is over has no `body`: its page has since changed. */
export function showCode(result, body) {
  byId("code").hidden = false;
  byId("curl-card").hidden = !body;
  offer("json", "Copy JSON", JSON.stringify(result, null, 2));
  if (body) offer("curl", "Copy curl", curl(body, Boolean(byId("key").value.trim())));
}

export function hideCode() {
  byId("code").hidden = true;
}

function curl(body, needsKey) {
  const json = JSON.stringify(body);
  return [
    `curl ${quote(new URL("v1/parse", location.href).href)}`,
    "-H 'Content-Type: application/json'",
    ...(needsKey ? ['-H "Authorization: Bearer $FLIN_API_KEY"'] : []),
    // A page may be longer than one argument can be.
    body.html ? `--data-binary @- <<'JSON'\n${json}\nJSON` : `-d ${quote(json)}`,
  ].join(" \\\n  ");
}

const quote = (text) => `'${text.replaceAll("'", "'\\''")}'`;

function offer(id, caption, text) {
  const [box, button] = [byId(id), byId(`copy-${id}`)];
  box.textContent = text.length > MOST_SHOWN ? `${text.slice(0, MOST_SHOWN)}…` : text;
  button.textContent = caption;
  button.onclick = async () => {
    try {
      await navigator.clipboard.writeText(text);
      button.textContent = "Copied";
    } catch {
      // There is no clipboard API over plain HTTP, except on localhost.
      box.textContent = text;
      getSelection().selectAllChildren(box);
      button.textContent = "Selected: now copy it";
    }
  };
}
