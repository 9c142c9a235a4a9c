"""How far an artifact, run by the real runtime, is from its source."""

import logging
from collections.abc import Iterator
from itertools import pairwise
from pathlib import Path

import numpy as np

from pagecast.converter.corpus import Corpus, built_in
from pagecast.converter.progress import Report
from pagecast.converter.sources.protocol import SourceModel
from pagecast.manifests.artifact import Artifact
from pagecast.manifests.errors import ConversionError
from pagecast.manifests.schema import FAILING_KL, WARNING_KL, Quality, Tokens
from pagecast.runtime.core.batch import Chunk, Floats, StepBatch
from pagecast.runtime.core.sampler import log_softmax
from pagecast.runtime.execution.stage import Stage
from pagecast.runtime.host import release_freed_memory, this_cpu
from pagecast.runtime.options import EngineOptions, Precision

logger = logging.getLogger(__name__)

_POSITIONS, _MOST_POSITIONS, _CHUNK, _DECODED = 1024, 4096, 128, 32
_STAGE_BYTES = 400 << 20


class Reference:
    """The source's logits over the evaluation text, kept on disk for any number of comparisons."""

    def __init__(self, source: SourceModel, corpus: Corpus | None, folder: Path, tokens: Tokens) -> None:
        """`folder` holds the tokenizer. Call `compute` before comparing."""
        self._source, self._corpus = source, corpus or built_in("evaluation.txt")
        length = min(_POSITIONS, source.architecture.context_length) + 1
        pieces = self._corpus.sequences(folder, tokens, length=length, most=2 * _MOST_POSITIONS)
        self.inputs: list[list[int]] = []
        self._targets: list[int] = []
        for piece in pieces:
            if len(self._targets) < (_MOST_POSITIONS if corpus else _POSITIONS) and len(piece) > 1:
                self.inputs.append(piece[:-1])
                self._targets += piece[1:]
        if len(self._targets) < _POSITIONS:
            logger.warning(
                "%s has only %d positions, and a fair measure needs %d. Give it more text.",
                *(self._corpus.name, len(self._targets), _POSITIONS),
            )

    def compute(self, scratch: Path, report: Report) -> None:
        report("Running the source")
        with (path := scratch / "reference.f32").open("wb") as file:
            for logits in self._source.logits(self.inputs):
                file.write(np.ascontiguousarray(logits).data)
        self._logits = np.memmap(path, np.float32, "r").reshape(len(self._targets), -1)

    def compare(self, artifact: Artifact, report: Report, precision: Precision = "auto") -> Quality:
        scores, done, targets = [], 0, np.array(self._targets)
        for logits in artifact_logits(artifact, self.inputs, precision, report):
            span = slice(done, done := done + len(logits))
            scores.append(score_positions(self._logits[span], logits, targets[span]))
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
            method=(
                f"{self._corpus}, in sequences of up to {len(self.inputs[0])} tokens, prefilled in chunks of "
                f"{_CHUNK} with the last {_DECODED} decoded singly; default engine settings against the "
                "source in f32."
            ),
            cpu=str(this_cpu()),
        )


def evaluation_chunks(tokens: list[int]) -> list[list[int]]:
    """Prefill and then decode, as a request would."""
    decoded_from = max(0, len(tokens) - _DECODED)
    starts = [*range(0, decoded_from, _CHUNK), *range(decoded_from, len(tokens) + 1)]
    return [tokens[start:end] for start, end in pairwise(starts)]


def artifact_logits(
    artifact: Artifact, sequences: list[list[int]], precision: Precision, report: Report
) -> Iterator[Floats]:
    """Every position's logits, a chunk at a time. A large model runs a few layers at a time."""
    manifest = artifact.manifest
    # Not EngineOptions.resolve: the recorded figure must not depend on the user's variables.
    options, count = EngineOptions(precision=precision), len(manifest.kv.layers)
    stages = (
        min(len(manifest.layer_boundaries), sum(t.size for t in manifest.tensors) // _STAGE_BYTES + 1) or 1
    )
    hidden: dict[int, Floats] = {}
    for index in range(stages):
        report("Comparing with the source", index, stages)
        release_freed_memory()
        stage = Stage(artifact, options, range(count * index // stages, count * (index + 1) // stages))
        for step, chunk in enumerate(_chunks(sequences, range(stage.limits.num_blocks))):
            result = stage.forward(StepBatch.from_chunks([chunk], stage.limits.block_size), hidden.get(step))
            if stage.is_last:
                yield result
            else:
                hidden[step] = result.copy()
        del stage, result


def _chunks(sequences: list[list[int]], blocks: range) -> Iterator[Chunk]:
    for tokens in sequences:
        past = 0
        for chunk in evaluation_chunks(tokens):
            yield Chunk(chunk, past, blocks, logits=len(chunk), length=len(tokens))
            past += len(chunk)


def score_positions(reference: Floats, logits: Floats, targets: np.typing.NDArray[np.int64]) -> Floats:
    """Four rows with a column per position: KL, top-1 agreement, the loss, and the reference's loss."""
    expected, actual, rows = log_softmax(reference), log_softmax(logits), np.arange(len(targets))
    kl = (np.exp(expected) * (expected - actual)).sum(axis=1)
    agrees = expected.argmax(axis=1) == actual.argmax(axis=1)
    return np.stack([kl, agrees, -actual[rows, targets], -expected[rows, targets]])


def judge(quality: Quality, name: str, *, limit: float | None, cure: str) -> None:
    """Raise if the artifact is not the same model, and warn if it is noticeably worse."""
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
