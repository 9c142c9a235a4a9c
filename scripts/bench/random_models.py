"""Checkpoints with random weights at a real model's width, for families whose real weights are too large."""

import argparse
from pathlib import Path
from typing import Any

import torch

from pagecast.converter.patches import hide_broken_torchvision

_TOKENIZER = "HuggingFaceTB/SmolLM2-135M-Instruct"
_SHAPES: dict[str, dict[str, Any]] = {
    # Qwen3.5-0.8B, whole.
    "hybrid": {
        "model_type": "qwen3_5_text",
        "vocab_size": 248_320,
        "hidden_size": 1024,
        "intermediate_size": 3584,
        "num_hidden_layers": 24,
        "num_attention_heads": 8,
        "num_key_value_heads": 2,
        "head_dim": 256,
        "linear_num_key_heads": 16,
        "linear_num_value_heads": 16,
        "tie_word_embeddings": True,
    },
    # 4 of Qwen3-30B-A3B's 48 layers. The vocabulary is cut too, or the LM head would be most of a step.
    "moe": {
        "model_type": "qwen3_moe",
        "vocab_size": 49_152,
        "hidden_size": 2048,
        "num_hidden_layers": 4,
        "num_attention_heads": 32,
        "num_key_value_heads": 4,
        "head_dim": 128,
        "num_experts": 128,
        "num_experts_per_tok": 8,
        "moe_intermediate_size": 768,
        "norm_topk_prob": True,
    },
}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("shape", choices=_SHAPES)
    parser.add_argument("folder", type=Path)
    parser.add_argument("--experts", type=int, help="so many instead, with the same bytes in all")
    options = parser.parse_args()
    hide_broken_torchvision()
    import transformers

    shape = _SHAPES[options.shape]
    if count := options.experts:
        width = shape["moe_intermediate_size"] * shape["num_experts"] // count
        shape |= {"num_experts": count, "moe_intermediate_size": width}
    torch.manual_seed(0)
    config = transformers.AutoConfig.for_model(**shape, eos_token_id=2)
    transformers.AutoModelForCausalLM.from_config(config, dtype=torch.bfloat16).save_pretrained(
        options.folder
    )
    transformers.AutoTokenizer.from_pretrained(_TOKENIZER).save_pretrained(options.folder)


if __name__ == "__main__":
    main()
