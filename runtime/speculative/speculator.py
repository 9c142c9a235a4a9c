"""Speculative decoding: which tokens are drafted, and how many of them a step checks.

The scheduler accepts a draft token only if it is the very token that the model then samples, so nothing here
can change what is generated, only how soon. Each choice aims at the most tokens for the time that they take.
"""

import math
import time
from collections.abc import Callable
from dataclasses import dataclass, field
from itertools import accumulate
from operator import mul

from pagecast.runtime.core.scheduler import Scheduler, Step
from pagecast.runtime.core.sequence import Sequence
from pagecast.runtime.speculative.acceptance import Acceptance, Evidence, Guess
from pagecast.runtime.speculative.drafter import Drafter
from pagecast.runtime.speculative.prompt_lookup import PromptLookup
from pagecast.runtime.speculative.step_costs import MAX_ROWS, StepCosts

_MAX_DRAFT = 15
_MIN_CHANCE = 0.03
"""A looked-up token that is less likely is not worth a grammar's mask."""
_FORCED = Evidence("grammar", 0.9)
_ANY_DRAFTED = Evidence("drafter", 0.7)
"""A drafter's next token, before it is known. Once it is, its kind is the drafter's confidence in it."""
_BY_CONFIDENCE = [Evidence("confidence", prior) for prior in (0.25, 0.4, 0.55, 0.75, 0.95)]
_MAX_PROBE_PERIOD = 16
"""Every so many steps have a row more or fewer than seems best, so that no estimate goes stale."""


@dataclass
class _Stream:
    """What is known of one sequence."""

    lookup: PromptLookup
    acceptance: Acceptance
    start: int = 0
    """The sequence's length when the guesses were made."""
    looked_up: list[Guess] = field(default_factory=list)
    drafted: list[Guess] = field(default_factory=list)
    forced: list[Guess] = field(default_factory=list)
    """The draft as a grammar has changed it, if it has."""
    chosen: list[Guess] = field(default_factory=list)

    def chances(self) -> list[float]:
        """For each chosen token, that it and all before it are accepted."""
        return list(accumulate((self.acceptance.rate(guess.evidence) for guess in self.chosen), mul))

    def score(self, tokens: list[int]) -> None:
        """Compare the guesses with what has been written since, whether or not a step checked them."""
        for guesses in (self.looked_up, self.drafted, self.forced):
            for (token, evidence), written in zip(guesses, tokens[self.start :], strict=False):
                if guesses is not self.forced or evidence == _FORCED:
                    self.acceptance.record(evidence, is_right=token == written)
                if guesses is self.drafted:
                    self.acceptance.record(_ANY_DRAFTED, is_right=token == written)
                if token != written:
                    break
        self.start, self.looked_up, self.drafted, self.forced, self.chosen = len(tokens), [], [], [], []


class Speculator:
    """For each step: `propose`, let any grammars change the drafts, `trim`, and `record` the step.

    Rounding in the KV cache depends on how a text is cut into steps. So that a seed gives the same reply each
    time, a step with such a request is planned from that request's own acceptance and from fixed costs.
    """

    def __init__(
        self, scheduler: Scheduler, drafter: Drafter | None = None, after_space: Callable[[int], int] = int
    ) -> None:
        """`after_space` is for `PromptLookup`."""
        self.drafter, self._scheduler, self._after_space = drafter, scheduler, after_space
        self._acceptance, self._measured_costs, self._fixed_costs = Acceptance(), StepCosts(), StepCosts()
        self._streams: dict[Sequence, _Stream] = {}
        self._unobserved: Step | None = None
        self._last_sequences: list[Sequence] = []
        self._steps = self._probe = 0
        self._drafting_cost = 0.0

    @property
    def max_draft(self) -> int:
        """For each sequence. There are no drafts during prefill, nor among so many that steps are full."""
        running = self._scheduler.running
        if not 0 < 2 * len(running) < MAX_ROWS or not all(sequence.is_decoding for sequence in running):
            return 0
        return min(_MAX_DRAFT, MAX_ROWS // len(running) - 1)

    def propose(self) -> list[Sequence]:
        """Give a draft to each sequence that has gained a token, and return those sequences."""
        running = self._scheduler.running
        self.observe()
        self._streams = {
            sequence: self._streams[sequence] for sequence in running if sequence in self._streams
        }
        self._drafting_cost = 0
        if not (max_draft := self.max_draft):
            return []
        fresh = [s for s in running if self._stream(s).start < len(s.tokens) and not s.in_flight]
        self._choose_probe()
        for_drafter = []
        for sequence in fresh:
            stream = self._streams[sequence]
            stream.score(sequence.tokens)
            stream.looked_up = stream.lookup.guess(max_draft, is_guided=sequence.awaits_mask)
            rates = (stream.acceptance.rate(guess.evidence) for guess in stream.looked_up)
            if self.drafter and next(rates, 0) < stream.acceptance.rate(_ANY_DRAFTED):
                for_drafter.append(sequence)
            else:
                stream.chosen = stream.looked_up
        if self.drafter:
            self._run_drafter(self.drafter, for_drafter, max_draft)
        for sequence in fresh:
            stream = self._streams[sequence]
            stream.chosen = stream.chosen or stream.looked_up
            pairs = zip(stream.chosen, stream.chances(), strict=True)
            sequence.draft = [
                guess.token for guess, chance in pairs if chance > _MIN_CHANCE or stream.drafted
            ]
        return fresh

    def observe(self) -> None:
        """Let the drafter catch up with the last step, unless it has."""
        if self.drafter:
            step, self._unobserved = self._unobserved, None
            self.drafter.observe(step, self._scheduler.running)

    def trim(self) -> None:
        """Keep the draft tokens whose rows are likely to pay for themselves."""
        ready = [s for s in self._scheduler.running if s.unscheduled and s.draft]
        ranked: list[tuple[float, int]] = []
        for index, sequence in enumerate(ready if self.max_draft else ()):
            stream = self._stream(sequence)
            self._take_draft(stream, sequence)
            ranked += ((chance, index) for chance in stream.chances()[: self.max_draft])
        ranked.sort(reverse=True)
        count = self._best_count([chance for chance, _ in ranked])[0] + self._probe if ranked else 0
        kept = [index for _, index in ranked[: max(0, count)]]
        for index, sequence in enumerate(ready):
            del sequence.draft[kept.count(index) :]

    def record(self, step: Step, seconds: float | None) -> None:
        """Note a step that succeeded. `seconds` is None if it overlapped others."""
        self._unobserved, rows = step, sum(len(chunk.token_ids) for chunk in step.chunks)
        is_decoding = rows == len(step.rows) <= MAX_ROWS
        if step.sequences != self._last_sequences or not is_decoding:
            self._measured_costs.interrupt()
        self._last_sequences = step.sequences
        if seconds and is_decoding:
            self._measured_costs.record_step(rows, seconds)

    def reset(self) -> None:
        self._unobserved, self._streams, self._last_sequences = None, {}, []

    @property
    def _is_seeded(self) -> bool:
        return any(sequence.params.seed is not None for sequence in self._scheduler.running)

    @property
    def _costs(self) -> StepCosts:
        return self._fixed_costs if self._is_seeded else self._measured_costs

    def _stream(self, sequence: Sequence) -> _Stream:
        if sequence not in self._streams:
            acceptance = self._acceptance if sequence.params.seed is None else Acceptance()
            self._streams[sequence] = _Stream(PromptLookup(sequence.tokens, self._after_space), acceptance)
        return self._streams[sequence]

    def _choose_probe(self) -> None:
        """Probes are frequent at first, while nothing has been measured."""
        self._steps += 1
        step = self._scheduler.running[0].output_length if self._is_seeded else self._steps
        turn, offset = divmod(step, min(_MAX_PROBE_PERIOD, 2 ** (2 + step // 32 if step < 128 else 6)))
        self._probe = 0 if offset else 1 if turn % 2 else -1

    def _run_drafter(self, drafter: Drafter, sequences: list[Sequence], max_draft: int) -> None:
        """Draft a token at a time, for as long as the next is expected to pay for that and for its row."""
        extra_steps = max(0, self._probe)
        for depth in range(1, max_draft + 1):
            sequences = [s for s in sequences if self._scheduler.reserve_draft(s, depth)]
            if not sequences or (not self._pays_to_draft(sequences) and (extra_steps := extra_steps - 1) < 0):
                return
            if not (sequences := list(filter(drafter.prepare, sequences))):
                return
            started = time.perf_counter()
            samples = dict(zip(sequences, drafter.draft(sequences), strict=True))
            self._measured_costs.record_draft_step(time.perf_counter() - started)
            self._drafting_cost += self._costs.draft_step
            sequences = [sequence for sequence in sequences if not samples[sequence].failed]
            for sequence in sequences:
                stream, logprob = self._streams[sequence], samples[sequence].logprob
                assert logprob
                level = min(int(math.exp(logprob.logprob) * len(_BY_CONFIDENCE)), len(_BY_CONFIDENCE) - 1)
                stream.drafted.append(Guess(logprob.token_id, _BY_CONFIDENCE[level]))
                stream.chosen = stream.drafted
                sequence.draft.append(logprob.token_id)

    def _pays_to_draft(self, sequences: list[Sequence]) -> bool:
        chances = [chance for stream in self._streams.values() for chance in stream.chances()]
        hoped = [
            stream.acceptance.rate(_ANY_DRAFTED) * (stream.chances() or [1])[-1]
            for stream in map(self._streams.__getitem__, sequences)
        ]
        return self._best_count(chances + hoped, self._costs.draft_step)[1] > self._best_count(chances)[1]

    def _best_count(self, chances: list[float], more_drafting: float = 0) -> tuple[int, float]:
        """How many of the likeliest draft tokens to check, and the speed that is expected of that."""
        streams, costs, spent = len(self._scheduler.running), self._costs, self._drafting_cost + more_drafting
        expected = accumulate(sorted(chances, reverse=True), initial=streams)
        speeds = [tokens / (spent + costs.of(rows)) for rows, tokens in enumerate(expected, start=streams)]
        return speeds.index(best := max(speeds)), best

    @staticmethod
    def _take_draft(stream: _Stream, sequence: Sequence) -> None:
        """Make the chosen guesses those of the sequence's draft, which a grammar may have cut or changed."""
        chosen = stream.chosen
        stream.chosen = [
            Guess(token, _FORCED) if index in sequence.forced or index >= len(chosen) else chosen[index]
            for index, token in enumerate(sequence.draft)
        ]
        if sequence.forced:
            stream.forced = stream.chosen
