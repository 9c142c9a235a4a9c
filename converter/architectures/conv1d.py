"""GPT-2's Conv1D: a linear layer whose weight is stored transposed."""

import openvino as ov
import openvino.opset13 as ops
import torch
from transformers.pytorch_utils import Conv1D

from pagecast.converter.architectures.parameters import linear_layer
from pagecast.runtime.graph.nodes import kind, reroute
from pagecast.runtime.graph.weights.matrices import raw_constant


def matrix_of(module: torch.nn.Module) -> torch.Tensor | None:
    """The weight of a Linear or a Conv1D, with a row for each output. None for any other module."""
    if type(module) not in (torch.nn.Linear, Conv1D):
        return None
    return module.weight.T if type(module) is Conv1D else module.weight


def replace_with_linear(model: torch.nn.Module) -> set[int]:
    """Make each f32 Conv1D a Linear over the same memory, or OpenVINO copies it. Returns the addresses."""
    addresses = set()
    for name, module in list(model.named_modules()):
        if type(module) is Conv1D and module.weight.dtype == torch.float32 and module.weight.is_contiguous():
            linear = linear_layer(module.weight.view(module.weight.shape[::-1]), module.bias)
            model.set_submodule(name, linear)
            addresses.add(linear.weight.data_ptr())
    return addresses


def restore_layout(graph: ov.Model, addresses: set[int]) -> None:
    """Give the weights that `replace_with_linear` found their true shape again, in the traced graph."""
    for node in graph.get_ops():
        if kind(node) == "Constant" and len(node.shape) == 2 and node.data.ctypes.data in addresses:
            true = raw_constant(node.data, list(node.shape)[::-1], ov.Type.f32, copy=False)
            true.set_friendly_name(node.get_friendly_name())
            reroute(node.output(0), ops.transpose(true, [1, 0]).output(0))
