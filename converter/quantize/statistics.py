"""What calibration gathers about a matrix from its inputs, and from the gradients at its outputs."""

from dataclasses import dataclass, field

import torch

from pagecast.converter.quantize.compress import checked_rows, slabs
from pagecast.converter.quantize.gptq import GPTQFactors, YAQAFactors
from pagecast.converter.tracing.structure import Matrix
from pagecast.manifests.errors import ConversionError

_PROBES, _MAX_BLOCK_ROWS, _HEAD_MULTIPLE = 64, 1024, 64


@dataclass(frozen=True)
class Sensitivity:
    """The KL that a matrix adds for each unit of squared error, as a share of its squared weights."""

    with_rtn: float
    with_gptq: float


class MatrixStatistics:
    """One matrix's. YAQA is left out for the vocabulary and experts, whose rows see few tokens."""

    def __init__(self, matrix: Matrix, uses_yaqa: bool, precision: torch.dtype) -> None:
        rows, columns = matrix.stored.shape
        self.matrix, self._precision, self._tokens = matrix, precision, 0
        self.row_squares = torch.cat(
            [torch.tensor(checked_rows(matrix, which)).square().mean(1) for which in slabs(matrix)]
        )
        self._generator = torch.Generator().manual_seed(0)
        self._probes = torch.zeros(_PROBES, columns)
        blocks = -(-rows // _MAX_BLOCK_ROWS)
        size = -(-rows // blocks // _HEAD_MULTIPLE) * _HEAD_MULTIPLE  # a head's rows have the most in common
        self._covariances = torch.zeros(blocks, size, size) if uses_yaqa else None

    def add_effects(self, inputs: torch.Tensor, effects: torch.Tensor) -> None:
        """Add to a random sketch of the inputs' covariance, each weighed by its effect on the KL."""
        coefficients = torch.randn(_PROBES, len(inputs), generator=self._generator)
        self._probes.addmm_(coefficients * effects.sqrt(), inputs)

    def add_gradients(self, gradients: torch.Tensor, squares: torch.Tensor) -> None:
        """`squares` has each token's squared length."""
        if self._covariances is not None:
            blocks, size, _ = self._covariances.shape
            evened = (gradients * squares.clamp(min=1e-30)[:, None] ** -0.25).to(self._precision)
            padded = torch.nn.functional.pad(evened, (0, blocks * size - evened.shape[1]))
            for covariance, block in zip(self._covariances, padded.split(size, dim=1), strict=True):
                covariance += block.T @ block
            self._tokens += len(gradients)

    def yaqa_factors(self) -> YAQAFactors | None:
        known = self._covariances is not None and self._covariances.any()
        return YAQAFactors.of(self._covariances, self._tokens) if known else None

    def sensitivity(self, columns: GPTQFactors, group_size: int, positions: int) -> Sensitivity:
        both = self._probes, columns.residuals(self._probes, group_size)
        return Sensitivity(*(float(probes.square().sum()) / (2 * _PROBES * positions) for probes in both))


@dataclass
class InputStatistics:
    """Of the matrices that multiply the same input."""

    members: dict[str, MatrixStatistics]
    precision: torch.dtype
    tokens: int = 0
    _covariance: torch.Tensor = field(default_factory=lambda: torch.zeros(()))

    def add_products(self, inputs: torch.Tensor, gradients: dict[str, torch.Tensor]) -> None:
        """The inputs of some tokens, and the gradients at each matrix's outputs for them."""
        squares = effects = torch.zeros(len(inputs))
        for name, gradient in gradients.items():
            member, squared = self.members[name], gradient.square()
            effects, norms = squared @ member.row_squares, squared.sum(1)
            member.add_effects(inputs, effects)
            member.add_gradients(gradient, norms)
            squares = squares + norms
        # A token counts by its effect. Within the layers that is tempered, or a few would drown the others.
        is_head = any(member.matrix.is_vocabulary for member in self.members.values())
        self._add(inputs, effects if is_head else squares.sqrt())

    def add_lookups(self, ids: torch.Tensor, gradients: torch.Tensor) -> None:
        """An error in a row that is looked up meets the gradient, as one in a product meets the input."""
        (member,) = self.members.values()
        member.add_effects(gradients, member.row_squares[ids])
        self._add(gradients, member.row_squares[ids])

    def gptq_factors(self, group_size: int) -> GPTQFactors | None:
        """None if no token with any effect came."""
        if not self._covariance.isfinite().all():
            raise ConversionError(
                f"The inputs of {next(iter(self.members))} are not finite. Check the source."
            )
        if not self._covariance.any():
            return None
        return GPTQFactors.of(self._covariance, self.tokens, group_size)

    def _add(self, inputs: torch.Tensor, weights: torch.Tensor) -> None:
        weighed = (inputs * weights.sqrt()[:, None]).to(self.precision)
        product = weighed.T @ weighed
        self._covariance = self._covariance.add_(product) if self.tokens else product.float()
        self.tokens += len(inputs)
