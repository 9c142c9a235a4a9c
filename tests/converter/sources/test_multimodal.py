"""The text model out of a checkpoint that also reads images, against transformers' whole model."""

import json
import shutil

import numpy as np
import pytest
import torch
import transformers

import pagecast
from tests.checkpoints import ARCHITECTURES, TOKENS, edit_json
from tests.hub.fixtures import cli, hub_fixture  # noqa: F401
from tests.hub.stand_in import Repo
from tests.stepping import artifact_logprobs, random_tokens

pytestmark = pytest.mark.slow

EYE = {"hidden_size": 32, "intermediate_size": 32, "num_hidden_layers": 1, "num_attention_heads": 2}
QWEN_EYE = {"depth": 1, "hidden_size": 32, "intermediate_size": 32, "num_heads": 2, "out_hidden_size": 128}
WRAPPERS = {
    "gemma3": ("gemma3_text", EYE | {"image_size": 28, "patch_size": 14}),
    "gemma4": (
        "gemma4_text",
        EYE | {"num_key_value_heads": 2, "head_dim": 16, "position_embedding_size": 16},
    ),
    "mistral3": ("ministral3", EYE | {"model_type": "pixtral", "head_dim": 16, "image_size": 28}),
    "qwen3_5": ("qwen3_5_text", QWEN_EYE),
    "qwen3_5_moe": ("qwen3_5_moe_text", QWEN_EYE),
}
PROMPT = random_tokens(60)


def write_wrapper(checkpoint, name, folder, **saving):
    """Returns the whole model's logprobs."""
    text_type, eye = WRAPPERS[name]
    text = transformers.AutoModelForCausalLM.from_pretrained(checkpoint(text_type))
    config = transformers.AutoConfig.for_model(
        name,
        text_config=text.config.to_dict(),
        vision_config=eye,
        tie_word_embeddings=text.config.tie_word_embeddings,
        **({"mm_tokens_per_image": 4} if name == "gemma3" else {}),
    )
    whole = transformers.AutoModelForImageTextToText.from_config(config, attn_implementation="eager").eval()
    whole.model.language_model.load_state_dict(text.model.state_dict())
    whole.lm_head.load_state_dict(text.lm_head.state_dict())
    shutil.copytree(checkpoint(text_type), folder, ignore=shutil.ignore_patterns("*.safetensors"))
    whole.save_pretrained(folder, **saving)
    with torch.no_grad():
        return whole(input_ids=torch.tensor([PROMPT]), use_cache=False).logits[0].log_softmax(-1).numpy()


@pytest.mark.parametrize("name", WRAPPERS)
def test_a_wrapper_converts_to_its_text_model_and_says_so(checkpoint, tmp_path, name, caplog):
    expected = write_wrapper(checkpoint, name, tmp_path / "source")
    manifest = pagecast.convert(tmp_path / "source", tmp_path / "out", weights="fp16", check=False)
    np.testing.assert_allclose(
        artifact_logprobs(tmp_path / "out", PROMPT, precision="exact"), expected, atol=1e-3
    )
    assert manifest.architecture.model_type == WRAPPERS[name][0] in ARCHITECTURES
    assert (manifest.source.left_out, manifest.tokens.count) == (("images",), TOKENS)
    assert "also reads images. That is left out" in caplog.text
    assert "images" in (tmp_path / "out/README.md").read_text()
    assert "images" in cli("inspect", tmp_path / "out")


def on_the_hub(hub, folder):
    hub.repos["them/model"] = Repo()
    hub.repos["them/model"].commit("main", {path.name: path.read_bytes() for path in folder.iterdir()})


def fetched_weights(hub):
    return {call.rpartition("/")[2] for call in hub.calls if call.endswith(".safetensors")}


def test_shards_without_text_weights_are_not_downloaded(checkpoint, tmp_path, hub):
    write_wrapper(checkpoint, "gemma3", tmp_path / "source", max_shard_size="60KB")
    shards = json.loads((tmp_path / "source/model.safetensors.index.json").read_text())["weight_map"]
    needed = {shard for name, shard in shards.items() if "language_model" in name}
    on_the_hub(hub, tmp_path / "source")
    pagecast.convert("them/model", tmp_path / "out", check=False)
    assert fetched_weights(hub) == needed < set(shards.values())


@pytest.mark.parametrize(
    ("config", "reason"),
    [
        ({"model_type": "of_next_year"}, "is unknown"),
        ({"model_type": "vit", "architectures": None}, "not a causal"),
        ({"model_type": "jamba"}, "state-space"),
        ({"model_type": "recurrent_gemma"}, "state-space"),
        ({"model_type": "minimax", "layer_types": ["linear_attention", "full_attention"]}, "recurrent"),
        ({"layer_types": ["chunked_attention", "full_attention"]}, "chunked_attention"),
        ({"model_type": "llava", "architectures": ["LlavaForConditionalGeneration"]}, "not a causal"),
        (
            {"model_type": "mistral3", "text_config": {}, "quantization_config": {"quant_method": "hqq"}},
            "quantised",
        ),
    ],
    ids=lambda value: value.get("model_type") if isinstance(value, dict) else "",
)
def test_what_cannot_convert_is_refused_before_its_weights_are_downloaded(
    checkpoint, tmp_path, hub, config, reason
):
    edit_json(shutil.copytree(checkpoint("llama"), tmp_path / "source") / "config.json", **config)
    on_the_hub(hub, tmp_path / "source")
    with pytest.raises(pagecast.PagecastError, match=reason):
        pagecast.convert("them/model", tmp_path / "out")
    assert not fetched_weights(hub)
