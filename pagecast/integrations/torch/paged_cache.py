"""What `generate` sees of the paged cache: each row's tokens and its block table."""

import weakref
from collections import deque
from dataclasses import dataclass, field
from typing import Any

import torch
import transformers

from pagecast.manifests.errors import RequestError
from pagecast.runtime.core.batch import CacheConfig, Chunk, StepBatch
from pagecast.runtime.core.block_pool import BlockPool, blocks_for


@dataclass
class CachedSequence:
    """One row of a `generate` batch."""

    tokens: list[int] = field(default_factory=list)
    positions: list[int] = field(default_factory=list)
    """Neither the tokens nor their positions include padding."""
    computed: int = 0
    blocks: list[int] = field(default_factory=list)


class BlockAllocator:
    """One model's pool of KV blocks, which all its caches share."""

    def __init__(self) -> None:
        self.pool: BlockPool | None = None
        self.block_size = 1
        self.dropped: deque[list[CachedSequence]] = deque()
        """The garbage collector may drop a cache in the middle of a step, so its blocks wait here."""

    def batch(self, rows: list[CachedSequence], logits: list[int], cache_config: CacheConfig) -> StepBatch:
        pool = self.pool = self.pool or BlockPool(cache_config.num_blocks)
        self.block_size = cache_config.block_size
        while self.dropped:
            for row in self.dropped.popleft():
                pool.release(row.blocks)
        missing = [max(0, blocks_for(len(row.tokens), self.block_size) - len(row.blocks)) for row in rows]
        if sum(missing) > pool.free_count:
            raise RequestError(
                f"The step needs {sum(missing)} more KV blocks, and {pool.free_count} are free. "
                "Raise the option kv_cache_gib, or drop the caches of earlier calls."
            )
        for row, count in zip(rows, missing, strict=True):
            row.blocks += pool.allocate(count)
        pairs = zip(rows, logits, strict=True)
        chunks = (Chunk(row.tokens[row.computed :], row.computed, row.blocks, count) for row, count in pairs)
        return StepBatch.from_chunks([chunk for chunk in chunks if chunk.token_ids], self.block_size)

    def fork(self, row: CachedSequence, length: int) -> CachedSequence:
        """Copy a row's first `length` tokens. Full blocks are shared, and the rest is computed again."""
        shared = row.blocks[: min(length, row.computed) // self.block_size]
        if self.pool:
            self.pool.share(shared)
        computed = len(shared) * self.block_size
        return CachedSequence(row.tokens[:length], row.positions[:length], computed, shared)


class PagedCache(transformers.Cache):  # type: ignore[misc]
    """The cache of a paged model. `columns` is the padded length that transformers expects."""

    def __init__(self, blocks: BlockAllocator, batch_size: int) -> None:
        super().__init__(layers=[])
        self.blocks = blocks
        self.rows = [CachedSequence() for _ in range(batch_size)]
        self.columns = 0
        weakref.finalize(self, blocks.dropped.append, self.rows)

    def get_seq_length(self, layer_idx: int = 0) -> int:
        return self.columns

    def reorder_cache(self, beam_idx: torch.Tensor) -> None:
        unused, reordered = dict(enumerate(self.rows)), []
        for index in beam_idx.tolist():
            row = self.rows[index]
            reordered.append(unused.pop(index) if index in unused else self.blocks.fork(row, len(row.tokens)))
        self.rows[:] = reordered
        self.blocks.dropped.append(list(unused.values()))

    batch_select_indices = reorder_cache

    def batch_repeat_interleave(self, repeats: int) -> None:
        self.reorder_cache(torch.arange(len(self.rows)).repeat_interleave(repeats))

    def crop(self, tokens_to_remove: int) -> None:
        """As in transformers, the count is negated, and a positive one is instead the length to keep."""
        count = int(tokens_to_remove)  # `generate` may give a tensor
        excess = self.columns - count if count > 0 else -count
        if excess > 0:
            self.blocks.dropped.append(list(self.rows))
            self.rows[:] = [self.blocks.fork(row, max(0, len(row.tokens) - excess)) for row in self.rows]
            self.columns -= excess

    def __deepcopy__(self, _: Any) -> "PagedCache":
        twin = PagedCache(self.blocks, 0)
        twin.rows += [self.blocks.fork(row, len(row.tokens)) for row in self.rows]
        twin.columns = self.columns
        return twin
