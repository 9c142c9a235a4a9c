"""From process start to the first token, and peak memory, beside OpenVINO GenAI."""

import os
import statistics
import subprocess
import sys
import tempfile
import time
from functools import partial
from pathlib import Path

from pagecast.host.hardware import this_cpu
from scripts.bench.models import Entry, arguments
from scripts.bench.rounds import interleave, ratios, spread

# Each answers a question, and then serves 8 requests of 256 + 16 tokens from a cache of 1 GiB.
_SHARED = """
import random, sys
question = "What is the capital of France?"
prompts = [random.choices(range(49000), k=256) for _ in range(8)]
def report():
    print(open("/proc/self/status").read().split("VmHWM:")[1].split()[0], flush=True)
"""
_PROGRAMS = {
    "pagecast": """
import pagecast
llm = pagecast.load(sys.argv[1], kv_cache_gib=1)
llm.chat([{"role": "user", "content": question}], max_tokens=1, temperature=0)
report()
llm.generate(prompts, max_tokens=16, temperature=0, ignore_eos=True)
report()
""",
    "genai": """
import numpy, openvino, openvino_genai as genai
scheduler = genai.SchedulerConfig()
scheduler.cache_size = 1
pipeline = genai.ContinuousBatchingPipeline(sys.argv[1], scheduler, "CPU")
pipeline.generate([question], [genai.GenerationConfig(max_new_tokens=1)])
report()
config = genai.GenerationConfig(max_new_tokens=16, ignore_eos=True)
pipeline.generate([openvino.Tensor(numpy.array([p])) for p in prompts], [config] * len(prompts))
report()
""",
}


def first_token(entry: Entry, *, cold: bool = False, then_serve: bool = False) -> tuple[float, float]:
    """Seconds, and peak resident MB. Cold is the first start ever: no weights in memory, nothing cached."""
    with tempfile.TemporaryDirectory() as empty:
        for path in entry.path.iterdir() if cold else ():
            evict(path)
        command = [sys.executable, "-c", _SHARED + _PROGRAMS[entry.engine], str(entry.path)]
        environment = os.environ | ({"PAGECAST_CACHE": empty} if cold else {})
        start = time.perf_counter()
        with subprocess.Popen(command, env=environment, stdout=subprocess.PIPE) as process:
            assert process.stdout
            peak, seconds = process.stdout.readline(), time.perf_counter() - start
            peak = process.stdout.readline() if then_serve else peak
            process.kill()
    return seconds, int(peak) * 1024 / 1e6


def evict(path: Path) -> None:
    """Drop a file from the system's cache."""
    with path.open("rb") as file:
        os.fsync(file.fileno())
        os.posix_fadvise(file.fileno(), 0, 0, os.POSIX_FADV_DONTNEED)


def main() -> None:
    options = arguments(__doc__).parse_args()
    entries = [Entry(engine, "int8", options.source, options.work).prepare() for engine in _PROGRAMS]
    print(f"{options.source} int8 on {this_cpu()}")
    for label, column, rounds, keywords in (
        ("cold start, s", 0, 3, {"cold": True}),
        ("peak serving, MB", 1, 2, {"then_serve": True}),
        ("warm start, s", 0, options.rounds, {}),
    ):
        results = interleave(
            {entry.engine: partial(first_token, entry, **keywords) for entry in entries}, rounds
        )
        ours, theirs = ([result[column] for result in found] for found in results.values())
        medians = f"pagecast {statistics.median(ours):.2f}, GenAI {statistics.median(theirs):.2f}"
        print(f"{label:18}{medians}; ratio {spread(ratios(ours, theirs))}", flush=True)


if __name__ == "__main__":
    main()
