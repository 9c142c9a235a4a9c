"""Translating an ONNX decoder into a standard graph, in f32. What is not understood is refused."""

import math
from collections.abc import Callable
from pathlib import Path
from typing import Any

import numpy as np
import onnx
import openvino as ov
import openvino.opset13 as ops
from numpy.typing import NDArray

from pagecast.converter.sources.library_errors import resource_errors
from pagecast.converter.sources.onnx.parsing import DamagedOnnx, OnnxNode, read_array
from pagecast.converter.sources.quantized.matrix import nibbles
from pagecast.manifests import names
from pagecast.manifests.errors import first_line
from pagecast.runtime.graph.layers.attention import Heads, StatefulAttention, by_head, by_token, rotate
from pagecast.runtime.graph.nodes import GraphError, kind, source, static_size
from pagecast.runtime.graph.roles import DecoderAttention
from pagecast.runtime.graph.weights.matrices import build_weight, raw_constant

_TYPES = {"float32": ov.Type.f32, "float16": ov.Type.f16, "bfloat16": ov.Type.bf16, "uint8": ov.Type.u8}
_FLOAT_TYPES = {number for name, number in onnx.TensorProto.DataType.items() if "FLOAT" in name}
_UNARY: dict[str, Callable[..., ov.Node]] = {"Relu": ops.relu, "Sigmoid": ops.sigmoid, "Tanh": ops.tanh}
_BINARY: dict[str, Callable[..., ov.Node]] = {"Add": ops.add, "Div": ops.divide, "Sub": ops.subtract}
_DOMAINS = ("", "ai.onnx", "com.microsoft")
_INERT_ATTRIBUTES = frozenset(
    {"accuracy_level", "stash_type", "saturate", "round_mode"}  # precision: all is computed in f32
    | {"N", "is_packed_batching", "sliding_window_cache", "qk_output"}  # layouts and further outputs
    | {"kv_cache_bit_width", "q_norm_epsilon", "k_norm_epsilon", "qk_norm_epsilon"}  # of refused inputs
)
"""Attributes that cannot change the logits. Any other must be read by its op's translation."""


class Translator:
    """Translates one graph. The result points into arrays that join `mapped`, which must outlive it."""

    def __init__(self, graph: onnx.GraphProto, folder: Path, head_size: int, mapped: list[Any]) -> None:
        if not any(node.op_type == "GroupQueryAttention" for node in graph.node):
            raise GraphError("it does not use GroupQueryAttention")
        self._folder, self._head_size, self._mapped = folder, head_size, mapped
        self._tensors = {tensor.name: tensor for tensor in graph.initializer}
        self._arrays: dict[str, NDArray[Any]] = {}
        self._nodes = list(map(OnnxNode, graph.node))
        self._producers = {name: node for node in self._nodes for name in node.outputs}
        self._tensors |= {n.outputs[0]: n.tensor("value") for n in self._nodes if n.op == "Constant"}
        self._attention = StatefulAttention()
        self._values: dict[str, ov.Output] = {
            names.INPUT_IDS: self._attention.input_ids.output(0),
            names.POSITION_IDS: self._attention.position_ids.output(0),
        }
        self._tables: dict[str, ov.Node] = {}
        self._visited: set[OnnxNode] = set()

    def model(self) -> ov.Model:
        try:
            for node in self._nodes:  # in order, so that the recursion stays shallow
                if node.op == "GroupQueryAttention":
                    self._value(node.outputs[0])
            logits = self._value(names.LOGITS)
        except RecursionError:
            raise GraphError("it has hundreds of ops in a row with no attention between them") from None
        logits.set_names({names.LOGITS})
        return self._attention.model([logits])

    def _value(self, name: str) -> ov.Output:
        """Translate a value on demand. Only what the logits need is reached, which leaves out the mask."""
        if name not in self._values:
            if name in self._tensors:
                self._values[name] = self._constant(name).output(0)
            elif name and (node := self._producers.get(name)):
                outputs = (x.output(0) if isinstance(x, ov.Node) else x for x in self._translate_once(node))
                self._values |= {key: out for key, out in zip(node.outputs, outputs, strict=False) if out}
        if name not in self._values:
            raise GraphError(f"it needs {name}, which an artifact cannot supply")
        return self._values[name]

    def _translate_once(self, node: OnnxNode) -> list[Any]:
        if node in self._visited:
            raise DamagedOnnx(f"{node} depends on its own result, or is asked for one that it does not give")
        self._visited.add(node)
        if node.domain not in _DOMAINS:
            raise GraphError(f"it uses {node} of the domain {node.domain!r:.40}, which is not supported")
        try:
            with resource_errors():
                results = self._translate(node)
        except RecursionError:  # a kind of RuntimeError
            raise
        except RuntimeError as error:  # OpenVINO checks the types and shapes of each op as it is made
            # It prints the op and all its inputs first, and what is wrong with them last.
            fault = first_line(RuntimeError(str(error).strip().rpartition("\n")[2]))
            raise DamagedOnnx(f"the inputs of {node} do not fit it: {fault}") from None
        node.refuse_unread(_INERT_ATTRIBUTES)
        return results

    def _translate(self, node: OnnxNode) -> list[Any]:
        def given(index: int) -> ov.Output:
            if not node.inputs[index]:
                raise DamagedOnnx(f"{node} lacks input {index}")
            return self._value(node.inputs[index])

        match node.op:
            case op if op in _UNARY:
                node.require(1)
                return [_UNARY[op](given(0))]
            case op if op in _BINARY:
                node.require(2)
                return [_BINARY[op](given(0), given(1))]
            case "Cast" if node.integer("to") in _FLOAT_TYPES:
                x = given(0)
                return [x if x.get_element_type() == ov.Type.f32 else ops.convert(x, "f32")]
            case "Mul":
                return [_multiply(given(0), given(1))]
            case "Gelu" | "FastGelu":
                node.require(1)
                is_tanh = node.op == "FastGelu" or node.get("approximate") == b"tanh"
                return [ops.gelu(given(0), "tanh" if is_tanh else "erf")]
            case "MatMul":
                return [_named(ops.matmul(given(0), given(1), False, False), node)]
            case "MatMulNBits":
                node.require(4, weight_prepacked=0)
                weight = self._quantised(node, node.inputs[1])
                return [_named(ops.matmul(given(0), weight, False, True), node)]
            case "Gather":
                return [_named(ops.gather(given(0), given(1), node.integer("axis", 0)), node)]
            case "GatherBlockQuantized":
                node.require(4, gather_axis=0, quantize_axis=1)
                producer = self._producers.get(node.inputs[0])
                values = producer.inputs[0] if producer and producer.op == "Reshape" else node.inputs[0]
                return [_named(ops.gather(self._quantised(node, values), given(1), 0), node)]
            case "Transpose":
                return [ops.transpose(given(0), node.integers("perm"))]
            case "Reshape":
                node.require(2, allowzero=0)
                return [self._reshape(given(0), self._shape(node.inputs[1]))]
            case "Split":
                return list(ops.variadic_split(given(0), node.integer("axis", 0), given(1)).outputs())
            case "SimplifiedLayerNormalization" | "LayerNormalization":
                node.require(3, axis=-1)
                return [self._normalise(node, given(0), node.inputs[1:3])]
            case "SkipSimplifiedLayerNormalization" | "SkipLayerNormalization":
                node.require(3 if "Simplified" in node.op else 4)
                total = ops.add(given(0), given(1))
                return [self._normalise(node, total, node.inputs[2:4]), None, None, total]
            case "RotaryEmbedding":
                return [self._embed_positions(node, given(0))]
            case "GroupQueryAttention":
                return [self._attend(node)]
        raise GraphError(f"it uses {node}, which is not supported")

    def _embed_positions(self, node: OnnxNode, x: ov.Output) -> ov.Node:
        node.require(4, interleaved=0, scale=1)
        positions, cos, sin = node.inputs[1:4]
        producer = self._producers.get(positions)  # older builders give them the shape of input_ids first
        if (producer.inputs[0] if producer and producer.op == "Reshape" else positions) != names.POSITION_IDS:
            raise GraphError(f"{node} takes its positions from {positions}, and not from position_ids")
        size = self._head_size
        count = _width(x, node) // size
        rotated = self._rotate(by_head(x, count, size), cos, sin)
        if node.integer("num_heads", 0) not in (0, count):
            raise node.unsupported("num_heads")
        if (node.integer("rotary_embedding_dim", 0) or size) != 2 * self._array(cos).shape[1]:
            raise node.unsupported("rotary_embedding_dim")
        return by_token(rotated, count * size)

    def _attend(self, node: OnnxNode) -> ov.Node:
        node.require(9, causal=1, softcap=0, rotary_interleaved=0, smooth_softmax=0)
        node.require(9, k_quant_type=b"NONE", v_quant_type=b"NONE")
        size = self._head_size
        heads = Heads(node.integer("num_heads", minimum=1), node.integer("kv_num_heads", minimum=1), size)
        counts = (heads.queries, heads.keys, heads.keys)
        parts = [self._value(name) for name in node.inputs[:3] if name]
        widths, found = [count * size for count in counts], [_width(part, node) for part in parts]
        if found not in (widths, [sum(widths)]) or heads.queries % heads.keys:
            raise DamagedOnnx(
                f"{node} has {heads.queries} heads and {heads.keys} KV heads, with a head_size of {size}, "
                f"and its inputs have the widths {found}"
            )
        if len(parts) == 1:
            parts = ops.variadic_split(parts[0], -1, widths).outputs()
        query, key, value = (by_head(part, count, size) for part, count in zip(parts, counts, strict=True))
        if node.integer("do_rotary", 0):
            query, key = (self._rotate(x, *node.inputs[7:9]) for x in (query, key))
        window = max(0, node.integer("local_window_size", -1)) or None
        scale = node.number("scale", 0) or size**-0.5
        operands = [node.output(0) for node in (query, key, value)]
        attended = self._attention.attend(operands, heads, scale, DecoderAttention(window))
        return by_token(attended, heads.queries * size)

    def _rotate(self, x: ov.Node, cos: str, sin: str) -> ov.Node:
        for name in {cos, sin} - self._tables.keys():
            if name not in self._tensors:
                raise GraphError("its rotary tables change with the length of the batch")
            if self._array(name).ndim != 2:
                raise DamagedOnnx(f"the rotary table {name} is not a matrix")
            # With three axes, the table is not taken for a matrix to compress.
            table = ops.constant(self._array(name).astype(np.float32)[:, None])
            half = ops.transpose(ops.gather(table, self._attention.position_ids, 0), [0, 2, 1, 3])
            self._tables[name] = ops.concat([half, half], -1)
        size = 2 * self._array(cos).shape[1]
        if size == self._head_size:
            return rotate(x, self._tables[cos], self._tables[sin], size)
        rotated, kept = ops.variadic_split(x, -1, [size, -1]).outputs()
        return ops.concat([rotate(rotated, self._tables[cos], self._tables[sin], size), kept], -1)

    def _normalise(self, node: OnnxNode, x: Any, parameters: list[str]) -> ov.Node:
        epsilon, (weight, bias) = node.number("epsilon", 1e-5), parameters
        if "Simplified" in node.op:
            mean = ops.reduce_mean(ops.power(x, np.float32(2)), [-1], keep_dims=True)
            scaled = ops.multiply(x, ops.divide(np.float32(1), ops.sqrt(ops.add(mean, np.float32(epsilon)))))
        else:
            scaled = ops.mvn(x, [-1], normalize_variance=True, eps=epsilon, eps_mode="inside_sqrt")
        result = ops.multiply(scaled, self._value(weight))
        return ops.add(result, self._value(bias)) if bias else result

    def _shape(self, name: str) -> list[int]:
        if (array := self._array(name)).ndim != 1 or array.dtype != np.int64:
            raise DamagedOnnx(f"{name} is used as a shape, and is no list of 64-bit integers")
        return list(map(int, array))

    def _reshape(self, x: ov.Output, shape: list[int]) -> ov.Node:
        """A Reshape that keeps heads on an axis of their own, where the builder folds them into tokens."""
        if len(shape) != 3 or shape[:2] != [0, -1] or shape[2] < 1:
            return ops.reshape(x, shape, special_zero=True)
        is_folding = x.get_partial_shape().rank == 3
        heads = [(static_size(x, -1) or 0) // shape[2]] if is_folding else []
        return ops.reshape(x, [0, 0, *heads, shape[2]], special_zero=True)

    def _quantised(self, node: OnnxNode, values: str) -> ov.Node:
        (scales, zeros), columns = node.inputs[2:4], node.integer("K", 0)
        bits, group = node.integer("bits", 4), node.integer("block_size", minimum=1)
        packed = np.atleast_1d(self._array(values))
        rows, groups = len(packed), self._array(scales).size // len(packed)
        if bits not in (4, 8) or packed.dtype != np.uint8 or columns not in (0, groups * group):
            raise GraphError(f"{node.name} is quantised in a way that is not supported")
        if self._array(scales).size != rows * groups or packed.size * 8 != rows * groups * group * bits:
            raise DamagedOnnx(f"{node} does not have one scale for each {group} values of {bits} bits")
        points = np.full((rows, groups), 1 << bits - 1, np.uint8)
        if zeros:
            if (points := self._array(zeros)).dtype != np.uint8:
                raise GraphError(f"{node.name} has zero points that are not whole numbers")
            if points.size != rows * math.ceil(groups * bits / 8):
                raise DamagedOnnx(f"{node} does not have one zero point for each scale")
            points = points.reshape(rows, -1)
            if bits == 4:
                points = nibbles(points)[:, :groups]
        return build_weight(
            node.name,
            raw_constant(packed, [rows, groups, group], ov.Type.u4 if bits == 4 else ov.Type.u8, copy=False),
            ops.constant(self._array(scales).astype(np.float16).reshape(rows, groups, 1)),
            ops.constant(np.ascontiguousarray(points[..., None])),
        ).dequantised

    def _constant(self, name: str) -> ov.Node:
        array = self._array(name)
        if array.ndim != 2 or array.dtype.name not in _TYPES:
            return ops.constant(np.array(array, array.dtype if array.dtype.kind in "iu" else np.float32))
        node = raw_constant(array.view(np.uint8), list(array.shape), _TYPES[array.dtype.name], copy=False)
        return node if array.dtype == np.float32 else ops.convert(node, ov.Type.f32)

    def _array(self, name: str) -> NDArray[Any]:
        if name not in self._arrays:
            if (tensor := self._tensors.get(name)) is None:
                raise GraphError(f"{name} is computed, where only a constant is supported")
            self._arrays[name] = read_array(tensor, name, self._folder)
            self._mapped.append(self._arrays[name])
        return self._arrays[name]


def _width(value: ov.Output, node: OnnxNode) -> int:
    if not (width := static_size(value, -1)):
        raise GraphError(f"the width of an input of {node} is not fixed")
    return width


def _named(made: ov.Node, node: OnnxNode) -> ov.Node:
    made.set_friendly_name(f"{node.name}/{node.op}")
    return made


def _multiply(a: ov.Output, b: ov.Output) -> ov.Node:
    is_swish = kind(b.get_node()) == "Sigmoid" and source(b.get_node()).output(0) == a
    return ops.swish(a) if is_swish else ops.multiply(a, b)
