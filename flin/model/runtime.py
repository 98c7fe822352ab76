"""The one place that talks to onnxruntime."""

from pathlib import Path

import onnxruntime

from flin.model.manifest import Manifest
from flin.model.vocabulary import EMBEDDINGS, TOKENIZER, Array, Vocabulary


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

    def __init__(self, folder: Path):
        self.manifest = manifest = Manifest.load(folder)
        self.vocabulary = Vocabulary.load(manifest.read(folder, TOKENIZER), manifest.read(folder, EMBEDDINGS))

        def network(name: str) -> Network:
            return Network(manifest.read(folder, f"{name}.onnx"))

        self.text_encoder = network("text_encoder")
        self.command_encoder = network("command_encoder")
        self.action_scorer = network("action_scorer")
        self.mention_head = network("mention_head")
        self.value_scorer = network("value_scorer")
        self.ranker = network("ranker")
