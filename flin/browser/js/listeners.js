// Run through Chromium's debugging protocol, which alone can list an element's event listeners.
(() => {
  const listening = new Set();
  const search = (root) => {
    for (const element of root.querySelectorAll("*")) {
      if (getEventListeners(element).click) listening.add(element);
      if (element.shadowRoot) search(element.shadowRoot);
    }
  };
  search(document);
  document[Symbol.for("flin.listeners")] = listening;
})();
