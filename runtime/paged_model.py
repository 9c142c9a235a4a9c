"""The layer below the engine, for people with their own scheduler."""

import threading
import weakref
from collections.abc import Sequence
from typing import Self

from pagecast.manifests.artifact import Artifact
from pagecast.manifests.errors import PagecastError, RequestError, StageLost
from pagecast.manifests.schema import Manifest
from pagecast.runtime.core.batch import Chunk, Floats, StepBatch
from pagecast.runtime.core.block_pool import BlockPool
from pagecast.runtime.core.params import is_whole
from pagecast.runtime.execution.executor import open_executor
from pagecast.runtime.options import EngineOptions


class PagedModel:
    """Get one from `pagecast.load_paged`. No argument to any method can corrupt memory."""

    def __init__(self, artifact: Artifact, options: EngineOptions) -> None:
        executor = open_executor(artifact, options)
        self.manifest: Manifest = artifact.manifest
        self.block_size: int = executor.limits.block_size
        self.num_blocks: int = executor.limits.num_blocks
        self._executor, self._limits = executor, executor.limits
        self._close = weakref.finalize(self, executor.close)
        self._pool = BlockPool(self.num_blocks)
        self._is_long: dict[int, bool] = {}
        """By a sequence's first block."""
        self._lock = threading.Lock()

    @property
    def free_blocks(self) -> int:
        return self._pool.free_count

    def allocate(self, count: int) -> list[int]:
        """Take `count` blocks of `block_size` tokens each."""
        with self._lock:
            if not (is_whole(count) and 0 <= count <= self.free_blocks):
                raise RequestError(
                    f"Cannot allocate {count!r} blocks: {self.free_blocks} of {self.num_blocks} are free. "
                    "Free some, or raise kv_cache_gib."
                )
            return self._pool.allocate(count)

    def free(self, blocks: Sequence[int]) -> None:
        with self._lock:
            self._require_allocated(blocks)
            if len(set(blocks)) != len(blocks):
                raise RequestError("A block is named twice. Free each block once.")
            self._pool.release(blocks)

    def step(self, chunks: Sequence[Chunk]) -> Floats:
        """Compute the chunks' tokens into their blocks. Returns [rows, vocabulary] logits, in chunk order."""
        batch = StepBatch.from_chunks(chunks, self.block_size)
        with self._lock:
            if not self._close.alive:
                raise PagecastError("The model is closed. Load it again.")
            self._require_allocated(batch.block_indices.tolist())
            if self._limits.short_context:
                self._keep_rope_factors(chunks)
            try:
                return self._executor.submit_for_logits(batch).result()
            except StageLost as loss:
                self._pool = BlockPool(self.num_blocks)
                while not self._executor.recover():
                    pass
                raise StageLost(f"{loss} They run again, and all blocks are free. Start afresh.") from None

    def close(self) -> None:
        """Free the weights and the cache."""
        with self._lock:
            self._close()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    def _keep_rope_factors(self, chunks: Sequence[Chunk]) -> None:
        for chunk in (chunk for chunk in chunks if len(chunk.blocks)):
            is_long = self._limits.is_long(max(chunk.length, chunk.past + len(chunk.token_ids)))
            if not chunk.past:
                self._is_long[chunk.blocks[0]] = is_long
            elif self._is_long.get(chunk.blocks[0], is_long) != is_long:
                raise RequestError(
                    f"This model's keys differ for sequences of over {self._limits.short_context} tokens, "
                    "and the cached ones are of the other kind. Compute the sequence again from past=0, "
                    "with its whole length in each Chunk's `length`."
                )

    def _require_allocated(self, blocks: Sequence[int]) -> None:
        for block in blocks:
            if not self._pool.holders(block):
                raise RequestError(
                    f"Block {block!r} is not allocated. Use the blocks that `allocate` returns."
                )
