"""The layer below the engine, for people with their own scheduler."""

import weakref
from collections.abc import Sequence
from dataclasses import replace
from functools import partial
from typing import Self

from pagecast.manifests.artifact import Artifact
from pagecast.manifests.errors import RequestError, StageLost
from pagecast.manifests.schema import Manifest
from pagecast.runtime.core.batch import Chunk, Floats, StepBatch
from pagecast.runtime.core.block_pool import BlockPool
from pagecast.runtime.core.block_states import BlockStates
from pagecast.runtime.core.params import is_whole
from pagecast.runtime.engine.executor import Executor, open_executor
from pagecast.runtime.engine.thread import EngineThread
from pagecast.runtime.options import EngineOptions


class PagedModel:
    """A model that you step yourself, from `pagecast.load_paged`. No argument can corrupt memory.

    Its calls run in turn on a thread of its own, so a KeyboardInterrupt never leaves one half done.
    """

    def __init__(self, artifact: Artifact, options: EngineOptions) -> None:
        executor = open_executor(artifact, options)
        self.manifest: Manifest = artifact.manifest
        self.block_size: int = executor.cache_config.block_size
        self.num_blocks: int = executor.cache_config.num_blocks
        self._executor, self._cache_config = executor, executor.cache_config
        self._thread = EngineThread()
        self._close = weakref.finalize(self, _close, self._thread, executor)
        self._pool = BlockPool(self.num_blocks)
        self._states = BlockStates(self._cache_config.num_states, self.block_size)
        self._is_long: dict[int, bool] = {}
        """Whether each sequence uses the long RoPE factors, keyed by its first block."""

    @property
    def free_blocks(self) -> int:
        return self._pool.free_count

    def allocate(self, count: int) -> list[int]:
        """Take `count` blocks of `block_size` tokens each."""
        return self._thread.call(partial(self._allocate, count))

    def free(self, blocks: Sequence[int]) -> None:
        """Give blocks back. After `close` there is nothing left to free."""
        if self._close.alive:
            self._thread.call(partial(self._free, blocks))

    def step(self, chunks: Sequence[Chunk]) -> Floats:
        """Compute the chunks' tokens into their blocks. Returns [rows, vocabulary] logits, in chunk order."""
        batch = StepBatch.from_chunks(chunks, self.block_size)
        return self._thread.call(partial(self._step, chunks, batch))

    def close(self) -> None:
        """Free the weights and the cache."""
        self._close()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    def _allocate(self, count: int) -> list[int]:
        if not (is_whole(count) and 0 <= count <= self.free_blocks):
            raise RequestError(
                f"Cannot allocate {count!r} blocks: {self.free_blocks} of {self.num_blocks} are free. "
                "Free some, or raise kv_cache_gib."
            )
        return self._pool.allocate(count)

    def _free(self, blocks: Sequence[int]) -> None:
        self._require_allocated(blocks)
        if len(set(blocks)) != len(blocks):
            raise RequestError("A block is named twice. Free each block once.")
        self._pool.release(blocks)
        self._states.forget(blocks)

    def _step(self, chunks: Sequence[Chunk], batch: StepBatch) -> Floats:
        self._require_allocated(batch.block_indices.tolist())
        if self._cache_config.short_context:
            self._keep_rope_factors(chunks)
        if self._cache_config.num_states:
            batch.validate(replace(self._cache_config, num_states=0))
            batch = StepBatch.from_chunks(self._states.plan(chunks), self.block_size)
        try:
            return self._executor.submit_for_logits(batch).result()
        except StageLost as loss:
            self._pool = BlockPool(self.num_blocks)
            self._states = BlockStates(self._cache_config.num_states, self.block_size)
            while not self._executor.recover():
                pass
            raise StageLost(f"{loss} They run again, and all blocks are free. Start afresh.") from None
        except BaseException:  # the states may be half written
            for chunk in chunks:
                self._states.forget(chunk.blocks[chunk.past // self.block_size :])
            raise

    def _keep_rope_factors(self, chunks: Sequence[Chunk]) -> None:
        for chunk in (chunk for chunk in chunks if len(chunk.blocks)):
            is_long = self._cache_config.is_long(max(chunk.length, chunk.past + len(chunk.token_ids)))
            if not chunk.past:
                self._is_long[chunk.blocks[0]] = is_long
            elif self._is_long.get(chunk.blocks[0], is_long) != is_long:
                threshold = self._cache_config.short_context
                raise RequestError(
                    f"This model's keys differ for sequences of over {threshold} tokens, "
                    "and the cached ones are of the other kind. Compute the sequence again from past=0, "
                    "with its whole length in each Chunk's `length`."
                )

    def _require_allocated(self, blocks: Sequence[int]) -> None:
        for block in blocks:
            if not self._pool.ref_count(block):
                raise RequestError(
                    f"Block {block!r} is not allocated. Use the blocks that `allocate` returns."
                )


def _close(thread: EngineThread, executor: Executor) -> None:
    thread.stop()
    executor.close()
