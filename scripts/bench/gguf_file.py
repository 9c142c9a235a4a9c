"""A Llama, Granite MoE, Qwen3-MoE or Qwen3.5 checkpoint as a GGUF without a tokenizer, by llama.cpp."""

import ctypes
import sys
import tempfile
from collections.abc import Iterator
from pathlib import Path
from typing import Any

import gguf
import llama_cpp
import torch

from pagecast.converter.checkpoints.finding import open_checkpoint
from pagecast.converter.progress import silent
from pagecast.converter.sources.configs import load_config
from pagecast.converter.sources.pytorch.tensors import read_tensors

_ARCHITECTURES = {
    "llama": "LLAMA",
    "granitemoe": "GRANITE_MOE",
    "qwen3_moe": "QWEN3MOE",
    "qwen3_5_text": "QWEN35",
}
_TYPES = {
    "int8": llama_cpp.LLAMA_FTYPE_MOSTLY_Q8_0,
    "int4": llama_cpp.LLAMA_FTYPE_MOSTLY_Q4_0,
    "mix": llama_cpp.LLAMA_FTYPE_MOSTLY_Q4_K_M,
}


def _describe(writer: Any, config: Any) -> None:
    writer.add_vocab_size(config.vocab_size)
    writer.add_context_length(config.max_position_embeddings)
    writer.add_embedding_length(config.hidden_size)
    writer.add_feed_forward_length(config.intermediate_size)
    writer.add_block_count(config.num_hidden_layers)
    writer.add_head_count(config.num_attention_heads)
    writer.add_head_count_kv(config.num_key_value_heads)
    head_size = getattr(config, "head_dim", config.hidden_size // config.num_attention_heads)
    writer.add_key_length(head_size)
    writer.add_value_length(head_size)
    writer.add_layer_norm_rms_eps(config.rms_norm_eps)
    writer.add_rope_freq_base(config.rope_parameters["rope_theta"])
    writer.add_tokenizer_model("no_vocab")
    if config.model_type == "granitemoe":
        writer.add_expert_count(config.num_local_experts)
        writer.add_expert_used_count(config.num_experts_per_tok)
        writer.add_attention_scale(config.attention_multiplier)
        writer.add_embedding_scale(config.embedding_multiplier)
        writer.add_residual_scale(config.residual_multiplier)
        writer.add_logit_scale(config.logits_scaling)
    if config.model_type == "qwen3_moe":
        writer.add_expert_count(config.num_experts)
        writer.add_expert_used_count(config.num_experts_per_tok)
        writer.add_expert_feed_forward_length(config.moe_intermediate_size)
    if config.model_type == "qwen3_5_text":
        assert config.linear_num_key_heads == config.linear_num_value_heads, (
            "llama.cpp orders such heads otherwise"
        )
        writer.add_rope_dimension_count(
            int(config.head_dim * config.rope_parameters["partial_rotary_factor"])
        )
        writer.add_rope_dimension_sections([11, 11, 10, 0])
        writer.add_ssm_conv_kernel(config.linear_conv_kernel_dim)
        writer.add_ssm_state_size(config.linear_key_head_dim)
        writer.add_ssm_group_count(config.linear_num_key_heads)
        writer.add_ssm_time_step_rank(config.linear_num_value_heads)
        writer.add_ssm_inner_size(config.linear_num_value_heads * config.linear_value_head_dim)


def _as_llama_cpp_wants(tensors: dict[str, torch.Tensor], config: Any) -> Iterator[tuple[str, torch.Tensor]]:
    heads = {"q_proj": config.num_attention_heads, "k_proj": config.num_key_value_heads}
    for stored, tensor in tensors.items():
        name = stored.replace("language_model.", "")
        if name.startswith("mtp."):
            continue
        if name.endswith(".input_linear.weight"):
            for part, half in zip(("gate", "up"), tensor.chunk(2, dim=1), strict=True):
                yield name.replace("block_sparse_moe.input_linear", f"mlp.experts.{part}_proj"), half
        elif ".experts.0." in name:
            experts = (
                tensors[stored.replace(".experts.0.", f".experts.{e}.")] for e in range(config.num_experts)
            )
            yield name.replace(".experts.0.", ".experts."), torch.stack(list(experts))
        elif config.model_type in ("llama", "granitemoe") and (count := heads.get(name.split(".")[-2])):
            # It rotates neighbours, not a head's halves.
            yield name, tensor.reshape(count, 2, -1, tensor.shape[1]).swapaxes(1, 2).reshape(tensor.shape)
        elif (
            config.model_type == "qwen3_5_text" and name.endswith("norm.weight") and "linear_attn" not in name
        ):
            yield name, tensor.float() + 1
        elif name.endswith(".A_log"):
            yield name, -tensor.float().exp()
        elif ".experts." not in name:
            yield name.replace(".dt_bias", ".dt_proj.bias"), tensor.squeeze()


def write_f16(source: str, path: Path) -> None:
    config = load_config(checkpoint := open_checkpoint(source, silent))
    architecture = gguf.MODEL_ARCH[_ARCHITECTURES[config.model_type]]
    _describe(writer := gguf.GGUFWriter(path, gguf.MODEL_ARCH_NAMES[architecture]), config)
    names = gguf.get_tensor_name_map(architecture, config.num_hidden_layers)
    for name, tensor in _as_llama_cpp_wants(read_tensors(checkpoint), config):
        stays_f32 = tensor.ndim == 1 or name.endswith(
            ("conv1d.weight", ".gate.weight", ".router.layer.weight")
        )
        values = tensor.float() if stays_f32 else tensor.half()
        writer.add_tensor(names.get_name(name, try_suffixes=(".weight", ".bias")), values.numpy())
    writer.write_header_to_file()
    writer.write_kv_data_to_file()
    writer.write_tensors_to_file()
    writer.close()


def main(source: str, weights: str, out: str) -> None:
    with tempfile.TemporaryDirectory(dir=Path(out).parent) as scratch:
        write_f16(source, full := Path(scratch, "f16.gguf"))
        params = llama_cpp.llama_model_quantize_default_params()
        params.ftype = _TYPES[weights]
        sys.exit(llama_cpp.llama_model_quantize(bytes(full), out.encode(), ctypes.byref(params)))


if __name__ == "__main__":
    main(*sys.argv[1:])
