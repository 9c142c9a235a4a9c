"""How likely a draft token is to be accepted, from how its kind has fared lately."""

from typing import NamedTuple

_PRIOR_WEIGHT = 4
"""A kind's prior counts as so many tokens."""
_DECAY = 0.97
"""What a result still counts for after each later one of its kind."""


class Evidence(NamedTuple):
    """A kind of draft token: where it came from, and what to expect of it before any has been checked."""

    source: str
    prior: float


class Guess(NamedTuple):
    token: int
    evidence: Evidence


class Acceptance:
    """The recent acceptance rate of each kind of draft token, given that the tokens before it were right."""

    def __init__(self) -> None:
        self._counts: dict[Evidence, tuple[float, float]] = {}

    def rate(self, evidence: Evidence) -> float:
        hits, trials = self._counts.get(evidence, (0, 0))
        return (hits + _PRIOR_WEIGHT * evidence.prior) / (trials + _PRIOR_WEIGHT)

    def record(self, evidence: Evidence, *, is_right: bool) -> None:
        hits, trials = self._counts.get(evidence, (0, 0))
        self._counts[evidence] = _DECAY * hits + is_right, _DECAY * trials + 1
