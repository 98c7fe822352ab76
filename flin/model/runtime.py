"""The one place that talks to onnxruntime."""

from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager
from functools import partial
from pathlib import Path

import numpy as np
import onnxruntime

from flin.errors import ModelError
from flin.model.features import Columns, axis_of
from flin.model.manifest import SHIPPED, Manifest, damaged
from flin.model.signatures import SIGNATURES, VECTORS, Signature
from flin.model.vocabulary import EMBEDDINGS, TOKENIZER, Array, Vocabulary

COMMAND_PIECES = 256  # the most that the command encoder reads at once
_TRIAL_PIECES = 32  # more than the text encoder can read


class Network:
    """An exported network, called with arrays named as in its torch `forward`."""

    def __init__(self, graph: bytes, features: Columns | None = None):
        options = onnxruntime.SessionOptions()
        # One thread is fastest at these sizes, and leaves the other cores to other requests.
        options.intra_op_num_threads = options.inter_op_num_threads = 1
        options.enable_cpu_mem_arena = False  # an arena would keep the largest input's memory for good
        options.log_severity_level = 4  # an error is raised, and needn't be printed too
        self._session = onnxruntime.InferenceSession(graph, options, providers=["CPUExecutionProvider"])
        self._outputs = [output.name for output in self._session.get_outputs()]
        self.features = features or {}

    @property
    def metadata(self) -> dict[str, str]:
        return dict(self._session.get_modelmeta().custom_metadata_map)

    def __call__(self, **inputs: Array) -> dict[str, Array]:
        return dict(zip(self._outputs, self._session.run(self._outputs, inputs), strict=True))

    def fits(self, signature: Signature, width: int) -> bool:
        """It has these inputs and outputs, with room for its features and for vectors of this width."""
        inputs = {one.name: one for one in self._session.get_inputs()}
        kinds = {name: f"{one.type[len('tensor(') : -1]} {len(one.shape)}" for name, one in inputs.items()}
        return (
            kinds == signature.inputs
            and set(signature.outputs) <= set(self._outputs)
            and all(inputs[name].shape[-1] == width for name in VECTORS & inputs.keys())
            and all(
                name in inputs and inputs[name].shape[axis_of(name) :][0] == len(names)
                for name, names in self.features.items()
            )
        )


class Model:
    """The contents of a model folder, checked and ready to run."""

    def __init__(self, folder: Path):
        self.folder, self.manifest = folder, Manifest.load(folder)
        names = [TOKENIZER, EMBEDDINGS, *(f"{name}.onnx" for name in SIGNATURES)]
        # Reading and hashing let go of the interpreter's lock, so the files are checked as others load.
        with ThreadPoolExecutor(1) as reader:
            files = reader.map(partial(self.manifest.read, folder), names)
            with self._refusing(f"{TOKENIZER} and {EMBEDDINGS} are not a vocabulary"):
                self.vocabulary = Vocabulary.load(next(files), next(files))
            networks = dict(zip(SIGNATURES, map(self._network, SIGNATURES, files), strict=True))
        self.text_encoder = networks["text_encoder"]
        self.command_encoder = networks["command_encoder"]
        self.action_scorer = networks["action_scorer"]
        self.mention_head = networks["mention_head"]
        self.value_scorer = networks["value_scorer"]
        self.action_ranker = networks["action_ranker"]
        self.answer_ranker = networks["answer_ranker"]
        if folder != SHIPPED:  # the two encoders have one signature, so only a trial tells them apart
            with self._refusing("command_encoder.onnx can't read a long command"):
                self.encode_command(np.full(_TRIAL_PIECES, self.vocabulary.unknown))

    def encode_texts(self, ids: Array) -> Array:
        """[text, piece, width], for the piece ids of texts of one length."""
        return self.text_encoder(embedded=self.vocabulary.embed(ids))["states"]

    def encode_command(self, ids: Array) -> Array:
        """[1, piece, width]."""
        return states_of(self.command_encoder, self.vocabulary.embed(ids))

    def _network(self, name: str, graph: bytes) -> Network:
        with self._refusing(f"{name}.onnx is not an ONNX network that this onnxruntime can run"):
            network = Network(graph, self.manifest.features.get(name))
        if not network.fits(SIGNATURES[name], self.vocabulary.width):
            raise damaged(self.folder, f"{name}.onnx lacks the inputs or outputs of that network")
        return network

    @contextmanager
    def _refusing(self, cause: str) -> Iterator[None]:
        try:
            yield
        except (ModelError, MemoryError):
            raise
        except Exception as error:  # the errors of onnxruntime and kitoken have no narrower base
            raise damaged(self.folder, cause) from error


def shipped_vocabulary(model: Model) -> Vocabulary:
    """The model's own, if that is the same, as it is in every taught model."""
    shipped, names = Manifest.load(SHIPPED), (TOKENIZER, EMBEDDINGS)
    if all(model.manifest.checksums[name] == shipped.checksums[name] for name in names):
        return model.vocabulary
    return Vocabulary.load(*(shipped.read(SHIPPED, name) for name in names))


def states_of(encoder: Network, embedded: Array) -> Array:
    """A long command is read in windows."""
    windows = np.split(embedded[None], range(COMMAND_PIECES, len(embedded), COMMAND_PIECES), axis=1)
    return np.hstack([encoder(embedded=window)["states"] for window in windows])
