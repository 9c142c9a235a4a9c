"""Splitting a step's batch at any token. Computed in order, the parts give the whole batch's result."""

from collections.abc import Sequence
from itertools import pairwise

import numpy as np

from pagecast.runtime.core.batch import StepBatch


def split(batch: StepBatch, max_tokens: int, block_size: int) -> list[StepBatch]:
    """Split a batch into the fewest equal parts that have at most `max_tokens` tokens each.

    A part that would end inside an image whose tokens attend to each other goes on to that image's end.
    """
    total = len(batch.token_ids)
    if (count := -(-total // max_tokens)) == 1:
        return [batch]
    ends = np.arange(1, count + 1) * total // count
    if batch.images:
        ends += batch.images.lookahead[ends - 1]
    return [part(batch, start, stop, block_size) for start, stop in pairwise([0, *np.unique(ends).tolist()])]


def part(batch: StepBatch, start: int, stop: int, block_size: int) -> StepBatch:
    """The batch's tokens from `start` up to `stop`. Those before `start` count as cached."""
    begins, ends = batch.subsequence_begins[:-1], batch.subsequence_begins[1:]
    kept = np.flatnonzero((begins < stop) & (ends > start))
    first, last = np.maximum(begins[kept], start), np.minimum(ends[kept], stop)
    past_lens = batch.past_lens[kept] + first - begins[kept]
    sizes = -(-(past_lens + last - first) // block_size)
    offsets = batch.block_indices_begins[kept]
    entries = np.concatenate([np.arange(at, at + size) for at, size in zip(offsets, sizes, strict=True)])
    rows, spans = batch.logit_rows, zip(kept, first - begins[kept], last - begins[kept], strict=True)
    return StepBatch(
        token_ids=batch.token_ids[start:stop],
        past_lens=past_lens,
        subsequence_begins=np.append(first, stop) - start,
        block_indices=batch.block_indices[entries],
        block_indices_begins=np.append(0, sizes.cumsum()),
        logit_rows=rows[(start <= rows) & (rows < stop)] - start,
        sequence_lens=batch.sequence_lens[kept],
        window_indices=None if batch.window_indices is None else batch.window_indices[entries],
        states=[_slots(batch.states[int(index)], begin, end) for index, begin, end in spans if batch.states],
        adapters=[batch.adapters[int(index)] for index in kept if batch.adapters],
        images=batch.images and batch.images.between(start, stop),
    )


def _slots(slots: Sequence[int], begin: int, end: int) -> Sequence[int]:
    """The state slots for a chunk's tokens from `begin` up to `end`."""
    if len(slots) > 2:
        return slots[begin : end + 1]
    return [slots[1], slots[1]] if begin else slots
