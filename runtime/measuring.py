"""Timing the engine: `pagecast bench`, and our half of the benchmarks."""

import random
import time
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass

from pagecast.manifests.errors import RequestError
from pagecast.runtime.core.params import SamplingParams
from pagecast.runtime.engine import Engine


@dataclass(frozen=True)
class Workload:
    """With no `decode_steps` the prefill is timed; otherwise only the steps after it are."""

    prompt_tokens: int
    streams: int = 1
    decode_steps: int = 0
    top_p: float | None = None
    """None is greedy."""

    def prompts(self, vocabulary: int, seed: int) -> list[list[int]]:
        """Random tokens, so that no two share a prefix."""
        generator = random.Random(seed)
        return [generator.choices(range(vocabulary), k=self.prompt_tokens) for _ in range(self.streams)]


@dataclass(frozen=True)
class Timing:
    tokens_per_second: float
    python_share: float | None = None
    """The part of the time spent outside OpenVINO's inference call."""


def time_workload(engine: Engine, workload: Workload, prompts: list[list[int]]) -> Timing:
    params = SamplingParams(
        max_tokens=None if workload.decode_steps else 1,
        temperature=0 if workload.top_p is None else 1,
        top_p=workload.top_p or 1,
        ignore_eos=True,
    )
    with _requests(engine, prompts, params) as waiting:
        tokens = 0 if workload.decode_steps else sum(map(len, prompts))
        start, inferring = time.perf_counter(), engine.stage.seconds_inferring
        while waiting:
            waiting -= engine.step().keys()
        if workload.decode_steps:
            start, inferring = time.perf_counter(), engine.stage.seconds_inferring
        for _ in range(workload.decode_steps):
            if len(pieces := engine.step()) < len(prompts):
                raise RequestError(
                    f"{len(prompts)} streams do not fit in the context, the cache or one step. "
                    "Raise --kv-cache-gib or --max-batch-tokens, or lower --streams or --decode-tokens."
                )
            tokens += sum(len(piece.token_ids) for piece in pieces.values())
        elapsed = time.perf_counter() - start
    return Timing(tokens / elapsed, 1 - (engine.stage.seconds_inferring - inferring) / elapsed)


@contextmanager
def _requests(engine: Engine, prompts: list[list[int]], params: SamplingParams) -> Iterator[set[int]]:
    request_ids = [engine.add(prompt, params) for prompt in prompts]
    try:
        yield set(request_ids)
    finally:
        for request_id in request_ids:
            engine.abort(request_id)
