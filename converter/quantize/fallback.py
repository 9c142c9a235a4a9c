"""When int8 measures badly: finding the matrices at fault, and storing those in fp16.

A matrix is at fault through its own rounding, or through that of its inputs, which the kernels quantise for
any matrix that is not in fp16. Only the real runtime shows both, so each trial writes a plan and measures it.
"""

import logging
from collections import defaultdict
from collections.abc import Callable
from dataclasses import dataclass, replace
from functools import cache
from typing import Protocol

import numpy as np

from pagecast.converter.progress import ProgressCallback
from pagecast.converter.quantize.compress import checked_rows, slabs
from pagecast.converter.quantize.formats import MatrixFormat
from pagecast.converter.quantize.recipe import QuantizationPlan
from pagecast.converter.tracing.structure import Matrix
from pagecast.manifests.card import describe_fallback
from pagecast.manifests.schema import Fallback, Manifest, Quality
from pagecast.manifests.verdict import judge

logger = logging.getLogger(__name__)

_FP16 = MatrixFormat("fp16")
_MAX_TRIALS = 12
_FIRST_GUESS = 8
"""The first trial takes one in so many of the suspects."""
_GUESS_SEVERITY = 0.5
"""It must come this far within the warning limit, or else the search starts from all of them."""


class Measure(Protocol):
    def __call__(self, plan: QuantizationPlan, /, *, with_long: bool) -> Quality:
        """Write the plan, and compare it with the source on the short texts and perhaps the long passage."""


@dataclass(frozen=True)
class MeasuredPlan:
    plan: QuantizationPlan
    quality: Quality
    fallback: Fallback | None = None

    def record_in(self, manifest: Manifest) -> Manifest:
        return manifest.model_copy(update={"quality": self.quality, "fallback": self.fallback})


def measure_with_fallback(
    plan: QuantizationPlan, matrices: list[Matrix], measure: Measure, report: ProgressCallback
) -> MeasuredPlan:
    """The plan and its quality. An int8 one that is past the warning limit first gets fp16 where it needs it.

    If no choice of matrices is enough, the result has all of them in fp16, and is still past the limit.
    """
    before = measure(plan, with_long=True)
    if plan.recipe.weights != "int8" or plan.recipe.max_kl or judge(before).status == "good":
        return MeasuredPlan(plan, before)
    report("Looking for the matrices that need fp16")
    suspects = _suspects(plan, matrices)

    @cache  # the same plan each time, so that the last trial need not be written again
    def plan_with(chosen: frozenset[int]) -> QuantizationPlan:
        raised = {name: _FP16 for index in chosen for name in suspects[index]}
        return replace(plan, formats={**plan.formats, **raised})

    def search(*, with_long: bool) -> MeasuredPlan:
        def severity(chosen: frozenset[int]) -> float:
            report(f"Trying {sum(len(suspects[index]) for index in chosen)} matrices in fp16")
            return judge(measure(plan_with(chosen), with_long=with_long)).severity

        found = plan_with(find_faulty(len(suspects), severity))
        raised = tuple(name for name, own in found.formats.items() if own != plan.formats[name])
        return MeasuredPlan(found, measure(found, with_long=True), Fallback(matrices=raised, before=before))

    # The long passage costs several times as much, so trials include it only if nothing else shows the fault.
    result = search(with_long=_fails_only_when_long(before))
    has_more_to_raise = any(own != _FP16 for own in result.plan.formats.values())
    if has_more_to_raise and _fails_only_when_long(result.quality):
        result = search(with_long=True)
    if result.fallback and judge(result.quality).status == "good":
        logger.info("%s.", describe_fallback(result.fallback))
    return result


def find_faulty(count: int, severity: Callable[[frozenset[int]], float]) -> frozenset[int]:
    """Which of `count` suspects, the likeliest first, to store in fp16. All, if even that is not enough.

    `severity` measures a choice, as a multiple of the warning limit. From a choice that passes, the search
    halves the largest group that holds a fault, and drops each half that it can do without. So what it
    returns was measured, however the errors combine, and whenever the trials run out.
    """
    chosen, trials = frozenset(group := range(-(-count // _FIRST_GUESS))), 1
    if (best := severity(chosen)) > _GUESS_SEVERITY and len(group) < count:
        chosen, trials = frozenset(group := range(count)), 2
        best = severity(chosen)
    if best > 1:
        return chosen
    target, faulty = (best + 1) / 2, [group]  # the margin is for other texts and other CPUs
    while trials < _MAX_TRIALS and len(group := max(faulty, key=len)) > 1:
        faulty.remove(group)
        halves = [group[len(group) // 2 :], group[: len(group) // 2]]
        for half in halves[: _MAX_TRIALS - trials]:
            trials += 1
            if severity(chosen.difference(half)) <= target:
                chosen = chosen.difference(half)
                halves.remove(half)
                break  # the fault is in the other half
        faulty += halves
    return chosen


def _fails_only_when_long(quality: Quality) -> bool:
    return (
        judge(quality).status != "good" and judge(quality.model_copy(update={"long": None})).status == "good"
    )


def _suspects(plan: QuantizationPlan, matrices: list[Matrix]) -> list[list[str]]:
    """The quantised matrices' names, the likeliest first. A layer's experts, being one op, go together."""
    together = defaultdict[str, list[Matrix]](list)
    for matrix in matrices:
        if plan.format_of(matrix) != _FP16:
            together[matrix.name.partition(".experts.")[0]].append(matrix)
    ranked = sorted(together.values(), key=lambda own: -max(_risk(m, plan.format_of(m)) for m in own))
    return [[matrix.name for matrix in own] for own in ranked]


def _risk(matrix: Matrix, target: MatrixFormat) -> float:
    """How coarse int8's steps are beside each column's own weights, on average.

    That is high if a few large weights set the scales, or if a column is small because its inputs are large.
    """
    columns = matrix.stored.shape[1]
    group_size, squares, errors = target.group_size or columns, np.zeros(columns), np.zeros(columns)
    for which in slabs(matrix):
        rows = checked_rows(matrix, which)
        steps = np.abs(rows).reshape(len(rows), -1, group_size).max(axis=2) / 127
        errors += (np.square(steps).sum(axis=0) / 12).repeat(group_size)
        squares += np.square(rows).sum(axis=0)
    return float(np.mean(np.minimum(errors, squares) / squares.clip(1e-30)))
