"""A draft head's gain at a simulated acceptance. All the arithmetic is real; only the tokens are scripted.

The source is a checkpoint with a head, such as one of random_models.py.
"""

import math
import random
import statistics
import time
from collections.abc import Sequence
from functools import partial

from pagecast.host.hardware import this_cpu
from pagecast.runtime.backends.backend import Backend
from pagecast.runtime.core.batch import Floats, StepBatch
from pagecast.runtime.core.params import SamplingParams
from pagecast.runtime.core.sampler import Sample, SamplingRow, TokenLogprob
from pagecast.runtime.engine.engine import Engine
from pagecast.runtime.engine.executor import LocalExecutor
from pagecast.runtime.options import EngineOptions
from pagecast.runtime.speculative.draft_head import DraftHead
from pagecast.storage.verified import open_artifact
from scripts.bench.contender import TOKENS
from scripts.bench.models import Entry, arguments
from scripts.bench.rounds import interleave, ratios, spread

_PROMPT, _ROUND = 32, 48
_TEXT = random.Random(0).sample(range(3, TOKENS), 4096)
"""No token recurs, so lookup finds nothing."""


def follow_text(backend: Backend, accuracy: float) -> None:
    """Have a backend give the text's next token that often. It is equally sure of every token."""
    sample, chance = backend.sample, random.Random(1)

    def scripted(batch: StepBatch, rows: Sequence[SamplingRow], hidden: Floats | None = None) -> list[Sample]:
        sample(batch, rows, hidden)
        tokens = (_TEXT[row.position + 1] if chance.random() < accuracy else 0 for row in rows)
        return [Sample(token, TokenLogprob(token, math.log(0.7), {})) for token in tokens]

    backend.sample = scripted  # type: ignore[method-assign]


def start(entry: Entry, acceptance: float | None) -> Engine:
    """An engine that has begun one endless reply. With no `acceptance`, it does not speculate."""
    options = EngineOptions(kv_cache_gib=1, draft="off" if acceptance is None else "auto")
    engine = Engine(open_artifact(entry.path), options)
    assert isinstance(engine.executor, LocalExecutor)
    follow_text(engine.executor.stages[0], 1)
    if acceptance is not None and (speculator := engine.generation.speculator):
        assert isinstance(speculator.drafter, DraftHead), f"{entry.path} has no draft head"
        follow_text(speculator.drafter._head, acceptance)
    params = SamplingParams(max_tokens=None, temperature=0, ignore_eos=True)
    engine.add(*engine.generation.prepare([_TEXT[:_PROMPT]], params))
    engine.step()
    return engine


def decode_speed(engine: Engine) -> float:
    (sequence,), started = engine.generation.scheduler.running, time.perf_counter()
    before = len(sequence.tokens)
    while len(sequence.tokens) < before + _ROUND:
        engine.step()
    return (len(sequence.tokens) - before) / (time.perf_counter() - started)


def main() -> None:
    parser = arguments(__doc__)
    parser.add_argument("--max-mb", type=float, help="a data-free mix of so many bytes, in place of int8")
    parser.add_argument("--acceptance", type=float, nargs="+", default=[0.8, 0])
    options = parser.parse_args()
    entry = Entry(
        "pagecast", f"{options.max_mb:g}MB" if options.max_mb else "int8", options.source, options.work
    )
    engines = {str(rate): start(entry.prepare(), rate) for rate in (None, *options.acceptance)}
    speeds = interleave(
        {name: partial(decode_speed, engine) for name, engine in engines.items()}, options.rounds
    )
    print(
        f"{entry.path.name} on {this_cpu()}: {statistics.median(speeds['None']):.1f} tokens/s without drafts"
    )
    for rate in map(str, options.acceptance):
        stats, gain = engines[rate].generation.stats, spread(ratios(speeds[rate], speeds["None"]))
        print(f"Simulated {rate}: {gain}, with {stats.accepted_tokens} of {stats.draft_tokens} accepted")


if __name__ == "__main__":
    main()
