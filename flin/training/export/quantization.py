"""Two ways to make a graph's large matrices int8. Both scale each row of activations by itself.

onnxruntime's dynamic quantization takes one scale from the whole batch, so that a text's vector would depend
on the texts encoded with it.
"""

import logging

import numpy as np
import onnx
from onnx import numpy_helper
from onnx.helper import make_node, make_opsetid
from onnxruntime.quantization.matmul_nbits_quantizer import MatMulNBitsQuantizer

from flin.model.vocabulary import Array

_SMALLEST = 16_000  # weights; smaller matrices save nothing worth their precision
_CONTRIB = "com.microsoft"

# Importing the quantizer turns on every library's INFO messages.
logging.getLogger().setLevel(logging.WARNING)


def quantize_by_block(model: onnx.ModelProto) -> onnx.ModelProto:
    """The more exact: a scale for every 128 weights, and for every 128 activations."""
    large = _large_matrices(model)
    small = [node.name for node in model.graph.node if large.keys().isdisjoint(node.input)]
    quantizer = MatMulNBitsQuantizer(
        model, bits=8, block_size=128, is_symmetric=True, accuracy_level=4, nodes_to_exclude=small
    )
    quantizer.process()
    quantized: onnx.ModelProto = quantizer.model.model
    return quantized


def quantize_by_row(model: onnx.ModelProto) -> onnx.ModelProto:
    """Nearly twice as fast: a scale for each column of weights, and for each row of activations."""
    large, graph = _large_matrices(model), model.graph
    constants = {"step": np.float32(1 / 127), "middle": np.uint8(128), "zero": np.int8(0)}
    graph.initializer.extend(numpy_helper.from_array(np.array(x), name) for name, x in constants.items())
    nodes, quantized = [], set()
    for node in graph.node:
        if node.op_type != "MatMul" or node.input[1] not in large:
            nodes.append(node)
            continue
        (rows, matrix), (product,) = node.input, node.output
        if rows not in quantized:  # queries, keys and values share their input
            quantized.add(rows)
            nodes += _quantize_rows(rows)
        weights = numpy_helper.to_array(large[matrix])
        scales = _column_scales(weights)
        large[matrix].CopyFrom(numpy_helper.from_array(np.round(weights / scales).astype(np.int8), matrix))
        graph.initializer.append(numpy_helper.from_array(scales, f"{matrix}/scales"))
        factors = [f"{rows}/bytes", matrix, "step", f"{matrix}/scales", "middle", "zero"]
        nodes += [
            make_node("MatMulIntegerToFloat", factors, [f"{product}/scaled"], domain=_CONTRIB),
            make_node("Mul", [f"{product}/scaled", f"{rows}/largest"], [product]),
        ]
    graph.ClearField("node")
    graph.node.extend(nodes)
    model.opset_import.append(make_opsetid(_CONTRIB, 1))
    return model


def _column_scales(weights: Array) -> Array:
    """An x86 CPU without VNNI adds neighbouring products in 16 bits, so each pair of weights must fit."""
    pairs = np.pad(weights, ((0, len(weights) % 2), (0, 0))).reshape(-1, 2, weights.shape[1])
    scales: Array = np.maximum(np.abs(pairs).max(axis=1), np.abs(pairs.sum(axis=1))).max(axis=0) / 127
    return scales


def _quantize_rows(rows: str) -> list[onnx.NodeProto]:
    return [
        make_node("Abs", [rows], [f"{rows}/sizes"]),
        make_node("ReduceMax", [f"{rows}/sizes"], [f"{rows}/largest"], axes=[-1]),
        make_node("Div", [rows, f"{rows}/largest"], [f"{rows}/unit"]),
        make_node("QuantizeLinear", [f"{rows}/unit", "step", "middle"], [f"{rows}/bytes"]),
    ]


def _large_matrices(model: onnx.ModelProto) -> dict[str, onnx.TensorProto]:
    return {tensor.name: tensor for tensor in model.graph.initializer if np.prod(tensor.dims) >= _SMALLEST}
