"""The vocabulary of the graph passes."""

from collections.abc import Iterator
from functools import cache

import openvino as ov
import openvino.opset13 as ops
from openvino.passes import ConstantFolding, Manager


class GraphError(Exception):
    """The graph is not of the form that a pass needs. Callers say what that means for the user."""


@cache
def core() -> ov.Core:
    instance = ov.Core()
    instance.get_versions("CPU")  # loading the plugin is what teaches the reader PagedAttention
    return instance


def kind(node: ov.Node) -> str:
    return str(node.get_type_name())


def source(node: ov.Node, index: int = 0) -> ov.Node:
    return node.input_value(index).get_node()


def consumers(output: ov.Output) -> list[ov.Node]:
    return [port.get_node() for port in output.get_target_inputs()]


def identity(node: ov.Node) -> int:
    """A key for dictionaries and sets."""
    return int(node.get_instance_id())


def named_input(name: str, shape: list[int], element_type: ov.Type) -> ov.Node:
    node = ops.parameter(shape, element_type, name=name)
    node.output(0).set_names({name})
    return node


def reroute(old: ov.Output, new: ov.Output) -> None:
    """Make everything that reads `old` read `new`."""
    for port in old.get_target_inputs():
        port.replace_source_output(new)


def ancestors(node: ov.Node) -> Iterator[ov.Node]:
    """The node and all that feed it, nearest first."""
    queue, seen = [node], {identity(node)}
    for current in queue:
        yield current
        for value in current.input_values():
            if identity(parent := value.get_node()) not in seen:
                seen.add(identity(parent))
                queue.append(parent)


def static_size(output: ov.Output, axis: int) -> int | None:
    shape = output.get_partial_shape()
    if shape.rank.is_dynamic or not -len(shape) <= axis < len(shape):
        return None
    size = shape[axis % len(shape)]
    return int(size.get_length()) if size.is_static else None


def scalar_value(output: ov.Output) -> float | None:
    """The one number that an output always holds, if it does."""
    node = output.get_node()
    if kind(node) != "Constant":
        if any(kind(ancestor) == "Parameter" for ancestor in ancestors(node)):
            return None
        folded = ov.Model([output], []).clone()
        passes = Manager()
        passes.register_pass(ConstantFolding())
        passes.run_passes(folded)
        node = source(folded.get_result())
    is_scalar = kind(node) == "Constant" and node.data.size == 1
    return float(node.get_data(dtype="float64", copy=True).item()) if is_scalar else None
