"""The table of what each format costs each matrix, in bytes and in KL, and the best mix for every size."""

import math
import statistics
from dataclasses import dataclass
from itertools import product

import numpy as np

from pagecast.converter.quantize.calibration import Calibration
from pagecast.converter.quantize.formats import MatrixFormat, is_kept, possible_formats, stored_bytes
from pagecast.converter.quantize.statistics import Sensitivity
from pagecast.converter.tracing.structure import Matrix, stacks_by_layer

_SQUARED_ERRORS = {
    "vq2": 0.095,
    "vq2.5": 0.0484,
    "lut3": 0.0279,
    "lut4": 0.0067,
    "lut5": 0.00164,
    "lut6": 0.00041,
    "int8": 0.00005,
}
"""As a share of the squared weights, on Gaussian ones. int8's allows for outliers, as it is not rotated."""
_USUAL_SHARES = {"v_proj": 8, "k_proj": 2, "down_proj": 1.5, "embed_tokens": 2, "lm_head": 2}
_USUAL_SENSITIVITY = 15
"""Without calibration: how much more these matrices' weights tend to matter, and a whole model's figure."""
_SIZES = 1 << 17


@dataclass(frozen=True)
class Candidate:
    """One way to store some matrices whose formats depend on each other."""

    formats: dict[str, MatrixFormat]
    size: int
    kl: float


def tabulate(
    matrices: list[Matrix], calibration: Calibration | None, keeps_4_bits: bool
) -> list[list[Candidate]]:
    """A row of candidates for each matrix. With `keeps_4_bits`, one that is in 4 bits stays so."""
    sensitivities, table = _sensitivities(matrices, calibration), []
    for group in _chosen_together(matrices):
        row = []
        for targets in product(*(reversed(possible_formats(m, keeps_4_bits)) for m in group)):
            if len({bool(target.encoding.codebook) for target in targets}) > 1:
                continue
            pairs = list(zip(group, targets, strict=True))
            kl = sum(_estimate(matrix, target, sensitivities[matrix.name]) for matrix, target in pairs)
            size = sum(stored_bytes(matrix, target) for matrix, target in pairs)
            row.append(Candidate({matrix.name: target for matrix, target in pairs}, size, kl))
        table.append(row)
    return table


class ParetoFrontier:
    """The mix of the least estimated KL for each size. It is a knapsack problem, solved for all at once."""

    def __init__(self, table: list[list[Candidate]]) -> None:
        self._table = table
        sizes = [[candidate.size for candidate in row] for row in table]
        self.smallest, largest = sum(map(min, sizes)), sum(map(max, sizes))
        self._step = max(1, -(-(largest - self.smallest) // _SIZES))
        self._kl = np.zeros(1 + sum(max(self._steps(row)) for row in table))
        self._picks = []
        for row in table:
            totals = np.full((len(row), len(self._kl)), np.inf)
            for total, candidate, steps in zip(totals, row, self._steps(row), strict=True):
                total[steps:] = self._kl[: len(total) - steps] + candidate.kl
            self._picks.append(totals.argmin(0).astype(np.uint8))
            self._kl = totals.min(0)
        self.largest = self.size_for(0)
        """Beyond this size, nothing is gained."""

    def formats(self, size: int) -> dict[str, MatrixFormat]:
        """The best mix within so many bytes, by matrix name."""
        formats, left = dict[str, MatrixFormat](), self._index(size)
        for row, picks in zip(reversed(self._table), reversed(self._picks), strict=True):
            formats |= row[picks[left]].formats
            left -= self._steps(row)[picks[left]]
        return formats

    def kl(self, size: int) -> float:
        return float(self._kl[self._index(size)])

    def size_for(self, kl: float) -> int:
        """The least size whose estimate is within `kl`, or else as near to it as any."""
        return self.smallest + self._step * int(np.argmax(self._kl <= max(kl, self._kl[-1])))

    def _index(self, size: int) -> int:
        assert size >= self.smallest
        return min((size - self.smallest) // self._step, len(self._kl) - 1)

    def _steps(self, row: list[Candidate]) -> list[int]:
        smallest = min(candidate.size for candidate in row)
        return [-(-(candidate.size - smallest) // self._step) for candidate in row]


def _chosen_together(matrices: list[Matrix]) -> list[list[Matrix]]:
    """The kernels quantise one input for a layer's gate and up stacks, so both are rotated or neither is."""
    layers = stacks_by_layer(matrices)
    return [
        *([matrix] for matrix in matrices if not matrix.experts or matrix.is_by_head),
        *(firsts for *firsts, _ in layers),
        *([down] for *_, down in layers),
    ]


def _estimate(matrix: Matrix, target: MatrixFormat, sensitivity: Sensitivity) -> float:
    error = 0 if is_kept(matrix, target) else _SQUARED_ERRORS.get(target.precision, 0)
    return error * (sensitivity.compensated if target.encoding.codebook else sensitivity.with_rtn)


def _sensitivities(matrices: list[Matrix], calibration: Calibration | None) -> dict[str, Sensitivity]:
    """A matrix that no gradient reached is taken to matter as the others do, for its size and kind.

    An indexer's is one of those: it only ranks tokens, so it matters though its gradient is zero.
    """
    measured = {}
    for matrix in matrices:
        parts = matrix.experts or [matrix]
        found = [calibration.sensitivity(part.name) for part in parts] if calibration else []
        if known := [part for part in found if part and part.with_rtn]:
            measured[matrix.name] = Sensitivity.of_all(known)
    shares = {
        m.name: math.prod(m.stored.shape) * _USUAL_SHARES.get(m.name.rpartition(".")[2], 1) for m in matrices
    }
    unit = _USUAL_SENSITIVITY / sum(shares.values())
    if measured:
        unit = statistics.median(found.with_rtn / shares[name] for name, found in measured.items())
    return {name: Sensitivity(unit * share) for name, share in shares.items()} | measured
