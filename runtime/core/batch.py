"""The flat arrays of one paged step, and the checks that keep the op inside its tensors."""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import accumulate, chain
from typing import Self

import numpy as np
from numpy.typing import NDArray

from pagecast.manifests.errors import RequestError
from pagecast.runtime.core.block_pool import blocks_for
from pagecast.runtime.core.params import is_whole

Integers = NDArray[np.int64]
Floats = NDArray[np.float32]


@dataclass(frozen=True, slots=True)
class Chunk:
    """One sequence's share of a step."""

    token_ids: Sequence[int]
    """The tokens to compute now."""
    past: int
    """How many tokens before them are already in the cache."""
    blocks: Sequence[int]
    """The sequence's block table. It covers at least the past and new tokens."""
    logits: int = 1
    """How many of the new tokens, counted from the last, yield logits."""
    length: int = 0
    """The whole sequence's length, if more tokens will follow these. Only longrope models need it."""


@dataclass(frozen=True, slots=True)
class Limits:
    """What a loaded model can hold."""

    vocab_size: int
    context_length: int
    block_size: int
    num_blocks: int
    short_context: int | None = None
    """A sequence that grows beyond this has other keys at every position."""

    def is_long(self, length: int) -> bool:
        return self.short_context is not None and length > self.short_context


@dataclass(frozen=True, slots=True)
class StepBatch:
    """Positions and the context length are derived, so they cannot disagree with the rest.

    The arrays are 64-bit until they are validated: narrowing first would turn 2**32 + 100 into 100.
    """

    token_ids: Integers
    past_lens: Integers
    subsequence_begins: Integers
    block_indices: Integers
    block_indices_begins: Integers
    logit_rows: Integers
    sequence_lens: Integers

    @classmethod
    def from_chunks(cls, chunks: Sequence[Chunk], block_size: int) -> Self:
        for chunk in chunks:
            _require(is_whole(chunk.past), f"past must be a whole number, not {chunk.past!r}.")
            _require(is_whole(chunk.length), f"length must be a whole number, not {chunk.length!r}.")
            _require(
                is_whole(chunk.logits) and 0 <= chunk.logits <= len(chunk.token_ids),
                f"A chunk of {len(chunk.token_ids)} tokens cannot yield {chunk.logits!r} rows of logits.",
            )
        ends = list(accumulate(len(chunk.token_ids) for chunk in chunks))
        tables = [c.blocks[: blocks_for(c.past + len(c.token_ids), block_size)] for c in chunks]
        rows = (range(end - chunk.logits, end) for chunk, end in zip(chunks, ends, strict=True))
        return cls(
            token_ids=_integers("Token ids", [*chain.from_iterable(chunk.token_ids for chunk in chunks)]),
            past_lens=_integers("Past lengths", [chunk.past for chunk in chunks]),
            subsequence_begins=np.array([0, *ends], np.int64),
            block_indices=_integers("Block indices", [*chain.from_iterable(tables)]),
            block_indices_begins=np.array([0, *accumulate(map(len, tables))], np.int64),
            logit_rows=np.array([*chain.from_iterable(rows)], np.int64),
            sequence_lens=_integers("Lengths", [max(c.length, c.past + len(c.token_ids)) for c in chunks]),
        )

    @property
    def new_lens(self) -> Integers:
        return self.subsequence_begins[1:] - self.subsequence_begins[:-1]

    @property
    def position_ids(self) -> Integers:
        shifts = self.past_lens - self.subsequence_begins[:-1]
        return np.arange(len(self.token_ids)) + shifts.repeat(self.new_lens)

    @property
    def max_context_len(self) -> int:
        return int((self.past_lens + self.new_lens).max())

    def validate(self, limits: Limits) -> None:
        """PagedAttention checks no bounds: a bad batch would write outside the cache."""
        pasts, begins = self.past_lens.tolist(), self.subsequence_begins.tolist()
        blocks, tables = self.block_indices.tolist(), self.block_indices_begins.tolist()
        _require(len(pasts) > 0, "A step needs at least one chunk.")
        for offsets, total in ((begins, len(self.token_ids)), (tables, len(blocks))):
            _require(
                len(offsets) == len(pasts) + 1 and offsets[0] == 0 and offsets[-1] == total,
                "The batch's offsets do not span its arrays.",
            )
        _require_below("Token id", self.token_ids.tolist(), limits.vocab_size)
        _require_below("Block index", blocks, limits.num_blocks)
        _require_below("Logit row", self.logit_rows.tolist(), len(self.token_ids))
        written: list[int] = []
        for i, past in enumerate(pasts):
            table = blocks[tables[i] : tables[i + 1]]
            _validate_sequence(past, begins[i + 1] - begins[i], table, limits)
            written += table[past // limits.block_size :]
        _require(
            len(set(written)) == len(written),
            "Two chunks write to the same block. Only full blocks may be shared.",
        )


def _validate_sequence(past: int, new: int, table: list[int], limits: Limits) -> None:
    if new < 1 or past < 0:
        raise RequestError(f"A chunk needs a token or more and a past of 0 or more, not {new} and {past}.")
    if past + new > limits.context_length:
        raise RequestError(
            f"A chunk ends at token {past + new}, beyond the context of {limits.context_length}."
        )
    if len(table) != (needed := blocks_for(past + new, limits.block_size)):
        raise RequestError(f"{past + new} tokens need {needed} blocks, but the block table has {len(table)}.")
    _require(len(set(table)) == len(table), "A block table names the same block twice.")


def _integers(what: str, values: list[int]) -> Integers:
    try:
        array = np.array(values or np.empty(0, np.int64))
        if array.ndim == 1 and array.dtype.kind in "iu":
            return array.astype(np.int64, copy=False)
    except ValueError:  # ragged
        pass
    raise RequestError(f"{what} must be a flat list of 64-bit whole numbers.")


def _require_below(what: str, values: list[int], limit: int) -> None:
    if values and not 0 <= min(values) <= max(values) < limit:
        bad = next(value for value in values if not 0 <= value < limit)
        raise RequestError(f"{what} {bad} is out of range: it must be from 0 to {limit - 1}.")


def _require(condition: bool, message: str) -> None:
    if not condition:
        raise RequestError(message)
