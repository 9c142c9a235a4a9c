"""Tiny random-weight checkpoints, and transformers as the oracle for any checkpoint."""

import json
from functools import cache

import safetensors.torch
import tokenizers
import torch
import transformers
from tokenizers import decoders, models, pre_tokenizers, trainers

from pagecast.converter.evaluate.corpus import built_in

SMOL, GPT2 = "HuggingFaceTB/SmolLM2-135M-Instruct", "openai-community/gpt2"
CONTROLS = ["<s>", "<|im_start|>", "<|im_end|>"]
TEMPLATE = (
    "{% for m in messages %}<|im_start|>{{ m.role }}\n{{ m.content }}<|im_end|>\n{% endfor %}"
    "{% if add_generation_prompt %}<|im_start|>assistant\n{% endif %}"
)
TOKENS, VOCABULARY, CONTEXT = 380, 400, 256

_COMMON = {"vocab_size": VOCABULARY, "bos_token_id": 0, "eos_token_id": 2, "pad_token_id": 0}
_SHAPE = {
    "hidden_size": 128,
    "intermediate_size": 224,
    "num_hidden_layers": 2,
    "num_attention_heads": 4,
    "num_key_value_heads": 2,
    "max_position_embeddings": CONTEXT,
}
_EXPERTS = {"num_experts": 6, "num_experts_per_tok": 2, "moe_intermediate_size": 64}
_LOCAL_EXPERTS = {"num_local_experts": 6, "num_experts_per_tok": 2, "intermediate_size": 96}
_WINDOWED = {"sliding_window": 40, "layer_types": ["sliding_attention", "full_attention"]}
_DELTA_NET = _SHAPE | {
    "num_hidden_layers": 3,
    "layer_types": ["linear_attention", "full_attention", "linear_attention"],
    "head_dim": 64,
    "linear_num_key_heads": 2,
    "linear_num_value_heads": 4,
    "linear_key_head_dim": 32,
    "linear_value_head_dim": 48,
}
_SHARED_EXPERT = _EXPERTS | {"shared_expert_intermediate_size": 96}
_CONVOLUTIONS = _SHAPE | {"num_hidden_layers": 3, "layer_types": ["conv", "full_attention", "conv"]}
ARCHITECTURES = {
    "llama": _SHAPE | {"tie_word_embeddings": True},
    "mistral": _SHAPE | {"sliding_window": 40},
    "qwen2": _SHAPE,
    "qwen3": _SHAPE | {"head_dim": 64},
    "phi": _SHAPE | {"num_key_value_heads": 4, "layer_norm_eps": 1e-6},
    "gpt2": {"n_embd": 128, "n_layer": 2, "n_head": 4, "n_positions": CONTEXT},
    "bloom": {"hidden_size": 128, "n_layer": 2, "n_head": 4},
    "gemma3_text": _SHAPE
    | {"head_dim": 64, "sliding_window": 40, "layer_types": ["sliding_attention", "full_attention"]},
    "phi3": _SHAPE | {"sliding_window": 50, "original_max_position_embeddings": CONTEXT},
    "gpt_neox": _SHAPE,
    "opt": _SHAPE | {"ffn_dim": 224, "word_embed_proj_dim": 128},
    "granite": _SHAPE
    | {
        "embedding_multiplier": 3.0,
        "residual_multiplier": 0.5,
        "attention_multiplier": 0.1,
        "logits_scaling": 2.0,
    },
    "mixtral": _SHAPE | {"num_local_experts": 4, "num_experts_per_tok": 2},
    "qwen3_moe": _SHAPE | {"num_experts": 4, "num_experts_per_tok": 2, "moe_intermediate_size": 64},
    "granitemoe": _SHAPE | _LOCAL_EXPERTS | {"attention_multiplier": 0.2},
    "gpt_oss": _SHAPE | _LOCAL_EXPERTS | _WINDOWED | {"head_dim": 32},
    "gemma2": _SHAPE
    | _WINDOWED
    | {"head_dim": 32, "query_pre_attn_scalar": 32, "attn_logit_softcapping": 1.0},
    "gemma4_text": _SHAPE
    | {
        "num_hidden_layers": 5,
        "layer_types": ["sliding_attention"] * 2 + ["full_attention", "sliding_attention", "full_attention"],
        "num_kv_shared_layers": 2,
        "sliding_window": 40,
        "head_dim": 32,
        "global_head_dim": 64,
        "vocab_size_per_layer_input": VOCABULARY,
        "hidden_size_per_layer_input": 32,
        "use_double_wide_mlp": True,
        "final_logit_softcapping": 30.0,
    },
    "ministral3": _SHAPE
    | {
        "head_dim": 32,
        "rope_parameters": {
            "rope_type": "yarn",
            "rope_theta": 1e4,
            "factor": 4.0,
            "llama_4_scaling_beta": 0.5,
        }
        | {"original_max_position_embeddings": 64},
    },
    "qwen3_5_text": _DELTA_NET,
    "qwen3_5_moe_text": _DELTA_NET | _SHARED_EXPERT,
    "qwen3_next": _DELTA_NET | _SHARED_EXPERT,
    "granitemoehybrid": _SHAPE
    | _LOCAL_EXPERTS
    | {
        "num_hidden_layers": 3,
        "layer_types": ["linear_attention", "full_attention", "linear_attention"],
        "position_embedding_type": "nope",
        "shared_intermediate_size": 96,
        "mamba_n_heads": 8,
        "mamba_n_groups": 2,
        "mamba_d_state": 16,
        "mamba_chunk_size": 32,
        "attention_multiplier": 0.2,
        "residual_multiplier": 0.5,
    },
    "lfm2": _CONVOLUTIONS | {"block_auto_adjust_ff_dim": False},
    "lfm2_moe": _CONVOLUTIONS | _EXPERTS | {"num_dense_layers": 1},
}
HYBRIDS = ["qwen3_5_text", "qwen3_5_moe_text", "qwen3_next", "granitemoehybrid", "lfm2", "lfm2_moe"]
MOE_MODELS = [name for name, shape in ARCHITECTURES.items() if "num_experts_per_tok" in shape]
SENSITIVE = {name: 0.04 for name in MOE_MODELS if name not in ("mixtral", "qwen3_moe")} | {
    "gemma4_text": 0.02,
    "qwen3_5_text": 0.003,
    "lfm2": 0.002,
}
"""The KL that int8 may cost these tiny models, on the stock kernels too.

Rounding can send a token to another expert, and Gemma 4 does not scale its attention scores down.
"""
_ORIGINAL = {"original_max_position_embeddings": 64}
VARIANTS = {
    "llama+llama3": {"rope_type": "llama3", "factor": 4.0, "low_freq_factor": 1.0, "high_freq_factor": 4.0}
    | _ORIGINAL,
    "llama+yarn": {"rope_type": "yarn", "factor": 4.0} | _ORIGINAL,
    "llama+linear": {"rope_type": "linear", "factor": 4.0},
    "phi3+longrope": {
        "rope_type": "longrope",
        "short_factor": [1 + i / 16 for i in range(16)],
        "long_factor": [2 + i / 2 for i in range(16)],
    }
    | _ORIGINAL,
}
"""A model type with RoPE scaling."""


def evaluation_text():
    return built_in("evaluation.txt").documents[1] + "\n"


@cache
def tiny_tokenizer():
    tokenizer = tokenizers.Tokenizer(models.BPE())
    tokenizer.pre_tokenizer = pre_tokenizers.ByteLevel(add_prefix_space=False)
    tokenizer.decoder = decoders.ByteLevel()
    trainer = trainers.BpeTrainer(
        vocab_size=TOKENS,
        special_tokens=CONTROLS,
        initial_alphabet=pre_tokenizers.ByteLevel.alphabet(),
        show_progress=False,
    )
    tokenizer.train_from_iterator([evaluation_text()], trainer)
    return tokenizer


def write_tiny_checkpoint(name, folder, seed=0, **changes):
    torch.manual_seed(seed)
    model_type = name.partition("+")[0]
    if name.endswith("+deep"):
        changes["num_hidden_layers"] = 4
    if name in VARIANTS:
        changes |= {"rope_parameters": VARIANTS[name] | {"rope_theta": 10000.0}, **_ORIGINAL}
    config = transformers.AutoConfig.for_model(
        model_type, **_COMMON | ARCHITECTURES.get(model_type, _SHAPE) | changes
    )
    model = transformers.AutoModelForCausalLM.from_config(config)
    with torch.no_grad():
        # The stock initialisation leaves attention uniform, norms at 1 and biases at 0, which hides faults.
        for parameter in model.parameters():
            parameter.add_(torch.randn_like(parameter) * (0.07 if parameter.ndim == 2 else 0.1))
            parameter.copy_(parameter.half())  # so that an fp16 artifact is the very same model
    model.save_pretrained(folder)
    transformers.TokenizersBackend(
        tokenizer_object=tiny_tokenizer(), bos_token="<s>", eos_token="<|im_end|>", chat_template=TEMPLATE
    ).save_pretrained(folder)
    return folder


def write_gpt_neo(folder, window):
    """Its local attention is a mask of its own making."""
    shape = {"num_layers": 2, "num_heads": 4, "attention_types": [[["global", "local"], 1]]}
    return write_tiny_checkpoint(
        "gpt_neo", folder, window_size=window, max_position_embeddings=window + 200, **shape
    )


def edit_json(path, **changes):
    path.write_text(json.dumps(json.loads(path.read_text()) | changes))


def edit_weights(folder, edit):
    tensors = safetensors.torch.load((folder / "model.safetensors").read_bytes())
    edit(tensors)
    safetensors.torch.save_file(tensors, folder / "model.safetensors")


@cache
def _source_model(source, fp16_matrices):
    model = transformers.AutoModelForCausalLM.from_pretrained(
        source, dtype=torch.float32, attn_implementation="eager", experts_implementation="eager"
    )
    for parameter in model.parameters():
        if fp16_matrices and parameter.ndim == 2:
            parameter.data = parameter.data.half().float()
    return model


def source_logprobs(source, tokens, *, fp16_matrices=False):
    """[positions, vocabulary]."""
    with torch.no_grad():
        result = _source_model(source, fp16_matrices)(torch.tensor([tokens]), use_cache=False)
    return result.logits[0].log_softmax(-1).numpy()


def source_greedy(source, prompt, count, *, fp16_matrices=False, among=None):
    tokens, cache, fresh = [], None, prompt
    with torch.no_grad():
        for _ in range(count):
            result = _source_model(source, fp16_matrices)(
                torch.tensor([fresh]), past_key_values=cache, use_cache=True
            )
            cache, fresh = result.past_key_values, [int(result.logits[0, -1, :among].argmax())]
            tokens += fresh
    return tokens
