"""Each engine's KL from the source, which runs in transformers in f32."""

from collections.abc import Callable
from pathlib import Path
from pydoc_data.topics import topics

import numpy as np

from pagecast.converter.patches import hide_broken_torchvision
from pagecast.runtime.text.tokenizer.tokenizer import Tokenizer
from scripts.bench.contender import Worker

# No recipe, threshold or kernel was chosen on this text.
_HELD_OUT = "\n\n".join(topics[name] for name in ("calls", "comparisons", "formatstrings"))


def measure_kl(workers: list[Worker], source: str, text: Path | None = None) -> dict[str, float]:
    """In chunks and then single tokens, as a conversion's check runs it."""
    hide_broken_torchvision()  # and transformers is imported no sooner, as the workers import this file too
    from pagecast.converter.evaluate.artifact_logits import evaluation_chunks
    from pagecast.converter.evaluate.corpus import read_corpus

    document = str(read_corpus(text).documents[1]) if text else _HELD_OUT
    return _compare("kl", workers, source, document, 2048, evaluation_chunks)


def measure_long_kl(workers: list[Worker], source: str) -> dict[str, float]:
    """Over 4,096 tokens that are decoded one at a time, which is where a cheaper cache shows."""
    return _compare("kl-4096", workers, source, _HELD_OUT, 4096, lambda tokens: [[t] for t in tokens])


def _compare(
    title: str,
    workers: list[Worker],
    source: str,
    text: str,
    length: int,
    split: Callable[[list[int]], list[list[int]]],
) -> dict[str, float]:
    hide_broken_torchvision()
    from pagecast.converter.checkpoints.finding import open_checkpoint
    from pagecast.converter.evaluate.quality import score_positions
    from pagecast.converter.progress import silent
    from pagecast.converter.sources.pytorch.model import TorchSource

    checkpoint = open_checkpoint(source, silent)
    tokens = Tokenizer(checkpoint.folder / "tokenizer.json").encode(text)[: length + 1]
    (reference,), found = TorchSource(checkpoint).logits([tokens[:-1]]), {}
    for worker in workers:
        logits, entry = np.concatenate(worker.logits(split(tokens[:-1]))), worker.entry
        kl = found[entry.engine] = float(score_positions(reference, logits, np.array(tokens[1:]))[0].mean())
        print(f"{title:14}{entry.engine:17}{kl:8.5f} nats  {entry.megabytes:.0f} MB", flush=True)
    return found
