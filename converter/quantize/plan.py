"""Quantisation plans, and searching among them by their quality, which only running them can give.

A search is a generator. It yields a plan to try, and is sent that plan's quality. The pipeline does the rest.
"""

from collections.abc import Callable, Generator, Iterator, Mapping
from dataclasses import dataclass, field
from typing import TypeVar

from pagecast.converter.quantize.compress import Compressed, compress_data_free
from pagecast.converter.quantize.formats import MatrixFormat, nearest_format
from pagecast.converter.tracing.structure import Matrix
from pagecast.manifests.schema import Fallback, Quality, Recipe


@dataclass(frozen=True)
class QuantizationPlan:
    """Equal plans give the same artifact. A matrix is compressed only as it is written, to bound memory."""

    recipe: Recipe
    formats: Mapping[str, MatrixFormat] = field(hash=False)
    compress: Callable[[Matrix, MatrixFormat], Iterator[Compressed]] = field(
        default=compress_data_free, compare=False
    )
    """Gives a matrix in a format, as runs of rows from first to last."""


def uniform_plan(recipe: Recipe, matrices: list[Matrix]) -> QuantizationPlan:
    """Each matrix in the format nearest to the recipe's, without calibration."""

    def format_of(matrix: Matrix) -> MatrixFormat:
        # The value projections are a few percent of the weights, and a quarter of int4's error.
        is_sensitive = recipe.weights == "int4" and matrix.name.endswith(".v_proj")
        return nearest_format(matrix, "int8" if is_sensitive else recipe.weights)

    return QuantizationPlan(recipe, {matrix.name: format_of(matrix) for matrix in matrices})


@dataclass(frozen=True)
class Trial:
    plan: QuantizationPlan
    with_long: bool
    """Whether to measure the long passage and any pictures too, which cost far more than the short texts."""


_Result = TypeVar("_Result")
Trials = Generator[Trial, Quality, _Result]


class Search:
    """Steps through some trials, of which the last is the result. None is measured twice."""

    def __init__(self, trials: Trials[Fallback | None]) -> None:
        self._trials = trials
        self._measured: dict[Trial, Quality] = {}
        self.trial = next(trials)
        self.is_done = False
        self.fallback: Fallback | None = None

    @property
    def quality(self) -> Quality:
        return self._measured[self.trial]

    def record(self, quality: Quality) -> None:
        """Take the quality of `trial`, and move on to the next that has not been measured."""
        self._measured[self.trial] = quality
        try:
            while self.trial in self._measured:
                self.trial = self._trials.send(self.quality)
        except StopIteration as end:
            self.is_done = True
            self.fallback = end.value
