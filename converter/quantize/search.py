"""Searching among plans by their measured quality, which only writing and running them can give.

A search is a generator. It yields a plan to try, and is sent that plan's quality. The pipeline does the rest.
"""

from collections.abc import Generator
from dataclasses import dataclass
from typing import TypeVar

from pagecast.converter.quantize.plan import QuantizationPlan
from pagecast.manifests.schema import Fallback, Quality


@dataclass(frozen=True)
class Trial:
    plan: QuantizationPlan
    with_long: bool
    """Whether to measure the long passage too, which costs several times as much as the short texts."""


_Result = TypeVar("_Result")
Trials = Generator[Trial, Quality, _Result]


class Search:
    """Steps through some trials, of which the last is the result. None is measured twice."""

    def __init__(self, trials: Trials[Fallback | None]) -> None:
        self._trials = trials
        self._measured: dict[Trial, Quality] = {}
        self.trial = next(trials)
        self.is_done = False
        self.fallback: Fallback | None = None

    @property
    def quality(self) -> Quality:
        return self._measured[self.trial]

    def record(self, quality: Quality) -> None:
        """Take the quality of `trial`, and move on to the next that has not been measured."""
        self._measured[self.trial] = quality
        try:
            while self.trial in self._measured:
                self.trial = self._trials.send(self.quality)
        except StopIteration as end:
            self.is_done = True
            self.fallback = end.value
