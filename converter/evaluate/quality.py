"""Measuring the KL divergence and perplexity of an artifact, run by the real runtime, against its source."""

import logging
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import pairwise
from pathlib import Path

import numpy as np

from pagecast.converter.evaluate.corpus import EVALUATION_TEXT, LONG_PASSAGE, LONG_TOKENS, Corpus, built_in
from pagecast.converter.progress import ProgressCallback
from pagecast.converter.sources.model import SourceModel
from pagecast.converter.sources.tokenizer.files import TokenizerFiles
from pagecast.manifests import names
from pagecast.manifests.artifact import Artifact
from pagecast.manifests.errors import ConversionError
from pagecast.manifests.schema import Architecture, LongQuality, Quality
from pagecast.runtime.backends.backend import open_backend
from pagecast.runtime.core.batch import Floats, PlannedChunk, StepBatch
from pagecast.runtime.core.sampler import log_softmax
from pagecast.runtime.host.hardware import release_freed_memory, this_cpu
from pagecast.runtime.options import EngineOptions, Precision
from pagecast.runtime.text.chat.template_files import read_chat_templates

logger = logging.getLogger(__name__)

_POSITIONS, _MAX_POSITIONS, _CHUNK, _DECODED = 1024, 4096, 128, 32
_LONG_POSITIONS = 256
"""The long passage is scored at so many positions, which follow its first LONG_TOKENS."""
_STAGE_BYTES = 400 << 20


@dataclass(frozen=True)
class EvalText:
    """A tokenised text: sequences to run, and the true next token at each position that is scored."""

    description: str
    inputs: list[list[int]]
    targets: list[int]
    last: int = 0
    """If not 0, only so many positions at the end of each sequence are scored."""


class DecoderReference:
    """The source's logits over short windows and, unless those fill the context, a long passage."""

    def __init__(
        self,
        artifact: Artifact,
        model: SourceModel,
        corpus: Corpus | None,
        scratch: Path,
        report: ProgressCallback,
    ) -> None:
        self._scratch, self._report = scratch, report
        tokenizer = artifact_tokenizer(artifact)
        context = min(model.architecture.context_length, artifact.manifest.architecture.context_length)
        self._short = _short_windows(corpus, tokenizer, context)
        self._long = _long_passage(corpus, tokenizer, context) if context > _POSITIONS else None
        texts = list(filter(None, (self._short, self._long)))
        for index, text in enumerate(texts):
            report("Running the source", index, len(texts))
            with self._path(text).open("wb") as file:
                for logits in model.logits(text.inputs, text.last):
                    file.write(np.ascontiguousarray(logits).data)

    def measure(self, artifact: Artifact, *, with_long: bool = True) -> Quality:
        """Run the artifact over the same texts, and compare the two sets of logits."""
        text = self._short
        kl, agreement, loss, source_loss = self._compare(artifact, text, _CHUNK)
        return Quality(
            status="measured",
            kl=kl,
            top1_agreement=agreement,
            perplexity=np.exp(min(loss, 700)),
            source_perplexity=np.exp(min(source_loss, 700)),
            positions=len(text.targets),
            method=f"{text.description}, in sequences of up to {len(text.inputs[0])} tokens, prefilled in "
            f"chunks of {_CHUNK} with the last {_DECODED} decoded singly; default engine settings against "
            "the source in f32.",
            cpu=str(this_cpu()),
            long=self._measure_long(artifact, self._long) if with_long and self._long else None,
        )

    def _measure_long(self, artifact: Artifact, text: EvalText) -> LongQuality:
        chunk_size = EngineOptions().max_batch_tokens
        kl, agreement, _, _ = self._compare(artifact, text, chunk_size)
        return LongQuality(
            tokens=len(text.inputs[0]),
            kl=kl,
            top1_agreement=agreement,
            method=f"{text.description}, prefilled in chunks of {chunk_size} with the last {_DECODED} "
            f"tokens decoded singly, and scored at the last {len(text.targets)}.",
        )

    def _compare(self, artifact: Artifact, text: EvalText, chunk_size: int) -> tuple[float, ...]:
        """The mean of each row of `score_positions`."""
        targets = np.array(text.targets)
        expected = np.memmap(self._path(text), np.float32, "r").reshape(len(targets), -1)
        scores, done = [], 0
        for logits in artifact_logits(artifact, text.inputs, "auto", self._report, text.last, chunk_size):
            span = slice(done, done + len(logits))
            scores.append(score_positions(expected[span], logits, targets[span]))
            done = span.stop
        kl, agreement, loss, source_loss = np.concatenate(scores, axis=1).mean(axis=1, dtype=np.float64)
        if not np.isfinite([kl, loss, source_loss]).all():
            raise ConversionError(
                "The source or the artifact gives logits that are not finite. Check the source."
            )
        return max(0.0, kl), agreement, loss, source_loss

    def _path(self, text: EvalText) -> Path:
        return self._scratch / f"reference-{text.last}.f32"


def reference_bytes(corpus: Corpus | None, architecture: Architecture) -> int:
    """The disk space that the source's logits take, at most."""
    short = _MAX_POSITIONS if corpus else _POSITIONS
    long = _LONG_POSITIONS if architecture.context_length > _POSITIONS else 0
    return 4 * architecture.vocab_size * (short + long)


def check_evaluation_text(corpus: Corpus, tokenizer: TokenizerFiles) -> None:
    """Refuse a text that cannot be tokenised, before a conversion has spent its time."""
    corpus.sequences(tokenizer, length=_POSITIONS, max_tokens=2 * _MAX_POSITIONS)


def artifact_tokenizer(artifact: Artifact) -> TokenizerFiles:
    tokenizer_json = (artifact.folder / names.TOKENIZER).read_bytes()
    return TokenizerFiles(tokenizer_json, read_chat_templates(artifact.folder), artifact.manifest.tokens)


def _short_windows(user_corpus: Corpus | None, tokenizer: TokenizerFiles, context: int) -> EvalText:
    corpus = user_corpus or built_in(EVALUATION_TEXT)
    positions = _MAX_POSITIONS if user_corpus else _POSITIONS
    inputs, targets = [], list[int]()
    length = min(_POSITIONS, context) + 1
    for window in corpus.sequences(tokenizer, length=length, max_tokens=2 * _MAX_POSITIONS):
        if len(targets) < positions and len(window) > 1:
            inputs.append(window[:-1])
            targets += window[1:]
    if len(targets) < _POSITIONS:
        message = "%s has only %d positions, and a fair measure needs %d. Give it more text."
        logger.warning(message, corpus.name, len(targets), _POSITIONS)
    return EvalText(str(corpus), inputs, targets)


def _long_passage(user_corpus: Corpus | None, tokenizer: TokenizerFiles, context: int) -> EvalText:
    """The start of the user's text if that is long enough, and else of the built-in passage."""
    length = min(LONG_TOKENS + _LONG_POSITIONS, context) + 1
    for corpus in filter(None, (user_corpus, built_in(LONG_PASSAGE))):
        passage = corpus.sequences(tokenizer, length=length, max_tokens=length)[0]
        if len(passage) == length:
            break
    return EvalText(str(corpus), [passage[:-1]], passage[1:][-_LONG_POSITIONS:], _LONG_POSITIONS)


def evaluation_chunks(tokens: list[int], chunk_size: int = _CHUNK) -> list[list[int]]:
    """Split a sequence as a request would run it: prefill chunks, and then single decoded tokens."""
    decoded_from = max(0, len(tokens) - _DECODED)
    starts = [*range(0, decoded_from, chunk_size), *range(decoded_from, len(tokens) + 1)]
    return [tokens[start:end] for start, end in pairwise(starts)]


def artifact_logits(
    artifact: Artifact,
    sequences: list[list[int]],
    precision: Precision,
    report: ProgressCallback,
    last: int,
    chunk_size: int = _CHUNK,
) -> Iterator[Floats]:
    """The logits of every position of each sequence, or of its `last` few, a chunk at a time.

    A large model runs a few layers at a time.
    """
    manifest, longest = artifact.manifest, max(map(len, sequences))
    # Not EngineOptions.resolve: the recorded figure must not depend on the user's variables.
    options, count = EngineOptions(precision=precision), manifest.kv.layer_count
    size = sum(tensor.size for tensor in manifest.tensors)
    wanted = min(len(manifest.layer_boundaries), size // _STAGE_BYTES + 1) or 1
    cuts = [0, *filter(manifest.kv.can_cut_before, range(1, count))]
    starts = sorted({max(cut for cut in cuts if cut <= count * index // wanted) for index in range(wanted)})
    hidden: dict[int, Floats] = {}
    for index, (start, stop) in enumerate(pairwise([*starts, count])):
        report(f"Comparing with the source at up to {longest:,} tokens", index, len(starts))
        release_freed_memory()
        stage = open_backend(artifact, options, range(start, stop))
        blocks, block_size = stage.cache_config.num_blocks, stage.cache_config.block_size
        if (room := blocks * block_size) < longest:
            raise ConversionError(
                f"Comparing with the source needs a KV cache of {longest:,} tokens, and the free memory "
                f"holds {room:,}. Free some, or convert with --no-check."
            )
        for step, chunk in enumerate(_chunks(sequences, range(blocks), last, chunk_size)):
            result = stage.forward(StepBatch.from_chunks([chunk], block_size), hidden.get(step))
            if stop < count:
                hidden[step] = result.copy()
            elif chunk.logits:
                yield result
        del stage, result


def _chunks(sequences: list[list[int]], blocks: range, last: int, chunk_size: int) -> Iterator[PlannedChunk]:
    for tokens in sequences:
        past, first_scored = 0, len(tokens) - (last or len(tokens))
        for chunk in evaluation_chunks(tokens, chunk_size):
            scored = max(0, past + len(chunk) - max(past, first_scored))
            yield PlannedChunk(chunk, past, blocks, logits=scored, length=len(tokens), states=(0, 0))
            past += len(chunk)


def score_positions(reference: Floats, logits: Floats, targets: np.typing.NDArray[np.int64]) -> Floats:
    """Four rows with a column per position: KL, top-1 agreement, the loss, and the reference's loss."""
    expected, actual, rows = log_softmax(reference), log_softmax(logits), np.arange(len(targets))
    kl = (np.exp(expected) * (expected - actual)).sum(axis=1)
    agrees = expected.argmax(axis=1) == actual.argmax(axis=1)
    return np.stack([kl, agrees, -actual[rows, targets], -expected[rows, targets]])
