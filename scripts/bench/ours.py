"""pagecast with its defaults, but no speculation."""

from collections.abc import Callable, Iterator
from contextlib import AbstractContextManager

from pagecast.manifests.artifact import open_artifact
from pagecast.runtime.core.batch import Chunk, Floats, StepBatch
from pagecast.runtime.engine import Engine
from pagecast.runtime.measuring import Timing, Workload, timer
from pagecast.runtime.options import EngineOptions, Kernels
from scripts.bench.contender import CACHE_GIB, TOKENS
from scripts.bench.models import Entry


class Contender:
    def __init__(self, entry: Entry) -> None:
        kernels: Kernels = "stock" if entry.engine.endswith("-stock") else "auto"
        options = EngineOptions(kv_cache_gib=CACHE_GIB, kernels=kernels, prefix_caching=False)
        self._engine = Engine(open_artifact(entry.path), options)

    def settings(self) -> list[None]:
        return [None]

    def timer(self, workload: Workload, setting: None) -> AbstractContextManager[Callable[[], Timing]]:
        return timer(self._engine, workload, TOKENS)

    def logits(self, chunks: list[list[int]]) -> Iterator[Floats]:
        stage, past = self._engine.stage, 0
        for tokens in chunks:
            chunk = Chunk(tokens, past, range(stage.limits.num_blocks), logits=len(tokens))
            yield stage.forward(StepBatch.from_chunks([chunk], stage.limits.block_size)).copy()
            past += len(tokens)
