"""What one more row adds to a decode step, and what a drafter's step costs, as measured while decoding."""

import math

MAX_ROWS = 32
"""The most rows of a step that has drafts in it."""

_PRIOR_ROW_COST, _PRIOR_DRAFT_COST = 0.12, 0.1
_MAX_SURPRISE = 0.3
"""How far one measurement may move an estimate's logarithm. A noisy machine has slow steps now and then."""
_MIN_LEARNING_RATE = 0.1


class StepCosts:
    """Times relative to a step of one row.

    A machine's speed drifts and contexts grow, so a step is compared only with the one just before it.
    """

    def __init__(self) -> None:
        self.draft_step = _PRIOR_DRAFT_COST
        self._growth = [math.log1p(_PRIOR_ROW_COST / (1 + _PRIOR_ROW_COST * n)) for n in range(MAX_ROWS - 1)]
        """The logarithm of what the second row multiplies the time by, then the third, and so on."""
        self._comparisons = [0] * len(self._growth)
        self._last: tuple[int, float] | None = None

    def of(self, rows: int) -> float:
        """A row never saves time, whatever noise has suggested."""
        total = highest = 0.0
        for growth in self._growth[: rows - 1]:
            highest = max(highest, total := total + growth)
        return math.exp(highest)

    def record_step(self, rows: int, seconds: float) -> None:
        """Note a step that decoded the same sequences as the last one."""
        last, self._last = self._last, (rows, seconds)
        if not last or last[0] == rows:
            return
        (fewer, quicker), (more, slower) = sorted([last, self._last])
        between = range(fewer - 1, more - 1)
        surprise = math.log(slower / quicker) - sum(self._growth[index] for index in between)
        for index in between:
            self._comparisons[index] += 1
        rates = [max(_MIN_LEARNING_RATE, 1 / (1 + self._comparisons[index])) for index in between]
        for index, rate in zip(between, rates, strict=True):
            self._growth[index] += _clip(surprise) * rate / max(1, sum(rates))

    def record_draft_step(self, seconds: float) -> None:
        if self._last:
            rows, step_seconds = self._last
            self.draft_step *= math.exp(
                _clip(math.log(seconds / step_seconds * self.of(rows) / self.draft_step)) / 2
            )

    def interrupt(self) -> None:
        """The next step will not be like the last, which prefilled or had other sequences."""
        self._last = None


def _clip(surprise: float) -> float:
    return max(-_MAX_SURPRISE, min(_MAX_SURPRISE, surprise))
