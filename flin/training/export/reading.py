"""Reads torch weights back out of an exported network: the reverse of `flin.training.export.writing`."""

from itertools import permutations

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
    weights |= _matrices(graph, stored) | _lstms(network, graph, stored) | _lexical_mix(graph, stored)
    state: dict[str, Tensor] = {}
    for name, own in network.state_dict().items():
        if name not in weights or weights[name].shape != own.shape:
            raise ModelError(f"This FLIN can't teach that model: it finds no {name} of the right size in it.")
        state[name] = torch.tensor(weights[name])
    network.load_state_dict(state)


def _matrices(graph: onnx.GraphProto, stored: dict[str, Array]) -> dict[str, Array]:
    """A linear layer's matrix loses its name, but the bias that is added to its product doesn't."""
    layers = {
        product: bias.removesuffix(".bias")
        for node in graph.node
        if node.op_type == "Add"
        for bias, product in permutations(node.input)
        if bias in stored and bias.endswith(".bias")
    }
    matrices = {}
    for node in (node for node in graph.node if node.output[0] in layers):
        match node.op_type, _weights_of(node, stored):
            case "MatMul", [matrix]:
                matrices[f"{layers[node.output[0]]}.weight"] = matrix.T
            case "MatMulNBits", [blocks, scales]:
                width = next(attribute.i for attribute in node.attribute if attribute.name == "K")
                matrix = (blocks.astype(np.float32) - _ZERO_POINT) * scales.reshape(len(blocks), -1, 1)
                matrices[f"{layers[node.output[0]]}.weight"] = matrix.reshape(len(blocks), -1)[:, :width]
    return matrices


def _lstms(network: nn.Module, graph: onnx.GraphProto, stored: dict[str, Array]) -> dict[str, Array]:
    """None of an LSTM's weights keeps its name. Each network runs its LSTMs in the order it defines them."""
    modules = (name for name, module in network.named_modules() if isinstance(module, nn.LSTM))
    nodes = (_weights_of(node, stored) for node in graph.node if node.op_type == "LSTM")
    weights: dict[str, Array] = {}
    for module, (inputs, recurrent, biases) in zip(modules, nodes, strict=False):
        parts = {"weight_ih": inputs, "weight_hh": recurrent}
        parts["bias_ih"], parts["bias_hh"] = np.split(biases, 2, axis=1)
        weights |= {
            f"{module}.{name}_l0{suffix}": np.concatenate([np.split(array, 4)[gate] for gate in _GATES])
            for name, directions in parts.items()
            for suffix, array in zip(("", "_reverse"), directions, strict=False)
        }
    return weights


def _lexical_mix(graph: onnx.GraphProto, stored: dict[str, Array]) -> dict[str, Array]:
    """Export has already taken the softmax of the value scorer's two shares."""
    factors = (own for node in graph.node if node.op_type == "Mul" for own in _weights_of(node, stored))
    shares = next((own for own in factors if own.shape == (2,)), None)
    return {} if shares is None else {"lexical_mix": np.log(shares)}


def _weights_of(node: onnx.NodeProto, stored: dict[str, Array]) -> list[Array]:
    return [stored[name] for name in node.input if name in stored]
