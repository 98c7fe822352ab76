"""Reads torch weights back out of an exported network: the reverse of `flin.training.export.writing`."""

import numpy as np
import onnx
import torch
from onnx import numpy_helper
from torch import Tensor, nn

from flin.errors import ModelError
from flin.model.vocabulary import Array

_GATES = [0, 2, 3, 1]  # ONNX orders an LSTM's gates i, o, f, c, and torch i, f, c, o
_ZERO_POINT = 128  # of symmetric 8-bit blocks


def load_exported(network: nn.Module, exported: bytes) -> None:
    """Loads an ONNX file into the network, without weight normalization, that it was exported from."""
    graph = onnx.load_from_string(exported).graph
    stored = {tensor.name: numpy_helper.to_array(tensor) for tensor in graph.initializer}
    weights = dict(stored)  # biases, norms and some matrices keep their names
    for node in graph.node:
        weights |= _weights_of(node, stored)
    state: dict[str, Tensor] = {}
    for name, own in network.state_dict().items():
        if name not in weights or weights[name].shape != own.shape:
            raise ModelError(f"This FLIN can't teach that model: it finds no {name} of the right size in it.")
        state[name] = torch.tensor(weights[name])
    network.load_state_dict(state)


def _weights_of(node: onnx.NodeProto, stored: dict[str, Array]) -> dict[str, Array]:
    """The weights that export renamed and rearranged. A node's name says which module it came from."""
    scopes = node.name.split("/")[1:-1]  # /row/row.2/MatMul is in the module row.2
    module = ".".join(
        s for s, inner in zip(scopes, [*scopes[1:], ""], strict=False) if not inner.startswith(f"{s}.")
    )
    match node.op_type, [stored[name] for name in node.input if name in stored]:
        case "MatMul", [matrix]:
            return {f"{module}.weight": matrix.T}
        case "MatMulNBits", [blocks, scales]:
            width = next(attribute.i for attribute in node.attribute if attribute.name == "K")
            matrix = (blocks.astype(np.float32) - _ZERO_POINT) * scales.reshape(len(blocks), -1, 1)
            return {f"{module}.weight": matrix.reshape(len(blocks), -1)[:, :width]}
        case "LSTM", [inputs, recurrent, biases]:
            parts = {"weight_ih": inputs, "weight_hh": recurrent}
            parts["bias_ih"], parts["bias_hh"] = np.split(biases, 2, axis=1)
            return {
                f"{module}.{name}_l0{suffix}": np.concatenate([np.split(array, 4)[gate] for gate in _GATES])
                for name, directions in parts.items()
                for suffix, array in zip(("", "_reverse"), directions, strict=False)
            }
        case "Mul", [shares] if shares.shape == (2,):  # export has already taken the softmax
            return {"lexical_mix": np.log(shares)}
    return {}
