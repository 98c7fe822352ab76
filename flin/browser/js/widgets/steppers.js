// A number between a minus and a plus button.

const numberText = (element) => (element.matches("input") ? element.value : element.textContent.trim());

function stepperOf(display) {
  if (display.firstElementChild || !/^\d{1,3}$/.test(numberText(display))) return null;
  if (display.matches(`${PRESSABLE}, input:not([readonly]), textarea`)) return null;
  for (const box of lineage(display).slice(1, 3)) {
    const buttons = [...box.querySelectorAll(PRESSABLE)];
    if (buttons.length !== 2) continue;
    const says = (sign, words) => (button) =>
      [textOf(button), button.value ?? "", ...[button, ...descendantsOf(button)].map(signsOf)].some(
        (text) => sign.test(text) || words.test(text),
      );
    const less = buttons.find(says(/^[-−–]$/, ENGLISH.LESS));
    const more = buttons.findLast(says(/^[+＋]$/, ENGLISH.MORE));
    if (less && more && less !== more) {
      const isOnlyNumber =
        display.matches("input") || !box.querySelector("input:not([type=hidden], [type=button])");
      return isOnlyNumber && !holds(less, display) && !holds(more, display) ? { less, more } : null;
    }
  }
  return null;
}

const stepButton = (display, isUp) => stepperOf(display)?.[isUp ? "more" : "less"] ?? null;
