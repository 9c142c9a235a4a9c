"""The check that an architecture must pass at conversion, if it is not among the tested ones.

Compression would hide a small fault, so the source is given the artifact's own matrices. The two must
then agree to rounding, through prefill and decode and beyond every window.
"""

import random

import numpy as np

from pagecast.converter.evaluate.artifact_logits import artifact_logits
from pagecast.converter.progress import ProgressCallback, silent
from pagecast.converter.sources.configs import attention_limits
from pagecast.converter.sources.model import SourceModel
from pagecast.manifests.artifact import Artifact
from pagecast.manifests.errors import ConversionError
from pagecast.manifests.schema import Manifest
from pagecast.runtime.core.sampler import log_softmax

_COMPARED, _SHORT = 64, 200
_MIN_REACH, _MAX_REACH = 1024, 4096
"""Bounds on the length that is tested. Some sources' attention takes memory as its square."""
_ATTEMPTS = 2
"""Rounding can break a near tie between experts the other way. A fault shows with any tokens."""
_TOLERANCE = 0.01
"""The largest mean difference in logprobs that passes, in nats."""


def check_architecture(artifact: Artifact, source: SourceModel, report: ProgressCallback) -> None:
    """Raise ConversionError unless the paged graph and the source agree when they have the same weights."""
    report("Testing the architecture against its source")
    manifest = artifact.manifest
    lengths = _lengths_to_test(manifest, attention_limits(source.config))
    for seed in range(_ATTEMPTS):
        errors = _measure(artifact, source, lengths, seed)
        if not (lengths := [length for length, error in errors.items() if not error <= _TOLERANCE]):
            return
    raise ConversionError(
        f"{manifest.source.name} cannot be converted: with the same weights, its paged graph and the source "
        f"differ by {errors[lengths[0]]:.2g} nats within {lengths[0]} tokens. Paging does not "
        f"represent {manifest.architecture.model_type} faithfully. Choose another architecture."
    )


def _measure(artifact: Artifact, source: SourceModel, lengths: list[int], seed: int) -> dict[int, float]:
    """For random tokens of each length, the largest mean difference in a position's logprobs."""
    sequences = [random.Random(seed).choices(range(artifact.manifest.tokens.count), k=n) for n in lengths]
    errors = {}
    for tokens, source_logits in zip(sequences, source.logits(sequences, _COMPARED, artifact), strict=True):
        chunks = artifact_logits(artifact, [tokens], "exact", silent, last=_COMPARED)
        actual = np.concatenate([logits.copy() for logits in chunks])  # the next step may overwrite them
        errors[len(tokens)] = float(
            np.abs(log_softmax(actual) - log_softmax(source_logits)).mean(axis=1).max()
        )
    return errors


def _lengths_to_test(manifest: Manifest, limits: dict[str, int]) -> list[int]:
    context = manifest.architecture.context_length
    windows = {layer.window for layer in manifest.kv.attention}  # longer ones are held to the config
    budgets = (layer.sparsity.budget for layer in manifest.kv.attention if layer.sparsity)
    for name, limit in limits.items():
        if _MAX_REACH < limit < context and limit not in windows:
            raise ConversionError(
                f"{manifest.source.name} cannot be converted: its {name} of {limit} is too long to test, "
                "and paging may have dropped it. Choose another architecture."
            )
    edges = (manifest.architecture.short_context, *windows, *budgets, *limits.values())
    reach = max([_MIN_REACH, *(edge for edge in edges if edge and edge <= min(_MAX_REACH, context - 1))])
    return sorted({min(context, _SHORT), min(context, reach + 2 * _COMPARED)})
