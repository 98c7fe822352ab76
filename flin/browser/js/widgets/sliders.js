// A handle that the arrow keys move, whose number is in its markup or written beside its track.

const LONE_NUMBER = /^[^\d]{0,30}?(-?\d[\d,]*(?:\.\d+)?)[^\d]{0,10}$/;

function isBareSlider(handle) {
  if (handle.firstChild || !handle.hasAttribute("tabindex")) return false;
  const isNamedSo = ENGLISH.SLIDER.test(`${markupOf(handle)} ${markupOf(parentOf(handle))}`);
  return isNamedSo && floats(handle) && readingBeside(handle) !== null;
}

function readingBeside(handle) {
  const track = parentOf(handle);
  if (track.querySelectorAll("[tabindex]").length > 1) return null; // it could be either handle's
  const near = lineage(track)
    .slice(0, 2)
    .flatMap((box) => [box.nextElementSibling, box.previousElementSibling]);
  const shown = (one) => (one.matches("input") ? one : one.querySelector("input"))?.value ?? textOf(one);
  const numbers = near.filter((one) => one && isShown(one)).map((one) => LONE_NUMBER.exec(shown(one)));
  return numbers.find(Boolean)?.[1].replaceAll(",", "") ?? null;
}

const isSlider = (element) => element.matches("[role=slider]") || isBareSlider(element);

// A box beside a slider, under the same label, only holds the same number.
function isTwinOfBox(slider) {
  const label = slider.matches("[role=slider]") && labelsOf(slider)[0];
  const isTwin = (box) => isShown(box) && box.value === slider.ariaValueNow && labelsOf(box).includes(label);
  return Boolean(label) && [...parentOf(label).querySelectorAll("input:read-write")].some(isTwin);
}
