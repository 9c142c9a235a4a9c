"""The Hadamard rotation of each group of a codebook matrix's columns, which evens out their outliers.

The matrix is stored rotated. The rotation is its own inverse, so the graph applies the same one to what the
matrix multiplies, or to the rows that are looked up in it.
"""

import numpy as np
import openvino as ov
import openvino.opset13 as ops

from pagecast.runtime.core.batch import Floats
from pagecast.runtime.graph.nodes import Key, key, kind, source
from pagecast.runtime.graph.patterns import origin
from pagecast.runtime.graph.roles import Role, role_of, set_role
from pagecast.runtime.graph.weights.matrices import Weight


def hadamard(size: int) -> Floats:
    """Sylvester's matrix, scaled to be orthogonal."""
    matrix = np.ones((1, 1))
    while len(matrix) < size:
        matrix = np.block([[matrix, matrix], [matrix, -matrix]]) / 2**0.5
    return matrix.astype(np.float32)


def rotate_readers(weights: list[Weight]) -> None:
    """Add the rotations that these matrices need, in place. Those that multiply the same input share one."""
    shared: dict[Key, ov.Output] = {}
    for weight in (weight for weight in weights if weight.rotation):
        for index, reader in enumerate(sorted(weight.readers, key=kind)):
            subject = f"{weight.name}:{index}"
            if kind(reader) == "Gather":
                rows = reader.output(0)
                ports, result = rows.get_target_inputs(), rotated(subject, rows, weight)
                for port in ports:
                    port.replace_source_output(result)
            else:
                x = reader.input_value(0)
                if key(x) not in shared:
                    shared[key(x)] = rotated(subject, x, weight)
                reader.input(0).replace_source_output(shared[key(x)])


def rotation_input(output: ov.Output) -> ov.Input | None:
    """The port that takes the tensor whose rotation `output` is, if it is one."""
    node = origin(output).get_node()
    if kind(node) == "Reshape":
        node = source(node)
    role, _ = role_of(node)
    return source(node).input(0) if role is Role.ROTATION else None


def unrotated(output: ov.Output) -> ov.Output:
    port = rotation_input(output)
    return output if port is None else port.get_source_output()


def rotated(subject: str, x: ov.Output, weight: Weight) -> ov.Output:
    """`x` in the rotation of `weight`'s groups. `subject` names the op."""
    kept = [0] * (len(x.get_partial_shape()) - 1)
    groups = ops.reshape(x, [*kept, *weight.shape[1:]], special_zero=True)
    product = ops.matmul(groups, hadamard(weight.shape[2]), transpose_a=False, transpose_b=True)
    set_role(product, Role.ROTATION, subject)
    return ops.reshape(product, [*kept, weight.columns], special_zero=True).output(0)
