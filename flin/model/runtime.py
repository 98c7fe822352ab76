"""The one place that talks to onnxruntime."""

import os
from functools import partial
from pathlib import Path

from flin.model.manifest import Manifest
from flin.model.vocabulary import EMBEDDINGS, TOKENIZER, Array, Vocabulary

# FLIN works offline, and onnxruntime would otherwise report its use to its maker.
os.environ.setdefault("ORT_DISABLE_TELEMETRY", "1")

import onnxruntime


class Network:
    """An exported network, called with arrays named as in its torch `forward`."""

    def __init__(self, graph: bytes):
        options = onnxruntime.SessionOptions()
        # One thread is fastest at these sizes, and leaves the other cores to other requests.
        options.intra_op_num_threads = options.inter_op_num_threads = 1
        options.enable_cpu_mem_arena = False  # an arena would keep the largest input's memory for good
        options.log_severity_level = 3
        self._session = onnxruntime.InferenceSession(graph, options, providers=["CPUExecutionProvider"])
        self._outputs = [output.name for output in self._session.get_outputs()]

    def __call__(self, **inputs: Array) -> dict[str, Array]:
        return dict(zip(self._outputs, self._session.run(self._outputs, inputs), strict=True))


class Model:
    """The contents of a model folder, checked and ready to run."""

    def __init__(self, folder: Path, manifest: Manifest | None = None):
        """Training passes a `manifest` of its own, to run the networks before the rankers exist."""
        self.manifest = manifest or Manifest.load(folder)
        read = partial(self.manifest.read, folder)
        self.vocabulary = Vocabulary.load(read(TOKENIZER), read(EMBEDDINGS))
        self.text_encoder = Network(read("text_encoder.onnx"))
        self.command_encoder = Network(read("command_encoder.onnx"))
        self.action_scorer = Network(read("action_scorer.onnx"))
        self.mention_head = Network(read("mention_head.onnx"))
        self.value_scorer = Network(read("value_scorer.onnx"))
