"""Measuring the KL divergence and perplexity of an artifact, run by the real runtime, against its source."""

import contextlib
import logging
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

import numpy as np

from pagecast.converter.evaluate.artifact_logits import CHUNK, DECODED, artifact_logits
from pagecast.converter.evaluate.corpus import EVALUATION_TEXT, LONG_PASSAGE, LONG_TOKENS, Corpus, built_in
from pagecast.converter.evaluate.pictures import draw_pictures
from pagecast.converter.progress import ProgressCallback
from pagecast.converter.sources.model import SourceModel
from pagecast.converter.sources.tokenizer.files import TokenizerFiles
from pagecast.converter.sources.vision.model import VisionSource
from pagecast.converter.sources.vision.parity_check import question
from pagecast.host.hardware import this_cpu
from pagecast.manifests import names
from pagecast.manifests.artifact import Artifact
from pagecast.manifests.errors import ContextLengthError, ConversionError
from pagecast.manifests.schema import Architecture, ImageQuality, LongQuality, Quality
from pagecast.runtime.core.batch import Floats
from pagecast.runtime.core.images import Tile
from pagecast.runtime.core.sampler import log_softmax
from pagecast.runtime.options import EngineOptions
from pagecast.runtime.text.chat.template_files import read_chat_templates
from pagecast.runtime.text.chat_types import Chat, Message
from pagecast.runtime.text.prompts import PromptEncoder
from pagecast.runtime.text.tokenizer.tokenizer import Tokenizer

logger = logging.getLogger(__name__)

_POSITIONS, _MAX_POSITIONS = 1024, 4096
_LONG_POSITIONS = 256
"""The long passage is scored at so many positions, which follow its first LONG_TOKENS."""
_ANSWER_POSITIONS = 72


@dataclass(frozen=True)
class EvalText:
    """A tokenised text: sequences to run, and the true next token at each position that is scored."""

    description: str
    inputs: list[list[int]]
    targets: list[int]
    last: int = 0
    """If not 0, only so many positions at the end of each sequence are scored."""
    chats: Sequence[list[Message]] = ()
    """If the sequences have images, the chat that each starts with."""
    tiles: Sequence[tuple[Tile, ...]] = ()


class DecoderReference:
    """The source's logits over short windows, a long passage unless those fill the context, and pictures."""

    def __init__(
        self,
        artifact: Artifact,
        model: SourceModel,
        vision: VisionSource | None,
        corpus: Corpus | None,
        scratch: Path,
        report: ProgressCallback,
    ) -> None:
        self._scratch, self._report = scratch, report
        tokenizer = artifact_tokenizer(artifact)
        context = min(model.architecture.context_length, artifact.manifest.architecture.context_length)
        self._short = _short_windows(corpus, tokenizer, context)
        self._long = _long_passage(corpus, tokenizer, context) if context > _POSITIONS else None
        self._pictures = _pictures(artifact) if vision else None
        texts = list(filter(None, (self._short, self._long, self._pictures)))
        for index, text in enumerate(texts):
            report("Running the source", index, len(texts))
            replies = (tokens[len(tokens) - text.last + 1 :] for tokens in text.inputs)
            rows = (
                vision.logits(zip(text.chats, replies, strict=True))
                if vision and text.chats
                else model.logits(text.inputs, text.last)
            )
            with self._path(text).open("wb") as file:
                for logits in rows:
                    file.write(np.ascontiguousarray(logits).data)

    def measure(self, artifact: Artifact, *, with_long: bool = True) -> Quality:
        """Run the artifact over the same texts, and compare the two sets of logits."""
        text = self._short
        kl, agreement, loss, source_loss = self._compare(artifact, text, CHUNK)
        return Quality(
            status="measured",
            kl=kl,
            top1_agreement=agreement,
            perplexity=np.exp(min(loss, 700)),
            source_perplexity=np.exp(min(source_loss, 700)),
            positions=len(text.targets),
            method=f"{text.description}, in sequences of up to {len(text.inputs[0])} tokens, prefilled in "
            f"chunks of {CHUNK} with the last {DECODED} decoded singly; default engine settings against "
            "the source in f32.",
            cpu=str(this_cpu()),
            long=self._measure_long(artifact, self._long) if with_long and self._long else None,
            images=self._measure_images(artifact, self._pictures) if with_long and self._pictures else None,
        )

    def _measure_images(self, artifact: Artifact, text: EvalText) -> ImageQuality:
        kl, agreement, _, _ = self._compare(artifact, text, EngineOptions().max_batch_tokens)
        method = f"{text.description}, scored at the first {text.last} tokens of a true answer to each."
        return ImageQuality(kl=kl, top1_agreement=agreement, positions=len(text.targets), method=method)

    def _measure_long(self, artifact: Artifact, text: EvalText) -> LongQuality:
        chunk_size = EngineOptions().max_batch_tokens
        kl, agreement, _, _ = self._compare(artifact, text, chunk_size)
        return LongQuality(
            tokens=len(text.inputs[0]),
            kl=kl,
            top1_agreement=agreement,
            method=f"{text.description}, prefilled in chunks of {chunk_size} with the last {DECODED} "
            f"tokens decoded singly, and scored at the last {len(text.targets)}.",
        )

    def _compare(self, artifact: Artifact, text: EvalText, chunk_size: int) -> tuple[float, ...]:
        """The mean of each row of `score_positions`."""
        targets = np.array(text.targets)
        expected = np.memmap(self._path(text), np.float32, "r").reshape(len(targets), -1)
        scores, done = [], 0
        for logits in artifact_logits(
            artifact, text.inputs, "auto", self._report, text.last, chunk_size, text.tiles
        ):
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
        return self._scratch / f"reference-{text.last}-{len(text.chats)}.f32"


def reference_bytes(corpus: Corpus | None, architecture: Architecture) -> int:
    """The disk space that the source's logits take, at most."""
    short = _MAX_POSITIONS if corpus else _POSITIONS
    long = _LONG_POSITIONS if architecture.context_length > _POSITIONS else 0
    return 4 * architecture.vocab_size * (short + long + 2 * _ANSWER_POSITIONS)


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


def _pictures(artifact: Artifact) -> EvalText | None:
    """The drawn pictures that fit the context, each with its question and the start of its answer."""
    tokenizer = Tokenizer(artifact.folder / names.TOKENIZER)
    prompts, chats, turns, answers = PromptEncoder(artifact, tokenizer), [], [], []
    for picture in draw_pictures():
        with contextlib.suppress(ContextLengthError):
            turns.append(turn := prompts.plan_chat(Chat(chat := question(picture.image, picture.question))))
            chats.append(chat)
            room = min(_ANSWER_POSITIONS, prompts.limit.max_tokens - len(turn.prompt))
            answers.append(tokenizer.encode(picture.answer, add_special_tokens=False)[:room])
    if not turns:
        logger.warning("The context is too short for the pictures, so quality is measured on text alone.")
        return None
    last = min(map(len, answers))
    inputs = [turn.prompt + answer[: last - 1] for turn, answer in zip(turns, answers, strict=True)]
    targets = [token for answer in answers for token in answer[:last]]
    return EvalText(
        f"{len(turns)} drawn pictures", inputs, targets, last, chats, [turn.tiles for turn in turns]
    )


def score_positions(reference: Floats, logits: Floats, targets: np.typing.NDArray[np.int64]) -> Floats:
    """Four rows with a column per position: KL, top-1 agreement, the loss, and the reference's loss."""
    expected, actual, rows = log_softmax(reference), log_softmax(logits), np.arange(len(targets))
    kl = (np.exp(expected) * (expected - actual)).sum(axis=1)
    agrees = expected.argmax(axis=1) == actual.argmax(axis=1)
    return np.stack([kl, agrees, -actual[rows, targets], -expected[rows, targets]])
