// A form's fields, and a document's forms and images, are properties that come before the DOM's own:
// with <input name=matches>, `form.matches` is that input. On a page that has such names, the scripts are
// built again so that they read those properties from the prototype.
(build) => {
  const own = (node, name) => Reflect.get(Object.getPrototypeOf(node), name, node);
  const within = (node, selector) => [...own(node, "querySelectorAll").call(node, selector)];

  function fieldsIn(root) {
    return within(root, "*").flatMap((element) => {
      if (element instanceof HTMLFormElement) return [...own(element, "elements"), ...within(element, "img")];
      return element.shadowRoot ? fieldsIn(element.shadowRoot) : [];
    });
  }

  const named = [...fieldsIn(document), ...within(document, ":is(form, img, embed, iframe)[name], object")];
  const namesOf = (element) => ["name", "id"].map((name) => own(element, "getAttribute").call(element, name));
  const names = new Set(named.flatMap(namesOf));
  names.delete("location"); // the one property that a document really owns
  // Playwright's checks walk up from an element, and stumble over such a form as well.
  const isWalked = (name) => name in Element.prototype && /[A-Z]|^(matches|closest|contains)$/.test(name);
  const upsetsPlaywright = () => [...names].some(isWalked);

  const keyOf = (name) => {
    const key = Symbol.for(`flin.${name}`);
    Object.defineProperty(Object.prototype, key, {
      configurable: true,
      get() {
        return this instanceof HTMLFormElement || this instanceof Document ? own(this, name) : this[name];
      },
      set(value) {
        this[name] = value;
      },
    });
    return `[Symbol.for("flin.${name}")]`;
  };
  const source = String(build);
  const stringOrAccess = /"[\w.]+"|\??\.(?<=(?:[\w)\]]|\n +)\??\.)([a-zA-Z]\w*)/g;
  const rewritten = source.replace(stringOrAccess, (access, name) =>
    name && names.has(name) ? (access.startsWith("?") ? "?." : "") + keyOf(name) : access,
  );
  return { ...(rewritten === source ? build : (0, eval)(rewritten))(), upsetsPlaywright };
};
