"""The settings of a training run. They are saved with its checkpoints and in the model's manifest."""

from dataclasses import dataclass, field

_MIX = {
    "real": 0.3,
    "invented": 0.31,
    "generated": 0.27,
    "webnav": 0.055,
    "sgd": 0.03,
    "snips": 0.01,
    "bookings": 0.015,
    "off_topic": 0.01,
}


@dataclass(frozen=True)
class Recipe:
    # A name on the Hugging Face Hub, and the commit to take.
    encoder: str = "sentence-transformers/all-MiniLM-L6-v2@1110a243fdf4706b3f48f1d95db1a4f5529b4d41"
    seed: int = 1
    steps: int = 13_500
    batch_size: int = 32
    encoder_rate: float = 1.2e-4
    head_rate: float = 1.5e-3
    weight_decay: float = 0.01
    dropout: float = 0.1
    weight_norm: bool = True
    checkpoint_every: int = 500
    mix: dict[str, float] = field(default_factory=lambda: dict(_MIX))  # each source's share of the examples
