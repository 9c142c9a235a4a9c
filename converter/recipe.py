"""Which compression each matrix gets."""

import math
from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass

from pagecast.converter.stored import Stored
from pagecast.manifests.schema import WeightFormat

_GROUP_SIZES = (64, 32)
_BITS = {"int4": 4, "int8": 8, "fp16": 16}
_MEAN_BITS = 4.5
"""What an int4 recipe spends on a weight outside the vocabulary, scales included: as much as Q4_0."""


@dataclass(frozen=True)
class Scheme:
    precision: WeightFormat
    group_size: int | None = None
    """None is one scale per row."""


@dataclass(frozen=True)
class Matrix:
    name: str
    stored: Stored
    is_vocabulary: bool
    """The embeddings or the LM head, which lose too much in 4 bits."""

    def scheme(self, weights: WeightFormat) -> Scheme:
        """The nearest to `weights` that suits it."""
        # A router is tiny, and a small error in it sends a token to another expert.
        if weights == "fp16" or self.name.endswith((".gate", ".router")):
            return Scheme("fp16")
        if kept := self.stored.int4_group:  # more bits would gain nothing, and other groups would lose
            return Scheme("int4", kept)
        for group_size in _GROUP_SIZES:
            if self.stored.shape[1] % group_size == 0:
                return Scheme("int8" if self.is_vocabulary else weights, group_size)
        return Scheme("int8")

    def size(self, weights: WeightFormat) -> int:
        scheme, (rows, columns) = self.scheme(weights), self.stored.shape
        groups = 0 if scheme.precision == "fp16" else columns // (scheme.group_size or columns)
        per_group = 16 + (4 if scheme.precision == "int4" else 0)
        return rows * (columns * _BITS[scheme.precision] + groups * per_group) // 8

    @property
    def is_mixable(self) -> bool:
        return self.scheme("int4") != self.scheme("int8")


def choose_schemes(
    matrices: Sequence[Matrix], weights: WeightFormat, in_int8: Collection[Matrix] = ()
) -> dict[str, Scheme]:
    kept = {matrix.name for matrix in in_int8}
    return {matrix.name: matrix.scheme("int8" if matrix.name in kept else weights) for matrix in matrices}


def by_need_of_int8(matrices: Sequence[Matrix], harm: Mapping[str, float]) -> list[Matrix]:
    """The mixable matrices, starting with those whose `harm` in int4 costs the fewest bytes to remove."""
    mixable = [matrix for matrix in matrices if matrix.is_mixable]
    if harm:
        return sorted(mixable, key=lambda m: -harm.get(m.name, math.inf) / (m.size("int8") - m.size("int4")))
    usual = ("v_proj", "k_proj", "down_proj")
    return sorted(mixable, key=lambda m: [m.name.endswith(end) for end in usual], reverse=True)


def default_int8(ranked: Sequence[Matrix], *, calibrated: bool) -> list[Matrix]:
    if not calibrated:  # the value projections are a few percent of the weights, and a quarter of the error
        return [matrix for matrix in ranked if matrix.name.endswith(".v_proj")]
    spare = sum(math.prod(matrix.stored.shape) * _MEAN_BITS / 8 - matrix.size("int4") for matrix in ranked)
    chosen = []
    for matrix in ranked:
        if (cost := matrix.size("int8") - matrix.size("int4")) <= spare:
            chosen.append(matrix)
            spare -= cost
    return chosen
