"""What an encoder gives a request, and truncating embeddings to fewer dimensions."""

from dataclasses import dataclass

import numpy as np

from pagecast.manifests.errors import RequestError
from pagecast.manifests.schema import Encoder
from pagecast.runtime.core.batch import Floats
from pagecast.runtime.core.params import is_whole


@dataclass(frozen=True)
class PoolingOutput:
    rows: Floats
    """An embedding or a score for each of the request's texts."""
    prompt_tokens: int
    finish_reason = "stop"


def check_dimensions(dimensions: int | None, encoder: Encoder) -> None:
    if dimensions is not None and not (is_whole(dimensions) and 1 <= dimensions <= encoder.dimensions):
        raise RequestError(f"dimensions must be from 1 to {encoder.dimensions}, not {dimensions!r:.40}.")


def truncate_embeddings(embeddings: Floats, dimensions: int | None, encoder: Encoder) -> Floats:
    """The first `dimensions` values of each, normalised again if the model normalises."""
    if dimensions in (None, encoder.dimensions):
        return embeddings
    kept = embeddings[:, :dimensions].copy()
    if encoder.normalized:
        kept /= np.linalg.norm(kept, axis=1, keepdims=True).clip(1e-12)
    return kept
