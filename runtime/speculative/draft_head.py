"""Drafting from the model's own hidden states: with its MTP head, or with one of Gemma 4's assistants."""

from dataclasses import dataclass, field, replace

import numpy as np

from pagecast.manifests import schema
from pagecast.runtime.backends.backend import Backend
from pagecast.runtime.backends.cache_memory import CacheArray
from pagecast.runtime.core.batch import Floats, PlannedChunk, StepBatch
from pagecast.runtime.core.sampler import Sample
from pagecast.runtime.core.scheduler import Step
from pagecast.runtime.core.sequence import Sequence
from pagecast.runtime.speculative.drafter import drafting_row


@dataclass
class _Hidden:
    """One sequence's latest hidden states."""

    start: int
    rows: Floats
    """The model's, for the tokens from `start` on. They end just before the sequence's last token."""
    cached: int
    """The head's cache is right up to this position."""
    drafted: list[Floats] = field(default_factory=list)
    """The head's own, from which each draft token came."""

    @property
    def end(self) -> int:
        return self.start + len(self.rows)


class DraftHead:
    """A head reads a token's hidden state and the next token, and guesses the one after that.

    An MTP head caches each such pair at the first token's position, under the model's own block tables. It
    thus shares the model's prefix hits and preemptions, as long as it fills each block when the model does.
    Until then, it catches up only to draft. An assistant reads the model's cache, and has none of its own.
    """

    def __init__(self, head: Backend, model: Backend, record: schema.DraftHead) -> None:
        self._head, self._model, self._has_cache = head, model, not record.shares_cache
        self._block_size = head.cache_config.block_size
        # An indexer pools the keys of a group of tokens. A chunk that starts with its group needs no state.
        self._group = max(kv.sparsity.group_tokens if kv.sparsity else 1 for kv in record.kv.attention)
        self._hidden: dict[Sequence, _Hidden] = {}

    @property
    def cache_arrays(self) -> list[CacheArray]:
        """Its part of the model's blocks."""
        return [array for array in self._head.cache_arrays if array.kind == "full"]

    def observe(self, step: Step | None, running: list[Sequence]) -> None:
        filling, first = [], 0
        for sequence, chunk in zip(step.sequences, step.chunks, strict=True) if step else ():
            if accepted := min(len(chunk.token_ids), len(sequence.tokens) - 1 - chunk.past):
                hidden = self._add(sequence, chunk.past, self._model.hidden_states[first : first + accepted])
                if self._has_cache and hidden.cached // self._block_size < hidden.end // self._block_size:
                    # A sequence that has ended has given its blocks back, but its last chunk names them.
                    filling.append((hidden, self._chunk(sequence, hidden.start, [], chunk)))
            first += len(chunk.token_ids)
        if filling:
            batch = self._batch([chunk for _, chunk in filling], logits=0)
            self._head.forward(batch, np.concatenate([hidden.rows for hidden, _ in filling]))
            for hidden, _ in filling:
                self._mark_cached(hidden)
        self._hidden = {sequence: self._hidden[sequence] for sequence in running if sequence in self._hidden}

    def prepare(self, sequence: Sequence) -> bool:
        return sequence in self._hidden and self._hidden[sequence].end == len(sequence.tokens) - 1

    def draft(self, sequences: list[Sequence]) -> list[Sample]:
        chunks, inputs = [], []
        for sequence in sequences:
            hidden, depth = self._hidden[sequence], len(sequence.draft)
            del hidden.drafted[depth:]
            start = self._group_start(hidden.end - 1 + depth) if depth else hidden.start
            chunks.append(self._chunk(sequence, start, sequence.draft, sequence))
            inputs.append(np.vstack([hidden.rows, *hidden.drafted])[start - hidden.start :])
        rows = list(map(drafting_row, sequences))
        samples = self._head.sample(self._batch(chunks, logits=1), rows, np.concatenate(inputs))
        for sequence, drafted in zip(sequences, self._head.hidden_states, strict=True):
            self._mark_cached(self._hidden[sequence])
            self._hidden[sequence].drafted.append(drafted.copy())
        return samples

    def _add(self, sequence: Sequence, start: int, rows: Floats) -> _Hidden:
        hidden = self._hidden.get(sequence)
        if hidden is None or hidden.end != start:
            hidden = self._hidden[sequence] = _Hidden(start, rows[:0], cached=start)
        hidden.rows = np.concatenate([hidden.rows, rows])
        self._keep_from(hidden, hidden.cached if self._has_cache else hidden.end - 1)
        return hidden

    def _mark_cached(self, hidden: _Hidden) -> None:
        hidden.cached = hidden.end
        self._keep_from(hidden, hidden.end - 1)

    def _keep_from(self, hidden: _Hidden, position: int) -> None:
        start = self._group_start(position)
        hidden.start, hidden.rows = start, hidden.rows[start - hidden.start :].copy()

    def _group_start(self, position: int) -> int:
        return position - position % self._group

    def _chunk(
        self, sequence: Sequence, start: int, draft: list[int], tables: Sequence | PlannedChunk
    ) -> PlannedChunk:
        """The tokens that follow the positions from `start` on, to the end of the draft."""
        end = self._hidden[sequence].end
        tokens = sequence.tokens[start + 1 : end + 1] + draft[max(0, start - end) :]
        images = sequence.images.positions(start + 1, start + 1 + len(tokens)) if sequence.images else None
        past = start if self._has_cache else end - 1  # an assistant stays where the model's cache ends
        return PlannedChunk(
            tokens, past, tables.blocks, window_blocks=tables.window_blocks or None, images=images
        )

    def _batch(self, chunks: list[PlannedChunk], logits: int) -> StepBatch:
        numbered = [replace(chunk, logits=logits, states=(slot, slot)) for slot, chunk in enumerate(chunks)]
        return StepBatch.from_chunks(numbered, self._block_size)
