"""Planning the quantisation: each matrix's format, for a recipe, a size or a limit on the KL."""

from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass
from functools import cache, partial

from pagecast.converter.quantize.allocation import Frontier
from pagecast.converter.quantize.calibration import Calibration
from pagecast.converter.quantize.compress import Compressed, checked_rows, compress_data_free, slabs
from pagecast.converter.quantize.formats import MatrixFormat, nearest_format
from pagecast.converter.quantize.rounding import round_to_codes
from pagecast.converter.quantize.saved import Saved
from pagecast.converter.tracing.structure import Matrix
from pagecast.manifests.schema import Recipe

_NEAR_KL, _NEAR_SIZE = 0.95, 0.995
"""The search ends within this share of the KL limit, or of a size that misses it."""


@dataclass(frozen=True, eq=False)
class QuantizationPlan:
    """How each matrix is stored. A matrix is compressed only as it is written, which bounds memory."""

    recipe: Recipe
    formats: Mapping[str, MatrixFormat]
    saved: Saved | None = None
    """Keeps what is rounded to codes, for other plans and for a conversion that resumes."""

    def format_of(self, matrix: Matrix) -> MatrixFormat:
        return self.formats[matrix.name]

    def compress(self, matrix: Matrix) -> Iterator[Compressed]:
        """The matrix in its format, as runs of rows from first to last."""
        target = self.format_of(matrix)
        if not target.encoding.codebook:
            yield from (compress_data_free(matrix, target, rows) for rows in slabs(matrix))
            return
        assert self.saved
        calibration = Calibration(self.saved)
        for part in matrix.experts or [matrix]:
            feedback = cache(partial(calibration.feedback, part.name))  # read only if it is needed
            for which in [slice(None)] if calibration.has_row_feedback(part.name) else slabs(part):
                if (key := f"{target.precision}:{part.name}:{which}") not in self.saved:
                    self.saved[key] = round_to_codes(
                        checked_rows(part, which), target, *feedback()
                    ).named_parts
                yield Compressed(**self.saved[key])


def uniform_plan(recipe: Recipe, matrices: list[Matrix]) -> QuantizationPlan:
    """Each matrix in the format nearest to the recipe's, without calibration."""

    def format_of(matrix: Matrix) -> MatrixFormat:
        # The value projections are a few percent of the weights, and a quarter of int4's error.
        is_spared = recipe.weights == "int4" and matrix.name.endswith(".v_proj")
        return nearest_format(matrix, "int8" if is_spared else recipe.weights)

    return QuantizationPlan(recipe, {matrix.name: format_of(matrix) for matrix in matrices})


def smallest_within(limit: float, frontier: Frontier, measure: Callable[[int], float]) -> int | None:
    """About the least size for which `measure`, the real KL of its mix, meets `limit`. None if none does.

    Each measurement corrects the estimates, so the next size to try is seldom far off.
    """
    missed, met, bias = frontier.smallest - 1, None, 1.0
    while (missed < frontier.largest) if met is None else (frontier.smallest < met > missed / _NEAR_SIZE):
        size = frontier.size_for(limit * (1 + _NEAR_KL) / 2 / bias)
        # Whatever the estimates say, each trial leaves a tenth less to search.
        end = frontier.largest if met is None else met - 1
        margin = (end - missed) // 10
        size = min(max(size, missed + 1 + margin * (missed >= frontier.smallest)), end - margin * bool(met))
        if (kl := measure(size)) > limit:
            missed = size
        elif kl >= _NEAR_KL * limit:
            return size
        else:
            met = size
        if met == missed + 1:
            break
        bias = max(kl, 1e-12) / max(frontier.kl(size), 1e-12)
    return met
