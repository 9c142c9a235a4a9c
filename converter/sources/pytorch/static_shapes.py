"""Making constants of the sizes that a traced graph computes, so that its ops can be recognised."""

import openvino as ov
import openvino.opset13 as ops

from pagecast.converter.sources.matrices.source_matrix import recognise
from pagecast.runtime.graph.nodes import folded, kind, reroute, source, static_size
from pagecast.runtime.graph.patterns import Pattern, matches

_SIZES: Pattern = ("Gather", ("ShapeOf", "tensor"), "axes", 0)


def simplify(node: ov.Node) -> None:
    """Replace the node if it can be. Call this for each node in order, once its shape has been inferred."""
    if node.get_output_size() == 1 and (simpler := _sizes(node) or _arithmetic(node) or _plain_matmul(node)):
        reroute(node.output(0), simpler.output(0))


def _sizes(node: ov.Node) -> ov.Node | None:
    for found in matches(_SIZES, node.output(0)):
        axes = folded(found["axes"])
        if axes is not None and all(sizes := [static_size(found["tensor"], int(axis)) for axis in axes]):
            return ov.op.Constant(node.get_element_type(), node.shape, sizes)
    return None


def _plain_matmul(node: ov.Node) -> ov.Node | None:
    """Undo OpenVINO's folding of transposes into a linear layer, which may also put its matrix first."""
    if kind(node) != "MatMul":
        return None
    (x, matrix), flags = node.input_values(), node.get_attributes()
    transposes_x, transposes_matrix = flags["transpose_a"], flags["transpose_b"]
    if is_swapped := bool(recognise(source(node))):
        x, matrix, transposes_x, transposes_matrix = matrix, x, not transposes_matrix, not transposes_x
    elif not (transposes_x and recognise(source(node, 1))):
        return None
    *outer, rows, columns = range(len(x.get_partial_shape()))
    swap = [*outer, columns, rows]
    product = ops.matmul(ops.transpose(x, swap) if transposes_x else x, matrix, False, transposes_matrix)
    product.set_friendly_name(node.get_friendly_name())
    return ops.transpose(product, swap) if is_swapped else product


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
