"""One projection of all a layer's experts, read as a single tall matrix."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import Any

import numpy as np
from numpy.typing import NDArray

from pagecast.converter.sources.quantized.integers import SourceIntegers
from pagecast.converter.sources.quantized.matrix import QuantizedMatrix, stacked
from pagecast.converter.sources.quantized.placeholders import quantized_matrix
from pagecast.runtime.core.batch import Floats


@dataclass(frozen=True, eq=False)
class ExpertStack:
    layers: Sequence[Any]
    """Each expert's: a torch Linear, whose weight may be a placeholder, or an Mxfp4Linear."""

    @property
    def shape(self) -> tuple[int, int]:
        rows, columns = self.layers[0].weight.shape
        return len(self.layers) * rows, columns

    @property
    def is_mxfp4(self) -> bool:
        return hasattr(self.layers[0], "codes")

    @property
    def integers(self) -> SourceIntegers | None:
        if self._quantized:
            return self._quantized.integers
        return SourceIntegers("mxfp4", 32, self._mxfp4_parts) if self.is_mxfp4 else None

    def rows(self, which: slice) -> Floats:
        if self._quantized:
            return self._quantized.rows(which)
        pieces = (
            own.rows(rows) if self.is_mxfp4 else own.weight[rows].float() for own, rows in self._spans(which)
        )
        return np.concatenate([piece.numpy() for piece in pieces])

    @cached_property
    def _quantized(self) -> QuantizedMatrix | None:
        """The experts as one matrix, if any is quantised. Some tools skip those that saw no token."""
        found = [quantized_matrix(layer.weight) for layer in self.layers]
        if not any(found):
            return None
        return stacked(
            [own or _in_floats(layer.weight) for own, layer in zip(found, self.layers, strict=True)]
        )

    def _mxfp4_parts(self, which: slice) -> tuple[NDArray[np.uint8], NDArray[np.uint8]]:
        """Some rows as they are stored: a byte for each code, and each group's exponent."""
        packed = np.concatenate([layer.codes[rows] for layer, rows in self._spans(which)])
        codes = np.stack([packed & 15, packed >> 4], -1).reshape(*packed.shape[:2], -1)
        return codes, np.concatenate([layer.exponents[rows] for layer, rows in self._spans(which)])

    def _spans(self, which: slice) -> Iterator[tuple[Any, slice]]:
        (start, stop, _), height = which.indices(self.shape[0]), len(self.layers[0].weight)
        for index in range(start // height, -(-stop // height)):
            yield self.layers[index], slice(max(0, start - index * height), stop - index * height)


def _in_floats(weight: Any) -> QuantizedMatrix:
    return QuantizedMatrix(tuple(weight.shape), lambda rows: weight[rows].float().numpy())


def expert_name(stack: str, index: int) -> str:
    """The path of one expert's module in a stack."""
    experts, _, part = stack.rpartition(".")
    return f"{experts}.{index}.{part}"
