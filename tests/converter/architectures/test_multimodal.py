"""The text model out of a checkpoint that also reads images, against transformers' whole model."""

import json
import shutil
from functools import cache, partial

import numpy as np
import peft
import pytest
import safetensors.torch
import torch
import transformers

import pagecast
from pagecast.manifests.artifact import read_manifest, write_manifest
from tests.adapters import mixed_logprobs, peft_logprobs
from tests.checkpoints import ARCHITECTURES, TOKENS, edit_json
from tests.hub.fixtures import cli, hub_fixture  # noqa: F401
from tests.hub.stand_in import Repo
from tests.sources import read_source, reference_logprobs, staged, tokenizer_files
from tests.stepping import artifact_logprobs, random_tokens

pytestmark = pytest.mark.slow

VISION = {"hidden_size": 32, "intermediate_size": 32, "num_hidden_layers": 1, "num_attention_heads": 2}
QWEN_VISION = {"depth": 1, "hidden_size": 32, "intermediate_size": 32, "num_heads": 2, "out_hidden_size": 128}
WRAPPERS = {
    "gemma3": ("gemma3_text", VISION | {"image_size": 28, "patch_size": 14}),
    "gemma4": (
        "gemma4_text",
        VISION | {"num_key_value_heads": 2, "head_dim": 16, "position_embedding_size": 16},
    ),
    "lfm2_vl": ("lfm2", VISION | {"model_type": "siglip2_vision_model"}),
    "mistral3": ("ministral3", VISION | {"model_type": "pixtral", "head_dim": 16, "image_size": 28}),
    "qwen3_5": ("qwen3_5_text", QWEN_VISION),
    "qwen3_5_moe": ("qwen3_5_moe_text", QWEN_VISION),
}
PROMPT = random_tokens(60)


def write_wrapper(checkpoint, name, folder, **saving):
    """Returns the whole model's logprobs."""
    text_type, vision = WRAPPERS[name]
    text = transformers.AutoModelForCausalLM.from_pretrained(checkpoint(text_type))
    config = transformers.AutoConfig.for_model(
        name,
        text_config=text.config.to_dict(),
        vision_config=vision,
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


@pytest.fixture(scope="module")
def wrapped(checkpoint, tmp_path_factory):
    """wrapped(name): the whole checkpoint, and its logprobs."""

    @cache
    def written(name):
        folder = tmp_path_factory.mktemp(name) / "source"
        return folder, write_wrapper(checkpoint, name, folder)

    return written


@pytest.fixture(scope="module")
def wrapper_artifact(wrapped, artifact, tmp_path_factory):
    """wrapper_artifact(name): Gemma 3's is converted. The others are their text models' shared ones."""

    @cache
    def made(name):
        folder = tmp_path_factory.mktemp(name) / "out"
        if name == "gemma3":
            pagecast.convert(wrapped(name)[0], folder, weights="fp16", check=False)
        else:
            manifest = read_manifest(shutil.copytree(artifact(WRAPPERS[name][0], "fp16"), folder))
            source = manifest.source.model_copy(update={"name": "source", "left_out": ("images",)})
            write_manifest(folder, manifest.model_copy(update={"source": source}))
        return folder

    return made


@pytest.mark.parametrize("name", WRAPPERS)
def test_a_wrapper_without_a_processor_is_read_as_its_text_model(wrapped, tmp_path, name, caplog):
    source, expected = wrapped(name)
    np.testing.assert_allclose(reference_logprobs(source, tmp_path, PROMPT), expected, atol=1e-3)
    assert read_source(source, tmp_path).architecture.model_type == WRAPPERS[name][0] in ARCHITECTURES
    assert staged(source, tmp_path).source.left_out == ("images",)
    assert tokenizer_files(source, tmp_path).tokens.count == TOKENS
    assert "also reads images. That is left out, because it has no preprocessor_config.json" in caplog.text


def test_a_wrapper_converts_to_its_text_model_and_says_so(wrapped, wrapper_artifact):
    folder, (_, expected) = wrapper_artifact("gemma3"), wrapped("gemma3")
    np.testing.assert_allclose(artifact_logprobs(folder, PROMPT, precision="exact"), expected, atol=1e-3)
    manifest = read_manifest(folder)
    assert (manifest.architecture.model_type, manifest.source.left_out) == ("gemma3_text", ("images",))
    assert "images" in (folder / "README.md").read_text()
    assert "images" in cli("inspect", folder)


def train(source, folder, kind, **options):
    """Returns the logprobs of peft's model. By default, peft saves a head that it adapts whole."""
    torch.manual_seed(0)
    base = getattr(transformers, kind).from_pretrained(source, attn_implementation="eager")
    model = peft.get_peft_model(base, peft.LoraConfig(**options)).eval()
    for parameter in (parameter for parameter in model.parameters() if parameter.requires_grad):
        parameter.data += 0.05 * torch.randn_like(parameter)
    model.save_pretrained(folder)
    return peft_logprobs(model, PROMPT)


def merged_logprobs(folder):
    return reference_logprobs(folder, folder.parent, PROMPT)


def served_logprobs(folder, base):
    return mixed_logprobs(base, {"a": folder}, [1], PROMPT, precision="exact")[0]


WHOLE = "AutoModelForImageTextToText"
LINEAR = ["q_proj", "down_proj", "w2", "linear_fc1", "linear_1"]
TARGETS = {
    "by name": {"target_modules": LINEAR},
    "with the head": {"target_modules": [*LINEAR, "lm_head"]},
    "by the wrapper's names": {
        "target_modules": r".*language_model.*\.[qo]_proj|.*embed_vision.*projection",
        "exclude_modules": r"model\.language_model\.layers\.0\.self_attn\.o_proj",
        "rank_pattern": {r"language_model\.layers\.1\.self_attn\.q_proj": 3},
        "alpha_pattern": {r"^model\.language_model.*o_proj": 20},
    },
}


@pytest.mark.filterwarnings("ignore")
@pytest.mark.parametrize(
    ("name", "kind", "targets"),
    [
        ("qwen3_5", "AutoModelForCausalLM", "by name"),
        ("qwen3_5", "AutoModelForCausalLM", "with the head"),
        ("qwen3_5", WHOLE, "with the head"),
        ("qwen3_5", WHOLE, "by the wrapper's names"),
        ("gemma3", "AutoModelForCausalLM", "with the head"),
        ("gemma4", WHOLE, "by the wrapper's names"),
        ("lfm2_vl", WHOLE, "with the head"),
        ("mistral3", WHOLE, "by name"),
    ],
)
def test_an_adapter_of_either_class_matches_peft_served_and_merged(
    wrapped, wrapper_artifact, tmp_path, name, kind, targets
):
    (source, plain), base = wrapped(name), wrapper_artifact(name)
    expected = train(source, lora := tmp_path / "lora", kind, **TARGETS[targets])
    assert np.abs(expected - plain).max() > 0.1
    np.testing.assert_allclose(served_logprobs(lora, base), expected, atol=3e-3)
    np.testing.assert_allclose(merged_logprobs(lora), expected, atol=1e-3)


def rename_tensors(folder, old, new):
    tensors = safetensors.torch.load((path := folder / "adapter_model.safetensors").read_bytes())
    safetensors.torch.save_file({key.replace(old, new): tensor for key, tensor in tensors.items()}, path)


def test_an_adapter_with_the_names_of_transformers_4_matches_peft(wrapped, wrapper_artifact, tmp_path):
    source, base = wrapped("gemma3")[0], wrapper_artifact("gemma3")
    expected = train(source, lora := tmp_path / "lora", WHOLE, target_modules=["q_proj"])
    rename_tensors(lora, "model.model.language_model.", "model.language_model.model.")
    rename_tensors(lora, "model.model.vision_tower.", "model.vision_tower.")
    np.testing.assert_allclose(served_logprobs(lora, base), expected, atol=3e-3)
    np.testing.assert_allclose(merged_logprobs(lora), expected, atol=1e-3)


def test_a_whole_module_that_was_trained_in_a_wrapper_is_merged(wrapped, tmp_path):
    options = {
        "target_modules": ["q_proj"],
        "modules_to_save": ["language_model.norm", "multi_modal_projector"],
    }
    expected = train(wrapped("gemma3")[0], lora := tmp_path / "lora", WHOLE, **options)
    np.testing.assert_allclose(merged_logprobs(lora), expected, atol=1e-3)


@pytest.mark.parametrize("part", ["audio_tower", "mtp"])
def test_a_tensor_of_no_part_that_was_left_out_is_refused_by_name(wrapped, wrapper_artifact, tmp_path, part):
    source, base = wrapped("gemma3")[0], wrapper_artifact("gemma3")
    train(source, lora := tmp_path / "lora", WHOLE, target_modules=["q_proj"])
    rename_tensors(lora, "vision_tower", part)
    for use in (partial(served_logprobs, lora, base), partial(merged_logprobs, lora)):
        with pytest.raises(pagecast.PagecastError, match=f"{part}.*q_proj"):
            use()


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
    read_source("them/model", tmp_path, text_only=True)
    assert fetched_weights(hub) == needed < set(shards.values())


@pytest.mark.parametrize(
    ("config", "reason"),
    [
        ({"model_type": "of_next_year"}, "is unknown"),
        ({"model_type": "vit", "architectures": None}, "not a causal"),
        ({"model_type": "rwkv"}, "recurrent layers other than"),
        ({"model_type": "recurrent_gemma"}, "which pagecast lacks"),
        ({"model_type": "doge"}, "a mask or a bias of its own"),
        ({"model_type": "kimi_linear"}, "convert-latest"),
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
