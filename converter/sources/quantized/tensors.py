"""A quantised checkpoint's tensors, with each module's integers and scales replaced by one placeholder."""

import re
from collections import defaultdict
from collections.abc import Callable, Mapping
from typing import Any

import torch

from pagecast.converter.architectures.parameters import Tensors, main_dtype, refuse_weights
from pagecast.converter.checkpoints.quantization_config import method_of
from pagecast.converter.sources.quantized.fp8 import read_fp8
from pagecast.converter.sources.quantized.gptq import read_awq, read_gptq
from pagecast.converter.sources.quantized.matrix import QuantizedMatrix
from pagecast.converter.sources.quantized.placeholders import placeholder
from pagecast.converter.sources.quantized.scaled import MalformedMatrix
from pagecast.manifests.errors import ConversionError

ReadModule = Callable[[Tensors, Mapping[str, Any]], QuantizedMatrix]
"""Takes a module's tensors, and removes those that make up its matrix."""

_QUANTIZED_PARTS = frozenset({"qweight", "weight_packed", "weight_scale", "weight_scale_inv"})
# The runtime has its own ways to round activations and the KV cache.
_FOR_ACTIVATIONS = re.compile(r"(input|output|activation|kv|[qkv])_(global_)?(scale(_ub)?|zero_point)")
_SCALE_NAMES = re.compile(r".*(\.scales|\.qzeros|_scale_inv|_proj_scale|\.smooth_scale)")
_CURE = "Download it again, or convert the original checkpoint."


def with_quantized_matrices(tensors: Tensors, config: Mapping[str, Any], name: str) -> Tensors:
    """The tensors that the unquantised model has. `config` is the checkpoint's `quantization_config`."""
    modules = defaultdict[str, Tensors](dict)
    for key, tensor in tensors.items():
        module, dot, part = key.rpartition(".")
        if not _FOR_ACTIVATIONS.fullmatch(part):
            modules[module + dot][part] = tensor
    read, matrices, unknown = _reader(method_of(config)), {}, []
    for module, parts in modules.items():
        if not _QUANTIZED_PARTS.isdisjoint(parts):
            try:
                matrices[f"{module}weight"] = read(parts, config)
            except (MalformedMatrix, KeyError) as error:
                why = error if isinstance(error, MalformedMatrix) else f"its {error.args[0]} is missing"
                raise ConversionError(f"{module[:-1]} of {name} cannot be read: {why}. {_CURE}") from None
            unknown += [module + part for part in parts if part != "bias"]
    plain = {module + part: tensor for module, parts in modules.items() for part, tensor in parts.items()}
    unknown += [key for key, tensor in plain.items() if _SCALE_NAMES.fullmatch(key) or _is_8_bit(tensor)]
    refuse_weights(name, "quantised in a way that pagecast does not read", set(unknown), _CURE)
    dtype = main_dtype(plain)  # in any other, transformers would cast the placeholders or the rest
    return plain | {key: placeholder(matrix, dtype) for key, matrix in matrices.items()}


def _reader(method: str) -> ReadModule:
    if method == "compressed-tensors":
        from pagecast.converter.sources.quantized.compressed import read_compressed  # it is slow to import

        return read_compressed
    return {"gptq": read_gptq, "awq": read_awq}.get(method, read_fp8)


def _is_8_bit(tensor: torch.Tensor) -> bool:
    """Whether it is in int8 or FP8, and so means nothing without scales."""
    return bool(tensor.element_size() == 1 and tensor.dtype not in (torch.bool, torch.uint8))
