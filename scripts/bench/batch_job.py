"""What a batch job costs: its throughput against `LLM.chat` on the same requests, and its memory by size."""

import json
import os
import subprocess
import sys
import tempfile
import time
from functools import partial
from pathlib import Path
from typing import Any

import numpy as np

import pagecast
from pagecast.cli.models import load_models
from pagecast.converter.evaluate.corpus import built_in_text
from pagecast.host.hardware import this_cpu
from pagecast.runtime.batch.job import run_job
from pagecast.runtime.batch.requests import RequestFile
from pagecast.runtime.batch.results import ResultFile
from pagecast.runtime.options import EngineOptions
from pagecast.runtime.protocols.models import ServedModel
from scripts.bench.models import Entry, arguments
from scripts.bench.rounds import interleave, ratios, spread

Chat = list[dict[str, str]]
_SAMPLING: dict[str, Any] = {"max_tokens": 32, "temperature": 0, "ignore_eos": True}


def random_chats(count: int, max_words: int) -> list[Chat]:
    generator, words = np.random.default_rng(0), built_in_text("evaluation.txt").split()
    texts = (" ".join(generator.choice(words, generator.integers(max_words) + 1)) for _ in range(count))
    return [[{"role": "user", "content": text}] for text in texts]


def write_requests(path: Path, chats: list[Chat], **changes: int) -> Path:
    with path.open("w") as file:
        for number, chat in enumerate(chats):
            body = {"messages": chat, **_SAMPLING, **changes}
            print(
                json.dumps({"custom_id": str(number), "url": "/v1/chat/completions", "body": body}), file=file
            )
    return path


def in_process(llm: pagecast.LLM, chats: list[Chat]) -> float:
    start = time.perf_counter()
    llm.chat(chats, **_SAMPLING)
    return len(chats) / (time.perf_counter() - start)


def as_job(model: ServedModel, requests: Path) -> float:
    start = time.perf_counter()
    with RequestFile(requests) as lines, ResultFile(requests.with_suffix(".out")) as results:
        run_job(model, lines, results, lambda *_: None)
    seconds = time.perf_counter() - start
    results.path.unlink()
    assert not results.failed, results.first_failure
    return results.rows / seconds


def peak_megabytes(folder: Path, requests: Path) -> float:
    command = [
        sys.executable,
        "-m",
        "pagecast",
        "batch",
        folder,
        requests,
        "-o",
        requests.with_suffix(".out"),
    ]
    job = subprocess.Popen([*map(str, command), "--kv-cache-gib=0.05"], stdout=subprocess.DEVNULL)
    _, status, usage = os.wait4(job.pid, 0)
    assert not status
    return usage.ru_maxrss / 1e3


def main() -> None:
    parser = arguments(__doc__)
    parser.add_argument("--requests", type=int, default=128)
    parser.add_argument(
        "--sizes", type=int, nargs="*", default=[], help="of files whose peak memory is shown"
    )
    parser.add_argument("--artifact", type=Path, help="in place of --source")
    options = parser.parse_args()
    folder = options.artifact or Entry("pagecast", "int8", options.source, options.work).prepare().path
    print(f"{folder} on {this_cpu()}")
    with tempfile.TemporaryDirectory() as scratch:
        for size in options.sizes:  # first, because a child's peak starts at its parent's
            requests = write_requests(Path(scratch, f"{size}.jsonl"), random_chats(size, 8), max_tokens=1)
            print(f"{size:,} requests peak at {peak_megabytes(folder, requests):.0f} MB")
        chats = random_chats(options.requests, 60)
        (model,) = load_models([str(folder)], [], {}, EngineOptions(prefix_caching=False))
        contenders = {
            "chat": partial(in_process, pagecast.load(folder, prefix_caching=False), chats),
            "job": partial(as_job, model, write_requests(Path(scratch, "requests.jsonl"), chats)),
        }
        interleave(contenders, 1)
        results = interleave(contenders, options.rounds)
    print(f"A job's throughput, in times LLM.chat's: {spread(ratios(results['job'], results['chat']))}")


if __name__ == "__main__":
    main()
