"""Two pagecast processes on the same cores: their throughput together, against one's alone."""

import time
from concurrent.futures import ThreadPoolExecutor
from functools import partial

from pagecast.host.hardware import default_threads, this_cpu
from pagecast.runtime.benchmark import Workload
from scripts.bench.contender import Worker
from scripts.bench.models import Entry, arguments
from scripts.bench.rounds import interleave, ratios, spread

_WORKLOADS = {"decode": Workload(32, 1, 4), "16-greedy": Workload(32, 16, 2), "prefill-256": Workload(256)}
_SECONDS = 1.5


def rounds_per_second(workers: list[Worker]) -> float:
    """All work at once. The clock stops when the last has finished."""

    def keep_busy(worker: Worker) -> int:
        count = 0
        while time.perf_counter() < start + _SECONDS:
            worker.measure()
            count += 1
        return count

    with ThreadPoolExecutor(len(workers)) as pool:
        start = time.perf_counter()
        return sum(pool.map(keep_busy, workers)) / (time.perf_counter() - start)


def main() -> None:
    options = arguments(__doc__).parse_args()
    entry = Entry("pagecast", "int8", options.source, options.work).prepare()
    workers = [Worker(entry), Worker(entry)]
    print(f"{default_threads()} cores of {this_cpu()}")

    def throughput(active: list[Worker], workload: Workload) -> float:
        for worker in active:  # afresh, so that every round has contexts of the same length
            worker.start(workload, worker.settings(workload)[0])
        return rounds_per_second(active)

    for name, workload in _WORKLOADS.items():
        timers = {
            "one": partial(throughput, workers[:1], workload),
            "two": partial(throughput, workers, workload),
        }
        found = interleave(timers, options.rounds)
        print(
            f"{name:14}two keep {spread(ratios(found['two'], found['one']))} of one's throughput", flush=True
        )
    for worker in workers:
        worker.close()


if __name__ == "__main__":
    main()
