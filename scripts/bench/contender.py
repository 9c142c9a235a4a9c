"""What the benchmarks ask of an engine, and a process of its own for each."""

import importlib
import multiprocessing
from collections.abc import Callable, Iterator
from concurrent.futures import ProcessPoolExecutor
from contextlib import AbstractContextManager, ExitStack
from typing import Any, Protocol

from pagecast.runtime.benchmark import Timing, Workload
from pagecast.runtime.core.batch import Floats
from scripts.bench.models import Entry

CACHE_GIB = 3
TOKENS = 49_000
"""Prompts are drawn from the ids below this."""


class Contender(Protocol):
    def settings(self, workload: Workload) -> list[Any]:
        """The settings worth trying. Each workload uses whichever proves fastest for it."""

    def timer(self, workload: Workload, setting: Any) -> AbstractContextManager[Callable[[], Timing]]:
        """Each call of the timer prefills a new prompt, or decodes some more steps."""

    def logits(self, chunks: list[list[int]]) -> Iterator[Floats]:
        """Every position's logits, for one sequence fed a chunk at a time."""


def workload_step_sizes(workload: Workload, default: int) -> list[int]:
    """The tokens in a step that are worth trying: an engine's default, and more for a long prompt."""
    is_long_prefill = workload.prompt_tokens > default and not workload.decode_steps
    return [default, 2048] if is_long_prefill else [default]


class Worker:
    """Thread pools and allocators do not meet: each engine lives in its own process."""

    def __init__(self, entry: Entry) -> None:
        self.entry = entry
        self._pool = ProcessPoolExecutor(1, multiprocessing.get_context("spawn"))
        self._pool.submit(_open, entry).result()

    def settings(self, workload: Workload) -> list[Any]:
        return self._pool.submit(_settings, workload).result()

    def start(self, workload: Workload, setting: Any) -> None:
        self._pool.submit(_start, workload, setting).result()

    def measure(self) -> Timing:
        return self._pool.submit(_measure).result()

    def logits(self, chunks: list[list[int]]) -> list[Floats]:
        return self._pool.submit(_logits, chunks).result()

    def close(self) -> None:
        self._pool.submit(_stop).result()
        self._pool.shutdown()


_MODULES = {
    "pagecast": "ours",
    "pagecast-stock": "ours",
    "genai": "genai",
    "llama.cpp": "llama",
    "ik_llama.cpp": "ik_llama",
}
_contender: Contender
_timer: Callable[[], Timing]
_running = ExitStack()


def _open(entry: Entry) -> None:
    global _contender
    _contender = importlib.import_module(f"scripts.bench.{_MODULES[entry.engine]}").Contender(entry)


def _settings(workload: Workload) -> list[Any]:
    return _contender.settings(workload)


def _start(workload: Workload, setting: Any) -> None:
    global _timer
    _stop()
    _timer = _running.enter_context(_contender.timer(workload, setting))


def _stop() -> None:
    _running.close()


def _measure() -> Timing:
    return _timer()


def _logits(chunks: list[list[int]]) -> list[Floats]:
    _stop()
    return list(_contender.logits(chunks))
