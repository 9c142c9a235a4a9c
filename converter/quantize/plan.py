"""A quantisation plan: each matrix's format, and how it is rounded to that."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field

from pagecast.converter.quantize.compress import Compressed, Quantizer
from pagecast.converter.quantize.formats import MatrixFormat, nearest_format
from pagecast.converter.tracing.structure import Matrix
from pagecast.manifests.schema import Recipe


@dataclass(frozen=True)
class QuantizationPlan:
    """Equal plans give the same artifact. A matrix is compressed only as it is written, to bound memory."""

    recipe: Recipe
    formats: Mapping[str, MatrixFormat] = field(hash=False)
    quantizer: Quantizer = field(default=Quantizer(), compare=False)

    def format_of(self, matrix: Matrix) -> MatrixFormat:
        return self.formats[matrix.name]

    def compress(self, matrix: Matrix) -> Iterator[Compressed]:
        return self.quantizer.compress(matrix, self.format_of(matrix))


def uniform_plan(recipe: Recipe, matrices: list[Matrix]) -> QuantizationPlan:
    """Each matrix in the format nearest to the recipe's, without calibration."""

    def format_of(matrix: Matrix) -> MatrixFormat:
        # The value projections are a few percent of the weights, and a quarter of int4's error.
        is_sensitive = recipe.weights == "int4" and matrix.name.endswith(".v_proj")
        return nearest_format(matrix, "int8" if is_sensitive else recipe.weights)

    return QuantizationPlan(recipe, {matrix.name: format_of(matrix) for matrix in matrices})
