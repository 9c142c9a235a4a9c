"""Which blocks and state slots each running sequence holds, and which of them a new one can reuse."""

from dataclasses import dataclass

from pagecast.runtime.core.batch import CacheConfig, PlannedChunk
from pagecast.runtime.core.block_pool import BlockPool, blocks_for
from pagecast.runtime.core.sequence import Sequence
from pagecast.runtime.core.states import StateSlots
from pagecast.runtime.core.windows import WindowBlocks


@dataclass(frozen=True, slots=True)
class Prefix:
    """What the caches hold of a sequence's first tokens."""

    blocks: list[int]
    window_blocks: list[int]
    snapshot: list[int]
    common_blocks: int
    """How many blocks were found, even if the state or the window to go on after them was not."""


class CacheManager:
    """Every model has KV blocks. Some also have blocks for their sliding windows, or recurrent state."""

    def __init__(
        self, cache_config: CacheConfig, *, step_tokens: int, depth: int, prefix_caching: bool
    ) -> None:
        self._block_size, self._prefix_caching = cache_config.block_size, prefix_caching
        self.pool = BlockPool(cache_config.num_blocks)
        self.windows: WindowBlocks | None = None
        self.states: StateSlots | None = None
        if window := cache_config.window:
            windows = WindowBlocks(window, cache_config.block_size, step_tokens, depth)
            # A smaller cache is better left whole.
            if windows.max_blocks_per_sequence <= window.window_blocks:
                self.pool, self.windows = BlockPool(window.full_blocks), windows
        if cache_config.num_states:
            self.states = StateSlots(
                cache_config.num_states, cache_config.block_size, snapshots=prefix_caching
            )

    @property
    def usage(self) -> float:
        """The share in use of whichever pool is fullest."""
        pools = [owner.pool for owner in (self, self.windows, self.states) if owner]
        return max(1 - pool.free_count / pool.size for pool in pools)

    def find_prefix(self, sequence: Sequence) -> Prefix:
        """The longest run of cached blocks after which every kind of layer can go on."""
        reusable = sequence.first_wanted_row // self._block_size if self._prefix_caching else 0
        blocks = self.pool.find_prefix(hashes := sequence.block_hashes(reusable, self._block_size))
        for count in range(len(blocks), 0, -1):
            snapshot = self.states.find(hashes, count) if self.states else []
            if snapshot is not None:
                window_blocks = self.windows.find(hashes, count) if self.windows else []
                if window_blocks is not None:
                    return Prefix(blocks[:count], window_blocks, snapshot, len(blocks))
        return Prefix([], [], [], len(blocks))

    def admit(self, sequence: Sequence) -> bool:
        """Start a sequence if all its tokens fit: half a prefill would only be thrown away."""
        prefix = self.find_prefix(sequence)
        count = len(prefix.blocks)
        fresh = blocks_for(len(sequence.tokens), self._block_size) - count
        if not (
            self.pool.has_room(prefix.blocks, fresh)
            and (not self.windows or self.windows.has_room(sequence, prefix.window_blocks, count))
            and (not self.states or self.states.pool.has_room(prefix.snapshot, 1))
        ):
            return False
        self.pool.share(prefix.blocks)
        sequence.blocks = prefix.blocks + self.pool.allocate(fresh)
        sequence.computed = count * self._block_size
        if self.windows:
            self.windows.admit(sequence, prefix.window_blocks)
        if self.states:
            self.states.admit(sequence, prefix.snapshot, prefix.common_blocks * self._block_size)
        return True

    def grow(self, sequence: Sequence, drafted: int = 0) -> bool:
        """Make room for the sequence's next chunk and `drafted` draft tokens, if there is enough."""
        missing = blocks_for(len(sequence.tokens) + drafted, self._block_size) - len(sequence.blocks)
        if missing > self.pool.free_count:
            return False
        if self.windows:
            if self.windows.missing(sequence, drafted) > self.windows.pool.free_count:
                return False
            self.windows.grow(sequence, drafted)
        if missing > 0:
            sequence.blocks += self.pool.allocate(missing)
        return True

    def room_for_draft(self, sequence: Sequence, *, may_grow: bool) -> int:
        tables = [(sequence.blocks, self.pool)]
        tables += [(sequence.window_blocks, self.windows.pool)] if self.windows else []
        blocks = min(len(table) + may_grow * pool.free_count for table, pool in tables)
        room = max(0, blocks * self._block_size - len(sequence.tokens))
        return min(room, may_grow * self.states.pool.free_count) if self.states else room

    def chunk_length(self, sequence: Sequence, start: int, max_tokens: int) -> int:
        return self.states.chunk_length(sequence, start, max_tokens) if self.states else max_tokens

    def plan(self, sequence: Sequence, positions: range, draft: list[int], logits: int) -> PlannedChunk:
        """The chunk of the sequence's tokens at `positions`, and then of the draft."""
        if draft:
            self.grow(sequence, len(draft))
        images = sequence.images
        return PlannedChunk(
            sequence.tokens[positions.start : positions.stop] + draft,
            positions.start,
            sequence.blocks,
            logits,
            len(sequence.tokens),
            self.states.plan(sequence, positions.stop, len(draft)) if self.states else (),
            sequence.window_blocks if self.windows else None,
            sequence.adapter,
            images.take_inputs(positions.start, positions.stop + len(draft)) if images else None,
        )

    def commit(self, sequence: Sequence, chunk: PlannedChunk) -> None:
        """After `sequence.computed` has moved: offer what the chunk filled, and drop what is past use."""
        # Appending to a u8 key block requantises it, so only full blocks may be shared.
        first, full = chunk.past // self._block_size, sequence.computed // self._block_size
        if self._prefix_caching and first < full:
            hashes = sequence.block_hashes(full, self._block_size)
            for index in range(first, full):
                self.pool.publish(sequence.blocks[index], hashes[index])
                if self.windows:
                    self.windows.pool.publish(sequence.window_blocks[index], hashes[index])
        if self.windows:
            self.windows.slide(sequence, since=chunk.past)
        if self.states:
            self.states.commit(sequence, chunk)

    def release(self, sequence: Sequence) -> None:
        self.pool.release(sequence.blocks)
        sequence.blocks = []
        if self.windows:
            self.windows.release(sequence)
        if self.states:
            self.states.release(sequence)
