"""Speed, KL and size beside OpenVINO GenAI, llama.cpp and ik_llama.cpp."""

import json
import statistics
import sys
from collections.abc import Callable
from dataclasses import replace
from functools import cache
from pathlib import Path
from typing import Any

from pagecast.host.hardware import default_threads, this_cpu
from pagecast.manifests.artifact import read_manifest
from pagecast.runtime.backends.memory import block_bytes
from pagecast.runtime.backends.policy import choose_policy
from pagecast.runtime.benchmark import Timing, Workload
from pagecast.runtime.options import EngineOptions
from scripts.bench.bandwidth import Bandwidth
from scripts.bench.contender import Worker
from scripts.bench.divergence import measure_kl, measure_long_kl
from scripts.bench.models import ENGINES, Entry, arguments
from scripts.bench.rounds import interleave, ratios, spread

WORKLOADS = {
    "decode": Workload(32, 1, 16),
    "decode-2048": Workload(2048, 1, 8),
    "decode-8000": Workload(8000, 1, 6),
    "16-greedy": Workload(32, 16, 6),
    "16-top-p": Workload(32, 16, 6, top_p=0.9),
    "16-at-1024": Workload(1024, 16, 3),
    "prefill-256": Workload(256),
    "prefill-2048": Workload(2048),
    "prefill-8000": Workload(8000),
}
_LIMIT = "bandwidth limit"
_PILOT_TOKENS = 1024
"""Settings are tried on no more tokens than this."""
_RACE_SECONDS = 30
"""A race that has taken so long starts no more rounds."""


@cache
def best_setting(worker: Worker, workload: Workload) -> Any:
    """The fastest of an engine's settings. The trials are its warm-up too."""
    speeds = {}
    for setting in worker.settings(workload):
        worker.start(workload, setting)
        trials = 1 if workload.prompt_tokens >= _PILOT_TOKENS and not workload.decode_steps else 2
        speeds[setting] = max(worker.measure().tokens_per_second for _ in range(trials))
    tried = ", ".join(f"{setting}: {speed:.1f}" for setting, speed in speeds.items())
    print(f"  {worker.entry.engine} with {tried}", file=sys.stderr)
    return max(speeds, key=speeds.__getitem__)


def megabytes_per_token(entry: Entry, context: int) -> float:
    """What a decode step reads: the cache so far, and the weights but for idle experts and embeddings."""
    manifest = read_manifest(entry.path)
    policy = choose_policy(EngineOptions(), manifest, this_cpu())
    active = json.loads((entry.path / "config.json").read_text()).get("num_experts_per_tok")
    matrices = (tensor for tensor in manifest.tensors if tensor.role != "embedding")
    weights: float = sum(t.size * (active / t.experts if t.experts else 1) for t in matrices)
    cache = context / policy.block_size * block_bytes(manifest.kv.attention, policy) + manifest.kv.state_bytes
    return (weights + cache) / 1e6


def race(workers: list[Worker], name: str, rounds: int) -> dict[str, list[float]]:
    workload, first = WORKLOADS[name], workers[0].entry
    pilot = replace(workload, prompt_tokens=min(workload.prompt_tokens, _PILOT_TOKENS // workload.streams))
    timers: dict[str, Callable[[], Timing]] = {}
    for worker in workers:
        worker.start(workload, best_setting(worker, pilot))
        if workload.decode_steps or workload.prompt_tokens < _PILOT_TOKENS:
            worker.measure()  # a new setting may have loaded the engine again
        timers[worker.entry.engine] = worker.measure
    if workload.decode_steps and workload.streams == 1 and first.engine == "pagecast":
        bandwidth, size = Bandwidth(), megabytes_per_token(first, workload.prompt_tokens)
        timers[_LIMIT] = lambda: Timing(bandwidth.megabytes_per_second() / size)

    timings = interleave(timers, rounds, _RACE_SECONDS)
    speeds = {engine: [timing.tokens_per_second for timing in found] for engine, found in timings.items()}
    for engine, found in speeds.items():
        shares = [timing.python_share for timing in timings[engine] if timing.python_share is not None]
        python = f"  Python {statistics.median(shares):.1%}" if shares else ""
        ours = f"we are {spread(ratios(speeds[first.engine], found))} in {len(found)} rounds"
        print(f"{name:14}{engine:17}{statistics.median(found):8.1f} tokens/s  {ours}{python}", flush=True)
    return speeds


def main() -> None:
    parser = arguments(__doc__)
    parser.add_argument("--weights", choices=["int8", "int4", "mix"], default="int8")
    parser.add_argument("--engines", nargs="+", choices=[*ENGINES, "pagecast-stock"], default=ENGINES)
    parser.add_argument(
        "--only", nargs="+", choices=[*WORKLOADS, "kl", "kl-4096"], default=[*WORKLOADS, "kl"]
    )
    parser.add_argument("--json", type=Path, help="write every round's figures here")
    parser.add_argument("--text", type=Path, help="measure KL on this plain text, not Python's manual")
    options = parser.parse_args()

    entries = [
        Entry(engine, options.weights, options.source, options.work).prepare() for engine in options.engines
    ]
    workers = list(map(Worker, entries))
    title = f"{Path(options.source).name} {options.weights}"
    print(f"{title} on {default_threads()} cores of {this_cpu()}")
    speeds = {name: race(workers, name, options.rounds) for name in options.only if name in WORKLOADS}
    kl = measure_kl(workers, options.source, options.text) if "kl" in options.only else {}
    if "kl-4096" in options.only:
        measure_long_kl(workers, options.source)
    for worker in workers:
        worker.close()
    if options.json:
        options.json.write_text(json.dumps({"title": title, "speeds": speeds, "kl": kl}))


if __name__ == "__main__":
    main()
