"""The networks in torch, their data, the training loop and the export. Needs the `train` extra."""

import os

# oneDNN compiles a kernel for each shape of batch, and its default cache is too small to hold ours.
os.environ.setdefault("ONEDNN_PRIMITIVE_CACHE_CAPACITY", "6000")
