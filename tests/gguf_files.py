"""Tiny checkpoints as GGUF files, laid out as llama.cpp's converter does it, by the gguf library's writer."""

import json
import re

import gguf
import numpy as np
import safetensors.numpy
import transformers
from transformers.modeling_rope_utils import ROPE_INIT_FUNCTIONS

from tests.checkpoints import CONTROLS, TEMPLATE, VOCABULARY, tiny_tokenizer

_ARCHITECTURES = {
    **{name: name for name in ("llama", "qwen2", "qwen3", "gemma2", "phi3", "granite", "granitemoe", "lfm2")},
    "mixtral": "llama",
    "mistral": "mistral3",
    "ministral3": "mistral3",
    "qwen3_moe": "qwen3moe",
    "gpt_oss": "gpt-oss",
    "gemma3_text": "gemma3",
    "gemma4_text": "gemma4",
    "qwen3_5_text": "qwen35",
    "qwen3_5_moe_text": "qwen35moe",
}
_SETTINGS = {
    "context_length": "max_position_embeddings",
    "embedding_length": "hidden_size",
    "feed_forward_length": "intermediate_size",
    "block_count": "num_hidden_layers",
    "attention.head_count": "num_attention_heads",
    "attention.head_count_kv": "num_key_value_heads",
    "attention.key_length": "head_dim",
    "attention.layer_norm_rms_epsilon": "rms_norm_eps norm_eps",
    "attention.sliding_window": "sliding_window",
    "attention.scale": "attention_multiplier",
    "attention.shared_kv_layers": "num_kv_shared_layers",
    "embedding_length_per_layer_input": "hidden_size_per_layer_input",
    "embedding_scale": "embedding_multiplier",
    "residual_scale": "residual_multiplier",
    "logit_scale": "logits_scaling",
    "attn_logit_softcapping": "attn_logit_softcapping",
    "final_logit_softcapping": "final_logit_softcapping",
    "expert_count": "num_local_experts num_experts",
    "expert_used_count": "num_experts_per_tok top_k_experts",
    "expert_shared_feed_forward_length": "shared_expert_intermediate_size",
    "shortconv.l_cache": "conv_L_cache",
    "ssm.conv_kernel": "linear_conv_kernel_dim",
    "ssm.state_size": "linear_key_head_dim",
    "ssm.group_count": "linear_num_key_heads",
    "ssm.time_step_rank": "linear_num_value_heads",
}
_ROPE = {
    "rope.freq_base": "rope_theta",
    "rope.scaling.original_context_length": "original_max_position_embeddings",
    "attention.temperature_scale": "llama_4_scaling_beta",
}


def vocabulary_settings():
    model = json.loads(tiny_tokenizer().to_str())["model"]
    tokens = sorted(model["vocab"], key=model["vocab"].get)
    padding = [f"[PAD{i}]" for i in range(len(tokens), VOCABULARY)]
    settings = {
        "model": "gpt2",
        "pre": "gpt-2",
        "tokens": tokens + padding,
        "token_type": [3 if token in CONTROLS else 1 for token in tokens] + [5] * len(padding),
        "merges": [" ".join(pair) for pair in model["merges"]],
        "bos_token_id": 0,
        "eos_token_id": 2,
    }
    return {f"tokenizer.ggml.{key}": value for key, value in settings.items()} | {
        "tokenizer.chat_template": TEMPLATE
    }


def gguf_contents(folder):
    """The metadata and the f32 tensors of a checkpoint's GGUF."""
    config = transformers.AutoConfig.from_pretrained(folder)
    architecture = _ARCHITECTURES[config.model_type]
    (number,) = (number for number, name in gguf.MODEL_ARCH_NAMES.items() if name == architecture)
    names = gguf.get_tensor_name_map(number, config.num_hidden_layers)
    settings, tensors = _rope(config)
    for name, values in _joined_experts(safetensors.numpy.load_file(folder / "model.safetensors")).items():
        for target, changed in _as_llama_cpp_has_it(name, values, config, architecture):
            tensors[target if target.startswith("blk.") else names.get_name(target, (".weight", ".bias"))] = (
                changed
            )
    metadata = {f"{architecture}.{key}": value for key, value in (_settings(config) | settings).items()}
    return {"general.architecture": architecture} | metadata | vocabulary_settings(), tensors


def write_gguf(path, metadata, tensors, kinds=lambda name: "F32", **options):
    """`kinds` names each matrix's type. Returns the values that the file holds, by the library."""
    writer, stored = gguf.GGUFWriter(path, metadata["general.architecture"], **options), {}
    for key, value in metadata.items():
        if key != "general.architecture" and value is not None:
            writer.add_key_value(key, value, gguf.GGUFValueType.get_type(value))
    for name, values in tensors.items():
        is_matrix = values.ndim > 1 and values.shape[-1] % 32 == 0 and name.endswith("weight")
        kind = gguf.GGMLQuantizationType[kinds(name) if is_matrix else "F32"]
        writer.add_tensor(name, data := gguf.quantize(np.ascontiguousarray(values), kind), raw_dtype=kind)
        stored[name] = gguf.dequantize(data, kind)
    writer.write_header_to_file()
    writer.write_kv_data_to_file()
    writer.write_tensors_to_file()
    writer.close()
    return stored


def _last_layer(config):
    """The config of a layer with full attention. Only in Gemma 4 do the layers' configs differ."""
    return config.per_layer_config[config.num_hidden_layers - 1]


def _settings(config):
    last = _last_layer(config)
    found = {key: [getattr(last, name, None) for name in names.split()] for key, names in _SETTINGS.items()}
    settings = {key: next(filter(None, values), None) for key, values in found.items()}
    kinds, heads = getattr(config, "layer_types", None), last.num_key_value_heads
    if config.model_type == "lfm2":
        settings["attention.head_count_kv"] = [heads * (kind != "conv") for kind in kinds]
    if config.model_type.startswith("qwen3_5"):
        settings["full_attention_interval"] = kinds.index("full_attention") + 1
        settings["ssm.inner_size"] = config.linear_num_value_heads * config.linear_value_head_dim
        settings["rope.dimension_count"] = config.head_dim // 4
    if config.model_type == "gemma4_text":
        layers = [config.per_layer_config[layer] for layer in range(len(kinds))]
        settings["attention.sliding_window_pattern"] = [kind == "sliding_attention" for kind in kinds]
        settings["attention.key_length_swa"] = layers[kinds.index("sliding_attention")].head_dim
        settings["attention.head_count_kv"] = [layer.num_key_value_heads for layer in layers]
        shares = [layer >= len(kinds) - config.num_kv_shared_layers for layer in range(len(kinds))]
        settings["feed_forward_length"] = [config.intermediate_size * (1 + is_shared) for is_shared in shares]
    return settings


def _rope(config):
    rope = config.rope_parameters.get("full_attention", config.rope_parameters)
    settings, tensors, kind = {key: rope.get(name) for key, name in _ROPE.items()}, {}, rope["rope_type"]
    if kind in ("linear", "yarn"):
        settings |= {"rope.scaling.type": kind, "rope.scaling.factor": rope["factor"]}
    elif kind == "llama3":
        scaled = ROPE_INIT_FUNCTIONS[kind](config)[0].numpy()
        tensors["rope_freqs.weight"] = rope["rope_theta"] ** (-np.arange(len(scaled)) / len(scaled)) / scaled
    elif kind == "proportional":
        pairs = _last_layer(config).head_dim // 2
        turning = np.arange(pairs) < pairs * rope["partial_rotary_factor"]
        tensors["rope_freqs.weight"] = np.where(turning, 1, 1e30)
    elif kind == "longrope":
        settings["rope.scaling.attn_factor"] = ROPE_INIT_FUNCTIONS[kind](config)[1]
        tensors = {
            f"rope_factors_{span}.weight": np.array(rope[f"{span}_factor"]) for span in ("short", "long")
        }
    return settings, tensors


def _joined_experts(tensors):
    numbered, joined = re.compile(r"\.experts\.(\d+)\."), {}
    for name in sorted(
        (name for name in tensors if numbered.search(name)), key=lambda n: int(numbered.search(n)[1])
    ):
        stack = numbered.sub(".experts.", name).replace(
            "model.layers", "layers" if ".w" in name[:-7] else "model.layers"
        )
        joined.setdefault(stack.replace("block_sparse_moe", "feed_forward"), []).append(tensors.pop(name))
    return tensors | {name: np.stack(experts) for name, experts in joined.items()}


def _as_llama_cpp_has_it(name, values, config, architecture):
    name = name.replace("language_model.", "")
    block, module = "blk." + "".join(re.findall(r"layers\.(\d+)", name)), name.split(".")[-2]
    if architecture in ("llama", "mistral3", "granite", "granitemoe") and module in ("q_proj", "k_proj"):
        heads = config.num_attention_heads if module == "q_proj" else config.num_key_value_heads
        values = values.reshape(heads, 2, -1, *values.shape[1:]).swapaxes(1, 2).reshape(values.shape)
    if "linear_attn" in name:
        name, values = name.replace(".dt_bias", ".dt_proj.bias"), _interleave_heads(name, values, config)
    elif architecture in ("gemma2", "gemma3", "qwen35", "qwen35moe") and name.endswith("norm.weight"):
        values = values + 1
    if architecture == "gpt-oss" and module == "experts":
        suffix, values = "bias" if name.endswith("bias") else "weight", values.swapaxes(1, -1)
        parts = {"down": values} if "down" in name else {"gate": values[:, ::2], "up": values[:, 1::2]}
        return [(f"{block}.ffn_{part}_exps.{suffix}", half) for part, half in parts.items()]
    if module == "input_linear":
        return zip(
            (f"{block}.ffn_{part}_exps.weight" for part in ("gate", "up")),
            np.split(values, 2, 1),
            strict=True,
        )
    if module == "router" and name.endswith("scale"):
        return [(f"{block}.{'ffn_down_exps' if 'expert' in name else 'ffn_gate_inp'}.scale", values)]
    if name.endswith(("sinks", "layer_scalar", "_proj")):
        name += ".weight"
    return [(name, values.squeeze() if "conv" in name or module == "shared_expert_gate" else values)]


def _interleave_heads(name, values, config):
    """The first value head of every key head, then the second of each, and so on."""
    if "norm" in name:
        return values
    values = values.T if "out_proj" in name else -np.exp(values) if "A_log" in name else values
    is_mixed = "qkv" in name or "conv1d" in name
    others, by_head = np.split(
        values, [2 * config.linear_num_key_heads * config.linear_key_head_dim * is_mixed]
    )
    heads = np.split(by_head, config.linear_num_value_heads)
    step = config.linear_num_value_heads // config.linear_num_key_heads
    values = np.concatenate([others, *(head for first in range(step) for head in heads[first::step])])
    return values.T if "out_proj" in name else values
