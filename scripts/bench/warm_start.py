"""What the weight cache and the prompt cache save, and what mapped weights cost."""

import random
import statistics
import subprocess
import sys
import tempfile
import time
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from functools import partial
from pathlib import Path

import psutil

import pagecast
from pagecast.host.hardware import this_cpu
from pagecast.runtime.benchmark import Workload, timer
from pagecast.runtime.engine.engine import Engine
from pagecast.runtime.options import EngineOptions
from pagecast.storage.verified import open_artifact
from scripts.bench.contender import TOKENS
from scripts.bench.models import Entry, arguments
from scripts.bench.rounds import interleave, ratios, spread
from scripts.bench.startup import evict

_WORKER = """
import sys, pagecast
llm = pagecast.load(sys.argv[1], kv_cache_gib=1, weight_cache=sys.argv[2] == "True")
print(flush=True)
llm.generate([list(range(3, 35))], max_tokens=8, ignore_eos=True)
print(flush=True)
input()
"""


@contextmanager
def worker(folder: Path, *, mapped: bool = True) -> Iterator[subprocess.Popen[bytes]]:
    """A new process that has loaded the model. It prints a line once it has answered."""
    command = [sys.executable, "-c", _WORKER, str(folder), str(mapped)]
    with subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE) as process:
        assert process.stdout and process.stdout.readline()
        yield process
        process.kill()


def load_seconds(folder: Path, *, mapped: bool = True) -> float:
    started = time.perf_counter()
    with worker(folder, mapped=mapped):
        return time.perf_counter() - started


def loading(folder: Path, larger: Path | None, rounds: int) -> None:
    contenders = {
        "mapped": partial(load_seconds, folder),
        "in memory": partial(load_seconds, folder, mapped=False),
    }
    if larger:
        contenders["larger, mapped"] = partial(load_seconds, larger)
        contenders["larger, in memory"] = partial(load_seconds, larger, mapped=False)
    interleave(contenders, 1)
    seconds = interleave(contenders, rounds)
    for name, values in seconds.items():
        print(
            f"Loading, {name}: {statistics.median(values):.2f} s; {spread(ratios(values, seconds['mapped']))}"
        )


def sharing(folder: Path) -> None:
    """The proportional set size counts a shared page once over all who map it."""
    for mapped in (True, False):
        with ExitStack() as stack:
            workers, totals = [], []
            for _ in range(2):
                process = stack.enter_context(worker(folder, mapped=mapped))
                assert process.stdout and process.stdout.readline()
                workers.append(psutil.Process(process.pid))
                totals.append(round(sum(each.memory_full_info().pss for each in workers) / 1e6))
        print(f"MB of one and of two workers, {'mapped' if mapped else 'in memory'}: {totals}")


def decoding(folder: Path, rounds: int) -> None:
    with ExitStack() as stack:
        timers = {}
        for mapped in (True, False):
            engine = Engine(open_artifact(folder), EngineOptions(draft="off", weight_cache=mapped))
            timers[str(mapped)] = stack.enter_context(timer(engine, Workload(32, 1, 16), TOKENS))
        timings = interleave(timers, 3 * rounds)
    speeds = {name: [timing.tokens_per_second for timing in each] for name, each in timings.items()}
    print(f"One stream, mapped over in memory: {spread(ratios(speeds['True'], speeds['False']))}")


def restarting(folder: Path, rounds: int) -> None:
    prompt = random.Random(0).choices(range(3, TOKENS), k=4000)

    def first_token(cache: str | None) -> float:
        with pagecast.load(folder, prompt_cache=cache) as llm:
            started = time.perf_counter()
            llm.generate([prompt], max_tokens=1)
            return time.perf_counter() - started

    with tempfile.TemporaryDirectory() as cache:
        writing = first_token(cache)
        for path in Path(cache).glob("*/*"):
            evict(path)
        cold = first_token(cache)
        seconds = interleave({"off": partial(first_token, None), "on": partial(first_token, cache)}, rounds)
    off, on = map(statistics.median, seconds.values())
    print(f"First token of 4,000: {off:.2f} s with no cache, and {writing:.2f} while writing one")
    print(f"  {cold:.2f} from the disk, and {on:.2f} from the system's file cache")
    print(f"  times as soon: {spread(ratios(seconds['off'], seconds['on']))}")


def main() -> None:
    parser = arguments(__doc__)
    parser.add_argument("--larger", type=Path, help="an artifact whose loading is timed beside the source's")
    parser.add_argument("--only", nargs="+", choices=["loading", "sharing", "decoding", "restarting"])
    options = parser.parse_args()
    folder = Entry("pagecast", "int8", options.source, options.work).prepare().path
    print(f"{folder.name} on {this_cpu()}")
    parts = {
        "loading": partial(loading, folder, options.larger, options.rounds),
        "sharing": partial(sharing, folder),
        "decoding": partial(decoding, folder, options.rounds),
        "restarting": partial(restarting, folder, min(3, options.rounds)),
    }
    for name in options.only or parts:
        parts[name]()


if __name__ == "__main__":
    main()
