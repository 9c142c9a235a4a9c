"""A model's weights as named tensors: wrapping one as a parameter, and refusing those that do not fit."""

from collections import Counter
from collections.abc import Collection

import torch

from pagecast.manifests.errors import ConversionError

Tensors = dict[str, torch.Tensor]
_PARTS = "pagecast_parts"
_CHECK_CONFIG = "Check that its config belongs to these weights."


def frozen(tensor: torch.Tensor) -> torch.nn.Parameter:
    return torch.nn.Parameter(tensor, requires_grad=False)


def placeholder_for(parts: Tensors, shape: tuple[int, ...], dtype: torch.dtype) -> torch.Tensor:
    """A tensor of no memory, for one that transformers would make by joining `parts`.

    Whatever transformers renames it to, `stood_for` finds the parts again.
    """
    value = torch.zeros((), dtype=dtype)
    setattr(value.untyped_storage(), _PARTS, parts)
    return value.expand(shape)


def stood_for(tensor: torch.Tensor) -> Tensors | None:
    return getattr(tensor.untyped_storage(), _PARTS, None)


def set_parameter(model: torch.nn.Module, name: str, parameter: torch.nn.Parameter) -> None:
    module, _, attribute = name.rpartition(".")
    setattr(model.get_submodule(module), attribute, parameter)


def linear_layer(weight: torch.Tensor, bias: torch.nn.Parameter | None = None) -> torch.nn.Linear:
    module = torch.nn.Linear(*weight.shape[::-1], bias=False, device="meta")
    module.weight, module.bias = frozen(weight), bias
    return module


def main_dtype(tensors: Tensors) -> torch.dtype:
    """The float type that most of the weights have."""
    sizes = Counter[torch.dtype]()
    for tensor in tensors.values():
        sizes[tensor.dtype] += tensor.numel() * tensor.is_floating_point()
    return max(sizes, key=sizes.__getitem__, default=torch.float32)


def refuse_weights(owner: str, fault: str, keys: Collection[str], cure: str = _CHECK_CONFIG) -> None:
    if keys:
        raise weights_error(owner, fault, keys, cure)


def weights_error(
    owner: str, fault: str, keys: Collection[str], cure: str = _CHECK_CONFIG
) -> ConversionError:
    """`fault` says what the `keys` are, such as "missing"."""
    listed = ", ".join(sorted(keys)[:5]) + (f" and {len(keys) - 5} more" if len(keys) > 5 else "")
    return ConversionError(f"{owner} has weights that are {fault}: {listed}. {cure}")
