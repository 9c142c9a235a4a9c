"""Compiling a stage for the native kernels. What they do not cover is left to OpenVINO's."""

from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager
from dataclasses import replace

from pagecast.host.topology import allowed_cpus, current_cpu, team_places
from pagecast.manifests.errors import OptionError, first_line
from pagecast.runtime.backends.native.kv_cache import NativeKVCache, find_paged_ops
from pagecast.runtime.backends.native.library import load_library
from pagecast.runtime.backends.native.lowering import Lowering
from pagecast.runtime.backends.native.packing import Packing
from pagecast.runtime.backends.native.sampler import NativeSampler
from pagecast.runtime.backends.openvino.compiling import StageConfig, usable_threads
from pagecast.runtime.backends.openvino.kv_cache import KVCache
from pagecast.runtime.backends.openvino.request import PagedRequest
from pagecast.runtime.backends.openvino.stock import prepare_stock_attention, prepare_stock_matmuls
from pagecast.runtime.backends.passes.hoisting import hoist_row_gather
from pagecast.runtime.backends.passes.lookups import decode_after_lookup
from pagecast.runtime.backends.passes.low_rank import AdaptedGraph
from pagecast.runtime.backends.passes.outer_products import multiply_outer_products
from pagecast.runtime.graph.reading import PagedGraph
from pagecast.runtime.graph.weights.matrices import Weight


class LoweringError(Exception):
    """Our passes, not OpenVINO, could not handle a graph."""


def compile_native(graph: PagedGraph, config: StageConfig) -> PagedRequest:
    """Lower the paged ops and quantised matmuls to `policy.isa`'s kernels, or raise LoweringError."""
    model, policy = graph.model, config.policy
    assert policy.isa
    library = load_library(policy.isa)
    native_weights, stock_weights = [], []
    for weight in decode_after_lookup(graph.weights):
        if weight.kernel_group and policy.quantise_activations:
            native_weights.append(weight)
        else:
            stock_weights.append(weight)

    with _as_lowering_error():
        hoist_row_gather(model)
    adapted = AdaptedGraph(model, config.adapters)
    adapted.add_updates(stock_weights)
    prepare_stock_matmuls(model, stock_weights, policy)
    native_cache, cache_config = None, config.cache.config
    if paged_ops := find_paged_ops(model, policy):
        cache_config = replace(cache_config, can_look_ahead=True)
        native_cache = NativeKVCache(
            library, paged_ops, policy, cache_config, config.artifact.manifest.vision, config.shared_cache
        )
    else:
        prepare_stock_attention(model, config.cache)
    sampler = NativeSampler(model, config.token_count) if config.token_count else None
    places = team_places(usable_threads(config.threads), allowed_cpus(), current_cpu())
    packing = Packing(
        places, graph.mapping, (config.weights_of or [config.artifact]) if policy.caches_weights else ()
    )
    with _as_lowering_error():
        routers = _routers(stock_weights, config) if any(weight.experts for weight in native_weights) else []
        lowering = Lowering(
            model,
            native_weights,
            library,
            native_cache,
            adapted,
            routers=routers,
            sampler=sampler,
            packing=packing,
        )
        multiply_outer_products(model)

    with ThreadPoolExecutor(1) as pool:  # compiling needs only the weights' addresses
        filling = pool.submit(lowering.weights.fill)
        compiled = config.compile(model)
    filling.result()
    stock_layers = {} if native_cache else config.cache.layers
    stock_cache = KVCache(compiled.compiled, stock_layers, policy, cache_config)
    return PagedRequest(compiled, stock_cache, cache_config, lowering, sampler)


def _routers(weights: list[Weight], config: StageConfig) -> list[Weight]:
    routers = {tensor.name for tensor in config.tensors if tensor.is_router and tensor.precision == "fp16"}
    return [weight for weight in weights if weight.name in routers]


@contextmanager
def _as_lowering_error() -> Iterator[None]:
    try:
        yield
    except (MemoryError, OptionError):
        raise
    except Exception as error:  # whatever it is, the fault is in these passes, which a graph can skip
        cause = f"{type(error).__name__}: {first_line(error)}"
        raise LoweringError(f"pagecast's lowering pass failed on this graph ({cause})") from error
