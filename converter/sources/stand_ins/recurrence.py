"""The functions that transformers' hybrids share: the causal convolution, the delta rules and Mamba's scans.

Each stand-in takes the arguments of the function that it is named after.
"""

import math
from collections.abc import Callable
from functools import partial
from typing import Any

import numpy as np
import openvino as ov
import torch
from torch.nn.functional import silu, softplus
from transformers.activations import ACT2FN

from pagecast.converter.architectures.support import MissingMechanism
from pagecast.converter.sources.stand_ins.calls import Build, StandIns, as_floats
from pagecast.runtime.graph.layers import recurrence
from pagecast.runtime.graph.layers.stateful import StatefulGraph

Scan = Callable[..., torch.Tensor]
"""Takes Mamba's A, and then its x, B, C and dt, which are [batch, tokens, heads, ...]."""


def functions(calls: StandIns) -> dict[str, Callable[..., Any]]:
    return {
        "causal_conv1d_fn": partial(causal_conv1d_fn, calls),
        "torch_chunk_gated_delta_rule": partial(chunk_delta_rule, calls),
        "chunk_kimi_delta_attention": partial(chunk_delta_rule, calls),
        "mamba2_chunk_scan": partial(mamba2_chunk_scan, partial(_scan, calls)),
        "mamba_selective_scan": partial(mamba_selective_scan, partial(_scan, calls)),
    }


def install(model: torch.nn.Module, calls: StandIns) -> None:
    """Refuse a convolution that is not reached through `causal_conv1d_fn`, since it would keep no state."""

    def refuse(*_: object) -> None:
        raise MissingMechanism("a convolution over tokens other than transformers' causal_conv1d_fn")

    for module in list(model.modules()):
        if isinstance(module, torch.nn.Conv1d):
            module.register_forward_pre_hook(refuse)
        if hasattr(module, "slope_rate") and hasattr(module, "qkv_proj"):
            module.forward = partial(_lightning_attention, calls, module)


def convolve(calls: StandIns, x: torch.Tensor, weight: torch.Tensor, dilation: int = 1) -> torch.Tensor:
    """Of [batch, tokens, channels], by [channels, taps]."""

    def build(graph: StatefulGraph, name: str, x: ov.Output) -> ov.Output:
        taps = as_floats(weight)
        dilated = np.zeros((len(taps), (taps.shape[1] - 1) * dilation + 1), np.float32)
        dilated[:, ::dilation] = taps
        return recurrence.convolve(graph, name, x, dilated)

    return _stateful(calls, build, x)


def causal_conv1d_fn(
    calls: StandIns,
    hidden_states: torch.Tensor,
    weight: torch.Tensor,
    bias: torch.Tensor | None = None,
    activation: str | None = None,
    dilation: int = 1,
    **_: Any,
) -> torch.Tensor:
    result = convolve(calls, hidden_states.transpose(1, 2), weight, dilation)
    result = result if bias is None else result + bias
    return (ACT2FN[activation](result) if activation else result).transpose(1, 2)


def chunk_delta_rule(
    calls: StandIns,
    query: torch.Tensor,
    key: torch.Tensor,
    value: torch.Tensor,
    g: torch.Tensor,
    beta: torch.Tensor,
    use_qk_l2norm_in_kernel: bool = False,
    **_: Any,
) -> tuple[torch.Tensor, None]:
    if not use_qk_l2norm_in_kernel:
        raise MissingMechanism("a delta rule whose queries and keys are not normalised")
    return _stateful(calls, recurrence.gated_delta_rule, value, query, key, g, beta), None


def mamba2_chunk_scan(
    scan: Scan,
    hidden_states: torch.Tensor,
    dt: torch.Tensor,
    A: torch.Tensor,
    B: torch.Tensor,
    C: torch.Tensor,
    D: torch.Tensor | None = None,
    dt_bias: torch.Tensor | None = None,
    dt_softplus: bool = False,
    dt_limit: tuple[float, float] = (0, math.inf),
    **_: Any,
) -> torch.Tensor:
    dt = dt if dt_bias is None else dt + dt_bias
    dt = softplus(dt) if dt_softplus else dt
    if tuple(dt_limit) != (0, math.inf) or not dt_softplus:
        dt = dt.clamp(*dt_limit)
    result = scan(A, hidden_states, B, C, dt)
    return result if D is None else result + hidden_states * D[:, None]


def mamba_selective_scan(
    scan: Scan,
    hidden_states: torch.Tensor,
    dt: torch.Tensor,
    A: torch.Tensor,
    B: torch.Tensor,
    C: torch.Tensor,
    D: torch.Tensor | None = None,
    z: torch.Tensor | None = None,
    delta_bias: torch.Tensor | None = None,
    delta_softplus: bool = False,
    **_: Any,
) -> torch.Tensor:
    """Its tensors are [batch, channels, tokens]."""
    x, dt, b, c = (tensor.transpose(1, 2) for tensor in (hidden_states, dt, B, C))
    dt = dt if delta_bias is None else dt + delta_bias
    result = scan(A, x.unsqueeze(3), b.unsqueeze(2), c.unsqueeze(2), softplus(dt) if delta_softplus else dt)
    result = result.flatten(2) if D is None else result.flatten(2) + x * D
    return (result if z is None else result * silu(z.transpose(1, 2))).transpose(1, 2)


def _lightning_attention(
    calls: StandIns, layer: Any, hidden_states: torch.Tensor, **_: Any
) -> tuple[Any, None]:
    """Linear attention with a fixed decay is Mamba 2's scan with steps of 1. It has no shared function."""
    mixed = layer.act_fn(layer.qkv_proj(hidden_states)).unflatten(-1, (-1, 3 * layer.head_dim))
    query, key, value = mixed.split(layer.head_dim, -1)
    attended = _scan(calls, -layer.slope_rate.flatten(), value, key, query, torch.ones_like(query[..., 0]))
    gate = layer.output_gate(hidden_states).sigmoid()
    return layer.out_proj(gate * layer.norm(attended.flatten(2))), None


def _scan(calls: StandIns, a: torch.Tensor, *operands: torch.Tensor) -> torch.Tensor:
    def build(graph: StatefulGraph, name: str, *found: ov.Output) -> ov.Output:
        x, b, c, dt = found
        return recurrence.selective_scan(graph, name, x, b, c, dt, as_floats(a))

    return _stateful(calls, build, *operands)


def _stateful(calls: StandIns, build: Build, *operands: torch.Tensor) -> torch.Tensor:
    calls.has_state = True
    return calls.call(build, *operands)
