"""Rounding a matrix to int8 or a codebook format, so that its errors change the model's output the least."""

from collections.abc import Iterator

import numpy as np
import torch

from pagecast.converter.quantize.compress import Compressed, checked_rows, compress_data_free, slabs
from pagecast.converter.quantize.formats import MatrixFormat
from pagecast.converter.quantize.gptq import ColumnGroup, GPTQFactors, YAQAFactors, gptq, rotated, row_batches
from pagecast.converter.tracing.structure import Matrix
from pagecast.runtime.core.batch import Floats
from pagecast.runtime.graph.weights import codes

_CANDIDATES = 8
_CANDIDATE_RANGES = {3: (0.8, 1.1), 4: (0.9, 1.12), 5: (0.95, 1.15), 6: (0.95, 1.15)}
"""By bits: the scales that a group tries, against the one that puts its largest weight on the first code."""
_LARGEST_GROUP_SCALE = 100
"""Before GPTQ and the search, which may raise it as far as int8 goes."""


def round_to_codes(
    matrix: Floats, target: MatrixFormat, columns: GPTQFactors | None, rows: YAQAFactors | None
) -> Compressed:
    """Each group tries several scales and keeps the best. With factors, GPTQ and YAQA compensate errors."""
    assert target.group_size
    rounder = _CodebookRounder(target, columns)
    weight = rotated(torch.tensor(matrix), target.group_size)
    if columns:
        weight = weight[:, columns.order]
    with torch.inference_mode():
        _, values, scales, row_scales = _yaqa(rounder, weight, rows) if rows else rounder.round(weight)
    if columns:
        values, scales = columns.unordered(values, scales)
    code_of = np.zeros(256, np.uint8)
    code_of[list(target.encoding.codebook)] = range(len(target.encoding.codebook))
    chosen = code_of[values.contiguous().numpy()].reshape(len(matrix), -1, target.group_size)
    return Compressed(
        codes.pack(chosen, target.encoding.bits),
        scales.numpy()[..., None],
        row_scales=row_scales.numpy()[:, None, None],
    )


def round_data_free(matrix: Matrix, target: MatrixFormat) -> Iterator[Compressed]:
    """`compress_data_free`, for the codebook formats too."""
    if not target.encoding.codebook:
        return compress_data_free(matrix, target)
    return (round_to_codes(checked_rows(matrix, rows), target, None, None) for rows in slabs(matrix))


def round_to_int8(matrix: Floats, target: MatrixFormat, columns: GPTQFactors) -> Compressed:
    assert target.group_size
    weight = torch.tensor(matrix)[:, columns.order].T.contiguous()
    values, scales = gptq(weight, columns, target.group_size, _round_int8_group)
    values, scales = columns.unordered(values.T, scales.T)
    grouped = values.numpy().reshape(len(matrix), -1, target.group_size)
    return Compressed(grouped, scales.half().numpy()[..., None])


def _round_int8_group(group: ColumnGroup) -> tuple[torch.Tensor, torch.Tensor]:
    aims = group.compensated(group.weight)
    scale = (aims.abs().amax(0) / 127).clamp(min=2**-24).half().float()
    values, errors = torch.empty_like(aims), torch.empty_like(aims)
    for column, aim in enumerate(aims):
        aim.addmv_(errors[:column].T, group.shares[column, :column])
        values[column] = (aim / scale).round().clamp(-127, 127)
        errors[column] = group.weight[column] - values[column] * scale
    return values, scale


def _yaqa(rounder: "_CodebookRounder", weight: torch.Tensor, rows: YAQAFactors) -> list[torch.Tensor]:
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
    positions = rows.order.flatten().argsort()[: len(weight)]
    return [errors, *(torch.cat(parts, 1).flatten(0, 1)[positions] for parts in zip(*results, strict=True))]


class _CodebookRounder:
    def __init__(self, target: MatrixFormat, columns: GPTQFactors | None) -> None:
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
        weight = weight / units
        if self._columns:
            values, scales = gptq(weight, self._columns, self._size, self._search_with_gptq)
        else:
            groups, group_scales = zip(*map(self._search, weight.split(self._size)), strict=True)
            values, scales = torch.cat(groups).to(torch.int8), torch.stack(group_scales)
        errors = torch.addcmul(weight, values, scales.repeat_interleave(self._size, dim=0), value=-1)
        return [((weight - errors) * units).T, values.T, scales.T.to(torch.int8), row_scales]

    def _search(self, group: torch.Tensor) -> tuple[torch.Tensor, torch.Tensor]:
        scales = self._candidates(group)
        aims = group[:, None] / scales
        values = self._nearest.index_select(0, (2 * aims + 256).clamp_(0, 511).int().flatten()).view_as(aims)
        return _best(values, scales, (aims - values).square_().sum(0))

    def _search_with_gptq(self, group: ColumnGroup) -> tuple[torch.Tensor, torch.Tensor]:
        """The values and scale for which `shares @ values * scale` is near `aim`, column by column."""
        aim = group.compensated(group.shares @ group.weight)
        scales = self._candidates(torch.linalg.solve_triangular(group.shares, aim, upper=False))
        aims, shares = (aim[:, None] / scales).reshape(self._size, -1), group.shares.contiguous()
        values = torch.empty_like(aims)
        earlier = values.T
        for column, (index, share, value) in enumerate(zip(2 * aims + 256, shares, values, strict=True)):
            if column:
                index.addmv_(earlier[:, :column], share[:column], alpha=-2)
            torch.index_select(self._nearest, 0, index.clamp_(0, 511).int(), out=value)
        errors = group.pivots @ aims.addmm_(shares, values, alpha=-1).square_()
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
