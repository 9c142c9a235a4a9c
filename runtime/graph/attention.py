"""Building attention in the stateful form that paging recognises, for graphs that no exporter made."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cache

import numpy as np
import openvino as ov
import openvino.opset13 as ops
from openvino.op.util import Variable, VariableInfo

from pagecast.manifests import names
from pagecast.runtime.graph.nodes import named_input
from pagecast.runtime.graph.paging import attention_ops, page_attention, record_windows


@dataclass(frozen=True)
class Heads:
    queries: int
    keys: int
    size: int


class StatefulAttention:
    """The inputs and the state of a standard graph. Call `attend` for each layer in order, then `model`."""

    def __init__(self) -> None:
        self.input_ids, self.position_ids, self._attention_mask = (
            named_input(name, [-1, -1], ov.Type.i64)
            for name in (names.INPUT_IDS, names.POSITION_IDS, "attention_mask")
        )
        self._beams = named_input("beam_idx", [-1], ov.Type.i32)
        self._batch = ops.gather(ops.shape_of(self.input_ids), [0], 0)
        self._sinks: list[ov.Node] = []
        self._windows: list[int | None] = []
        self._mask = cache(self._build_mask)

    def attend(
        self, query: ov.Node, key: ov.Node, value: ov.Node, heads: Heads, scale: float, window: int | None
    ) -> ov.Node:
        """Causal attention over [batch, heads, tokens, size], and over what earlier calls cached."""
        key, value = self._cached(key, "key", heads), self._cached(value, "value", heads)
        self._windows.append(window)
        return ops.scaled_dot_product_attention(
            query, key, value, self._mask(window), ops.constant(np.float32(scale)), causal=False
        )

    def model(self, results: list[ov.Output], more_inputs: list[ov.Node] | None = None) -> ov.Model:
        inputs = [self.input_ids, self._attention_mask, self.position_ids, self._beams, *(more_inputs or ())]
        model = ov.Model([ops.result(result) for result in results], self._sinks, inputs)
        record_windows(model, self._windows)
        return model

    def _cached(self, new: ov.Node, what: str, heads: Heads) -> ov.Node:
        layer, info = len(self._windows), VariableInfo()
        info.variable_id = f"past_key_values.{layer}.{what}present.{layer}.{what}"
        info.data_shape, info.data_type = ov.PartialShape([-1, heads.keys, -1, heads.size]), ov.Type.f32
        variable = Variable(info)
        shape = ops.concat([self._batch, ops.constant([heads.keys, 0, heads.size], ov.Type.i64)], 0)
        past = ops.read_value(ops.broadcast(ops.constant(np.float32(0)), shape), variable)
        present = ops.concat([ops.gather(past, self._beams, 0), new], -2)
        self._sinks.append(ops.assign(present, variable))
        if heads.queries == heads.keys:
            return present
        repeats = [1, 1, heads.queries // heads.keys, 1, 1]
        repeated = ops.broadcast(ops.unsqueeze(present, 2), repeats, broadcast_spec="BIDIRECTIONAL")
        return ops.reshape(repeated, [0, heads.queries, -1, heads.size], special_zero=True)

    def _build_mask(self, window: int | None) -> ov.Node:
        zero, one = np.int64(0), np.int64(1)
        total, new = (ops.gather(ops.shape_of(x), one, 0) for x in (self._attention_mask, self.input_ids))
        keys = ops.range(zero, total, one, ov.Type.i64)
        queries = ops.unsqueeze(ops.range(ops.subtract(total, new), total, one, ov.Type.i64), 1)
        visible = ops.less_equal(keys, queries)
        if window:
            visible = ops.logical_and(visible, ops.greater(keys, ops.subtract(queries, np.int64(window))))
        is_token = ops.unsqueeze(ops.convert(self._attention_mask, ov.Type.boolean), [1, 2])
        hidden = np.float32(np.finfo(np.float16).min)
        return ops.select(ops.logical_and(visible, is_token), np.float32(0), hidden)


def paged_attention_ops(layers: Sequence[tuple[Heads, float, int | None]]) -> list[ov.Node]:
    """An op for each layer's heads, scale and window, sharing the paging inputs. Connect inputs 0 to 2.

    They come from OpenVINO's own pass, because the op's inputs change between releases.
    """
    if not layers:
        return []
    attention, operands, results = StatefulAttention(), list[ov.Node](), list[ov.Output]()
    for heads, scale, window in layers:
        query, key, value = (
            ops.parameter([-1, count, -1, heads.size], ov.Type.f32)
            for count in (heads.queries, heads.keys, heads.keys)
        )
        operands += query, key, value
        results.append(attention.attend(query, key, value, heads, scale, window).output(0))
    page_attention(model := attention.model(results, operands))
    return attention_ops(model)


def by_head(rows: ov.Node, count: int, size: int) -> ov.Node:
    """From [batch, tokens, count * size] to [batch, count, tokens, size]."""
    return ops.transpose(ops.reshape(rows, [0, 0, count, size], special_zero=True), [0, 2, 1, 3])


def by_token(heads: ov.Node, width: int) -> ov.Node:
    return ops.reshape(ops.transpose(heads, [0, 2, 1, 3]), [0, 0, width], special_zero=True)


def rotate(x: ov.Node, cos: ov.Node, sin: ov.Node, size: int) -> ov.Node:
    """Rotary embedding of whole heads, in the form that OpenVINO and the native kernels both fuse."""
    low, high = (ops.slice(x, [a], [b], [1], [3]) for a, b in ((0, size // 2), (size // 2, 2**63 - 1)))
    swapped = ops.concat([ops.multiply(high, np.float32(-1)), low], -1)
    return ops.add(ops.multiply(x, cos), ops.multiply(swapped, sin))
