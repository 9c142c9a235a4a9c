"""Speed, KL and size beside OpenVINO GenAI and llama.cpp."""

import json
import statistics
from collections.abc import Callable
from pathlib import Path

import numpy as np

from pagecast.runtime.host import this_cpu, usable_cpus
from pagecast.runtime.measuring import Timing, Workload
from scripts.bench.bandwidth import Bandwidth
from scripts.bench.contender import Worker
from scripts.bench.models import ENGINES, Entry, arguments
from scripts.bench.rounds import interleave, ratios, spread

WORKLOADS = {
    "decode": Workload(32, 1, 16),
    "prefill-256": Workload(256),
    "prefill-2048": Workload(2048),
    "16-greedy": Workload(32, 16, 6),
    "16-top-p": Workload(32, 16, 6, top_p=0.9),
    "decode-4096": Workload(4096, 1, 8),
}
_LIMIT = "bandwidth limit"


def start_with_best_setting(worker: Worker, workload: Workload, trials: int) -> None:
    """The trials are the warm-up too."""
    speeds = {}
    for setting in worker.settings(workload):
        worker.start(workload, setting)
        speeds[setting] = max(worker.measure().tokens_per_second for _ in range(trials))
    if (best := max(speeds, key=speeds.__getitem__)) != setting:
        worker.start(workload, best)


def race(workers: list[Worker], name: str, rounds: int) -> dict[str, list[float]]:
    workload = WORKLOADS[name]
    timers: dict[str, Callable[[], Timing]] = {}
    for worker in workers:
        is_slow = workload.prompt_tokens > 1024 and not workload.decode_steps
        start_with_best_setting(worker, workload, trials=1 if is_slow else 3)
        timers[worker.entry.engine] = worker.measure
    if name == "decode":
        bandwidth, size = Bandwidth(), workers[0].entry.megabytes
        timers[_LIMIT] = lambda: Timing(bandwidth.megabytes_per_second() / size)

    timings = interleave(timers, rounds)
    speeds = {engine: [timing.tokens_per_second for timing in found] for engine, found in timings.items()}
    for engine, found in speeds.items():
        ours = spread(ratios(speeds[workers[0].entry.engine], found))
        shares = [timing.python_share for timing in timings[engine] if timing.python_share is not None]
        python = f"  Python {statistics.median(shares):.1%}" if shares else ""
        print(
            f"{name:14}{engine:17}{statistics.median(found):8.1f} tokens/s  we are {ours}{python}", flush=True
        )
    return speeds


def measure_kl(workers: list[Worker], source: str, text: Path | None = None) -> dict[str, float]:
    """By the method that the manifest records."""
    from pagecast.converter.dependencies import hide_broken_torchvision

    hide_broken_torchvision()
    from pagecast.converter.checkpoint import open_checkpoint
    from pagecast.converter.corpus import built_in, read_corpus
    from pagecast.converter.progress import silent
    from pagecast.converter.quality import evaluation_chunks, score_positions
    from pagecast.converter.sources.pytorch import TorchSource
    from pagecast.runtime.text.tokenizer import Tokenizer

    checkpoint = open_checkpoint(source, silent)
    document = (read_corpus(text) if text else built_in("evaluation.txt")).documents[1]
    tokens = Tokenizer(checkpoint.folder / "tokenizer.json").encode(str(document))[:1025]
    (reference,), found = TorchSource(checkpoint, Path()).logits([tokens[:-1]]), {}
    for worker in workers:
        logits = np.concatenate(worker.logits(evaluation_chunks(tokens[:-1])))
        kl = found[worker.entry.engine] = float(
            score_positions(reference, logits, np.array(tokens[1:]))[0].mean()
        )
        print(f"{'kl':14}{worker.entry.engine:17}{kl:8.4f} nats  {worker.entry.megabytes:.0f} MB", flush=True)
    return found


def main() -> None:
    parser = arguments(__doc__)
    parser.add_argument("--weights", choices=["int8", "int4"], default="int8")
    parser.add_argument("--engines", nargs="+", choices=[*ENGINES, "pagecast-stock"], default=ENGINES)
    parser.add_argument("--only", nargs="+", choices=[*WORKLOADS, "kl"], default=[*WORKLOADS, "kl"])
    parser.add_argument("--json", type=Path, help="write every round's figures here")
    parser.add_argument("--text", type=Path, help="measure KL on this plain text, not the built-in one")
    options = parser.parse_args()

    entries = [
        Entry(engine, options.weights, options.source, options.work).prepare() for engine in options.engines
    ]
    workers = list(map(Worker, entries))
    title = f"{Path(options.source).name} {options.weights}"
    print(f"{title} on {usable_cpus()} cores of {this_cpu()}")
    speeds = {name: race(workers, name, options.rounds) for name in options.only if name in WORKLOADS}
    kl = measure_kl(workers, options.source, options.text) if "kl" in options.only else {}
    for worker in workers:
        worker.close()
    if options.json:
        options.json.write_text(json.dumps({"title": title, "speeds": speeds, "kl": kl}))


if __name__ == "__main__":
    main()
