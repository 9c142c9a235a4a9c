"""What calibration gathers about a matrix from its inputs, and from the gradients at its outputs.

Compensation looks far better on the tokens that it was fitted to than on others, above all for experts and
wide inputs. So some tokens are held out of the covariances, and what it saves is measured on those.
"""

from collections.abc import Iterable
from dataclasses import astuple, dataclass
from typing import Self

import torch

from pagecast.converter.quantize.compress import checked_rows, slabs
from pagecast.converter.quantize.covariance import Covariance
from pagecast.converter.quantize.gptq import GPTQFactors, YAQAFactors
from pagecast.converter.tracing.structure import Matrix

_PROBES, _MAX_BLOCK_ROWS, _HEAD_MULTIPLE = 64, 1024, 64
_MAX_LEFT_BY_YAQA = 0.97
"""If it leaves more of the held-out error, it is not worth its time."""


@dataclass(frozen=True)
class Sensitivity:
    """The KL that a matrix adds for each unit of squared error, as a share of its squared weights."""

    with_rtn: float
    held_out: float = 0
    """The part of that which is due to the held-out tokens."""
    held_out_compensated: float = 0
    """What GPTQ and YAQA leave of that part."""

    @property
    def compensated(self) -> float:
        return self.with_rtn * (self.held_out_compensated / self.held_out if self.held_out else 1)

    @classmethod
    def of_all(cls, parts: Iterable[Self]) -> Self:
        """A stack's. An expert that no held-out token reached is taken to gain as the others do."""
        return cls(*map(sum, zip(*map(astuple, parts), strict=True)))


class MatrixStatistics:
    """One matrix's. The vocabulary goes without YAQA: few of its rows ever see a large gradient."""

    def __init__(self, matrix: Matrix, precision: torch.dtype) -> None:
        rows, columns = matrix.stored.shape
        self.matrix = matrix
        self.row_squares = torch.cat(
            [torch.tensor(checked_rows(matrix, which)).square().mean(1) for which in slabs(matrix)]
        )
        blocks = 0 if matrix.is_vocabulary else -(-rows // _MAX_BLOCK_ROWS)
        # A head's rows have the most in common, so a block holds whole heads.
        size = -(-rows // max(blocks, 1) // _HEAD_MULTIPLE) * _HEAD_MULTIPLE
        self._blocks = [Covariance(size, precision) for _ in range(blocks)]
        self._effect, self._generator = 0.0, torch.Generator().manual_seed(0)
        # Random sketches of the held-out inputs, each weighed by its effect, and of their gradients.
        self._inputs, self._gradients = torch.zeros(_PROBES, columns), torch.zeros(_PROBES, blocks * size)

    def add_effects(self, inputs: torch.Tensor, effects: torch.Tensor, is_held_out: bool) -> None:
        """`effects` has what an error costs in KL at each token, for each unit of its squared input."""
        self._effect += float(inputs.square().sum(1) @ effects)
        if is_held_out:
            self._inputs.addmm_(self._coefficients(len(inputs)) * effects.sqrt(), inputs)

    def add_gradients(self, gradients: torch.Tensor, squares: torch.Tensor, is_held_out: bool) -> None:
        """`squares` has each token's squared length."""
        if not self._blocks:
            return
        padded = torch.nn.functional.pad(gradients, (0, self._gradients.shape[1] - gradients.shape[1]))
        if is_held_out:
            self._gradients.addmm_(self._coefficients(len(padded)), padded)
            return
        evened = padded * squares.clamp(min=1e-30)[:, None] ** -0.25
        for block, rows in zip(self._blocks, evened.chunk(len(self._blocks), dim=1), strict=True):
            block.add(rows)

    def yaqa_factors(self) -> YAQAFactors | None:
        """None if there are fewer tokens than a block has rows, or if the held-out ones gain too little."""
        if not self._blocks or (tokens := self._blocks[0].tokens) < self._blocks[0].size:
            return None
        if not (covariances := torch.stack([block.total() for block in self._blocks])).any():
            return None
        rows = YAQAFactors.of(covariances, tokens)
        return None if self._gradients.any() and self._left_by(rows) > _MAX_LEFT_BY_YAQA else rows

    def sensitivity(
        self, columns: GPTQFactors, rows: YAQAFactors | None, group_size: int, positions: int
    ) -> Sensitivity:
        both = self._inputs, columns.residuals(self._inputs, group_size)
        held_out, left = (float(probes.square().sum()) / _PROBES for probes in both)
        if rows:
            left *= self._left_by(rows)
        return Sensitivity(*(effect / (2 * positions) for effect in (self._effect, held_out, left)))

    def _left_by(self, rows: YAQAFactors) -> float:
        """The share of the held-out tokens' error that is left after YAQA."""
        before, after = (
            float(probes.square().sum(0)[: len(self.row_squares)] @ self.row_squares)
            for probes in (self._gradients, rows.residuals(self._gradients))
        )
        return after / before if before else 1

    def _coefficients(self, tokens: int) -> torch.Tensor:
        return torch.randn(_PROBES, tokens, generator=self._generator)


class InputStatistics:
    """Of the matrices that multiply the same input."""

    def __init__(self, matrices: list[Matrix], precision: torch.dtype) -> None:
        self.members = {matrix.name: MatrixStatistics(matrix, precision) for matrix in matrices}
        self.covariance = Covariance(matrices[0].stored.shape[1], precision)

    def add_products(
        self, inputs: torch.Tensor, gradients: dict[str, torch.Tensor], is_held_out: bool
    ) -> None:
        """The inputs of some tokens, and the gradients at each matrix's outputs for them."""
        squares = effects = torch.zeros(len(inputs))
        for name, gradient in gradients.items():
            member, squared = self.members[name], gradient.square()
            effects, norms = squared @ member.row_squares, squared.sum(1)
            member.add_effects(inputs, effects, is_held_out)
            member.add_gradients(gradient, norms, is_held_out)
            squares = squares + norms
        # A token counts by its effect. Within the layers that is tempered, or a few would drown the others.
        is_head = any(member.matrix.is_vocabulary for member in self.members.values())
        self._add(inputs, effects if is_head else squares.sqrt(), is_held_out)

    def add_lookups(self, ids: torch.Tensor, gradients: torch.Tensor, is_held_out: bool) -> None:
        """An error in a row that is looked up meets the gradient, as one in a product meets the input."""
        (member,) = self.members.values()
        member.add_effects(gradients, member.row_squares[ids], is_held_out)
        self._add(gradients, member.row_squares[ids], is_held_out)

    def _add(self, inputs: torch.Tensor, weights: torch.Tensor, is_held_out: bool) -> None:
        if not is_held_out:
            self.covariance.add(inputs * weights.sqrt()[:, None])
