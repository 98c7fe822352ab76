"""The one place that talks to onnxruntime."""

from concurrent.futures import ThreadPoolExecutor
from functools import partial
from pathlib import Path

import onnxruntime

from flin.model.manifest import Manifest
from flin.model.vocabulary import EMBEDDINGS, TOKENIZER, Array, Vocabulary

_NETWORKS = ("action_scorer", "mention_head", "value_scorer", "text_encoder", "command_encoder")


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
        # Reading and hashing let go of the interpreter's lock, so the files are checked as others load.
        with ThreadPoolExecutor(1) as reader:
            files = reader.map(read, [TOKENIZER, EMBEDDINGS, *(f"{name}.onnx" for name in _NETWORKS)])
            self.vocabulary = Vocabulary.load(next(files), next(files))
            networks = dict(zip(_NETWORKS, map(Network, files), strict=True))
        self.text_encoder = networks["text_encoder"]
        self.command_encoder = networks["command_encoder"]
        self.action_scorer = networks["action_scorer"]
        self.mention_head = networks["mention_head"]
        self.value_scorer = networks["value_scorer"]
