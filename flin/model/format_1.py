"""Format 1, which FLIN 0.1 and 0.2 wrote. Its networks took features by position, so this states the lists.

Nothing here may change: users' taught models depend on it.
"""

from typing import Any

from flin.schema import Action


def migrate(stored: dict[str, Any]) -> dict[str, Any]:
    """A format 1 manifest, as format 2 would have it."""
    # 0.1 stated no reach.
    thresholds = {"click_reach": 2.0, "form_reach": 3.0} | stored["thresholds"]
    return stored | {"thresholds": thresholds, "features": _FEATURES}


def glyph_of(action: Action) -> str:
    """Format 1's networks learned that a Close button shows an x. The features named "or x" keep that."""
    return "x" if action.name.lower().startswith("close") else ""


def _listed(names: str) -> list[str]:
    return names.split(", ")


_SHAPES = _listed(
    "digits, has digit, has letter, capital, upper case, mixed case, email, has punctuation, placeholder,"
    " joined, quoted, many pieces, first, last, length 1, length 2, length 3, length 4, length 5, length 7,"
    " length 10, length 14, number, ordinal, month, weekday, relative_day, time, numeric_date, money, phone,"
    " postcode, card, year, state, country"
)
_TRAITS = _listed(
    "date, time, number, email, tel, url, password, boolean, input widget, search widget, textarea widget,"
    " select widget, checkbox widget, radio widget, click widget, main, header, nav, footer, dialog,"
    " click action, menu action, form action, has button, has link, only one, many, hidden, closed, multiple,"
    " required, filled, repeats, short, first, last"
)
_OVERLAP = [
    f"{text}: {measure}"
    for text in ("label", "context", "markup or x", "contents")
    for measure in _listed("same word, spelling, meaning, phrase said, share said, share meant")
]
_OPTIONS = _listed(
    "ratio, share said, share meant, spelling, meaning, share in command, equal, starts with, typed fit,"
    " settled, ruled out, current, first, last"
)
_SCORES = _listed(
    "label likeness, context likeness, best likeness, similarity, action scorer, overlap, share said, claim,"
    " quoted or x"
)
_ACTION_EVIDENCE = [
    *(f"{kind}: {score}" for kind in ("click", "form") for score in ("odds", *_SCORES)),
    "nothing: odds",
    *(f"{kind}, page's best: {score}" for kind in ("nothing", "form") for score in (*_SCORES, "bias")),
    *("hidden", "has link"),
]
_ANSWER_EVIDENCE = _listed(
    "prior, chance, against, rival, nothing, flawed, action_scorer, similarity, overlap, is_form,"
    " is_empty_form, is_hidden, values, fields, mentions, value_choice, mean_confidence, contest, leftover,"
    " unmatched, doubts, submit_risk, words"
)
_FEATURES = {
    "mention_head": {
        "shapes": _SHAPES,
        "texts": ["label", "context", "values", "markup or x"],
        "traits": _TRAITS,
        "overlap": _OVERLAP,
    },
    "value_scorer": {"features": _OPTIONS},
    "action_ranker": {"evidence": _ACTION_EVIDENCE},
    "answer_ranker": {"evidence": _ANSWER_EVIDENCE},
}
