"""Where a run computes: on a GPU if there is one, while the other cores prepare its work."""

import os
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from typing import Generic, TypeVar

import torch
from torch.utils.data import DataLoader, Dataset

T = TypeVar("T")


def best_device() -> torch.device:
    return torch.device("cuda" if torch.cuda.is_available() else "cpu")


def mixed_precision(device: torch.device) -> torch.autocast:
    """bfloat16 triples a CPU's speed if it has it, and ruins it if not. A GPU idles at these sizes."""
    is_faster = device.type == "cpu" and torch.cpu._is_avx512_bf16_supported()
    return torch.autocast(device.type, torch.bfloat16, enabled=is_faster)


@contextmanager
def training_on(device: torch.device) -> Iterator[int]:
    """Gives the number of cores that are left for making batches."""
    threads, precision, cores = torch.get_num_threads(), torch.get_float32_matmul_precision(), all_cores()
    spare = max(cores - 1 if device.type == "cuda" else cores // 4, 1)
    torch.set_num_threads(max(cores - spare, 1))
    torch.set_float32_matmul_precision("high" if device.type == "cuda" else precision)
    try:
        yield spare
    finally:
        torch.set_num_threads(threads)
        torch.set_float32_matmul_precision(precision)


def all_cores() -> int:
    return len(os.sched_getaffinity(0))


def in_parallel(make: Callable[[int], T], places: Sequence[int], workers: int) -> Iterator[T]:
    """In order, whatever the number of workers. They are forked, and so inherit the corpus and the caches."""
    loader = DataLoader(
        _Made(make),
        batch_size=None,
        sampler=places,
        num_workers=min(workers, len(places)) or 1,
        collate_fn=lambda made: made,
        multiprocessing_context="fork",
    )
    yield from loader


class _Made(Dataset[T], Generic[T]):
    def __init__(self, make: Callable[[int], T]):
        self._make = make

    def __getitem__(self, place: int) -> T:
        return self._make(place)
