"""Operands that OpenVINO's paged ops have no input for, such as an indexer's selection.

Such an operand rides on another, to which zero times it is added. So a graph has only OpenVINO's ops, and
paging, saving and cutting all keep the operand. Only the native kernels read it.
"""

import numpy as np
import openvino as ov
import openvino.opset13 as ops

from pagecast.runtime.graph.nodes import source
from pagecast.runtime.graph.patterns import origin
from pagecast.runtime.graph.roles import Role, role_of, set_role


def attach(carrier: ov.Output, side: ov.Output, reader: str) -> ov.Output:
    """`carrier`, unchanged in value. `reader` names the op that it is for."""
    every_axis = list(range(len(side.get_partial_shape())))
    total = ops.add(carrier, ops.multiply(ops.reduce_max(side, every_axis), np.float32(0)))
    set_role(total, Role.SIDE_INPUT, reader)
    return total.output(0)


def detach(operand: ov.Output) -> tuple[ov.Output, ov.Output | None]:
    """The carrier, and the side input if there is one."""
    node = origin(operand).get_node()
    if role_of(node)[0] is not Role.SIDE_INPUT:
        return operand, None
    return node.input_value(0), source(source(node, 1)).input_value(0)
