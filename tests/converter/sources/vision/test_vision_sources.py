"""Reading a checkpoint's vision side: the proof of its preprocessing, and checkpoints as published."""

import json
import random
import shutil

import pytest

import pagecast
from pagecast.converter.sources.vision import parity_check
from pagecast.converter.sources.vision.model import VisionSource
from pagecast.converter.sources.vision.parity_check import check_image_parity
from pagecast.converter.tasks import load_source_model
from pagecast.manifests.artifact import read_manifest
from pagecast.manifests.errors import ConversionError
from pagecast.manifests.schema import ImageQuality
from pagecast.manifests.text import read_json
from pagecast.manifests.verdict import judge
from tests.checkpoints import edit_json, edit_weights
from tests.hub.fixtures import cli
from tests.sources import staged, tokenizer_files
from tests.vision_models import GREEDY, TWO_IMAGES, assert_same_reply, converted, source_reply

pytestmark = pytest.mark.slow


@pytest.fixture
def copy_of(made_once, tmp_path):
    return lambda name: shutil.copytree(converted(made_once, name)[0], tmp_path / "source")


def prove(source, sizes=parity_check.SIZES):
    checkpoint, files = staged(source, source.parent), tokenizer_files(source, source.parent)
    check_image_parity(VisionSource(checkpoint, load_source_model(checkpoint), files), files, sizes)


def assert_converts_as_transformers_reads(source, original=None):
    pagecast.convert(source, out := source.with_name("out"), weights="fp16", check=False)
    with pagecast.load(out, precision="exact") as llm:
        assert_same_reply(llm.chat(TWO_IMAGES, **GREEDY), source_reply(original or source, TWO_IMAGES))
    return out


@pytest.mark.parametrize(
    ("name", "settings"),
    [
        *((name, {}) for name in ("idefics3", "mistral3", "lfm2_vl", "qwen3_5", "gemma3", "gemma4")),
        ("idefics3", {"do_image_splitting": False, "image_mean": [0.1, 0.2, 0.3], "resample": 3}),
        ("lfm2_vl", {"use_thumbnail": False, "max_tiles": 10}),
        ("lfm2_vl", {"do_image_splitting": False}),
        ("qwen3_5", {"min_pixels": 256, "max_pixels": 20_000}),
    ],
)
def test_random_sizes_give_transformers_tokens_and_pixels(copy_of, name, settings):
    edit_json((source := copy_of(name)) / "preprocessor_config.json", **settings)
    rng = random.Random(0)
    prove(source, [(rng.randint(8, 12 + 10 * n), rng.randint(8, 12 + 10 * n)) for n in range(30)])


@pytest.mark.parametrize(
    ("name", "file", "settings", "reason"),
    [
        ("mistral3", "preprocessor", {"do_center_crop": True, "crop_size": 16}, "its prompt differs"),
        ("gemma3", "preprocessor", {"do_resize": False}, "its tiles have other sizes"),
        ("gemma3", "processor", {"image_seq_length": 50}, "its prompt differs"),
        ("idefics3", "preprocessor", {"image_std": [0, 1, 1]}, r"unusable setting \(std\)"),
        ("idefics3", "preprocessor", {"size": {"height": 48, "width": 48}}, "unusable setting"),
    ],
)
def test_preprocessing_that_the_runtime_would_not_repeat_is_refused(copy_of, name, file, settings, reason):
    edit_json((source := copy_of(name)) / f"{file}_config.json", **settings)
    with pytest.raises(ConversionError, match=f"{reason}.*--text-only"):
        prove(source)


def test_other_pixels_are_refused(copy_of, monkeypatch):
    monkeypatch.setattr("pagecast.converter.sources.vision.processor._by_channel", lambda _: [0.4] * 3)
    with pytest.raises(ConversionError, match="its pixels differ"):
        prove(copy_of("gemma3"))


def test_missing_weights_of_the_encoder_are_refused(copy_of):
    edit_weights(
        source := copy_of("idefics3"), lambda tensors: tensors.pop("model.vision_model.post_layernorm.bias")
    )
    with pytest.raises(ConversionError, match=r"missing: vision_model.post_layernorm.bias.*--text-only"):
        prove(source)


def test_a_processor_that_is_saved_as_one_file(copy_of, made_once):
    source = copy_of("mistral3")
    of_images = source / "preprocessor_config.json"
    edit_json(source / "processor_config.json", image_processor=json.loads(of_images.read_text()))
    of_images.unlink()
    assert_converts_as_transformers_reads(source, converted(made_once, "mistral3")[0])


def test_a_processors_own_template_that_takes_only_parts(copy_of, made_once):
    source = copy_of("idefics3")
    template = (path := source / "chat_template.jinja").read_text()
    only_parts = template.replace("{% if m.content is string %}{{ m.content }}{% else %}", "{% if true %}")
    only_parts = only_parts.replace(
        "p.text if p.type == 'text' else '<image>'", "p.text or '<image>' * (p.type == 'image')"
    )
    (source / "chat_template.json").write_text(json.dumps({"chat_template": only_parts}))
    edit_json(source / "tokenizer_config.json", chat_template="{{ messages[0].content }}")
    path.unlink()
    with pagecast.load(
        assert_converts_as_transformers_reads(source, converted(made_once, "idefics3")[0])
    ) as llm:
        prompt = llm.chat([{"role": "user", "content": "A plain question"}], max_tokens=1).prompt_token_ids
        assert "user\nA plain question" in llm.tokenizer.decode(prompt)


def test_qwen3_vls_experts_as_they_are_published(copy_of):
    def transpose(tensors):
        stacks = [name for name in tensors if name.endswith(("experts.gate_up_proj", "experts.down_proj"))]
        assert stacks
        tensors |= {name: tensors[name].mT.contiguous() for name in stacks}

    edit_weights(source := copy_of("qwen3_vl_moe"), transpose)
    assert_converts_as_transformers_reads(source)


def test_an_encoder_that_int8_spoils_goes_to_fp16(copy_of, tmp_path):
    def unbalance(tensors):
        """The same function, but a few huge weights set the scales of one matrix."""
        tensors["model.vision_model.post_layernorm.weight"][::16] /= 1024
        tensors["model.vision_model.post_layernorm.bias"][::16] /= 1024
        tensors["model.connector.modality_projection.proj.weight"][:, ::16] *= 1024

    edit_weights(source := copy_of("idefics3"), unbalance)
    manifest = pagecast.convert(source, tmp_path / "out")
    assert manifest.fallback.before.images.kl > 0.1 > manifest.fallback.before.kl
    assert "connector.modality_projection.proj" in manifest.fallback.matrices
    assert manifest.quality.images.kl < 0.05


def test_a_size_covers_the_encoder_and_a_mix_takes_images(made_once, tmp_path):
    source, int8 = converted(made_once, "idefics3", "int8")
    limit = read_manifest(int8).weights_bytes * 0.76
    manifest = pagecast.convert(source, tmp_path / "out", max_mb=limit / 1e6, data_free=True)
    assert manifest.weights_bytes <= limit
    assert any(tensor.rotation for tensor in manifest.tensors if tensor.role != "matmul")
    assert manifest.quality.images.kl < 0.1


def test_the_figure_with_images_is_shown_gated_and_measured_again(made_once):
    source, folder = converted(made_once, "idefics3", "int8")
    quality = read_manifest(folder).quality
    shown = f"with images, KL {quality.images.kl:.4f}"
    for text in (
        cli("inspect", folder),
        (folder / "README.md").read_text(),
        cli("verify", folder, "--against", source),
    ):
        assert shown in " ".join(text.split())
    bad = ImageQuality(kl=0.5, top1_agreement=0.5, positions=1, method="")
    assert judge(quality.model_copy(update={"images": bad})).status == "degraded"


def test_the_artifacts_config_names_the_text_models_class_for_vllm(made_once):
    _, folder = converted(made_once, "idefics3", "int8")
    assert read_json(folder / "config.json")["architectures"] == ["LlamaForCausalLM"]
