// Names for the buttons that have no words, by what they stand beside.

const LONGEST_PAGER = 120; // characters
const PAGER_PARTS = { 2: ["Previous", "Next"], 4: ["First", "Previous", "Next", "Last"] };

const isWordless = (element) => !/[\p{L}\p{N}]/u.test(element.textContent) || isLigature(element);
const isUnnamed = (element) => !element.matches("[aria-label], [aria-labelledby], [title]");

// The attributes that say what a button is.
function namesByPlace(button) {
  const owner = splitOwnerOf(button);
  if (owner) {
    const name = `${squeeze(owner.textContent)} options`;
    const isNamesake = referenced(button, "aria-labelledby").includes(owner);
    return { "aria-haspopup": "menu", ...(isNamesake ? { "aria-labelledby": "", "aria-label": name } : { title: name }) };
  }
  if (isFilterButton(button)) return { "aria-label": `Filter ${textOf(headerOf(button))}`, "aria-haspopup": "true" };
  if (!isWordless(button) || !isUnnamed(button)) return {};
  if (isBareToggle(button)) {
    const line = button.closest("td") ? "" : textOf(captionPartOf(parentOf(button)));
    return { "aria-label": `Expand ${line}`, "aria-expanded": String(foldStateOf(button)) };
  }
  const way = pagerWayOf(button);
  return way ? { "aria-label": `${way} page` } : {};
}

// The button whose other choices this arrow shows.
function splitOwnerOf(arrow) {
  const before = lineage(arrow)
    .slice(0, 3)
    .find((one) => one.previousElementSibling)?.previousElementSibling;
  const owner = before && (before.matches("button, [role=button], .button") ? before : before.querySelector("button"));
  if (!owner || owner.matches("[aria-haspopup], [aria-expanded]") || !isBrief(owner, 30)) return null;
  const says = `${signsOf(arrow)} ${arrow.textContent}`;
  if (!arrow.matches("[aria-haspopup], [aria-expanded]") && !ENGLISH.DROPS_DOWN.test(says)) return null;
  const [own, other] = [boxOf(arrow), boxOf(owner)];
  const isJoined = Math.abs(own.left - other.right) < 3 && Math.abs(own.top - other.top) < 4;
  return isJoined && isSmallIcon(arrow) && /\p{L}/u.test(textOf(owner)) ? owner : null;
}

const isSplitOwner = (button) =>
  lineage(button)
    .slice(0, 2)
    .flatMap((one) => (one.nextElementSibling ? [one.nextElementSibling, ...descendantsOf(one.nextElementSibling).slice(0, 3)] : []))
    .some((one) => splitOwnerOf(one) === button);

// An arrow beside the numbers of a list's pages, or beside "1-10 of 40".
function pagerWayOf(arrow) {
  const named = [...arrow.classList].filter((name) => ENGLISH.PAGER.test(name)).join(" ").toLowerCase();
  const way = PAGER_PARTS[4].find((one) => named.includes(one.slice(0, 4).toLowerCase()));
  if (way && !ENGLISH.JUMPS.test(named)) return way;
  for (const box of lineage(arrow).slice(1, 4)) {
    if (!isBrief(box, LONGEST_PAGER)) return "";
    const isLevel = (one) => Math.abs(middleOf(one)[1] - middleOf(arrow)[1]) < 10 && boxOf(one).width > 0;
    const parts = descendantsOf(box).filter(isLevel);
    const numbers = parts.filter((one) => hasOwnText(one) && /^\s*\d+\s*$/.test(one.textContent));
    const isCounted = numbers.some((one, place) => place && dayOf(one) === dayOf(numbers[place - 1]) + 1);
    if (!isCounted && !ENGLISH.PAGE_RANGE.test(textOf(box))) continue;
    const level = lineage(arrow).indexOf(box);
    const isArrow = (one) =>
      one.localName === arrow.localName && lineage(one)[level] === box && isWordless(one) && isSmallIcon(one);
    const isOutside = (one) =>
      !isCounted || boxOf(one).left < boxOf(numbers[0]).left || boxOf(one).left > boxOf(numbers.at(-1)).left;
    const arrows = parts.filter((one) => isArrow(one) && isOutside(one));
    return PAGER_PARTS[arrows.length]?.[arrows.indexOf(arrow)] ?? "";
  }
  return "";
}

function rolesByPlace(element) {
  if (element.matches(PRESSABLE)) return element.textContent.length < 30 ? namesByPlace(element) : {};
  if (isMenuTitle(element)) return { "aria-haspopup": "menu" };
  const label = choicesLabelOf(element);
  return label ? { role: element.role ?? "group", "aria-label": label } : {};
}

// A list of round numbers in a pager seldom has a label that says what it is.
function pageSizeLabelOf(field) {
  const shown = field.matches("select") ? textOf(field.selectedOptions[0] ?? field) : picksOf(field)[0] ?? field.value ?? "";
  const isPager = (box) => ENGLISH.PAGER.test(markupOf(box)) || (isBrief(box, LONGEST_PAGER) && ENGLISH.PAGE_RANGE.test(textOf(box)));
  const isSize = ENGLISH.PER_PAGE.test(shown) || (/^\d*[05]$/.test(shown) && lineage(frameOf(field)).slice(1, 8).some(isPager));
  return isSize && !ENGLISH.A_PAGE.test(tiedLabelOf(field)) ? "Rows per page" : "";
}
