"""Who computes what in the next step. Deterministic, with one token budget and no phases."""

from collections import deque
from collections.abc import Collection
from dataclasses import dataclass

from pagecast.manifests.errors import RequestError
from pagecast.runtime.core.batch import Chunk, Limits
from pagecast.runtime.core.block_pool import BlockPool, blocks_for
from pagecast.runtime.core.sampler import Row, Sample
from pagecast.runtime.core.sequence import FinishReason, Sequence


@dataclass(frozen=True, slots=True)
class Step:
    sequences: list[Sequence]
    chunks: list[Chunk]
    rows: list[Row]
    restarts: list[int]


@dataclass(frozen=True, slots=True)
class Progress:
    """The tokens that one sequence gained in a step."""

    sequence: Sequence
    samples: list[Sample]
    finish_reason: FinishReason | None


class Scheduler:
    """First come, first served. The oldest sequence is never preempted, so every request finishes.

    Up to `depth` steps may be in flight. They must be computed and committed in the order they were planned,
    which is also what makes it safe to hand on a block that an earlier step is still writing.
    """

    def __init__(
        self,
        limits: Limits,
        *,
        max_batch_tokens: int,
        prefix_caching: bool,
        stop_ids: Collection[int],
        depth: int = 1,
    ) -> None:
        self._limits, self._depth = limits, depth
        self.pool = BlockPool(limits.num_blocks)
        self.running: list[Sequence] = []
        self.waiting: deque[Sequence] = deque()
        self.preemptions = 0
        self.capacity = min(limits.context_length, limits.num_blocks * limits.block_size)
        """The most tokens that one sequence can have in the cache."""
        self.prefill_beside_decode = max_batch_tokens
        """The most prompt tokens in a step that also decodes, which bounds how long a stream stalls."""
        self._block_size = limits.block_size
        self._max_batch_tokens = max_batch_tokens
        self._prefix_caching = prefix_caching
        self.stop_ids = frozenset(stop_ids)
        self._longest = min(limits.context_length, self.capacity + 1)  # the last token is never cached

    def add(self, sequence: Sequence) -> None:
        if not 0 < len(sequence.tokens) < self._longest:
            raise RequestError(
                f"A prompt must have 1 to {self._longest - 1} tokens, not {len(sequence.tokens)}."
            )
        if self._limits.is_long(len(sequence.tokens)):
            sequence.become_long()
        self.waiting.append(sequence)

    def abort(self, sequence_id: int) -> None:
        for sequence in self.running:
            if sequence.id == sequence_id:
                self._retire(sequence)
                return
        self.waiting = deque(sequence for sequence in self.waiting if sequence.id != sequence_id)

    def schedule(self) -> Step | None:
        """Plan a step from what is not in flight. Answer it with `commit` or `roll_back`."""
        preempted = self._grow_running()
        budget = self._max_batch_tokens
        if decoding := sum(sequence.is_decoding for sequence in self.running):
            budget = min(budget, decoding + self.prefill_beside_decode)
        # The other streams go in the next steps, so that no stage idles.
        streams = -(-decoding // self._depth) if self._depth > 1 and decoding else budget
        shares: list[tuple[Sequence, int]] = []
        index = 0
        while budget and (index < len(self.running) or (not preempted and self._admit())):
            sequence, index = self.running[index], index + 1
            if sequence.unscheduled and (streams or not sequence.is_decoding):
                streams -= sequence.is_decoding
                shares.append((sequence, count := min(budget, sequence.unscheduled)))
                budget -= count

        step = Step([], [], [], [])
        for sequence, count in shares:
            start = sequence.computed + sequence.in_flight
            draft = self._fit_draft(sequence, budget)
            budget -= len(draft)
            wanted = range(max(start, sequence.first_wanted_row), start + count + len(draft))
            tokens = sequence.tokens[start : start + count] + draft
            sequence.in_flight += len(tokens)
            step.sequences.append(sequence)
            step.chunks.append(Chunk(tokens, start, sequence.blocks, len(wanted), len(sequence.tokens)))
            step.rows.extend(map(sequence.row, wanted))
            step.restarts.append(sequence.restarts)
        return step if shares else None

    def commit(self, step: Step, samples: list[Sample]) -> list[Progress]:
        """Record a step that succeeded. `samples` answers `step.rows`."""
        progress, row = [], 0
        for sequence, chunk, restarts in zip(step.sequences, step.chunks, step.restarts, strict=True):
            own = samples[row : (row := row + chunk.logits)]
            if sequence.restarts != restarts:
                continue
            sequence.in_flight -= len(chunk.token_ids)
            gained, finish_reason = self._advance(sequence, chunk, own)
            self._publish(sequence, since=chunk.past)
            if finish_reason:
                self._retire(sequence)
            elif not sequence.is_long and self._limits.is_long(len(sequence.tokens)):
                sequence.become_long()
                self._requeue(sequence)
            if gained:
                progress.append(Progress(sequence, gained, finish_reason))
        return progress

    def roll_back(self) -> None:
        """Give up every step in flight. Their work is planned again."""
        for sequence in self.running:
            sequence.in_flight = 0

    def lose_cache(self) -> None:
        """The cache's contents are gone, so every sequence is computed again."""
        while self.running:
            self._requeue(self.running[-1])
        self.pool = BlockPool(self.pool.size)

    def _grow_running(self) -> bool:
        """Give each running sequence room for its tokens, preempting the newest. Say whether any was."""
        before, index = self.preemptions, 0
        while index < len(self.running):
            sequence = self.running[index]
            missing = blocks_for(len(sequence.tokens), self._block_size) - len(sequence.blocks)
            if missing > self.pool.free_count:
                self._requeue(self.running[-1])
                self.preemptions += 1
                continue
            if missing > 0:
                sequence.blocks += self.pool.allocate(missing)
            index += 1
        return self.preemptions > before

    def _admit(self) -> bool:
        """Start the next waiting sequence if all its tokens fit: half a prefill would only be thrown away."""
        if not self.waiting:
            return False
        sequence = self.waiting[0]
        reusable = sequence.first_wanted_row // self._block_size if self._prefix_caching else 0
        shared = self.pool.find_prefix(sequence.block_hashes(reusable, self._block_size))
        fresh = blocks_for(len(sequence.tokens), self._block_size) - len(shared)
        if fresh + sum(not self.pool.holders(block) for block in shared) > self.pool.free_count:
            return False
        self.pool.share(shared)
        sequence.blocks = shared + self.pool.allocate(fresh)
        sequence.computed = len(shared) * self._block_size
        if sequence.cached_tokens is None:
            sequence.cached_tokens = sequence.computed
        self.running.append(self.waiting.popleft())
        return True

    def _fit_draft(self, sequence: Sequence, budget: int) -> list[int]:
        """The part of a draft that fits in what nobody else needs."""
        if not sequence.draft:
            return []
        length = len(sequence.tokens)
        spare_blocks = 0 if self.waiting else self.pool.free_count
        room = (len(sequence.blocks) + spare_blocks) * self._block_size - length
        draft = sequence.draft[: min(budget, room, self._length_limit(sequence) - length - 1)]
        if self._limits.short_context and not sequence.is_long:
            del draft[self._limits.short_context - length :]
        missing = blocks_for(length + len(draft), self._block_size) - len(sequence.blocks)
        sequence.blocks += self.pool.allocate(max(0, missing))
        return draft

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
            # A draft token stands only if it is the very token that was sampled in its place.
            if gained and chunk.token_ids[position - chunk.past] != gained[-1].token_id:
                break
            gained.append(sample)
            sequence.tokens.append(sample.token_id)
            if finish_reason := self._finish_reason(sequence):
                break
        sequence.computed = min(end, len(sequence.tokens) - 1)
        sequence.draft = []
        return gained, finish_reason

    def _finish_reason(self, sequence: Sequence) -> FinishReason | None:
        if sequence.tokens[-1] in self.stop_ids and not sequence.params.ignore_eos:
            return "stop"
        return "length" if len(sequence.tokens) >= self._length_limit(sequence) else None

    def _length_limit(self, sequence: Sequence) -> int:
        return min(self._longest, sequence.prompt_length + (sequence.params.max_tokens or self._longest))

    def _publish(self, sequence: Sequence, since: int) -> None:
        # Appending to a u8 key block requantises it, so only full blocks may be shared.
        first, full = since // self._block_size, sequence.computed // self._block_size
        if self._prefix_caching and first < full:
            hashes = sequence.block_hashes(full, self._block_size)
            for index in range(first, full):
                self.pool.publish(sequence.blocks[index], hashes[index])

    def _requeue(self, sequence: Sequence) -> None:
        self._retire(sequence)
        self.waiting.appendleft(sequence)

    def _retire(self, sequence: Sequence) -> None:
        self.running.remove(sequence)
        self.pool.release(sequence.blocks)
        sequence.blocks, sequence.draft, sequence.computed, sequence.in_flight = [], [], 0, 0
        sequence.restarts += 1
