"""Speculative decoding: who drafts the next tokens.

The scheduler accepts a draft token only if it is the very token that the model then samples, so no drafter
can change what is generated, only how soon.
"""

import json
import math
from dataclasses import dataclass, field
from typing import Protocol

from pagecast.manifests import names
from pagecast.manifests.artifact import Artifact
from pagecast.manifests.errors import OptionError
from pagecast.manifests.text import decode_text
from pagecast.runtime.backends.backend import open_backend
from pagecast.runtime.core.batch import PlannedChunk, StepBatch
from pagecast.runtime.core.block_pool import BlockPool, blocks_for
from pagecast.runtime.core.sampler import log_softmax, sample
from pagecast.runtime.core.sequence import Sequence
from pagecast.runtime.distributed.partition import stage_layers
from pagecast.runtime.options import EngineOptions
from pagecast.runtime.speculative.prompt_lookup import PromptLookup
from pagecast.storage.verified import open_artifact

# Extra rows are cheap only while a step waits on memory, not on arithmetic.
_MAX_STREAMS, _MAX_ROWS = 4, 16
_MIN_CONFIDENCE = 0.3


class Drafter(Protocol):
    def propose(self, sequences: list[Sequence], max_draft: int) -> None:
        """Give each sequence a draft of at most `max_draft` tokens, and forget all other sequences."""


def choose_drafter(target: Artifact, options: EngineOptions) -> Drafter | None:
    if options.draft == "off":
        return None
    if options.draft == "lookup":
        return PromptLookup()
    if len(stage_layers(target.manifest, options)) > 1:
        raise OptionError(
            "A draft model cannot go with pipeline stages. Use the draft 'lookup', or one stage."
        )
    return DraftModel(target, options)


def speculate(drafter: Drafter, running: list[Sequence]) -> None:
    if 0 < len(running) <= _MAX_STREAMS and all(sequence.is_decoding for sequence in running):
        unconstrained = [sequence for sequence in running if sequence.token_mask is None]
        drafter.propose(unconstrained, _MAX_ROWS // len(running) - 1)


def open_draft(target: Artifact, location: str) -> Artifact:
    draft = open_artifact(location)
    ours, theirs = (artifact.manifest.files[names.TOKENIZER] for artifact in (target, draft))
    if ours != theirs and _vocabulary(target) != _vocabulary(draft):
        raise OptionError(
            f"The draft {draft.manifest.source.name} has another vocabulary than "
            f"{target.manifest.source.name}. Choose a smaller model of the same family."
        )
    return draft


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
    """A smaller model drafts, for as long as it is confident."""

    def __init__(self, target: Artifact, options: EngineOptions) -> None:
        draft = open_draft(target, options.draft)
        self._backend = open_backend(draft, options)
        self._pool = BlockPool(self._backend.cache_config.num_blocks)
        self._slots = BlockPool(self._backend.cache_config.num_states)
        self._token_count = min(draft.manifest.tokens.count, target.manifest.tokens.count)
        self._step_tokens = options.max_batch_tokens
        self._cached: dict[int, _Cached] = {}

    def propose(self, sequences: list[Sequence], max_draft: int) -> None:
        for gone in self._cached.keys() - {sequence.id for sequence in sequences}:
            self._slots.release(list(self._cached[gone].states.values()))
            self._pool.release(self._cached.pop(gone).blocks)
        confidence = {sequence: 1.0 for sequence in sequences if self._catch_up(sequence, max_draft)}
        while confidence and self._has_slots(len(confidence)):
            chunks = [self._chunk(s, len(s.tokens) + len(s.draft)) for s in confidence]
            logits = self._backend.forward(
                StepBatch.from_chunks(chunks, self._backend.cache_config.block_size)
            )
            # With the request's own seed, the draft draws as the target will wherever the two models agree.
            rows = [s.row(len(s.tokens) + len(s.draft) - 1) for s in confidence]
            draft_tokens = sample(logits, rows, self._token_count)
            for sequence, chunk, drafted, logprobs in zip(
                list(confidence), chunks, draft_tokens, log_softmax(logits), strict=True
            ):
                self._cached[sequence.id].tokens += chunk.token_ids
                if drafted.failed:
                    del confidence[sequence]
                    continue
                sequence.draft.append(drafted.token_id)
                confidence[sequence] *= math.exp(logprobs[drafted.token_id])
                if confidence[sequence] < _MIN_CONFIDENCE or len(sequence.draft) == max_draft:
                    del confidence[sequence]

    def _catch_up(self, sequence: Sequence, max_draft: int) -> bool:
        """Make the cache hold all but the sequence's last few tokens. False if the draft cannot take it."""
        cached, cache_config = self._cached.setdefault(sequence.id, _Cached()), self._backend.cache_config
        sequence.draft, longest = [], len(sequence.tokens) + max_draft
        missing = blocks_for(longest, cache_config.block_size) - len(cached.blocks)
        if (
            longest > cache_config.context_length
            or missing > self._pool.free_count
            or max(sequence.tokens[cached.checked :]) >= cache_config.vocab_size
        ):
            return False
        cached.blocks += self._pool.allocate(max(0, missing))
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


def _vocabulary(artifact: Artifact) -> object:
    return json.loads(decode_text((artifact.folder / names.TOKENIZER).read_bytes()))["model"].get("vocab")
