"""Moving weights from the artifact's file into the kernels' layout."""

import mmap
from collections.abc import Iterable
from concurrent.futures import ThreadPoolExecutor

import numpy as np

from pagecast.runtime.graph.nodes import identity
from pagecast.runtime.graph.weights import Weight, raw_bytes
from pagecast.runtime.kernels.library import CMatrix, CStored, Library

_LINE = 64
_SLAB_BYTES = 4 << 20


def kernel_group(weight: Weight) -> int | None:
    """How many inputs the kernels take at a time, or None if they do not cover this weight."""
    if (weight.element_type, weight.zero_points is not None) not in (("i8", False), ("u4", True)):
        return None
    return next((group for group in (64, 32) if weight.shape[-1] % group == 0), None)


class PackedWeights:
    """Addresses are known at once, and `fill` puts the weights there."""

    def __init__(self, library: Library, weights: Iterable[Weight]) -> None:
        self._library = library
        self._weights = {identity(weight.values): weight for weight in weights}
        self._matrices = {
            key: CMatrix(None, w.rows, w.columns, kernel_group(w), w.values.get_element_type().bitwidth)
            for key, w in self._weights.items()
        }
        sizes = [-(-library.packed_bytes(matrix) // _LINE) * _LINE for matrix in self._matrices.values()]
        # One allocation, because NumPy asks for huge pages for it, and they are far quicker to fault in.
        self._memory = np.empty(sum(sizes) + _LINE, np.uint8)
        address = -(-self._memory.ctypes.data // _LINE) * _LINE
        for matrix, size in zip(self._matrices.values(), sizes, strict=True):
            matrix.data, address = address, address + size

    def __getitem__(self, weight: Weight) -> CMatrix:
        return self._matrices[identity(weight.values)]

    def fill(self, threads: int, mapping: mmap.mmap | None) -> None:
        """The pages of `mapping` are let go as they are read, so that weights are never resident twice."""

        def pack(slab: tuple[CMatrix, CStored, range]) -> None:
            matrix, stored, rows = slab
            self._library.pack(matrix, stored, rows)
            row_bytes = matrix.inputs * matrix.bits // 8
            if mapping is not None:
                _release(mapping, stored.values + rows.start * row_bytes, len(rows) * row_bytes)

        slabs = []
        for key, weight in self._weights.items():
            stored = CStored(*(raw_bytes(part).ctypes.data for part in weight.parts))
            stored.groups = weight.columns // weight.shape[-1]
            step = max(1, _SLAB_BYTES // weight.columns // 32) * 32
            rows = range(weight.rows)
            slabs += [(self._matrices[key], stored, rows[first : first + step]) for first in rows[::step]]
        with ThreadPoolExecutor(threads) as pool:
            list(pool.map(pack, slabs))
        if mapping is not None:
            mapping.madvise(mmap.MADV_DONTNEED)


def _release(mapping: mmap.mmap, address: int, size: int) -> None:
    offset = address - np.frombuffer(mapping, np.uint8).ctypes.data
    if 0 <= offset < len(mapping):
        mapping.madvise(mmap.MADV_DONTNEED, offset - offset % mmap.PAGESIZE, size)
