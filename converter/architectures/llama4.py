"""Llama 4's mixture, which predates transformers' experts interface, and runs every expert on every token."""

from functools import partial
from typing import Any

import torch


def adopt_experts_interface(model: torch.nn.Module) -> None:
    """Give each such block's experts the attributes of that interface, and call them as it does."""
    for block in model.modules():
        if type(block).__name__ == "Llama4TextMoe":
            experts = block.experts
            experts.has_gate = experts.is_transposed = experts.is_concatenated = True
            experts.has_bias = False
            experts._apply_gate = partial(_apply_gate, experts.act_fn)
            block.forward = partial(_mixture, block)


def _apply_gate(activation: torch.nn.Module, gate_up: torch.Tensor) -> torch.Tensor:
    gate, up = gate_up.chunk(2, -1)
    return activation(gate) * up


def _mixture(block: Any, hidden_states: torch.Tensor) -> tuple[torch.Tensor, torch.Tensor]:
    """The routing weight scales an expert's input, and not its output."""
    rows = hidden_states.flatten(0, -2)
    logits = torch.nn.functional.linear(rows, block.router.weight)
    scores, chosen = logits.topk(block.top_k, -1)
    total = block.shared_expert(rows)
    for score, expert in zip(scores.sigmoid().split(1, -1), chosen.split(1, -1), strict=True):
        total = total + block.experts(rows * score, expert, torch.ones_like(score))
    return total, logits
