"""An inference request with the KV cache bound to it."""

import time
from collections.abc import Mapping, Sequence
from typing import Any, Protocol

import numpy as np
import openvino as ov
from numpy.typing import NDArray

from pagecast.manifests import names
from pagecast.runtime.backends.cache_memory import CacheArray
from pagecast.runtime.backends.openvino.inference import CompiledGraph
from pagecast.runtime.backends.openvino.kv_cache import KVCache
from pagecast.runtime.core.batch import CacheConfig, Integers, StepBatch
from pagecast.runtime.core.sampler import Sample, SamplingRow


class NativeOps(Protocol):
    """The native ops of a graph."""

    @property
    def cache_arrays(self) -> Sequence[CacheArray]: ...

    def set_batch(self, batch: StepBatch) -> None:
        """Give them the valid batch. Stock ops read it from the graph's inputs."""


class GraphSampler(Protocol):
    """Samples as part of a graph's step."""

    def set_rows(self, rows: Sequence[SamplingRow]) -> None: ...

    def samples(self) -> list[Sample]: ...


class PagedRequest:
    """The only way to paged attention, stock or native, and so the one place where batches are validated."""

    def __init__(
        self,
        graph: CompiledGraph,
        cache: KVCache,
        cache_config: CacheConfig,
        native: NativeOps | None = None,
        sampler: GraphSampler | None = None,
    ) -> None:
        self.graph, self.cache, self.cache_config = graph, cache, cache_config
        self.native, self.sampler = native, sampler
        self.seconds_inferring = 0.0

    def run(
        self,
        batch: StepBatch,
        inputs: Mapping[str, NDArray[Any]],
        weights: Mapping[str, ov.Tensor] | None = None,
    ) -> list[NDArray[Any]]:
        """Validate and infer a step, and return the graph's outputs. Inputs that it lacks are skipped.

        `weights` are for a graph that takes them as inputs, and are read in place.
        """
        batch.validate(self.cache_config)
        if self.native:
            self.native.set_batch(batch)
        inputs, shared = {**self._paging(batch), **inputs}, {**self.cache.tensors, **(weights or {})}
        started = time.perf_counter()
        outputs = self.graph.run(inputs, shared)
        self.seconds_inferring += time.perf_counter() - started
        return outputs

    def _paging(self, batch: StepBatch) -> dict[str, Integers]:
        """The inputs of OpenVINO's paged ops, if the graph has any."""
        if names.SUBSEQUENCE_BEGINS not in self.graph.input_names:
            return {}
        arrays, cache_config = batch.tables._asdict(), self.cache_config
        arrays[names.SUBSEQUENCE_BEGINS] = batch.subsequence_begins
        arrays[names.MAX_CONTEXT_LEN] = np.array(batch.max_context_len)
        if cache_config.window:
            tables = batch.window_tables(cache_config.window, cache_config.block_size)
            arrays |= {names.WINDOWED + name: table for name, table in tables._asdict().items()}
        if cache_config.num_states:
            slots, begins = batch.state_slots(blank=cache_config.num_states)
            # The ops write a state whenever past and new tokens add up to a multiple of the interval.
            intervals = batch.new_lens // (np.diff(begins) - 1)
            arrays |= {names.STATE_INDICES: slots, names.STATE_INDICES_BEGINS: begins}
            arrays |= {names.STATE_INTERVAL: intervals, names.STATE_PAST_LENS: intervals}
        return arrays
