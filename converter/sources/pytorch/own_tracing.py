"""Tracing a model without optimum-intel: transformers' own code, with stand-ins for what keeps state."""

from collections.abc import Sequence
from typing import Any

import openvino as ov
import torch
from openvino.frontend import ConversionExtension
from openvino.frontend.pytorch import ModuleExtension
from openvino.frontend.pytorch.ts_decoder import TorchScriptPythonDecoder

from pagecast.converter.architectures import conv1d
from pagecast.converter.patches import trace_without_reading_matrices
from pagecast.converter.sources.library_errors import library_errors
from pagecast.converter.sources.pytorch.static_shapes import simplify
from pagecast.converter.sources.pytorch.token_shapes import pin_shapes
from pagecast.converter.sources.stand_ins.calls import StandIns
from pagecast.manifests import names
from pagecast.runtime.graph.layers.attention import StatefulAttention
from pagecast.runtime.graph.nodes import kind, reroute

_OP = "pagecast::stand_in"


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


def trace(model: Any, calls: StandIns, name: str) -> ov.Model:
    """A stateful graph of a model whose stand-ins are installed. Its matrices are views of the model's."""
    transposed = conv1d.replace_with_linear(model)
    example = torch.ones(2, 3, dtype=torch.int64), torch.arange(3).repeat(2, 1)
    cause = f"{name} ({model.config.model_type}) cannot be traced"
    with library_errors(cause, "Choose another architecture."), torch.no_grad():
        traced = convert_with_stand_ins(model, calls, example)
        pin_shapes(traced)
    conv1d.restore_layout(traced, transposed)
    graph = StatefulAttention()
    results = replace_stand_ins(traced, calls, graph, (graph.input_ids, graph.position_ids))
    for result, result_name in zip(results, (names.LOGITS, names.NEXT_HIDDEN_STATE), strict=False):
        result.set_names({result_name})
    return graph.model(results, calls.inputs)


def convert_with_stand_ins(model: Any, calls: StandIns, example: tuple[torch.Tensor, ...]) -> ov.Model:
    """Trace a model with inputs like the example's. All their axes are dynamic, but the width of floats."""

    def to_node(context: Any) -> list[ov.Output]:
        number = int(context.get_values_from_const_input(0))
        operands = [context.get_input(index) for index in range(1, context.get_input_size())]
        return list(PagecastStandIn(operands, number, calls.made[number].width).outputs())

    opaque = {StandIns: ModuleExtension(StandIns, _OP)}
    with trace_without_reading_matrices(model):
        try:
            decoder = TorchScriptPythonDecoder(
                model, example_input=example, module_extensions=opaque, trace_kwargs={"check_trace": False}
            )
        except RuntimeError as wrapper:
            raise wrapper.__cause__ or wrapper from None
        shapes = [
            ([-1, x.shape[1]], ov.Type.f32) if x.is_floating_point() else ([-1] * x.ndim, ov.Type.i64)
            for x in example
        ]
        return ov.convert_model(
            decoder, example_input=example, input=shapes, extension=ConversionExtension(_OP, to_node)
        )


def replace_stand_ins(
    traced: ov.Model, calls: StandIns, graph: object, inputs: Sequence[ov.Node]
) -> list[ov.Output]:
    """Move a traced model onto `inputs`, have its stand-ins built by `graph`, and return its results."""
    for old, new in zip(traced.get_parameters(), inputs, strict=True):
        reroute(old.output(0), new.output(0))
    for node in traced.get_ordered_ops():
        node.validate_and_infer_types()
        simplify(node)
        if kind(node) == PagecastStandIn.__name__:
            number = int(node.get_attributes()["number"])
            reroute(node.output(0), calls.made[number].build(graph, f"state.{number}", *node.input_values()))
    return [result.input_value(0) for result in traced.get_results()]
