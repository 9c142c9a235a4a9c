"""The test that an architecture must pass at conversion, if it is not among the tested ones.

Compression would hide a small fault, so transformers is given the artifact's own matrices. The two must
then agree to rounding, through prefill and decode and beyond the window.
"""

import random
from functools import partial

import numpy as np
import torch

from pagecast.converter.progress import Report, silent
from pagecast.converter.quality import artifact_logits
from pagecast.converter.sources.pytorch import TorchSource
from pagecast.converter.sources.widening import Rows
from pagecast.converter.stored import Stored, recognise
from pagecast.manifests.artifact import Artifact
from pagecast.manifests.errors import ConversionError
from pagecast.runtime.core.sampler import log_softmax
from pagecast.runtime.graph.reading import read_paged_graph

_COMPARED, _SHORTEST = 64, 200
_TOLERANCE = 0.01
"""The mean difference in logprobs, in nats."""


def prove(artifact: Artifact, source: TorchSource, report: Report) -> None:
    report("Testing the architecture against transformers")
    manifest, graph = artifact.manifest, read_paged_graph(artifact, repage=False)
    stored = {weight.describe().name: recognise(weight.dequantised) for weight in graph.weights}
    substitutes: dict[str, Rows] = {name: partial(_rows, found) for name, found in stored.items() if found}
    model = source.in_f32(substitutes=substitutes)
    context = manifest.architecture.context_length
    edges = {manifest.architecture.short_context, *(layer.window for layer in manifest.kv.layers)}
    beyond = max(edge + _COMPARED if edge and edge < context else 0 for edge in edges)
    for length in {min(context, _SHORTEST), min(context, max(_SHORTEST, beyond))}:
        tokens = random.Random(0).choices(range(manifest.tokens.count), k=length)
        expected = log_softmax(source.run(model, tokens, last=_COMPARED))
        actual = expected[:0]
        for logits in artifact_logits(artifact, [tokens], "exact", silent):
            actual = np.concatenate([actual, logits])[-_COMPARED:]
        if not (error := np.abs(log_softmax(actual) - expected).mean(axis=1).max()) <= _TOLERANCE:
            raise ConversionError(
                f"{manifest.source.name} cannot be converted: with the same weights, its paged graph and "
                f"transformers differ by {error:.2g} nats within {length} tokens. Paging does not represent "
                f"{manifest.architecture.model_type} faithfully, so choose another architecture."
            )


def _rows(stored: Stored, which: slice | torch.Tensor) -> torch.Tensor:
    return torch.from_numpy(stored.rows(which if isinstance(which, slice) else which.numpy()))
