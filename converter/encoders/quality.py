"""Comparing an encoder's artifact, run by the real runtime, with sentence-transformers."""

import logging

import numpy as np

from pagecast.converter.encoders.samples import Sample, evaluation_samples
from pagecast.converter.encoders.source import EncoderSource
from pagecast.converter.evaluate.corpus import Corpus, built_in
from pagecast.converter.progress import ProgressCallback
from pagecast.manifests.artifact import Artifact
from pagecast.manifests.card import describe_quality
from pagecast.manifests.errors import ConversionError
from pagecast.manifests.schema import WARNING_COSINE, Quality
from pagecast.runtime.core.packed_batch import EncodedText
from pagecast.runtime.encoding.engine import EncoderEngine
from pagecast.runtime.encoding.inputs import EncoderInputs
from pagecast.runtime.host.hardware import this_cpu
from pagecast.runtime.options import EngineOptions

logger = logging.getLogger(__name__)

_AWKWARD = ("  Spaces,\ttabs and\nlines. ", "ÉCOLE naïve Straße 東京 مرحبا 🙂", "[SEP] </s> <pad> 1,234.5")


def check_tokens(artifact: Artifact, source: EncoderSource) -> None:
    """Raise unless the runtime tokenises as sentence-transformers does, with each prompt."""
    inputs, encoder = EncoderInputs(artifact), source.encoder
    long = evaluation_samples(built_in("evaluation.txt"), in_pairs=encoder.task == "rerank")[-1]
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


def measure_encoder(
    artifact: Artifact, source: EncoderSource, own: Corpus | None, report: ProgressCallback
) -> Quality:
    """Measure it on the user's text or the built-in one, and refuse it if it is not the same model."""
    assert artifact.manifest.encoder
    if artifact.manifest.encoder.task != source.encoder.task:
        raise ConversionError(
            f"The artifact is {artifact.manifest.purpose}, and {source.name} is not. Name its source."
        )
    corpus, inputs = own or built_in("evaluation.txt"), EncoderInputs(artifact)
    samples = evaluation_samples(corpus, in_pairs=source.encoder.task == "rerank")
    report("Running the source")
    expected = source.results(samples).astype(np.float64)
    report("Comparing with the source")
    texts = [_encoded(inputs, sample) for sample in samples]
    # Not EngineOptions.resolve: the recorded figure must not depend on the user's variables.
    actual = EncoderEngine(artifact, EngineOptions()).run(texts)
    if actual.shape != expected.shape or not np.isfinite(expected).all():
        raise ConversionError(
            f"{source.name} gives results of another size, or not finite. Check the source."
        )
    if source.encoder.task == "rerank":
        figures = {"score_error": np.abs(actual - expected).mean(), "score_spread": expected.std()}
    else:
        lengths = np.linalg.norm(actual, axis=1) * np.linalg.norm(expected, axis=1)
        cosines = ((actual * expected).sum(axis=1) / lengths.clip(1e-30)).clip(max=1)
        figures = {"cosine": cosines.mean(), "least_cosine": cosines.min()}
    quality = Quality(
        status="measured",
        positions=sum(len(text.token_ids) for text in texts),
        method=f"{corpus}, as {len(samples)} texts of up to {max(len(t.token_ids) for t in texts)} tokens; "
        "default engine settings against sentence-transformers in f32.",
        cpu=str(this_cpu()),
    ).model_copy(update={name: float(value) for name, value in figures.items()})
    cure = "Check that this is its source, or try more precise --weights."
    if quality.has_failed:
        raise ConversionError(
            f"The artifact does not behave like {source.name}: {describe_quality(quality)}. {cure}"
        )
    if (quality.least_cosine or 1) < WARNING_COSINE:
        logger.warning(
            "The artifact is noticeably worse than its source: %s. %s", describe_quality(quality), cure
        )
    return quality


def _encoded(inputs: EncoderInputs, sample: Sample, prompt_name: str | None = None) -> EncodedText:
    if isinstance(sample, str):
        return inputs.texts([sample], truncate=True, prompt_name=prompt_name)[0]
    return inputs.pairs(sample[0], [sample[1]], truncate=True, prompt_name=prompt_name)[0]
