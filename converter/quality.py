"""How far an artifact, run by the real runtime, is from its source."""

import logging
from collections.abc import Iterator
from importlib.resources import files
from itertools import pairwise
from pathlib import Path

import numpy as np

from pagecast.converter.checkpoint import Checkpoint
from pagecast.converter.progress import Report
from pagecast.converter.source_model import reference_logits
from pagecast.manifests import names
from pagecast.manifests.artifact import Artifact
from pagecast.manifests.errors import ConversionError
from pagecast.manifests.schema import FAILING_KL, WARNING_KL, Quality
from pagecast.runtime.core.batch import Chunk, Floats
from pagecast.runtime.core.block_pool import blocks_for
from pagecast.runtime.core.sampler import log_softmax
from pagecast.runtime.host import this_cpu
from pagecast.runtime.options import EngineOptions
from pagecast.runtime.paged_model import PagedModel
from pagecast.runtime.text.tokenizer import Tokenizer

logger = logging.getLogger(__name__)

_POSITIONS, _CHUNK, _DECODED = 1024, 128, 32


def evaluation_text() -> str:
    return files("pagecast.converter").joinpath("evaluation.txt").read_text(encoding="utf-8")


def evaluation_tokens(folder: Path, context_length: int) -> list[int]:
    """One more than the positions that are scored, by the tokenizer in `folder`."""
    return Tokenizer(folder / names.TOKENIZER).encode(evaluation_text())[
        : min(_POSITIONS, context_length) + 1
    ]


def evaluation_chunks(tokens: list[int]) -> list[list[int]]:
    """Prefill and then decode, as a request would."""
    decoded_from = max(0, len(tokens) - _DECODED)
    starts = [*range(0, decoded_from, _CHUNK), *range(decoded_from, len(tokens) + 1)]
    return [tokens[start:end] for start, end in pairwise(starts)]


def measure_quality(artifact: Artifact, checkpoint: Checkpoint, report: Report) -> Quality:
    architecture = artifact.manifest.architecture
    tokens = evaluation_tokens(artifact.folder, architecture.context_length)
    inputs, targets = tokens[:-1], np.array(tokens[1:])
    report("Running the source")
    reference = reference_logits(checkpoint, inputs)
    if reference.shape[1] != architecture.vocab_size:
        raise ConversionError(
            f"{checkpoint.source.name} has a vocabulary of {reference.shape[1]} and the artifact one of "
            f"{architecture.vocab_size}. Name the checkpoint that it was made from."
        )

    scores, done = [], 0
    report("Comparing with the source", done, len(inputs))
    for logits in _artifact_logits(artifact, inputs):
        span = slice(done, done := done + len(logits))
        scores.append(score_positions(reference[span], logits, targets[span]))
        report("Comparing with the source", done, len(inputs))
    kl, agreement, loss, source_loss = np.concatenate(scores, axis=1).mean(axis=1, dtype=np.float64)
    if not np.isfinite([kl, loss, source_loss]).all():
        raise ConversionError(
            "The source or the artifact gives logits that are not finite. Check the source."
        )
    return Quality(
        status="measured",
        kl=max(0.0, kl),
        top1_agreement=agreement,
        perplexity=np.exp(min(loss, 700)),
        source_perplexity=np.exp(min(source_loss, 700)),
        positions=len(inputs),
        method=(
            f"Built-in text of prose, code and dialogue, prefilled in chunks of {_CHUNK} with the last "
            f"{_DECODED} tokens decoded singly; default engine settings against transformers in f32."
        ),
        cpu=str(this_cpu()),
    )


def score_positions(reference: Floats, logits: Floats, targets: np.typing.NDArray[np.int64]) -> Floats:
    """Four rows with a column per position: KL, top-1 agreement, the loss, and the reference's loss."""
    expected, actual, rows = log_softmax(reference), log_softmax(logits), np.arange(len(targets))
    kl = (np.exp(expected) * (expected - actual)).sum(axis=1)
    agrees = expected.argmax(axis=1) == actual.argmax(axis=1)
    return np.stack([kl, agrees, -actual[rows, targets], -expected[rows, targets]])


def judge(quality: Quality, name: str, *, cure: str) -> None:
    """Raise if the artifact is not the same model, and warn if it is noticeably worse."""
    assert quality.kl is not None
    if quality.kl > FAILING_KL:
        raise ConversionError(
            f"The artifact does not behave like {name}: the mean KL is {quality.kl:.2f} nats, "
            f"and the limit is {FAILING_KL:.0f}. {cure}"
        )
    if quality.kl > WARNING_KL:
        logger.warning(
            "The artifact is noticeably worse than its source: the mean KL is %.2f nats. %s", quality.kl, cure
        )


def _artifact_logits(artifact: Artifact, tokens: list[int]) -> Iterator[Floats]:
    # Not EngineOptions.resolve: the recorded figure must not depend on the user's variables.
    with PagedModel(artifact, EngineOptions()) as model:
        blocks, past = model.allocate(blocks_for(len(tokens), model.block_size)), 0
        for chunk in evaluation_chunks(tokens):
            yield model.step([Chunk(chunk, past, blocks, logits=len(chunk))])
            past += len(chunk)
