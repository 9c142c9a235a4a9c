"""Comparing an encoder's artifact, run by the real runtime, with sentence-transformers."""

from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from pagecast.converter.evaluate.corpus import EVALUATION_TEXT, LONG_PASSAGE, LONG_TOKENS, Corpus, built_in
from pagecast.converter.evaluate.encoder_samples import evaluation_samples, long_sample
from pagecast.converter.progress import ProgressCallback
from pagecast.converter.sources.encoders.model import EncoderSource, Sample
from pagecast.manifests.artifact import Artifact
from pagecast.manifests.errors import ConversionError
from pagecast.manifests.schema import LongQuality, Quality
from pagecast.runtime.core.batch import Floats
from pagecast.runtime.core.packed_batch import EncodedText
from pagecast.runtime.encoding.engine import EncoderEngine
from pagecast.runtime.encoding.inputs import EncoderInputs
from pagecast.runtime.host.hardware import this_cpu
from pagecast.runtime.options import EngineOptions

_AWKWARD = ("  Spaces,\ttabs and\nlines. ", "ÉCOLE naïve Straße 東京 مرحبا 🙂", "[SEP] </s> <pad> 1,234.5")


@dataclass(frozen=True)
class EncodedSamples:
    """Some samples as the runtime tokenises them, and the source's row of results for each."""

    description: str
    texts: list[EncodedText]
    expected: NDArray[np.float64]


@dataclass(frozen=True)
class EncoderReference:
    short: EncodedSamples
    long: EncodedSamples | None
    """One text, unless a short one reaches the model's limit already."""

    def measure(self, artifact: Artifact, report: ProgressCallback, *, with_long: bool = True) -> Quality:
        """Run the artifact over the same texts, and compare the two sets of results."""
        report("Comparing with the source")
        # Not EngineOptions.resolve: the recorded figure must not depend on the user's variables.
        engine = EncoderEngine(artifact, EngineOptions())
        lengths = [len(text.token_ids) for text in self.short.texts]
        actual, expected = engine.run(self.short.texts), self.short.expected
        if artifact.manifest.task == "rerank":
            figures = {"score_error": np.abs(actual - expected).mean(), "score_spread": expected.std()}
        else:
            cosines = _cosines(actual, expected)
            figures = {"cosine": cosines.mean(), "least_cosine": cosines.min()}
        quality = Quality(
            status="measured",
            positions=sum(lengths),
            method=f"{self.short.description}, as {len(lengths)} texts of up to {max(lengths)} tokens; "
            "default engine settings against sentence-transformers in f32.",
            cpu=str(this_cpu()),
        )
        if with_long and self.long:
            long = _long_quality(artifact, self.long, engine.run(self.long.texts))
            quality = quality.model_copy(update={"long": long})
        return quality.model_copy(update={name: float(value) for name, value in figures.items()})


def check_tokens(artifact: Artifact, source: EncoderSource) -> None:
    """Raise unless the runtime tokenises as sentence-transformers does, with each prompt."""
    inputs, encoder = EncoderInputs(artifact), source.encoder
    long = evaluation_samples(built_in(EVALUATION_TEXT), in_pairs=encoder.task == "rerank")[-1]
    awkward = [(text, _AWKWARD[1]) if encoder.task == "rerank" else text for text in _AWKWARD]
    for name in (None, *encoder.prompts):
        for sample in (*awkward, long):
            ours = _encoded(inputs, sample, name)
            ids, types = source.tokens(sample, encoder.prompts.get(name or encoder.default_prompt or ""))
            if ours.token_ids.tolist() != ids or types not in (None, ours.type_ids.tolist()):
                raise ConversionError(
                    f"{source.name} cannot be converted: sentence-transformers does more to {sample!r:.60} "
                    "than add a prompt and tokenise it, as it does with a chat template. Choose another."
                )


def run_reference(
    artifact: Artifact, source: EncoderSource, user_corpus: Corpus | None, report: ProgressCallback
) -> EncoderReference:
    """Run the source over the user's text or the built-in one, and over a long passage."""
    manifest = artifact.manifest
    if manifest.task != source.encoder.task:
        raise ConversionError(
            f"The artifact is {manifest.purpose}, and {source.name} is not. Name its own source."
        )

    def run(corpus: Corpus, samples: list[Sample], max_tokens: int) -> EncodedSamples:
        expected = source.results(samples, max_tokens).astype(np.float64)
        if expected.shape[1] != manifest.result_width or not np.isfinite(expected).all():
            raise ConversionError(
                f"{source.name} gives results of another size, or not finite. Check the source."
            )
        texts = [_encoded(inputs, sample, truncate=max_tokens) for sample in samples]
        return EncodedSamples(str(corpus), texts, expected)

    report("Running the source")
    inputs, in_pairs = EncoderInputs(artifact), manifest.task == "rerank"
    corpus = user_corpus or built_in(EVALUATION_TEXT)
    limit = min(LONG_TOKENS, manifest.architecture.context_length)
    short = run(corpus, evaluation_samples(corpus, in_pairs=in_pairs), limit)
    if max(len(text.token_ids) for text in short.texts) >= limit:
        return EncoderReference(short, None)
    for corpus in filter(None, (user_corpus, built_in(LONG_PASSAGE))):  # the user's, if it is long enough
        sample = long_sample(corpus, in_pairs=in_pairs)
        if len(_encoded(inputs, sample, truncate=limit).token_ids) == limit:
            break
    return EncoderReference(short, run(corpus, [sample], limit))


def _long_quality(artifact: Artifact, long: EncodedSamples, actual: Floats) -> LongQuality:
    tokens, method = len(long.texts[0].token_ids), f"{long.description}, as one text."
    if artifact.manifest.task == "rerank":
        return LongQuality(tokens=tokens, score_error=np.abs(actual - long.expected).item(), method=method)
    return LongQuality(tokens=tokens, cosine=_cosines(actual, long.expected).item(), method=method)


def _cosines(actual: Floats, expected: NDArray[np.float64]) -> NDArray[np.float64]:
    lengths = np.linalg.norm(actual, axis=1) * np.linalg.norm(expected, axis=1)
    return np.asarray((actual * expected).sum(axis=1) / lengths.clip(1e-30)).clip(max=1)


def _encoded(
    inputs: EncoderInputs, sample: Sample, prompt_name: str | None = None, truncate: bool | int = True
) -> EncodedText:
    if isinstance(sample, str):
        return inputs.texts([sample], truncate=truncate, prompt_name=prompt_name)[0]
    return inputs.pairs(sample[0], [sample[1]], truncate=truncate, prompt_name=prompt_name)[0]
