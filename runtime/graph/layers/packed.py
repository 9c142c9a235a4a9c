"""An encoder's graph, in which texts lie end to end with no padding: building it, and reading it again.

Every tensor has a row for each token, so only attention and pooling need to know where a text ends.
"""

from dataclasses import dataclass

import numpy as np
import openvino as ov
import openvino.opset13 as ops
from openvino.opset16 import segment_max

from pagecast.manifests import names
from pagecast.manifests.geometry import LayerKV
from pagecast.manifests.schema import Pooling
from pagecast.runtime.core.batch import Floats
from pagecast.runtime.graph import roles
from pagecast.runtime.graph.layers.geometry import AttentionSpec
from pagecast.runtime.graph.nodes import GraphError, kind, named_input, scalar, source, subgraph
from pagecast.runtime.graph.patterns import matches, origin, row_shape
from pagecast.runtime.graph.roles import Role

_SDPA = ("ScaledDotProductAttention", "q", "k", "v", "mask", "scale")
_ATTENTION = ("Reshape", ("Transpose", _SDPA, "order"), "shape")
_MASKED = np.float32(-1e30)


class PackedGraph:
    """Builds the ops that look across tokens. Its inputs are named as in names.py."""

    def __init__(self) -> None:
        self.input_ids, self.position_ids, self.token_type_ids = (
            named_input(name, [-1], ov.Type.i64)
            for name in (names.INPUT_IDS, names.POSITION_IDS, names.TOKEN_TYPE_IDS)
        )
        self._texts, self._rows, self._indices = (
            named_input(name, [-1], ov.Type.i32)
            for name in (names.TEXT_IDS, names.LOGIT_ROWS, names.TOKEN_INDICES)
        )
        self._is_pooled = named_input(names.POOLING_MASK, [-1], ov.Type.f32)
        self._masks: dict[roles.PackedMask, ov.Node] = {}
        self._layers: list[roles.PackedMask] = []

    def attend(
        self,
        operands: tuple[ov.Output, ...],
        scale: float,
        *,
        causal: bool,
        window: int | None,
        relative_bias: Floats | None = None,
    ) -> ov.Output:
        """Attention within each text, of queries, keys and values that are [tokens, heads, 1, size].

        A token sees those that are fewer than `window` away. `relative_bias`, which all layers share, has
        a row for each head and a column for each distance from a query to a key, with 0 in the middle.
        """
        heads, _, size = row_shape(operands[0]) or []
        by_head = []
        for x in operands:
            count, *_ = row_shape(x) or []
            node = ops.transpose(ops.reshape(x, [1, -1, count, size], False), [0, 2, 1, 3])
            if count != heads:  # grouped-query attention
                node = ops.gather(node, np.arange(heads) // (heads // count), 1)
            by_head.append(node)
        mask = roles.PackedMask(causal, window)
        if mask not in self._masks:
            self._masks[mask] = self._build_mask(mask, relative_bias)
        attended = ops.scaled_dot_product_attention(*by_head, self._masks[mask], np.float32(scale))
        result = ops.reshape(ops.transpose(attended, [0, 2, 1, 3]), [-1, heads, 1, size], False)
        roles.set_role(result, Role.PACKED_ATTENTION, str(len(self._layers)))
        self._layers.append(mask)
        return result.output(0)

    def pool(self, hidden: ov.Output, mode: Pooling) -> ov.Output:
        """From [tokens, width] to [texts, width]."""
        if mode in ("cls", "lasttoken"):
            return ops.gather(hidden, self._rows, 0).output(0)
        count = ops.gather(ops.shape_of(self._rows, ov.Type.i32), 0, 0)
        if mode == "max":
            counted = ops.greater(ops.unsqueeze(self._is_pooled, 1), np.float32(0))
            return segment_max(ops.select(counted, hidden, _MASKED), self._texts, count, "LOWEST").output(0)
        weights = self._is_pooled
        if mode == "weightedmean":
            weights = weights * ops.convert(ops.add(self._indices, np.int32(1)), ov.Type.f32)
        texts = ops.unsqueeze(ops.range(np.int32(0), count, np.int32(1), "i32"), 1)
        shares = ops.select(ops.equal(texts, self._texts), weights, np.float32(0))
        totals = ops.maximum(ops.reduce_sum(shares, 1, keep_dims=True), np.float32(1e-9))
        shares = shares / (ops.sqrt(totals) if mode == "mean_sqrt_len_tokens" else totals)
        return ops.matmul(shares, hidden, False, False).output(0)

    def model(self, result: ov.Output) -> ov.Model:
        result.set_names({names.POOLED})
        model = subgraph([ops.result(result)])
        roles.record_packed_masks(model, self._layers)
        return model

    def _build_mask(self, mask: roles.PackedMask, relative_bias: Floats | None) -> ov.Node:
        distances = ops.subtract(self._indices, ops.unsqueeze(self._indices, 1))
        visible = ops.equal(self._texts, ops.unsqueeze(self._texts, 1))
        if mask.is_causal:
            visible = ops.logical_and(visible, ops.less_equal(distances, np.int32(0)))
        if mask.window:
            visible = ops.logical_and(visible, ops.less(ops.absolute(distances), np.int32(mask.window)))
        if relative_bias is None:
            return ops.unsqueeze(ops.select(visible, np.float32(0), _MASKED), [0, 1])
        table = ops.constant(relative_bias)
        roles.set_role(table, Role.RELATIVE_BIAS)
        bias = ops.gather(table, ops.add(distances, np.int32(relative_bias.shape[1] // 2)), 1)
        return ops.unsqueeze(ops.select(visible, bias, _MASKED), 0)


@dataclass(frozen=True)
class PackedAttention:
    """One layer's attention in such a graph."""

    result: ov.Node
    operands: tuple[ov.Output, ...]
    spec: AttentionSpec


def packed_attention(model: ov.Model) -> list[PackedAttention]:
    """Each layer's attention, in order. A decoder's graph has none."""
    if not (masks := roles.packed_masks(model)):
        return []
    nodes = roles.nodes_by_role(model)
    results, bias = nodes[Role.PACKED_ATTENTION], nodes[Role.RELATIVE_BIAS].get("")
    try:
        return [_read(results[str(layer)], mask, bias) for layer, mask in enumerate(masks)]
    except (KeyError, ValueError):
        raise GraphError("its attention is not as pagecast writes it") from None


def _read(result: ov.Node, mask: roles.PackedMask, bias: ov.Node | None) -> PackedAttention:
    (found,) = matches(_ATTENTION, result.output(0))
    operands = []
    for node in (found[name].get_node() for name in "qkv"):
        operands.append(source(source(node) if kind(node) == "Gather" else node).input_value(0))
    (heads, _, size), (kv_heads, _, key_size), values = (row_shape(x) or [] for x in operands)
    if heads % kv_heads or key_size != size or values != [kv_heads, 1, size]:
        raise ValueError
    spec = AttentionSpec(
        LayerKV(kv_heads=kv_heads, key_head_size=size, value_head_size=size, window=mask.window),
        cache=0,  # no layer's keys are needed after it, so they all use the same memory
        heads=heads,
        scale=scalar(found["scale"]) or 0,
        is_causal=mask.is_causal,
        relative_bias=None if bias is None else np.array(bias.data, np.float32).reshape(heads, -1),
    )
    return PackedAttention(result, tuple(map(origin, operands)), spec)
