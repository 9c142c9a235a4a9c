"""One model of each family at its published widths and image sizes, with two layers and random weights."""

import numpy as np
import pytest

import pagecast
from pagecast.converter.sources.vision.parity_check import question
from tests.stepping import mean_kl
from tests.vision_models import (
    FAMILIES,
    GREEDY,
    assert_same_reply,
    noise,
    source_reply,
    write_vision_checkpoint,
)

pytestmark = [pytest.mark.slow, pytest.mark.exhaustive]

SO400M = {"hidden_size": 1152, "intermediate_size": 4304, "num_attention_heads": 16}
MROPE = {"rope_type": "default", "rope_theta": 5e6, "mrope_interleaved": True}
QWEN_VISION = {"patch_size": 16, "num_heads": 16, "num_position_embeddings": 2304}
QWEN_IMAGES = {"patch_size": 16, "size": {"shortest_edge": 2**16, "longest_edge": 2**24}}


def decoder(width, inner, heads, kv_heads, **others):
    names = "hidden_size", "intermediate_size", "num_attention_heads", "num_key_value_heads"
    return dict(
        zip(names, (width, inner, heads, kv_heads), strict=True), max_position_embeddings=8192, **others
    )


PUBLISHED = {
    "mistral3": {  # Ministral 3 3B
        "text": decoder(3072, 9216, 32, 8, head_dim=128),
        "vision": {"hidden_size": 1024, "intermediate_size": 4096, "num_attention_heads": 16, "head_dim": 64}
        | {"image_size": 1540, "patch_size": 14},
        "images": {"size": {"longest_edge": 1540}, "patch_size": 14},
        "processor": {"patch_size": 14},
    },
    "lfm2_vl": {  # LFM2-VL-1.6B
        "text": decoder(2048, 8192, 32, 8),
        "vision": SO400M | {"patch_size": 16, "num_patches": 256},
        "config": {"projector_hidden_size": 2560},
        "images": {"encoder_patch_size": 16, "tile_size": 512, "max_tiles": 10}
        | {"min_image_tokens": 64, "max_image_tokens": 256},
    },
    "qwen3_vl": {  # Qwen3-VL-8B
        "text": decoder(
            4096, 12288, 32, 8, head_dim=128, rope_parameters=MROPE | {"mrope_section": [24, 20, 20]}
        ),
        "vision": QWEN_VISION | {"hidden_size": 1152, "intermediate_size": 4304, "out_hidden_size": 4096},
        "images": QWEN_IMAGES,
    },
    "qwen3_5": {  # Qwen3.5-2B
        "text": decoder(2048, 6144, 8, 2, head_dim=256)
        | {"rope_parameters": MROPE | {"mrope_section": [11, 11, 10], "partial_rotary_factor": 0.25}}
        | {"linear_num_key_heads": 16, "linear_num_value_heads": 16}
        | {"linear_key_head_dim": 128, "linear_value_head_dim": 128},
        "vision": QWEN_VISION | {"hidden_size": 1024, "intermediate_size": 4096, "out_hidden_size": 2048},
        "images": QWEN_IMAGES,
    },
    "gemma3": {  # Gemma 3 4B
        "text": decoder(2560, 10240, 8, 4, head_dim=256, sliding_window=1024),
        "vision": SO400M | {"image_size": 896, "patch_size": 14},
        "config": {"mm_tokens_per_image": 256},
        "images": {"size": {"height": 896, "width": 896}},
        "processor": {"image_seq_length": 256},
    },
    "gemma4": {  # E2B's decoder, with the wider encoder and the attention of the larger models
        "text": decoder(1536, 6144, 8, 1, head_dim=256, global_head_dim=512, sliding_window=512)
        | {"hidden_size_per_layer_input": 256},
        "vision": SO400M
        | {"num_key_value_heads": 16, "head_dim": 72, "patch_size": 16, "position_embedding_size": 10240},
        "images": {"patch_size": 16, "max_soft_tokens": 280},
    },
}


@pytest.mark.parametrize("name", PUBLISHED)
def test_a_family_matches_transformers_at_its_published_widths(tmp_path, name):
    tiny, (text_type, shape) = FAMILIES[name], FAMILIES[name]["text"]
    changed = {
        key: (shape if key == "text" else tiny.get(key, {})) | part for key, part in PUBLISHED[name].items()
    }
    source = write_vision_checkpoint(
        name, tmp_path / "source", tiny | changed | {"text": (text_type, changed["text"])}
    )
    chat = question(noise(1100, 600), "What is it?")
    expected = source_reply(source, chat)
    pagecast.convert(source, tmp_path / "fp16", weights="fp16", check=False)
    with pagecast.load(tmp_path / "fp16", precision="exact") as llm:
        assert_same_reply(llm.chat(chat, **GREEDY), expected, atol=5e-3)
        exact = first_logprobs(llm, chat)
    pagecast.convert(source, tmp_path / "int8", check=False)
    with pagecast.load(tmp_path / "int8") as llm:
        assert mean_kl(exact, first_logprobs(llm, chat)) < 0.03


def first_logprobs(llm, chat):
    (first,) = llm.chat(chat, max_tokens=1, logprobs=llm.manifest.tokens.count).logprobs
    return np.array([logprob for _, logprob in sorted(dict(first.top).items())])
