"""How speed grows with the threads, and the share of a step that only one of them spends."""

import statistics
import time
from collections import defaultdict
from contextlib import ExitStack

from pagecast.host.hardware import default_threads, this_cpu
from pagecast.runtime.backends.native.lowering import Lowering
from pagecast.runtime.backends.openvino.backend import OpenVINOBackend
from pagecast.runtime.benchmark import Workload, timer
from pagecast.runtime.engine.engine import Engine
from pagecast.runtime.engine.executor import LocalExecutor
from pagecast.runtime.options import EngineOptions
from pagecast.storage.verified import open_artifact
from scripts.bench.contender import TOKENS
from scripts.bench.models import Entry, arguments
from scripts.bench.rounds import ratios, spread

_WORKLOADS = {
    "1 stream": Workload(32, 1, 16, top_p=0.9),
    "16 streams": Workload(32, 16, 4, top_p=0.9),
    "Prefill 512": Workload(512),
}


def main() -> None:
    parser = arguments(__doc__)
    parser.add_argument("--weights", default="int8")
    options = parser.parse_args()
    entry = Entry("pagecast", options.weights, options.source, options.work).prepare()
    artifact, cores = open_artifact(entry.path), default_threads()
    counts = sorted({cores, *(2**power for power in range(cores.bit_length()))})
    engines = {n: Engine(artifact, EngineOptions(draft="off", threads=n, kv_cache_gib=1)) for n in counts}
    print(f"{entry.path.name} on {cores} cores of {this_cpu()}")
    for name, workload in _WORKLOADS.items():
        _race(name, workload, engines, options.rounds)


def _race(name: str, workload: Workload, engines: dict[int, Engine], rounds: int) -> None:
    speeds, serial_shares = defaultdict[int, list[float]](list), defaultdict[int, list[float]](list)
    with ExitStack() as stack:
        timers = {n: stack.enter_context(timer(engine, workload, TOKENS)) for n, engine in engines.items()}
        for timed in timers.values():
            timed()
        for _ in range(rounds):
            for threads, timed in timers.items():
                team = _lowering(engines[threads]).stats
                team.seconds, team.barriers, started = 0, 0, time.perf_counter()
                speeds[threads].append(timed().tokens_per_second)
                serial_shares[threads].append(1 - team.seconds / (time.perf_counter() - started))
    print(f"{name}: {team.barriers // max(1, workload.decode_steps)} barriers a step")
    for threads, own in speeds.items():
        speed, serial = statistics.median(own), statistics.median(serial_shares[threads])
        gain = spread(ratios(own, speeds[1]))
        print(f"  {threads} threads: {speed:,.0f} tokens/s, {gain} times one, {serial:.0%} serial")


def _lowering(engine: Engine) -> Lowering:
    assert isinstance(engine.executor, LocalExecutor)
    (backend,) = engine.executor.stages
    assert isinstance(backend, OpenVINOBackend) and isinstance(backend.native, Lowering)
    return backend.native


if __name__ == "__main__":
    main()
