"""A request as its verb and the other words that matter."""

from dataclasses import dataclass

from flin.command.intent import Intent
from flin.english import deeds, pointing
from flin.parsing.narrowing.index import OutlineIndex
from flin.parsing.narrowing.names import Name, name_of, noun_of, owner_of, root_of, roots_of, singular
from flin.parsing.narrowing.narrowed import without_anchors
from flin.parsing.narrowing.positions import place_of
from flin.parsing.narrowing.scope import Scope, scope_of

ANY_THING, TURNING = roots_of(*deeds.ANY_THING), roots_of(*deeds.TURNING_ROUND)
TIES = roots_of(*deeds.TIES) - TURNING

_MOST_WORDS = 12


@dataclass(frozen=True, slots=True)
class Request:
    verb: str
    said: Name  # after the verb
    words: frozenset[str]  # as roots, like the rest
    ties: frozenset[str]  # that need no accounting for, but may stand in a caption: "zoom in"
    nouns: frozenset[str]  # what it calls the thing: "ticket"
    counts: frozenset[str]  # "first" and "all", which only a caption accounts for
    scope: Scope

    @property
    def verbs(self) -> frozenset[str]:
        """That a caption may begin with."""
        makes = deeds.MAKING if "new" in self.words and self.verb in deeds.BEGINNING else ()
        return frozenset({self.verb, *deeds.CAPTION_VERBS.get(self.verb, ()), *makes})


def request_of(intent: Intent, index: OutlineIndex, text: str = "") -> Request | None:
    """`text` is the clause without its values. None if it points at a part that the page lacks."""
    target, scope = intent.target, Scope()
    text = text or intent.text
    places = [
        one
        for one in target.anchors
        if place_of(one.position.text) is not None
        or (not one.name and pointing.SECTIONS.get(noun_of(one.kind.text)) in {"dialog", "sidebar", "footer"})
    ]
    if places:
        if not (found := scope_of(places, index)):
            return None
        scope, text = found, without_anchors(text, places)
    verb, *rest = _from_the_verb(owner_of(deeds.SAYS_ONLY_WHERE.sub(" ", text)), name_of(intent.deed)) or (
        "",
    )
    if not verb or len(rest) > _MOST_WORDS:
        return None
    verb = verb if not verb.endswith("s") or verb in deeds.LOOKING else singular(verb)  # "the user clicks"
    return Request(
        verb,
        tuple(rest),
        frozenset(root_of(word) for word in rest if word not in deeds.TIES),
        frozenset(root_of(word) for word in rest if word in deeds.TIES),
        roots_of(target.kind.text, *(one.kind.text for one in target.anchors), *_subject(text, index)),
        roots_of(target.position.text) if not target.position.text.strip("#").isdecimal() else frozenset(),
        scope,
    )


def _subject(text: str, index: OutlineIndex) -> list[str]:
    """ "Add a guest to the meeting" may name what the whole page is, if nothing on it is called so."""
    return [noun for noun in deeds.OF_THE_PAGE.findall(text) if root_of(noun) not in index.by_root]


def _from_the_verb(said: Name, deed: Name) -> Name:
    """The lead-up may hold a verb of its own: "go and delete it", but "go to Orders"."""
    for place, word in enumerate(said):
        is_going = word == "go" and said[place + 1 : place + 2] not in {("and",), ("ahead",)}
        if word not in deeds.LEAD_UP or is_going or (word,) == deed[:1]:
            return said[place:]
    return ()
