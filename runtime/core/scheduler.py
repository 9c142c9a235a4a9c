"""The scheduler: which tokens the next step computes. It is deterministic, with one token budget."""

from bisect import insort
from collections.abc import Collection
from dataclasses import dataclass
from functools import partial
from operator import attrgetter

from pagecast.manifests.errors import RequestError
from pagecast.runtime.core.batch import CacheConfig, Chunk, PlannedChunk
from pagecast.runtime.core.block_pool import BlockPool
from pagecast.runtime.core.cache_manager import CacheManager
from pagecast.runtime.core.sampler import Sample, SamplingRow
from pagecast.runtime.core.saved_blocks import SavedBlocks
from pagecast.runtime.core.sequence import FinishReason, Sequence

_ARRIVAL = attrgetter("id")
_LOOK_AHEAD = 256
"""How many waiting sequences are considered for a step's prefill budget."""


@dataclass(frozen=True, slots=True)
class Step:
    """A planned step: a chunk for each sequence, and how to sample each row of logits that they yield."""

    sequences: list[Sequence]
    chunks: list[PlannedChunk]
    rows: list[SamplingRow]
    restarts: list[int]


@dataclass(frozen=True, slots=True)
class SequenceOutput:
    """The tokens that one sequence gained in a step."""

    sequence: Sequence
    samples: list[Sample]
    finish_reason: FinishReason | None
    failed: bool = False
    """Its logits were not finite, and it has been retired."""


@dataclass(frozen=True, slots=True)
class SchedulerStats:
    running: int
    waiting: int = 0
    cache_usage: float = 0
    preemptions: int = 0
    draft_tokens: int = 0
    """How many have been checked by a step, since the start."""
    accepted_tokens: int = 0


class Scheduler:
    """Each step gives every decoding sequence a token, and shares the rest of its budget among prompts.

    The oldest prompt gets half of that rest, so none starves. The other half goes to the prompts with the
    least left to compute, so a short one does not wait for a long one. The oldest sequence is never
    preempted, so every request finishes.

    Up to `depth` steps may be in flight. They must be computed and committed in the order they were planned,
    which is also what makes it safe to hand on a block that an earlier step is still writing.
    """

    def __init__(
        self,
        cache_config: CacheConfig,
        *,
        max_batch_tokens: int,
        prefix_caching: bool,
        stop_ids: Collection[int],
        depth: int = 1,
        max_unsplittable: int = 0,
        saved: SavedBlocks | None = None,
    ) -> None:
        """`max_unsplittable` is the most tokens of an image that must be computed in one chunk."""
        self._cache_config, self._depth = cache_config, depth
        self._empty_cache = partial(
            CacheManager,
            cache_config,
            step_tokens=max(max_batch_tokens, max_unsplittable),
            depth=depth,
            prefix_caching=prefix_caching,
            saved=saved,
        )
        self.cache = self._empty_cache()
        self.running: list[Sequence] = []
        self.waiting: list[Sequence] = []
        """Both `running` and `waiting` are in order of arrival."""
        self.preemptions = self.draft_tokens = self.accepted_tokens = 0
        self.capacity = min(cache_config.context_length, self.pool.size * cache_config.block_size)
        """The most tokens that one sequence can have in the cache."""
        self.max_prefill_tokens = max_batch_tokens
        """Bounds how long a new request waits for its first step. The server lowers this and the next."""
        self.max_prefill_tokens_with_decode = max_batch_tokens
        """The same for a step that also decodes, which bounds how long a stream stalls."""
        self._block_size = cache_config.block_size
        self._max_batch_tokens = max_batch_tokens
        self.stop_ids = frozenset(stop_ids)
        self._longest = min(cache_config.context_length, self.capacity + 1)  # the last token is never cached

    @property
    def pool(self) -> BlockPool:
        return self.cache.pool

    def add(self, sequence: Sequence) -> None:
        if not 0 < len(sequence.tokens) < self._longest:
            raise RequestError(
                f"A prompt must have 1 to {self._longest - 1} tokens, not {len(sequence.tokens)}."
            )
        if self._cache_config.is_long(len(sequence.tokens)):
            sequence.become_long()
        insort(self.waiting, sequence, key=_ARRIVAL)

    def abort(self, sequence_id: int) -> None:
        for sequence in self.running:
            if sequence.id == sequence_id:
                self._retire(sequence)
                return
        self.waiting = [sequence for sequence in self.waiting if sequence.id != sequence_id]

    def schedule(self) -> Step | None:
        """Plan a step from what is not in flight. Answer it with `commit` or `roll_back`."""
        preempted = self._grow_running()
        budget, decoding = self._max_batch_tokens, [s for s in self.running if s.is_decoding]
        # The other streams go in the next steps, so that no stage idles.
        streams = min(budget, -(-len(decoding) // self._depth))
        shares = dict.fromkeys([sequence for sequence in decoding if sequence.unscheduled][:streams], 1)
        prefill = self.max_prefill_tokens_with_decode if decoding else self.max_prefill_tokens
        shares |= self._share_prefill(min(budget - len(shares), prefill), may_admit=not preempted)
        budget -= sum(shares.values())

        # A chunk that would split an image stops before it or, if it starts there, overruns its share to take
        # it whole. Only one chunk in a step may overrun.
        step, has_overrun = Step([], [], [], []), False
        for sequence, count in shares.items():
            start = sequence.computed + sequence.in_flight
            count = self.cache.chunk_length(sequence, start, count)
            if sequence.images and (image := sequence.images.unsplittable(start + count)):
                if image.start > start:
                    end = image.start
                elif has_overrun:
                    continue
                else:
                    end, has_overrun = image.stop, True
                count, budget = end - start, max(0, budget + start + count - end)
            draft = sequence.draft[: min(budget, self._room_for_draft(sequence))] if sequence.draft else []
            budget -= len(draft)
            wanted = range(max(start, sequence.first_wanted_row), start + count + len(draft))
            step.chunks.append(self.cache.plan(sequence, range(start, start + count), draft, len(wanted)))
            sequence.in_flight += count + len(draft)
            step.sequences.append(sequence)
            step.rows.extend(map(sequence.row, wanted))
            step.restarts.append(sequence.restarts)
        return step if shares else None

    def reserve_draft(self, sequence: Sequence, count: int) -> bool:
        """Give a decoding sequence the blocks for so many draft tokens, if no other sequence needs them."""
        return count <= self._room_for_draft(sequence) and self.cache.grow(sequence, count)

    def commit(self, step: Step, samples: list[Sample]) -> list[SequenceOutput]:
        """Record a step that succeeded. `samples` answers `step.rows`."""
        outputs, row = [], 0
        for sequence, chunk, restarts in zip(step.sequences, step.chunks, step.restarts, strict=True):
            chunk_samples = samples[row : row + chunk.logits]
            row += chunk.logits
            if sequence.restarts != restarts:
                continue
            sequence.in_flight -= len(chunk.token_ids)
            if any(sample.failed for sample in chunk_samples):
                self._retire(sequence)
                outputs.append(SequenceOutput(sequence, [], None, failed=True))
                continue
            gained, finish_reason = self._advance(sequence, chunk, chunk_samples)
            self.cache.commit(sequence, chunk)
            if finish_reason:
                self._retire(sequence)
            elif not sequence.is_long and self._cache_config.is_long(len(sequence.tokens)):
                self._requeue(sequence)
                sequence.become_long()
            if gained:
                outputs.append(SequenceOutput(sequence, gained, finish_reason))
        return outputs

    def roll_back(self) -> None:
        """Give up every step in flight. Their work is planned again."""
        for sequence in [sequence for sequence in self.running if sequence.in_flight]:
            sequence.in_flight = 0
            if sequence.state:  # the step may have overwritten it
                self._requeue(sequence)

    def lose_cache(self) -> None:
        """The cache's contents are gone, so every sequence is computed again."""
        while self.running:
            self._requeue(self.running[-1])
        self.cache = self._empty_cache()

    def reset(self) -> None:
        """Drop every sequence and all that is cached, trusting none of the records of who holds what."""
        self.running, self.waiting, self.cache = [], [], self._empty_cache()

    def _grow_running(self) -> bool:
        """Give each running sequence room for its tokens, preempting the newest. Say whether any was."""
        before, index = self.preemptions, 0
        while index < len(self.running):
            if self.cache.grow(self.running[index]):
                index += 1
            else:
                self._requeue(self.running[-1])
                self.preemptions += 1
        return self.preemptions > before

    def _share_prefill(self, budget: int, *, may_admit: bool) -> dict[Sequence, int]:
        """How many tokens of each prompt this step computes. Waiting sequences that get some are admitted."""
        started = [sequence for sequence in self.running if sequence.unscheduled and not sequence.is_decoding]
        oldest = min(started[:1] + self.waiting[:1], key=_ARRIVAL, default=None)
        if budget and may_admit and oldest and oldest not in started:
            # Nobody overtakes the oldest while it waits for blocks, or it might never get them.
            may_admit = self._admit(oldest)
            started = [oldest, *started] if may_admit else started
        if not budget or not started:
            return {}

        shares = {started[0]: min(started[0].unscheduled, -(-budget // 2))}
        budget -= shares[started[0]]
        left = {sequence: sequence.unscheduled - shares.get(sequence, 0) for sequence in started}
        for sequence in self.waiting[:_LOOK_AHEAD] if may_admit else ():
            cached = len(self.cache.find_prefix(sequence).blocks)
            left[sequence] = len(sequence.tokens) - cached * self._block_size
        for sequence in sorted(left, key=lambda sequence: (left[sequence], sequence.id)):
            if budget and (sequence in started or self._admit(sequence)):
                count = min(budget, sequence.unscheduled - shares.get(sequence, 0))
                shares[sequence], budget = shares.get(sequence, 0) + count, budget - count
        return {sequence: count for sequence, count in shares.items() if count}

    def _admit(self, sequence: Sequence) -> bool:
        if not self.cache.admit(sequence):
            return False
        if sequence.cached_tokens is None:
            sequence.cached_tokens = sequence.computed
        self.waiting.remove(sequence)
        insort(self.running, sequence, key=_ARRIVAL)
        return True

    def _room_for_draft(self, sequence: Sequence) -> int:
        """How many draft tokens fit its length limit, and the blocks that no other sequence needs."""
        length, short_context = len(sequence.tokens), self._cache_config.short_context
        room = self.cache.room_for_draft(sequence, may_grow=not self.waiting)
        if short_context and not sequence.is_long:
            room = min(room, short_context - length)
        return min(room, self._length_limit(sequence) - length - 1)

    def _advance(
        self, sequence: Sequence, chunk: Chunk, samples: list[Sample]
    ) -> tuple[list[Sample], FinishReason | None]:
        end = chunk.past + len(chunk.token_ids)
        gained: list[Sample] = []
        finish_reason: FinishReason | None = None
        for position, sample in enumerate(samples, start=end - len(samples)):
            if position + 1 < sequence.prompt_length:
                assert sample.logprob is not None
                sequence.prompt_logprobs.append(sample.logprob)
                continue
            # A draft token is accepted only if it is the very token that was sampled in its place.
            if gained and chunk.token_ids[position - chunk.past] != gained[-1].token_id:
                break
            gained.append(sample)
            sequence.tokens.append(sample.token_id)
            if finish_reason := self._finish_reason(sequence):
                break
        sequence.computed = min(end, len(sequence.tokens) - 1)
        if gained:
            self.draft_tokens += end - (len(sequence.tokens) - len(gained))
            self.accepted_tokens += len(gained) - 1
        sequence.drop_draft()
        return gained, finish_reason

    def _finish_reason(self, sequence: Sequence) -> FinishReason | None:
        last = sequence.tokens[-1]
        is_eos = last in self.stop_ids or last in sequence.stop_ids
        if (is_eos and not sequence.params.ignore_eos) or last in sequence.params.stop_token_ids:
            return "stop"
        return "length" if len(sequence.tokens) >= self._length_limit(sequence) else None

    def _length_limit(self, sequence: Sequence) -> int:
        return min(self._longest, sequence.prompt_length + (sequence.params.max_tokens or self._longest))

    def _requeue(self, sequence: Sequence) -> None:
        self._retire(sequence)
        insort(self.waiting, sequence, key=_ARRIVAL)

    def _retire(self, sequence: Sequence) -> None:
        self.running.remove(sequence)
        self.cache.release(sequence)
        sequence.drop_draft()
        sequence.computed = sequence.in_flight = 0
        sequence.restarts += 1
        if sequence.images:
            sequence.images.features.clear()
