"""Models that read images: the first token for a page beside the peers, the answers, and the cost to text."""

import base64
import itertools
import json
import os
import socket
import statistics
import subprocess
import sys
import time
from collections.abc import Callable, Iterator, Mapping
from contextlib import ExitStack, contextmanager, suppress
from decimal import Decimal
from functools import partial
from pathlib import Path
from typing import Any

import openai
from huggingface_hub import snapshot_download

import pagecast
from pagecast.host.hardware import default_threads, this_cpu
from scripts.bench.invoice import draw_invoice
from scripts.bench.load import client_of
from scripts.bench.models import Entry, arguments
from scripts.bench.rounds import interleave, ratios, spread
from scripts.bench.served import MODEL, Served, serve

QUESTION = "What is the total of this invoice?"
_SCHEMA = {"type": "object", "properties": {"total": {"type": "number"}}, "required": ["total"]}
_HIDING_TORCHVISION = [sys.executable, "-m", "scripts.bench.text_only"]

Reader = Callable[[Path], tuple[float, int]]
"""Gives the seconds to the first token for a page, and the prompt's tokens."""


def first_token(entry: Entry, rounds: int) -> None:
    """Each peer has whichever of its settings is fastest on a trial page. No engine sees a page twice."""
    pages = [entry.work / f"invoice-{seed}.png" for seed in range(rounds + 1)]
    for seed, path in enumerate(pages):
        draw_invoice(seed)[0].save(path)
    peers: dict[str, dict[str, Any]] = {
        "llama.cpp": {
            f"encoder in {weights}, flash attention {flash}": partial(_llama_server, entry, weights, flash)
            for weights, flash in itertools.product(("q8_0", "f16"), ("on", "off"))
        },
        "optimum-intel": {weights: partial(_optimum, entry, weights) for weights in ("int8", "fp16")},
    }
    with ExitStack() as stack:
        readers = {"pagecast": _reader_of(stack.enter_context(serve(entry.path)))}
        for peer, settings in peers.items():
            fastest = _fastest(settings, pages[0])
            readers[f"{peer} ({fastest})"] = stack.enter_context(settings[fastest]())
        for read in readers.values():
            read(pages[0])
        queues = {name: map(read, pages[1:]) for name, read in readers.items()}
        results = interleave({name: queue.__next__ for name, queue in queues.items()}, rounds)
    ours = [seconds for seconds, _ in results["pagecast"]]
    for name, timings in results.items():
        theirs = [seconds for seconds, _ in timings]
        times = spread(ratios(theirs, ours))
        print(f"{name}: {statistics.median(theirs):.1f} s for {timings[0][1]} tokens, {times} times ours")


def answers(entry: Entry, count: int) -> None:
    """Whether invoices' totals are read rightly into a schema."""
    form = {"type": "json_schema", "json_schema": {"name": "invoice", "schema": _SCHEMA, "strict": True}}
    with pagecast.load(entry.path) as llm:
        print(f"KL with images: {llm.manifest.quality.images}")
        for page, total in map(draw_invoice, range(count)):
            text = llm.chat(_chat(page), response_format=form, temperature=0, max_tokens=40).text
            is_right = False
            with suppress(ValueError):
                is_right = json.loads(text, parse_float=Decimal)["total"] == total
            print(f"Total {total}: {text!r}, {'right' if is_right else 'wrong'}")


def greedy_tokens(entry: Entry, count: int = 48) -> None:
    """Exact mode against transformers in f32, on the processor that each conversion compares with."""
    import torch
    import transformers

    from pagecast.converter.sources.vision.without_torchvision import processor_class

    folder, page = snapshot_download(entry.source, ignore_patterns="onnx/*"), draw_invoice(0)[0]
    with pagecast.load(entry.path, precision="exact") as llm:
        ours = llm.chat(_chat(page), temperature=0, max_tokens=count, ignore_eos=True)
    images = processor_class("idefics3.image_processing_pil_idefics3.Idefics3ImageProcessorPil")
    pixels = images.from_pretrained(folder)([[page]], return_tensors="pt")
    model = transformers.AutoModelForImageTextToText.from_pretrained(folder, dtype=torch.float32)
    prompt = torch.tensor([ours.prompt_token_ids])
    # Left to itself, generate would mask the pad token, with which granite-docling ends a turn.
    inputs = {**pixels, "attention_mask": torch.ones_like(prompt)}
    theirs = model.generate(
        prompt, **inputs, max_new_tokens=count, do_sample=False, eos_token_id=None, use_cache=True
    )
    same = sum(a == b for a, b in zip(ours.token_ids, theirs[0, prompt.shape[1] :].tolist(), strict=True))
    print(f"In exact mode, {same} of {count} greedy tokens are transformers': {ours.text!r}")


def text_speed(entry: Entry, rounds: int) -> None:
    """Text requests on the whole artifact, in times their speed on one converted with --text-only."""
    if not (text_only := entry.path.with_name(f"{entry.path.name}.text")).exists():
        pagecast.convert(entry.source, text_only, text_only=True, check=False)

    def seconds(llm: pagecast.LLM, prompts: list[list[int]], tokens: int) -> float:
        start = time.perf_counter()
        llm.generate(prompts, max_tokens=tokens, temperature=0, ignore_eos=True)
        return time.perf_counter() - start

    load = partial(pagecast.load, prefix_caching=False, draft="off")
    workloads = {"Prefill 256": (1, 256, 1), "One stream": (1, 8, 32), "16 streams": (16, 4, 16)}
    with load(entry.path) as whole, load(text_only) as text:
        for name, (streams, length, tokens) in workloads.items():
            prompts = [list(range(100 + stream, 100 + stream + length)) for stream in range(streams)]
            timers = {str(i): partial(seconds, llm, prompts, tokens) for i, llm in enumerate((text, whole))}
            print(f"{name}: {spread(ratios(*interleave(timers, rounds).values()))} times the text-only speed")


def _chat(image: object) -> Any:
    parts = [{"type": "image_url", "image_url": {"url": image}}, {"type": "text", "text": QUESTION}]
    return [{"role": "user", "content": parts}]


def _reader_of(server: Served) -> Reader:
    client = client_of(server).with_options(timeout=600)

    def read(page: Path) -> tuple[float, int]:
        chat = _chat(f"data:image/png;base64,{base64.b64encode(page.read_bytes()).decode()}")
        start = time.perf_counter()
        usage = client.chat.completions.create(model=MODEL, messages=chat, max_tokens=1, temperature=0).usage
        return time.perf_counter() - start, usage.prompt_tokens

    return read


def _fastest(settings: Mapping[str, Any], page: Path) -> str:
    trials = {}
    for name, start in settings.items():
        with start() as read:
            trials[name] = read(page)[0]
        print(f"  {name}: {trials[name]:.1f} s", file=sys.stderr)
    return min(trials, key=trials.__getitem__)


@contextmanager
def _llama_server(entry: Entry, weights: str, flash: str) -> Iterator[Reader]:
    root = Path(os.environ["LLAMA_CPP"])

    def converted(kind: str, *flags: str) -> Path:
        if not (
            path := entry.path.with_name(f"{Path(entry.source).name}{''.join(flags)}.{kind}.gguf")
        ).exists():
            source = snapshot_download(entry.source, ignore_patterns="onnx/*")
            command = [
                *_HIDING_TORCHVISION,
                "convert_hf_to_gguf",
                source,
                *flags,
                f"--outtype={kind}",
                f"--outfile={path}",
            ]
            subprocess.run(
                command, check=True, capture_output=True, env=os.environ | {"PYTHONPATH": str(root)}
            )
        return path

    with socket.create_server(("127.0.0.1", 0)) as free:
        port = free.getsockname()[1]
    options = {
        "-m": converted("q8_0"),
        "--mmproj": converted(weights, "--mmproj"),
        "-fa": flash,
        "-c": 4096,
        "-np": 1,
    }
    options |= {"-t": default_threads(), "--host": "127.0.0.1", "--port": port}
    command = [str(word) for word in (root / "build/bin/llama-server", *itertools.chain(*options.items()))]
    with subprocess.Popen(command, stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL) as process:
        try:
            server = Served(f"http://127.0.0.1:{port}")
            while process.poll() is None:
                with suppress(openai.APIError):
                    client_of(server).models.list()
                    break
                time.sleep(0.2)
            yield _reader_of(server)
        finally:
            process.kill()


@contextmanager
def _optimum(entry: Entry, weights: str) -> Iterator[Reader]:
    environment = os.environ | {"PYTHONPATH": os.environ["OPTIMUM_TRANSFORMERS"]}
    if not (folder := entry.path.with_name(f"{Path(entry.source).name}.optimum.{weights}")).exists():
        export = [
            "optimum.commands.optimum_cli",
            "export",
            "openvino",
            "-m",
            entry.source,
            "--task=image-text-to-text",
        ]
        command = [*_HIDING_TORCHVISION, *export, f"--weight-format={weights}", str(folder)]
        subprocess.run(command, check=True, capture_output=True, env=environment)
    command = [*_HIDING_TORCHVISION, "scripts.bench.optimum_vlm", str(folder), QUESTION]
    pipes: dict[str, Any] = {
        "stdin": subprocess.PIPE,
        "stdout": subprocess.PIPE,
        "stderr": subprocess.DEVNULL,
    }
    with subprocess.Popen(command, **pipes, text=True, env=environment) as process:

        def read(page: Path) -> tuple[float, int]:
            assert process.stdin and process.stdout
            print(page, file=process.stdin, flush=True)
            seconds, tokens = process.stdout.readline().split()
            return float(seconds), int(tokens)

        yield read


def main() -> None:
    parser = arguments(__doc__, "HuggingFaceTB/SmolVLM-256M-Instruct")
    parser.add_argument("--only", choices=("first-token", "answers", "greedy", "text"))
    given = parser.parse_args()
    int8, fp16 = (Entry("pagecast", weights, given.source, given.work) for weights in ("int8", "fp16"))
    parts = {
        "first-token": lambda: first_token(int8.prepare(), given.rounds),
        "answers": lambda: answers(int8.prepare(), given.rounds),
        "greedy": lambda: greedy_tokens(fp16.prepare()),
        "text": lambda: text_speed(int8.prepare(), 5 * given.rounds),
    }
    print(this_cpu())
    for name in [given.only] if given.only else parts:
        parts[name]()


if __name__ == "__main__":
    main()
