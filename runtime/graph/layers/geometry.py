"""Reading each layer's cache geometry and attention options from its paged ops."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np
import openvino as ov

from pagecast.manifests.geometry import LayerCache, LayerKV
from pagecast.runtime.core.batch import Floats
from pagecast.runtime.graph.layers import paging
from pagecast.runtime.graph.layers.recurrence import read_state, state_kind
from pagecast.runtime.graph.nodes import GraphError, folded, kind, source, static_size
from pagecast.runtime.graph.patterns import row_width
from pagecast.runtime.graph.roles import attention_record, decoder_attention, set_attention_record

_QUERY, _KEY, _VALUE = range(3)
_FIRST_EXTRA_INPUT = 13


@dataclass(frozen=True, eq=False)
class AttentionSpec:
    """All that one layer's attention depends on, besides its queries, keys and values."""

    kv: LayerKV
    cache: int
    """The layer whose cache it reads."""
    heads: int
    scale: float
    alibi_slopes: Floats | None = None
    sinks: Floats | None = None
    is_causal: bool = True
    relative_bias: Floats | None = None
    """For each head and each distance from a query to a key, with 0 in the middle."""


def stock_attention_fault(model: ov.Model) -> str | None:
    """What this graph has that OpenVINO's paged ops would silently get wrong, if anything."""
    for node in paging.attention_ops(model):
        record = attention_record(node)
        has_alibi = static_size(node.input_value(paging.ALIBI_INPUT), 0) != 0
        faults = {
            "a soft cap on its attention scores": record.soft_cap,
            "chunked attention": record.is_chunked,
            "sparse attention": record.sparsity,
            "both ALiBi and a sliding window": has_alibi and _window(node),
        }
        if fault := next(filter(faults.get, faults), None):
            return fault
    if any(state_kind(nodes[-1]) in ("kimi_delta", "mamba") for nodes in paging.cache_ops(model)):
        return "a recurrent state that decays by channel"
    return None


def read_geometry(model: ov.Model) -> tuple[LayerCache, ...]:
    """Each cache, from a graph that was just paged."""
    _restore_records(model)
    try:
        return tuple(map(_read_cache, paging.cache_ops(model)))
    except KeyError:
        raise GraphError("the size of its attention heads is not fixed") from None


def restore_geometry(model: ov.Model, layers: Sequence[LayerCache]) -> None:
    """Put back the head sizes and the records that saving drops, and check `layers` against the graph."""
    found = paging.cache_ops(model)
    if len(found) != len(layers):
        raise GraphError(f"the graph has {len(found)} caches, not {len(layers)}")
    _restore_records(model)
    for index, (nodes, layer) in enumerate(zip(found, layers, strict=True)):
        node = nodes[0]
        fits = kind(node) != paging.PAGED_ATTENTION
        if isinstance(layer, LayerKV) and kind(node) == paging.PAGED_ATTENTION:
            sizes = {_KEY: layer.key_head_size, _VALUE: layer.value_head_size}
            fits = all(_fits(node.input_value(port), layer.kv_heads, size) for port, size in sizes.items())
            info = node.get_rt_info()
            info["num_k_heads"] = info["num_v_heads"] = layer.kv_heads
            info["k_head_size"], info["v_head_size"] = sizes.values()
        if not fits or _read_cache(nodes) != layer:
            raise GraphError(f"layer {index} does not have the KV geometry ({layer})")


def _restore_records(model: ov.Model) -> None:
    """Put each of a whole model's records on its PagedAttention op."""
    if recorded := decoder_attention(model):
        for node, layer in zip(paging.attention_ops(model), recorded, strict=True):
            set_attention_record(node, layer)


def _read_cache(nodes: list[ov.Node]) -> LayerCache:
    return _read_layer(nodes[0]) if kind(nodes[0]) == paging.PAGED_ATTENTION else read_state(nodes)


def _read_layer(node: ov.Node) -> LayerKV:
    info = {key: value.value for key, value in node.get_rt_info().items()}
    record = attention_record(node)
    return LayerKV(
        kv_heads=info["num_k_heads"],
        key_head_size=info["k_head_size"],
        value_head_size=info["v_head_size"],
        window=_window(node),
        shares=None if node.get_attributes().get("write_kv_cache", True) else paging.cache_number(node),
        soft_cap=record.soft_cap,
        is_chunked=record.is_chunked,
        sparsity=record.sparsity,
        is_indexer=record.is_indexer,
    )


def read_attention(node: ov.Node) -> AttentionSpec | None:
    """A PagedAttention op's spec, or None if it does more than a spec can say."""
    kv, inputs = _read_layer(node), node.input_values()
    heads = (row_width(inputs[_QUERY]) or 0) // kv.key_head_size
    widths = [row_width(x) for x in (*inputs[:3], node.output(0))]
    key_size, value_size = kv.key_head_size, kv.value_head_size
    if widths != [heads * key_size, kv.kv_heads * key_size, kv.kv_heads * value_size, heads * value_size]:
        return None
    scale, slopes = folded(inputs[paging.SCALE_INPUT]), folded(inputs[paging.ALIBI_INPUT])
    extras = {port: folded(inputs[port]) for port in range(_FIRST_EXTRA_INPUT, len(inputs))}
    sinks = extras.pop(paging.SINKS_INPUT, np.zeros(0, np.float32))
    uses_extras = any(values is None or values.any() for values in extras.values())
    if scale is None or slopes is None or sinks is None or uses_extras:
        return None
    if heads % kv.kv_heads or scale.size != 1 or not {slopes.size, sinks.size} <= {0, heads}:
        return None
    return AttentionSpec(
        kv,
        paging.cache_number(node),
        heads,
        float(scale[0]) or key_size**-0.5,  # as the stock op reads a zero
        slopes if slopes.size else None,
        sinks if sinks.size else None,
    )


def _window(node: ov.Node) -> int | None:
    window = folded(node.input_value(paging.WINDOW_INPUT))
    if window is None or window.size != 1:
        raise GraphError("its attention window is not fixed")
    return int(window[0]) or None


def _fits(flat: ov.Output, heads: int, head_size: int) -> bool:
    """Whether a key or value input, [tokens, heads * head_size] from a Reshape, has those sizes."""
    width, size = static_size(flat, -1), static_size(source(flat.get_node()).output(0), -1)
    return width in (heads * head_size, None) and size in (head_size, None)
