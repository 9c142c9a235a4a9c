"""From a stateful graph with standard attention to one that steps a paged batch."""

from collections.abc import Iterator
from contextlib import contextmanager, nullcontext

import numpy as np
import openvino as ov
import openvino.opset13 as ops
from openvino._offline_transformations import paged_attention_transformation

from pagecast.manifests import names
from pagecast.manifests.errors import first_line
from pagecast.runtime.graph.layers import recurrence
from pagecast.runtime.graph.layers.stateful import StatefulGraph
from pagecast.runtime.graph.nodes import (
    GraphError,
    ancestors,
    drop_unread_inputs,
    identity,
    kind,
    named_input,
    reroute,
    source,
    tensors_by_name,
)
from pagecast.runtime.graph.roles import decoder_attention
from pagecast.runtime.graph.weights.rotation import rotation_input

PAGED_ATTENTION = "PagedAttentionExtension"
STANDARD_ATTENTION = "ScaledDotProductAttention"
KEY_CACHE_INPUT, VALUE_CACHE_INPUT, SCALE_INPUT, WINDOW_INPUT, ALIBI_INPUT, SINKS_INPUT = 3, 4, 9, 10, 11, 20


def page(model: ov.Model) -> None:
    """Rewrite in place: all attention and state is paged, and only the wanted rows reach the LM head."""
    page_attention(model)
    if any(kind(node) == "ReadValue" for node in model.get_ops()):
        raise GraphError("it has recurrent state that OpenVINO cannot page")
    _name_caches(model)
    _take_sequence_lengths(model)
    head = lm_head(model)
    rows = named_input(names.LOGIT_ROWS, [-1], ov.Type.i32)
    port = rotation_input(head.input_value(0)) or head.input(0)
    port.replace_source_output(ops.gather(port.get_source_output(), rows, 0).output(0))
    model.add_parameters([rows])
    model.validate_nodes_and_infer_types()


def page_attention(model: ov.Model) -> None:
    """Replace each standard attention with PagedAttention, in place. Raises GraphError if any is left."""
    expected = sum(kind(node) == STANDARD_ATTENTION for node in model.get_ops())
    if not expected and not recurrence.has_recurrence(model):
        raise GraphError("its attention was not traced as scaled dot-product attention")
    try:
        with recurrence.paging_recurrences(model), nullcontext() if expected else _decoy_attention(model):
            paged_attention_transformation(model)
        model.validate_nodes_and_infer_types()
    except RuntimeError as error:
        raise GraphError(f"OpenVINO cannot page its attention ({first_line(error)})") from None
    if len(paged := attention_ops(model)) != expected:
        raise GraphError(f"only {len(paged)} of its {expected} attention layers could be paged")
    if recorded := decoder_attention(model):
        shares_caches = len(set(map(cache_number, paged))) < len(paged)
        ordered = paged if shares_caches else sorted(paged, key=cache_number)
        for node, layer in zip(ordered, recorded, strict=True):
            window = ops.constant(np.int32(layer.window or 0))
            node.input(WINDOW_INPUT).replace_source_output(window.output(0))


@contextmanager
def _decoy_attention(model: ov.Model) -> Iterator[None]:
    """OpenVINO's pass refuses a graph without attention. This lends it one that leads nowhere."""
    graph = StatefulGraph()
    new = ops.unsqueeze(ops.convert(graph.input_ids, ov.Type.f32), [1, 3])
    cached = [ops.concat([graph.read(name, [1, -1, 1]), new], -2) for name in ("decoy.key", "decoy.value")]
    graph.write("decoy.key", cached[0])
    graph.write("decoy.value", cached[1])
    mask = ops.unsqueeze(ops.convert(graph.attention_mask, ov.Type.f32), [1, 2])
    decoy = graph.model([ops.scaled_dot_product_attention(new, *cached, mask).output(0)])
    for port in decoy.inputs:
        reroute(port, model.input(port.any_name))
    model.add_variables(decoy.get_variables())
    model.add_sinks(decoy.get_sinks())
    model.add_results([result := decoy.get_result()])
    yield
    model.remove_result(result)
    drop_unread_inputs(model)


def cache_ops(model: ov.Model) -> list[list[ov.Node]]:
    """Each cache's paged ops: an attention, a recurrence, or a convolution and any recurrence after it."""
    caches: list[list[ov.Node]] = []
    for node in model.get_ordered_ops():
        if (op := kind(node)) in (recurrence.DELTA_NET, recurrence.SELECTIVE_SCAN):
            follows_convolution = caches and list(map(kind, caches[-1])) == [recurrence.CONVOLUTION]
            caches.append([*caches.pop(), node] if follows_convolution else [node])
        elif op in (PAGED_ATTENTION, recurrence.CONVOLUTION):
            caches.append([node])
    return caches


def attention_ops(model: ov.Model) -> list[ov.Node]:
    """The PagedAttention ops, in the order that they run."""
    return [node for node in model.get_ordered_ops() if kind(node) == PAGED_ATTENTION]


def cache_number(attention: ov.Node) -> int:
    """The number in the name of its cache. After `page`, that is its index in `cache_ops`."""
    return int(attention.input_value(KEY_CACHE_INPUT).any_name.rpartition(".")[2])


def lm_head(model: ov.Model) -> ov.Node:
    return next(node for node in ancestors(model.output(names.LOGITS).get_node()) if kind(node) == "MatMul")


def _name_caches(model: ov.Model) -> None:
    """Number the caches in order. OpenVINO counts each kind of op apart."""
    named: set[int] = set()
    for layer, nodes in enumerate(cache_ops(model)):
        for index, node in enumerate(nodes):
            if kind(node) == PAGED_ATTENTION:
                ports = {KEY_CACHE_INPUT: names.key_cache(layer), VALUE_CACHE_INPUT: names.value_cache(layer)}
            else:
                ports = {recurrence.STATE_INPUTS[kind(node)]: names.state_table(layer, index)}
            for port, name in ports.items():
                cache = source(node, port)
                if identity(cache) not in named:  # a shared cache is named after its first layer
                    named.add(identity(cache))
                    cache.output(0).set_names({name})
                    cache.set_friendly_name(name)


def _take_sequence_lengths(model: ov.Model) -> None:
    """Add an input of each token's sequence length, which longrope needs and a flat batch does not show."""
    if (length := tensors_by_name(model).get(names.ROPE_LENGTH)) is not None:
        lengths = named_input(names.SEQUENCE_LENS, [-1], ov.Type.i64)
        reroute(length, ops.unsqueeze(lengths, 1).output(0))
        model.add_parameters([lengths])
