"""A GGUF's rotary embedding as transformers' `rope_parameters`. Some of it is in tensors of factors."""

from itertools import product
from typing import Any

import numpy as np

from pagecast.converter.sources.gguf.blocks import as_matrix
from pagecast.converter.sources.gguf.settings import Settings
from pagecast.runtime.core.batch import Floats

FACTOR_TENSORS = ("rope_freqs.weight", "rope_factors_short.weight", "rope_factors_long.weight")
_UNROTATED = 1e30
"""The factor by which llama.cpp stops a pair of channels from turning."""


def rope_parameters(settings: Settings, head_size: int) -> dict[str, Any]:
    rotated = settings.get("rope.dimension_count", int) or head_size
    theta = settings.get("rope.freq_base", float) or 10000.0
    context = settings.require("context_length", int)
    original = settings.get("rope.scaling.original_context_length", int) or context
    kind = settings.get("rope.scaling.type", str) or "linear"
    factor = settings.get("rope.scaling.factor", float) or settings.get("rope.scale_linear", float) or 1.0
    divisors, short, long = (_factors(settings, name, rotated // 2) for name in FACTOR_TENSORS)
    scalings: list[dict[str, Any]] = []
    if divisors is not None and (divisors != 1).any():
        scalings.append(_from_divisors(settings, divisors, theta))
    if short is not None or long is not None or kind == "longrope":
        if short is None or long is None:
            raise settings.damaged("it has longrope without both tensors of factors")
        scalings.append(
            {
                "rope_type": "longrope",
                "short_factor": short.tolist(),
                "long_factor": long.tolist(),
                "original_max_position_embeddings": original,
                "attention_factor": settings.get("rope.scaling.attn_factor", float) or 1.0,
            }
        )
    if kind == "yarn":
        scalings.append(_yarn(settings) | {"factor": factor, "original_max_position_embeddings": original})
    elif kind == "linear" and factor != 1:
        scalings.append({"rope_type": "linear", "factor": factor})
    elif kind not in ("linear", "none", "longrope"):
        raise settings.refusal(f"its RoPE scaling, {kind}, is unknown")
    if len(scalings) > 1:
        raise settings.refusal("it scales its RoPE in two ways at once")
    share = {} if rotated == head_size else {"partial_rotary_factor": rotated / head_size}
    return {"rope_type": "default", "rope_theta": theta} | share | next(iter(scalings), {})


def _factors(settings: Settings, name: str, count: int) -> Floats | None:
    if (tensor := settings.file.tensors.get(name)) is None:
        return None
    if tensor.shape != (count,):
        raise settings.damaged(f"{name} does not have {count} values")
    values: Floats = as_matrix(tensor, name, settings.owner).rows(slice(None))[0]
    return values


def _yarn(settings: Settings) -> dict[str, Any]:
    stated = {
        "beta_fast": settings.get("rope.scaling.yarn_beta_fast", float),
        "beta_slow": settings.get("rope.scaling.yarn_beta_slow", float),
        "attention_factor": settings.get("rope.scaling.yarn_attn_factor", float),
        "truncate": settings.get("rope.scaling.yarn_truncate", bool),
    }
    if multiplier := settings.get("rope.scaling.yarn_log_multiplier", float):
        stated |= {"mscale": 1.0, "mscale_all_dim": multiplier}
    if settings.get("rope.scaling.yarn_ext_factor", float) not in (None, 1):
        raise settings.refusal("its YaRN scaling has an extrapolation factor")
    return {"rope_type": "yarn"} | {key: value for key, value in stated.items() if value is not None}


def _from_divisors(settings: Settings, divisors: Floats, theta: float) -> dict[str, Any]:
    """The scaling that divides the frequencies so. The file keeps the result and not the settings."""
    turning = int((divisors == 1).sum())
    if (divisors[turning:] == np.float32(_UNROTATED)).all():
        return {"rope_type": "proportional", "partial_rotary_factor": turning / len(divisors)}
    factor = float(divisors.max())
    turns_per_token = theta ** (-np.arange(len(divisors)) / len(divisors)) / (2 * np.pi)
    for high, original in product((4.0, 2.0, 8.0, 16.0, 32.0), (2**power for power in range(4, 21))):
        unscaled = np.clip((original * turns_per_token - 1) / (high - 1), 0, 1)
        if np.allclose(divisors * (unscaled + (1 - unscaled) / factor), 1, rtol=1e-4):
            return {
                "rope_type": "llama3",
                "factor": factor,
                "low_freq_factor": 1.0,
                "high_freq_factor": high,
                "original_max_position_embeddings": original,
            }
    raise settings.refusal("its rope_freqs are of no RoPE scaling that pagecast knows")
