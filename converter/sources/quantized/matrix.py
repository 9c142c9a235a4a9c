"""A matrix that stays as its source stores it, and is dequantised only a few rows at a time."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from functools import partial
from typing import Any

import numpy as np
from numpy.typing import NDArray

from pagecast.manifests.weight_formats import StoredFormat
from pagecast.runtime.core.batch import Floats

Positions = NDArray[np.int64]
Parts = tuple[NDArray[Any], ...]
"""Some rows, unpacked: the values as [rows, groups, group size], and the scales and any zero points as
[rows, groups, 1]. int8 has int8 values and f16 scales. int4 has uint8 values, f16 scales and uint8 zero
points. MXFP4 has uint8 codes and uint8 exponents."""


@dataclass(frozen=True, eq=False)
class QuantizedMatrix:
    """It has a row for each output. Both functions take the numbers of the rows to read."""

    shape: tuple[int, int]
    dequantise: Callable[[Positions], Floats]
    kept_as: tuple[StoredFormat, int] | None = None
    """The weight format that holds its integers unchanged, if one does, and the group size: a multiple of 32
    that divides the columns."""
    unpack: Callable[[Positions], Parts] = lambda _: ()

    def rows(self, which: slice | Positions) -> Floats:
        return self.dequantise(self._positions(which))

    def parts(self, which: slice | Positions) -> Parts:
        """Some rows in the format that it is `kept_as`."""
        return self.unpack(self._positions(which))

    def with_rows(self, order: range | Positions) -> "QuantizedMatrix":
        """The matrix whose row i is row `order[i]` of this one."""

        def original(rows: Positions) -> Positions:
            return order.start + order.step * rows if isinstance(order, range) else order[rows]

        return replace(
            self,
            shape=(len(order), self.shape[1]),
            dequantise=lambda rows: self.dequantise(original(rows)),
            unpack=lambda rows: self.parts(original(rows)),
        )

    def with_columns(self, order: Positions) -> "QuantizedMatrix":
        """The matrix with its columns permuted. The integers are kept only if whole groups move."""
        moved = QuantizedMatrix(self.shape, lambda rows: self.dequantise(rows).take(order, axis=1))
        if self.kept_as is None:
            return moved
        size = self.kept_as[1]
        groups = order[::size] // size
        if not np.array_equal(order.reshape(-1, size), groups[:, None] * size + np.arange(size)):
            return moved
        return replace(
            moved,
            kept_as=self.kept_as,
            unpack=lambda rows: tuple(part.take(groups, axis=1) for part in self.parts(rows)),
        )

    def _positions(self, which: slice | Positions) -> Positions:
        return np.arange(*which.indices(self.shape[0])) if isinstance(which, slice) else which


def stacked(matrices: Sequence[QuantizedMatrix]) -> QuantizedMatrix:
    """Matrices of one width, concatenated by rows. The integers are kept only if all have one format."""
    starts = np.cumsum([0, *(matrix.shape[0] for matrix in matrices)])
    formats = {matrix.kept_as for matrix in matrices}

    def gather(read: Callable[[QuantizedMatrix, Positions], Parts], rows: Positions) -> Parts:
        owners = starts.searchsorted(rows, side="right") - 1
        within = rows - starts[owners]
        pieces = [read(matrices[owner], within[owners == owner]) for owner in np.unique(owners)]
        is_sorted = (np.diff(owners) >= 0).all()  # and then no second copy is needed
        as_asked = slice(None) if is_sorted else owners.argsort(kind="stable").argsort()
        return tuple(np.concatenate(part)[as_asked] for part in zip(*pieces, strict=True))

    return QuantizedMatrix(
        (int(starts[-1]), matrices[0].shape[1]),
        lambda rows: gather(lambda matrix, within: (matrix.dequantise(within),), rows)[0],
        formats.pop() if len(formats) == 1 else None,
        partial(gather, lambda matrix, within: matrix.parts(within)),
    )


def mxfp4_parts(packed: NDArray[np.uint8], exponents: NDArray[np.uint8], rows: Positions) -> Parts:
    """Some rows of an MXFP4 matrix that has two neighbouring codes in each byte."""
    return nibbles(packed[rows]).reshape(len(rows), -1, 32), exponents[rows].reshape(len(rows), -1, 1)


def nibbles(packed: NDArray[np.uint8]) -> NDArray[np.uint8]:
    """Each byte of the last axis as two, its low half first."""
    return np.stack([packed & 15, packed >> 4], -1).reshape(*packed.shape[:-1], -1)
