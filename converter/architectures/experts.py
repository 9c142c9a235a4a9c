"""A mixture of experts as linear layers that are views of the checkpoint, and as one stand-in for tracing.

transformers would fuse the experts into one tensor in memory, and expand any that are in MXFP4.
"""

import re
from collections.abc import Callable, Iterable, Iterator
from functools import partial
from typing import Any

import numpy as np
import openvino as ov
import openvino.opset13 as ops
import torch

from pagecast.converter.architectures.parameters import Tensors, frozen, linear_layer, weights_error
from pagecast.converter.architectures.stand_ins import StandIns, as_floats
from pagecast.runtime.graph.layers.experts import MoE, Projection, build_moe
from pagecast.runtime.graph.weights import mxfp4

PARTS = ("gate_proj", "up_proj", "down_proj")
_SEPARATE = re.compile(r"(.*?\.\d+)(\.\w+\.experts)\.(\d+)\.(gate_proj|up_proj|down_proj|w[123])\.weight")
_OLD_PARTS = dict(zip(("w1", "w3", "w2"), PARTS, strict=True))
_ACTIVATIONS = {"silu": "silu", "swish": "silu", "relu": "relu", "gelu": "gelu_erf"}
_ACTIVATIONS |= dict.fromkeys(("gelu_pytorch_tanh", "gelu_new"), "gelu_tanh")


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


class Experts(torch.nn.ModuleList):  # type: ignore[misc]
    """Each expert is a ModuleDict of `PARTS`. `combine` takes the gate's and the up projection's outputs."""

    def __init__(
        self, activation: str, combine: Callable[[torch.Tensor, torch.Tensor], torch.Tensor]
    ) -> None:
        super().__init__()
        self.activation, self._combine = activation, combine

    def forward(self, rows: torch.Tensor, chosen: torch.Tensor, weights: torch.Tensor) -> torch.Tensor:
        total = torch.zeros_like(rows)
        for index in chosen.unique().tolist():
            tokens, rank = torch.where(chosen == index)
            gate, up, down = self[index].values()
            x = rows[tokens]
            result = down(self._combine(gate(x), up(x))) * weights[tokens, rank, None]
            total = total.index_add(0, tokens, result.to(total.dtype))
        return total


def with_placeholders(tensors: Tensors) -> Tensors:
    """The tensors, with empty fused experts, which transformers expects, for separate or MXFP4 ones."""
    kept, counts = dict[str, torch.Tensor](), dict[str, int]()
    for expert in filter(None, map(_SEPARATE.fullmatch, tensors)):
        counts[expert[1]] = max(counts.get(expert[1], 0), int(expert[3]) + 1)
    for key, tensor in tensors.items():
        if found := _SEPARATE.fullmatch(key):
            is_down = _OLD_PARTS.get(found[4], found[4]) == "down_proj"
            name, rows = ("down_proj", len(tensor)) if is_down else ("gate_up_proj", 2 * len(tensor))
            empty = tensor.new_zeros(()).expand(counts[found[1]], rows, tensor.shape[-1])
            kept.setdefault(f"{found[1]}{found[2]}.{name}", empty)
        elif key.endswith("_proj_blocks") and tensor.ndim == 4:
            count, rows, groups, _ = tensor.shape
            like = tensors.get(key.replace("_blocks", "_bias"), torch.zeros(()))
            kept[key.removesuffix("_blocks")] = like.new_zeros(()).expand(count, 32 * groups, rows)
        elif not key.endswith("_proj_scales"):
            kept[key] = tensor
    return kept


def are_among(names: Iterable[str]) -> bool:
    """Whether any of these tensors is an expert's."""
    return any(".experts." in name for name in names)


def are_plain(model: torch.nn.Module) -> bool:
    """Whether the model has experts, and `split` knows their kind."""
    return any(_activation(model, module) for module in model.modules())


def split(model: torch.nn.Module, tensors: Tensors, owner: str) -> None:
    """Replace a loaded model's fused experts with `Experts` over the checkpoint's `tensors`."""
    separate = {
        (found[1], int(found[3]), _OLD_PARTS.get(found[4], found[4])): tensors[found[0]]
        for found in filter(None, map(_SEPARATE.fullmatch, tensors))
    }
    for name, module in list(model.named_modules()):
        if not (activation := _activation(model, module)):
            continue
        if hasattr(module, "input_linear"):
            _split_granite(module, activation)
            continue
        is_interleaved = activation == "clamped_swiglu"
        experts = Experts(activation, partial(_gate_interleaved if is_interleaved else _gate, module))
        read = _gpt_oss_layers if is_interleaved else partial(_layers, separate=separate)
        experts.extend(_expert(layers) for layers in read(name, module, tensors, owner))
        model.set_submodule(name, experts)


def stand_in(model: torch.nn.Module, calls: StandIns) -> dict[str, list[torch.nn.Module]]:
    """Replace each `Experts` with a stand-in. Returns the layers of each stack, by the name of its input."""
    stacks: dict[str, list[torch.nn.Module]] = {}
    for name, experts in [pair for pair in model.named_modules() if isinstance(pair[1], Experts)]:
        projections = {f"{name}.{part}": [expert[part] for expert in experts] for part in PARTS}
        model.set_submodule(name, stub := torch.nn.Module())
        stub.forward = partial(_call, calls, partial(_build, projections, experts.activation))
        stacks |= projections
    return stacks


def _activation(model: Any, module: Any) -> str | None:
    """The name of the gate's activation, if the module is a layer's experts and they are of a known kind."""
    stated = getattr(model.config, "hidden_act", None) or getattr(model.config, "hidden_activation", "silu")
    if type(module).__name__.startswith("GraniteMoe") and type(module).__name__.endswith("MoE"):
        return _ACTIVATIONS.get(stated)
    if type(module).__name__ == "GptOssExperts":
        return "clamped_swiglu"
    is_plain = getattr(module, "has_gate", False) and not (module.has_bias or module.is_transposed)
    has_default_gate = is_plain and module._apply_gate.__name__ == "_default_apply_gate"
    return _ACTIVATIONS.get(stated) if has_default_gate else None


def _expert(layers: list[torch.nn.Module]) -> torch.nn.ModuleDict:
    return torch.nn.ModuleDict(zip(PARTS, layers, strict=True))


def _layers(
    name: str, module: Any, _: Tensors, owner: str, separate: dict[tuple[str, int, str], torch.Tensor]
) -> Iterator[list[torch.nn.Module]]:
    layer = name.rsplit(".", 2)[0]
    is_placeholder = not any(module.down_proj.stride())
    for index, (gate_up, down) in enumerate(zip(module.gate_up_proj, module.down_proj, strict=True)):
        matrices = dict(zip(PARTS, (*gate_up.chunk(2), down), strict=True))
        for part, expected in matrices.items() if is_placeholder else ():
            key = f"{name}.{index}.{part}.weight"
            matrices[part] = _required(separate.get((layer, index, part)), expected.shape, key, owner)
        yield list(map(linear_layer, matrices.values()))


def _gpt_oss_layers(name: str, module: Any, tensors: Tensors, owner: str) -> Iterator[list[torch.nn.Module]]:
    """Its gate's and up projection's outputs alternate, and its float matrices have a row for each input."""

    def layer(index: int, part: str, rows: slice) -> torch.nn.Module:
        joined, bias = getattr(module, part), frozen(getattr(module, f"{part}_bias")[index, rows])
        if any(joined.stride()):
            return linear_layer(joined[index].T[rows], bias)
        codes, key = tensors[f"{name}.{part}_blocks"], f"{name}.{part}_scales"
        exponents = _required(tensors.get(key), codes.shape[:-1], key, owner)
        if codes.shape[-1] != 16:
            raise weights_error(owner, "of the wrong shape", [f"{name}.{part}_blocks"])
        return Mxfp4Linear(codes[index, rows], exponents[index, rows], bias)

    parts = (
        ("gate_up_proj", slice(0, None, 2)),
        ("gate_up_proj", slice(1, None, 2)),
        ("down_proj", slice(None)),
    )
    return ([layer(index, *part) for part in parts] for index in range(module.num_experts))


def _required(tensor: torch.Tensor | None, shape: torch.Size, key: str, owner: str) -> torch.Tensor:
    if tensor is None or tensor.shape != shape:
        raise weights_error(owner, "missing" if tensor is None else "of the wrong shape", [key])
    return tensor


def _split_granite(block: Any, activation: str) -> None:
    """Granite's block sorts the tokens itself, so its routing is rewritten too."""
    block.experts = Experts(activation, lambda gate, up: block.activation(gate) * up)
    for gate_up, down in zip(block.input_linear.weight, block.output_linear.weight, strict=True):
        block.experts.append(_expert(list(map(linear_layer, (*gate_up.chunk(2), down)))))
    del block.input_linear, block.output_linear

    def forward(x: torch.Tensor) -> torch.Tensor:
        rows = x.flatten(0, 1)
        scores, chosen = block.router.layer(rows).float().topk(block.router.top_k, dim=1)
        return block.experts(rows, chosen, scores.softmax(1)).view_as(x)

    block.forward = forward


def _gate(module: Any, gate: torch.Tensor, up: torch.Tensor) -> torch.Tensor:
    return module._apply_gate(torch.cat((gate, up), -1))


def _gate_interleaved(module: Any, gate: torch.Tensor, up: torch.Tensor) -> torch.Tensor:
    return module._apply_gate(torch.stack((gate, up), -1).flatten(-2))


def _call(
    calls: StandIns,
    build: Callable[..., ov.Output],
    rows: torch.Tensor,
    chosen: torch.Tensor,
    weights: torch.Tensor,
) -> torch.Tensor:
    return calls.call(partial(build, int(chosen.shape[1])), rows, chosen, weights)


def _build(
    stacks: dict[str, list[Any]], activation: str, active: int, _: object, name: str, *operands: ov.Output
) -> ov.Output:
    gate, up, down = (
        Projection(
            ops.parameter([len(layers), *layers[0].weight.shape], ov.Type.f32, name=stack).output(0),
            None if layers[0].bias is None else np.stack([as_floats(layer.bias) for layer in layers]),
        )
        for stack, layers in stacks.items()
    )
    x, chosen, weights = operands
    return build_moe(name, MoE(x, chosen, weights, gate, up, down, activation), active)
