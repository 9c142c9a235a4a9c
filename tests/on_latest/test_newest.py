"""The families that need the newest transformers. test_mechanisms.py runs this file with that laid over."""

import re
from pathlib import Path

import pytest
import transformers

import pagecast
from pagecast.converter.dependencies import has_exporter
from scripts.census.checkpoints import write_checkpoint
from scripts.census.configs import default_config, shrunk_config
from tests.mechanisms import assert_calibrates, assert_matches, converted

QWEN4 = "qwen4_moe_text"


@pytest.mark.parametrize("name", [QWEN4, "glm_moe_dsa", "kimi_linear", "lfm3", "llama"])
def test_a_family_matches_transformers(made_once, name):
    assert_matches(*converted(made_once, name))


def test_qwen4_runs_in_stages(made_once):
    manifest = assert_matches(*converted(made_once, QWEN4), stages=2, executor="local")
    assert manifest.kv.caches_per_layer == (1, 2, 3, 3)


def test_qwen4_undoes_wrong_guesses_in_its_n_grams_and_its_indexer(made_once, monkeypatch):
    monkeypatch.setattr("pagecast.runtime.speculative.drafting._MIN_CONFIDENCE", 0)
    assert_matches(*converted(made_once, QWEN4), draft=str(converted(made_once, "llama")[1]))


def test_qwen4_takes_a_calibrated_mix(made_once, tmp_path):
    manifest = assert_calibrates(converted(made_once, QWEN4)[0], tmp_path / "mix", tmp_path / "text.txt")
    (table,) = (tensor for tensor in manifest.tensors if "ngram" in tensor.name)
    assert (table.role, table.precision) == ("embedding", "int8")


def test_the_text_model_of_a_whole_qwen4_converts(tmp_path):
    text = shrunk_config("qwen4_text")
    source = write_checkpoint(text, tmp_path / "text")
    vision = {"depth": 1, "hidden_size": 32, "intermediate_size": 32, "num_heads": 2, "out_hidden_size": 128}
    whole = transformers.Qwen4ForConditionalGeneration(
        transformers.Qwen4Config(text_config=text.to_dict(), vision_config=vision)
    )
    saved = transformers.AutoModelForCausalLM.from_pretrained(source)
    whole.model.language_model, whole.lm_head = saved.model, saved.lm_head
    whole.save_pretrained(tmp_path / "whole")
    manifest = pagecast.convert(tmp_path / "whole", tmp_path / "out", tokenizer=source, check=False)
    assert manifest.source.left_out == ("images",)
    assert_matches(source, tmp_path / "out")


def test_a_model_that_needs_optimum_intel_says_how_to_get_it(tmp_path):
    assert not has_exporter()
    default_config("mpt").save_pretrained(tmp_path / "source")
    with pytest.raises(pagecast.PagecastError, match=re.escape("pip install '.[convert]'")):
        pagecast.convert(Path(tmp_path / "source"), tmp_path / "out")


def test_a_model_that_cannot_run_without_weights_is_refused_by_its_kinds_of_layer(tmp_path):
    default_config("deepseek_v4").save_pretrained(tmp_path / "source")
    with pytest.raises(pagecast.PagecastError, match="it has layers of compressed_sparse_attention"):
        pagecast.convert(tmp_path / "source", tmp_path / "out")
