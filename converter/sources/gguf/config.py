"""A GGUF's metadata as a transformers config. A setting that nothing here reads is refused, not dropped.

Each key has the meaning and the default that llama.cpp gives it, in `src/llama-model.cpp` and `src/models/`.
transformers' own mapping drops RoPE scaling, Qwen3's head size and more, and lacks most of these families.
"""

from collections.abc import Callable
from typing import Any

from pagecast.converter.sources.gguf.reader import GgufFile
from pagecast.converter.sources.gguf.rope import original_context, rope_parameters
from pagecast.converter.sources.gguf.settings import Settings

Config = dict[str, Any]
_SLIDING, _FULL = "sliding_attention", "full_attention"
_GEMMA_27B_LAYERS = {"gemma2": 46, "gemma3_text": 62}
"""The 27B models scale attention by another size than their heads', and their files do not say so."""


def read_config(file: GgufFile, owner: str) -> Config:
    architecture = _architecture(file, owner)
    settings = Settings(file, architecture, owner)
    model_type, complete = _FAMILIES[architecture]
    config = {"model_type": model_type} | _decoder(settings)
    config |= complete(settings, config)
    # These describe the encoders of a projector's file. A model that holds their tensors is refused.
    settings.ignore_sections("vision", "audio", "mm")
    settings.refuse_unread()
    Settings(file, "prism", owner).refuse_unread()  # rotated weights, which llama.cpp reads for any model
    return config


def _architecture(file: GgufFile, owner: str) -> str:
    general = Settings(file, "general", owner)
    architecture, kind = general.require("architecture", str), general.get("type", str) or "model"
    if architecture == "clip" or kind == "mmproj":
        raise general.refusal("it is a projector for images or audio", "Name the language model's GGUF.")
    if kind != "model":
        raise general.refusal(f"it holds no model, but is of type {kind}", "Name a whole model's GGUF.")
    if architecture not in _FAMILIES:
        known = ", ".join(sorted(_FAMILIES))
        raise general.refusal(f"its architecture is {architecture}, and of GGUF files only {known} are read")
    return architecture


def _decoder(settings: Settings) -> Config:
    """What all the families share."""
    tensors, blocks = settings.file.tensors, settings.require("block_count", int)
    if "token_embd.weight" not in tensors or not 0 < blocks < len(tensors):
        raise settings.refusal("it lacks the model's weights", "Name a whole model's GGUF.")
    is_causal, pooling = settings.get("attention.causal", bool), settings.get("pooling_type", int)
    if is_causal is False or pooling:
        raise settings.refusal("it is an embedding model", "Choose one that generates text.")
    hidden, heads = settings.require("embedding_length", int), settings.require("attention.head_count", int)
    head_size = settings.get("attention.key_length", int) or max(1, hidden // heads)
    settings.ignore("vocab_size", "attention.value_length")  # the tensors' shapes are checked instead
    # llama.cpp's graphs of these families use none of these, but for Granite's, which checks the second.
    settings.ignore("tensor_data_layout", "rope.scaling.finetuned", "attention.layer_norm_epsilon")
    return {
        "vocab_size": tensors["token_embd.weight"].shape[0],
        "hidden_size": hidden,
        "intermediate_size": min(settings.listed("feed_forward_length", int, blocks) or [0]),
        # The last blocks may be for multi-token prediction.
        "num_hidden_layers": blocks - (settings.get("nextn_predict_layers", int) or 0),
        "num_attention_heads": heads,
        "num_key_value_heads": max(settings.listed("attention.head_count_kv", int, blocks) or [heads]),
        "head_dim": head_size,
        "max_position_embeddings": settings.require("context_length", int),
        "rms_norm_eps": settings.require("attention.layer_norm_rms_epsilon", float),
        "rope_parameters": rope_parameters(settings, head_size),
        "tie_word_embeddings": "output.weight" not in tensors,
        "attention_bias": "blk.0.attn_output.bias" in tensors,
        "pad_token_id": None,
    }


def _experts(settings: Settings, count_key: str) -> Config:
    settings.ignore("expert_feed_forward_length")  # the tensors' shapes give it
    if not (down := settings.file.tensors.get("blk.0.ffn_down_exps.weight")):
        raise settings.damaged("it has no blk.0.ffn_down_exps.weight")
    return {
        count_key: settings.require("expert_count", int),
        "num_experts_per_tok": settings.require("expert_used_count", int),
        "intermediate_size" if count_key == "num_local_experts" else "moe_intermediate_size": down.shape[-1],
    }


def _windows(settings: Settings, config: Config, period: int, window: int = 0) -> Config:
    """Every layer has the `window` but the last of each `period`, unless the file states others."""
    key, layers = "attention.sliding_window_pattern", config["num_hidden_layers"]
    if settings.is_list(key):
        pattern = settings.listed(key, bool, layers) or []
    else:
        period = settings.get_or(key, period)
        pattern = [period == 0 or (layer + 1) % period != 0 for layer in range(layers)]
    if not (window := settings.get_or("attention.sliding_window", window)):
        return {"layer_types": [_FULL] * layers}
    return {
        "sliding_window": window,
        "layer_types": [_SLIDING if is_sliding else _FULL for is_sliding in pattern],
    }


def _llama(settings: Settings, _: Config) -> Config:
    if settings.get("expert_count", int):
        return {"model_type": "mixtral", "sliding_window": None} | _experts(settings, "num_local_experts")
    return {"mlp_bias": "blk.0.ffn_down.bias" in settings.file.tensors}


def _mistral3(settings: Settings, config: Config) -> Config:
    if not (beta := settings.get("attention.temperature_scale", float)):
        return {"model_type": "mistral", "sliding_window": None}
    fields = {"llama_4_scaling_beta": beta, "original_max_position_embeddings": original_context(settings)}
    return {"rope_parameters": config["rope_parameters"] | fields}


def _qwen3_moe(settings: Settings, _: Config) -> Config:
    return _experts(settings, "num_experts") | {"norm_topk_prob": True}


def _qwen3_5(settings: Settings, config: Config) -> Config:
    _check_sections(settings, config["head_dim"])
    layers, period = config["num_hidden_layers"], settings.get("full_attention_interval", int) or 4
    pattern = settings.listed("attention.recurrent_layers", bool, settings.require("block_count", int))
    pattern = pattern[:layers] if pattern else [(layer + 1) % period != 0 for layer in range(layers)]
    value_heads = settings.require("ssm.time_step_rank", int)
    return {
        "layer_types": ["linear_attention" if is_linear else _FULL for is_linear in pattern],
        "linear_conv_kernel_dim": settings.require("ssm.conv_kernel", int),
        "linear_num_key_heads": settings.require("ssm.group_count", int),
        "linear_key_head_dim": settings.require("ssm.state_size", int),
        "linear_num_value_heads": value_heads,
        "linear_value_head_dim": settings.require("ssm.inner_size", int) // value_heads,
        "rope_parameters": {"partial_rotary_factor": 1.0} | config["rope_parameters"],
    }


def _check_sections(settings: Settings, head_size: int) -> None:
    """Interleaved M-RoPE deals pairs of channels out to three axes, which for text hold the same position.

    llama.cpp does not rotate a pair whose axis has used up its section, so such sections are refused.
    """
    if not (sections := settings.listed("rope.dimension_sections", int, 4)):
        return
    pairs = min(settings.get_or("rope.dimension_count", head_size) // 2, sum(sections))
    if not pairs or any(pair // 3 >= sections[pair % 3] for pair in range(pairs)):
        raise settings.unsupported("rope.dimension_sections", sections)


def _qwen3_5_moe(settings: Settings, config: Config) -> Config:
    shared = {"shared_expert_intermediate_size": settings.require("expert_shared_feed_forward_length", int)}
    return _qwen3_5(settings, config) | _experts(settings, "num_experts") | shared


def _gemma(settings: Settings, config: Config) -> Config:
    is_27b = config["num_hidden_layers"] == _GEMMA_27B_LAYERS[config["model_type"]]
    scalar = config["hidden_size"] // config["num_attention_heads"] if is_27b else config["head_dim"]
    return {"query_pre_attn_scalar": scalar}


def _final_cap(settings: Settings, default: float) -> Config:
    return {"final_logit_softcapping": settings.get_or("final_logit_softcapping", default) or None}


def _gemma2(settings: Settings, config: Config) -> Config:
    settings.expect("rope.freq_base_swa", config["rope_parameters"]["rope_theta"])
    fields = {"attn_logit_softcapping": settings.get_or("attn_logit_softcapping", 50.0) or None}
    return (
        fields | _gemma(settings, config) | _final_cap(settings, 30.0) | _windows(settings, config, 2, 4096)
    )


def _gemma3(settings: Settings, config: Config) -> Config:
    fields = _gemma(settings, config) | _final_cap(settings, 0.0)
    return fields | _windows(settings, config, 6) | _rope_by_layer(settings, config)


def _rope_by_layer(settings: Settings, config: Config) -> Config:
    settings.expect("rope.scaling.attn_factor", 1.0)  # llama.cpp applies it to the windowed layers too
    local = {"rope_type": "default", "rope_theta": settings.get("rope.freq_base_swa", float) or 10000.0}
    return {"rope_parameters": {_FULL: config["rope_parameters"], _SLIDING: local}}


def _gemma4(settings: Settings, config: Config) -> Config:
    layers, windows = config["num_hidden_layers"], _windows(settings, config, 6)
    counts = (
        settings.listed("attention.head_count_kv", int, layers) or [config["num_attention_heads"]] * layers
    )
    kinds, shared = windows["layer_types"], settings.get_or("attention.shared_kv_layers", 0)
    if kinds[-1:] != [_FULL]:  # transformers would take that window away
        raise settings.refusal("its attention.sliding_window_pattern gives the last layer a window")
    # llama.cpp shares the KV of the last two layers that have any, and transformers of the last of each kind.
    if shared and kinds[:-shared][-2:] != [_SLIDING, _FULL]:
        raise settings.unsupported("attention.shared_kv_layers", shared)
    heads, first_full = dict(zip(kinds, counts, strict=True)), kinds.index(_FULL)
    local_size = settings.require("attention.key_length_swa", int)
    settings.expect("rope.dimension_count_swa", local_size)
    settings.ignore("attention.value_length_swa")  # the tensors' shapes are checked instead
    fields = {
        "head_dim": local_size,
        "global_head_dim": config["head_dim"],
        "num_key_value_heads": heads.get(_SLIDING, counts[0]),
        "num_global_key_value_heads": counts[first_full],
        "attention_k_eq_v": f"blk.{first_full}.attn_v.weight" not in settings.file.tensors,
        "num_kv_shared_layers": shared,
        "use_double_wide_mlp": len(set(settings.listed("feed_forward_length", int) or ())) > 1,
        "hidden_size_per_layer_input": settings.get("embedding_length_per_layer_input", int) or 0,
        "vocab_size_per_layer_input": config["vocab_size"],
    }
    if settings.get("expert_count", int):
        fields |= _experts(settings, "num_experts") | {"enable_moe_block": True}
        fields["top_k_experts"] = fields.pop("num_experts_per_tok")
    return fields | windows | _final_cap(settings, 30.0) | _rope_by_layer(settings, config)


def _phi3(settings: Settings, _: Config) -> Config:
    # The model was trained with its window. llama.cpp turns it off, and warns that its results suffer.
    window = settings.get("attention.sliding_window", int) or None
    return {"sliding_window": window, "original_max_position_embeddings": original_context(settings)}


def _granite(settings: Settings, config: Config) -> Config:
    if settings.get("rope.scaling.finetuned", bool) is False:
        raise settings.refusal("it is a Granite without RoPE")
    fields = {
        "attention_multiplier": settings.get("attention.scale", float) or config["head_dim"] ** -0.5,
        "embedding_multiplier": settings.get("embedding_scale", float) or 1.0,
        "residual_multiplier": settings.get("residual_scale", float) or 1.0,
        "logits_scaling": settings.require("logit_scale", float),
    }
    if config["model_type"] == "granitemoe":
        return fields | _experts(settings, "num_local_experts")
    # A dense Granite 4 keeps the settings of the hybrids' layers, and has none of those layers.
    settings.ignore("expert_shared_feed_forward_length", *(f"ssm.{key}" for key in _MAMBA_KEYS))
    return fields | {"mlp_bias": "blk.0.ffn_down.bias" in settings.file.tensors}


def _lfm2(settings: Settings, config: Config) -> Config:
    counts = settings.listed("attention.head_count_kv", int, config["num_hidden_layers"]) or []
    return {
        "layer_types": [_FULL if count else "conv" for count in counts],
        "conv_L_cache": settings.require("shortconv.l_cache", int),
        "norm_eps": config["rms_norm_eps"],
        "block_auto_adjust_ff_dim": False,
    }


def _gpt_oss(settings: Settings, config: Config) -> Config:
    settings.expect("rope.freq_base_swa", config["rope_parameters"]["rope_theta"])
    return _experts(settings, "num_local_experts") | _windows(settings, config, 2)


_MAMBA_KEYS = ("conv_kernel", "state_size", "group_count", "inner_size", "time_step_rank")
_FAMILIES: dict[str, tuple[str, Callable[[Settings, Config], Config]]] = {
    "gemma2": ("gemma2", _gemma2),
    "gemma3": ("gemma3_text", _gemma3),
    "gemma4": ("gemma4_text", _gemma4),
    "gpt-oss": ("gpt_oss", _gpt_oss),
    "granite": ("granite", _granite),
    "granitemoe": ("granitemoe", _granite),
    "lfm2": ("lfm2", _lfm2),
    "llama": ("llama", _llama),
    "mistral3": ("ministral3", _mistral3),
    "phi3": ("phi3", _phi3),
    "qwen2": ("qwen2", lambda *_: {}),
    "qwen3": ("qwen3", lambda *_: {}),
    "qwen35": ("qwen3_5_text", _qwen3_5),
    "qwen35moe": ("qwen3_5_moe_text", _qwen3_5_moe),
    "qwen3moe": ("qwen3_moe", _qwen3_moe),
}
"""By llama.cpp's name: the model type, and the function that gives the rest of its config."""
