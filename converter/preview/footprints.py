"""The size and the memory that an outlined model would have in int8, and in a mix of any size."""

import math
from collections.abc import Callable
from dataclasses import dataclass

import numpy as np

from pagecast.converter.preview.outline import Outline
from pagecast.host.hardware import this_cpu
from pagecast.manifests.weight_formats import ENCODINGS, StoredFormat
from pagecast.runtime.backends.memory import estimate_memory
from pagecast.runtime.backends.policy import choose_policy
from pagecast.runtime.options import EngineOptions

_USUAL_BITS = (6, 4.5, 3.5, 2.5)
_CODED = [name for name, encoding in ENCODINGS.items() if encoding.codebook]


@dataclass(frozen=True)
class Footprint:
    max_mb: float | None
    """What to give `convert`. None is int8."""
    weights: int
    """The bytes of the weights files."""
    memory: int
    """The bytes that the loaded model keeps resident."""


class Footprints:
    """For `users` sequences of `context` tokens each."""

    def __init__(self, outline: Outline, options: EngineOptions, *, users: int, context: int) -> None:
        def with_all_in(precision: StoredFormat, tables: StoredFormat) -> Footprint:
            manifest = outline.manifest(precision, tables)
            policy = choose_policy(options, manifest, this_cpu())
            need = estimate_memory(manifest, options, policy, users=users, context=context)
            return Footprint(None, sum(t.size for t in manifest.tensors) + outline.other_bytes, need.total)

        self._parameters = outline.architecture.parameters
        self.int8 = with_all_in("int8", "int8")
        # Tables stay on disk, so a mix needs the most memory if it spends the least on them.
        uniform = [with_all_in(precision, _CODED[0]) for precision in (*_CODED, "int8")]
        self._sizes, self._memories = (
            [point.weights for point in uniform],
            [point.memory for point in uniform],
        )
        self.smallest = (
            self.int8 if outline.is_encoder else self._mix(_three_digits(self._sizes[0], math.ceil))
        )

    def usual_mixes(self) -> list[Footprint]:
        sizes = (_three_digits(self._parameters * bits / 8, round) for bits in _USUAL_BITS)
        return [self._mix(size) for size in sizes if self.smallest.weights <= size < self.int8.weights]

    def best_within(self, memory: float) -> Footprint | None:
        """int8 if it fits in so many bytes, and otherwise the largest mix that does. None if none does."""
        if self.int8.memory <= memory:
            return self.int8
        if self.smallest.memory > memory:
            return None
        size = float(np.interp(memory, np.maximum.accumulate(self._memories), self._sizes))
        return self._mix(max(_three_digits(size, math.floor), self.smallest.weights))

    def _mix(self, size: int) -> Footprint:
        return Footprint(size / 1e6, size, int(np.interp(size, self._sizes, self._memories)))


def _three_digits(size: float, rounding: Callable[[float], int]) -> int:
    unit = 10 ** max(0, int(math.log10(size)) - 2)
    return int(rounding(size / unit) * unit)
