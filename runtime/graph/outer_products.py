"""Rotary angles are an outer product, which exporters write as a matmul."""

import openvino as ov
import openvino.opset13 as ops

from pagecast.runtime.graph.nodes import kind, reroute, static_size


def multiply_outer_products(model: ov.Model) -> None:
    """The plugin compiles and keeps a matmul for each batch size, 200 MB in all. A multiply needs none."""
    for node in model.get_ops():
        if kind(node) == "MatMul" and not any(node.get_attributes().values()):
            column, row = node.input_values()
            if static_size(column, -1) == static_size(row, -2) == 1 and static_size(column, -2):
                reroute(node.output(0), ops.multiply(column, row).output(0))
