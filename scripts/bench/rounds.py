"""Short interleaved rounds: on a noisy machine, only ratios within a round mean anything."""

import math
import statistics
import time
from collections.abc import Callable, Mapping, Sequence
from typing import TypeVar

Result = TypeVar("Result")
_SETTLE_SECONDS = 0.05  # idle threads spin for a while before they sleep


def interleave(
    contenders: Mapping[str, Callable[[], Result]], rounds: int, seconds: float = math.inf
) -> dict[str, list[Result]]:
    """Every contender runs once in each round, and the order reverses from one round to the next.

    No round starts after `seconds`.
    """
    deadline = time.monotonic() + seconds
    results: dict[str, list[Result]] = {name: [] for name in contenders}
    for index in range(rounds):
        for name in list(contenders)[:: -1 if index % 2 else 1]:
            time.sleep(_SETTLE_SECONDS)
            results[name].append(contenders[name]())
        if time.monotonic() > deadline:
            break
    return results


def ratios(ours: Sequence[float], theirs: Sequence[float]) -> list[float]:
    return [a / b for a, b in zip(ours, theirs, strict=True)]


def spread(values: Sequence[float]) -> str:
    """The median, with the quartiles."""
    low, middle, high = statistics.quantiles(values, method="inclusive") if len(values) > 1 else [*values] * 3
    return f"{middle:.2f} ({low:.2f} to {high:.2f})"
