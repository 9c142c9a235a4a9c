"""A mixture of experts as plain matrices, each multiplied only with the tokens that were routed to it.

transformers would join the experts into one tensor in memory, and optimum-intel would run them all.
"""

import re
from collections.abc import Callable

import torch

from pagecast.converter.sources.tensors import Tensors, frozen, refuse_weights

MODEL_TYPES = ("mixtral", "qwen3_moe")
_STORED = re.compile(r"(.*)\.(?:block_sparse_moe|mlp)\.experts\.(\d+)\.(\w+)\.weight")
_PARTS = {"w1": "gate_proj", "w3": "up_proj", "w2": "down_proj"}


class Expert(torch.nn.Module):  # type: ignore[misc]
    def __init__(
        self, matrices: list[torch.Tensor], activation: Callable[[torch.Tensor], torch.Tensor]
    ) -> None:
        super().__init__()
        self.gate_proj, self.up_proj, self.down_proj = map(_linear, matrices)
        self.activation = activation

    def forward(self, rows: torch.Tensor) -> torch.Tensor:
        return self.down_proj(self.activation(self.gate_proj(rows)) * self.up_proj(rows))


class Experts(torch.nn.ModuleList):  # type: ignore[misc]
    def forward(self, rows: torch.Tensor, chosen: torch.Tensor, weights: torch.Tensor) -> torch.Tensor:
        total = torch.zeros_like(rows)
        for index, expert in enumerate(self):
            is_chosen = (chosen == index).to(weights.dtype)
            tokens = is_chosen.sum(1).nonzero()[:, 0]
            weight = (weights * is_chosen).sum(1, keepdim=True).index_select(0, tokens)
            total = total.index_add(0, tokens, expert(rows.index_select(0, tokens)) * weight)
        return total


def with_stand_ins(tensors: Tensors) -> Tensors:
    """Separate experts give way to joined tensors that take no memory, for transformers to load."""
    kept = {key: tensor for key, tensor in tensors.items() if not _STORED.fullmatch(key)}
    stored = _separate(tensors)
    for (module, index, part), tensor in stored.items():
        if index == 0 and part in ("gate_proj", "down_proj"):
            count = 1 + max(i for m, i, _ in stored if m == module)
            name, parts = ("gate_up_proj", 2) if part == "gate_proj" else (part, 1)
            kept[f"{module}.{name}"] = tensor.new_zeros(()).expand(
                count, parts * len(tensor), tensor.shape[1]
            )
    return kept


def split(model: torch.nn.Module, tensors: Tensors, owner: str) -> None:
    stored = _separate(tensors)
    for name, module in [pair for pair in model.named_modules() if pair[0].endswith(".mlp.experts")]:
        experts, is_separate = Experts(), (name, 0, "gate_proj") in stored
        for index, (gate_up, down) in enumerate(zip(module.gate_up_proj, module.down_proj, strict=True)):
            matrices = dict(zip(_PARTS.values(), (*gate_up.chunk(2), down), strict=True))
            for part, expected in matrices.items() if is_separate else ():
                found, key = stored.get((name, index, part)), [f"{name}.{index}.{part}.weight"]
                refuse_weights(owner, "missing", key * (found is None))
                assert found is not None
                refuse_weights(owner, "of the wrong shape", key * (found.shape != expected.shape))
                matrices[part] = found
            experts.append(Expert(list(matrices.values()), module.act_fn))
        model.set_submodule(name, experts)


def _separate(tensors: Tensors) -> dict[tuple[str, int, str], torch.Tensor]:
    found = ((_STORED.fullmatch(key), tensor) for key, tensor in tensors.items())
    return {(f"{m[1]}.mlp.experts", int(m[2]), _PARTS.get(m[3], m[3])): t for m, t in found if m}


def _linear(weight: torch.Tensor) -> torch.nn.Linear:
    module = torch.nn.Linear(*weight.shape[::-1], bias=False, device="meta")
    module.weight = frozen(weight)
    return module
