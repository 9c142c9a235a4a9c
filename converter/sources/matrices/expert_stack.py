"""One projection of all a layer's experts, read as a single tall matrix."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property, partial
from typing import Any

from pagecast.converter.architectures.experts import Mxfp4Linear
from pagecast.converter.sources.quantized.matrix import QuantizedMatrix, SourceIntegers, mxfp4_parts, stacked
from pagecast.converter.sources.quantized.placeholders import quantized_matrix
from pagecast.converter.sources.quantized.scaled import float_rows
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
    def integers(self) -> SourceIntegers | None:
        return self._matrix.integers

    def rows(self, which: slice) -> Floats:
        return self._matrix.rows(which)

    @cached_property
    def _matrix(self) -> QuantizedMatrix:
        return stacked([_matrix_of(layer) for layer in self.layers])


def _matrix_of(layer: Any) -> QuantizedMatrix:
    """One expert's. It may be in floats among quantised ones: some tools skip those that saw no token."""
    shape = tuple(layer.weight.shape)
    if isinstance(layer, Mxfp4Linear):
        parts = partial(mxfp4_parts, layer.codes, layer.exponents)
        return QuantizedMatrix(shape, lambda rows: layer.rows(rows).numpy(), ("mxfp4", 32), parts)
    return quantized_matrix(layer.weight) or QuantizedMatrix(shape, partial(float_rows, layer.weight))


def expert_name(stack: str, index: int) -> str:
    """The path of one expert's module in a stack."""
    experts, _, part = stack.rpartition(".")
    return f"{experts}.{index}.{part}"
