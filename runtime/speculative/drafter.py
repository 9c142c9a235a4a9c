"""The interface to a neural network that drafts: a smaller model, or a head on the model's hidden states."""

from dataclasses import replace
from typing import Protocol

from pagecast.runtime.core.sampler import Sample, SamplingRow
from pagecast.runtime.core.scheduler import Step
from pagecast.runtime.core.sequence import Sequence


class Drafter(Protocol):
    def observe(self, step: Step | None, running: list[Sequence]) -> None:
        """Take in the model's last step, if it has made one since, and forget all sequences but these.

        The step has been committed, and no later one is planned.
        """

    def prepare(self, sequence: Sequence) -> bool:
        """Make ready for one more token of the sequence's draft, or say that there can be none."""

    def draft(self, sequences: list[Sequence]) -> list[Sample]:
        """The token that follows each prepared sequence and its draft so far, with its logprob."""


def drafting_row(sequence: Sequence) -> SamplingRow:
    """With the request's own seed, a drafter draws as the model will wherever the two agree.

    A grammar has not given its mask yet, and checks the draft afterwards.
    """
    row = sequence.row(len(sequence.tokens) + len(sequence.draft) - 1)
    return replace(row, token_mask=None, wants_logprob=True)
