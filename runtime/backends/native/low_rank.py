"""LoRA factors in the layout of src/low_rank.hpp."""

from collections.abc import Sequence
from typing import Any

import numpy as np
from numpy.typing import NDArray

from pagecast.runtime.adapters.lora import LowRank
from pagecast.runtime.backends.native.abi import CLowRank, c_array
from pagecast.runtime.core.batch import Floats

_LINE_WORDS = 16


class PackedUpdates:
    """Owns the packed factors, so it must outlive the chains that point to them."""

    def __init__(self, lanes: int) -> None:
        self._lanes = lanes
        self._memory: list[NDArray[np.uint32]] = []

    def describe(self, updates: Sequence[LowRank | None]) -> Any:
        """A LowRank struct for each adapter, or a null if there are none."""
        return c_array(CLowRank, [self._pack(u) if u else CLowRank() for u in updates]) if updates else None

    def _pack(self, update: LowRank) -> CLowRank:
        lanes, (rank, inputs) = self._lanes, update.a.shape
        a = _padded(update.a, lanes).reshape(-1, lanes, inputs // 2, 2).transpose(0, 2, 1, 3)
        b = _padded(update.b, 2 * lanes).reshape(-1, 2, lanes, rank).transpose(0, 3, 2, 1)
        return CLowRank(self._store(a), self._store(b), rank)

    def _store(self, pairs: Floats) -> int:
        """Round to bf16, with each pair of the last axis in one word. Returns the aligned address."""
        halves = (np.ascontiguousarray(pairs).view(np.uint32).reshape(-1, 2) + 0x8000) >> 16
        memory = np.empty(len(halves) + _LINE_WORDS, np.uint32)
        self._memory.append(memory)
        words = memory[-memory.ctypes.data // 4 % _LINE_WORDS :][: len(halves)]
        words[:] = halves[:, 0] | halves[:, 1] << 16
        return int(words.ctypes.data)


def _padded(matrix: Floats, multiple: int) -> Floats:
    return np.pad(matrix, ((0, -len(matrix) % multiple), (0, 0)))
