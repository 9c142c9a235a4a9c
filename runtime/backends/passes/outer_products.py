"""Replacing the matmul that exporters write for the rotary angles, an outer product, with a multiply."""

import openvino as ov
import openvino.opset13 as ops

from pagecast.runtime.graph.nodes import kind, reroute, static_size


def multiply_outer_products(model: ov.Model) -> None:
    """Rewrite in place. The plugin would keep a compiled matmul for each batch size, 200 MB in all."""
    for node in model.get_ops():
        if kind(node) == "MatMul" and not any(node.get_attributes().values()):
            column, row = node.input_values()
            if static_size(column, -1) == static_size(row, -2) == 1 and static_size(column, -2):
                reroute(node.output(0), ops.multiply(column, row).output(0))
