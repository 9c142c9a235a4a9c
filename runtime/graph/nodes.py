"""Small helpers that read and rewire an OpenVINO graph's nodes."""

import math
from collections.abc import Container, Iterator
from typing import Any

import numpy as np
import openvino as ov
import openvino.opset13 as ops
from numpy.typing import DTypeLike, NDArray
from openvino.passes import ConstantFolding, Manager

Key = tuple[int, int]


class GraphError(Exception):
    """The graph is not of the form that a pass needs. Callers say what that means for the user."""


def kind(node: ov.Node) -> str:
    return str(node.get_type_name())


def source(node: ov.Node, index: int = 0) -> ov.Node:
    """The node that feeds input `index`."""
    return node.input_value(index).get_node()


def consumers(output: ov.Output) -> list[ov.Node]:
    return [port.get_node() for port in output.get_target_inputs()]


def identity(node: ov.Node) -> int:
    """A node's hashable id. Python's wrappers of one node are not always the same object."""
    return int(node.get_instance_id())


def key(output: ov.Output) -> Key:
    """An output's hashable id: its node's identity, and its index there."""
    return identity(output.get_node()), output.get_index()


def parent_ids(node: ov.Node) -> list[int]:
    """The identity of the node that feeds each input."""
    return [identity(value.get_node()) for value in node.input_values()]


def tensors_by_name(model: ov.Model) -> dict[str, ov.Output]:
    return {name: out for node in model.get_ops() for out in node.outputs() for name in out.get_names()}


def find_input(model: ov.Model, name: str) -> ov.Output | None:
    return next((port for port in model.inputs if name in port.get_names()), None)


def named_input(name: str, shape: list[int], element_type: ov.Type) -> ov.Node:
    node = ops.parameter(shape, element_type, name=name)
    node.output(0).set_names({name})
    return node


def reroute(old: ov.Output, new: ov.Output) -> None:
    """Make everything that reads `old` read `new`."""
    for port in old.get_target_inputs():
        port.replace_source_output(new)


def ancestors(node: ov.Node, within: Container[int] | None = None) -> Iterator[ov.Node]:
    """The node and all that feed it, nearest first. `within` keeps the search to nodes of those ids."""
    queue, seen = [node], {identity(node)}
    for current in queue:
        yield current
        for value in current.input_values():
            parent = value.get_node()
            parent_id = identity(parent)
            if parent_id not in seen and (within is None or parent_id in within):
                seen.add(parent_id)
                queue.append(parent)


def descendants(model: ov.Model, node: ov.Node, within: Container[int] | None = None) -> dict[int, ov.Node]:
    """The node and all that it feeds, by identity, in the order that they run. `within` is as above."""
    found = {identity(node): node}
    for later in model.get_ordered_ops():
        if (within is None or identity(later) in within) and not found.keys().isdisjoint(parent_ids(later)):
            found[identity(later)] = later
    return found


def is_constant(output: ov.Output) -> bool:
    """Whether an output depends on none of the graph's inputs."""
    return all(kind(node) != "Parameter" for node in ancestors(output.get_node()))


def subgraph(results: list[ov.Node]) -> ov.Model:
    """A model of these results, with only the inputs that they depend on."""
    inputs = {identity(n): n for result in results for n in ancestors(result) if kind(n) == "Parameter"}
    return ov.Model(results, list(inputs.values()))


def drop_unread_inputs(model: ov.Model) -> None:
    """Remove the inputs that nothing reads, which the plugin would otherwise want tensors for."""
    nodes = model.get_ops()
    read = {parent for node in nodes for parent in parent_ids(node)}
    for node in nodes:
        if kind(node) == "Parameter" and identity(node) not in read:
            model.remove_parameter(node)


def static_size(output: ov.Output, axis: int) -> int | None:
    """An axis's size, or None if it is dynamic or absent."""
    shape = output.get_partial_shape()
    if shape.rank.is_dynamic or not -len(shape) <= axis < len(shape):
        return None
    size = shape[axis % len(shape)]
    return int(size.get_length()) if size.is_static else None


def scalar(output: ov.Output) -> float | None:
    """The value of a constant that has just one."""
    values = vector(output, 1, np.float64)
    return None if values is None else float(values[0])


def vector(output: ov.Output, length: int, dtype: DTypeLike = np.float32) -> NDArray[Any] | None:
    """A copy of a constant that has `length` values along its last axis, and no others."""
    node = output.get_node()
    if kind(node) == "Convert" and output.get_element_type() == ov.Type.f32:
        node = source(node)
    if kind(node) != "Constant":
        return None
    shape = node.data.shape or (1,)
    if not math.prod(shape) == shape[-1] == length:
        return None
    values = node.cast_vector(ov.Type.f32) if node.get_element_type() == ov.Type.bf16 else node.data
    return np.array(values, dtype).reshape(-1)


def folded(value: ov.Output) -> NDArray[np.float32] | None:
    """The values of a tensor that depends on no input, flattened."""
    if kind(value.get_node()) != "Constant" and is_constant(value):  # folding is too slow to do needlessly
        copy, passes = ov.Model([value], []).clone(), Manager()
        passes.register_pass(ConstantFolding())
        passes.run_passes(copy)
        value = copy.get_result().input_value(0)
    node = value.get_node()
    if kind(node) == "Convert":  # folding leaves those that keep a constant compressed
        node = source(node)
    if kind(node) != "Constant":
        return None
    return np.array(node.get_vector() if node.get_byte_size() else [], np.float32)
