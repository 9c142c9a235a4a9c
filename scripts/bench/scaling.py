"""A step's serial share and its barriers, and the speed on more cores that they project."""

import statistics
import time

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
from scripts.bench.rounds import spread

_WORKLOADS = {"1 stream": Workload(32, 1, 16, top_p=0.9), "16 streams": Workload(32, 16, 4, top_p=0.9)}
_BARRIER_SECONDS = {16: 3e-6, 64: 8e-6}
"""Assumed, not measured: the handing round of a counter, and the wait for the last item."""


def main() -> None:
    parser = arguments(__doc__)
    parser.add_argument("--weights", default="int8")
    options = parser.parse_args()
    entry = Entry("pagecast", options.weights, options.source, options.work).prepare()
    engine = Engine(open_artifact(entry.path), EngineOptions(draft="off"))
    assert isinstance(engine.executor, LocalExecutor)
    (backend,) = engine.executor.stages
    assert isinstance(backend, OpenVINOBackend)
    lowering = backend.native
    assert isinstance(lowering, Lowering)
    team, threads = lowering.stats, default_threads()
    print(f"{entry.path.name} on {threads} cores of {this_cpu()}, in {len(lowering.chains)} native calls")
    for name, workload in _WORKLOADS.items():
        steps, shares = list[float](), list[float]()
        with timer(engine, workload, TOKENS) as timed:
            timed()
            for _ in range(options.rounds):
                team.seconds, team.barriers, started = 0, 0, time.perf_counter()
                timed()
                steps.append((elapsed := time.perf_counter() - started) / workload.decode_steps)
                shares.append(100 * (1 - team.seconds / elapsed))
        step, barriers = statistics.median(steps), team.barriers // workload.decode_steps
        serial = step * statistics.median(shares) / 100
        print(f"{name}: {workload.streams / step:.1f} tokens/s and {barriers} barriers a step")
        print(f"  serial: {serial * 1e3:.2f} ms, or {spread(shares)}%")
        for cores, barrier_seconds in _BARRIER_SECONDS.items():
            projected = serial + (step - serial) * threads / cores + barriers * barrier_seconds
            print(f"  projected on {cores} cores: {workload.streams / projected:,.0f} tokens/s")


if __name__ == "__main__":
    main()
