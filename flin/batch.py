"""Answers a stream of request lines, in order and in bounded memory, on one core or several."""

import multiprocessing
import os
import signal
import threading
from collections import deque
from collections.abc import Generator, Iterable, Iterator
from concurrent.futures import Future, ProcessPoolExecutor
from concurrent.futures.process import BrokenProcessPool
from itertools import groupby
from pathlib import Path
from typing import Any, TypeAlias

from flin.errors import FlinError
from flin.inputs.lines import Line
from flin.inputs.requests import RequestReader
from flin.parser import Parser

Reply: TypeAlias = dict[str, Any]

# Neighbouring lines tend to share a page, so they go to one worker, which extracts and encodes it once.
_FEWEST_CHUNK_LINES = 6
_MOST_CHUNK_LINES = 32
_CHUNK_CHARACTERS = 2_000_000
_CHUNKS_AHEAD = 8  # for each worker: enough that one slow chunk leaves no other worker idle


def answer_lines(
    lines: Iterable[Line], parser: Parser, folder: Path, workers: int = 1
) -> Generator[Reply, None, None]:
    """One reply for each line: a result, or an error. `folder` is where the lines' pages are looked for."""
    if workers == 1:
        yield from map(_Answerer(parser, folder).answer, lines)
        return
    pool = ProcessPoolExecutor(workers, initializer=_start_worker, initargs=(parser, folder))
    pending: deque[Future[list[Reply]]] = deque()
    try:
        for chunk in _chunks(lines):
            pending.append(pool.submit(_answer_chunk, chunk))
            while pending and (pending[0].done() or len(pending) >= workers * _CHUNKS_AHEAD):
                yield from pending.popleft().result()
        for future in pending:
            yield from future.result()
    except BrokenProcessPool as error:
        raise FlinError("A worker was killed, perhaps for lack of memory; the output stops short.") from error
    finally:
        pool.shutdown(cancel_futures=True)


class _Answerer:
    def __init__(self, parser: Parser, folder: Path):
        self._parser = parser
        self._requests = RequestReader(folder)

    def answer(self, line: Line) -> Reply:
        echo: Reply = {}
        try:
            fields = line.fields()
            echo = {"id": fields["id"]} if "id" in fields else {}
            line.check_bytes()
            return echo | self._requests.read(fields).parse(self._parser).to_dict()
        except FlinError as error:
            reason = str(error)
        except Exception as error:
            # Only its type is named: the message may quote the command, and so a password.
            reason = f"Unexpected {type(error).__name__}. This is a fault in FLIN; please report it."
        return echo | {"status": "error", "reason": reason, "line": line.number}


def _chunks(lines: Iterable[Line]) -> Iterator[list[Line]]:
    chunk: list[Line] = []
    for _, same_page in groupby(lines, _page_named):
        if len(chunk) >= _FEWEST_CHUNK_LINES:
            yield chunk
            chunk = []
        for line in same_page:
            chunk.append(line)
            if len(chunk) == _MOST_CHUNK_LINES or sum(len(one.text) for one in chunk) > _CHUNK_CHARACTERS:
                yield chunk
                chunk = []
    if chunk:
        yield chunk


def _page_named(line: Line) -> str:
    try:
        return str(next(filter(None, map(line.fields().get, ("page", "html", "actions"))), ""))
    except (FlinError, RecursionError):  # the worker will report it
        return ""


_answerer: _Answerer  # a worker process's own


def _start_worker(parser: Parser, folder: Path) -> None:
    global _answerer
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl-C reaches every process; the parent deals with it
    threading.Thread(target=_exit_with_parent, daemon=True).start()
    _answerer = _Answerer(parser, folder)


def _exit_with_parent() -> None:
    """A pool's workers would wait for ever on a parent that was killed."""
    if parent := multiprocessing.parent_process():
        parent.join()
        os._exit(1)


def _answer_chunk(chunk: list[Line]) -> list[Reply]:
    return [_answerer.answer(line) for line in chunk]
