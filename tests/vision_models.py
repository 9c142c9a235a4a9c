"""Tiny random models that read images, and transformers' whole model as their oracle."""

import json
import tempfile
from functools import cache

import numpy as np
import tokenizers
import torch
import transformers
from PIL import Image

import pagecast
from pagecast.converter.sources.vision.model import family_of
from pagecast.converter.sources.vision.parity_check import question
from pagecast.converter.sources.vision.processor import load_processor
from tests.checkpoints import ARCHITECTURES, tiny_tokenizer
from tests.sources import staged, tokenizer_files

CONTEXT = 1024
_TEMPLATE = (
    "{% for m in messages %}<|im_start|>{{ m.role }}\n{% if m.content is string %}{{ m.content }}{% else %}"
    "{% for p in m.content %}{{ p.text if p.type == 'text' else 'IMAGE' }}{% endfor %}{% endif %}<|im_end|>\n"
    "{% endfor %}{% if add_generation_prompt %}<|im_start|>assistant\n{% endif %}"
)
_SIGLIP = {"hidden_size": 64, "intermediate_size": 80, "num_hidden_layers": 2, "num_attention_heads": 2}
_QWEN = {
    "tokens": ["<|image_pad|>", "<|vision_start|>", "<|vision_end|>"],
    "written": "<|vision_start|><|image_pad|><|vision_end|>",
    "vision": {"depth": 3, "hidden_size": 64, "intermediate_size": 80, "num_heads": 2, "patch_size": 4}
    | {"num_position_embeddings": 36, "out_hidden_size": 128},
    "images": {"patch_size": 4, "size": {"shortest_edge": 1024, "longest_edge": 6400}},
}
_MROPE = {"rope_type": "default", "rope_theta": 100.0, "mrope_interleaved": True}
_QWEN3_VL = _QWEN | {"vision": _QWEN["vision"] | {"deepstack_visual_indexes": [0, 1]}}
_QWEN3_5_ROPE = {"rope_parameters": _MROPE | {"mrope_section": [3, 3, 2], "partial_rotary_factor": 0.25}}
_QWEN3_VL_ROPE = {"head_dim": 64, "rope_parameters": _MROPE | {"mrope_section": [12, 10, 10]}}
_IDEFICS = {
    "text": ("llama", ARCHITECTURES["llama"]),
    "tokens": ["<image>", "<fake_token_around_image>", "<global-img>", "<end_of_utterance>"],
    "vision": _SIGLIP | {"image_size": 24, "patch_size": 4},
    "config": {"scale_factor": 2, "pad_token_id": 0},
    "images": {"size": {"longest_edge": 72}, "max_image_size": {"longest_edge": 24}},
    "processor": {"image_seq_len": 9},
}
FAMILIES = {
    "idefics3": _IDEFICS,
    "smolvlm": _IDEFICS,
    "mistral3": {
        "text": ("ministral3", ARCHITECTURES["ministral3"]),
        "tokens": ["[IMG]", "[IMG_BREAK]", "[IMG_END]"],
        "vision": _SIGLIP | {"model_type": "pixtral", "head_dim": 32, "image_size": 64, "patch_size": 4},
        "images": {"size": {"longest_edge": 64}, "patch_size": 4},
        "processor": {"patch_size": 4, "spatial_merge_size": 2},
    },
    "lfm2_vl": {
        "text": ("lfm2", ARCHITECTURES["lfm2"]),
        "tokens": ["<image>", "<|image_start|>", "<|image_end|>", "<|img_thumbnail|>"],
        "vision": _SIGLIP | {"model_type": "siglip2_vision_model", "patch_size": 4, "num_patches": 36},
        "config": {"projector_hidden_size": 96},
        "images": {"encoder_patch_size": 4, "tile_size": 32, "max_tiles": 4}
        | {"min_image_tokens": 4, "max_image_tokens": 16},
    },
    "qwen3_vl": _QWEN3_VL | {"text": ("qwen3_vl_text", ARCHITECTURES["qwen3"] | _QWEN3_VL_ROPE)},
    "qwen3_vl_moe": _QWEN3_VL | {"text": ("qwen3_vl_moe_text", ARCHITECTURES["qwen3_moe"] | _QWEN3_VL_ROPE)},
    "qwen3_5": _QWEN | {"text": ("qwen3_5_text", ARCHITECTURES["qwen3_5_text"] | _QWEN3_5_ROPE)},
    "qwen3_5_moe": _QWEN | {"text": ("qwen3_5_moe_text", ARCHITECTURES["qwen3_5_moe_text"] | _QWEN3_5_ROPE)},
    "gemma3": {
        "text": ("gemma3_text", ARCHITECTURES["gemma3_text"]),
        "tokens": ["<image_soft_token>", "<start_of_image>", "<end_of_image>"],
        "written": "<start_of_image>",
        "vision": _SIGLIP | {"image_size": 56, "patch_size": 4},
        "config": {"mm_tokens_per_image": 49},
        "images": {"size": {"height": 56, "width": 56}},
        "processor": {"image_seq_length": 49},
    },
    "gemma4": {
        "text": ("gemma4_text", ARCHITECTURES["gemma4_text"] | {"use_bidirectional_attention": "vision"}),
        "tokens": ["<|image|>", "<|image>", "<image|>"],
        "vision": _SIGLIP
        | {"num_key_value_heads": 2, "head_dim": 32, "patch_size": 4, "position_embedding_size": 256}
        | {"use_clipped_linears": True, "standardize": True},
        "images": {"patch_size": 4, "max_soft_tokens": 70},
    },
}


def qwen_family(text_type, shape):
    """For a text model whose shape comes from elsewhere."""
    return _QWEN | {
        "text": (text_type, shape),
        "vision": _QWEN["vision"] | {"out_hidden_size": shape["hidden_size"]},
    }


def write_vision_checkpoint(name, folder, family=None):
    """`family` takes the place of the name's entry in FAMILIES."""
    torch.manual_seed(0)
    family = family or FAMILIES[name]
    backend = tokenizers.Tokenizer.from_str(tiny_tokenizer().to_str())
    backend.add_special_tokens(family["tokens"])
    ids = dict(zip(("image", "boi", "eoi"), map(backend.token_to_id, family["tokens"]), strict=False))
    if not name.startswith("gemma"):
        ids = {"image": ids["image"]}
    text_type, shape = family["text"]
    common = {"vocab_size": 400, "bos_token_id": 0, "eos_token_id": 2, "pad_token_id": 0}
    text = {"max_position_embeddings": CONTEXT} if shape.get("max_position_embeddings", 0) < CONTEXT else {}
    config = transformers.AutoConfig.for_model(
        name,
        text_config=shape | common | text | {"model_type": text_type},
        vision_config=dict(family["vision"]),
        **family.get("config", {}),
    )
    for role, token_id in ids.items():
        setattr(config, f"{role}_token_id", token_id)
    model = transformers.AutoModelForImageTextToText.from_config(config)
    with torch.no_grad():
        for parameter in model.parameters():  # as in write_tiny_checkpoint
            spread = min(0.07, 0.8 * parameter[0].numel() ** -0.5) if parameter.ndim > 1 else 0.1
            parameter.copy_((parameter + torch.randn_like(parameter) * spread).half())
        for key, buffer in model.named_buffers():
            if key.endswith(("put_min", "put_max")):
                buffer.fill_(2.5 if key.endswith("max") else -2.5)
            elif key.endswith(("std_bias", "std_scale")):
                buffer.copy_(torch.rand_like(buffer) + 0.5)
    model.save_pretrained(folder)
    template = _TEMPLATE.replace("IMAGE", family.get("written", family["tokens"][0]))
    transformers.TokenizersBackend(
        tokenizer_object=backend, bos_token="<s>", eos_token="<|im_end|>", chat_template=template
    ).save_pretrained(folder)
    (folder / "preprocessor_config.json").write_text(json.dumps(family["images"]))
    (folder / "processor_config.json").write_text(json.dumps(family.get("processor", {})))
    return folder


def converted(made_once, name, weights="fp16", family=None):
    """The source's folder and the artifact's, each made once for the whole run."""
    source = made_once(f"{name}.vision", lambda folder: write_vision_checkpoint(name, folder, family))

    def convert(folder):
        pagecast.convert(source, folder, weights=weights, check=weights != "fp16")

    return source, made_once(f"{name}.vision.artifacts/{weights}", convert)


def noise(width, height, seed=0):
    """Coarse noise, which scaling does not turn grey."""
    cells = np.random.default_rng(seed).integers(0, 256, (7, 9, 3), np.uint8)
    return Image.fromarray(cells).resize((width, height), Image.Resampling.BICUBIC)


TWO_IMAGES = question("First ", noise(150, 90), " and then ", noise(41, 67, seed=1), " Which is larger?")


@cache
def processor_of(source):
    with tempfile.TemporaryDirectory() as scratch:
        checkpoint, files = staged(source, scratch), tokenizer_files(source, scratch)
    config = transformers.AutoConfig.from_pretrained(source)
    return load_processor(checkpoint, family_of(config.model_type), config, files), files.templates.default


def source_inputs(source, messages):
    processor, template = processor_of(source)
    text = processor.tokenizer.apply_chat_template(
        messages, chat_template=template, add_generation_prompt=True, tokenize=False
    )
    parts = (part for m in messages if not isinstance(m["content"], str) for part in m["content"])
    images = [part["image"] for part in parts if "image" in part]
    return processor(
        text=[text], images=[images], add_special_tokens=False, padding=False, return_tensors="pt"
    )


def whole_model(source):
    return transformers.AutoModelForImageTextToText.from_pretrained(
        source, dtype=torch.float32, attn_implementation="eager", experts_implementation="eager"
    )


def source_reply(source, messages, count=12, model=None, suppressed=range(380, 400)):
    """transformers' prompt, its greedy tokens, and the logprob of each.

    By default it avoids a tiny model's image tokens and padding, as GREEDY does.
    """
    inputs = source_inputs(source, messages)
    with torch.no_grad():
        result = (model or whole_model(source)).generate(
            **inputs,
            max_new_tokens=count,
            do_sample=False,
            eos_token_id=None,
            suppress_tokens=list(suppressed),
            output_logits=True,
            return_dict_in_generate=True,
        )
    prompt = inputs["input_ids"][0].tolist()
    tokens = result.sequences[0, len(prompt) :].tolist()
    logprobs = [
        float(row[0].log_softmax(-1)[token]) for row, token in zip(result.logits, tokens, strict=True)
    ]
    return prompt, tokens, logprobs


GREEDY = {
    "temperature": 0,
    "max_tokens": 12,
    "ignore_eos": True,
    "logprobs": 0,
    "logit_bias": dict.fromkeys(range(380, 383), -100),
}


def assert_same_reply(result, expected, atol=2e-3):
    prompt, tokens, logprobs = expected
    assert (result.prompt_token_ids, result.token_ids) == (prompt, tokens)
    np.testing.assert_allclose([entry.logprob for entry in result.logprobs], logprobs, atol=atol)
