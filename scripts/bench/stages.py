"""Two one-core stages against one core, and the memory of each stage. Run it through scripts/isolated."""

import contextlib
import os
import statistics
from collections.abc import Iterator
from pathlib import Path
from typing import Any

from pagecast.host.hardware import this_cpu
from pagecast.runtime.benchmark import Workload, timer
from pagecast.runtime.distributed.pipeline import PipelineExecutor
from pagecast.runtime.engine.engine import Engine
from pagecast.runtime.options import EngineOptions
from pagecast.storage.verified import open_artifact
from scripts.bench.contender import CACHE_GIB, TOKENS
from scripts.bench.models import Entry, arguments
from scripts.bench.rounds import interleave, ratios, spread

WORKLOADS = {
    "16 streams": Workload(32, 16, 8),
    "32 streams": Workload(32, 32, 8),
    "prefill 2,048": Workload(2048),
    "one stream": Workload(32, 1, 8),
}
SETTINGS: dict[str, dict[str, Any]] = {
    "one core": {"threads": 1},
    "two cores": {"threads": 2},
    "processes": {"threads": 1, "stages": 2},
    "ray": {"threads": 1, "stages": 2, "executor": "ray"},
}


@contextlib.contextmanager
def engine_for(folder: Path, **settings: Any) -> Iterator[Engine]:
    options = EngineOptions(kv_cache_gib=CACHE_GIB, prefix_caching=False, draft="off", **settings)
    engine = Engine(open_artifact(folder), options)
    try:
        yield engine
    finally:
        engine.close()


def race(folder: Path, names: list[str], rounds: int) -> None:
    with contextlib.ExitStack() as running:
        engines = {name: running.enter_context(engine_for(folder, **SETTINGS[name])) for name in names}
        for label, workload in WORKLOADS.items():
            with contextlib.ExitStack() as timing:
                timers = {
                    name: timing.enter_context(timer(e, workload, TOKENS)) for name, e in engines.items()
                }
                found = interleave(timers, 1 + (rounds if workload.decode_steps else -(-rounds // 3)))
            speeds = {name: [t.tokens_per_second for t in timings[1:]] for name, timings in found.items()}
            for name, values in speeds.items():
                ratio = spread(ratios(values, speeds[names[0]]))
                print(f"{label:15}{name:11}{statistics.median(values):8.1f} tokens/s  {ratio}", flush=True)


def peak_megabytes(folder: Path, stages: int) -> list[int]:
    with engine_for(folder, stages=stages, executor="processes") as engine:
        with timer(engine, Workload(64, 8, 4), TOKENS) as timed:
            timed()
        assert isinstance(engine.executor, PipelineExecutor)
        statuses = [Path(f"/proc/{stage.pid}/status").read_text() for stage in engine.executor.stages]
    return [int(status.split("VmHWM:")[1].split()[0]) * 1024 // 10**6 for status in statuses]


def main() -> None:
    parser = arguments(__doc__)
    parser.add_argument("--against", nargs="*", choices=list(SETTINGS)[1:], default=list(SETTINGS)[1:])
    parser.add_argument("--weights", choices=["int8", "int4"], default="int8")
    options = parser.parse_args()
    folder = Entry("pagecast", options.weights, options.source, options.work).prepare().path
    os.sched_setaffinity(0, sorted(os.sched_getaffinity(0))[:2])
    print(f"{folder.name} on {this_cpu()}")
    if options.against:
        race(folder, ["one core", *options.against], options.rounds)
    (whole,), halves = peak_megabytes(folder, 1), peak_megabytes(folder, 2)
    print(
        f"Peak resident MB: {whole} whole;", " and ".join(f"{half} ({half / whole:.0%})" for half in halves)
    )


if __name__ == "__main__":
    main()
