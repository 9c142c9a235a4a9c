"""From an ATen graph to an OpenVINO one in f32, with PagedAttention for each attention op."""

from collections.abc import Mapping
from typing import Any

import openvino as ov
import openvino.opset13 as ops
import torch
from openvino.frontend import FrontEndManager
from openvino.frontend.pytorch.fx_decoder import TorchFXPythonDecoder

from pagecast.integrations.torch.weights import HALF_TYPES
from pagecast.runtime.backends.passes.outer_products import multiply_outer_products
from pagecast.runtime.graph.layers.attention import AttentionLayer, Heads, paged_attention_ops
from pagecast.runtime.graph.nodes import GraphError, kind, reroute, source, subgraph, vector

_ATEN = torch.ops.aten
_RESHAPES = (_ATEN.view.default, _ATEN._unsafe_view.default, _ATEN.reshape.default)


class LoweredGraph:
    """An ATen graph without attention, whose operands become outputs and whose results become inputs."""

    def __init__(self, module: torch.fx.GraphModule) -> None:
        graph = module.graph
        inputs = graph.find_nodes(op="placeholder")
        self.inputs = {f"input.{index}": index for index in range(len(inputs))}
        """The index of each input among the arguments, by its name in the OpenVINO graph."""
        (output,) = graph.find_nodes(op="output")
        if not all(isinstance(_value(result), torch.Tensor) for result in output.args[0]):
            raise GraphError("it returns something other than tensors")
        self.output_types = [_value(result).dtype for result in output.args[0]]
        self.layers: list[AttentionLayer] = []
        last_input = inputs[-1]
        for node in graph.find_nodes(op="call_function", target=torch.ops.pagecast.attention.default):
            query, key, value, scale, window = node.args
            if _value(key).shape[1:] != _value(value).shape[1:]:
                raise GraphError("its keys and values differ in size")
            heads = Heads(int(_value(query).shape[1]), int(_value(key).shape[1]), int(_value(key).shape[3]))
            self.layers.append(AttentionLayer(heads, scale, window or None))
            output.args = ((*output.args[0], query, key, value),)
            with graph.inserting_after(last_input):
                last_input = graph.placeholder(f"attended_{len(self.layers)}")
            last_input.meta = dict(node.meta)
            node.replace_all_uses_with(last_input)
            graph.erase_node(node)
        for node in graph.nodes:
            _widen(node)
            _fix_shape(node)
        graph.eliminate_dead_code()
        self._module = torch.fx.GraphModule(module, graph)

    def model(self, weights: Mapping[int, ov.Node]) -> ov.Model:
        """Convert, with PagedAttention. `weights` has the nodes that replace some inputs, by index."""
        front_end = FrontEndManager().load_by_framework("pytorch")
        placeholders = self._module.graph.find_nodes(op="placeholder")
        shapes, types = zip(*map(_shape_and_type, placeholders), strict=True)
        decoder = TorchFXPythonDecoder(self._module, input_shapes=list(shapes), input_types=list(types))
        converted = front_end.convert(front_end.load(decoder))
        # The front end drops the inputs that nothing reads.
        by_name = {name: port.get_node() for port in converted.inputs for name in port.get_names()}
        for name, index in self.inputs.items():
            if (node := by_name.get(placeholders[index].target)) is not None:
                node.output(0).set_names({name})
                if index in weights:
                    reroute(node.output(0), weights[index].output(0))

        results = converted.get_results()
        count = len(self.output_types)
        templates = paged_attention_ops(self.layers)
        for index, (layer, op) in enumerate(zip(self.layers, templates, strict=True)):
            heads = layer.heads
            for port, number in enumerate((heads.queries, heads.keys, heads.keys)):
                operand = results[count + 3 * index + port].input_value(0)
                flat = ops.reshape(operand, [0, number * heads.size], special_zero=True)
                op.input(port).replace_source_output(flat.output(0))
            attended = ops.reshape(op.output(0), [0, heads.queries, 1, heads.size], special_zero=True)
            reroute(by_name[f"attended_{index + 1}"].output(0), attended.output(0))

        model = subgraph([ops.result(result.input_value(0)) for result in results[:count]])
        _fold_transposes(model)
        multiply_outer_products(model)
        return model


def _value(node: Any) -> Any:
    return node.meta.get("val") if isinstance(node, torch.fx.Node) else node


def _shape_and_type(placeholder: torch.fx.Node) -> tuple[torch.Size, torch.dtype]:
    value = _value(placeholder)
    if not isinstance(value, torch.Tensor):
        return torch.Size([]), torch.int64
    shape = torch.Size([size if isinstance(size, int) else -1 for size in value.shape])
    return shape, torch.float32 if value.dtype in HALF_TYPES else value.dtype


def _widen(node: torch.fx.Node) -> None:
    """Make a 16-bit op compute in f32. Only the weights stay in 16 bits."""
    if node.kwargs.get("dtype") in HALF_TYPES:
        node.update_kwarg("dtype", torch.float32)


def _fix_shape(node: torch.fx.Node) -> None:
    """Give a reshape a constant shape with one -1. OpenVINO's fusions need to know every other size."""
    if node.target in _RESHAPES or node.target == _ATEN.expand.default:
        sizes = [size if isinstance(size, int) else -1 for size in _value(node).shape]
        if node.target in _RESHAPES and sizes.count(-1) == 1 and 0 not in sizes:
            node.update_arg(1, sizes)
        elif str(_value(node).shape) == str(_value(node.args[0]).shape):
            node.replace_all_uses_with(node.args[0])


def _fold_transposes(model: ov.Model) -> None:
    for node in model.get_ops():
        if kind(node) != "MatMul" or any(node.get_attributes().values()):
            continue
        operand = source(node, 1)
        order = vector(operand.input_value(1), 2) if kind(operand) == "Transpose" else None
        if order is not None and order.tolist() == [1, 0]:
            product = ops.matmul(node.input_value(0), operand.input_value(0), False, True)
            reroute(node.output(0), product.output(0))
