"""The KV geometry, as the PagedAttention ops have it."""

from collections.abc import Sequence

import openvino as ov

from pagecast.manifests.schema import LayerKV
from pagecast.runtime.graph.nodes import GraphError, scalar_value, source, static_size
from pagecast.runtime.graph.paging import WINDOW_INPUT, attention_ops

_KEY, _VALUE = 1, 2
_CONTEXT_LENGTH = ["pagecast", "context_length"]


def read_geometry(model: ov.Model) -> tuple[LayerKV, ...]:
    """Read a graph that was just paged, or whose geometry was restored."""
    try:
        return tuple(_read_layer(node) for node in attention_ops(model))
    except KeyError:
        raise GraphError("the size of its attention heads is not fixed") from None


def restore_geometry(model: ov.Model, layers: Sequence[LayerKV]) -> None:
    """Put back the head sizes that saving drops, once the graph's own shapes agree with them."""
    nodes = attention_ops(model)
    if len(nodes) != len(layers):
        raise GraphError(f"the graph has {len(nodes)} layers, not {len(layers)}")
    for index, (node, layer) in enumerate(zip(nodes, layers, strict=True)):
        keys_fit = _fits(node.input_value(_KEY), layer.kv_heads, layer.key_head_size)
        values_fit = _fits(node.input_value(_VALUE), layer.kv_heads, layer.value_head_size)
        if not (keys_fit and values_fit and _window(node) == layer.window):
            raise GraphError(f"layer {index} does not have the KV geometry ({layer})")
        info = node.get_rt_info()
        info["num_k_heads"] = info["num_v_heads"] = layer.kv_heads
        info["k_head_size"], info["v_head_size"] = layer.key_head_size, layer.value_head_size


def record_context_length(model: ov.Model, length: int) -> None:
    """No shape gives the context length away, so the graph carries it for the manifest to be held to."""
    model.set_rt_info(str(length), _CONTEXT_LENGTH)


def recorded_context_length(model: ov.Model) -> int | None:
    return int(model.get_rt_info(_CONTEXT_LENGTH).astype(str)) if model.has_rt_info(_CONTEXT_LENGTH) else None


def _read_layer(node: ov.Node) -> LayerKV:
    info = {key: value.value for key, value in node.get_rt_info().items()}
    return LayerKV(
        kv_heads=info["num_k_heads"],
        key_head_size=info["k_head_size"],
        value_head_size=info["v_head_size"],
        window=_window(node),
    )


def _window(node: ov.Node) -> int | None:
    window = scalar_value(node.input_value(WINDOW_INPUT))
    if window is None:
        raise GraphError("its attention window is not fixed")
    return int(window) or None


def _fits(flat: ov.Output, heads: int, head_size: int) -> bool:
    """The op takes [tokens, heads * head_size], reshaped from [tokens, 1, heads, head_size]."""
    by_head = source(flat.get_node()).output(0)
    return static_size(flat, -1) in (heads * head_size, None) and static_size(by_head, -1) in (
        head_size,
        None,
    )
