"""Recurrent state for a scheduler that knows only of blocks: a state belongs to the block it ends in."""

from collections.abc import Iterable, Sequence

from pagecast.manifests.errors import RequestError
from pagecast.runtime.core.batch import Chunk, PlannedChunk
from pagecast.runtime.core.block_pool import BlockPool


class BlockStates:
    """Keeps the state where each sequence ends and, while there is room, where a chunk ended a full block."""

    def __init__(self, size: int, block_size: int) -> None:
        self._pool, self._block_size = BlockPool(size), block_size
        self._ends: dict[int, int] = {}
        """For each block that has a state, how many of its sequence's tokens that has seen."""
        self._pinned: set[int] = set()
        """The blocks in which a sequence ends. The others' states may be evicted."""

    def plan(self, chunks: Sequence[Chunk]) -> list[PlannedChunk]:
        """Give validated chunks their slots, and count the step as done. A refusal changes nothing."""
        sources = list(map(self._source, chunks))
        read = [slot for slot in sources if slot is not None]
        # Only the state after a full block can be another sequence's too, so any other is overwritten.
        if not self._pool.has_room(set(read), sum(chunk.past % self._block_size == 0 for chunk in chunks)):
            raise RequestError(
                f"The cache holds the state of {self._pool.size} sequences. Free some, or raise kv_cache_gib."
            )
        self._pool.share(read)
        planned = []
        for chunk, source in zip(chunks, sources, strict=True):
            (first, offset), end = divmod(chunk.past, self._block_size), chunk.past + len(chunk.token_ids)
            if source is not None and offset:
                self._pool.share([slot := source])
            else:
                (slot,) = self._pool.allocate(1)
                self._unpin(chunk.blocks[max(0, first - 1)])
            self.forget(written := chunk.blocks[first : -(-end // self._block_size)])
            self._ends[written[-1]] = end
            self._pinned.add(written[-1])
            self._pool.publish(slot, _key(written[-1]))
            fields = chunk.token_ids, chunk.past, chunk.blocks, chunk.logits, chunk.length
            planned.append(PlannedChunk(*fields, states=(slot if source is None else source, slot)))
        self._pool.release(read)
        return planned

    def forget(self, blocks: Iterable[int]) -> None:
        """Drop the states in blocks that are freed or written again."""
        for block in blocks:
            self._unpin(block)
            self._pool.withdraw(_key(block))
            self._ends.pop(block, None)

    def _unpin(self, block: int) -> None:
        """Leave the block's state to be evicted when its slot is needed."""
        if block in self._pinned and (slot := self._pool.find(_key(block))) is not None:
            self._pinned.remove(block)
            self._pool.release([slot])

    def _source(self, chunk: Chunk) -> int | None:
        if not chunk.past:
            return None
        block = chunk.blocks[(chunk.past - 1) // self._block_size]
        if self._ends.get(block) != chunk.past or (slot := self._pool.find(_key(block))) is None:
            raise RequestError(
                f"This model has recurrent state, and none is kept after token {chunk.past} of these blocks. "
                "Go on from where the last chunk ended, or compute the sequence again from past=0."
            )
        return slot


def _key(block: int) -> bytes:
    return b"%d" % block
