"""The two ways in which a module's parameters and buffers reach its compiled graph."""

from collections.abc import Mapping

import openvino as ov
import openvino.opset13 as ops
import torch
from openvino.frontend.pytorch.utils import pt_to_ov_type_map

from pagecast.runtime.backends.passes.stock import keep_compressed
from pagecast.runtime.graph.nodes import named_input

HALF_TYPES = (torch.float16, torch.bfloat16)


class SharedWeights:
    """Inputs that every step reads in torch's memory, so that no change to a weight can be missed.

    Constants would not do, even over the same memory: OpenVINO folds and repacks them.
    """

    def __init__(self, weights: Mapping[int, torch.Tensor]) -> None:
        """`weights` are keyed by their index among the graph's arguments."""
        self.nodes = {
            index: _widened(named_input(f"weight.{index}", list(weight.shape), _type_of(weight)), weight)
            for index, weight in weights.items()
        }
        """What the graph reads in place of each. A 16-bit weight is widened to f32."""
        self._views: dict[int, tuple[int, ov.Tensor]] = {}
        """Each weight's address and memory, which is kept alive so that no other can get that address."""

    def tensors(self, arguments: list[torch.Tensor]) -> dict[str, ov.Tensor]:
        """The graph's inputs for these arguments, by name."""
        return {f"weight.{index}": self._view(index, arguments[index]) for index in self.nodes}

    def _view(self, index: int, weight: torch.Tensor) -> ov.Tensor:
        if not weight.is_contiguous():
            return _as_tensor(weight)
        if index not in self._views or self._views[index][0] != weight.data_ptr():
            self._views[index] = weight.data_ptr(), _as_tensor(weight)
        return self._views[index][1]


class FrozenWeights:
    """Constants, which are faster, for weights that will not change."""

    def __init__(self, weights: Mapping[int, torch.Tensor]) -> None:
        self._memory = {index: _as_tensor(weight) for index, weight in weights.items()}
        self.nodes: dict[int, ov.Node] = {}
        for index, weight in weights.items():
            self.nodes[index] = _widened(ov.op.Constant(self._memory[index], shared_memory=True), weight)
            if weight.dtype in HALF_TYPES and weight.ndim == 2:
                keep_compressed(self.nodes[index])

    def tensors(self, arguments: list[torch.Tensor]) -> dict[str, ov.Tensor]:
        return {}


def _as_tensor(weight: torch.Tensor) -> ov.Tensor:
    """A view of the weight if it is contiguous, and else a copy."""
    as_bytes = weight.detach().contiguous().view(-1).view(torch.uint8).numpy()
    return ov.Tensor(as_bytes, ov.Shape(list(weight.shape)), _type_of(weight))


def _type_of(weight: torch.Tensor) -> ov.Type:
    return pt_to_ov_type_map[str(weight.dtype)]


def _widened(node: ov.Node, weight: torch.Tensor) -> ov.Node:
    return ops.convert(node, ov.Type.f32) if weight.dtype in HALF_TYPES else node
