"""The private APIs of torch that the backend calls, with its reason. Check these when torch is upgraded."""

from collections.abc import Callable
from itertools import accumulate, pairwise
from typing import Any

import torch
from torch._decomp import get_decompositions
from torch._dynamo.backends.common import aot_autograd
from torch._dynamo.utils import get_static_address_type

assume = torch._check  # the only way to tell Dynamo that two dynamic sizes are equal
error_on_graph_break = torch._dynamo.error_on_graph_break  # the user's torch.compile may lack fullgraph
mark_unbacked = torch._dynamo.decorators.mark_unbacked  # or a length of one would be compiled apart
WRAPPED_MODULE = "_orig_mod"  # torch.compile's wrapper can be recognised only by this child's name

_ATEN = torch.ops.aten


def _split_into_slices(x: torch.Tensor, sizes: list[int], dim: int = 0) -> list[torch.Tensor]:
    """torch's own decomposition uses strides, which OpenVINO cannot convert if they are dynamic."""
    bounds = accumulate(sizes, initial=0)
    return [_ATEN.slice.Tensor(x, dim, start, end) for start, end in pairwise(bounds)]


_DECOMPOSED = get_decompositions([_ATEN.split.Tensor, _ATEN._fused_rms_norm])
_DECOMPOSED[_ATEN.split_with_sizes.default] = _split_into_slices


def aten_backend(compiler: Callable[..., Any]) -> Any:
    """A Dynamo backend that gives `compiler` ATen graphs, which OpenVINO's front end reads."""
    return aot_autograd(fw_compiler=compiler, decompositions=_DECOMPOSED)


def is_weight(example: Any) -> bool:
    """Whether a graph's input is a parameter or a buffer. Only Dynamo's own mark shows a buffer."""
    return isinstance(example, torch.nn.Parameter) or bool(get_static_address_type(example))


def version(weight: torch.Tensor) -> object:
    """A value that changes when the tensor is replaced or written to, which no public API gives."""
    return weight.data_ptr(), weight.is_inference() or weight._version


def static_shapes() -> Any:
    """A context in which floats and unmarked sizes stay constants, for OpenVINO to fold and fuse."""
    return torch._dynamo.config.patch(specialize_float=True, automatic_dynamic_shapes=False)
