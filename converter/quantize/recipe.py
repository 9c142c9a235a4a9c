"""Planning the quantisation: which matrices of an int4 model stay in int8."""

import math
from collections.abc import Callable, Iterable
from dataclasses import dataclass
from functools import cache

from pagecast.converter.evaluate.quality import Reference, measure_quality
from pagecast.converter.progress import ProgressCallback, silent
from pagecast.converter.quantize.calibration import Calibration
from pagecast.converter.quantize.compress import Compressed, compress_data_free, slabs
from pagecast.converter.quantize.formats import MatrixFormat, is_mixable, nearest_format
from pagecast.converter.sources.structure import Matrix
from pagecast.manifests.artifact import Artifact
from pagecast.manifests.schema import Recipe
from pagecast.manifests.weight_formats import WeightFormat
from pagecast.runtime.options import Precision

_MEAN_BITS = 4.5
"""What an int4 recipe spends on a weight outside the vocabulary, scales included: as much as Q4_0."""


@dataclass(frozen=True)
class QuantizationPlan:
    """How each matrix is stored. A matrix is compressed only as it is written, which bounds memory."""

    recipe: Recipe
    in_int8: frozenset[str]
    """The names of the matrices that get int8, whatever the recipe's format."""
    calibration: Calibration | None

    def format_of(self, matrix: Matrix) -> MatrixFormat:
        return nearest_format(matrix, "int8" if matrix.name in self.in_int8 else self.recipe.weights)

    def compress(self, matrix: Matrix) -> Iterable[Compressed]:
        """The matrix in its format, as runs of rows from first to last."""
        target = self.format_of(matrix)
        calibration = self.calibration if target.precision == "int4" else None
        for part in (calibration and matrix.experts) or [matrix]:
            if calibration and part.name in calibration.files:
                yield calibration.compressed(part.name)
            else:
                yield from (compress_data_free(part, target, rows) for rows in slabs(part))


def default_plan(recipe: Recipe, matrices: list[Matrix], calibration: Calibration | None) -> QuantizationPlan:
    """With int4, the matrices that lose most stay in int8, as far as `_MEAN_BITS` allows."""
    ranked = _rank_for_int8(matrices, calibration) if recipe.weights == "int4" else []
    if calibration:
        in_int8 = _within_budget(ranked)
    else:  # the value projections are a few percent of the weights, and a quarter of the error
        in_int8 = (matrix.name for matrix in ranked if matrix.name.endswith(".v_proj"))
    return QuantizationPlan(recipe, frozenset(in_int8), calibration)


def _rank_for_int8(matrices: list[Matrix], calibration: Calibration | None) -> list[Matrix]:
    """The mixable matrices, starting with those for which int8 removes the most KL for each extra byte."""
    mixable = list(filter(is_mixable, matrices))
    if calibration and (sensitivity := calibration.sensitivity):
        total = {
            m.name: sum(sensitivity.get(own.name, math.inf) for own in m.experts or [m]) for m in mixable
        }
        return sorted(mixable, key=lambda matrix: -total[matrix.name] / _extra_bytes(matrix))
    usual = ("v_proj", "k_proj", "down_proj")
    return sorted(mixable, key=lambda m: [m.name.endswith(end) for end in usual], reverse=True)


def _within_budget(ranked: list[Matrix]) -> Iterable[str]:
    spare = sum(math.prod(matrix.stored.shape) * _MEAN_BITS / 8 - _bytes(matrix, "int4") for matrix in ranked)
    for matrix in ranked:
        if (cost := _extra_bytes(matrix)) <= spare:
            spare -= cost
            yield matrix.name


def _extra_bytes(matrix: Matrix) -> int:
    return _bytes(matrix, "int8") - _bytes(matrix, "int4")


def _bytes(matrix: Matrix, weights: WeightFormat) -> int:
    target = nearest_format(matrix, weights)
    return target.encoding.size(*matrix.stored.shape, target.group_size)


def search_plan(
    plan: QuantizationPlan,
    matrices: list[Matrix],
    write: Callable[[QuantizationPlan], Artifact],
    reference: Reference,
    report: ProgressCallback,
) -> QuantizationPlan:
    """The smallest mix of int4 and int8 that meets the plan's `max_kl`, or all int8 if none does."""
    ranked = [matrix.name for matrix in _rank_for_int8(matrices, plan.calibration)]

    def with_int8(count: int) -> QuantizationPlan:
        recipe = plan.recipe.model_copy(update={"weights": "int8" if count == len(ranked) else "int4"})
        return QuantizationPlan(recipe, frozenset(ranked[:count]), plan.calibration)

    def measure(count: int, precision: Precision) -> float:
        report(f"Trying {count} of {len(ranked)} matrices in int8")
        return measure_quality(write(with_int8(count)), reference, silent, precision).kl or 0

    assert plan.recipe.max_kl
    return with_int8(fewest_in_int8(plan.recipe.max_kl, len(ranked), measure))


def fewest_in_int8(limit: float, most: int, measure: Callable[[int, Precision], float]) -> int:
    """The least count for which `measure`, the KL with that many in int8, meets `limit`, or else `most`.

    The search runs in exact mode, which is the same on every CPU. The default settings add a little KL and
    must meet the limit too, so where they do not, it goes on with that much to spare.
    """
    kl, low, spare = cache(measure), 0, 0.0
    while True:
        high = low if kl(low, "exact") + spare <= limit else most
        while low < high:
            middle = (low + high) // 2
            low, high = (low, middle) if kl(middle, "exact") + spare <= limit else (middle + 1, high)
        if low == most or kl(low, "auto") <= limit:
            return low
        low, spare = low + 1, kl(low, "auto") - kl(low, "exact")
