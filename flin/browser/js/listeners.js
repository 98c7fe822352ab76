// Run through Chromium's debugging protocol, which alone can list an element's event listeners.
(() => {
  const listening = new Map();
  const search = (root) => {
    for (const element of root.querySelectorAll("*")) {
      const events = Object.keys(getEventListeners(element));
      if (events.length) listening.set(element, events);
      if (element.shadowRoot) search(element.shadowRoot);
    }
  };
  search(document);
  document[Symbol.for("flin.listeners")] = listening;
})();
