"""Drafting with a smaller model, which has a cache of its own."""

from dataclasses import dataclass, field, replace

from pagecast.manifests.artifact import Artifact
from pagecast.runtime.backends.backend import open_backend
from pagecast.runtime.core.batch import PlannedChunk, StepBatch
from pagecast.runtime.core.block_pool import BlockPool, blocks_for
from pagecast.runtime.core.sampler import Sample
from pagecast.runtime.core.scheduler import Step
from pagecast.runtime.core.sequence import Sequence
from pagecast.runtime.options import EngineOptions
from pagecast.runtime.speculative.drafter import drafting_row


@dataclass
class _Cached:
    """What the draft model's cache holds for one sequence."""

    tokens: list[int] = field(default_factory=list)
    blocks: list[int] = field(default_factory=list)
    checked: int = 0
    """How many leading tokens are known to be the sequence's own, and not drafted."""
    states: dict[int, int] = field(default_factory=dict)
    """For a hybrid, the slot of the state after so many tokens."""


class DraftModel:
    """A `Drafter` that reads a sequence's tokens only when it is asked to draft for it."""

    def __init__(self, draft: Artifact, target: Artifact, options: EngineOptions) -> None:
        tokens = draft.manifest.tokens
        count = min(tokens.count, target.manifest.tokens.count)  # it may draft only what both know
        manifest = draft.manifest.model_copy(update={"tokens": tokens.model_copy(update={"count": count})})
        self._backend = open_backend(replace(draft, manifest=manifest), options)
        self._pool = BlockPool(self._backend.cache_config.num_blocks)
        self._slots = BlockPool(self._backend.cache_config.num_states)
        self._step_tokens = options.max_batch_tokens
        self._cached: dict[int, _Cached] = {}
        self._prepared = 0
        """How many sequences the next step must have a slot for."""

    def observe(self, step: Step | None, running: list[Sequence]) -> None:
        self._prepared = 0
        for gone in self._cached.keys() - {sequence.id for sequence in running}:
            self._slots.release(list(self._cached[gone].states.values()))
            self._pool.release(self._cached.pop(gone).blocks)

    def prepare(self, sequence: Sequence) -> bool:
        cached, cache_config = self._cached.setdefault(sequence.id, _Cached()), self._backend.cache_config
        length = len(sequence.tokens) + len(sequence.draft)
        missing = blocks_for(length, cache_config.block_size) - len(cached.blocks)
        if (
            length > cache_config.context_length
            or missing > self._pool.free_count
            or max(sequence.tokens[cached.checked :]) >= cache_config.vocab_size
        ):
            return False
        cached.blocks += self._pool.allocate(max(0, missing))
        is_ready = bool(sequence.draft or self._catch_up(sequence)) and self._has_slots(self._prepared + 1)
        self._prepared += is_ready
        return is_ready

    def draft(self, sequences: list[Sequence]) -> list[Sample]:
        self._prepared = 0
        chunks = [self._chunk(s, len(s.tokens) + len(s.draft)) for s in sequences]
        batch = StepBatch.from_chunks(chunks, self._backend.cache_config.block_size)
        samples = self._backend.sample(batch, list(map(drafting_row, sequences)))
        for sequence, chunk in zip(sequences, chunks, strict=True):
            self._cached[sequence.id].tokens += chunk.token_ids
        return samples

    def _catch_up(self, sequence: Sequence) -> bool:
        """Make the cache hold all but the sequence's last few tokens. False if there is no slot for that."""
        cached, cache_config = self._cached[sequence.id], self._backend.cache_config
        common = min(len(cached.tokens), len(sequence.tokens) - 1)
        wrong = (i for i in range(cached.checked, common) if cached.tokens[i] != sequence.tokens[i])
        cached.checked = next(wrong, common)
        self._rewind(cached, cached.checked)
        while len(sequence.tokens) - len(cached.tokens) > self._step_tokens:
            if not self._has_slots(1):
                return False
            chunk = self._chunk(sequence, len(cached.tokens) + self._step_tokens)
            self._backend.forward(StepBatch.from_chunks([chunk], cache_config.block_size))
            cached.tokens += chunk.token_ids
            self._rewind(cached, len(cached.tokens))
        return True

    def _rewind(self, cached: _Cached, length: int) -> None:
        """Go back to `length` tokens or, for a hybrid, to its last state before that. Keep no other state."""
        if self._slots.size:
            length = max((end for end in cached.states if end <= length), default=0)
            self._slots.release([cached.states.pop(end) for end in cached.states.keys() - {length}])
        del cached.tokens[length:]
        cached.checked = min(cached.checked, length)

    def _has_slots(self, count: int) -> bool:
        return not self._slots.size or self._slots.free_count >= count

    def _chunk(self, sequence: Sequence, end: int) -> PlannedChunk:
        cached = self._cached[sequence.id]
        past, length = len(cached.tokens), len(sequence.tokens)
        draft_tokens = sequence.draft[max(0, past - length) : max(0, end - length)]
        if self._slots.size:
            (cached.states[end],) = self._slots.allocate(1)
        states = (cached.states.get(past, 0), cached.states[end]) if self._slots.size else ()
        return PlannedChunk(sequence.tokens[past:end] + draft_tokens, past, cached.blocks, states=states)
