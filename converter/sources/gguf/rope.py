"""A GGUF's rotary embedding as transformers' `rope_parameters`. Some of it is in tensors of factors."""

import math
from itertools import product
from typing import Any

import numpy as np

from pagecast.converter.sources.gguf.blocks import as_matrix
from pagecast.converter.sources.gguf.settings import Settings
from pagecast.runtime.core.batch import Floats

FACTOR_TENSORS = ("rope_freqs.weight", "rope_factors_short.weight", "rope_factors_long.weight")
_UNROTATED = 1e30
"""The factor by which llama.cpp stops a pair of channels from rotating."""
_PARTLY_ROTATED = ("phi3", "qwen35", "qwen35moe")
"""The architectures that can rotate a part of each head. transformers rotates the whole in the others."""
_YARN_DEFAULTS = {"beta_fast": 32.0, "beta_slow": 1.0, "log_multiplier": 0.0}


def rope_parameters(settings: Settings, head_size: int) -> dict[str, Any]:
    rotated = _rotated_channels(settings, head_size)
    theta = settings.get("rope.freq_base", float) or 10000.0
    kind = settings.get_or("rope.scaling.type", "linear")
    if kind not in ("linear", "none", "longrope", "yarn"):
        raise settings.refusal(f"its RoPE scaling, {kind}, is unknown")
    factor = settings.get_or("rope.scaling.factor", settings.get_or("rope.scale_linear", 1.0)) or 1.0
    original = {"original_max_position_embeddings": original_context(settings)}
    attn_factor = settings.get_or("rope.scaling.attn_factor", 1.0)
    divisors, short, long = (_factors(settings, name, rotated // 2) for name in FACTOR_TENSORS)
    scalings: list[dict[str, Any]] = []
    if divisors is not None and (divisors != 1).any():
        if rotated != head_size:
            raise settings.refusal("it has rope_freqs for a part of each head")
        scalings.append(_from_divisors(settings, divisors, theta))
    if short is not None or long is not None or kind == "longrope":
        if short is None or long is None:
            raise settings.damaged("it has longrope without both tensors of factors")
        factors = {"short_factor": short.tolist(), "long_factor": long.tolist()}
        scalings.append({"rope_type": "longrope", "attention_factor": attn_factor} | factors | original)
    elif kind != "yarn":
        settings.expect("rope.scaling.attn_factor", 1.0)  # transformers' other kinds have no such factor
    if kind == "yarn":
        scalings.append(_yarn(settings, factor, attn_factor) | original)
    elif kind != "none" and factor != 1:
        scalings.append({"rope_type": "linear", "factor": factor})
    if len(scalings) > 1:
        raise settings.refusal("it scales its RoPE in two ways at once")
    fraction = {} if rotated == head_size else {"partial_rotary_factor": _fraction(rotated, head_size)}
    return {"rope_type": "default", "rope_theta": theta} | fraction | next(iter(scalings), {})


def original_context(settings: Settings) -> int:
    """The context that the model had before its RoPE was scaled."""
    stated = settings.get("rope.scaling.original_context_length", int)
    return stated or settings.require("context_length", int)


def _rotated_channels(settings: Settings, head_size: int) -> int:
    rotated = settings.get_or("rope.dimension_count", head_size)
    is_part = 0 < rotated < head_size and rotated % 2 == 0
    if rotated != head_size and not (is_part and settings.prefix in _PARTLY_ROTATED):
        raise settings.unsupported("rope.dimension_count", rotated)
    return rotated


def _fraction(rotated: int, head_size: int) -> float:
    """The rotated fraction of a head, rounded up: transformers multiplies it out again and truncates."""
    fraction = rotated / head_size
    return fraction if int(head_size * fraction) == rotated else math.nextafter(fraction, 1)


def _factors(settings: Settings, name: str, count: int) -> Floats | None:
    if (tensor := settings.file.tensors.get(name)) is None:
        return None
    if tensor.shape != (count,):
        raise settings.damaged(f"{name} does not have {count} values")
    values: Floats = as_matrix(tensor, name, settings.owner).rows(slice(None))[0]
    return values


def _yarn(settings: Settings, factor: float, attn_factor: float) -> dict[str, Any]:
    """YaRN as llama.cpp runs it. Its converter writes more keys than it reads for most architectures."""
    # llama.cpp derives the attention factor from the scaling factor, whatever this key says. The key comes
    # from a config's `attn_factor`, which transformers does not read either, or from its `attention_factor`.
    settings.ignore("rope.scaling.yarn_attn_factor")
    settings.expect("rope.scaling.yarn_ext_factor", 1.0)
    if settings.prefix != "mistral3":
        # With other values, llama.cpp and the checkpoint would be two models, and either may be wanted.
        for key, default in _YARN_DEFAULTS.items():
            settings.expect(f"rope.scaling.yarn_{key}", default)
    stated = {
        key: settings.get_or(f"rope.scaling.yarn_{key}", value) for key, value in _YARN_DEFAULTS.items()
    }
    truncate = settings.prefix != "gpt-oss"  # it was trained so, though its older files do not say it
    if truncate:
        settings.expect("rope.scaling.yarn_truncate", True)
    stretch = 0.1 * math.log(max(factor, 1))
    return {
        "rope_type": "yarn",
        "factor": factor,
        "attention_factor": attn_factor * (1 + stretch) / (1 + stretch * stated["log_multiplier"]),
        "beta_fast": stated["beta_fast"],
        "beta_slow": stated["beta_slow"],
        "truncate": settings.get_or("rope.scaling.yarn_truncate", truncate),
    }


def _from_divisors(settings: Settings, divisors: Floats, theta: float) -> dict[str, Any]:
    """The scaling that divides the frequencies so. The file keeps the result and not the settings."""
    rotated = int((divisors == 1).sum())
    if (divisors[rotated:] == np.float32(_UNROTATED)).all():
        return {"rope_type": "proportional", "partial_rotary_factor": rotated / len(divisors)}
    factor = float(divisors.max())
    frequencies = theta ** (-np.arange(len(divisors)) / len(divisors)) / (2 * np.pi)
    for high, original in product((4.0, 2.0, 8.0, 16.0, 32.0), (2**power for power in range(4, 21))):
        unscaled = np.clip((original * frequencies - 1) / (high - 1), 0, 1)
        if np.allclose(divisors * (unscaled + (1 - unscaled) / factor), 1, rtol=1e-4):
            return {
                "rope_type": "llama3",
                "factor": factor,
                "low_freq_factor": 1.0,
                "high_freq_factor": high,
                "original_max_position_embeddings": original,
            }
    raise settings.refusal("its rope_freqs are of no RoPE scaling that pagecast knows")
