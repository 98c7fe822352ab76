"""The features that each network can be given: those that a new training uses, and those kept for old models.

To add one, compute it and list its name beside the others of its input. Stored models don't name it, and so
don't get it. What a name means must never change.
"""

from flin.errors import ModelError
from flin.model.features import Columns, Features
from flin.model.manifest import MANIFEST, damaged
from flin.model.runtime import Model
from flin.parsing.mentions.features import head_features
from flin.parsing.ranking import action_evidence
from flin.parsing.ranking.confidence import ANSWER_EVIDENCE
from flin.parsing.resolving.option_features import OPTION_FEATURES

FOR_TRAINING: Features = {
    "mention_head": head_features(),
    "value_scorer": {"features": OPTION_FEATURES},
    "action_ranker": {"evidence": action_evidence.FOR_TRAINING},
    "answer_ranker": {"evidence": ANSWER_EVIDENCE},
}


def check_features(model: Model) -> None:
    """Refuses a model that takes a feature which this code doesn't compute."""
    stated = model.manifest.features
    computed: dict[str, Columns] = dict(FOR_TRAINING) | {
        "mention_head": head_features(stated.get("mention_head")),
        "action_ranker": {"evidence": action_evidence.COMPUTED},
    }
    for network, columns in computed.items():
        if stated.get(network, {}).keys() != columns.keys():
            raise damaged(model.folder, f"{MANIFEST} doesn't name the features of {network}.onnx")
        for name, known in columns.items():
            if unknown := set(stated[network][name]) - set(known):
                raise ModelError(
                    f"The model in {model.folder} takes the feature {min(unknown)!r}, which this FLIN doesn't"
                    " have. Upgrade FLIN."
                )
