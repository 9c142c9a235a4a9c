"""The limits on an artifact's quality, and the one verdict that every command follows."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import Literal

from pagecast.manifests.schema import Quality

WARNING_KL, FAILING_KL = 0.1, 2.0
WARNING_COSINE, FAILING_COSINE = 0.99, 0.9
# A reranker's error, as a share of the spread of its scores.
_WARNING_SCORE_ERROR, _FAILING_SCORE_ERROR = 0.1, 0.25
_MIN_SCORE_SPREAD = 0.08
"""Scores that are all alike would otherwise turn the smallest error into a large share."""


@dataclass(frozen=True)
class Verdict:
    status: Literal["unmeasured", "good", "accepted", "degraded", "failed"]
    """The last three are past the warning limit. `accepted` is within the `max_kl` that was asked for."""
    severity: float = 0
    """The worst figure's error, as a multiple of its warning limit."""
    reason: str = ""
    """That figure and its limit, in words."""

    @property
    def warning(self) -> str | None:
        """The warning for anyone who converts, publishes or loads the artifact."""
        if self.status == "failed":
            return f"The artifact does not behave like its source: {self.reason}."
        if self.status in ("accepted", "degraded"):
            return f"The artifact is noticeably worse than its source: {self.reason}."
        return None


def judge(quality: Quality, max_kl: float | None = None) -> Verdict:
    """The verdict on the worst of the figures. `max_kl` is the limit that the artifact was converted with."""
    if quality.status == "unmeasured" or not (figures := list(_figures(quality))):
        return Verdict("unmeasured")
    worst = max(figures, key=lambda figure: (figure.has_failed, figure.severity))
    if worst.severity <= 1:
        return Verdict("good", worst.severity, worst.reason)
    if max_kl and quality.worst_kl is not None and quality.worst_kl <= max_kl:
        return Verdict("accepted", worst.severity, worst.reason)
    return Verdict("failed" if worst.has_failed else "degraded", worst.severity, worst.reason)


@dataclass(frozen=True)
class _Figure:
    statement: str
    value: float
    warning_limit: float
    failing_limit: float | None = None
    """Only means have one: a single text cannot show that the artifact is a different model."""
    ideal: float = 0

    @property
    def severity(self) -> float:
        return (self.value - self.ideal) / (self.warning_limit - self.ideal)

    @property
    def has_failed(self) -> bool:
        limit = self.failing_limit
        return limit is not None and (self.value - self.ideal) / (limit - self.ideal) > 1

    @property
    def reason(self) -> str:
        kind, limit = ("failing", self.failing_limit) if self.has_failed else ("warning", self.warning_limit)
        return f"{self.statement}, and the {kind} limit is {limit:.3g}"


def _figures(quality: Quality) -> Iterator[_Figure]:
    spread = max(quality.score_spread or 0, _MIN_SCORE_SPREAD)
    warning_error, failing_error = _WARNING_SCORE_ERROR * spread, _FAILING_SCORE_ERROR * spread
    if (kl := quality.kl) is not None:
        yield _Figure(f"the mean KL is {kl:.3g} nats", kl, WARNING_KL, FAILING_KL)
    if (cosine := quality.cosine) is not None:
        yield _Figure(f"the mean cosine is {cosine:.5f}", cosine, WARNING_COSINE, FAILING_COSINE, ideal=1)
    if (cosine := quality.least_cosine) is not None:
        yield _Figure(f"the least cosine is {cosine:.5f}", cosine, WARNING_COSINE, ideal=1)
    if (error := quality.score_error) is not None:
        yield _Figure(f"the scores' mean error is {error:.3g}", error, warning_error, failing_error)
    if images := quality.images:
        yield _Figure(f"the mean KL with images is {images.kl:.3g} nats", images.kl, WARNING_KL, FAILING_KL)
    if not (long := quality.long):
        return
    where = f"at {long.tokens:,} tokens"
    if (kl := long.kl) is not None:
        yield _Figure(f"the mean KL {where} is {kl:.3g} nats", kl, WARNING_KL, FAILING_KL)
    if (cosine := long.cosine) is not None:
        yield _Figure(f"the cosine {where} is {cosine:.5f}", cosine, WARNING_COSINE, ideal=1)
    if (error := long.score_error) is not None:
        yield _Figure(f"the score's error {where} is {error:.3g}", error, warning_error)
