"""Translating an ONNX decoder into a standard graph, in f32. What is not understood is refused."""

from collections.abc import Callable
from pathlib import Path
from typing import Any

import numpy as np
import onnx
import openvino as ov
import openvino.opset13 as ops
from numpy.typing import NDArray

from pagecast.manifests import names
from pagecast.runtime.graph.attention import Heads, StatefulAttention, by_head, by_token, rotate
from pagecast.runtime.graph.nodes import GraphError, kind, source, static_size
from pagecast.runtime.graph.weights import build_weight, raw_constant

_TYPES = {"float32": ov.Type.f32, "float16": ov.Type.f16, "bfloat16": ov.Type.bf16, "uint8": ov.Type.u8}
_PLAIN: dict[str, Callable[..., ov.Node]] = {
    "Add": ops.add,
    "Div": ops.divide,
    "Relu": ops.relu,
    "Sigmoid": ops.sigmoid,
    "Sub": ops.subtract,
    "Tanh": ops.tanh,
}


def translate(graph: onnx.GraphProto, folder: Path, head_size: int, mapped: list[Any]) -> ov.Model:
    """The graph points into arrays that are appended to `mapped`, which must outlive it."""
    if not any(node.op_type == "GroupQueryAttention" for node in graph.node):
        raise GraphError("it does not use GroupQueryAttention")
    return _Translation(graph, folder, head_size, mapped).model()


class _Node:
    def __init__(self, proto: onnx.NodeProto) -> None:
        self.inputs = [*proto.input, *[""] * 16]
        self.attributes = {item.name: onnx.helper.get_attribute_value(item) for item in proto.attribute}
        self.name = proto.name.strip("/").rpartition("/")[0].replace("/", ".") or proto.name
        self.op, self.outputs = proto.op_type, list(proto.output)

    def require(self, inputs: int, **only: object) -> None:
        """Refuse any later input, and other values of these attributes."""
        if any(self.inputs[inputs:]):
            raise GraphError(f"{self.name} gives {self.op} inputs that paging cannot represent")
        for key, value in only.items():
            if self.attributes.get(key, value) != value:
                raise GraphError(f"{self.name} has {key}={self.attributes[key]}, which is not supported")


class _Translation:
    def __init__(self, graph: onnx.GraphProto, folder: Path, head_size: int, mapped: list[Any]) -> None:
        self._folder, self._head_size, self._mapped = folder, head_size, mapped
        self._tensors = {tensor.name: tensor for tensor in graph.initializer}
        self._arrays: dict[str, NDArray[Any]] = {}
        self._nodes = list(map(_Node, graph.node))
        self._makers = {name: node for node in self._nodes for name in node.outputs}
        self._tensors |= {n.outputs[0]: n.attributes["value"] for n in self._nodes if n.op == "Constant"}
        self._attention = StatefulAttention()
        self._values: dict[str, ov.Output] = {
            names.INPUT_IDS: self._attention.input_ids.output(0),
            names.POSITION_IDS: self._attention.position_ids.output(0),
        }
        self._tables: dict[str, ov.Node] = {}

    def model(self) -> ov.Model:
        for node in self._nodes:  # in order, so that the recursion stays shallow
            if node.op == "GroupQueryAttention":
                self._value(node.outputs[0])
        logits = self._value(names.LOGITS)
        logits.set_names({names.LOGITS})
        return self._attention.model([logits])

    def _value(self, name: str) -> ov.Output:
        """Only what the logits need is translated, which leaves out the mask's bookkeeping."""
        if name not in self._values:
            if name in self._tensors:
                self._values[name] = self._constant(name).output(0)
            elif node := self._makers.get(name):
                outputs = (_as_output(made) for made in self._translate(node))
                self._values |= {key: out for key, out in zip(node.outputs, outputs, strict=False) if out}
        if name not in self._values:
            raise GraphError(f"it needs {name}, which an artifact cannot supply")
        return self._values[name]

    def _translate(self, node: _Node) -> list[Any]:
        def given(index: int) -> ov.Output:
            return self._value(node.inputs[index])

        attributes = node.attributes
        match node.op:
            case op if op in _PLAIN:
                return [_PLAIN[op](*map(self._value, filter(None, node.inputs)))]
            case "Cast" if "FLOAT" in onnx.TensorProto.DataType.Name(attributes["to"]):
                return [
                    given(0) if given(0).get_element_type() == ov.Type.f32 else ops.convert(given(0), "f32")
                ]
            case "Mul":
                return [_multiply(given(0), given(1))]
            case "Gelu" | "FastGelu":
                node.require(1)
                is_tanh = node.op == "FastGelu" or attributes.get("approximate") == b"tanh"
                return [ops.gelu(given(0), "tanh" if is_tanh else "erf")]
            case "MatMul":
                return [_named(ops.matmul(given(0), given(1), False, False), node)]
            case "MatMulNBits":
                node.require(4, weight_prepacked=0)
                weight = self._quantised(node, node.inputs[1])
                return [_named(ops.matmul(given(0), weight, False, True), node)]
            case "Gather":
                return [_named(ops.gather(given(0), given(1), attributes.get("axis", 0)), node)]
            case "GatherBlockQuantized":
                node.require(4, gather_axis=0, quantize_axis=1)
                maker = self._makers.get(node.inputs[0])
                values = maker.inputs[0] if maker and maker.op == "Reshape" else node.inputs[0]
                return [_named(ops.gather(self._quantised(node, values), given(1), 0), node)]
            case "Transpose":
                return [ops.transpose(given(0), attributes["perm"])]
            case "Reshape":
                return [self._reshape(given(0), self._array(node.inputs[1]).tolist())]
            case "Split":
                return list(ops.variadic_split(given(0), attributes.get("axis", 0), given(1)).outputs())
            case "SimplifiedLayerNormalization" | "LayerNormalization":
                node.require(3, axis=-1)
                return [self._normalise(node, given(0), node.inputs[1:3])]
            case "SkipSimplifiedLayerNormalization" | "SkipLayerNormalization":
                node.require(3 if "Simplified" in node.op else 4)
                total = ops.add(given(0), given(1))
                return [self._normalise(node, total, node.inputs[2:4]), None, None, total]
            case "RotaryEmbedding":
                node.require(4, interleaved=0)
                count = (static_size(given(0), -1) or 0) // self._head_size
                rotated = self._rotate(by_head(given(0), count, self._head_size), *node.inputs[2:4])
                return [by_token(rotated, count * self._head_size)]
            case "GroupQueryAttention":
                return [self._attend(node)]
        raise GraphError(f"it uses the {node.op} op ({node.name}), which is not supported")

    def _attend(self, node: _Node) -> ov.Node:
        node.require(9, softcap=0, rotary_interleaved=0, smooth_softmax=0, k_quant_type=b"NONE")
        attributes, size = node.attributes, self._head_size
        heads = Heads(attributes["num_heads"], attributes["kv_num_heads"], size)
        counts = (heads.queries, heads.keys, heads.keys)
        parts = [self._value(name) for name in node.inputs[:3] if name]
        if len(parts) == 1:
            parts = ops.variadic_split(parts[0], -1, [count * size for count in counts]).outputs()
        query, key, value = (by_head(part, count, size) for part, count in zip(parts, counts, strict=True))
        if attributes.get("do_rotary"):
            query, key = (self._rotate(x, *node.inputs[7:9]) for x in (query, key))
        window = max(0, attributes.get("local_window_size", -1)) or None
        scale = attributes.get("scale") or size**-0.5
        return by_token(self._attention.attend(query, key, value, heads, scale, window), heads.queries * size)

    def _rotate(self, x: ov.Node, cos: str, sin: str) -> ov.Node:
        for name in {cos, sin} - self._tables.keys():
            if name not in self._tensors:
                raise GraphError("its rotary tables change with the length of the batch")
            # With three axes, the table is not taken for a matrix to compress.
            table = ops.constant(self._array(name).astype(np.float32)[:, None])
            half = ops.transpose(ops.gather(table, self._attention.position_ids, 0), [0, 2, 1, 3])
            self._tables[name] = ops.concat([half, half], -1)
        size = 2 * self._array(cos).shape[1]
        if size == self._head_size:
            return rotate(x, self._tables[cos], self._tables[sin], size)
        turned, kept = ops.variadic_split(x, -1, [size, -1]).outputs()
        return ops.concat([rotate(turned, self._tables[cos], self._tables[sin], size), kept], -1)

    def _normalise(self, node: _Node, x: Any, parameters: list[str]) -> ov.Node:
        epsilon, (gain, shift) = node.attributes.get("epsilon", 1e-5), parameters
        if "Simplified" in node.op:
            mean = ops.reduce_mean(ops.power(x, np.float32(2)), [-1], keep_dims=True)
            scaled = ops.multiply(x, ops.divide(np.float32(1), ops.sqrt(ops.add(mean, np.float32(epsilon)))))
        else:
            scaled = ops.mvn(x, [-1], normalize_variance=True, eps=epsilon, eps_mode="inside_sqrt")
        result = ops.multiply(scaled, self._value(gain))
        return ops.add(result, self._value(shift)) if shift else result

    def _reshape(self, x: ov.Output, shape: list[int]) -> ov.Node:
        """The builder folds heads into the token axis to normalise them. Here they get their own axis."""
        if len(shape) != 3 or shape[:2] != [0, -1]:
            return ops.reshape(x, shape, special_zero=True)
        is_folding = len(x.get_partial_shape()) == 3
        heads = [(static_size(x, -1) or 0) // shape[2]] if is_folding else []
        return ops.reshape(x, [0, 0, *heads, shape[2]], special_zero=True)

    def _quantised(self, node: _Node, values: str) -> ov.Node:
        (scales, zeros), columns = node.inputs[2:4], node.attributes.get("K", 0)
        bits, group = node.attributes.get("bits", 4), node.attributes["block_size"]
        packed = self._array(values)
        rows, groups = len(packed), self._array(scales).size // len(packed)
        if bits not in (4, 8) or packed.dtype != np.uint8 or columns not in (0, groups * group):
            raise GraphError(f"{node.name} is quantised in a way that is not supported")
        points = np.full((rows, groups), 1 << bits - 1, np.uint8)
        if zeros:
            if (points := self._array(zeros).reshape(rows, -1)).dtype != np.uint8:
                raise GraphError(f"{node.name} has zero points that are not whole numbers")
            if bits == 4:
                points = np.stack([points & 15, points >> 4], -1).reshape(rows, -1)[:, :groups]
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
            if external := {entry.key: entry.value for entry in tensor.external_data}:
                if Path(external["location"]).name != external["location"]:
                    raise GraphError(f"{name} is stored outside the model's folder")
                dtype, offset = (
                    onnx.helper.tensor_dtype_to_np_dtype(tensor.data_type),
                    external.get("offset", 0),
                )
                path = self._folder / external["location"]
                self._arrays[name] = np.memmap(path, dtype, "c", int(offset), tuple(tensor.dims))
            else:
                self._arrays[name] = onnx.numpy_helper.to_array(tensor).copy()
            self._mapped.append(self._arrays[name])
        return self._arrays[name]


def _as_output(made: Any) -> Any:
    return made.output(0) if isinstance(made, ov.Node) else made


def _named(made: ov.Node, node: _Node) -> ov.Node:
    made.set_friendly_name(f"{node.name}/{node.op}")
    return made


def _multiply(a: ov.Output, b: ov.Output) -> ov.Node:
    is_swish = kind(b.get_node()) == "Sigmoid" and source(b.get_node()).output(0) == a
    return ops.swish(a) if is_swish else ops.multiply(a, b)
