"""Building attention in the stateful form that paging recognises, for graphs that no exporter made."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cache

import numpy as np
import openvino as ov
import openvino.opset13 as ops
from openvino.utils.node_factory import NodeFactory

from pagecast.manifests.geometry import LayerKV
from pagecast.runtime.core.batch import Floats
from pagecast.runtime.graph.layers import paging
from pagecast.runtime.graph.layers.stateful import StatefulGraph
from pagecast.runtime.graph.nodes import Key, key, static_size
from pagecast.runtime.graph.roles import DecoderAttention, record_decoder_attention


@dataclass(frozen=True)
class Heads:
    """A layer's number of query heads, its number of KV heads, and the size of each."""

    queries: int
    keys: int
    size: int


@dataclass(frozen=True)
class AttentionLayer:
    heads: Heads
    scale: float
    window: int | None

    @property
    def kv(self) -> LayerKV:
        size = self.heads.size
        return LayerKV(kv_heads=self.heads.keys, key_head_size=size, value_head_size=size, window=self.window)


class StatefulAttention(StatefulGraph):
    """A standard graph with attention. Call `attend` for each such layer in order, then `model`."""

    def __init__(self) -> None:
        super().__init__()
        self._layers: list[DecoderAttention] = []
        self._mask = cache(self._build_mask)
        self._present: dict[tuple[Key, Key], tuple[ov.Node, ov.Node]] = {}

    def attend(
        self,
        operands: Sequence[ov.Output],
        heads: Heads,
        scale: float,
        record: DecoderAttention,
        sinks: Floats | None = None,
    ) -> ov.Node:
        """Causal attention of queries, keys and values [batch, heads, tokens, size], and of earlier calls'.

        A layer that is given the very keys and values of an earlier one shares its cache. The ops apply the
        record's window, as a sliding one. The rest of it is only recorded, because no standard op can.
        """
        query, keys, values = operands
        cache_key = key(keys), key(values)
        if cache_key not in self._present:
            self._present[cache_key] = self._cached(keys, "key", heads), self._cached(values, "value", heads)
        self._layers.append(record)
        present = (_repeat_kv(cached, heads) for cached in self._present[cache_key])
        inputs = [query, *present, self._mask(record.window), ops.constant(np.float32(scale))]
        inputs += [] if sinks is None else [ops.constant(sinks.reshape(1, -1, 1, 1))]
        return NodeFactory("opset13").create(paging.STANDARD_ATTENTION, inputs, {"causal": False})

    def model(self, results: list[ov.Output], more_inputs: list[ov.Node] | None = None) -> ov.Model:
        model = super().model(results, more_inputs)
        record_decoder_attention(model, self._layers)
        return model

    def _cached(self, new: ov.Output, what: str, heads: Heads) -> ov.Node:
        layer = len(self._layers)
        name = f"past_key_values.{layer}.{what}present.{layer}.{what}"
        past = self.read(name, [heads.keys, -1, static_size(new, -1) or heads.size])
        present = ops.concat([past, new], -2)
        self.write(name, present)
        return present

    def _build_mask(self, window: int | None) -> ov.Node:
        zero, one = np.int64(0), np.int64(1)
        total, new = (ops.gather(ops.shape_of(x), one, 0) for x in (self.attention_mask, self.input_ids))
        keys = ops.range(zero, total, one, ov.Type.i64)
        queries = ops.unsqueeze(ops.range(ops.subtract(total, new), total, one, ov.Type.i64), 1)
        is_causal = ops.less_equal(keys, queries)
        is_token = ops.unsqueeze(ops.convert(self.attention_mask, ov.Type.boolean), [1, 2])
        shown, hidden = np.float32(0), np.float32(np.finfo(np.float16).min)
        if not window:
            return ops.select(ops.logical_and(is_causal, is_token), shown, hidden)
        # OpenVINO GenAI finds a window only in the very ops that transformers' mask is traced to.
        always = ops.constant(np.array(True))
        is_near = ops.bitwise_and(always, ops.greater(keys, ops.add(queries, np.int64(-window))))
        visible = ops.bitwise_and(ops.bitwise_and(always, ops.bitwise_and(is_near, is_causal)), is_token)
        mask = ops.select(ops.broadcast(visible, [1] * 4, broadcast_spec="BIDIRECTIONAL"), shown, hidden)
        return ops.slice(mask, [0], [2**63 - 1], [1], [3])


def _repeat_kv(present: ov.Node, heads: Heads) -> ov.Node:
    if heads.queries == heads.keys:
        return present
    repeats = [1, 1, heads.queries // heads.keys, 1, 1]
    repeated = ops.broadcast(ops.unsqueeze(present, 2), repeats, broadcast_spec="BIDIRECTIONAL")
    size = static_size(present.output(0), -1)
    return ops.reshape(repeated, [0, heads.queries, -1, size], special_zero=True)


def paged_attention_ops(layers: Sequence[AttentionLayer]) -> list[ov.Node]:
    """A PagedAttention op for each layer, sharing the paging inputs. The caller connects inputs 0 to 2.

    They come from OpenVINO's own pass, because the op's inputs change between releases.
    """
    if not layers:
        return []
    attention, operands, results = StatefulAttention(), list[ov.Node](), list[ov.Output]()
    for layer in layers:
        counts = layer.heads.queries, layer.heads.keys, layer.heads.keys
        inputs = [ops.parameter([-1, count, -1, layer.heads.size], ov.Type.f32) for count in counts]
        operands += inputs
        outputs, record = [node.output(0) for node in inputs], DecoderAttention(layer.window)
        results.append(attention.attend(outputs, layer.heads, layer.scale, record).output(0))
    model = attention.model(results[::-1], operands)  # OpenVINO numbers independent branches last to first
    paging.page_attention(model)
    return sorted(paging.attention_ops(model), key=paging.cache_number)


def by_head(rows: ov.Node, count: int, size: int) -> ov.Node:
    """From [batch, tokens, count * size] to [batch, count, tokens, size]."""
    return ops.transpose(ops.reshape(rows, [0, 0, count, size], special_zero=True), [0, 2, 1, 3])


def by_token(heads: ov.Node, width: int) -> ov.Node:
    """From [batch, heads, tokens, size] to [batch, tokens, width]."""
    return ops.reshape(ops.transpose(heads, [0, 2, 1, 3]), [0, 0, width], special_zero=True)


def rotate(x: ov.Node, cos: ov.Node, sin: ov.Node, size: int) -> ov.Node:
    """Rotary embedding of whole heads, in the form that OpenVINO and the native kernels both fuse."""
    low, high = (ops.slice(x, [a], [b], [1], [3]) for a, b in ((0, size // 2), (size // 2, 2**63 - 1)))
    swapped = ops.concat([ops.multiply(high, np.float32(-1)), low], -1)
    return ops.add(ops.multiply(x, cos), ops.multiply(swapped, sin))
