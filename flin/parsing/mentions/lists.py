"""Completes a list of values. The head drops items from long lists, even those named outright."""

from collections import Counter

from flin.command.words import Command
from flin.english.qualifiers import LIST_JOINERS
from flin.parsing.mentions.spans import UNPLACED, Found
from flin.parsing.texts.cache import Texts
from flin.schema import Action
from flin.values import canonical_word


def complete_lists(command: Command, action: Action, found: list[Found], texts: Texts) -> list[Found]:
    """Where a mention is one of several options or checkboxes named in a row, each of them is a mention."""
    for place in {span.place for span in found} - {UNPLACED}:
        if action.parameters[place].multiple:
            names = [(place, label) for label in action.parameters[place].values]
        elif action.parameters[place].type == "boolean":
            names = [(other, p.name) for other, p in enumerate(action.parameters) if p.type == "boolean"]
        else:
            continue
        places = {place for place, _ in names}
        for row in _rows(command, _named(command, names, texts)):
            touched = [span for span in found if any(span.overlaps(item) for item in row)]
            owners = {span.place for span in touched} - {UNPLACED}
            if len(row) > 1 and owners and owners <= places:
                # A checkbox's own mention may hold its "no", so it stays as the head found it.
                kept = [s for s in found if s not in touched or (len(places) > 1 and s.place != UNPLACED)]
                taken = {span.place for span in kept} if len(places) > 1 else set()
                found = kept + [item for item in row if item.place not in taken]
    return found


def _named(command: Command, names: list[tuple[int, str]], texts: Texts) -> list[Found]:
    """Where the command spells out a name, less the words that most of the names share."""
    spelled = [(place, texts.phrase(name).words) for place, name in names]
    counts = Counter(word for _, words in spelled for word in set(words))
    common = {word for word, count in counts.items() if count > max(len(names) / 2, 1)}
    places = {tuple(word for word in words if word not in common): place for place, words in spelled}
    places |= {words: place for place, words in spelled}
    # The command keeps "Timor-Leste" as one word.
    places |= {tuple(map(canonical_word, name.split())): place for place, name in names if "-" in name}
    lengths = sorted({len(words) for words in places} - {0}, reverse=True)
    named, start, words = [], 0, tuple(command.canonical)
    while start < len(words):
        phrases = (words[start : start + length] for length in lengths)
        if phrase := next((one for one in phrases if one in places and not LIST_JOINERS.issuperset(one)), ()):
            named.append(Found(places[phrase], range(start, start + len(phrase))))
        start += len(phrase) or 1
    return named


def _rows(command: Command, named: list[Found]) -> list[list[Found]]:
    rows: list[list[Found]] = []
    for item in named:
        between = command.canonical[rows[-1][-1].words.stop : item.words.start] if rows else []
        if between and LIST_JOINERS.issuperset(between):
            rows[-1].append(item)
        else:
            rows.append([item])
    return rows
