"""Rewriting the ops that OpenVINO's CPU plugin gets wrong on ARM, where it raises no error."""

import numpy as np
import openvino as ov
import openvino.opset13 as ops

from pagecast.runtime.graph.nodes import is_constant, kind, reroute


def correct_for_arm(model: ov.Model) -> None:
    """Rewrite in place."""
    for node in model.get_ops():
        if kind(node) == "SoftPlus":
            reroute(node.output(0), _precise_softplus(node.input_value(0)))
        elif _converts_to_floats(node):
            _keep_apart(node.output(0))


def _precise_softplus(x: ov.Output) -> ov.Output:
    """The plugin's own is up to 4e-4 off, which is most of a small time step of a recurrent layer.

    The logarithm of 1 + e is taken as 2 atanh(e / (2 + e)), or the plugin would find a softplus again.
    """
    two, small = np.float32(2), ops.exp(ops.negative(ops.absolute(x)))
    return ops.add(ops.relu(x), ops.multiply(ops.atanh(ops.divide(small, ops.add(small, two))), two)).output(
        0
    )


def _converts_to_floats(node: ov.Node) -> bool:
    """At each step. A lookup counts, since the plugin moves its table's conversion after it."""
    if kind(node) not in ("Convert", "Gather") or not node.get_element_type().is_real():
        return False
    is_lookup = kind(node) == "Gather" and is_constant(node.input_value(0))
    return (is_lookup or kind(node) == "Convert") and not is_constant(node.output(0))


def _keep_apart(floats: ov.Output) -> None:
    """Put an op that changes nothing, a running sum of one term, between a conversion and its readers.

    The plugin merges a conversion into the arithmetic that follows, and may then do that in the type
    that was converted from. Positions times rotary frequencies would be whole numbers. It would see
    through a reshape.
    """
    readers = floats.get_target_inputs()
    same = ops.squeeze(ops.cum_sum(ops.unsqueeze(floats, 0), 0), 0).output(0)
    for reader in readers:
        reader.replace_source_output(same)
