"""Repetition, presence and frequency penalties, from a tally that never rereads a sequence's history."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass

import numpy as np

from pagecast.runtime.core.batch import Floats, Integers
from pagecast.runtime.core.params import SamplingParams


@dataclass(frozen=True, slots=True)
class TokenCounts:
    """The distinct tokens of a sequence, in order of id, and how often each was generated."""

    ids: Integers
    generated: Integers
    """0 for a token that only the prompt holds."""

    @staticmethod
    def of_prompt(prompt: Sequence[int]) -> "TokenCounts":
        ids = np.unique(np.array(prompt, np.int64))
        return TokenCounts(ids, np.zeros_like(ids))

    def plus(self, output: Iterable[int]) -> "TokenCounts":
        """The tally once these tokens have been generated too."""
        ids, generated = self.ids, self.generated.copy()
        for token in output:
            index = ids.searchsorted(token)
            if index == len(ids) or ids[index] != token:
                ids, generated = np.insert(ids, index, token), np.insert(generated, index, 0)
            generated[index] += 1
        return TokenCounts(ids, generated)


def penalise(logits: Floats, counts: TokenCounts, params: SamplingParams) -> None:
    """Lower, in place, one row's logits for the tokens that its sequence already holds."""
    known = counts.ids.searchsorted(len(logits))  # a prompt may hold padding ids
    ids, generated, factor = counts.ids[:known], counts.generated[:known], params.repetition_penalty
    seen = logits[ids]
    seen = np.where(seen > 0, seen / factor, seen * factor)
    logits[ids] = seen - (params.presence_penalty * (generated > 0) + params.frequency_penalty * generated)
