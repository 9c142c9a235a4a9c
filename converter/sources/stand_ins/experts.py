"""A layer's experts, as one stand-in over a stack for each projection."""

from functools import partial
from typing import Any

import numpy as np
import openvino as ov
import torch

from pagecast.converter.architectures.experts import Experts
from pagecast.converter.sources.model import InputMatrix
from pagecast.converter.sources.quantized.placeholders import matrix_in
from pagecast.converter.sources.stand_ins.calls import StandIns, as_floats
from pagecast.runtime.core.batch import Floats
from pagecast.runtime.graph.layers.experts import ExpertNorm, MoE, Projection, build_moe


def install(model: torch.nn.Module, calls: StandIns) -> None:
    for name, experts in [pair for pair in model.named_modules() if isinstance(pair[1], Experts)]:
        stacks = {
            part: calls.add_matrix(
                InputMatrix(f"{name}.{part}", "experts", [matrix_in(e[part]) for e in experts])
            )
            for part in experts[0]
        }
        model.set_submodule(name, stub := torch.nn.Module())
        stub.forward = partial(_call, calls, experts, stacks)


def _call(
    calls: StandIns,
    experts: Experts,
    stacks: dict[str, ov.Output],
    hidden_states: torch.Tensor,
    top_k_index: torch.Tensor,
    top_k_weights: torch.Tensor,
) -> torch.Tensor:
    top_k, form = int(top_k_index.shape[1]), experts.form

    def build(_: object, name: str, x: ov.Output, chosen: ov.Output, weights: ov.Output) -> ov.Output:
        parts = {
            part: Projection(stack, _biases([e[part] for e in experts])) for part, stack in stacks.items()
        }
        gate, up, down = parts.get("gate_proj"), parts["up_proj"], parts["down_proj"]
        norm = ExpertNorm(as_floats(form.norm.weight), form.norm.eps) if form.norm else None
        return build_moe(
            name, MoE(x, chosen, weights, gate, up, down, form.activation, form.limits, norm), top_k
        )

    return calls.call(build, hidden_states, top_k_index, top_k_weights)


def _biases(layers: list[Any]) -> Floats | None:
    return None if layers[0].bias is None else np.stack([as_floats(layer.bias) for layer in layers])
