"""The inputs and the state variables of a standard graph that no exporter made."""

import openvino as ov
import openvino.opset13 as ops
from openvino.op.util import Variable, VariableInfo

from pagecast.manifests import names
from pagecast.runtime.graph.nodes import named_input


class StatefulGraph:
    """Keeps state in the form that OpenVINO's paging pass recognises: zeros at first, gathered by beam."""

    def __init__(self) -> None:
        self.input_ids, self.position_ids, self.attention_mask = (
            named_input(name, [-1, -1], ov.Type.i64)
            for name in (names.INPUT_IDS, names.POSITION_IDS, "attention_mask")
        )
        self._beams = named_input("beam_idx", [-1], ov.Type.i32)
        self._batch = ops.gather(ops.shape_of(self.input_ids), [0], 0)
        self._variables: dict[str, Variable] = {}
        self._sinks: list[ov.Node] = []

    def read(self, name: str, shape: list[int]) -> ov.Node:
        """What the last call wrote. `shape` is for one sequence, with -1 for an axis that grows."""
        info = VariableInfo()
        info.variable_id, info.data_shape, info.data_type = name, ov.PartialShape([-1, *shape]), ov.Type.f32
        self._variables[name] = variable = Variable(info)
        sizes = ops.concat([self._batch, ops.constant([max(0, size) for size in shape], ov.Type.i64)], 0)
        past = ops.read_value(ops.broadcast(ops.constant(0, ov.Type.f32), sizes), variable)
        return ops.gather(past, self._beams, 0)

    def write(self, name: str, value: ov.Node | ov.Output) -> None:
        # `assign` takes only a node, which a Convert makes of an output.
        node = ops.convert(value, ov.Type.f32) if isinstance(value, ov.Output) else value
        self._sinks.append(ops.assign(node, self._variables[name]))

    def model(self, results: list[ov.Output], more_inputs: list[ov.Node] | None = None) -> ov.Model:
        inputs = [self.input_ids, self.attention_mask, self.position_ids, self._beams, *(more_inputs or ())]
        return ov.Model([ops.result(result) for result in results], self._sinks, inputs)
