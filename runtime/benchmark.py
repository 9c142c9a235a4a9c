"""Timing the engine: `pagecast bench`, and our half of the benchmarks."""

import itertools
import random
import time
from collections import Counter
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from typing import Any

from pagecast.manifests import names
from pagecast.manifests.errors import PagecastError, RequestError
from pagecast.runtime.core.params import SamplingParams
from pagecast.runtime.engine.engine import Engine
from pagecast.runtime.text.chat_types import Chat

SPECULATION_PROMPTS = {
    "prose": "Write a short story about a lighthouse keeper.",
    "quotation": "Repeat this text exactly:\n\n"
    "The harbour office opens at seven, an hour before the first ferry. Tickets bought on board cost two "
    "pounds more, and bicycles travel free outside the summer months. When the wind is above force six the "
    "captain may cancel a crossing, in which case the next one takes everybody who is waiting, in the order "
    "that they arrived. Dogs must stay on the lower deck.",
}
"""Replies to random tokens loop, so their drafts would be accepted too easily."""


@dataclass(frozen=True)
class Workload:
    """What to time: the prefill or, with `decode_steps`, only that many steps after it."""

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


def _step(engine: Engine) -> dict[int, Any]:
    pieces = {}
    for request_id, outcome in engine.step().items():
        if isinstance(outcome, PagecastError):
            raise outcome
        pieces[request_id] = outcome
    return pieces


@contextmanager
def timer(engine: Engine, workload: Workload, vocabulary: int) -> Iterator[Callable[[], Timing]]:
    """Yields a function that times one round: new prompts' prefill, or more of the same streams' decode."""
    params = SamplingParams(
        max_tokens=None if workload.decode_steps else 1,
        temperature=0 if workload.top_p is None else 1,
        top_p=workload.top_p or 1,
        ignore_eos=True,
    )
    generation, depth = engine.generation, engine.executor.depth
    seeds, request_ids = itertools.count(), list[int]()

    def prefill() -> int:
        prompts = workload.prompts(vocabulary, next(seeds))
        request_ids[:] = map(engine.add, generation.prepare(prompts, params))
        waiting = set(request_ids)
        while waiting:
            waiting -= _step(engine).keys()
        return workload.streams * workload.prompt_tokens

    def decode(steps: int) -> int:
        gained, tokens = Counter[int](), 0
        while engine.busy and gained.total() < steps * workload.streams:
            pieces = _step(engine)
            gained.update(pieces.keys())
            tokens += sum(len(piece.token_ids) for piece in pieces.values())
        if min(gained[request_id] for request_id in request_ids) <= steps - depth:
            raise RequestError(
                f"{workload.streams} streams do not fit in the context, the cache or one step. Raise "
                "--kv-cache-gib or --max-batch-tokens, or lower --streams, --decode-tokens or --rounds."
            )
        return tokens

    def timed() -> Timing:
        if workload.decode_steps and depth > 1:
            decode(2)  # what the stages finished since the last call would otherwise be free
        start, before = time.perf_counter(), engine.executor.seconds_inferring
        tokens = decode(workload.decode_steps) if workload.decode_steps else prefill()
        elapsed, after = time.perf_counter() - start, engine.executor.seconds_inferring
        return Timing(
            tokens / elapsed, None if before is None or after is None else 1 - (after - before) / elapsed
        )

    try:
        if workload.decode_steps:
            prefill()
        yield timed
    finally:
        for request_id in request_ids:
            engine.abort(request_id)


@dataclass(frozen=True)
class Speculation:
    """One stream's greedy reply to a real prompt, with drafts."""

    tokens_per_second: float
    draft_tokens: int
    accepted_tokens: int


def time_speculation(engine: Engine, prompt: str, tokens: int) -> Speculation:
    generation = engine.generation
    prompts = generation.processor_for(None).prompts
    has_template = names.CHAT_TEMPLATE in engine.artifact.manifest.files
    text = (
        prompts.plan_chat(Chat([{"role": "user", "content": prompt}])).prompt
        if has_template
        else prompts.encode(prompt)
    )
    engine.add(
        *generation.prepare([text], SamplingParams(max_tokens=tokens + 1, temperature=0, ignore_eos=True))
    )
    while not _step(engine):
        pass
    before, start, gained = generation.stats, time.perf_counter(), 0
    while engine.busy:
        gained += sum(len(piece.token_ids) for piece in _step(engine).values())
    elapsed, after = time.perf_counter() - start, generation.stats
    return Speculation(
        gained / elapsed,
        after.draft_tokens - before.draft_tokens,
        after.accepted_tokens - before.accepted_tokens,
    )
