// Text boxes that suggest as one types, and those that turn what is typed into tags.

function hasList(box) {
  if (box.matches("[aria-haspopup=dialog]") && isAboutTime(box)) return false;
  if (box.matches(`${OPENS_LIST}, [aria-autocomplete=list], [aria-autocomplete=both]`)) return true;
  const frame = frameOf(box);
  const isInSelect = frame !== box && hasEdge(frame) && ENGLISH.SELECTS.test(markupOf(frame));
  return isInSelect || box.closest("[role=combobox]") !== null;
}

function isAutocomplete(box) {
  if (!isLineBox(box) || box.readOnly) return false;
  const next = box.nextElementSibling;
  const markup = [box, parentOf(box), next ?? box].map(markupOf).join(" ") + attribute(box, "data-provide");
  const isNamedSo = ENGLISH.SUGGESTS.test(markup) || /suggest|awesomplete|tt-input/i.test(markup);
  return isNamedSo || Boolean(next?.matches("[role=listbox], ul:empty")) || hasList(box);
}

// A box that stores the id of its suggestion in a hidden partner has no use for free text.
function partnerOf(box) {
  const isAlone = [...parentOf(box).querySelectorAll("input")].filter(isTextBox).length === 1;
  const near = [
    box.nextElementSibling,
    box.previousElementSibling,
    ...(isAlone ? parentOf(box).children : []),
  ];
  return near.find((one) => one?.matches("input[type=hidden]")) ?? null;
}

const awaitsPick = (box) => partnerOf(box)?.value === "";

const frameToWake = (box) => (boxOf(box).width && boxOf(box).height && isDrawn(box) ? null : openingSpotOf(box));
