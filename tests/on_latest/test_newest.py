"""The families that need the newest transformers. test_mechanisms.py runs this file with that laid over."""

import re
from pathlib import Path

import pytest

import pagecast
from pagecast.converter.dependencies import has_exporter
from scripts.census.configs import default_config, shrunk_config
from tests import vision_models
from tests.drafting import always_draft
from tests.mechanisms import assert_calibrates, assert_matches, converted

QWEN4 = "qwen4_moe_text"


@pytest.mark.parametrize("name", [QWEN4, "glm_moe_dsa", "kimi_linear", "lfm3", "llama"])
def test_a_family_matches_transformers(made_once, name):
    assert_matches(*converted(made_once, name))


def test_qwen4_runs_in_stages(made_once):
    manifest = assert_matches(*converted(made_once, QWEN4), stages=2, executor="local")
    assert manifest.kv.caches_per_layer == (1, 2, 3, 3)


def test_qwen4_undoes_wrong_guesses_in_its_n_grams_and_its_indexer(made_once, monkeypatch):
    always_draft(monkeypatch)
    assert_matches(*converted(made_once, QWEN4), draft=str(converted(made_once, "llama")[1]))


def test_qwen4_takes_a_calibrated_mix(made_once, tmp_path):
    manifest = assert_calibrates(converted(made_once, QWEN4)[0], tmp_path / "mix", tmp_path / "text.txt")
    (table,) = (tensor for tensor in manifest.tensors if "ngram" in tensor.name)
    assert (table.role, table.precision) == ("embedding", "int8")


@pytest.mark.parametrize(
    "name", ["qwen4", "qwen4_moe", "qwen3_vl", "mistral3", "lfm2_vl", "gemma4", "idefics3"]
)
def test_a_family_reads_images_as_transformers_does(made_once, name):
    family = None
    if name.startswith("qwen4"):
        shape = shrunk_config(f"{name}_text").to_dict()
        family = vision_models.qwen_family(f"{name}_text", shape)
    source, folder = vision_models.converted(made_once, name, family=family)
    expected = vision_models.source_reply(source, vision_models.TWO_IMAGES)
    with pagecast.load(folder, precision="exact", max_batch_tokens=50) as llm:
        vision_models.assert_same_reply(llm.chat(vision_models.TWO_IMAGES, **vision_models.GREEDY), expected)


def test_a_model_that_needs_optimum_intel_says_how_to_get_it(tmp_path):
    assert not has_exporter()
    default_config("mpt").save_pretrained(tmp_path / "source")
    with pytest.raises(pagecast.PagecastError, match=re.escape("pip install '.[convert]'")):
        pagecast.convert(Path(tmp_path / "source"), tmp_path / "out")


def test_a_model_that_cannot_run_without_weights_is_refused_by_its_kinds_of_layer(tmp_path):
    default_config("deepseek_v4").save_pretrained(tmp_path / "source")
    with pytest.raises(pagecast.PagecastError, match="it has layers of compressed_sparse_attention"):
        pagecast.convert(tmp_path / "source", tmp_path / "out")
