"""Shrinking a family's default config, which is nearly always that of its first published model."""

import re
from typing import Any

import transformers

from scripts.census.families import FILLED_IN, TINY, WIDE

VOCABULARY, CONTEXT = 400, 512
_DEPTH = ("num_hidden_layers", "n_layer", "n_layers", "num_layers", "decoder_layers")
# Each pattern matches whole names of fields. The first that matches gives the field's new value.
_COUNTS = {
    r"(unpadded_)?vocab_size(_per_layer_input)?": VOCABULARY,
    r"max_position_embeddings|n_positions|max_seq_len|model_max_length": CONTEXT,
    r"(moe_)?(num|n)_(local_|routed_)?experts": 8,
    r"num_experts_per_tok(en)?|moe_k|moe_top_?k|top_k_experts": 2,
    r"zero_expert_num|n_group|num_expert_groups?": 2,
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
    r"index(er)?_n_heads": 6,
    r"mamba_(n|num)_heads": 8,
    r"(swa_)?qk_rope_head_dim|rotary_dim|(ssm_)?state_size|mamba_d_state": 16,
    r"(swa_)?(qk_nope|v)_head_dim|linear_.*head_dim|mamba_(head_dim|d_head)|hidden_size_per_layer_input": 32,
    r"(swa_|global_|index_|indexer_)?head_dim|(swa_)?(kv|q)_lora_rank|hc_lowrank|(mamba_)?chunk_size": 64,
    r"mamba_d_ssm": 256,
    r"heads_per_ngram": 2,
}
_TOKEN_IDS = {"bos_token_id": 0, "eos_token_id": 2, "pad_token_id": 0}


def default_config(model_type: str) -> Any:
    return transformers.CONFIG_MAPPING[model_type](**FILLED_IN.get(model_type, {}))


def shrunk_config(model_type: str, *, keeps_widths: bool = False, repeats: int = 1, **changes: Any) -> Any:
    """A few layers, of every kind that the model has, with a few experts and words. `repeats` adds depth."""
    default = default_config(model_type).to_dict()
    fields: dict[str, Any] = FILLED_IN.get(model_type, {}) | _TOKEN_IDS | _fewer_layers(default, repeats)
    rules = _COUNTS if keeps_widths else _COUNTS | _WIDTHS
    fields |= _resized(default, rules)
    if "per_layer_config" in fields:
        fields["per_layer_config"] = {
            i: own | _resized(own, rules) for i, own in fields["per_layer_config"].items()
        }
    if keeps_widths:
        fields |= WIDE.get(model_type, {})
    else:
        if "kv_lora_rank" in default:  # latent attention has as many KV heads as heads, and derives head_dim
            for each in (fields, *fields.get("per_layer_config", {}).values()):
                each["num_key_value_heads"] = fields["num_attention_heads"]
                each.pop("head_dim", None)
        fields |= TINY.get(model_type, {})
    return transformers.CONFIG_MAPPING[model_type](**fields | changes)


def _resized(fields: dict[str, Any], rules: dict[str, int]) -> dict[str, int]:
    changed = {}
    for name, value in fields.items():
        size = next((size for pattern, size in rules.items() if re.fullmatch(pattern, name)), None)
        if size and type(value) is int and value > 0:
            changed[name] = min(size, value) if name.endswith(("_group", "_tok")) else size
    return changed


def _fewer_layers(default: dict[str, Any], repeats: int) -> dict[str, Any]:
    """The first layer of each kind, and the last."""
    names = [name for name in _DEPTH if type(default.get(name)) is int]
    depth = default[names[0]] if names else len(default.get("layers_block_type") or ())
    if not depth:
        return {}
    lists = {name: value for name, value in default.items() if type(value) is list and len(value) == depth}
    lists.pop("moe_layers", None)  # it lists layers, and is not one entry for each
    kinds = [repr([values[layer] for values in lists.values()]) for layer in range(depth)]
    kept = sorted({*sorted(map(kinds.index, set(kinds)))[:4], 0, 1 % depth, depth - 1}) * repeats
    fields: dict[str, Any] = dict.fromkeys(names, len(kept)) | {
        name: [values[i] for i in kept] for name, values in lists.items()
    }
    if by_layer := {int(layer): own for layer, own in (default.get("per_layer_config") or {}).items()}:
        fields["per_layer_config"] = {new: by_layer[old] for new, old in enumerate(kept) if old in by_layer}
    return fields
