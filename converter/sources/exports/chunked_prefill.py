"""Running a source that keeps its own KV cache over a long sequence, in bounded memory."""

from collections.abc import Callable, Sequence

import numpy as np

from pagecast.runtime.core.batch import Floats

_CHUNK = 512


def prefill_in_chunks(
    step: Callable[[Sequence[int], int], Floats], tokens: Sequence[int], last: int
) -> Floats:
    """The logits of every position, or of the `last` few.

    `step` takes a chunk and the number of tokens before it, and gives the logits of each token in the chunk.
    """
    first, kept = len(tokens) - (last or len(tokens)), []
    for past in range(0, len(tokens), _CHUNK):
        logits = step(tokens[past : past + _CHUNK], past)
        if past + len(logits) > first:
            kept.append(logits[max(0, first - past) :])
    return np.concatenate(kept)
