"""Which blocks and state slots each running sequence holds, and which of them a new one can reuse."""

from dataclasses import dataclass, replace

from pagecast.runtime.core.batch import CacheConfig, PlannedChunk
from pagecast.runtime.core.block_pool import BlockPool, blocks_for
from pagecast.runtime.core.saved_blocks import BlockKind, Part, SavedBlocks, is_within_reach, restore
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
        self,
        cache_config: CacheConfig,
        *,
        step_tokens: int,
        depth: int,
        prefix_caching: bool,
        saved: SavedBlocks | None = None,
    ) -> None:
        self._saved = saved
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
        self._pools: dict[BlockKind, BlockPool] = {"full": self.pool}
        self._pools |= {"window": self.windows.pool} if self.windows else {}
        self._pools |= {"state": self.states.pool} if self.states else {}
        if saved:
            saved.attach(self._pools)

    @property
    def usage(self) -> float:
        """The share in use of whichever pool is fullest."""
        return max(1 - pool.free_count / pool.size for pool in self._pools.values())

    def find_prefix(self, sequence: Sequence) -> Prefix:
        """The longest run of cached blocks after which every kind of layer can go on."""
        blocks = self.pool.find_prefix(hashes := self._reusable(sequence))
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
        if self._saved and self._has_room(sequence, prefix):
            prefix = self._restore(self._saved, sequence, len(prefix.blocks))
        if not self._has_room(sequence, prefix):
            return False
        count = len(prefix.blocks)
        fresh = blocks_for(len(sequence.tokens), self._block_size) - count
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
        if self._saved and first < full:
            self._save(self._saved, sequence, first, with_snapshot=chunk.past < sequence.prompt_length)

    def release(self, sequence: Sequence) -> None:
        if self._saved:  # all again, so that what it shared with others counts as used
            self._save(self._saved, sequence, 0, with_snapshot=True)
        self.pool.release(sequence.blocks)
        sequence.blocks = []
        if self.windows:
            self.windows.release(sequence)
        if self.states:
            self.states.release(sequence)

    def _reusable(self, sequence: Sequence) -> list[bytes]:
        count = sequence.first_wanted_row // self._block_size if self._prefix_caching else 0
        return sequence.block_hashes(count, self._block_size)

    def _has_room(self, sequence: Sequence, prefix: Prefix) -> bool:
        count = len(prefix.blocks)
        return (
            self.pool.has_room(prefix.blocks, blocks_for(len(sequence.tokens), self._block_size) - count)
            and (not self.windows or self.windows.has_room(sequence, prefix.window_blocks, count))
            and (not self.states or self.states.pool.has_room(prefix.snapshot, 1))
        )

    def _restore(self, saved: SavedBlocks, sequence: Sequence, in_memory: int) -> Prefix:
        """`find_prefix`, once the longest saved prefix of more than `in_memory` blocks is in the pools."""
        hashes = self._reusable(sequence)
        gaps = (
            i
            for i, digest in enumerate(hashes)
            if not is_within_reach(saved, [Part("full", self.pool, [digest])])
        )
        known = next(gaps, len(hashes))
        for count in range(known, in_memory, -1):
            if is_within_reach(saved, ends := self._ends(hashes, count)):
                blocks = Part("full", self.pool, hashes[:count])
                for part in (blocks, *ends):
                    restore(saved, part)
                break
        return replace(self.find_prefix(sequence), common_blocks=known)

    def _ends(self, hashes: list[bytes], count: int) -> list[Part]:
        """What it takes besides full blocks to go on after `count` of them."""
        parts = [Part("state", self.states.pool, hashes[count - 1 : count])] if self.states else []
        if self.windows:
            parts.append(Part("window", self.windows.pool, self.windows.visible(hashes, count)))
        return parts

    def _save(self, saved: SavedBlocks, sequence: Sequence, first: int, *, with_snapshot: bool) -> None:
        """Save the sequence's full blocks from `first` on. Decoding's snapshots are too many to keep each."""
        pools = {kind: pool for kind, pool in self._pools.items() if with_snapshot or kind != "state"}
        hashes = sequence.block_hashes(sequence.computed // self._block_size, self._block_size)
        for index, digest in enumerate(hashes[first:], start=first):
            for kind, pool in pools.items():
                saved.save(kind, pool, digest, index)
