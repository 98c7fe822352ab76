"""Accessible names, after W3C accname 1.2 and HTML-AAM, for what needs no style sheet."""

from flin.page.dom.controls import is_editor
from flin.page.dom.document import Document
from flin.page.dom.text import is_message, tidy
from flin.page.dom.tree import Node

_LABELABLE = frozenset({"input", "select", "textarea", "button", "meter", "output", "progress"})
_INLINE = frozenset(
    "a abbr b bdi big cite code em font i label mark q s small span strong sub sup time u".split()
)
_CAPTION_TAGS = {"fieldset": "legend", "table": "caption", "figure": "figcaption", "svg": "title"}
_DEFAULT_CAPTIONS = {"submit": "Submit", "reset": "Reset", "button": ""}
_RANGE_ROLES = frozenset({"slider", "spinbutton"})
_MOST_ELEMENTS = 200  # read for one name, so that many controls can't each read the same large label
_MOST_LABELS = 20
_MAX_NESTING = 100  # no real name lies deeper, and Python's stack is finite


def accessible_name(document: Document, element: Node) -> str:
    return " ".join(_Computation(document, element).name(element, 0).split())


def readable_name(document: Document, element: Node, *, without: Node | None = None) -> str:
    """The accessible name as a person would read it out. `without` is the control that a label holds."""
    if _is_plain_text(element):  # most links, and much quicker
        return tidy(str(element.children[0]))
    computation = _Reading(document, element)
    if without:
        computation.visited.add(without)
    return tidy(" ".join(computation.name(element, 0).split()))


def given_name(document: Document, box: Node) -> str:
    """The name that ARIA, a legend or a caption gives a box. Never what it holds."""
    if "aria-labelledby" in box.attrs and (name := _Reading(document, box).references(box, 0)):
        return tidy(name)
    if (name := tidy(box.get("aria-label"))) or box.tag not in _CAPTION_TAGS:
        return name
    captions = (child for child in box.subnodes if child.tag == _CAPTION_TAGS[box.tag])
    return next((readable_name(document, caption) for caption in captions), "")


def labels_of(document: Document, control: Node) -> list[Node]:
    """The labels of a control. Where copies of a form share ids, each copy keeps its nearest label."""
    identifier = control.id
    labels = document.labels_for.get(identifier, [])
    if labels and len(document.by_id[identifier]) > 1:
        labels = next((a.among(labels, most=1) for a in control.lineage() if a.holds_any(labels)), [])
    if labels:
        return labels
    wrapper = next((ancestor for ancestor in control.lineage() if ancestor.tag == "label"), None)
    return [wrapper] if wrapper and wrapper.get("for") not in document.by_id else []


class _Computation:
    def __init__(self, document: Document, root: Node):
        self.document = document
        self.root = root
        self.visited: set[Node] = set()
        self.elements_read = 0
        self.in_reference = False
        self.show_hidden = False

    def name(self, element: Node, depth: int) -> str:
        attrs = element.attrs
        if depth > _MAX_NESTING:
            return ""
        if "aria-labelledby" in attrs and not self.in_reference and (text := self.references(element, depth)):
            return text  # step 2B
        self.visited.add(element)
        if element is not self.root and (value := self._embedded_value(element, depth)) is not None:
            return f" {value} "  # step 2C
        if (text := attrs.get("aria-label") or "").strip():
            return text  # step 2D
        if (text := self._host_language_name(element, depth)).strip():
            return text  # step 2E
        holds_a_value = element.tag in {"select", "textarea"} or (element is self.root and is_editor(element))
        text = "" if holds_a_value else self._content(element, depth)  # step 2F
        return text if text.strip() else attrs.get("title") or attrs.get("placeholder") or text  # step 2I

    def references(self, element: Node, depth: int) -> str:
        names = []
        was_showing, self.in_reference = self.show_hidden, True
        for identifier in element.get("aria-labelledby").split():
            for referenced in self.document.by_id.get(identifier, [])[:1]:
                self.show_hidden = _is_hidden(referenced)  # step 2A
                names.append(self.name(referenced, depth + 1))
        self.show_hidden, self.in_reference = was_showing, False
        return " ".join(names).strip()

    def _embedded_value(self, element: Node, depth: int) -> str | None:
        role = element.role
        if role in _RANGE_ROLES:
            return element.get("aria-valuetext") or element.get("aria-valuenow") or element.get("value")
        if element.tag == "select" or role == "listbox":
            inside = self.document.descendants(element)
            chosen = [e for e in inside if "selected" in e.attrs or e.get("aria-selected") == "true"]
            first = [e for e in inside if e.tag == "option"][:1]
            return " ".join(self._content(option, depth) for option in chosen or first)
        if element.tag == "input" and element.input_type not in {*_DEFAULT_CAPTIONS, "image"}:
            is_text = element.input_type not in {"checkbox", "radio", "hidden", "password"}
            return element.get("value") if is_text else None if self.in_reference else ""
        is_text = element.tag == "textarea" or role in {"textbox", "combobox"}
        return self._content(element, depth) if is_text else None

    def _host_language_name(self, element: Node, depth: int) -> str:
        if element.tag in _LABELABLE:
            labels = [
                label
                for label in labels_of(self.document, element)[:_MOST_LABELS]
                if label not in self.visited
            ]
            if (text := " ".join(self.name(label, depth + 1) for label in labels)).strip():
                return text
            if element.input_type in _DEFAULT_CAPTIONS:
                return element.get("value") or _DEFAULT_CAPTIONS[element.input_type]
        if element.tag in {"img", "area"} or element.input_type == "image":
            return element.get("alt")
        if caption_tag := _CAPTION_TAGS.get(element.tag):
            for child in element.children:
                if isinstance(child, Node) and child.tag == caption_tag:
                    return self.name(child, depth + 1)
        return ""

    def _content(self, element: Node, depth: int) -> str:
        parts = []
        for child in element.children:
            if self.elements_read > _MOST_ELEMENTS:
                break
            if isinstance(child, str):
                parts.append(child)  # step 2G
                continue
            self.elements_read += 1
            if child not in self.visited and self._is_read(child):
                text = self.name(child, depth + 1)
                parts.append(text if child.tag in _INLINE else f" {text} ")
        return self._join(parts)

    def _is_read(self, element: Node) -> bool:
        return self.show_hidden or not _is_hidden(element, inherited=False)

    def _join(self, parts: list[str]) -> str:
        return "".join(parts)


class _Reading(_Computation):
    """Our departures from accname: leaves out the controls and messages that a label holds."""

    def _embedded_value(self, element: Node, depth: int) -> str | None:
        if element.tag in {"select", "textarea"} or element.role == "listbox":
            return ""
        return (
            "" if element.tag == "input" and element.input_type not in {*_DEFAULT_CAPTIONS, "image"} else None
        )

    def _is_read(self, element: Node) -> bool:
        is_aside = self.root.tag == "label" and (
            element.tag == "button" or element.role == "button" or is_message(element)
        )
        return not is_aside and super()._is_read(element)

    def _join(self, parts: list[str]) -> str:
        """Style sheets set spans apart, so a capital or a count after a word starts a new one."""
        text = ""
        for part in parts:
            is_new_word = text[-1:].islower() and (part[:1].isupper() or part[:1].isdigit())
            text += f" {part}" if is_new_word else part
        return text


def _is_plain_text(element: Node) -> bool:
    if (
        element.tag not in {"a", "label"}
        or "aria-label" in element.attrs
        or "aria-labelledby" in element.attrs
    ):
        return False
    children = element.children
    return len(children) == 1 and isinstance(children[0], str) and bool(children[0].strip())


def _is_hidden(element: Node, *, inherited: bool = True) -> bool:
    styled = element.hider is not None if inherited else element.hider is element
    return styled or element.attrs.get("aria-hidden") == "true"
