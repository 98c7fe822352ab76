"""Writes the networks as int8 ONNX."""

import copy
import io
import warnings
from pathlib import Path

import onnx
import torch
from torch import Tensor, nn

from flin.model.features import Features
from flin.model.vocabulary import Vocabulary
from flin.training.export.quantization import quantize_by_block, quantize_by_row
from flin.training.networks.encoder import Encoder
from flin.training.networks.ensemble import Networks
from flin.training.networks.layers import fold_weights
from flin.training.networks.mention_head import HIDDEN
from flin.training.networks.ranker import Ranker

Inputs = dict[str, tuple[Tensor, int]]  # a sample of each input, and how many of its leading axes may vary


def export_networks(networks: Networks, text_encoder: Encoder, vocabulary: Vocabulary, folder: Path) -> None:
    """Folds the weight normalization of `networks` away for good."""
    fold_weights(networks.cpu())
    vocabulary.save(folder)
    for name, inputs in sample_inputs(vocabulary.width, networks.features).items():
        export_network(
            text_encoder if name == "text_encoder" else getattr(networks, name),
            inputs,
            folder / f"{name}.onnx",
        )


def export_ranker(ranker: Ranker, path: Path) -> None:
    export_network(ranker, {"evidence": (ranker.mean.expand(2, -1), 1)}, path)


def export_network(network: nn.Module, inputs: Inputs, path: Path) -> None:
    graph = io.BytesIO()
    with warnings.catch_warnings(action="ignore"):
        # The tracing exporter keeps an LSTM as one node of any length; the newer one unrolls it.
        torch.onnx.export(
            copy.deepcopy(network).eval(),
            tuple(sample for sample, _ in inputs.values()),
            graph,  # type: ignore[arg-type]
            input_names=list(inputs),
            output_names=list(network.OUTPUTS),  # type: ignore[arg-type]
            dynamic_axes={
                name: {a: f"{name}_{a}" for a in range(axes)} for name, (_, axes) in inputs.items()
            },
            opset_version=17,
            dynamo=False,
        )
    # The encoders take most of a command's time, and dropout has taught what reads them to bear slips.
    has_an_encoder = any(isinstance(module, Encoder) for module in network.modules())
    quantize = quantize_by_row if has_an_encoder else quantize_by_block
    onnx.save(quantize(onnx.load_from_string(graph.getvalue())), path)


def sample_inputs(width: int, features: Features) -> dict[str, Inputs]:
    """Inputs to trace each network with. Their sizes all differ, so that none is taken for another."""
    rand, ints = torch.rand, torch.tensor
    head = {name: len(names) for name, names in features["mention_head"].items()}
    mask = torch.arange(6) < ints([6, 2, 4, 1, 3])[:, None]
    texts = {"embedded": (rand(5, 6, width) / 10 - 0.05, 2), "mask": (mask, 2)}
    return {
        "text_encoder": {"embedded": texts["embedded"]},
        "command_encoder": {"embedded": texts["embedded"]},
        "action_scorer": texts | {"owners": (ints([0, 1, 0, 0, 1]), 1), "names": (ints([0, 1]), 1)},
        "mention_head": {
            "states": (rand(1, 9, width) - 0.5, 2),
            "pool": (torch.eye(9)[None, 1:8], 3),
            "shapes": (rand(1, 7, head["shapes"]).round(), 2),
            "texts": (rand(5, head["texts"], width) / 10 - 0.05, 1),
            "traits": (rand(5, head["traits"]).round(), 1),
            "overlap": (rand(5, 7, head["overlap"]), 2),
            "command_of": (ints([0] * 5), 1),
            "action_of": (ints([0, 0, 0, 1, 1]), 1),
            "action_rows": (ints([0, 3]), 1),
        },
        "value_scorer": texts
        | {
            "letters": (torch.randint(1, 99, (7, 8)), 2),
            "spelling": (torch.randint(1, 7, (5, 3)), 2),
            "vectors": (rand(5, width) / 10 - 0.05, 1),
            "options": (ints([[1, 2, 3, 4]]), 2),
            "features": (rand(1, 4, len(features["value_scorer"]["features"])), 2),
            "span": (rand(1, width) - 0.5, 1),
            "hidden": (rand(1, HIDDEN) - 0.5, 1),
            "sentence": (rand(1, width) / 10 - 0.05, 1),
        },
    }
