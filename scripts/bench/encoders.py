"""Embedding or reranking texts of mixed length, against each back end of sentence-transformers."""

import json
import re
import statistics
import subprocess
import sys
import time
from contextlib import ExitStack
from functools import partial
from pathlib import Path
from typing import Any

import numpy as np

import pagecast
from pagecast.host.hardware import this_cpu
from pagecast.manifests.text import decode_text
from pagecast.runtime.core.batch import Floats
from scripts.bench import encoder_peer
from scripts.bench.models import Entry, arguments
from scripts.bench.rounds import interleave, ratios, spread

_BATCH_SIZES = (4, 8, 16, 32)


def mixed_texts(path: Path, count: int) -> list[str]:
    """A file's paragraphs and single sentences in equal numbers, shuffled."""
    paragraphs = [line.strip() for line in decode_text(path.read_bytes()).splitlines() if len(line) > 80]
    chosen = np.random.default_rng(0).choice(len(paragraphs), count, replace=count > len(paragraphs))
    return [
        paragraphs[i] if n % 2 else re.split(r"(?<=[.?!])\s", paragraphs[i])[0] for n, i in enumerate(chosen)
    ]


class Peer:
    """A back end in its own process, at whichever batch size it is fastest."""

    def __init__(self, process: subprocess.Popen[str], samples: list[Any]) -> None:
        assert process.stdin and process.stdout
        self._input, self._output, self.results = process.stdin, process.stdout, np.empty(0, np.float32)
        print(json.dumps(samples), file=self._input)
        self.seconds(_BATCH_SIZES[-1])
        self.batch_size = min(_BATCH_SIZES, key=self.seconds)

    def seconds(self, batch_size: int = 0) -> float:
        print(batch_size or self.batch_size, file=self._input, flush=True)
        seconds, results = json.loads(self._output.readline() or sys.exit("A back end has failed."))
        self.results = np.array(results, np.float32)
        return float(seconds)


def closeness(actual: Floats, expected: Floats) -> str:
    if expected.ndim == 1:
        return f"mean error {np.abs(actual - expected).mean():.3f}"
    cosines = (actual * expected).sum(1) / np.linalg.norm(actual, axis=1) / np.linalg.norm(expected, axis=1)
    return f"least cosine {cosines.min():.5f}"


def main() -> None:
    parser = arguments(__doc__, "sentence-transformers/all-MiniLM-L6-v2")
    parser.add_argument(
        "--text", type=Path, required=True, help="a paragraph on each line, such as WikiText-2"
    )
    parser.add_argument("--texts", type=int, default=256)
    parser.add_argument("--onnx-python", default=sys.executable, help="has sentence-transformers[onnx]")
    parser.add_argument("--peers", nargs="*", choices=encoder_peer.BACK_ENDS, default=encoder_peer.BACK_ENDS)
    options = parser.parse_args()
    model = pagecast.load(Entry("pagecast", "int8", options.source, options.work).prepare().path)
    texts = mixed_texts(options.text, options.texts)
    query, reranks = "Which battle ended the war?", model.manifest.task == "rerank"
    ours = partial(model.rerank, query) if reranks else partial(model.embed)

    def our_seconds() -> float:
        start = time.perf_counter()
        ours(texts, truncate=True)
        return time.perf_counter() - start

    with ExitStack() as stack:
        peers = {}
        for name in dict.fromkeys(("torch", *options.peers)):
            python = options.onnx_python if name.startswith("onnx") else sys.executable
            command = [python, "-P", encoder_peer.__file__, options.source, name, str(options.work)]
            process = subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True)
            peers[name] = Peer(stack.enter_context(process), [[query, t] if reranks else t for t in texts])
        results, expected = ours(texts, truncate=True), peers["torch"].results
        raced = {name: peers[name].seconds for name in options.peers}
        seconds = interleave({"pagecast": our_seconds, **raced}, options.rounds)
    lengths = [min(len(model.tokenizer.encode(t)), model.manifest.architecture.context_length) for t in texts]
    print(
        f"{options.source} on {this_cpu()}: "
        f"{min(lengths)} to {max(lengths)} tokens, {np.mean(lengths):.0f} on average"
    )
    for name, own in seconds.items():
        row = f"{name:14}{len(texts) / statistics.median(own):7.0f} texts/s  "
        if peer := peers.get(name):
            row += f"batches of {peer.batch_size:<3} pagecast is {spread(ratios(own, seconds['pagecast']))}  "
        print(row + closeness(peer.results if peer else results, expected))


if __name__ == "__main__":
    main()
