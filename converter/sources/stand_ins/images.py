"""Naming the tensors of a decoder that images change, so that the runtime can find them at load."""

from functools import partial
from typing import Any

import openvino as ov
import openvino.opset13 as ops
import torch

from pagecast.converter.sources.stand_ins.calls import StandIns
from pagecast.manifests import names
from pagecast.manifests.schema import Vision


def install(model: Any, calls: StandIns, vision: Vision) -> None:
    embeddings = model.get_input_embeddings()
    embeddings.register_forward_hook(lambda _, __, output: _named(calls, names.TOKEN_EMBEDDINGS, output))
    name_positions(model, calls, vision)


def name_positions(model: Any, calls: StandIns, vision: Vision) -> None:
    if vision.position_axes:
        rotary = model.base_model.rotary_emb
        rotary.forward = partial(_rotary, calls, rotary)


def _rotary(calls: StandIns, module: Any, *_: object, **__: object) -> tuple[torch.Tensor, torch.Tensor]:
    """RoPE's cosines and sines, from a tensor that can later be given a position for each frequency."""
    angles = (
        _named(calls, names.ROPE_POSITIONS, calls.position_ids[..., None].float()) * module.inv_freq.float()
    )
    angles = torch.cat((angles, angles), -1)
    return angles.cos() * module.attention_scaling, angles.sin() * module.attention_scaling


def _named(calls: StandIns, name: str, tensor: torch.Tensor) -> torch.Tensor:
    """The name goes on a reshape that does nothing, since compression rewrites the op before it."""
    width = int(tensor.shape[-1])

    def build(_: object, __: str, values: ov.Output) -> ov.Output:
        same = ops.reshape(values, [0, 0, width], special_zero=True).output(0)
        same.set_names({name})
        return same

    return calls.call(build, tensor)
