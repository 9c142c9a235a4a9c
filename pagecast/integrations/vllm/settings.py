"""From vLLM's configuration and variables to engine options, refusing what is not supported."""

import math
import os
from pathlib import Path
from typing import Any

from pagecast.manifests.artifact import Artifact
from pagecast.manifests.errors import OptionError
from pagecast.resolve import find_artifact
from pagecast.runtime.options import EngineOptions

_DEFAULT_CACHE_GIB = 4
_REPLACED_BY_VLLM = {
    "max_batch_tokens": "--max-num-batched-tokens",
    "prefix_caching": "--enable-prefix-caching",
    "prompt_cache": "`pagecast serve`",
    "prompt_cache_gib": "`pagecast serve`",
    "draft": "`pagecast serve`",
    "sampling_defaults": "--generation-config",
}
_KV_PRECISIONS = {"fp16": "f16", "fp32": "f32", "i8": "u8", "int8": "u8"}


def engine_options(config: Any) -> EngineOptions:
    """Engine options from --additional-config and, where that is silent, the VLLM_OPENVINO_* variables."""
    given = config.additional_config.get("pagecast", {}) if isinstance(config.additional_config, dict) else {}
    if not isinstance(given, dict):
        raise OptionError('--additional-config must be like {"pagecast": {"precision": "exact"}}.')
    for name, instead in _REPLACED_BY_VLLM.items():
        if name in given:
            raise OptionError(f"Under vLLM the option {name} has no effect. Use {instead}.")
    cache = os.environ.get("VLLM_OPENVINO_CPU_KV_CACHE_PRECISION", "").lower()
    keywords = {
        "device": os.environ.get("VLLM_OPENVINO_DEVICE") or None,
        "kv_cache_gib": _cache_gib(config),
        **given,
    }
    if cache and str(keywords["device"] or "CPU").upper() == "CPU":
        keywords.setdefault("kv_precision", _KV_PRECISIONS.get(cache, cache))
    stages = config.parallel_config.pipeline_parallel_size
    if stages > 1 and keywords.setdefault("stages", stages) != stages:
        raise OptionError("The option stages disagrees with --pipeline-parallel-size. Drop one of them.")
    return EngineOptions.resolve(keywords)


def served_artifact(model_config: Any) -> Artifact | None:
    """The artifact that vLLM was asked to serve, or None for a plain checkpoint."""
    model, revision = os.fspath(model_config.model), model_config.revision
    return find_artifact(f"{model}@{revision}" if revision and not Path(model).exists() else model)


def _cache_gib(config: Any) -> float:
    text = os.environ.get("VLLM_OPENVINO_KVCACHE_SPACE") or "0"
    try:
        gib = float(text)
    except ValueError:
        gib = math.nan
    if not 0 <= gib < math.inf:
        raise OptionError(
            f"VLLM_OPENVINO_KVCACHE_SPACE cannot be {text!r}. Give GiB, or 0 for the default of 4."
        )
    return gib or (config.cache_config.kv_cache_memory_bytes or 0) / 2**30 or _DEFAULT_CACHE_GIB


def refuse_unsupported(config: Any) -> None:
    model, parallel, cache = config.model_config, config.parallel_config, config.cache_config
    context_parallel_size = parallel.decode_context_parallel_size * parallel.prefill_context_parallel_size
    for name, is_asked in {
        "LoRA (merge the adapter with `pagecast convert`)": config.lora_config,
        "tensor parallelism (use --pipeline-parallel-size)": parallel.tensor_parallel_size > 1,
        "data parallelism": parallel.data_parallel_size > 1,
        "context parallelism": context_parallel_size > 1,
        "multimodal models (an artifact of one runs as its text model)": model.is_multimodal_model,
        "encoder-decoder or pooling models": model.is_encoder_decoder or model.runner_type != "generate",
        "diffusion models": config.diffusion_config,
        "hybrid or state-space models (use `pagecast serve`)": model.is_hybrid or model.is_attention_free,
        "quantised checkpoints (convert the original)": model.quantization,
        "speculative decoding": config.speculative_config,
        "KV transfer": config.kv_transfer_config,
        "weight transfer or sharing": config.weight_transfer_config or config.model_share_config,
        "fault tolerance": parallel.enable_fault_tolerance,
        "watermarking": config.watermark_config,
        "prompt embeddings": model.enable_prompt_embeds,
        "custom logits processors": model.logits_processors,
        "--masked-token-ids (give requests logit_bias or allowed_token_ids)": model.masked_token_ids,
        "--enable-return-routed-experts": config.aux_output_config.enabled,
        f"the logprobs mode {model.logprobs_mode}": model.logprobs_mode != "raw_logprobs",
        "--kv-cache-dtype (set VLLM_OPENVINO_CPU_KV_CACHE_PRECISION)": cache.cache_dtype != "auto",
    }.items():
        if is_asked:
            raise OptionError(f"The pagecast platform does not support {name}.")
