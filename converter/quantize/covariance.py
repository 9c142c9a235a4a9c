"""A running sum of outer products, which is a third of a calibration's arithmetic."""

from typing import Self

import torch

_BAND, _MAX_WAITING = 512, 2048


class Covariance:
    """The sum of x xᵀ over the rows x that are added. The products are computed in `precision`.

    Rows wait until there are enough for an efficient product. So an expert that sees few tokens takes the
    memory of those, and not of a square. Only the bands on and above the diagonal are computed.
    """

    def __init__(self, size: int, precision: torch.dtype) -> None:
        self.size, self.tokens, self._precision = size, 0, precision
        self._waiting: list[torch.Tensor] = []
        self._bands: dict[int, torch.Tensor] = {}

    def add(self, rows: torch.Tensor) -> None:
        self._waiting.append(rows.to(self._precision))
        self.tokens += len(rows)
        if sum(map(len, self._waiting)) >= min(self.size, _MAX_WAITING):
            self._multiply()

    def include(self, other: Self) -> None:
        """Add all of another's rows."""
        for rows in other._waiting:
            self.add(rows)
        self.tokens += other.tokens - sum(map(len, other._waiting))
        for start, band in other._bands.items():
            self._bands[start] = band + self._bands.get(start, 0)

    def total(self) -> torch.Tensor:
        self._multiply()
        total = torch.zeros(self.size, self.size)
        for start, band in self._bands.items():
            total[start:, start : start + _BAND] = band.T
            total[start : start + _BAND, start:] = band
        return total

    def _multiply(self) -> None:
        if not self._waiting:
            return
        rows = torch.cat(self._waiting)
        self._waiting.clear()
        for start in range(0, self.size, _BAND):
            band = (rows[:, start : start + _BAND].T @ rows[:, start:]).float()
            self._bands[start] = band.add_(self._bands.get(start, 0))
