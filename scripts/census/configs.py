"""Shrinking a family's default config, which is nearly always that of its first published model."""

import re
from typing import Any

import transformers

VOCABULARY, CONTEXT = 400, 512
_DEPTH = ("num_hidden_layers", "n_layer", "n_layers", "num_layers", "decoder_layers")
# Each pattern matches whole names of fields. The first that matches gives the field's new value.
_COUNTS = {
    r"(unpadded_)?vocab_size(_per_layer_input)?": VOCABULARY,
    r"max_position_embeddings|n_positions|max_seq_len": CONTEXT,
    r"(moe_)?(num|n)_(local_|routed_)?experts": 8,
    r"num_experts_per_tok(en)?|moe_k|moe_top_?k|top_k_experts": 2,
    r"zero_expert_num|n_group|num_expert_groups": 2,
    r"topk_group|first_k_dense_replace|num_dense_layers|moe_layer_start_index": 1,
    r"ngram_vocab_size_base": 500,
    r"split_ngram_parts": 4,
    r"sliding_window(_size)?|window_size|local_attention": 40,
    r"attention_chunk_size|floor_scale|indexer_budget|index_topk": 48,
}
_WIDTHS = {
    r"hidden_size|n_embd|d_model|word_embed_proj_dim|embedding_(size|dim)|ple_embed_dim": 128,
    r"(moe|expert|shared|moe_shared_expert|shared_expert)_(intermediate|ffn_hidden)_size": 64,
    r".*intermediate_size.*|.*ffn_dim|ffn_hidden_size|n_inner|dff|d_inner|block_ff_dim": 192,
    r"(swa_)?num_attention_heads|n_heads?|num_heads|.*coder_attention_heads|linear_num_(value_)?heads": 4,
    r"(swa_)?(num_(global_)?key_value|num_kv)_heads|linear_num_key_heads|n_groups|mamba_n_groups": 2,
    r"index(er)?_n_heads": 24,  # with few, many keys would score exactly 0, and any of them might be chosen
    r"mamba_(n|num)_heads": 8,
    r"(swa_)?qk_rope_head_dim|rotary_dim|(ssm_)?state_size|mamba_d_state": 16,
    r"(swa_)?(qk_nope|v)_head_dim|linear_.*head_dim|mamba_(head_dim|d_head)|hidden_size_per_layer_input": 32,
    r"(swa_|global_|index_|indexer_)?head_dim|(swa_)?(kv|q)_lora_rank|hc_lowrank|(mamba_)?chunk_size": 64,
    r"mamba_d_ssm": 256,
    r"heads_per_ngram": 2,
}
_TOKEN_IDS = {"bos_token_id": 0, "eos_token_id": 2, "pad_token_id": 0}
_HYBRID = ["linear_attention", "full_attention", "linear_attention"]
_PUBLISHED: dict[str, dict[str, Any]] = {}
"""What a family's published models have, and its default config lacks."""
_TINY: dict[str, dict[str, Any]] = {}
"""What the patterns get wrong."""


def shrunk_config(model_type: str, *, keeps_widths: bool = False, repeats: int = 1, **changes: Any) -> Any:
    """A few layers, of every kind that the model has, with a few experts and words. `repeats` adds depth."""
    kind = transformers.CONFIG_MAPPING[model_type]
    stated = _PUBLISHED.get(model_type, {})
    default = kind(**stated).to_dict()
    fields = stated | _TOKEN_IDS | _fewer_layers(default, repeats)
    for name, value in default.items():
        rules = _COUNTS if keeps_widths else _COUNTS | _WIDTHS
        size = next((size for pattern, size in rules.items() if re.fullmatch(pattern, name)), None)
        if size and type(value) is int and value > 0:
            fields[name] = min(size, value) if name.endswith(("_group", "_tok")) else size
    if not keeps_widths:
        if "kv_lora_rank" in default:
            fields["num_key_value_heads"] = fields["num_attention_heads"]
            fields.pop("head_dim", None)
        fields |= _TINY.get(model_type, {})
    return kind(**fields | changes)


def _fewer_layers(default: dict[str, Any], repeats: int) -> dict[str, Any]:
    """The first layer of each kind, and the last."""
    names = [name for name in _DEPTH if type(default.get(name)) is int]
    if not names:
        return {}
    depth = default[names[0]]
    lists = {name: value for name, value in default.items() if type(value) is list and len(value) == depth}
    kinds = [repr([values[layer] for values in lists.values()]) for layer in range(depth)]
    kept = sorted({*sorted(map(kinds.index, set(kinds)))[:4], 1 % depth, depth - 1}) * repeats
    return dict.fromkeys(names, len(kept)) | {name: [values[i] for i in kept] for name, values in lists.items()}
