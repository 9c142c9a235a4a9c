"""Attention, behind transformers' attention interface."""

from dataclasses import replace
from typing import Any

import openvino as ov
import torch

from pagecast.converter.architectures.attention import masked_window
from pagecast.converter.architectures.support import MissingMechanism
from pagecast.converter.sources.stand_ins.calls import StandIns, as_floats
from pagecast.converter.sources.stand_ins.indexer import sparsity_of
from pagecast.converter.sources.stand_ins.latent import absorbed_by
from pagecast.converter.sources.stand_ins.masks import read_mask
from pagecast.runtime.graph.layers.attention import Heads, StatefulAttention
from pagecast.runtime.graph.layers.side_inputs import attach
from pagecast.runtime.graph.roles import DecoderAttention

_KNOWN_TENSORS = frozenset({"s_aux", "indices", "position_ids", "cache_position"})
_TEMPERATURE = "pagecast_temperature"


def install(model: torch.nn.Module) -> None:
    """Take over the tuning of attention's temperature, for which a layer would count positions from 0."""
    for layer in model.modules():
        if getattr(layer, "is_causal", True) is False:
            raise MissingMechanism("attention that also looks ahead")
        if getattr(layer, "attn_temperature_tuning", False) and not layer.use_rope:
            layer.attn_temperature_tuning = False
            setattr(layer, _TEMPERATURE, True)


def attend(
    calls: StandIns,
    layer: Any,
    query: torch.Tensor,
    key: torch.Tensor,
    value: torch.Tensor,
    attention_mask: torch.Tensor | None,
    scaling: float | None = None,
    **options: Any,
) -> tuple[torch.Tensor, None]:
    """From [batch, heads, tokens, size] to [batch, tokens, heads, size], as that interface has it."""
    for name, option in options.items():
        if isinstance(option, torch.Tensor) and name not in _KNOWN_TENSORS:
            raise MissingMechanism(f"attention that also takes a {name}")
    record = replace(_read_reach(layer, attention_mask, options), soft_cap=options.get("softcap"))
    if record.sparsity and record.soft_cap:
        raise MissingMechanism("sparse attention with a soft cap")
    scale, sinks = float(scaling or int(query.shape[-1]) ** -0.5), options.get("s_aux")
    if getattr(layer, _TEMPERATURE, False):
        steps = ((calls.position_ids.float() + 1) / layer.floor_scale).floor()
        query = query * (steps.log1p() * layer.attn_scale + 1)[:, None, :, None]
    if latent := absorbed_by(layer):
        query = latent.absorb_keys(query)
    heads = Heads(int(query.shape[1]), int(key.shape[1]), int(key.shape[-1]))

    def build(graph: StatefulAttention, name: str, q: ov.Output, *others: ov.Output) -> ov.Output:
        operands = attach(q, others[2], name) if record.sparsity else q, *others[:2]
        return graph.attend(
            operands, heads, scale, record, None if sinks is None else as_floats(sinks)
        ).output(0)

    selection = [attention_mask] if record.sparsity else []
    attended = calls.call(build, query, key, value, *selection, width=value.shape[-1])
    return (latent.expand_values(attended) if latent else attended).transpose(1, 2).contiguous(), None


def _read_reach(layer: Any, mask: torch.Tensor | None, options: dict[str, Any]) -> DecoderAttention:
    """Which tokens the layer sees. As in transformers' eager attention, the mask decides if there is one."""
    if mask is None:
        window = options["sliding_window"] if "sliding_window" in options else masked_window(layer)
        return DecoderAttention(window or None)
    sparsity = sparsity_of(mask)
    return DecoderAttention(None, sparsity=sparsity) if sparsity else read_mask(mask)
