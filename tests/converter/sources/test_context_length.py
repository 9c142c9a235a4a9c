"""How far RoPE scaling stretches a model's context."""

import json

import numpy as np
import pytest

from pagecast.converter.checkpoints.finding import open_checkpoint
from pagecast.converter.progress import silent
from pagecast.converter.sources.configs import describe_architecture, load_config
from tests.checkpoints import CONTEXT, edit_json, source_logprobs
from tests.gguf_files import gguf_contents, write_gguf
from tests.sources import read_source, reference_logprobs
from tests.stepping import random_tokens

YARN = {"type": "yarn", "factor": 4, "original_max_position_embeddings": 64}
LLAMA3 = YARN | {"type": "llama3", "factor": 8.0, "low_freq_factor": 1.0, "high_freq_factor": 4.0}


def assert_matches_transformers_to_the_end(source, tmp_path):
    assert read_source(source, tmp_path).architecture.context_length == CONTEXT
    tokens = random_tokens(CONTEXT)
    expected = source_logprobs(source, tokens)
    np.testing.assert_allclose(reference_logprobs(source, tmp_path, tokens), expected, atol=1e-3)


def test_yarn_that_was_added_to_a_config_matches_transformers_to_its_end(source, tmp_path):
    edit_json(source / "config.json", rope_parameters=None, rope_scaling=YARN, max_position_embeddings=64)
    assert_matches_transformers_to_the_end(source, tmp_path)


@pytest.mark.parametrize(
    ("model_type", "stated", "scaling", "context"),
    [
        ("llama", 64, None, 64),
        ("qwen2", 64, YARN, 256),
        ("qwen2", 80, YARN, 256),
        ("qwen2", 256, YARN, 256),
        ("qwen2", 300, YARN, 300),
        ("llama", 64, {"type": "yarn", "factor": 4.0}, 64),
        ("llama", 64, {"type": "linear", "factor": 2.0}, 64),
        ("llama", 64, YARN | {"type": "linear"}, 256),
        ("llama", 128, LLAMA3, 128),
        ("gemma3_text", 512, {"rope_type": "linear", "factor": 8.0}, 512),
    ],
    ids=str,
)
def test_only_a_stated_original_context_is_stretched(source, model_type, stated, scaling, context):
    fields = {"model_type": model_type, "max_position_embeddings": stated, "rope_scaling": scaling}
    (source / "config.json").write_text(json.dumps(fields))
    found = open_checkpoint(source, silent)
    assert describe_architecture(found, load_config(found), parameters=1).context_length == context


def test_yarn_with_no_original_context_has_the_frequencies_of_transformers(source, tmp_path):
    edit_json(source / "config.json", rope_parameters={"rope_type": "yarn", "factor": 4.0})
    assert_matches_transformers_to_the_end(source, tmp_path)


@pytest.mark.parametrize(("kind", "original"), [("linear", None), ("yarn", None), ("yarn", CONTEXT)])
def test_a_gguf_has_the_context_that_it_states(checkpoint, tmp_path, kind, original):
    metadata, tensors = gguf_contents(checkpoint("llama"))
    scaling = {"type": kind, "factor": 4.0, "original_context_length": original}
    metadata |= {f"llama.rope.scaling.{key}": value for key, value in scaling.items()}
    write_gguf(path := tmp_path / "m.gguf", metadata, tensors)
    assert read_source(path, tmp_path).architecture.context_length == CONTEXT
