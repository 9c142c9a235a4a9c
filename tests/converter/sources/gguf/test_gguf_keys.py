"""Each key of a GGUF means what it means to llama.cpp, or the file is refused.

Every meaning is given as the transformers config that llama.cpp's source amounts to.
"""

import math
import shutil

import numpy as np
import pytest

import pagecast
from pagecast.converter.sources.gguf.config import read_config
from pagecast.converter.sources.gguf.reader import read_gguf
from tests.checkpoints import edit_json, source_logprobs
from tests.gguf_files import gguf_contents, write_gguf
from tests.sources import reference_logprobs, staged
from tests.stepping import random_tokens

TOKENS = random_tokens(80)
_MSCALE = 1 + 0.1 * math.log(4)


def scaling(**keys):
    return {f"rope.scaling.{key}": value for key, value in keys.items()}


def yarn(**changes):
    fields = {"rope_type": "yarn", "rope_theta": 1e4, "factor": 4.0, "original_max_position_embeddings": 64}
    return {"rope_parameters": fields | changes}


def write_with(keys, original, folder):
    metadata, tensors = gguf_contents(original)
    metadata |= {f"{metadata['general.architecture']}.{key}": value for key, value in keys.items()}
    write_gguf(path := folder / "m.gguf", metadata, tensors)
    return path


MEANINGS = [
    ("llama+yarn", scaling(yarn_attn_factor=0.878), yarn(attention_factor=_MSCALE)),
    ("llama+yarn", scaling(attn_factor=0.5), yarn(attention_factor=0.5 * _MSCALE)),
    ("llama+yarn", scaling(yarn_beta_fast=32.0, yarn_beta_slow=1.0, yarn_ext_factor=1.0), {}),
    ("llama", scaling(type="none", factor=4.0), {}),
    (
        "ministral3",
        scaling(yarn_beta_fast=4.0, yarn_beta_slow=2.0, yarn_log_multiplier=0.5),
        yarn(beta_fast=4.0, beta_slow=2.0, mscale=1.0, mscale_all_dim=0.5, llama_4_scaling_beta=0.5),
    ),
    (
        "ministral3",
        scaling(type=None, factor=None),
        yarn(factor=1.0, llama_4_scaling_beta=0.5),
    ),
    (
        "phi3",
        {"rope.dimension_count": 16},
        {"partial_rotary_factor": 0.5, "rope_parameters": None},
    ),
    (
        "gemma2",
        {"attn_logit_softcapping": None, "final_logit_softcapping": None},
        {"attn_logit_softcapping": 50.0, "final_logit_softcapping": 30.0},
    ),
    ("gemma2", {"attention.sliding_window_pattern": 0}, {"layer_types": ["sliding_attention"] * 2}),
    ("gemma4_text", {"final_logit_softcapping": None}, {"final_logit_softcapping": 30.0}),
    ("gpt_oss", {"rope.freq_base_swa": 150000.0} | scaling(yarn_truncate=False), {}),
    ("qwen3_5_text", {"rope.dimension_sections": [3, 3, 2, 0]}, {}),
]


@pytest.mark.parametrize(("name", "keys", "meaning"), MEANINGS)
def test_a_key_has_the_meaning_that_llama_cpp_gives_it(checkpoint, tmp_path, name, keys, meaning):
    path = write_with(keys, checkpoint(name), tmp_path)
    meant = shutil.copytree(checkpoint(name), tmp_path / "meant")
    edit_json(meant / "config.json", **meaning)
    expected = source_logprobs(meant, TOKENS)
    np.testing.assert_allclose(reference_logprobs(path, tmp_path, TOKENS), expected, atol=2e-4)


def test_gemma_2_has_its_window_though_the_file_states_none(checkpoint, tmp_path):
    path = write_with({"attention.sliding_window": None}, checkpoint("gemma2"), tmp_path)
    config = read_config(read_gguf([path]), "m.gguf")
    assert (config["sliding_window"], config["layer_types"][0]) == (4096, "sliding_attention")


@pytest.mark.parametrize(
    ("name", "key", "value"),
    [
        *((name, "rope.dimension_count", 16) for name in ("llama", "qwen3", "gemma2", "gemma4_text", "lfm2")),
        *(("phi3", "rope.dimension_count", count) for count in (0, 15, 64)),
        ("llama", "rope.scaling.attn_factor", 0.5),
        ("llama+linear", "rope.scaling.attn_factor", 0.5),
        ("llama+yarn", "rope.scaling.yarn_beta_fast", 4.0),
        ("llama+yarn", "rope.scaling.yarn_log_multiplier", 1.0),
        ("llama+yarn", "rope.scaling.yarn_ext_factor", 0.0),
        ("llama+yarn", "rope.scaling.yarn_truncate", False),
        ("gpt_oss", "rope.freq_base_swa", 10.0),
        ("gemma4_text", "attention.sliding_window_pattern", [True, True, False, True, True]),
        ("gemma4_text", "attention.shared_kv_layers", 1),
        ("qwen3_5_text", "rope.dimension_sections", [4, 2, 2, 0]),
    ],
)
def test_a_value_that_cannot_be_applied_is_refused_by_its_key(checkpoint, tmp_path, name, key, value):
    with pytest.raises(pagecast.PagecastError, match=f"{key} .*Convert the checkpoint"):
        staged(write_with({key: value}, checkpoint(name), tmp_path), tmp_path)


def test_longrope_with_a_linear_factor_is_refused(checkpoint, tmp_path):
    path = write_with(scaling(type="longrope", factor=2.0), checkpoint("phi3+longrope"), tmp_path)
    with pytest.raises(pagecast.PagecastError, match="in two ways at once"):
        staged(path, tmp_path)


def test_sampling_settings_that_the_runtime_lacks_are_named(checkpoint, tmp_path, caplog):
    metadata, tensors = gguf_contents(checkpoint("llama"))
    metadata |= {"general.sampling.mirostat": 2, "tokenizer.ggml.suppress_tokens": [7]}
    write_gguf(path := tmp_path / "m.gguf", metadata | {"general.sampling.top_k": 20}, tensors)
    staged(path, tmp_path)
    assert "lacks: general.sampling.mirostat, tokenizer.ggml.suppress_tokens." in caplog.text
