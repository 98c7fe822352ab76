// The native control that each kind of widget stands for.

const KEPT = [
  "id",
  "name",
  "hidden",
  "required",
  "aria-required",
  "aria-disabled",
  "disabled",
  "placeholder",
  "title",
  "form",
];

// Null if the element can be written as it is.
function plainControl(field, attributes) {
  const kind = kindOf(field);
  if (!kind) return null;
  const as = (tag, label, more, content = []) => {
    const kept = Object.entries(attributes).filter(([name]) => KEPT.includes(name));
    return {
      tag,
      attributes: { ...Object.fromEntries(kept), ...(label && { "aria-label": label }), ...more },
      content,
    };
  };
  const strayLabel = isTextBox(field) && !field.labels.length && isUnnamed(field) && tiedLabelOf(field);
  if (strayLabel) attributes["aria-label"] = strayLabel;
  const value = () => masked(field, valueOf(field, kind));
  switch (kind) {
    case "stepper":
    case "keyed": {
      const [min, max] = [field.ariaValueMin, field.ariaValueMax];
      const isRating = ENGLISH.RATING.test(markupOf(field));
      return as("input", tiedLabelOf(field) || (field.matches("[role=slider]") ? looseLabelOf(field, 4) : ""), {
        type: "number",
        value: value(),
        ...(isSlider(field) && { placeholder: isRating ? "stars" : "slider" }),
        ...(min && { min }),
        ...(max && { max }),
      });
    }
    case "rating": {
      const limits = { min: "1", max: String(starCount(field)), placeholder: "stars" };
      return as("input", tiedLabelOf(field) || looseLabelOf(field, 2), { type: "number", value: value(), ...limits });
    }
    case "segments":
      return as("input", groupLabelOf(field), { type: segmentsType(field), value: value() });
    case "code": {
      const more = { autocomplete: "one-time-code", maxlength: String(codeLength(field)), placeholder: "" };
      return as("input", groupLabelOf(parentOf(field)), { type: "text", value: value(), ...more });
    }
    case "editor":
      if (field.matches("td, th")) return null;
      return as(
        "textarea",
        editorLabelOf(field),
        { placeholder: field.ariaPlaceholder ?? field.dataset.placeholder ?? "" },
        [value()],
      );
    case "calendar":
      return field.matches(":read-write") ? null : as("input", tiedLabelOf(field), { type: "date" });
    case "clock":
      return as("input", tiedLabelOf(field), { type: "time" });
    case "chooser": {
      const [free, chosen] = [labelsIn(chooserPart(field, "available")), labelsIn(field)];
      return as(
        "select",
        chooserLabelOf(field),
        { multiple: "", id: "" },
        optionTokens([...free, ...chosen], chosen),
      );
    }
    case "select":
      return plainSelect(field, attributes, as);
    case "dropdown":
    case "listbox":
      return plainList(field, kind, as);
    case "autocomplete":
    case "tags":
      Object.assign(attributes, openChoice(field, kind));
  }
  return field.localName === "textarea" ? { tag: "textarea", attributes, content: [typedIn(field)] } : null;
}

const optionTokens = (labels, chosen) =>
  labels.flatMap((label) => [["option", chosen.includes(label) ? { selected: "" } : {}], label, null]);

const plainChip = ({ cross, label }) => ({
  target: cross,
  tag: "button",
  attributes: { type: "button", "aria-label": `Remove ${label}` },
  content: [],
});

function groupLabelOf(part) {
  const group = lineage(part)
    .slice(0, 3)
    .find((one) => one.matches("[role=group]"));
  return tiedLabelOf(group ?? part);
}

// Where the options come later, the command's own words are matched against them then.
function openChoice(field, kind) {
  const shown = chosenIn(field, kind);
  const isDeclared = kind === "select" || field.closest(OPENS_LIST) !== null;
  const picks = shown.filter((text) => !ENGLISH.NO_CHOICE.test(text));
  const held =
    (isTextBox(field) && typedIn(field)) || (kind === "select" && !field.value ? "" : picks.join(", "));
  return {
    value: held,
    "data-flin-list": isDeclared ? "declared" : "guessed",
    ...(takesSeveral(field, kind) && { multiple: "" }),
  };
}

function plainSelect(select, attributes, as) {
  const facade = facadeOf(select);
  const label = tiedLabelOf(select) || (facade ? tiedLabelOf(facade.control) : "");
  if (isUnfilled(select, facade))
    return as("input", label, { type: "text", ...openChoice(select, "select"), placeholder: "" });
  if (!facade && pageSizeLabelOf(select) && !label) attributes["aria-label"] = pageSizeLabelOf(select);
  if (!facade) return null;
  const content = [...select.options].flatMap((option) => [
    [
      "option",
      {
        value: option.value,
        ...(option.selected && { selected: "" }),
        ...(isDisabled(option) && { disabled: "" }),
      },
    ],
    option.label,
    null,
  ]);
  return as("select", label, select.multiple ? { multiple: "" } : {}, content);
}

function plainList(field, kind, as) {
  const list = listboxOf(field);
  const [, ownLabel] = field.matches("input, [role=listbox]")
    ? []
    : (/^([^:]{2,30}):/.exec(textOf(field)) ?? []);
  const label = pageSizeLabelOf(field) || tiedLabelOf(field) || (list && tiedLabelOf(list)) || ownLabel;
  const options = allOptionsOf(field);
  if (!options.length)
    return kind === "listbox" && !ariaOptions(field).length
      ? null
      : as("input", label, { type: "text", ...openChoice(field, kind) });
  const isMultiple = takesSeveral(field, kind);
  const shown = [...chosenIn(field, kind), valueOf(field, kind)];
  const [labels, marked] = [options, options.filter(isChosen)].map((some) => some.map(optionLabel));
  const chosen = labels.filter((one) => shown.includes(one));
  const current = chosen.length || isOpenList(field) ? chosen : marked;
  const prompt = current.length || isMultiple ? [] : [["option", { value: "" }], null];
  return as("select", label, isMultiple ? { multiple: "" } : {}, [
    ...prompt,
    ...optionTokens(labels, current),
  ]);
}

// None if the page holds only some of them.
function allOptionsOf(field) {
  const [list, drawn] = [listboxOf(field), itemsOf(field)];
  const options = drawn.length ? drawn : ariaOptions(field);
  const isStandIn = !drawn.length && list?.style.height === "0px" && list.style.width === "0px";
  const isPlaced = (one) => one.style.position === "absolute" || one.style.transform; // as rows drawn on demand are
  const isShort = options.some(
    (one) => Number(one.ariaSetSize) > options.length || (!drawn.length && isPlaced(one)),
  );
  const hasBranches = options.some((one) => nodeOf(one) || one.matches("[aria-expanded], [aria-haspopup]"));
  return isStandIn || isShort || hasBranches || isPartial(drawn)
    ? []
    : options.filter((one) => !looksDisabled(one) && !isNote(one));
}
