"""When int8 measures badly: finding the matrices at fault, and storing those in fp16.

A matrix is at fault through its own rounding, or through that of its inputs, which the kernels quantise for
any matrix that is not in fp16. Only the real runtime shows both, so each guess is tried as a whole plan.
"""

import logging
import math
from collections import defaultdict
from collections.abc import Callable
from dataclasses import replace
from functools import partial

import numpy as np

from pagecast.converter.progress import ProgressCallback
from pagecast.converter.quantize.compress import checked_rows, slabs
from pagecast.converter.quantize.formats import FP16, MatrixFormat
from pagecast.converter.quantize.plan import QuantizationPlan, Trial, Trials
from pagecast.converter.tracing.structure import Matrix
from pagecast.manifests.card import describe_fallback
from pagecast.manifests.schema import Fallback, Quality
from pagecast.manifests.verdict import judge

logger = logging.getLogger(__name__)

_MAX_TRIALS = 12
_FIRST_GUESS = 8
"""The first trial takes one in so many of the suspects."""
_GUESS_SEVERITY = 0.5
"""It must come this far within the warning limit, or else the search starts from all of them."""


def fp16_fallback(
    plan: QuantizationPlan, matrices: list[Matrix], report: ProgressCallback
) -> Trials[Fallback | None]:
    """Try the plan. An int8 one that is past the warning limit then gets fp16 where it needs it.

    If no choice of matrices is enough, the result has all of them in fp16, and is still past the limit.
    """
    before = yield Trial(plan, with_long=True)
    if plan.recipe.weights != "int8" or plan.recipe.max_kl or judge(before).status == "good":
        return None
    report("Looking for the matrices that need fp16")
    suspects = _suspects(plan, matrices)

    def plan_with(chosen: frozenset[int]) -> QuantizationPlan:
        raised = {name: FP16 for index in chosen for name in suspects[index]}
        return replace(plan, formats={**plan.formats, **raised})

    def severity(chosen: frozenset[int], *, with_long: bool) -> Trials[float]:
        report(f"Trying {sum(len(suspects[index]) for index in chosen)} matrices in fp16")
        quality = yield Trial(plan_with(chosen), with_long)
        return judge(quality).severity

    # The trials include the long passage and the pictures only if nothing else shows the fault.
    for with_long in (_fails_only_when_long(before), True):
        chosen = yield from find_faulty(len(suspects), partial(severity, with_long=with_long))
        found = plan_with(chosen)
        quality = yield Trial(found, with_long=True)
        if len(chosen) == len(suspects) or not _fails_only_when_long(quality):
            break
    raised = tuple(name for name, target in found.formats.items() if target != plan.formats[name])
    fallback = Fallback(matrices=raised, before=before)
    if judge(quality).status == "good":
        logger.info("%s.", describe_fallback(fallback))
    return fallback


def find_faulty(count: int, severity: Callable[[frozenset[int]], Trials[float]]) -> Trials[frozenset[int]]:
    """Which of `count` suspects, the likeliest first, to store in fp16. All, if even that is not enough.

    `severity` measures a choice, as a multiple of the warning limit. From a choice that passes, the search
    halves the largest group that holds a fault, and drops each half that it can do without. So what it
    returns was measured, however the errors combine, and whenever the trials run out.
    """
    group, trials = range(math.ceil(count / _FIRST_GUESS)), 1
    best = yield from severity(frozenset(group))
    if best > _GUESS_SEVERITY and len(group) < count:
        group, trials = range(count), 2
        best = yield from severity(frozenset(group))
    chosen = frozenset(group)
    if best > 1:
        return chosen
    target, faulty = (best + 1) / 2, [group]  # the margin is for other texts and other CPUs
    while trials < _MAX_TRIALS and len(group := max(faulty, key=len)) > 1:
        faulty.remove(group)
        halves = [group[len(group) // 2 :], group[: len(group) // 2]]
        for half in halves[: _MAX_TRIALS - trials]:
            trials += 1
            if (yield from severity(chosen.difference(half))) <= target:
                chosen = chosen.difference(half)
                halves.remove(half)
                break  # the fault is in the other half
        faulty += halves
    return chosen


def _fails_only_when_long(quality: Quality) -> bool:
    short = quality.model_copy(update={"long": None, "images": None})
    return judge(quality).status != "good" and judge(short).status == "good"


def _suspects(plan: QuantizationPlan, matrices: list[Matrix]) -> list[list[str]]:
    """The quantised matrices' names, the likeliest first. A layer's experts, being one op, go together."""
    together = defaultdict[str, list[Matrix]](list)
    for matrix in matrices:
        if plan.formats[matrix.name] != FP16:
            together[matrix.name.partition(".experts.")[0]].append(matrix)
    ranked = sorted(together.values(), key=lambda group: -max(_risk(m, plan.formats[m.name]) for m in group))
    return [[matrix.name for matrix in group] for group in ranked]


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
