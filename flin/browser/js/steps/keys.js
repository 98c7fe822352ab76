// The focus, and what a key does.

function focusedElement() {
  let element = document.activeElement;
  while (element?.shadowRoot?.activeElement) element = element.shadowRoot.activeElement;
  return element === document.body ? null : element;
}

// What a key that is pressed on the page would work.
const keyTarget = () => focusedElement() ?? modalDialog();

const takesText = (element) => isTextBox(element) || element.isContentEditable;

let focusedBefore = null;
function watchFocus() {
  focusedBefore = focusedElement();
}

// A label or a wrapper hands the focus on to its field.
function tookFocus(element) {
  const focused = focusedElement();
  return Boolean(focused) && (focused !== focusedBefore || holds(element.control ?? element, focused));
}

// Where Enter could submit a field's form. On a dropdown or a calendar it would only open the list.
function enterSpotOf(field) {
  const isPlain = (one) => /^(text|autocomplete)$/.test(kindOf(one)) || one.matches("input:read-write");
  const boxes = [...(formOf(field)?.querySelectorAll("input:read-write") ?? [])].filter(isShown);
  return isPlain(field) ? field : (boxes.findLast((box) => kindOf(box) === "text") ?? null);
}

// A script that submits on Enter has to ask which key it was.
function watchEnter(field) {
  const own = reaction;
  const isNear = (listener) => !formOf(field) || ![window, document, document.body].includes(listener);
  const overhearKey = (event) => {
    own.events.push(event);
    for (const name of ["key", "code", "keyCode", "which"]) {
      const value = event[name];
      const get = () => ((own.isKeyHeard ||= isNear(event.currentTarget)), value);
      Object.defineProperty(event, name, { get, configurable: true });
    }
  };
  for (const type of ["keydown", "keypress", "keyup"])
    addEventListener(type, overhearKey, { capture: true, signal: own.signal });
}

function wasEnterTaken() {
  const isHandled = reaction.events.some((event) => event.defaultPrevented);
  return Boolean(hasFired("submit") || isHandled || reaction.isKeyHeard || hasReacted());
}

// A filter needs no submitting: it works as it is typed in.
const isLoneField = (field) =>
  !formOf(field) || [...formOf(field).elements].filter(isTextBox).every((box) => box === field);

const showsDialog = () => everywhere(DIALOGS).some((one) => isDrawn(one) && isShown(one));
