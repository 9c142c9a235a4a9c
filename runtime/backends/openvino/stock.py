"""Compiling a stage for OpenVINO's stock kernels. The native lowering leaves some ops to these passes too."""

import openvino as ov

from pagecast.manifests.errors import OptionError
from pagecast.manifests.geometry import LayerKV
from pagecast.runtime.backends.memory import CachePlan
from pagecast.runtime.backends.openvino.compiling import StageConfig
from pagecast.runtime.backends.openvino.kv_cache import KVCache
from pagecast.runtime.backends.openvino.request import PagedRequest
from pagecast.runtime.backends.passes.lookups import decode_after_lookup
from pagecast.runtime.backends.passes.low_rank import AdaptedGraph
from pagecast.runtime.backends.passes.stock import (
    keep_compressed,
    merge_projections,
    take_window_tables,
    widen_to_int8,
)
from pagecast.runtime.backends.policy import Policy
from pagecast.runtime.graph.layers.geometry import stock_attention_fault
from pagecast.runtime.graph.layers.paging import attention_ops
from pagecast.runtime.graph.reading import PagedGraph
from pagecast.runtime.graph.weights.matrices import Weight, find_weights


class StockAttentionError(OptionError):
    """OpenVINO's paged ops would get this model wrong."""


def compile_stock(graph: PagedGraph, config: StageConfig) -> PagedRequest:
    prepare_stock_attention(graph.model, config.cache)
    weights = decode_after_lookup(graph.weights)
    AdaptedGraph(graph.model, config.adapters).add_updates(weights)
    prepare_stock_matmuls(graph.model, weights, config.policy)
    compiled = config.compile(graph.model)
    cache = KVCache(compiled.compiled, config.cache.layers, config.policy, config.cache.config)
    return PagedRequest(compiled, cache, config.cache.config)


def prepare_stock_attention(model: ov.Model, cache: CachePlan) -> None:
    """Give the layers with a sliding window their block tables. Raises StockAttentionError."""
    if fault := stock_attention_fault(model):
        raise StockAttentionError(
            f"This model has {fault}, which only pagecast's native kernels compute. "
            "Run it on the CPU, with the default kernels, precision and kv_precision."
        )
    layers = (layer for layer in cache.layers.values() if isinstance(layer, LayerKV))
    pairs = zip(attention_ops(model), layers, strict=True)
    take_window_tables(model, [node for node, layer in pairs if cache.config.slides(layer.window)])


def prepare_stock_matmuls(model: ov.Model, weights: list[Weight], policy: Policy) -> None:
    weights = list(map(widen_to_int8, weights))
    if policy.merge_projections:
        merge_projections(weights)
    if any(weight.scales is None for weight in weights):
        for weight in find_weights(model):  # afresh, because merging makes new ones
            if weight.scales is None:
                keep_compressed(weight.dequantised)
