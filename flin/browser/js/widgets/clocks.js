// A time that can't be typed, but is set in a pop-up.

const isAboutTime = (field) => ENGLISH.ABOUT_TIMES.test(labelOf(field)) && !ENGLISH.ABOUT_DATES.test(labelOf(field));
const isClockField = (field) => isLineBox(field) && !takesTyping(field) && !hasList(field) && isAboutTime(field);

// In what has appeared since `watchLists`.
function clockPartOf(field, part) {
  if (part === "HALF_DAY") return newlyDrawn(field).find((one) => /^[ap]m$/i.test(textOf(one))) ?? null;
  const popup = lineage(newlyDrawn(field)[0]).find(floats);
  const boxes = popup ? partsOf(popup, "input").filter((one) => isTextBox(one) && isShown(one)) : [];
  return boxes.find((box) => ENGLISH[part].test(`${signsOf(box)} ${box.placeholder}`)) ?? null;
}
