"""The test that an architecture must pass at conversion, if it is not among the tested ones.

Compression would hide a small fault, so the source is given the artifact's own matrices. The two must
then agree to rounding, through prefill and decode and beyond every window.
"""

import random
from collections.abc import Callable
from dataclasses import dataclass

import numpy as np

from pagecast.converter.progress import Report, silent
from pagecast.converter.quality import artifact_logits
from pagecast.manifests.artifact import Artifact
from pagecast.manifests.errors import ConversionError
from pagecast.runtime.core.batch import Floats
from pagecast.runtime.core.sampler import log_softmax

_COMPARED, _SHORT = 64, 200
_LEAST_REACH, _MOST_REACH = 1024, 4096
"""The source's attention takes memory as the square of the length."""
_TOLERANCE = 0.01
"""The mean difference in logprobs, in nats."""

LastLogits = Callable[[list[int], int], Floats]
"""From tokens and a count to the logits of that many last positions."""


@dataclass(frozen=True)
class Proof:
    twin: Callable[[Artifact], LastLogits]
    """The source, running on the artifact's matrices."""
    spans: dict[str, int]
    """Settings that may limit how far back attention looks, and that nothing else checks."""

    def run(self, artifact: Artifact, report: Report) -> None:
        report("Testing the architecture against its source")
        manifest, lengths = artifact.manifest, self._lengths(artifact)
        twin = self.twin(artifact)
        for length in lengths:
            tokens = random.Random(0).choices(range(manifest.tokens.count), k=length)
            expected = log_softmax(twin(tokens, _COMPARED))
            actual = expected[:0]
            for logits in artifact_logits(artifact, [tokens], "exact", silent):
                actual = np.concatenate([actual, logits])[-_COMPARED:]
            if not (error := np.abs(log_softmax(actual) - expected).mean(axis=1).max()) <= _TOLERANCE:
                raise ConversionError(
                    f"{manifest.source.name} cannot be converted: with the same weights, its paged graph and "
                    f"the source differ by {error:.2g} nats within {length} tokens. Paging does not "
                    f"represent {manifest.architecture.model_type} faithfully. Choose another architecture."
                )

    def _lengths(self, artifact: Artifact) -> list[int]:
        manifest, context = artifact.manifest, artifact.manifest.architecture.context_length
        for name, span in self.spans.items():
            if _MOST_REACH < span < context:
                raise ConversionError(
                    f"{manifest.source.name} cannot be converted: its {name} of {span} is too long to test, "
                    "and paging may have dropped it. Choose another architecture."
                )
        windows = (layer.window for layer in manifest.kv.layers)  # longer ones are held to the config
        edges = (manifest.architecture.short_context, *windows, *self.spans.values())
        within = (edge for edge in edges if edge and edge <= min(_MOST_REACH, context - 1))
        reach = max([_LEAST_REACH, *within])
        return sorted({min(context, _SHORT), min(context, reach + 2 * _COMPARED)})
