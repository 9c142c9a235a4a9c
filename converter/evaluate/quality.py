"""Measuring the KL divergence and perplexity of an artifact, run by the real runtime, against its source."""

import logging
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import pairwise
from pathlib import Path

import numpy as np

from pagecast.converter.evaluate.corpus import Corpus, built_in
from pagecast.converter.progress import ProgressCallback
from pagecast.converter.sources.model import SourceModel
from pagecast.manifests.artifact import Artifact
from pagecast.manifests.errors import ConversionError
from pagecast.manifests.schema import FAILING_KL, WARNING_KL, Architecture, Quality, Tokens
from pagecast.runtime.backends.backend import open_backend
from pagecast.runtime.core.batch import Floats, PlannedChunk, StepBatch
from pagecast.runtime.core.sampler import log_softmax
from pagecast.runtime.host.hardware import release_freed_memory, this_cpu
from pagecast.runtime.options import EngineOptions, Precision

logger = logging.getLogger(__name__)

_POSITIONS, _MOST_POSITIONS, _CHUNK, _DECODED = 1024, 4096, 128, 32
_STAGE_BYTES = 400 << 20


@dataclass(frozen=True)
class EvalText:
    """The tokenised evaluation text: sequences to run, and the true next token at each position."""

    description: str
    inputs: list[list[int]]
    targets: list[int]


@dataclass(frozen=True)
class Reference:
    """The source's logits over the evaluation text, mapped from disk for any number of comparisons."""

    text: EvalText
    logits: Floats


def evaluation_text(own: Corpus | None, folder: Path, tokens: Tokens, architecture: Architecture) -> EvalText:
    """Tokenise the user's own text, or else the built-in one, with the tokenizer in `folder`."""
    corpus, inputs, targets = own or built_in("evaluation.txt"), [], list[int]()
    length = min(_POSITIONS, architecture.context_length) + 1
    for piece in corpus.sequences(folder, tokens, length=length, most=2 * _MOST_POSITIONS):
        if len(targets) < (_MOST_POSITIONS if own else _POSITIONS) and len(piece) > 1:
            inputs.append(piece[:-1])
            targets += piece[1:]
    if len(targets) < _POSITIONS:
        logger.warning(
            "%s has only %d positions, and a fair measure needs %d. Give it more text.",
            *(corpus.name, len(targets), _POSITIONS),
        )
    return EvalText(str(corpus), inputs, targets)


def run_reference(model: SourceModel, text: EvalText, scratch: Path, report: ProgressCallback) -> Reference:
    report("Running the source")
    with (path := scratch / "reference.f32").open("wb") as file:
        for logits in model.logits(text.inputs):
            file.write(np.ascontiguousarray(logits).data)
    return Reference(text, np.memmap(path, np.float32, "r").reshape(len(text.targets), -1))


def measure_quality(
    artifact: Artifact, reference: Reference, report: ProgressCallback, precision: Precision = "auto"
) -> Quality:
    """Run the artifact over the reference's text, and compare the two sets of logits."""
    text, scores, done, targets = reference.text, [], 0, np.array(reference.text.targets)
    for logits in artifact_logits(artifact, text.inputs, precision, report):
        span = slice(done, done := done + len(logits))
        scores.append(score_positions(reference.logits[span], logits, targets[span]))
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
        positions=done,
        method=f"{text.description}, in sequences of up to {len(text.inputs[0])} tokens, prefilled in chunks "
        f"of {_CHUNK} with the last {_DECODED} decoded singly; default engine settings against the source "
        "in f32.",
        cpu=str(this_cpu()),
    )


def evaluation_chunks(tokens: list[int]) -> list[list[int]]:
    """Split a sequence as a request would run it: prefill chunks, and then single decoded tokens."""
    decoded_from = max(0, len(tokens) - _DECODED)
    starts = [*range(0, decoded_from, _CHUNK), *range(decoded_from, len(tokens) + 1)]
    return [tokens[start:end] for start, end in pairwise(starts)]


def artifact_logits(
    artifact: Artifact, sequences: list[list[int]], precision: Precision, report: ProgressCallback
) -> Iterator[Floats]:
    """Every position's logits, a chunk at a time. A large model runs a few layers at a time."""
    manifest = artifact.manifest
    # Not EngineOptions.resolve: the recorded figure must not depend on the user's variables.
    options, count = EngineOptions(precision=precision), len(manifest.kv.layers)
    size = sum(tensor.size for tensor in manifest.tensors)
    wanted = min(len(manifest.layer_boundaries), size // _STAGE_BYTES + 1) or 1
    starts = list(filter(manifest.kv.can_cut_before, (count * index // wanted for index in range(wanted))))
    hidden: dict[int, Floats] = {}
    for index, (start, stop) in enumerate(pairwise([*starts, count])):
        report("Comparing with the source", index, len(starts))
        release_freed_memory()
        stage = open_backend(artifact, options, range(start, stop))
        for step, chunk in enumerate(_chunks(sequences, range(stage.limits.num_blocks))):
            result = stage.forward(StepBatch.from_chunks([chunk], stage.limits.block_size), hidden.get(step))
            if stop == count:
                yield result
            else:
                hidden[step] = result.copy()
        del stage, result


def _chunks(sequences: list[list[int]], blocks: range) -> Iterator[PlannedChunk]:
    for tokens in sequences:
        past = 0
        for chunk in evaluation_chunks(tokens):
            yield PlannedChunk(chunk, past, blocks, logits=len(chunk), length=len(tokens), states=(0, 0))
            past += len(chunk)


def score_positions(reference: Floats, logits: Floats, targets: np.typing.NDArray[np.int64]) -> Floats:
    """Four rows with a column per position: KL, top-1 agreement, the loss, and the reference's loss."""
    expected, actual, rows = log_softmax(reference), log_softmax(logits), np.arange(len(targets))
    kl = (np.exp(expected) * (expected - actual)).sum(axis=1)
    agrees = expected.argmax(axis=1) == actual.argmax(axis=1)
    return np.stack([kl, agrees, -actual[rows, targets], -expected[rows, targets]])


def check_quality(quality: Quality, name: str, limit: float | None, cure: str) -> None:
    """Raise if the KL is above the limit, and warn if the artifact is noticeably worse than its source."""
    assert quality.kl is not None
    if quality.kl > (limit := limit or FAILING_KL):
        raise ConversionError(
            f"The artifact does not behave like {name}: the mean KL is {quality.kl:.3g} nats, "
            f"and the limit is {limit:g}. {cure}"
        )
    if quality.kl > WARNING_KL:
        logger.warning(
            "The artifact is noticeably worse than its source: the mean KL is %.2f nats. %s", quality.kl, cure
        )
