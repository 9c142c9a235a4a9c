"""pagecast without speculation."""

from collections.abc import Callable, Iterator
from contextlib import AbstractContextManager

from pagecast.runtime.benchmark import Timing, Workload, timer
from pagecast.runtime.core.batch import Chunk, Floats, StepBatch
from pagecast.runtime.engine.engine import Engine
from pagecast.runtime.options import EngineOptions, Kernels
from pagecast.storage.verified import open_artifact
from scripts.bench.contender import CACHE_GIB, TOKENS, workload_step_sizes
from scripts.bench.models import Entry


class Contender:
    def __init__(self, entry: Entry) -> None:
        self._entry = entry
        self._engine, self._step_tokens = self._load(512), 512

    def settings(self, workload: Workload) -> list[int]:
        return workload_step_sizes(workload, default=512)

    def timer(self, workload: Workload, setting: int) -> AbstractContextManager[Callable[[], Timing]]:
        if setting != self._step_tokens:
            self._engine, self._step_tokens = self._load(setting), setting
        return timer(self._engine, workload, TOKENS)

    def logits(self, chunks: list[list[int]]) -> Iterator[Floats]:
        executor, past = self._engine.executor, 0
        for tokens in chunks:
            chunk = Chunk(tokens, past, range(executor.cache_config.num_blocks), logits=len(tokens))
            yield executor.submit_for_logits(
                StepBatch.from_chunks([chunk], executor.cache_config.block_size)
            ).result()
            past += len(tokens)

    def _load(self, step_tokens: int) -> Engine:
        kernels: Kernels = "stock" if self._entry.engine.endswith("-stock") else "auto"
        options = EngineOptions(
            kv_cache_gib=CACHE_GIB,
            kernels=kernels,
            max_batch_tokens=step_tokens,
            prefix_caching=False,
            draft="off",
        )
        return Engine(open_artifact(self._entry.path), options)
