"""The rows that each token looks up in tables of n-gram embeddings.

The hash needs exact 64-bit products, which OpenVINO's CPU plugin lacks, so the graph takes its results.
"""

from collections.abc import Sequence
from itertools import pairwise

import numpy as np
from numpy.lib.stride_tricks import sliding_window_view

from pagecast.manifests import names
from pagecast.manifests.schema import NgramHash
from pagecast.runtime.core.batch import Integers, StepBatch

_BEFORE_START = -1


class NgramInputs:
    """A sequence's last tokens are recurrent state, and are kept by the same slots as the rest of that."""

    def __init__(self, hashes: Sequence[NgramHash], num_states: int) -> None:
        self._hashes = hashes
        self._history = max(len(table.multipliers) for table in hashes) - 1
        self.last_tokens = np.full((num_states, self._history), _BEFORE_START)

    def advance(self, batch: StepBatch) -> dict[str, Integers]:
        """The graph's inputs for a valid batch. It writes the slots that the batch names."""
        windows = []
        chunks = zip(pairwise(batch.subsequence_begins), batch.past_lens, batch.states, strict=True)
        for (begin, end), past, (read, *written) in chunks:
            earlier = self.last_tokens[read] if past else np.full(self._history, _BEFORE_START)
            windows.append(
                sliding_window_view(np.append(earlier, batch.token_ids[begin:end]), self._history + 1)
            )
            self.last_tokens[written] = windows[-1][-len(written) :, 1:]
        newest_first = np.concatenate(windows)[:, ::-1]
        return {
            names.ngram_ids(index): _rows(table, newest_first) for index, table in enumerate(self._hashes)
        }


def _rows(table: NgramHash, newest_first: Integers) -> Integers:
    """[tokens, heads]"""
    tokens = newest_first[:, : len(table.multipliers)].copy()
    earlier = tokens[:, 1:]
    is_cut_off = np.logical_or.accumulate((earlier == table.boundary_id) | (earlier == _BEFORE_START), axis=1)
    earlier[is_cut_off] = table.boundary_id
    hashes = np.bitwise_xor.accumulate(tokens * np.array(table.multipliers), axis=1)
    rows: Integers = hashes[:, np.array(table.orders) - 1] % np.array(table.sizes) + np.array(table.offsets)
    return rows
