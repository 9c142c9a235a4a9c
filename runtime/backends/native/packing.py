"""Packing weights and LoRA factors into the layouts of src/matrix.hpp and src/low_rank.hpp."""

import contextlib
import ctypes
import mmap
from collections.abc import Iterable, Sequence
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass
from itertools import product
from typing import Any

import numpy as np

from pagecast.host.hardware import GIB, available_memory
from pagecast.host.pages import address_of, advise_huge_pages, drop_pages, map_shared
from pagecast.host.topology import allowed_cpus, pin_thread
from pagecast.manifests.artifact import Artifact
from pagecast.manifests.errors import OptionError
from pagecast.manifests.weight_formats import ENCODINGS
from pagecast.runtime.adapters.lora import LowRank
from pagecast.runtime.backends.native.abi import CLowRank, CMatrix, CStored, Encoding, Layout, c_array
from pagecast.runtime.backends.native.library import Library
from pagecast.runtime.core.batch import Floats
from pagecast.runtime.graph.nodes import identity
from pagecast.runtime.graph.weights.matrices import Weight, raw_bytes
from pagecast.storage.packed import packed_file
from pagecast.storage.user_cache import cache_folder

_CACHE_LINE = 64
_SLAB_BYTES = 4 << 20


@dataclass(frozen=True)
class Packing:
    """Where a graph's weights come from, and where they are packed."""

    places: Sequence[Iterable[int]] = ()
    """The CPUs of each thread that packs. A page lands on the NUMA node that first touches it."""
    source: mmap.mmap | None = None
    """The weights files. Their pages are dropped once read, so that no weight is resident twice."""
    artifacts: Sequence[Artifact] = ()
    """For the weight cache: those whose matrices the graph has, with its own first. Without any, memory."""


class PackedWeights:
    """Owns the packed memory. The matrices' addresses are known before `fill` packs them."""

    def __init__(self, library: Library, weights: Iterable[Weight], packing: Packing) -> None:
        self._kernels, self._packing = library.kernels, packing
        self._memory: list[object] = []
        self._weights = {identity(weight.values): weight for weight in weights}
        self._matrices = {key: _describe(weight, library.layout) for key, weight in self._weights.items()}
        self._sizes = [self._kernels.packed_bytes(self[w]) * (w.experts or 1) for w in self._weights.values()]
        self.mapping = self._map_cached(library) if packing.artifacts else None
        """Their file in the weight cache, if they are read from there."""
        # One allocation, because NumPy asks for huge pages for it, and they are far quicker to fault in.
        self._place(address_of(self.mapping) if self.mapping else self._allocate(sum(self._sizes)))

    def __getitem__(self, weight: Weight) -> CMatrix:
        return self._matrices[identity(weight.values)]

    def fill(self) -> None:
        """Pack the weights, unless they are mapped."""
        if not self.mapping:
            self._pack()

    def _map_cached(self, library: Library) -> mmap.mmap | None:
        def pack_into(file: mmap.mmap) -> None:
            advise_huge_pages(file)
            self._place(address_of(file))
            self._pack()

        owner, *others = self._packing.artifacts
        matrices = [(weight.name, weight.kernel_group) for weight in self._weights.values()]
        contents = [library.layout.name, matrices, [artifact.fingerprint for artifact in others]]
        if path := packed_file(owner, library.name, contents, sum(self._sizes) + _CACHE_LINE, pack_into):
            with contextlib.suppress(OSError):  # another process has just removed it
                return map_shared(path)
        if (size := sum(self._sizes)) > available_memory():  # the cache's budget counted on the mapping
            raise OptionError(
                f"The weights need {size / GIB:.2f} GiB, which fit neither in memory nor in "
                f"{cache_folder('packed')}. Set PAGECAST_CACHE to a writable folder with room."
            )
        return None

    def _place(self, address: int) -> None:
        for matrix, size in zip(self._matrices.values(), self._sizes, strict=True):
            matrix.data = address
            address += size

    def _pack(self) -> None:
        places, mapping = self._packing.places or [allowed_cpus()], self._packing.source

        def pack(weight: Weight, stored: CStored, expert: int, rows: range) -> None:
            self._kernels.pack(self[weight], stored, expert, rows.start, rows.stop)
            if mapping is not None:
                row_bytes = int(weight.columns * ENCODINGS[weight.format].bits) // 8
                start = stored.values + (expert * weight.rows + rows.start) * row_bytes
                drop_pages(mapping, range(start, start + len(rows) * row_bytes))

        slabs = []
        for weight in self._weights.values():
            stored = CStored(*(raw_bytes(part).ctypes.data for part in weight.parts))
            stored.groups = weight.columns // weight.shape[-1]
            step = max(1, _SLAB_BYTES // weight.columns // 32) * 32
            rows = range(weight.rows)
            for expert, first in product(range(weight.experts or 1), rows[::step]):
                slabs.append((weight, stored, expert, rows[first : first + step]))
        free = list(places)
        with ThreadPoolExecutor(len(places), initializer=lambda: pin_thread(free.pop())) as pool:
            list(pool.map(lambda slab: pack(*slab), slabs))
        if mapping is not None:
            drop_pages(mapping)

    def pack_updates(self, updates: Sequence[LowRank | None]) -> Any:
        """A LowRank struct for each adapter, or a null if there are none."""
        structs = [self._pack_update(update) if update else CLowRank() for update in updates]
        return c_array(CLowRank, structs) if structs else None

    def _pack_update(self, update: LowRank) -> CLowRank:
        lanes, (rank, inputs) = self._kernels.lanes, update.a.shape
        a = _padded(update.a, lanes).reshape(-1, lanes, inputs // 2, 2).transpose(0, 2, 1, 3)
        b = _padded(update.b, 2 * lanes).reshape(-1, 2, lanes, rank).transpose(0, 3, 2, 1)
        return CLowRank(self._store_bf16(a), self._store_bf16(b), rank)

    def _store_bf16(self, values: Floats) -> int:
        halves = ((np.ascontiguousarray(values).view(np.uint32) + 0x8000) >> 16).astype(np.uint16)
        address = self._allocate(halves.nbytes)
        ctypes.memmove(address, halves.ctypes.data, halves.nbytes)
        return address

    def _allocate(self, size: int) -> int:
        """The address of `size` new bytes, which start on a cache line."""
        memory = np.empty(size + _CACHE_LINE, np.uint8)
        self._memory.append(memory)
        return memory.ctypes.data + -memory.ctypes.data % _CACHE_LINE


def _padded(matrix: Floats, multiple: int) -> Floats:
    return np.pad(matrix, ((0, -len(matrix) % multiple), (0, 0)))


def _describe(weight: Weight, layout: Layout) -> CMatrix:
    stored = ENCODINGS[weight.format]
    encoding = Encoding.CODES if stored.codebook else Encoding[weight.format.upper()]
    codebook = c_array(ctypes.c_int8, stored.codebook * 2)  # the kernels read 16 entries at least
    shape = weight.rows, weight.columns, weight.kernel_group
    return CMatrix(None, *shape, encoding, layout, stored.code_bits, stored.weights_per_code, codebook)
