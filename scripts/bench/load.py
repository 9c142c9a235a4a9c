"""The server under load, through the openai client, which shares the machine's cores with it."""

import random
import statistics
import time
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from functools import partial
from itertools import pairwise
from pathlib import Path
from typing import Any

import numpy as np
import openai

import pagecast
from pagecast.host.hardware import GIB, this_cpu
from pagecast.manifests.artifact import read_manifest
from pagecast.runtime.backends.memory import block_bytes
from pagecast.runtime.backends.policy import choose_policy
from pagecast.runtime.options import EngineOptions
from scripts.bench.models import Entry, arguments
from scripts.bench.rounds import interleave, ratios, spread
from scripts.bench.served import MODEL, Served, serve
from scripts.bench.soak import soak

_ENCODERS = ("sentence-transformers/all-MiniLM-L6-v2", "cross-encoder/ms-marco-MiniLM-L6-v2")
_RANDOM = random.Random(0)
_NO_SPECULATION = "--draft=off"  # replies to random prompts loop, and are too easy to guess


def prompt(length: int) -> list[int]:
    return _RANDOM.choices(range(49000), k=length)


def client_of(server: Served) -> openai.OpenAI:
    return openai.OpenAI(base_url=f"{server.url}/v1", api_key="none", max_retries=0)


def request(tokens: list[int], count: int) -> dict[str, Any]:
    return {
        "model": MODEL,
        "prompt": tokens,
        "max_tokens": count,
        "temperature": 0,
        "extra_body": {"ignore_eos": True},
    }


def complete(client: openai.OpenAI, tokens: list[int], count: int) -> int:
    return int(client.completions.create(**request(tokens, count)).usage.completion_tokens)


def arrivals(client: openai.OpenAI, tokens: list[int], count: int) -> list[float]:
    """When each event of a stream came."""
    with client.completions.with_streaming_response.create(**request(tokens, count), stream=True) as response:
        return [time.perf_counter() for line in response.iter_lines() if line]


def crowd(folder: Path) -> None:
    manifest = read_manifest(folder)
    block = block_bytes(manifest.kv.attention, choose_policy(EngineOptions(), manifest, this_cpu()))
    with serve(folder, f"--kv-cache-gib={64 * block / GIB}") as server, ThreadPoolExecutor(64) as pool:
        client = client_of(server)  # each request below needs 4 blocks
        whole = sum(count == 96 for count in pool.map(lambda _: complete(client, prompt(32), 96), range(64)))
        preemptions = server.metric("pagecast_preemptions_total")
    print(f"crowd       {whole} of 64 finished whole, with {preemptions:.0f} preemptions")


def throughput(folder: Path, rounds: int) -> None:
    def rate(work: Any) -> float:
        prompts, start = [prompt(32) for _ in range(16)], time.perf_counter()
        list(work(prompts))
        return 16 * 48 / (time.perf_counter() - start)

    with (
        serve(folder, _NO_SPECULATION) as server,
        pagecast.load(folder, draft="off") as llm,
        ThreadPoolExecutor(16) as pool,
    ):
        client = client_of(server)
        ways = {
            "in process": partial(llm.generate, max_tokens=48, temperature=0, ignore_eos=True),
            "whole": partial(pool.map, partial(complete, client, count=48)),
            "streamed": partial(pool.map, partial(arrivals, client, count=48)),
        }
        rates = interleave({name: partial(rate, work) for name, work in ways.items()}, rounds)
    for name in ("whole", "streamed"):
        share = spread(ratios(rates[name], rates["in process"]))
        print(f"throughput  {name}: {statistics.median(rates[name]):.0f} tokens/s, {share} of in process")


def stall(folder: Path, genai_folder: Path, rounds: int) -> None:
    import openvino as ov
    import openvino_genai as genai

    scheduler = genai.SchedulerConfig()
    scheduler.cache_size = 1
    pipeline = genai.ContinuousBatchingPipeline(genai_folder, scheduler, "CPU")

    def theirs() -> float:
        """In process, with its default step size. Each step gives the running stream one token."""
        handles, gaps = [], []
        for length in (8, 2000):
            config = genai.GenerationConfig(max_new_tokens=100, ignore_eos=True)
            handles.append(
                pipeline.add_request(_RANDOM.getrandbits(30), ov.Tensor(np.array([prompt(length)])), config)
            )
            while not handles[-1].can_read():
                start = time.perf_counter()
                pipeline.step()
                gaps.append(time.perf_counter() - start)
        for handle in handles:
            handle.cancel()
        pipeline.step()
        return max(gaps)

    def ours() -> float:
        stream = pool.submit(arrivals, client, prompt(8), 60)
        time.sleep(0.2)
        start, long = time.perf_counter(), prompt(2000)
        complete(client, long, 1)
        cold = time.perf_counter() - start
        gap = max(b - a for a, b in pairwise(stream.result()))
        start = time.perf_counter()
        complete(client, long + prompt(8), 1)
        sooner.append(cold / (time.perf_counter() - start))
        return gap

    sooner: list[float] = []
    with serve(folder, _NO_SPECULATION) as server, ThreadPoolExecutor(1) as pool:
        client = client_of(server)
        gaps = interleave({"ours": ours, "theirs": theirs}, rounds)
    medians = f"{statistics.median(gaps['ours']):.2f} s, GenAI {statistics.median(gaps['theirs']):.2f} s"
    print(f"stall       the longest gap is {medians}; ratio {spread(ratios(gaps['ours'], gaps['theirs']))}")
    print(f"prefix      a repeated 2,000-token prefix reaches its first token {spread(sooner)} times sooner")


def fairness(folder: Path, rounds: int) -> None:
    def seconds(client: openai.OpenAI, length: int, count: int) -> float:
        tokens, start = prompt(length), time.perf_counter()
        complete(client, tokens, count)
        return time.perf_counter() - start

    def behind() -> float:
        long = pool.submit(seconds, client, 2000, 1)
        while not server.metric("pagecast_requests_running"):  # so that it waits out a whole step
            time.sleep(0.002)
        short = seconds(client, 8, 2)
        long.result()
        return short

    with (
        serve(folder, _NO_SPECULATION) as server,
        serve(folder, _NO_SPECULATION, "--max-batch-tokens=512") as wide,
        ThreadPoolExecutor(1) as pool,
    ):
        client = client_of(server)
        ways: dict[str, Callable[[], float]] = {
            "behind": behind,
            "alone": partial(seconds, client, 2000, 1),
            "wide": partial(seconds, client_of(wide), 2000, 1),
        }
        times = interleave(ways, rounds)
    share, cost = (spread(ratios(times[a], times[b])) for a, b in (("behind", "alone"), ("alone", "wide")))
    print(f"fairness    two tokens behind a 2,000-token prompt take {share} of that prompt's time alone")
    print(f"            that prompt takes {cost} of its time in steps of 512")


def memory(folder: Path) -> None:
    resident = []
    with serve(folder, "--kv-cache-gib=0.05") as server, ThreadPoolExecutor(8) as pool:
        client = client_of(server)
        for _ in range(8):
            lengths = [int(2 ** _RANDOM.uniform(0, 8.5)) for _ in range(250)]
            list(pool.map(lambda length: complete(client, prompt(length), 1 + length % 4), lengths))
            resident.append(f"{server.metric('process_resident_memory_bytes') / 1e6:.0f}")
    print(f"memory      MB after every 250 requests: {', '.join(resident)}")


def main() -> None:
    parser = arguments(__doc__)
    parser.add_argument(
        "--only", nargs="+", default=["crowd", "throughput", "stall", "fairness", "memory", "soak"]
    )
    options = parser.parse_args()
    folder = Entry("pagecast", "int8", options.source, options.work).prepare().path
    print(f"{options.source} int8 on {this_cpu()}")
    if "crowd" in options.only:
        crowd(folder)
    if "throughput" in options.only:
        throughput(folder, options.rounds)
    if "stall" in options.only:
        stall(folder, Entry("genai", "int8", options.source, options.work).prepare().path, options.rounds)
    if "fairness" in options.only:
        fairness(folder, options.rounds)
    if "memory" in options.only:
        memory(folder)
    if "soak" in options.only:
        embedder, reranker = (Entry("pagecast", "int8", name, options.work).prepare() for name in _ENCODERS)
        soak(folder, embedder.path, reranker.path)


if __name__ == "__main__":
    main()
