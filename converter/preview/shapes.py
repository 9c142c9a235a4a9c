"""The shapes of a checkpoint's tensors, without their values."""

import json
import math
from collections.abc import Mapping
from functools import partial
from pathlib import Path
from typing import Any

from huggingface_hub import HfApi
from huggingface_hub.errors import SafetensorsParsingError

from pagecast.converter.checkpoints.finding import Located
from pagecast.converter.checkpoints.quantization_config import config_groups, method_of
from pagecast.manifests.errors import ConversionError
from pagecast.storage.hub_calls import call_hub

Shapes = dict[str, tuple[int, ...]]

_MAX_HEADER_BYTES = 10**8
_PACKED = (".qweight", ".weight_packed")
_WORD_BITS = {"I32": 32, "U8": 8}
_OF_QUANTISATION = (
    *(".qzeros", ".scales", ".g_idx", ".weight_g_idx", ".weight_shape", ".weight_zero_point"),
    *(".weight_scale", ".weight_scale_inv", "_proj_scales"),
)


def read_shapes(located: Located) -> Shapes:
    """From the headers of its safetensors files. A quantised matrix has the shape that it stands for."""
    config, shapes = located.checkpoint.config, {}
    for file in located.checkpoint.save.files:
        for name, (dtype, shape) in _header(located, located.prefix + file).items():
            if name.endswith("_proj_blocks"):  # MXFP4, as [experts, rows, groups, 16 bytes]
                shapes[name] = (*shape[:-2], 2 * math.prod(shape[-2:]))
            elif name.endswith(_PACKED) and dtype in _WORD_BITS and shape:
                shapes[name] = _unpacked(name, shape, _WORD_BITS[dtype] / _packed_bits(config), config)
            elif not name.endswith(_OF_QUANTISATION):
                shapes[name] = shape
    return shapes


def usual_shapes(config: Mapping[str, Any]) -> Shapes:
    """Those of a decoder like Llama or Mixtral with this config, for weights that have no headers."""
    width, heads = config["hidden_size"], config["num_attention_heads"]
    head_size = config.get("head_dim") or width // heads
    kv_width = head_size * (config.get("num_key_value_heads") or heads)
    experts = next(filter(None, map(config.get, ("num_experts", "num_local_experts", "n_routed_experts"))), 0)
    inner = (experts and config.get("moe_intermediate_size")) or config.get("intermediate_size")
    layer: Shapes = {
        "q_proj": (heads * head_size, width),
        "kv_proj": (2 * kv_width, width),
        "o_proj": (width, heads * head_size),
        "mlp": (*[experts] * bool(experts), 3 * inner if inner else 8 * width, width),
    }
    vocabulary = ["embed_tokens", *["lm_head"] * (config.get("tie_word_embeddings") is False)]
    return {f"{name}.weight": (config["vocab_size"], width) for name in vocabulary} | {
        f"model.layers.{index}.{name}.weight": shape
        for index in range(config["num_hidden_layers"])
        for name, shape in layer.items()
    }


def _header(located: Located, file: str) -> dict[str, tuple[str, tuple[int, ...]]]:
    """Each tensor's type and shape."""
    try:
        if (snapshot := located.snapshot) and not (located.root / file).exists():
            read = partial(HfApi().parse_safetensors_file_metadata, snapshot.where.repo, file)
            tensors = call_hub(snapshot.where, partial(read, revision=snapshot.commit)).tensors
            fields = {name: vars(tensor) for name, tensor in tensors.items()}
        else:
            fields = _local_header(located.root / file)
        return {name: (entry["dtype"], tuple(map(int, entry["shape"]))) for name, entry in fields.items()}
    except (SafetensorsParsingError, OSError, ValueError, LookupError, TypeError, AttributeError):
        raise ConversionError(
            f"{file} of {located.checkpoint.source.name} has no readable safetensors header. "
            "Download or save the model again."
        ) from None


def _local_header(path: Path) -> dict[str, Any]:
    """The safetensors library would refuse a file that is still being downloaded."""
    with path.open("rb") as file:
        header = json.loads(file.read(min(int.from_bytes(file.read(8), "little"), _MAX_HEADER_BYTES)))
    return {name: entry for name, entry in header.items() if name != "__metadata__"}


def _unpacked(
    name: str, shape: tuple[int, ...], per_word: float, config: Mapping[str, Any]
) -> tuple[int, ...]:
    *stack, rows, columns = shape
    if name.endswith(".weight_packed"):
        return (*stack, rows, round(columns * per_word))
    is_awq = method_of(config["quantization_config"]) == "awq"
    return (*stack, round(columns * per_word), rows) if is_awq else (*stack, columns, round(rows * per_word))


def _packed_bits(config: Mapping[str, Any]) -> int:
    stated = config["quantization_config"]
    return int(stated.get("bits") or next((g["weights"].get("num_bits") for g in config_groups(stated)), 4))
