"""The flat arrays of one paged step, and the checks that keep the op inside its tensors."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from itertools import accumulate, chain, pairwise
from typing import NamedTuple, Self

import numpy as np
from numpy.typing import NDArray

from pagecast.manifests import names
from pagecast.manifests.errors import RequestError
from pagecast.runtime.core.block_pool import blocks_for
from pagecast.runtime.core.params import is_whole

Integers = NDArray[np.int64]
Floats = NDArray[np.float32]
NEEDS_LOOKAHEAD = (
    "This model attends both ways within an image, which only pagecast's native kernels compute. "
    "For images, run it on the CPU, with the default kernels, precision and kv_precision."
)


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
class ImageInputs:
    """What images add to a run of tokens. Each array has a row for each token."""

    has_features: NDArray[np.bool_]
    features: list[Floats]
    """End to end, a row for each token that has them, which takes the place of its embedding."""
    rope_offsets: Integers
    """[tokens, 3]: what is added to its position, in a model that counts time, rows and columns."""
    lookahead: Integers
    """How many later tokens it attends to, in the layers that look both ways within an image."""

    @classmethod
    def blank(cls, count: int) -> Self:
        return cls(np.zeros(count, np.bool_), [], np.zeros((count, 3), np.int64), np.zeros(count, np.int64))

    @classmethod
    def joined(cls, parts: Sequence[Self]) -> Self:
        return cls(
            np.concatenate([part.has_features for part in parts]),
            [rows for part in parts for rows in part.features],
            np.concatenate([part.rope_offsets for part in parts]),
            np.concatenate([part.lookahead for part in parts]),
        )

    def between(self, start: int, stop: int) -> "ImageInputs":
        first, last = (int(self.has_features[:end].sum()) for end in (start, stop))
        features = [np.concatenate(self.features)[first:last]] if first < last else []
        tokens = slice(start, stop)
        return ImageInputs(
            self.has_features[tokens], features, self.rope_offsets[tokens], self.lookahead[tokens]
        )


@dataclass(frozen=True, slots=True)
class PlannedChunk(Chunk):
    """A chunk that also says its adapter, its images, and where its state and sliding windows are kept."""

    states: Sequence[int] = ()
    """The slot to start from, then the one to end in or one for each token. At `past` 0 none is read."""
    window_blocks: Sequence[int] | None = None
    """The table of the layers with a window, if it is not `blocks`. Entries before the window are ignored."""
    adapter: int = 0
    """The number of its LoRA adapter, counted from 1, or 0 for the plain base."""
    images: ImageInputs | None = None


@dataclass(frozen=True, slots=True)
class Window:
    """A model's widest sliding window, and what the cache holds if its layers have separate tables."""

    size: int
    full_blocks: int
    window_blocks: int
    lag: int = 0
    """How many computed tokens keep their windows too. An assistant drafts through the last one's."""

    def first_block(self, position: int, block_size: int) -> int:
        """The first block that the token at `position` can see."""
        return max(0, position - self.size + 1) // block_size


@dataclass(frozen=True, slots=True)
class CacheConfig:
    """What a loaded model can hold."""

    vocab_size: int
    context_length: int
    block_size: int
    num_blocks: int
    short_context: int | None = None
    """longrope's threshold: a longer sequence uses the long factors, so its cache must be computed again."""
    num_states: int = 0
    """Slots for recurrent state. Only a hybrid model has any."""
    window: Window | None = None
    block_bytes: int = 0
    """How much the whole model's cache must grow to hold one more block."""
    cache_format: str = ""
    """All that decides a block's bytes and values, besides the model and the tokens."""
    can_look_ahead: bool = False
    """Whether its attention can see an image's later tokens, as only the native kernels' can."""

    def slides(self, window: int | None) -> bool:
        """Whether a layer with this window uses the windows' tables."""
        return bool(self.window and window and window <= self.window.size)

    def blocks_to_reserve(self, window: int | None) -> int:
        """For a layer with this window: enough whether or not the windows have separate tables."""
        return max(self.num_blocks, self.window.full_blocks if self.window and not self.slides(window) else 0)

    def within(self, other: Self) -> Self:
        """What this and another stage of the same model can both hold."""
        window = self.window
        if window and other.window:
            full_blocks = min(window.full_blocks, other.window.full_blocks)
            window_blocks = min(window.window_blocks, other.window.window_blocks)
            window = replace(window, full_blocks=full_blocks, window_blocks=window_blocks)
        formats = dict.fromkeys([self.cache_format, other.cache_format])
        return replace(
            self,
            num_blocks=min(self.num_blocks, other.num_blocks),
            num_states=min(self.num_states, other.num_states),
            window=window,
            block_bytes=max(self.block_bytes, other.block_bytes),
            cache_format=", ".join(formats),
            can_look_ahead=self.can_look_ahead and other.can_look_ahead,
        )

    def is_long(self, length: int) -> bool:
        return self.short_context is not None and length > self.short_context


class Tables(NamedTuple):
    """Each sequence's cached tokens and blocks. The fields are named after PagedAttention's inputs."""

    past_lens: Integers
    block_indices: Integers
    block_indices_begins: Integers


@dataclass(frozen=True, slots=True)
class StepBatch:
    """One step's chunks as the flat arrays that PagedAttention reads. Positions are derived from them.

    The arrays are 64-bit until they are validated: narrowing first would turn 2**32 + 100 into 100.
    """

    token_ids: Integers
    past_lens: Integers
    subsequence_begins: Integers
    block_indices: Integers
    block_indices_begins: Integers
    logit_rows: Integers
    sequence_lens: Integers
    window_indices: Integers | None = None
    """Laid out like `block_indices`."""
    states: Sequence[Sequence[int]] = ()
    """Each chunk's slots, for a hybrid model."""
    adapters: Sequence[int] = ()
    """Each chunk's adapter, or nothing if they are all the base's."""
    precise_activations: bool = False
    """Whether the native matmuls give every activation 16 bits, and not only the outliers."""
    images: ImageInputs | None = None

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
        planned = [chunk for chunk in chunks if isinstance(chunk, PlannedChunk)]
        pairs = zip(planned, tables, strict=False)
        windows = [chunk.window_blocks[: len(table)] for chunk, table in pairs if chunk.window_blocks]
        images = None
        if any(chunk.images for chunk in planned):
            images = ImageInputs.joined([c.images or ImageInputs.blank(len(c.token_ids)) for c in planned])
        return cls(
            token_ids=_integers("Token ids", [*chain.from_iterable(chunk.token_ids for chunk in chunks)]),
            past_lens=_integers("Past lengths", [chunk.past for chunk in chunks]),
            subsequence_begins=np.array([0, *ends], np.int64),
            block_indices=_integers("Block indices", [*chain.from_iterable(tables)]),
            block_indices_begins=np.array([0, *accumulate(map(len, tables))], np.int64),
            logit_rows=np.array([*chain.from_iterable(rows)], np.int64),
            sequence_lens=_integers("Lengths", [max(c.length, c.past + len(c.token_ids)) for c in chunks]),
            window_indices=_integers("Block indices", [*chain.from_iterable(windows)]) if windows else None,
            states=[list(chunk.states) for chunk in planned if chunk.states],
            adapters=[chunk.adapter for chunk in planned],
            images=images,
        )

    @property
    def new_lens(self) -> Integers:
        return self.subsequence_begins[1:] - self.subsequence_begins[:-1]

    @property
    def position_ids(self) -> Integers:
        shifts = self.past_lens - self.subsequence_begins[:-1]
        return np.arange(len(self.token_ids)) + shifts.repeat(self.new_lens)

    @property
    def token_adapters(self) -> Integers:
        return np.repeat(np.array(self.adapters or [0] * len(self.past_lens), np.int64), self.new_lens)

    @property
    def max_context_len(self) -> int:
        return int((self.past_lens + self.new_lens).max())

    @property
    def tables(self) -> Tables:
        return Tables(self.past_lens, self.block_indices, self.block_indices_begins)

    def graph_inputs(self) -> dict[str, Integers]:
        """The inputs that describe the tokens, by name. A graph takes those that it has."""
        adapters = self.token_adapters
        token_adapters, logit_row_adapters = names.ADAPTER_INPUTS
        return {
            names.INPUT_IDS: self.token_ids,
            names.POSITION_IDS: self.position_ids,
            names.LOGIT_ROWS: self.logit_rows,
            names.SEQUENCE_LENS: self.sequence_lens.repeat(self.new_lens),
            token_adapters: adapters,
            logit_row_adapters: adapters.take(self.logit_rows, mode="clip"),  # not validated yet
        }

    def window_tables(self, window: Window, block_size: int) -> Tables:
        """The tables of the layers with a window. Each starts at the first block inside the window."""
        indices = self.block_indices if self.window_indices is None else self.window_indices
        skipped = np.array([window.first_block(past, block_size) for past in self.past_lens.tolist()])
        begins, ends = self.block_indices_begins[:-1] + skipped, self.block_indices_begins[1:]
        kept = np.concatenate([indices[begin:end] for begin, end in zip(begins, ends, strict=True)])
        return Tables(self.past_lens - skipped * block_size, kept, np.append(0, (ends - begins).cumsum()))

    def state_slots(self, blank: int) -> tuple[Integers, Integers]:
        """All chunks' slots end to end, and their offsets. A new sequence starts from the slot `blank`."""
        pairs = zip(self.states, self.past_lens.tolist(), strict=True)
        rows = [slots if past else [blank, *slots[1:]] for slots, past in pairs]
        return np.array([*chain.from_iterable(rows)], np.int64), np.array([0, *accumulate(map(len, rows))])

    def validate(self, cache_config: CacheConfig) -> None:
        """Raise unless the batch stays within `cache_config`. PagedAttention itself checks no bounds."""
        count = len(self.past_lens)
        _require(count > 0, "A step needs at least one chunk.")
        for offsets, total in (
            (self.subsequence_begins, len(self.token_ids)),
            (self.block_indices_begins, len(self.block_indices)),
        ):
            _require(
                len(offsets) == count + 1 and offsets[0] == 0 and offsets[-1] == total,
                "The batch's offsets do not span its arrays.",
            )
        _require_below("Token id", self.token_ids.tolist(), cache_config.vocab_size)
        _require_below("Logit row", self.logit_rows.tolist(), len(self.token_ids))
        new_lens = self.new_lens.tolist()
        if self.window_indices is None or cache_config.window is None:
            _validate_tables(self.tables, new_lens, cache_config.num_blocks, cache_config)
        else:
            _require(len(self.window_indices) == len(self.block_indices), "A window's table is too short.")
            _validate_tables(self.tables, new_lens, cache_config.window.full_blocks, cache_config)
            windows = self.window_tables(cache_config.window, cache_config.block_size)
            _validate_tables(windows, new_lens, cache_config.window.window_blocks, cache_config)
        if cache_config.num_states:
            _validate_states(self.states, self.past_lens.tolist(), new_lens, cache_config.num_states)
        if self.images and (lookahead := self.images.lookahead).any():
            room = self.subsequence_begins[1:].repeat(new_lens) - 1 - np.arange(len(self.token_ids))
            fits = lookahead.shape == room.shape and bool(((lookahead >= 0) & (lookahead <= room)).all())
            _require(fits, "A chunk ends inside an image whose tokens attend to each other.")
            _require(cache_config.can_look_ahead, NEEDS_LOOKAHEAD)


def _validate_tables(tables: Tables, new_lens: list[int], num_blocks: int, cache_config: CacheConfig) -> None:
    pasts, blocks, begins = (array.tolist() for array in tables)
    _require_below("Block index", blocks, num_blocks)
    written: list[int] = []
    for past, new, (begin, end) in zip(pasts, new_lens, pairwise(begins), strict=True):
        _validate_sequence(past, new, table := blocks[begin:end], cache_config)
        written += table[past // cache_config.block_size :]
    _require(
        len(set(written)) == len(written),
        "Two chunks write to the same block. Only full blocks may be shared.",
    )


def _validate_states(
    states: Sequence[Sequence[int]], pasts: list[int], new_lens: list[int], num_states: int
) -> None:
    _require(len(states) == len(pasts), "Each chunk of a hybrid model needs slots for its state.")
    _require_below("State slot", [*chain.from_iterable(states)], num_states)
    writers: dict[int, int] = {}
    for index, (slots, new) in enumerate(zip(states, new_lens, strict=True)):
        _require(len(slots) - 1 in (1, new), "A chunk writes one state, or one for each of its tokens.")
        _require(slots[0] not in slots[2:], "Only a chunk's first state may replace the one that it reads.")
        for slot in slots[1:]:
            _require(slot not in writers, "Two states are written to the same slot.")
            writers[slot] = index
    for index, (slots, past) in enumerate(zip(states, pasts, strict=True)):
        _require(not past or writers.get(slots[0], index) == index, "A chunk overwrites another's state.")


def _validate_sequence(past: int, new: int, table: list[int], cache_config: CacheConfig) -> None:
    if new < 1 or past < 0:
        raise RequestError(f"A chunk needs a token or more and a past of 0 or more, not {new} and {past}.")
    if past + new > cache_config.context_length:
        raise RequestError(
            f"A chunk ends at token {past + new}, beyond the context of {cache_config.context_length}."
        )
    if len(table) != (needed := blocks_for(past + new, cache_config.block_size)):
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
