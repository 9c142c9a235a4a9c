"""The families that pagecast traces itself, and the adapter of each that needs one."""

from collections.abc import Callable
from typing import Any

from pagecast.converter.architectures import gpt_oss, granite_hybrid, lfm2, qwen3_5
from pagecast.converter.architectures.experts import Experts
from pagecast.converter.architectures.stand_ins import StandIns

TRACE_PATCHES: dict[str, Callable[[Any, StandIns], None] | None] = {
    **dict.fromkeys(("qwen3_5_text", "qwen3_5_moe_text", "qwen3_next"), qwen3_5.adapt),
    **dict.fromkeys(("lfm2", "lfm2_moe"), lfm2.adapt),
    "granitemoehybrid": granite_hybrid.adapt,
    "gpt_oss": gpt_oss.adapt,
    **dict.fromkeys(("gemma4_text", "ministral3")),
}


def needs_own_tracing(model: Any) -> bool:
    """Whether optimum-intel would fail on the model, run all its experts, or drop its soft cap."""
    is_capped = getattr(model.config, "attn_logit_softcapping", None)
    has_experts = any(isinstance(module, Experts) for module in model.modules())
    return bool(model.config.model_type in TRACE_PATCHES or is_capped or has_experts)


def fit_to_run(model: Any) -> None:
    """Replace what in transformers' own code would take too much memory."""
    if model.config.model_type == "granitemoehybrid":
        granite_hybrid.adapt(model, granite_hybrid.InTorch())
