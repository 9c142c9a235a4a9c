"""The backend that lowers what it can of a graph to native ops, and leaves the rest to OpenVINO's."""

from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager

import openvino as ov

from pagecast.manifests.errors import first_line
from pagecast.runtime.backends.native.kv_cache import NativeKVCache, find_paged_ops
from pagecast.runtime.backends.native.library import load_library
from pagecast.runtime.backends.native.lowering import Lowering
from pagecast.runtime.backends.openvino.backend import OpenVINOBackend
from pagecast.runtime.backends.openvino.compiling import compile_graph, usable_threads
from pagecast.runtime.backends.openvino.inference import CompiledGraph
from pagecast.runtime.backends.openvino.kv_cache import Cache
from pagecast.runtime.backends.passes.hoisting import hoist_row_gather
from pagecast.runtime.backends.passes.low_rank import AdaptedGraph
from pagecast.runtime.backends.passes.outer_products import multiply_outer_products
from pagecast.runtime.core.batch import Floats, StepBatch
from pagecast.runtime.core.packed_batch import PackedBatch
from pagecast.runtime.graph.reading import PagedGraph


class LoweringError(Exception):
    """Our own passes, not OpenVINO, could not handle a graph."""


@contextmanager
def _own_passes() -> Iterator[None]:
    try:
        yield
    except MemoryError:
        raise
    except Exception as error:  # whatever it is, the fault is in these passes, which a graph can skip
        cause = f"{type(error).__name__}: {first_line(error)}"
        raise LoweringError(f"pagecast's lowering pass failed on this graph ({cause})") from error


class NativeBackend(OpenVINOBackend):
    """Runs the paged ops and quantised matmuls in the kernels of `policy.isa`, or raises LoweringError."""

    _native_cache: NativeKVCache | None = None

    def forward(self, batch: StepBatch, hidden: Floats | None = None) -> Floats:
        if isinstance(batch, PackedBatch):
            for chain in self._lowering.chains:
                chain.precise = batch.is_short
        return super().forward(batch, hidden)

    def _compile(self, graph: PagedGraph) -> CompiledGraph:
        policy = self.policy
        assert policy.isa
        self.kernels, library = f"native {policy.isa}", load_library(policy.isa)
        weights = [weight for weight in graph.weights if weight.kernel_group and policy.quantise_activations]
        native = set(map(id, weights))
        with _own_passes():
            hoist_row_gather(graph.model)
        adapted = AdaptedGraph(graph.model, self._adapters)
        adapted.add_updates(stock := [weight for weight in graph.weights if id(weight) not in native])
        self._tune_stock_matmuls(graph.model, stock)
        if paged := find_paged_ops(graph.model, policy):
            self._native_cache = NativeKVCache(library, paged, policy, self.cache_config)
        else:
            self._native_cache = None
            self._keep_stock_attention(graph.model)
        with _own_passes():
            self._lowering = Lowering(graph.model, weights, library, self._native_cache, adapted)
            multiply_outer_products(graph.model)
        with ThreadPoolExecutor(1) as pool:  # compiling needs only the weights' addresses
            packing = pool.submit(self._lowering.weights.fill, usable_threads(self._threads), graph.mapping)
            compiled = compile_graph(graph.model, policy, self._threads, self._tensors)
        packing.result()
        return compiled

    def _open_cache(self, compiled: ov.CompiledModel) -> Cache:
        return self._native_cache or super()._open_cache(compiled)
