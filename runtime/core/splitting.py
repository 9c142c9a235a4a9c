"""Splitting a step's batch at any token. Computed in order, the parts give the whole batch's result."""

import numpy as np

from pagecast.runtime.core.batch import StepBatch


def split(batch: StepBatch, most: int, block_size: int) -> list[StepBatch]:
    """As few parts as hold `most` tokens each, of even size."""
    total = len(batch.token_ids)
    if (count := -(-total // most)) == 1:
        return [batch]
    return [part(batch, total * i // count, total * (i + 1) // count, block_size) for i in range(count)]


def part(batch: StepBatch, start: int, stop: int, block_size: int) -> StepBatch:
    """The batch's tokens from `start` up to `stop`. Those before `start` count as cached."""
    begins, ends = batch.subsequence_begins[:-1], batch.subsequence_begins[1:]
    kept = np.flatnonzero((begins < stop) & (ends > start))
    first, last = np.maximum(begins[kept], start), np.minimum(ends[kept], stop)
    past_lens = batch.past_lens[kept] + first - begins[kept]
    sizes = -(-(past_lens + last - first) // block_size)
    offsets = batch.block_indices_begins[kept]
    rows = batch.logit_rows
    return StepBatch(
        token_ids=batch.token_ids[start:stop],
        past_lens=past_lens,
        subsequence_begins=np.append(first, stop) - start,
        block_indices=np.concatenate(
            [batch.block_indices[offset : offset + size] for offset, size in zip(offsets, sizes, strict=True)]
        ),
        block_indices_begins=np.append(0, sizes.cumsum()),
        logit_rows=rows[(start <= rows) & (rows < stop)] - start,
        sequence_lens=batch.sequence_lens[kept],
    )
