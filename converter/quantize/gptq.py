"""GPTQ and YAQA: the LDL factors of a matrix's Hessians, and rounding that compensates each error by them.

An error E in a matrix adds a KL of about trace(G E H E^T) / 2, where H is the covariance of its inputs,
and G that of the gradients at its outputs. GPTQ (LDLQ) uses H alone, and YAQA uses G too.
"""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Self

import numpy as np
import torch
from numpy.typing import NDArray

from pagecast.converter.quantize.array_store import Arrays
from pagecast.runtime.graph.weights.codes import PAIR_DISTANCE
from pagecast.runtime.graph.weights.rotation import hadamard

ROW_BATCHES = 8
"""A block's rows are rounded in so many batches. More would take longer, and gain next to nothing."""


def rotated(rows: torch.Tensor, group_size: int) -> torch.Tensor:
    """The rows with each group of columns rotated, as a codebook format stores them."""
    return (rows.reshape(-1, group_size) @ torch.from_numpy(hadamard(group_size))).view(rows.shape)


class _Factors:
    """Of the triangular `weights`, only the upper half is stored, in f16."""

    weights: torch.Tensor

    def to_arrays(self) -> Arrays:
        arrays = {name: tensor.numpy() for name, tensor in vars(self).items()}
        return arrays | {"weights": self.weights.half().numpy()[_upper_half(self.weights.shape)]}

    @classmethod
    def from_arrays(cls, arrays: Arrays) -> Self:
        *blocks, size = arrays["order"].shape
        upper = np.zeros((*blocks, size, size), np.float16)
        upper[_upper_half(upper.shape)] = arrays["weights"]
        tensors = {name: torch.from_numpy(array) for name, array in arrays.items()}
        return cls(**tensors | {"weights": torch.from_numpy(upper).float()})


@dataclass(frozen=True)
class GPTQFactors(_Factors):
    """With its rotated columns in `order`, H is weights @ diag(pivots) @ weights.T."""

    order: torch.Tensor
    weights: torch.Tensor
    """Upper triangular, with ones on the diagonal. [i, j] is the share of i's error that j takes up."""
    pivots: torch.Tensor
    """What an error costs in each column, after the later ones have made up for it."""

    @classmethod
    def of(cls, covariance: torch.Tensor, tokens: float, group_size: int, *, rotates: bool = True) -> Self:
        """From the inputs' covariance over so many tokens. The fewer they are, the less it is trusted."""
        diagonal = covariance.diagonal() / covariance.diagonal().mean()
        damping = (0.05 + len(diagonal) / tokens) * (diagonal + diagonal.median()) / 2 + 1e-4
        hessian = covariance / covariance.diagonal().mean()
        hessian.diagonal().add_(damping)
        if rotates:
            rows = hessian.unflatten(0, (-1, group_size))
            hessian = rotated(torch.from_numpy(hadamard(group_size)).T @ rows, group_size).flatten(0, 1)
        order = _by_activity(hessian.diagonal(), group_size, in_pairs=rotates)
        hessian = _reversed(hessian, order)
        upper = _upper_cholesky(hessian)
        roots = upper.diagonal().clone()
        return cls(order, upper.div_(roots), roots.square())

    def residuals(self, inputs: torch.Tensor, group_size: int) -> torch.Tensor:
        """What is left of some inputs for rounding errors to act on, after GPTQ's compensation."""
        ordered = self.ordered(rotated(inputs, group_size))
        return torch.linalg.solve_triangular(self.weights, ordered.T, upper=True, unitriangular=True).T

    def ordered(self, rows: torch.Tensor) -> torch.Tensor:
        return _columns(rows, self.order)

    def unordered(self, values: torch.Tensor, scales: torch.Tensor) -> tuple[torch.Tensor, torch.Tensor]:
        """Rounded rows and their groups' scales, with the columns back in the matrix's order."""
        group_size = values.shape[1] // scales.shape[1]
        return _columns(values, self.order.argsort()), scales[:, self.order[::group_size].argsort()]


@dataclass(frozen=True)
class YAQAFactors(_Factors):
    """The same for G, among the rows of each block. The last block is filled up with rows of zeros."""

    order: torch.Tensor
    """[blocks, rows of a block], as numbers of the matrix's rows."""
    weights: torch.Tensor
    """[block, i, j] is the share of row i's error that row j, of a later batch, takes up."""

    @classmethod
    def of(cls, covariances: torch.Tensor, tokens: int) -> Self:
        """From the gradients' covariance within each block, over so many tokens."""
        blocks, size, _ = covariances.shape
        hessians = covariances / covariances.diagonal(dim1=1, dim2=2).mean()
        diagonals = hessians.diagonal(dim1=1, dim2=2)
        diagonals += (0.05 + 4 * size / tokens) * (diagonals + 1) / 2
        order = diagonals.argsort(dim=1, descending=True, stable=True)
        ordered = [_reversed(hessian, rows) for hessian, rows in zip(hessians, order, strict=True)]
        weights = _upper_cholesky(torch.stack(ordered))
        for batch in row_batches(size):
            weights[..., batch] = torch.linalg.solve_triangular(
                weights[:, batch, batch], weights[..., batch], upper=True, left=False
            )
        return cls(order + size * torch.arange(blocks)[:, None], weights)

    def residuals(self, gradients: torch.Tensor) -> torch.Tensor:
        """What is left of some gradients for rounding errors to act on, after YAQA's compensation."""
        ordered = gradients.T[self.order]
        left = torch.linalg.solve_triangular(self.weights, ordered, upper=True, unitriangular=True)
        return left.flatten(0, 1)[self.order.flatten().argsort()].T


@dataclass(frozen=True)
class ColumnGroup:
    """The columns that share a scale, as GPTQ reaches them. Each is a row of `weight`."""

    weight: torch.Tensor
    shares: torch.Tensor
    """[j, i] is the share of column i's error that j takes up, within the group."""
    pivots: torch.Tensor
    earlier_shares: torch.Tensor
    earlier_errors: torch.Tensor

    def compensated(self, columns: torch.Tensor) -> torch.Tensor:
        """These columns, plus their shares of the earlier groups' errors."""
        return torch.addmm(columns, self.earlier_shares, self.earlier_errors)


def gptq(
    weight: torch.Tensor,
    factors: GPTQFactors,
    group_size: int,
    round_group: Callable[[ColumnGroup], tuple[torch.Tensor, torch.Tensor]],
) -> tuple[torch.Tensor, torch.Tensor]:
    """The integers and scales of a transposed matrix in `factors.order`. `round_group` is the format's."""
    values, errors = torch.empty_like(weight, dtype=torch.int8), torch.empty_like(weight)
    scales = torch.empty(len(weight) // group_size, weight.shape[1])
    for index, start in enumerate(range(0, len(weight), group_size)):
        span = slice(start, start + group_size)
        shares = factors.weights[:, span].T
        group = ColumnGroup(
            weight[span], shares[:, span], factors.pivots[span], shares[:, :start], errors[:start]
        )
        values[span], scales[index] = rounded = round_group(group)
        torch.addcmul(weight[span], *rounded, value=-1, out=errors[span])
    return values, scales


def row_batches(rows: int) -> list[slice]:
    step = -(-rows // ROW_BATCHES)
    return [slice(start, start + step) for start in range(0, rows, step)]


def _by_activity(activity: torch.Tensor, group_size: int, *, in_pairs: bool) -> torch.Tensor:
    """The most active columns first, while many others can still make up for them.

    Groups stay whole. With `in_pairs`, the two columns of a vector code come one after the other.
    """
    span = 2 if in_pairs else 1
    columns = (
        torch.arange(len(activity)).view(-1, span, PAIR_DISTANCE).mT.reshape(-1, group_size // span, span)
    )
    sums = activity[columns].sum(2)
    within = columns.take_along_dim(sums.argsort(dim=1, descending=True, stable=True)[..., None], 1)
    return within[sums.sum(1).argsort(descending=True, stable=True)].flatten()


def _columns(matrix: torch.Tensor, order: torch.Tensor) -> torch.Tensor:
    """`matrix[:, order]`, in a fraction of the time."""
    return matrix.gather(1, order.expand(len(matrix), -1))


def _reversed(hessian: torch.Tensor, order: torch.Tensor) -> torch.Tensor:
    """The Hessian with its rows and columns in the reverse of `order`."""
    return _columns(hessian.index_select(0, order.flip(0)), order.flip(0))


def _upper_cholesky(reversed_hessians: torch.Tensor) -> torch.Tensor:
    """The upper triangular U with U @ U.T equal to each Hessian, from the Hessians in reverse order."""
    return torch.linalg.cholesky(reversed_hessians.mT).flip(-2, -1)


def _upper_half(shape: tuple[int, ...]) -> NDArray[np.bool_]:
    return np.broadcast_to(~np.tri(shape[-1], k=-1, dtype=bool), shape)
