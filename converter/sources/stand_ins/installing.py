"""Putting every stand-in into a decoder, and calling it with them."""

from collections.abc import Callable
from functools import partial
from typing import Any

import openvino as ov
import torch
import transformers

from pagecast.converter.architectures.support import OTHER_RECURRENCE, MissingMechanism, is_recurrent
from pagecast.converter.patches import replacing_functions
from pagecast.converter.sources.stand_ins import (
    attention,
    experts,
    indexer,
    latent,
    masks,
    ngrams,
    recurrence,
)
from pagecast.converter.sources.stand_ins.calls import StandIns
from pagecast.manifests import names

_NAME = "pagecast_stand_in"


def install(model: Any) -> StandIns:
    """Make the model a function of input and position ids to logits, in which all state is in stand-ins."""
    calls, original = StandIns(), model.forward
    functions = masks.functions() | indexer.functions(calls) | recurrence.functions(calls)
    for mechanism in (experts, latent, ngrams, recurrence):
        mechanism.install(model, calls)
    attention.install(model)
    use_attention(model, partial(attention.attend, calls))
    _use_text_positions(model)
    _mark_layers(model, calls)
    model.config.output_router_logits = False

    def forward(input_ids: torch.Tensor, position_ids: torch.Tensor) -> torch.Tensor:
        calls.position_ids = position_ids
        with replacing_functions(model, functions):
            logits = original(input_ids=input_ids, position_ids=position_ids, use_cache=False).logits
        if is_recurrent(model.config.to_dict()) and not calls.has_state:
            raise MissingMechanism(OTHER_RECURRENCE)
        return logits

    model.stand_ins, model.forward = calls, forward
    return calls


def use_attention(model: Any, attention: Callable[..., tuple[torch.Tensor, None]]) -> None:
    """Have the model's layers call `attention` through transformers' attention interface."""
    transformers.AttentionInterface.register(_NAME, _attend)
    for module in model.modules():
        vars(module)[_NAME] = attention
        if isinstance(config := getattr(module, "config", None), transformers.PretrainedConfig):
            config._attn_implementation = _NAME


def _attend(layer: Any, *arguments: Any, **options: Any) -> Any:
    return vars(layer)[_NAME](layer, *arguments, **options)


def _use_text_positions(model: torch.nn.Module) -> None:
    """A model that reads images mixes three positions for each token, in place. In text they are the same."""
    for module in model.modules():
        if hasattr(module, "recomposition_frequencies"):
            module.recomposition_frequencies = lambda angles, *_: torch.cat((angles[0], angles[0]), -1)
        elif hasattr(module, "apply_interleaved_mrope"):
            module.apply_interleaved_mrope = lambda angles, *_: angles[0]


def _mark_layers(model: Any, calls: StandIns) -> None:
    """Name each layer's output, where a pipeline may be cut. A layer that runs again counts as another."""
    count = 0

    def mark(_: object, __: object, output: Any) -> Any:
        nonlocal count
        name, count = names.layer_output(count), count + 1

        def build(_: object, __: str, hidden: ov.Output) -> ov.Output:
            hidden.add_names({name})
            return hidden

        if isinstance(output, torch.Tensor):
            return calls.call(build, output)
        return calls.call(build, output[0]), *output[1:]

    for layer in next((module for module in model.modules() if isinstance(module, torch.nn.ModuleList)), ()):
        layer.register_forward_hook(mark)
