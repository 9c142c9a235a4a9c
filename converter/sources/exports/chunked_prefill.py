"""Running a source that keeps its own KV cache over a long sequence, in bounded memory."""

from collections.abc import Callable, Sequence
from typing import Any

import numpy as np

from pagecast.manifests import names
from pagecast.runtime.core.batch import Floats

_CHUNK = 512


def prefill_in_chunks(step: Callable[[dict[str, Any]], Floats], tokens: Sequence[int], last: int) -> Floats:
    """The logits of every position, or of the `last` few. `step` takes a chunk's inputs by name."""
    first = len(tokens) - (last or len(tokens))
    kept = []
    for start in range(0, len(tokens), _CHUNK):
        end = min(start + _CHUNK, len(tokens))
        inputs = {
            names.INPUT_IDS: np.array([tokens[start:end]], np.int64),
            names.POSITION_IDS: np.arange(start, end)[None],
            "attention_mask": np.ones((1, end), np.int64),
        }
        logits = step(inputs)
        if end > first:
            kept.append(logits[max(0, first - start) :])
    return np.concatenate(kept)
