"""Rounding a matrix to a codebook format, so that its errors change the model's output the least."""

import numpy as np
import torch

from pagecast.converter.quantize.compress import Compressed
from pagecast.converter.quantize.feedback import ColumnFeedback, RowFeedback, rotated, row_batches
from pagecast.converter.quantize.formats import MatrixFormat
from pagecast.runtime.core.batch import Floats
from pagecast.runtime.graph.weights import codes

_CANDIDATES = 8
_CANDIDATE_RANGES = {3: (0.8, 1.1), 4: (0.9, 1.12), 5: (0.95, 1.15), 6: (0.95, 1.15)}
"""By bits: the scales that a group tries, against the one that puts its largest weight on the first code."""
_LARGEST_GROUP_SCALE = 100
"""Before feedback and the search, which may raise it as far as int8 goes."""


def round_to_codes(
    matrix: Floats, target: MatrixFormat, columns: ColumnFeedback | None, rows: RowFeedback | None
) -> Compressed:
    """Each group tries several scales, with any feedback, and keeps the one that leaves the least error."""
    assert target.group_size
    rounder = _Rounder(target, columns)
    weight = rotated(torch.tensor(matrix), target.group_size)
    if columns:
        weight = weight[:, columns.order]
    with torch.inference_mode():
        _, values, scales, row_scales = _in_batches(rounder, weight, rows) if rows else rounder.round(weight)
    if columns:
        groups = columns.order[:: target.group_size].argsort()
        values, scales = values[:, columns.order.argsort()], scales[:, groups]
    code_of = np.zeros(256, np.uint8)
    code_of[list(target.encoding.codebook)] = range(len(target.encoding.codebook))
    chosen = code_of[values.contiguous().numpy()].reshape(len(matrix), -1, target.group_size)
    return Compressed(
        codes.pack(chosen, target.encoding.bits),
        scales.numpy()[..., None],
        row_scales=row_scales.numpy()[:, None, None],
    )


def _in_batches(rounder: "_Rounder", weight: torch.Tensor, rows: RowFeedback) -> list[torch.Tensor]:
    """`rounder.round`, with each batch of rows first making up for the errors of those before it."""
    blocks, size = rows.order.shape
    errors = torch.nn.functional.pad(weight, (0, 0, 0, blocks * size - len(weight)))[rows.order]
    results = []
    for batch in row_batches(size):
        done = slice(0, batch.start)
        aim = errors[:, batch].baddbmm(rows.weights[:, done, batch].mT, errors[:, done])
        rounded, *parts = (part.unflatten(0, (blocks, -1)) for part in rounder.round(aim.flatten(0, 1)))
        errors[:, batch] -= rounded
        results.append(parts)
    places = rows.order.flatten().argsort()[: len(weight)]
    return [errors, *(torch.cat(parts, 1).flatten(0, 1)[places] for parts in zip(*results, strict=True))]


class _Rounder:
    def __init__(self, target: MatrixFormat, columns: ColumnFeedback | None) -> None:
        assert target.group_size
        self._size, self._columns = target.group_size, columns
        self._factors = torch.linspace(*_CANDIDATE_RANGES[target.encoding.bits], _CANDIDATES)[:, None]
        # The codebook's entries are whole numbers, so the nearest one changes only at halves.
        codebook = torch.tensor(target.encoding.codebook, dtype=torch.float32)
        self._nearest = codebook[(torch.arange(512)[:, None] / 2 - 127.75 - codebook).abs().argmin(1)]

    def round(self, weight: torch.Tensor) -> list[torch.Tensor]:
        """The rounded rows; their codebook entries; their group scales; and their row scales."""
        weight = weight.T.contiguous()  # from here on, a column of the matrix is a row of each tensor
        row_scales = weight.abs().amax(0) / (127 * _LARGEST_GROUP_SCALE * codes.ROW_SCALE_UNIT)
        row_scales = row_scales.clamp(2**-24, torch.finfo(torch.half).max).half()
        units = row_scales.float() * codes.ROW_SCALE_UNIT
        weight, values = weight / units, torch.empty_like(weight, dtype=torch.int8)
        errors, scales = torch.empty_like(weight), torch.empty(len(weight) // self._size, len(units))
        for index, start in enumerate(range(0, len(weight), self._size)):
            group = slice(start, start + self._size)
            if self._columns:
                feedback, done = self._columns.weights[:, group].T, slice(0, start)
                aim = torch.addmm(feedback[:, group] @ weight[group], feedback[:, done], errors[done])
                found = self._search_with_feedback(aim, feedback[:, group], self._columns.pivots[group])
            else:
                found = self._search(weight[group])
            values[group], scales[index] = found
            torch.addcmul(weight[group], *found, value=-1, out=errors[group])
        return [((weight - errors) * units).T, values.T, scales.T.to(torch.int8), row_scales]

    def _search(self, group: torch.Tensor) -> tuple[torch.Tensor, torch.Tensor]:
        scales = self._candidates(group)
        aims = group[:, None] / scales
        values = self._nearest.index_select(0, (2 * aims + 256).clamp_(0, 511).int().flatten()).view_as(aims)
        return _best(values, scales, (aims - values).square_().sum(0))

    def _search_with_feedback(
        self, aim: torch.Tensor, feedback: torch.Tensor, pivots: torch.Tensor
    ) -> tuple[torch.Tensor, torch.Tensor]:
        """The values and scale for which `feedback @ values * scale` is near `aim`, column by column."""
        scales = self._candidates(torch.linalg.solve_triangular(feedback, aim, upper=False))
        aims, feedback = (aim[:, None] / scales).reshape(self._size, -1), feedback.contiguous()
        values = torch.empty_like(aims)
        earlier = values.T
        for column, (index, shares, value) in enumerate(zip(2 * aims + 256, feedback, values, strict=True)):
            if column:
                index.addmv_(earlier[:, :column], shares[:column], alpha=-2)
            torch.index_select(self._nearest, 0, index.clamp_(0, 511).int(), out=value)
        errors = pivots @ aims.addmm_(feedback, values, alpha=-1).square_()
        return _best(values.view(self._size, *scales.shape), scales, errors.view_as(scales))

    def _candidates(self, group: torch.Tensor) -> torch.Tensor:
        """[candidates, rows]. Their sign turns the largest weight to the codebook's longer, negative side."""
        low, high = group.amin(0), group.amax(0)
        scales = (torch.where(high > -low, high, low) / -127 * self._factors).round_().clamp_(-127, 127)
        return scales.masked_fill_(scales == 0, 1)


def _best(
    values: torch.Tensor, scales: torch.Tensor, errors: torch.Tensor
) -> tuple[torch.Tensor, torch.Tensor]:
    """Each row's values and scale of the least error. `errors` are in units of each candidate's scale."""
    best = (errors * scales.square()).min(0, keepdim=True).indices
    return values.gather(1, best.expand(len(values), 1, -1))[:, 0], scales.gather(0, best)[0]
