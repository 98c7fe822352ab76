// Rich-text editors.

const isEditor = (element) => element.isContentEditable && !parentOf(element)?.isContentEditable;

// The hidden textarea that an editor is drawn in place of. The editor may be the body of a frame.
function sourceOf(editor) {
  const start = editor.matches("body") ? window.frameElement : editor;
  const isSource = (one) => one?.localName === "textarea" && !one.checkVisibility();
  const boxes = start ? lineage(start).slice(0, 7) : [];
  const own = boxes.filter((box) => box.querySelectorAll("iframe, [contenteditable=true]").length < 2);
  return own.flatMap((box) => [box.previousElementSibling, box.nextElementSibling]).find(isSource) ?? null;
}

function isSourceOfEditor(textarea) {
  const drawsEditor = (one) =>
    one &&
    isShown(one) &&
    [one, ...one.querySelectorAll("*")].some((part) => part.matches("iframe") || isEditor(part));
  return (
    hidesItself(textarea) && [textarea.nextElementSibling, textarea.previousElementSibling].some(drawsEditor)
  );
}

// An editor's own name is mostly the library's: "Rich text area".
function editorLabelOf(editor) {
  const source = sourceOf(editor);
  const tied = (source && tiedLabelOf(source)) || (labelsOf(editor).length && tiedLabelOf(editor));
  return tied || looseLabelOf(source ?? editor, 4) || tiedLabelOf(editor);
}
