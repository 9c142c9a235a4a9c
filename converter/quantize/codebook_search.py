"""Choosing each group's scale and codes in a codebook format."""

from functools import cache

import torch

from pagecast.converter.quantize.formats import MatrixFormat
from pagecast.converter.quantize.gptq import ColumnGroup, GPTQFactors, gptq
from pagecast.manifests.weight_formats import Encoding
from pagecast.runtime.graph.weights import codes

_CANDIDATES = 8
_CANDIDATE_RANGES = {3: (0.8, 1.1), 4: (0.9, 1.12), 5: (0.95, 1.15), 6: (0.95, 1.15)}
"""By bits: the scales that a group tries, against the one that puts its largest weight on the first code."""
_VECTOR_CANDIDATES = (0.85, 0.95, 1.05, 1.17)
_VECTOR_RMS = {2: 54.5, 2.5: 48.7}
"""Vector codes try these scales, of both signs, against the one that gives a group its codebook's RMS."""
_LARGEST_GROUP_SCALE = 100
"""Before GPTQ and the search, which may raise it as far as int8 goes."""
_CELLS = 512
"""Along each axis of the grid in which the nearest code is looked up."""
_RUN = 16
"""So many columns take up the errors of all before them in one product."""


class CodebookRounder:
    """Each group tries several scales and keeps the best. With `columns`, GPTQ compensates each error."""

    def __init__(self, target: MatrixFormat, columns: GPTQFactors | None) -> None:
        assert target.group_size
        self._size, self._columns, self._encoding = target.group_size, columns, target.encoding
        self._span = target.encoding.weights_per_code
        self._entries = _nearest_entries(target.encoding)
        self._cells_per_unit = 2 / self._span
        if self._span == 1:
            factors = torch.linspace(*_CANDIDATE_RANGES[int(target.encoding.bits)], _CANDIDATES)
        else:
            factors = torch.tensor([sign * factor for factor in _VECTOR_CANDIDATES for sign in (1, -1)])
        self._factors = factors[:, None]

    def round(self, weight: torch.Tensor) -> list[torch.Tensor]:
        """The rounded rows; their codebook entries; their group scales; and their row scales.

        With `columns`, the weight's are in their order, where those of a vector code are side by side.
        """
        weight = weight.T.contiguous()  # from here on, a column of the matrix is a row of each tensor
        largest = torch.maximum(weight.amax(0), -weight.amin(0))
        row_scales = largest / (127 * _LARGEST_GROUP_SCALE * codes.ROW_SCALE_UNIT)
        row_scales = row_scales.clamp(2**-24, torch.finfo(torch.half).max).half()
        units = row_scales.float() * codes.ROW_SCALE_UNIT
        weight = weight / units
        if self._columns:
            values, scales = gptq(weight, self._columns, self._size, self._search_with_gptq)
        else:
            groups, group_scales = zip(*map(self._search, weight.split(self._size)), strict=True)
            values, scales = torch.cat(groups).to(torch.int8), torch.stack(group_scales)
        rounded = (values.unflatten(0, (-1, self._size)) * (scales * units)[:, None]).flatten(0, 1)
        return [rounded.T, values.T, scales.T.to(torch.int8), row_scales]

    def _search(self, group: torch.Tensor) -> tuple[torch.Tensor, torch.Tensor]:
        scales = self._candidates(group)
        aims = group[:, None] / scales
        by_code = aims.view(-1, self._span, codes.PAIR_DISTANCE * scales.numel()).transpose(0, 1)
        values = torch.empty(by_code.shape)
        self._look_up(self._to_cells(by_code).flatten(1), values.flatten(1))
        values = values.transpose(0, 1).reshape(aims.shape)
        return _best(values, scales, (aims - values).square_().sum(0))

    def _search_with_gptq(self, group: ColumnGroup) -> tuple[torch.Tensor, torch.Tensor]:
        """The values and scale for which `shares @ values * scale` is near `aim`, code by code."""
        span, shares = self._span, group.shares.contiguous()
        aim = group.compensated(shares @ group.weight)
        inverse = torch.linalg.solve_triangular(shares, torch.eye(self._size), upper=False)
        scales = self._candidates(inverse @ aim)
        aims = (aim[:, None] / scales).reshape(self._size, -1)
        cells, steps = self._to_cells(aims), shares * -self._cells_per_unit
        if span > 1:  # a code's weights are rounded at once, so the second cannot take up the first's error
            within = shares.diagonal(-1)[::2, None]
            cells[1::2].addcmul_(aims[::2], within, value=-self._cells_per_unit)
            steps[1::2].addcmul_(steps[::2], within, value=-1)
        values = torch.empty_like(aims)
        for start in range(0, self._size, _RUN):
            run = slice(start, start + _RUN)
            cells[run].addmm_(steps[run, :start], values[:start])
            rows = zip(
                cells[run].split(span), steps[run, run].split(span), values[run].split(span), strict=True
            )
            for index, (cell, step, value) in enumerate(rows):
                if done := index * span:
                    cell.addmm_(step[:, :done], values[start : start + done])
                self._look_up(cell, value)
        errors = group.pivots @ aims.addmm_(shares, values, alpha=-1).square_()
        return _best(values.view(self._size, *scales.shape), scales, errors.view_as(scales))

    def _to_cells(self, aims: torch.Tensor) -> torch.Tensor:
        return (aims * self._cells_per_unit).add_(_CELLS / 2)

    def _look_up(self, cells: torch.Tensor, values: torch.Tensor) -> None:
        """Fill in the nearest codes' weights. Both have a row for each weight of a code."""
        index = cells.clamp_(0, _CELLS - 1).int()
        index = index[0] if self._span == 1 else index[1].add(index[0], alpha=_CELLS)
        for entries, row in zip(self._entries, values, strict=True):
            torch.index_select(entries, 0, index, out=row)

    def _candidates(self, group: torch.Tensor) -> torch.Tensor:
        """[candidates, rows]. With a code for each weight, the largest goes to the longer, negative side."""
        if self._span == 1:
            low, high = group.amin(0), group.amax(0)
            middle = torch.where(high > -low, high, low) / -127
        else:
            middle = group.square().mean(0).sqrt() / _VECTOR_RMS[self._encoding.bits]
        scales = (middle * self._factors).round_().clamp_(-127, 127)
        return scales.masked_fill_(scales == 0, 1)


@cache
def _nearest_entries(encoding: Encoding) -> tuple[torch.Tensor, ...]:
    """For each weight of a code, its value in the code that is nearest to each cell.

    A scalar codebook's entries are whole numbers, so with cells of a half the answer is exact.
    """
    span = encoding.weights_per_code
    codebook = torch.tensor(encoding.codebook, dtype=torch.float32).view(span, -1)
    centres = (torch.arange(_CELLS) - _CELLS / 2 + 0.5) * span / 2
    cells = torch.cartesian_prod(*[centres] * span).view(-1, span)
    return tuple(codebook[:, (codebook.square().sum(0) - 2 * cells @ codebook).argmin(1)])


def _best(
    values: torch.Tensor, scales: torch.Tensor, errors: torch.Tensor
) -> tuple[torch.Tensor, torch.Tensor]:
    """Each row's values and scale of the least error. `errors` are in units of each candidate's scale."""
    best = (errors * scales.square()).min(0, keepdim=True).indices
    return values.gather(1, best.expand(len(values), 1, -1))[:, 0], scales.gather(0, best)[0]
