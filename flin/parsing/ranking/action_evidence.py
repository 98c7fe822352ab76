"""The action ranker's input: a row for "nothing fits", then one for each candidate."""

from collections.abc import Sequence

import numpy as np

from flin.model.features import Columns, Names, pick
from flin.model.format_1 import glyph_of
from flin.model.vocabulary import Array
from flin.parsing.mentions.features import LABEL_SHARE
from flin.parsing.mentions.head import ScoredCandidates
from flin.parsing.mentions.spans import claims_of
from flin.parsing.texts.quoting import is_quoted

_SCORES = (
    *("label likeness", "context likeness", "best likeness", "similarity", "action scorer", "overlap"),
    *("share said", "claim", "quoted"),
)
_FROZEN_SCORES = ("quoted or x",)
_OWN = ("click: ", "form: ", "nothing: ")


def _names(scores: Sequence[str]) -> Names:
    """Clicks and forms weigh a score separately."""
    return (
        *(f"{kind}: {score}" for kind in ("click", "form") for score in ("odds", *scores)),
        "nothing: odds",
        *(f"{kind}, page's best: {score}" for kind in ("nothing", "form") for score in (*scores, "bias")),
        *("hidden", "has link"),
    )


FOR_TRAINING, COMPUTED = _names(_SCORES), _names(_SCORES + _FROZEN_SCORES)


def is_merit(name: str) -> bool:
    """A row's own scores can only count in its favour."""
    return name.startswith(_OWN)


def action_evidence(scored: ScoredCandidates, wanted: Columns) -> Array:
    actions, by_name = [candidate.action for candidate in scored.candidates], _scores(scored)
    scores = np.array([by_name[name] for name in _SCORES + _FROZEN_SCORES]).T
    logits = np.concatenate([scored.head["nothing"], scored.head["actions"]])
    odds = (logits - np.logaddexp.reduce(logits)).clip(-15)
    is_form = np.array([False, *(bool(action.parameters) for action in actions)])[:, None]
    is_nothing = (np.arange(len(odds)) == 0)[:, None]
    own = np.column_stack([odds, np.vstack([scores[:1] * 0, scores])])
    # How strong the best candidate is bears on whether any fits, and on whether a form does.
    best = np.append(scores.max(axis=0), 1)
    facts = [[False, False], *([action.hidden, bool(action.href)] for action in actions)]
    blocks = [own * ~(is_form | is_nothing), own * is_form, own[:, :1] * is_nothing]
    evidence = np.hstack([*blocks, best * is_nothing, best * is_form, facts], dtype=np.float32)
    return pick({"evidence": evidence}, {"evidence": COMPUTED}, wanted)["evidence"]


def _scores(scored: ScoredCandidates) -> dict[str, Array | Sequence[float]]:
    text, candidates, rows = scored.command.text, scored.candidates, scored.inputs["action_rows"]
    likeness = scored.inputs["texts"] @ scored.vector
    claims = claims_of(scored.head["tags"]).max(axis=1)
    claims[rows] = 0
    quoted = [is_quoted(one.caption, text) for one in candidates]
    return {
        "label likeness": likeness[rows, 0],
        "context likeness": likeness[rows, 1],
        "best likeness": np.maximum.reduceat(likeness[:, :3].max(axis=1), rows),
        "similarity": scored.head["similarity"],
        "action scorer": [one.score for one in candidates],
        "overlap": [one.overlap for one in candidates],
        "share said": scored.inputs["overlap"][rows, 0, LABEL_SHARE],
        "claim": np.maximum.reduceat(claims, rows),
        "quoted": quoted,
        "quoted or x": np.logical_or(quoted, [is_quoted(glyph_of(one.action), text) for one in candidates]),
    }
