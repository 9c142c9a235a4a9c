"""What the census must be told about single families. Nothing here is used to convert a model."""

from typing import Any

KNOWN_AT_LLAMA_3 = frozenset(
    """
    bart bert bert-generation big_bird bigbird_pegasus biogpt blenderbot blenderbot-small bloom camembert
    codegen cohere cpmant ctrl data2vec-text dbrx electra ernie falcon fuyu gemma git gpt-sw3 gpt2 gpt_bigcode
    gpt_neo gpt_neox gpt_neox_japanese gptj jamba llama mamba marian mbart megatron-bert mistral mixtral mpt
    musicgen musicgen_melody mvp olmo openai-gpt opt pegasus persimmon phi plbart prophetnet qwen2 qwen2_moe
    recurrent_gemma reformer rembert roberta roberta-prelayernorm roc_bert roformer rwkv stablelm starcoder2
    trocr whisper xglm xlm xlm-roberta xlm-roberta-xl xlnet xmod
    """.split()  # noqa: SIM905
)
"""The causal language models of transformers 4.40, which came out with Llama 3."""

NOT_TEXT_DECODERS = frozenset(
    {"emu3", "got_ocr2", "mllama", "moshi", "moss_transcribe_diarize", "phi4_multimodal"}
    | {"gemma4_assistant", "gemma4_unified_assistant"}
)
"""Later ones that exist to read or make images or sound, or that only draft for another model."""

_ROPE = {"rope_type": "default", "rope_theta": 1e4}
_EXPERTS = {"num_experts_per_tok": 6, "n_routed_experts": 64, "n_shared_experts": 2}
_LOCAL_AND_GLOBAL = ["sliding_attention", "full_attention"]
_NGRAMS = {"ple_layer_ids": [2], "eos_token_id": 2}
_INDEXER = {"indexer_n_heads": 4, "indexer_kv_heads": 1, "indexer_head_dim": 256, "indexer_budget": 2048}
FILLED_IN: dict[str, dict[str, Any]] = {
    "cohere_compass_text": {"rope_parameters": {"full_attention": _ROPE | {"mrope_section": [12, 10, 10]}}},
    "deepseek_v2": _EXPERTS | {"moe_intermediate_size": 1408, "first_k_dense_replace": 1},
    "dbrx": {"attn_config": {"rope_theta": 5e5}},
    "dots1": _EXPERTS,
    "gemma4_assistant": {"text_config": {"hidden_size_per_layer_input": 0, "vocab_size_per_layer_input": 0}},
    "granitemoehybrid": {"num_hidden_layers": 2, "layer_types": ["linear_attention", "full_attention"]},
    "lfm2": {"num_hidden_layers": 2, "layer_types": ["conv", "full_attention"]},
    "lfm2_moe": {"num_hidden_layers": 3, "layer_types": ["conv", "full_attention", "conv"]},
    "minimax_m3_vl_text": {"num_hidden_layers": 2, "layer_types": ["full_attention", "indexed_attention"]},
    "nemotron": {"num_key_value_heads": 8},
    "qwen4_moe_text": _NGRAMS,
    "qwen4_exp_text": _NGRAMS | _INDEXER | {"indexer_compress_ratio": 4},
    **{name: {"head_dim": 128} for name in ("hunyuan_v1_dense", "hunyuan_v1_moe", "ministral")},
}
"""What a default config needs before it builds, or before it has all of its family's mechanisms."""

TINY: dict[str, dict[str, Any]] = {
    "bamba": {"attn_layer_indices": [1]},
    "dots3_note_text": {"head_dim": 48},
    "gemma3n_text": {
        "num_hidden_layers": 4,
        "layer_types": _LOCAL_AND_GLOBAL * 2,
        "num_kv_shared_layers": 2,
        "intermediate_size": 192,
        "activation_sparsity_pattern": [0.95, 0.95, 0.0, 0.0],
    },
    "glm_moe_dsa": {"indexer_types": ["full", "shared", "full", "full"]},
    "helium": {"head_dim": 32},
    "kolibri1_1": {
        "num_hidden_layers": 2,
        "layer_types": ["sliding_attention", "indexed_attention"],
        "index_layers": [1],
        "kv_source_layers": [0, 1],
        "index_num_heads": 2,
    },
    "minimax_m3_vl_text": {"index_n_heads": 2},
    "longcat_flash": {"head_dim": 16, "qk_head_dim": 48},
    "zamba": {"layers_block_type": ["linear_attention", "linear_attention", "hybrid", "hybrid"]}
    | {"num_hidden_layers": 4, "attention_head_dim": 64, "mamba_dt_rank": 8},
}
"""Where shrinking by the fields' names gives a config that does not build, or drops a mechanism."""

WIDE: dict[str, dict[str, Any]] = {
    **{name: {} for name in ("qwen4_text", "qwen4_moe_text", "deepseek_v2", "glm4_moe_lite", "falcon_h1")},
    **{name: {} for name in ("nemotron_h", "olmo_hybrid", "kimi_linear", "lfm3", "afmoe", "ernie4_5_moe")},
    "gemma4_unified_text": {},
    "deepseek_v3": {"n_routed_experts": 4},
    "llama4_text": {"num_local_experts": 2},
}
"""The families that are also converted at their default config's widths, and any further cuts."""
