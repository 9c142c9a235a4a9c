"""The families that pagecast traces itself, and the patch that each needs for that, if any."""

from collections.abc import Callable
from typing import Any

from pagecast.converter.architectures import gpt_oss, granite_hybrid, lfm2, qwen3_5
from pagecast.converter.architectures.experts import Experts
from pagecast.converter.architectures.stand_ins import StandIns

TRACE_PATCHES: dict[str, Callable[[Any, StandIns], None] | None] = {
    **dict.fromkeys(("qwen3_5_text", "qwen3_5_moe_text", "qwen3_next"), qwen3_5.patch),
    **dict.fromkeys(("lfm2", "lfm2_moe"), lfm2.patch),
    "granitemoehybrid": granite_hybrid.patch,
    "gpt_oss": gpt_oss.patch,
    **dict.fromkeys(("gemma4_text", "ministral3")),
}


def needs_stand_ins(model: Any) -> bool:
    """Whether optimum-intel would fail on the model, run all its experts, or drop its soft cap."""
    is_capped = getattr(model.config, "attn_logit_softcapping", None)
    has_experts = any(isinstance(module, Experts) for module in model.modules())
    return bool(model.config.model_type in TRACE_PATCHES or is_capped or has_experts)


def bound_memory(model: Any) -> None:
    """Before the source is run, replace the ops of transformers that would take too much memory."""
    if model.config.model_type == "granitemoehybrid":
        granite_hybrid.patch(model, granite_hybrid.TorchOps())
