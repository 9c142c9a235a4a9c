"""Timing llama.cpp or a fork of it, whose contexts step a batch of sequences that are equally long."""

import itertools
import time
from collections.abc import Callable

from pagecast.runtime.benchmark import Timing, Workload
from scripts.bench.contender import TOKENS

ROOM_TO_DECODE = 256

Advance = Callable[[list[list[int]], int], list[int]]
"""Computes each stream's new tokens from a position, which at 0 starts afresh, and samples the next ones."""


def make_timer(workload: Workload, advance: Advance) -> Callable[[], Timing]:
    seeds, positions, latest = itertools.count(), itertools.count(workload.prompt_tokens), list[int]()

    def prefill() -> Timing:
        prompts, start = workload.prompts(TOKENS, next(seeds)), time.perf_counter()
        latest[:] = advance(prompts, 0)
        return Timing(workload.prompt_tokens / (time.perf_counter() - start))

    def decode() -> Timing:
        start = time.perf_counter()
        for _ in range(workload.decode_steps):
            latest[:] = advance([[token] for token in latest], next(positions))
        return Timing(workload.streams * workload.decode_steps / (time.perf_counter() - start))

    if workload.decode_steps:
        prefill()
    return decode if workload.decode_steps else prefill
