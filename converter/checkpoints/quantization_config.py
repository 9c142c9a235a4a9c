"""Which `quantization_config` can be read, and what it is called. This needs no torch."""

from collections.abc import Mapping
from typing import Any

from pagecast.manifests.errors import ConversionError

_COMPRESSED_FORMATS = (
    *("pack-quantized", "int-quantized", "float-quantized", "naive-quantized"),
    *("nvfp4-pack-quantized", "mxfp4-pack-quantized", "mxfp8-quantized"),
)
_CURE = "Convert the original checkpoint, or one in GGUF, GPTQ, AWQ, compressed-tensors or FP8."


class _Unreadable(Exception):
    """The message completes "its weights are quantised"."""


def quantization_name(config: Mapping[str, Any], name: str) -> str | None:
    """What the manifest calls a checkpoint's quantisation. Raises ConversionError if it cannot be read."""
    if not (stated := config.get("quantization_config")):
        return None
    if is_mxfp4(config):
        return "MXFP4"
    try:
        match method_of(stated) if isinstance(stated, dict) else None:
            case "gptq":
                return _gptq(stated)
            case "awq":
                return _awq(stated)
            case "compressed-tensors":
                return _compressed(stated)
            case "fp8" | "fbgemm_fp8":
                _check_block(stated.get("weight_block_size"))
                return "FP8"
            case other:
                raise _Unreadable(f"by {other or 'a method that its config does not name'}")
    except _Unreadable as how:
        raise ConversionError(
            f"{name} cannot be converted: its weights are quantised {how}, which pagecast does not read. "
            + _CURE
        ) from None


def is_mxfp4(config: Mapping[str, Any]) -> bool:
    """Whether it is a gpt-oss whose experts are in MXFP4, as published."""
    match config:
        case {"model_type": "gpt_oss", "quantization_config": {"quant_method": "mxfp4"}}:
            return True
    return False


def method_of(stated: Mapping[str, Any]) -> str:
    return str(stated.get("quant_method") or "").lower()


def gptq_format(stated: Mapping[str, Any]) -> str:
    """`gptq`, which stores each zero point minus 1, `gptq_v2`, which does not, or a GPU kernel's layout."""
    default = "marlin" if stated.get("is_marlin_format") else "gptq"
    return str(stated.get("checkpoint_format") or stated.get("format") or default).lower()


def config_groups(stated: Mapping[str, Any]) -> list[dict[str, Any]]:
    """The groups of modules whose weights a compressed-tensors checkpoint quantises."""
    groups = stated.get("config_groups")
    listed = groups.values() if isinstance(groups, dict) else ()
    return [group for group in listed if isinstance(group, dict) and isinstance(group.get("weights"), dict)]


def _gptq(stated: Mapping[str, Any]) -> str:
    if (layout := gptq_format(stated)) not in ("gptq", "gptq_v2"):
        raise _Unreadable(f"by GPTQ in the {layout} layout")
    _refuse_extras(stated, "GPTQ")
    if (bits := stated.get("bits")) not in (2, 3, 4, 8):
        raise _Unreadable(f"by GPTQ to {bits!r} bits")
    return f"GPTQ int{bits}"


def _awq(stated: Mapping[str, Any]) -> str:
    for key in ("version", "format", "checkpoint_format"):  # each library has its own name for it
        if (layout := str(stated.get(key) or "gemm").lower()) != "gemm":
            raise _Unreadable(f"by AWQ in the {layout} layout")
    _refuse_extras(stated, "AWQ")
    if stated.get("backend") == "llm-awq":
        raise _Unreadable("by AWQ in the llm-awq layout")
    if (bits := stated.get("bits", 4)) != 4:
        raise _Unreadable(f"by AWQ to {bits!r} bits")
    return "AWQ int4"


def _refuse_extras(stated: Mapping[str, Any], method: str) -> None:
    """GPTQModel, which writes both methods, can rotate the weights or correct them with an adapter."""
    if extra := next((key for key in ("rotation", "adapter") if stated.get(key)), None):
        raise _Unreadable(f"by {method} with `{extra}`")


def _compressed(stated: Mapping[str, Any]) -> str:
    sparsity = stated.get("sparsity_config")
    if isinstance(sparsity, dict) and sparsity.get("format", "dense") != "dense":
        raise _Unreadable(f"by compressed-tensors in the {sparsity['format']} format")
    if stated.get("transform_config"):
        raise _Unreadable("by compressed-tensors with transforms")
    kinds = set()
    for group in config_groups(stated):
        if (layout := group.get("format") or stated.get("format")) not in _COMPRESSED_FORMATS:
            raise _Unreadable(f"by compressed-tensors in the {layout} format")
        weights = group["weights"]
        _check_block(weights.get("block_structure"))
        _check_block([1, weights.get("group_size") or 1] if weights.get("group_size") != -1 else None)
        kind = f"{'fp' if weights.get('type') == 'float' else 'int'}{weights.get('num_bits', 8)}"
        kinds.add(layout[:5] if layout.startswith(("nv", "mx")) else kind)
    if not kinds:
        raise _Unreadable("by compressed-tensors with no scheme for weights")
    return f"compressed-tensors {' and '.join(sorted(kinds))}"


def _check_block(block: object) -> None:
    match block:
        case None:
            return
        case [int(rows), int(columns)] if rows > 0 and columns > 0:
            return
    raise _Unreadable(f"in blocks of {block!r}")
