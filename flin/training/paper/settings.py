"""The paper's settings, and the sites that it trained and tested on."""

from dataclasses import dataclass

UNSEEN_SIBLINGS = {"925": "958", "1086": "1076", "1202": "1145"}

RHO = 0.67  # the least score at which a closed parameter takes a value
ALPHA = 0.4  # the action score's weight against the parameters' mean confidence
LEARNING_RATE = 1e-4
L2 = 0.001
BATCH_SIZE = 50
DROPOUT = 0.1
WIDTH = 300  # of embeddings and hidden states


@dataclass(frozen=True)
class Settings:
    """What a run may choose."""

    encoder: str = "google-bert/bert-base-uncased"
    seed: int = 1
    minutes: float = 60  # for one site's three components together
    steps: int | None = None  # for each component
