// What a step sets off in the page.

const LONGEST_TIMER = 1000; // ms; longer ones close notices and end sessions
const QUIET = 30; // ms with no change
const LONGEST_CHURN = 500; // ms; a ticker never stops
const DEPARTING = 200; // ms for a navigation to show as a request
const BUSY = "[aria-busy=true], [role=progressbar]:not([aria-valuenow]), progress:indeterminate";

let reaction = null;

const busyMarks = () => [...document.querySelectorAll(BUSY)].filter(isShown);

function watchStep(element) {
  reaction?.listening.abort();
  if (watch.aborted) startWatch();
  const listening = new AbortController();
  const signal = AbortSignal.any([listening.signal, watch]);
  const timers = reaction?.timers ?? new Map(); // an earlier step's may still be running
  const own = { listening, signal, timers, changes: changes.count, marks: busyMarks(), events: [] };
  reaction = own;
  overhear("setTimeout", signal, (id, _, delay) => {
    if (!(delay > LONGEST_TIMER)) timers.set(id, performance.now() + (Number(delay) || 0));
  });
  overhear("clearTimeout", signal, (_, id) => timers.delete(id));
  overhear("open", signal, (opened) => (own.opensTab ||= opened !== window && !opened?.frameElement));
  const noteDeparture = ({ destination }) =>
    destination.sameDocument || timers.set("departure", performance.now() + DEPARTING);
  window.navigation?.addEventListener?.("navigate", noteDeparture, { signal });
  for (const type of ["click", "submit", "drop"]) {
    const root = element?.getRootNode() ?? document;
    root.addEventListener(type, (event) => own.events.push(event), { capture: true, signal });
  }
}

// Tells `note` the result and the arguments of each call to one of the window's functions.
function overhear(name, signal, note) {
  const original = window[name];
  if (typeof original !== "function") return; // the page has a variable of that name
  const overheard = (window[name] = new Proxy(original, {
    apply(target, self, parameters) {
      const result = Reflect.apply(target, self, parameters);
      try {
        if (!signal.aborted) note(result, ...parameters);
      } catch {
        // A window of another origin can't be looked into, and the page's call must not fail for it.
      }
      return result;
    },
  }));
  signal.addEventListener("abort", () => window[name] === overheard && (window[name] = original));
}

// Whether a timer that the step set is still to fire, or the page is still drawing its answer.
function isReacting() {
  if (!reaction) return false;
  reaction.listening.abort(); // or a timer that sets itself again would never end
  const now = performance.now();
  if ([...reaction.timers.values()].some((due) => now < due + QUIET / 2)) return true;
  if (busyMarks().some((mark) => !reaction.marks.includes(mark))) return true;
  reaction.churnEnds ??= now + LONGEST_CHURN;
  return now < Math.min(changes.time + QUIET, reaction.churnEnds);
}

const hasFired = (type) => reaction.events.some((event) => event.type === type);
const hasReacted = () => changes.count > reaction.changes;

function opensTab() {
  const leavesForTab = ({ type, target, defaultPrevented }) =>
    !defaultPrevented &&
    (type === "submit" ? target : target.closest("a[href]:not([download])"))?.matches("[target=_blank i]");
  return Boolean(reaction?.opensTab || reaction?.events.some(leavesForTab));
}

// Whether the page says that more is to come.
function looksBusy() {
  if (document.readyState === "loading" || everywhere(BUSY).some(isShown)) return true;
  const texts = document.createTreeWalker(document.body ?? document, NodeFilter.SHOW_TEXT);
  for (let text; (text = texts.nextNode());) {
    if (ENGLISH.LOADING.test(text.data) && isShown(text.parentElement)) return true;
  }
  return false;
}

// An icon that the pointer's coming redraws can slip from under the press, and what is around it gets the click.
function wasClickMissed(element) {
  const { target } = reaction.events.findLast((event) => event.type === "click") ?? {};
  const isAround = target && lineage(element).slice(1, 3).includes(target) && !takesClicks(target);
  const events = eventsOf(element);
  const mayAnswerPress = events.some((one) => /down$/.test(one)) || element.matches("[aria-haspopup], [aria-expanded]");
  return Boolean(isAround) && events.includes("click") && !(mayAnswerPress && hasReacted());
}
