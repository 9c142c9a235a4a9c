"""Making constants of the sizes that a traced graph computes, so that its ops can be recognised."""

import openvino as ov

from pagecast.runtime.graph.nodes import folded, kind, reroute, static_size
from pagecast.runtime.graph.patterns import Pattern, matches

_SIZES: Pattern = ("Gather", ("ShapeOf", "tensor"), "axes", 0)


def simplify(node: ov.Node) -> None:
    """Replace the node if it can be. Call this for each node in order, once its shape has been inferred."""
    if node.get_output_size() == 1 and (simpler := _sizes(node) or _arithmetic(node)):
        reroute(node.output(0), simpler.output(0))


def _sizes(node: ov.Node) -> ov.Node | None:
    for found in matches(_SIZES, node.output(0)):
        axes = folded(found["axes"])
        if axes is not None and all(sizes := [static_size(found["tensor"], int(axis)) for axis in axes]):
            return ov.op.Constant(node.get_element_type(), node.shape, sizes)
    return None


def _arithmetic(node: ov.Node) -> ov.Node | None:
    """Constant folding, of what has at most one long axis. A matrix must stay a view of the checkpoint."""
    inputs = [value.get_node() for value in node.input_values()]
    is_small = inputs and all(kind(x) == "Constant" and sum(size > 1 for size in x.shape) < 2 for x in inputs)
    if not is_small or node.get_output_partial_shape(0).is_dynamic:
        return None
    result = ov.Tensor(node.get_element_type(), node.shape)
    tensors = ov.TensorVector([constant.get_tensor_view() for constant in inputs])
    is_evaluated = node.evaluate(ov.TensorVector([result]), tensors)
    return ov.op.Constant(result, shared_memory=False) if is_evaluated else None
