"""Tracing a model without optimum-intel: transformers' own code, with stand-ins for what keeps state."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import Any

import openvino as ov
import torch
import transformers
from openvino.frontend import ConversionExtension
from openvino.frontend.pytorch import ModuleExtension
from openvino.frontend.pytorch.ts_decoder import TorchScriptPythonDecoder

from pagecast.converter.architectures import experts
from pagecast.converter.architectures.attention import attend
from pagecast.converter.architectures.families import TRACE_PATCHES
from pagecast.converter.architectures.stand_ins import StandIns
from pagecast.converter.patches import trace_without_reading_matrices
from pagecast.converter.sources.library_errors import library_errors
from pagecast.converter.sources.pytorch.static_shapes import simplify
from pagecast.converter.sources.quantized.matrix import QuantizedMatrix
from pagecast.converter.sources.quantized.placeholders import expert_matrix
from pagecast.manifests import names
from pagecast.runtime.graph.layers.attention import StatefulAttention
from pagecast.runtime.graph.nodes import ancestors, kind, reroute

_NAME, _OP = "pagecast_stand_in", "pagecast::stand_in"


class PagecastStandIn(ov.Op):  # type: ignore[misc]
    """A stand-in's node in the traced graph. OpenVINO takes the class's name for the op's."""

    def __init__(self, inputs: list[ov.Output], number: int, width: int) -> None:
        super().__init__(self)
        self.number, self._width = number, width
        self.set_arguments(inputs)
        self.constructor_validate_and_infer_types()

    def validate_and_infer_types(self) -> None:
        shape = self.get_input_partial_shape(0)
        if shape.rank.is_static:
            shape = ov.PartialShape([*list(shape)[:-1], ov.Dimension(self._width)])
        self.set_output_type(0, ov.Type.f32, shape)

    def clone_with_new_inputs(self, inputs: list[ov.Output]) -> "PagecastStandIn":
        return PagecastStandIn(inputs, self.number, self._width)

    def visit_attributes(self, visitor: Any) -> bool:
        visitor.on_attributes({"number": str(self.number)})
        return True


def trace(model: Any, name: str) -> tuple[ov.Model, dict[str, list[QuantizedMatrix]]]:
    """A stateful graph whose matrices are views of the model's, with an input for each stack of experts."""
    model.stand_ins = calls = StandIns()
    stacks = experts.stand_in(model, calls)
    if patch := TRACE_PATCHES.get(model.config.model_type):
        patch(model, calls)
    for index, layer in enumerate(model.base_model.layers):
        layer.register_forward_hook(partial(_mark_boundary, calls, index))
    cause = f"{name} ({model.config.model_type}) cannot be traced"
    with library_errors(cause, "Choose another architecture."), torch.no_grad():
        traced = _convert(model, calls)

    graph = StatefulAttention()
    logits = replace_stand_ins(traced, calls, graph, (graph.input_ids, graph.position_ids))
    logits.set_names({names.LOGITS})
    inputs = [node for node in ancestors(logits.get_node()) if node.get_friendly_name() in stacks]
    matrices = {stack: list(map(expert_matrix, layers)) for stack, layers in stacks.items()}
    return graph.model([logits], inputs), matrices


def use_attention(model: Any, attention: Callable[..., tuple[torch.Tensor, None]]) -> None:
    """Have the model's layers call `attention` through transformers' attention interface."""
    transformers.AttentionInterface.register(_NAME, _attend)
    model.config._attn_implementation = _NAME
    for module in model.modules():
        vars(module)[_NAME] = attention


def convert_with_stand_ins(model: Any, calls: StandIns, example: tuple[torch.Tensor, ...]) -> ov.Model:
    """Trace a model whose inputs are whole numbers, with as many axes as the example's, all dynamic."""

    def to_node(context: Any) -> list[ov.Output]:
        number = int(context.get_values_from_const_input(0))
        operands = [context.get_input(index) for index in range(1, context.get_input_size())]
        return list(PagecastStandIn(operands, number, calls.made[number].width).outputs())

    opaque = {StandIns: ModuleExtension(StandIns, _OP)}
    with trace_without_reading_matrices(model):
        decoder = TorchScriptPythonDecoder(
            model, example_input=example, module_extensions=opaque, trace_kwargs={"check_trace": False}
        )
        shapes = [([-1] * tensor.ndim, ov.Type.i64) for tensor in example]
        return ov.convert_model(
            decoder, example_input=example, input=shapes, extension=ConversionExtension(_OP, to_node)
        )


def replace_stand_ins(
    traced: ov.Model, calls: StandIns, graph: object, inputs: Sequence[ov.Node]
) -> ov.Output:
    """Move a traced model onto `inputs`, have its stand-ins built by `graph`, and return its result."""
    for old, new in zip(traced.get_parameters(), inputs, strict=True):
        reroute(old.output(0), new.output(0))
    for node in traced.get_ordered_ops():
        node.validate_and_infer_types()
        simplify(node)
        if kind(node) == PagecastStandIn.__name__:
            number = int(node.get_attributes()["number"])
            reroute(node.output(0), calls.made[number].build(graph, f"state.{number}", *node.input_values()))
    return traced.get_result().input_value(0)


def _convert(model: Any, calls: StandIns) -> ov.Model:
    def forward(input_ids: torch.Tensor, position_ids: torch.Tensor) -> torch.Tensor:
        return original(input_ids=input_ids, position_ids=position_ids, use_cache=False).logits

    use_attention(model, partial(attend, calls))
    model.config.output_router_logits = False
    original, model.forward = model.forward, forward
    example = torch.ones(2, 3, dtype=torch.int64), torch.arange(3).repeat(2, 1)
    return convert_with_stand_ins(model, calls, example)


def _attend(layer: Any, *arguments: Any, **options: Any) -> Any:
    return vars(layer)[_NAME](layer, *arguments, **options)


def _mark_boundary(calls: StandIns, index: int, _: object, __: object, hidden: torch.Tensor) -> torch.Tensor:
    def build(_: object, __: str, output: ov.Output) -> ov.Output:
        output.add_names({names.layer_output(index)})
        return output

    return calls.call(build, hidden)
