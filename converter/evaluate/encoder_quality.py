"""Comparing an encoder's artifact, run by the real runtime, with sentence-transformers."""

from contextlib import closing
from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from pagecast.converter.evaluate.corpus import EVALUATION_TEXT, LONG_PASSAGE, LONG_TOKENS, Corpus, built_in
from pagecast.converter.evaluate.encoder_samples import evaluation_samples, long_sample
from pagecast.converter.progress import ProgressCallback
from pagecast.converter.sources.encoders.model import EncoderSource, Sample
from pagecast.host.hardware import this_cpu
from pagecast.manifests.artifact import Artifact
from pagecast.manifests.errors import ConversionError
from pagecast.manifests.schema import LongQuality, Quality
from pagecast.runtime.core.batch import Floats
from pagecast.runtime.core.packed_batch import EncodedText
from pagecast.runtime.engine.client import EngineClient
from pagecast.runtime.engine.engine import Engine
from pagecast.runtime.options import EngineOptions
from pagecast.runtime.text.encoders.inputs import EncoderInputs

_AWKWARD = ("  Spaces,\ttabs and\nlines. ", "ÉCOLE naïve Straße 東京 مرحبا 🙂", "[SEP] </s> <pad> 1,234.5")


@dataclass(frozen=True)
class EncodedSamples:
    """Some samples as the runtime tokenises them, and the source's row of results for each."""

    description: str
    texts: list[EncodedText]
    expected: NDArray[np.float64]


class EncoderReference:
    """The source's results for short texts and, unless one of those reaches the model's limit, a long one."""

    def __init__(
        self, artifact: Artifact, source: EncoderSource, user_corpus: Corpus | None, report: ProgressCallback
    ) -> None:
        manifest, inputs = artifact.manifest, EncoderInputs(artifact)
        self._report, self._reranks = report, manifest.task == "rerank"
        limit = min(LONG_TOKENS, manifest.architecture.context_length)

        def run(corpus: Corpus, samples: list[Sample]) -> EncodedSamples:
            expected = source.results(samples, limit).astype(np.float64)
            if expected.shape[1] != manifest.result_width or not np.isfinite(expected).all():
                raise ConversionError(
                    f"{source.name} gives results of another size, or not finite. Check the source."
                )
            texts = [_encoded(inputs, sample, truncate=limit) for sample in samples]
            return EncodedSamples(str(corpus), texts, expected)

        report("Running the source")
        corpus = user_corpus or built_in(EVALUATION_TEXT)
        self._short = run(corpus, evaluation_samples(corpus, in_pairs=self._reranks))
        self._long = None
        if max(len(text.token_ids) for text in self._short.texts) < limit:
            for corpus in filter(None, (user_corpus, built_in(LONG_PASSAGE))):  # the first long enough
                sample = long_sample(corpus, in_pairs=self._reranks)
                if len(_encoded(inputs, sample, truncate=limit).token_ids) == limit:
                    break
            self._long = run(corpus, [sample])

    def measure(self, artifact: Artifact, *, with_long: bool = True) -> Quality:
        """Run the artifact over the same texts, and compare the two sets of results."""
        self._report("Comparing with the source")
        # Not EngineOptions.resolve: the recorded figure must not depend on the user's variables.
        client = EngineClient(Engine(artifact, EngineOptions(weight_cache=False)))
        short, long = self._short, None
        figure, compare = ("score_error", _score_errors) if self._reranks else ("cosine", _cosines)
        with closing(client):
            figures = compare(client.run([short.texts])[0].rows, short.expected)
            if with_long and self._long:
                tokens, method = len(self._long.texts[0].token_ids), f"{self._long.description}, as one text."
                found = compare(client.run([self._long.texts])[0].rows, self._long.expected).item()
                long = LongQuality(tokens=tokens, method=method, **{figure: found})
        lengths = [len(text.token_ids) for text in short.texts]
        spread = {"score_spread": short.expected.std()} if self._reranks else {"least_cosine": figures.min()}
        return Quality(
            status="measured",
            positions=sum(lengths),
            method=f"{short.description}, as {len(lengths)} texts of up to {max(lengths)} tokens; "
            "default engine settings against sentence-transformers in f32.",
            cpu=str(this_cpu()),
            long=long,
            **{figure: figures.mean(), **spread},
        )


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


def _score_errors(actual: Floats, expected: NDArray[np.float64]) -> NDArray[np.float64]:
    return np.abs(actual - expected)


def _cosines(actual: Floats, expected: NDArray[np.float64]) -> NDArray[np.float64]:
    lengths = np.linalg.norm(actual, axis=1) * np.linalg.norm(expected, axis=1)
    return np.asarray((actual * expected).sum(axis=1) / lengths.clip(1e-30)).clip(max=1)


def _encoded(
    inputs: EncoderInputs, sample: Sample, prompt_name: str | None = None, truncate: bool | int = True
) -> EncodedText:
    if isinstance(sample, str):
        return inputs.texts([sample], truncate=truncate, prompt_name=prompt_name)[0]
    return inputs.pairs(sample[0], [sample[1]], truncate=truncate, prompt_name=prompt_name)[0]
