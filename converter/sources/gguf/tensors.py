"""A GGUF's tensors as transformers has them, undoing what llama.cpp's converter did to each."""

from collections.abc import Mapping
from functools import cache
from typing import Any

import numpy as np
import torch

from pagecast.converter.architectures.parameters import Tensors, refuse_weights
from pagecast.converter.checkpoints.checkpoint import Checkpoint
from pagecast.converter.sources.gguf.blocks import as_matrix
from pagecast.converter.sources.gguf.names import layer_of, transformers_name
from pagecast.converter.sources.gguf.reader import GgufTensor, read_gguf
from pagecast.converter.sources.gguf.rope import FACTOR_TENSORS
from pagecast.converter.sources.gguf.settings import ORIGINAL
from pagecast.converter.sources.quantized.matrix import Positions, stacked
from pagecast.converter.sources.quantized.placeholders import dequantized, placeholder, quantized_matrix
from pagecast.manifests.errors import ConversionError

Config = Mapping[str, Any]

_ROTATE_NEIGHBOURS = ("granite", "granitemoe", "llama", "ministral3", "mistral", "mixtral")
"""llama.cpp rotates neighbouring channels of these models' heads, and transformers their two halves."""
_DELTA_NETS = ("qwen3_5_text", "qwen3_5_moe_text")
_NORMS_FROM_ZERO = ("gemma2", "gemma3_text", *_DELTA_NETS)
"""transformers adds 1 to these models' norm weights as it runs, and the file has that 1 in them."""


class _Misshapen(Exception):
    """A tensor cannot be rearranged as its config says. The argument is its name."""


def read_gguf_tensors(checkpoint: Checkpoint) -> Tensors:
    file = read_gguf([checkpoint.folder / name for name in checkpoint.save.files])
    config, owner = checkpoint.config, checkpoint.source.name
    blocks = file.metadata[f"{file.metadata['general.architecture']}.block_count"]
    mtp_layers = range(config["num_hidden_layers"], blocks)
    tensors = {
        name: _tensor(stored, name, owner)
        for name, stored in file.tensors.items()
        if name not in FACTOR_TENSORS and layer_of(name) not in mtp_layers
    }
    try:
        _split_fused(tensors, config)
        _fuse_gate_and_up(tensors, interleave=config["model_type"] == "gpt_oss")
        names = {
            name: renamed for name in tensors if (renamed := transformers_name(name, config["model_type"]))
        }
        refuse_weights(owner, "unknown", tensors.keys() - names.keys(), ORIGINAL)
        return {renamed: _restored(name, tensors[name], config) for name, renamed in names.items()}
    except _Misshapen as error:
        raise ConversionError(
            f"{owner} has a tensor of the wrong shape: {error}. Download or make it again."
        ) from None


def _tensor(stored: GgufTensor, name: str, owner: str) -> torch.Tensor:
    matrix = as_matrix(stored, name, owner)
    if len(stored.shape) == 1 or name.endswith((".bias", ".conv.weight", "conv1d.weight")):
        return torch.from_numpy(matrix.rows(slice(None))).view(stored.shape)
    return placeholder(matrix).unflatten(0, stored.shape[:-1])


def _split_fused(tensors: Tensors, config: Config) -> None:
    """Split the projections that a file may store fused, such as QKV."""
    for name in list(tensors):
        if (layer := layer_of(name)) is None:
            continue
        _, _, kind, *suffix = name.split(".")
        if sizes := _parts_of(kind, config, layer):
            if len(tensors[name]) != sum(sizes.values()):
                raise _Misshapen(name)
            for part, piece in zip(sizes, tensors.pop(name).split(list(sizes.values())), strict=True):
                tensors[".".join(["blk", str(layer), part, *suffix])] = piece


def _parts_of(kind: str, config: Config, layer: int) -> dict[str, int] | None:
    if config["model_type"] in _DELTA_NETS:
        keys = config["linear_num_key_heads"] * config["linear_key_head_dim"]
        heads = config["linear_num_value_heads"]
        values = heads * config["linear_value_head_dim"]
        if kind == "attn_qkv_gate":
            return {"attn_qkv": 2 * keys + values, "attn_gate": values}
        if kind == "ssm_beta_alpha":
            return {"ssm_beta": heads, "ssm_alpha": heads}
        if config["layer_types"][layer : layer + 1] != ["full_attention"]:
            return None
    if kind != "attn_qkv" or config["model_type"] == "phi3":
        return None
    queries = config["num_attention_heads"] * config["head_dim"]
    keys = config["num_key_value_heads"] * config["head_dim"]
    if config["model_type"] in _DELTA_NETS:
        queries *= 2  # each query comes with its output gate
    return {"attn_q": queries, "attn_k": keys, "attn_v": keys}


def _fuse_gate_and_up(tensors: Tensors, *, interleave: bool) -> None:
    """Give each expert its gate's rows and its up projection's in one tensor, concatenated or interleaved."""
    for name in [name for name in tensors if ".ffn_gate_exps." in name]:
        gate, up = tensors.pop(name), tensors.pop(name.replace("_gate_", "_up_"), None)
        if up is None or up.shape != gate.shape or gate.ndim != (2 if name.endswith(".bias") else 3):
            raise _Misshapen(name)
        if matrices := [matrix for matrix in map(quantized_matrix, (gate, up)) if matrix]:
            fused = placeholder(stacked(matrices).with_rows(_fused_order(*gate.shape[:2], interleave)))
        else:
            fused = torch.cat([gate.flatten(), up.flatten()])[_fused_order(*gate.shape, interleave)]
        tensors[name.replace("_gate_", "_gate_up_")] = fused.unflatten(0, (len(gate), -1))


@cache
def _fused_order(experts: int, rows: int, interleave: bool) -> Positions:
    order = np.arange(2 * experts * rows).reshape(2, experts, rows)
    return order.transpose((1, 2, 0) if interleave else (1, 0, 2)).flatten()


def _restored(name: str, tensor: torch.Tensor, config: Config) -> torch.Tensor:
    model_type = config["model_type"]
    kind = name.split(".")[2] if layer_of(name) is not None else name
    if model_type in _ROTATE_NEIGHBOURS and kind in ("attn_q", "attn_k"):
        heads = config["num_attention_heads" if kind == "attn_q" else "num_key_value_heads"]
        order = np.arange(heads * config["head_dim"] // 2 * 2).reshape(heads, -1, 2).swapaxes(1, 2)
        tensor = _with_rows(name, tensor, order.flatten())
    if model_type in _DELTA_NETS:
        tensor = _delta_net(name, kind, tensor, config)
    if model_type in _NORMS_FROM_ZERO and name.endswith("norm.weight") and kind != "ssm_norm":
        return tensor - 1
    if model_type == "gpt_oss" and tensor.ndim == 3:
        return tensor.transpose(1, 2)
    if kind == "ffn_gate_inp_shexp":
        return dequantized(tensor).view(1, -1)
    return tensor[:, None] if name.endswith((".conv.weight", "conv1d.weight")) else tensor


def _delta_net(name: str, kind: str, tensor: torch.Tensor, config: Config) -> torch.Tensor:
    """transformers keeps the value heads of one key head together, and the file interleaves them."""
    key_heads, heads = config["linear_num_key_heads"], config["linear_num_value_heads"]
    if heads % key_heads:
        raise _Misshapen(name)
    keys, size = 2 * key_heads * config["linear_key_head_dim"], config["linear_value_head_dim"]
    by_head = np.arange(heads).reshape(-1, key_heads).T.flatten()
    by_channel = (by_head[:, None] * size + np.arange(size)).flatten()
    match kind:
        case "attn_qkv" | "ssm_conv1d":
            return _with_rows(name, tensor, np.concatenate([np.arange(keys), keys + by_channel]))
        case "attn_gate":
            return _with_rows(name, tensor, by_channel)
        case "ssm_alpha" | "ssm_beta" | "ssm_dt":
            return _with_rows(name, tensor, by_head)
        case "ssm_a":
            return _with_rows(name, tensor, by_head).neg().log()
        case "ssm_out":
            if not (matrix := quantized_matrix(tensor)) or matrix.shape[1] != len(by_channel):
                raise _Misshapen(name)
            return placeholder(matrix.with_columns(by_channel))
    return tensor


def _with_rows(name: str, tensor: torch.Tensor, order: Positions) -> torch.Tensor:
    if len(tensor) != len(order) or tensor.ndim > 2:
        raise _Misshapen(name)
    matrix = quantized_matrix(tensor)
    return placeholder(matrix.with_rows(order)) if matrix else tensor[order]
