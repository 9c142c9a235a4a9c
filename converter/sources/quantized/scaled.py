"""Matrices of the form (value - zero point) * scale, as GPTQ, AWQ, compressed-tensors and FP8 all are."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass
from typing import Any

import numpy as np
import torch
from numpy.typing import NDArray

from pagecast.converter.sources.quantized.matrix import Parts, Positions, QuantizedMatrix
from pagecast.manifests.weight_formats import ENCODINGS, StoredFormat
from pagecast.runtime.core.batch import Floats

Reader = Callable[[Positions], NDArray[Any]]
Block = tuple[int | None, int | None]
"""How many rows and columns share a scale. None is all of them."""

_F16_ROUNDING = 2.0**-11


class MalformedMatrix(Exception):
    """A module's tensors do not form a matrix. The message says which of them is at fault."""


@dataclass(frozen=True, eq=False)
class AffineMatrix:
    """Each reader takes the numbers of some rows. Integers and their zero points are signed."""

    shape: tuple[int, int]
    values: Reader
    scales: Reader
    """Gives [rows, groups] in f32."""
    group_size: int
    bits: int | None = None
    """The width of the values, if they are integers."""
    zero_points: Reader | None = None
    group_of_column: torch.Tensor | None = None
    """Set where a group's columns need not be neighbours, as with GPTQ's act-order."""

    def matrix(self) -> QuantizedMatrix:
        if self.group_of_column is not None:
            groups, count = self._groups(), -(-self.shape[1] // self.group_size)
            if groups.shape != self.shape[1:] or groups.min() < 0 or groups.max() >= count:
                raise MalformedMatrix("its g_idx does not give each column one of its groups")
        precision = self._precision()
        return QuantizedMatrix(
            self.shape, self._dequantise, precision and (precision, self.group_size), self._parts
        )

    def _groups(self) -> NDArray[Any]:
        if self.group_of_column is None:
            return np.arange(self.shape[1]) // self.group_size
        return np.asarray(self.group_of_column)

    def _dequantise(self, rows: Positions) -> Floats:
        groups, result = self._groups(), self.values(rows).astype(np.float32, order="C")
        if self.zero_points:
            result -= self.zero_points(rows).take(groups, axis=1)
        result *= self.scales(rows).take(groups, axis=1)
        return result

    def _precision(self) -> StoredFormat | None:
        (rows, columns), size = self.shape, self.group_size
        if not self.bits or columns % size or not ENCODINGS["int4"].group_for(size):
            return None
        if not np.array_equal(self._groups(), np.arange(columns) // size):
            return None
        if not _fit_f16(self.scales(np.arange(rows))):
            return None
        if self.bits <= 4:
            return "int4"
        return None if self.zero_points and self.zero_points(np.arange(rows)).any() else "int8"

    def _parts(self, rows: Positions) -> Parts:
        values = np.ascontiguousarray(self.values(rows), np.int8).reshape(len(rows), -1, self.group_size)
        scales = np.ascontiguousarray(self.scales(rows), np.float16)[..., None]
        if self.bits and self.bits > 4:
            return values, scales
        zero_points = np.zeros(scales.shape, np.int8)
        if self.zero_points:
            zero_points[..., 0] = self.zero_points(rows)
        return (values + 8).view(np.uint8), scales, (zero_points + 8).view(np.uint8)


def by_block(tensor: torch.Tensor, shape: tuple[int, int], blocks: Iterable[Block]) -> tuple[Reader, int]:
    """Find which block shares each of these scales or zero points. Returns their reader and its width."""
    grid = tensor.reshape(-1, 1) if tensor.ndim < 2 else tensor
    for stated in ((None, None), (1, None), *blocks):
        height, width = stated[0] or shape[0], stated[1] or shape[1]
        if grid.shape == (-(-shape[0] // height), -(-shape[1] // width)):
            return lambda rows: float_rows(grid, rows // height), width  # noqa: B023
    raise MalformedMatrix(f"scales of shape {list(tensor.shape)} do not fit a matrix of {list(shape)}")


def float_rows(tensor: torch.Tensor, rows: Positions) -> Floats:
    result: Floats = tensor.index_select(0, torch.from_numpy(rows)).float().numpy()
    return result


def _fit_f16(scales: Floats) -> bool:
    """Whether f16 holds the scales to its usual precision, taken relative to the largest."""
    with np.errstate(over="ignore", invalid="ignore"):
        error = np.abs(scales.astype(np.float16) - scales).max()
    return bool(error <= _F16_ROUNDING * np.abs(scales).max())
