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


@dataclass(frozen=True, slots=True)
class Progress:
    """The tokens that one sequence gained in a step."""

    sequence: Sequence
    samples: list[Sample]
    finish_reason: FinishReason | None


class Scheduler:
    """First come, first served. The oldest sequence is never preempted, so every request finishes."""

    def __init__(
        self, limits: Limits, *, max_batch_tokens: int, prefix_caching: bool, stop_ids: Collection[int]
    ) -> None:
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
        self.waiting.append(sequence)

    def abort(self, sequence_id: int) -> None:
        for sequence in self.running:
            if sequence.id == sequence_id:
                self._retire(sequence)
                return
        self.waiting = deque(sequence for sequence in self.waiting if sequence.id != sequence_id)

    def schedule(self) -> Step | None:
        """Plan a step. Nothing counts as computed until `commit`, so a failed step can be planned again."""
        preempted = self._grow_running()
        budget = self._max_batch_tokens
        if decoding := sum(sequence.is_decoding for sequence in self.running):
            budget = min(budget, decoding + self.prefill_beside_decode)
        shares: list[tuple[Sequence, int]] = []
        while budget and (len(shares) < len(self.running) or (not preempted and self._admit())):
            sequence = self.running[len(shares)]
            count = min(budget, len(sequence.tokens) - sequence.computed)
            shares.append((sequence, count))
            budget -= count

        step = Step([], [], [])
        for sequence, count in shares:
            start = sequence.computed
            draft = self._fit_draft(sequence, budget)
            budget -= len(draft)
            wanted = range(max(start, sequence.first_wanted_row), start + count + len(draft))
            tokens = sequence.tokens[start : start + count] + draft
            step.sequences.append(sequence)
            step.chunks.append(Chunk(tokens, start, sequence.blocks, logits=len(wanted)))
            step.rows.extend(map(sequence.row, wanted))
        return step if shares else None

    def commit(self, step: Step, samples: list[Sample]) -> list[Progress]:
        """Record a step that succeeded. `samples` answers `step.rows`."""
        progress, row = [], 0
        for sequence, chunk in zip(step.sequences, step.chunks, strict=True):
            gained, finish_reason = self._advance(sequence, chunk, samples[row : row + chunk.logits])
            row += chunk.logits
            self._publish(sequence, since=chunk.past)
            if finish_reason:
                self._retire(sequence)
            if gained:
                progress.append(Progress(sequence, gained, finish_reason))
        return progress

    def _grow_running(self) -> bool:
        """Give each running sequence room for its tokens, preempting the newest. Say whether any was."""
        before, index = self.preemptions, 0
        while index < len(self.running):
            sequence = self.running[index]
            missing = blocks_for(len(sequence.tokens), self._block_size) - len(sequence.blocks)
            if missing > self.pool.free_count:
                newest = self.running[-1]
                self._retire(newest)
                self.waiting.appendleft(newest)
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

    def _retire(self, sequence: Sequence) -> None:
        self.running.remove(sequence)
        self.pool.release(sequence.blocks)
        sequence.blocks, sequence.draft, sequence.computed = [], [], 0
