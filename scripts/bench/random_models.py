"""Checkpoints with random weights at a real model's width, for families whose real weights are too large."""

import argparse
from pathlib import Path
from typing import Any

import safetensors.torch
import torch

from pagecast.converter.patches import hide_broken_torchvision
from scripts.bench.models import RANDOM_MARK

_TOKENIZER = "HuggingFaceTB/SmolLM2-135M-Instruct"
_SHAPES: dict[str, dict[str, Any]] = {
    # Qwen3.5-2B, whole.
    "hybrid": {
        "model_type": "qwen3_5_text",
        "vocab_size": 248_320,
        "hidden_size": 2048,
        "intermediate_size": 6144,
        "num_hidden_layers": 24,
        "num_attention_heads": 8,
        "num_key_value_heads": 2,
        "head_dim": 256,
        "linear_num_key_heads": 16,
        "linear_num_value_heads": 16,
        "tie_word_embeddings": True,
    },
    # 12 of Qwen3.5-35B-A3B's 40 layers and as much of its vocabulary, with 64 of each layer's 256 experts.
    "hybrid-moe": {
        "model_type": "qwen3_5_moe_text",
        "vocab_size": 74_496,
        "hidden_size": 2048,
        "num_hidden_layers": 12,
        "num_attention_heads": 16,
        "num_key_value_heads": 2,
        "head_dim": 256,
        "linear_num_key_heads": 16,
        "linear_num_value_heads": 32,
        "num_experts": 64,
        "num_experts_per_tok": 8,
        "moe_intermediate_size": 512,
        "shared_expert_intermediate_size": 512,
    },
    # 3 of Qwen3-30B-A3B's 48 layers. The vocabulary is cut too, or the LM head would be most of a step.
    "moe": {
        "model_type": "qwen3_moe",
        "vocab_size": 49_152,
        "hidden_size": 2048,
        "num_hidden_layers": 3,
        "num_attention_heads": 32,
        "num_key_value_heads": 4,
        "head_dim": 128,
        "num_experts": 128,
        "num_experts_per_tok": 8,
        "moe_intermediate_size": 768,
        "norm_topk_prob": True,
    },
}
# All of Qwen3.5-35B-A3B's text model. It is for --layers.
_SHAPES["35b"] = _SHAPES["hybrid-moe"] | {"vocab_size": 248_320, "num_hidden_layers": 40, "num_experts": 256}


def add_draft_head(folder: Path, config: Any) -> None:
    """Give a Qwen3.5 checkpoint a head as the published ones have it. Its layer is a copy of the last."""
    tensors = safetensors.torch.load_file(path := folder / "model.safetensors")
    width, last = config.hidden_size, f".layers.{config.num_hidden_layers - 1}."
    head = {
        f"mtp.layers.0.{name.partition(last)[2]}": t.clone() for name, t in tensors.items() if last in name
    }
    for norm in ("pre_fc_norm_embedding", "pre_fc_norm_hidden", "norm"):
        head[f"mtp.{norm}.weight"] = torch.zeros(width, dtype=torch.bfloat16)
    head["mtp.fc.weight"] = torch.randn(width, 2 * width, dtype=torch.bfloat16) * config.initializer_range
    safetensors.torch.save_file(tensors | head, whole := folder / "whole.safetensors", {"format": "pt"})
    whole.replace(path)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("shape", choices=_SHAPES)
    parser.add_argument("folder", type=Path)
    parser.add_argument("--experts", type=int, help="so many instead, with the same bytes in all")
    parser.add_argument(
        "--layers", type=int, help="so many of a hybrid's: linear attention, and then one full"
    )
    options = parser.parse_args()
    hide_broken_torchvision()
    import transformers

    shape = _SHAPES[options.shape]
    if count := options.experts:
        width = shape["moe_intermediate_size"] * shape["num_experts"] // count
        shape |= {"num_experts": count, "moe_intermediate_size": width}
    if layers := options.layers:
        shape |= {"num_hidden_layers": layers, "full_attention_interval": layers}
    torch.manual_seed(0)
    config = transformers.AutoConfig.for_model(**shape, eos_token_id=2)
    transformers.AutoModelForCausalLM.from_config(config, dtype=torch.bfloat16).save_pretrained(
        options.folder
    )
    (options.folder / RANDOM_MARK).touch()
    if config.model_type.startswith("qwen3_5") and not options.layers:
        add_draft_head(options.folder, config)
    transformers.AutoTokenizer.from_pretrained(_TOKENIZER).save_pretrained(options.folder)


if __name__ == "__main__":
    main()
