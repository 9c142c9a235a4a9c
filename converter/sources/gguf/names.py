"""transformers' name for each tensor of a GGUF. The library's table runs the other way, from many to one."""

import re

_LAYER = re.compile(r"blk\.(\d+)\.(.+)")
_TOP = {
    "token_embd": "model.embed_tokens",
    "output_norm": "model.norm",
    "output": "lm_head",
    "token_embd_norm": "model.embedding_norm",
    "per_layer_token_embd": "model.embed_tokens_per_layer",
    "per_layer_model_proj": "model.per_layer_model_projection",
    "per_layer_proj_norm": "model.per_layer_projection_norm",
}
# A key with its suffix names a tensor. One without names a module, whose weight and bias keep theirs.
_USUAL = {
    "attn_norm": "input_layernorm",
    **{f"attn_{part}": f"self_attn.{part}_proj" for part in "qkv"},
    **{f"attn_{part}_norm": f"self_attn.{part}_norm" for part in "qk"},
    "attn_output": "self_attn.o_proj",
    **dict.fromkeys(("ffn_norm", "post_attention_norm"), "post_attention_layernorm"),
    **{f"ffn_{part}": f"mlp.{part}_proj" for part in ("gate", "up", "down")},
    "ffn_gate_inp": "mlp.gate",
    **{f"ffn_{part}_exps.weight": f"mlp.experts.{part}_proj" for part in ("gate_up", "down")},
}
_GEMMA = {"ffn_norm": "pre_feedforward_layernorm", "post_ffw_norm": "post_feedforward_layernorm"}
_QWEN3_5 = {
    "attn_qkv": "linear_attn.in_proj_qkv",
    "attn_gate": "linear_attn.in_proj_z",
    "ssm_alpha": "linear_attn.in_proj_a",
    "ssm_beta": "linear_attn.in_proj_b",
    "ssm_a": "linear_attn.A_log",
    "ssm_dt.bias": "linear_attn.dt_bias",
    "ssm_conv1d": "linear_attn.conv1d",
    "ssm_norm": "linear_attn.norm",
    "ssm_out": "linear_attn.out_proj",
    "ffn_gate_inp_shexp": "mlp.shared_expert_gate",
    **{f"ffn_{part}_shexp": f"mlp.shared_expert.{part}_proj" for part in ("gate", "up", "down")},
}
_BY_MODEL_TYPE = {
    "gemma2": _GEMMA,
    "gemma3_text": _GEMMA,
    "gemma4_text": {
        **_GEMMA,
        "inp_gate": "per_layer_input_gate",
        "proj": "per_layer_projection",
        "post_norm": "post_per_layer_input_norm",
        "layer_output_scale.weight": "layer_scalar",
        "pre_ffw_norm_2": "pre_feedforward_layernorm_2",
        **{f"post_ffw_norm_{number}": f"post_feedforward_layernorm_{number}" for number in "12"},
        "ffn_gate_inp": "router.proj",
        "ffn_gate_inp.scale": "router.scale",
        "ffn_down_exps.scale": "router.per_expert_scale",
        **{f"ffn_{part}_exps.weight": f"experts.{part}_proj" for part in ("gate_up", "down")},
    },
    "gpt_oss": {
        "attn_sinks.weight": "self_attn.sinks",
        "ffn_gate_inp": "mlp.router",
        **{f"ffn_{part}_exps.bias": f"mlp.experts.{part}_proj_bias" for part in ("gate_up", "down")},
    },
    "granitemoe": {
        "ffn_gate_inp": "block_sparse_moe.router",
        "ffn_gate_up_exps.weight": "block_sparse_moe.experts.gate_up_proj",
        "ffn_down_exps.weight": "block_sparse_moe.experts.down_proj",
    },
    "lfm2": {
        "attn_norm": "operator_norm",
        "ffn_norm": "ffn_norm",
        "attn_output": "self_attn.out_proj",
        **{f"attn_{part}_norm": f"self_attn.{part}_layernorm" for part in "qk"},
        "ffn_gate": "feed_forward.w1",
        "ffn_down": "feed_forward.w2",
        "ffn_up": "feed_forward.w3",
        **{f"shortconv.{part}": f"conv.{part}" for part in ("conv", "in_proj", "out_proj")},
    },
    "phi3": {"attn_qkv": "self_attn.qkv_proj", "ffn_up": "mlp.gate_up_proj"},
    "qwen3_5_text": _QWEN3_5,
    "qwen3_5_moe_text": _QWEN3_5,
}


def layer_of(name: str) -> int | None:
    return int(found[1]) if (found := _LAYER.fullmatch(name)) else None


def transformers_name(name: str, model_type: str) -> str | None:
    """None for a tensor that this model type does not have."""
    table, prefix = _TOP, ""
    if found := _LAYER.fullmatch(name):
        table = _USUAL | _BY_MODEL_TYPE.get(model_type, {})
        prefix, name = f"model.layers.{found[1]}.", found[2]
    if name in table:
        return prefix + table[name]
    module, _, suffix = name.rpartition(".")
    return f"{prefix}{table[module]}.{suffix}" if module in table and suffix in ("weight", "bias") else None
