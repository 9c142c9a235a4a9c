"""A mixture of experts as linear layers that are views of the checkpoint.

transformers would fuse the experts into one tensor in memory, and expand any that are in MXFP4. Any module
behind its experts interface is taken, and its activation is recognised by what it computes.
"""

import re
from collections import defaultdict
from collections.abc import Callable, Iterable
from dataclasses import dataclass
from functools import partial
from typing import Any

import numpy as np
import torch
from torch.nn.functional import gelu, relu, silu

from pagecast.converter.architectures import llama4
from pagecast.converter.architectures.parameters import (
    Tensors,
    frozen,
    linear_layer,
    placeholder_for,
    stood_for,
    weights_error,
)
from pagecast.converter.architectures.support import MissingMechanism
from pagecast.runtime.graph.layers.experts import CLAMP, CLAMPED_SWIGLU, SWISH_BETA
from pagecast.runtime.graph.weights import mxfp4

_SEPARATE = re.compile(r"(.*\.experts)\.(\d+)\.(gate_proj|up_proj|down_proj|w[123])\.weight")
_OLD_PARTS = {"w1": "gate_proj", "w3": "up_proj", "w2": "down_proj"}
_ACTIVATIONS: dict[str, Callable[[torch.Tensor], torch.Tensor]] = {
    "silu": silu,
    "gelu_tanh": partial(gelu, approximate="tanh"),
    "gelu_erf": gelu,
    "relu": relu,
    "relu2": lambda x: relu(x) ** 2,
}
_SMALL, _HUGE = 0.125, 4096.0


class Mxfp4Linear(torch.nn.Module):  # type: ignore[misc]
    """A linear layer over [rows, groups, 16] bytes of codes, and [rows, groups] exponents.

    It is no torch Linear, so calibration passes it by.
    """

    def __init__(self, codes: torch.Tensor, exponents: torch.Tensor, bias: torch.nn.Parameter | None) -> None:
        super().__init__()
        self.codes, self.exponents, self.bias = codes.numpy(), exponents.numpy()[..., None], bias
        self.weight = frozen(torch.tensor(torch.nan).expand(len(codes), 32 * codes.shape[1]))

    def rows(self, which: Any) -> torch.Tensor:
        values, scales = mxfp4.decode(np.ascontiguousarray(self.codes[which]), self.exponents[which])
        return torch.from_numpy(values * scales).flatten(1)


@dataclass(frozen=True)
class ExpertsForm:
    """What each expert computes around its matrices. See `MoE` in runtime/graph/layers/experts.py."""

    combine: Callable[..., torch.Tensor]
    """The model's own code, from the outputs of any gate and of the up projection."""
    activation: str
    limits: tuple[float, float] | None
    norm: Any


class Experts(torch.nn.ModuleList):  # type: ignore[misc]
    """Each expert is a ModuleDict of any gate_proj, of up_proj and of down_proj."""

    def __init__(self, form: ExpertsForm) -> None:
        super().__init__()
        self.form = form

    def forward(
        self, hidden_states: torch.Tensor, top_k_index: torch.Tensor, top_k_weights: torch.Tensor
    ) -> torch.Tensor:
        chosen, order = top_k_index.flatten().sort(stable=True)
        tokens, (indices, counts) = order // top_k_index.shape[1], chosen.unique(return_counts=True)
        inputs, outputs = hidden_states.index_select(0, tokens).split(counts.tolist()), []
        for index, x in zip(indices.tolist(), inputs, strict=True):
            *firsts, down = self[index].values()
            outputs.append(down(self.form.combine(*(first(x) for first in firsts))))
        results = self.form.norm(torch.cat(outputs), chosen) if self.form.norm else torch.cat(outputs)
        weighed = (results * top_k_weights.flatten()[order, None]).to(hidden_states.dtype)
        return torch.zeros_like(hidden_states).index_add(0, tokens, weighed)


def are_among(names: Iterable[str]) -> bool:
    """Whether any of these tensors is an expert's."""
    return any(".experts." in name for name in names)


def fused_modules(model: torch.nn.Module) -> dict[str, Any]:
    """The modules behind transformers' experts interface, by name."""
    llama4.adopt_experts_interface(model)
    return {name: module for name, module in model.named_modules() if hasattr(module, "is_concatenated")}


def with_placeholders(tensors: Tensors, like: Any, dtype: torch.dtype) -> Tensors:
    """The tensors, with empty fused experts for separate or MXFP4 ones. `like` is one of `fused_modules`."""
    kept, separate = dict[str, torch.Tensor](), defaultdict[str, Tensors](dict)
    for key, tensor in tensors.items():
        if found := _SEPARATE.fullmatch(key):
            separate[found[1]][f"{found[2]}.{_OLD_PARTS.get(found[3], found[3])}"] = tensor
        elif key.endswith("_proj_blocks") and tensor.ndim == 4:
            count, rows, groups, _ = tensor.shape
            kept[key.removesuffix("_blocks")] = placeholder_for({}, (count, 32 * groups, rows), dtype)
        elif not key.endswith("_proj_scales"):
            kept[key] = tensor
    for name, parts in separate.items():
        count = 1 + max(int(key.partition(".")[0]) for key in parts)
        key, sample = next(iter(parts.items()))
        width, inner = sample.shape if key.endswith("down_proj") else sample.shape[::-1]
        first = {"gate_up_proj": (2 * inner, width)} if like.has_gate else {"up_proj": (inner, width)}
        for part, shape in (first | {"down_proj": (width, inner)}).items():
            fused = count, *(shape[::-1] if like.is_transposed else shape)
            kept[f"{name}.{part}"] = placeholder_for(parts, fused, dtype)
    return kept


def split(model: torch.nn.Module, tensors: Tensors, owner: str) -> None:
    """Replace a loaded model's fused experts with `Experts` over the checkpoint's `tensors`."""
    for name, module in fused_modules(model).items():
        experts, read = Experts(_recognise(module)), partial(_layer, name, module, tensors, owner)
        parts = _parts(module)
        for index in range(len(module.down_proj)):
            experts.append(torch.nn.ModuleDict({part: read(index, part, *parts[part]) for part in parts}))
        model.set_submodule(name, experts)


def _parts(module: Any) -> dict[str, tuple[str, slice]]:
    """Each projection's fused parameter, and its rows there."""
    whole, inner = slice(None), module.down_proj.shape[1 if module.is_transposed else 2]
    if not module.has_gate:
        return {"up_proj": ("up_proj", whole), "down_proj": ("down_proj", whole)}
    gate, up = (
        (slice(inner), slice(inner, None))
        if module.is_concatenated
        else (slice(0, None, 2), slice(1, None, 2))
    )
    return {
        "gate_proj": ("gate_up_proj", gate),
        "up_proj": ("gate_up_proj", up),
        "down_proj": ("down_proj", whole),
    }


def _layer(
    name: str, module: Any, tensors: Tensors, owner: str, index: int, part: str, fused: str, rows: slice
) -> torch.nn.Module:
    """One projection of one expert."""
    stack = getattr(module, fused)
    matrix = (stack[index].T if module.is_transposed else stack[index])[rows]
    bias = frozen(getattr(module, f"{fused}_bias")[index, rows]) if module.has_bias else None
    if (separate := stood_for(stack)) is None:
        return linear_layer(matrix, bias)
    if separate:
        found = separate.get(f"{index}.{part}")
        return linear_layer(_required(found, matrix.shape, f"{name}.{index}.{part}.weight", owner), bias)
    codes, key = tensors[f"{name}.{fused}_blocks"], f"{name}.{fused}_scales"
    exponents = _required(tensors.get(key), codes.shape[:-1], key, owner)
    if codes.shape[-1] != 16:
        raise weights_error(owner, "of the wrong shape", [f"{name}.{fused}_blocks"])
    return Mxfp4Linear(codes[index, rows], exponents[index, rows], bias)


def _required(tensor: torch.Tensor | None, shape: torch.Size, key: str, owner: str) -> torch.Tensor:
    if tensor is None or tensor.shape != shape:
        raise weights_error(owner, "missing" if tensor is None else "of the wrong shape", [key])
    return tensor


def _recognise(module: Any) -> ExpertsForm:
    """Run the module's activation on a grid, and find the known one that gives the same."""
    norm = module.post_expert_norm if getattr(module, "has_post_expert_norm", False) else None
    if norm and not (hasattr(norm, "eps") and norm.weight.ndim == 2):
        raise MissingMechanism("experts with a norm that is not an RMS norm with gains for each")
    steps = torch.linspace(-4, 4, 33).sinh()
    gate, up = torch.cartesian_prod(steps, steps).split(1, 1)
    combine: Callable[..., torch.Tensor] = partial(_gate, module) if module.has_gate else module.act_fn
    limits = None
    if module.has_gate:
        actual, limits = combine(gate, up), _limits(combine)
        gate_limit, up_limit = limits or (torch.inf, torch.inf)
        known = {
            name: f(gate).clamp(max=gate_limit) * up.clamp(-up_limit, up_limit)
            for name, f in _ACTIVATIONS.items()
        }
        swish = silu(gate.clamp(max=CLAMP) * SWISH_BETA) / SWISH_BETA
        known[CLAMPED_SWIGLU] = swish * (up.clamp(-CLAMP, CLAMP) + 1)
    else:
        actual, known = combine(up), {name: function(up) for name, function in _ACTIVATIONS.items()}
    for name, expected in known.items():
        if torch.allclose(actual, expected, rtol=1e-5, atol=1e-4):
            return ExpertsForm(combine, name, None if name == CLAMPED_SWIGLU else limits, norm)
    raise MissingMechanism("experts whose activation is not SiLU, GELU, ReLU or its square, clamped or not")


def _limits(combine: Callable[..., torch.Tensor]) -> tuple[float, float] | None:
    """What the activated gate and the up projection are held to, if they are."""
    small, huge = torch.tensor([_SMALL]), torch.tensor([_HUGE])
    up_limit = float(combine(small, huge) / combine(small, small)) * _SMALL
    return (float(combine(huge, small)) / _SMALL, up_limit) if 0 < up_limit < _HUGE / 2 else None


def _gate(module: Any, gate: torch.Tensor, up: torch.Tensor) -> torch.Tensor:
    joined = torch.cat((gate, up), -1) if module.is_concatenated else torch.stack((gate, up), -1).flatten(-2)
    return module._apply_gate(joined)
