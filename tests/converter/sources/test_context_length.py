"""How far RoPE scaling stretches a model's context."""

import json

import numpy as np
import pytest
import transformers

import pagecast
from pagecast.converter.sources.configs import describe_architecture
from tests.checkpoints import source_logprobs
from tests.converter.sources.test_exports import export
from tests.stepping import artifact_logprobs, random_tokens

pytestmark = pytest.mark.slow

YARN = {"type": "yarn", "factor": 4, "original_max_position_embeddings": 64}
LLAMA3 = YARN | {"type": "llama3", "factor": 8.0, "low_freq_factor": 1.0, "high_freq_factor": 4.0}


@pytest.mark.parametrize("exported", [False, True])
def test_yarn_that_was_added_to_a_config_matches_transformers_to_its_end(source, tmp_path, exported):
    fields = json.loads((source / "config.json").read_text())
    del fields["rope_parameters"]
    fields |= {"rope_scaling": YARN, "max_position_embeddings": 64}
    (source / "config.json").write_text(json.dumps(fields))
    given = export(source, tmp_path / "export") if exported else source
    manifest = pagecast.convert(given, tmp_path / "out", weights="fp16", check=False)
    assert manifest.architecture.context_length == 256
    tokens = random_tokens(256)
    actual = artifact_logprobs(tmp_path / "out", tokens, 100, precision="exact")
    np.testing.assert_allclose(actual, source_logprobs(source, tokens), atol=1e-3)


@pytest.mark.parametrize(
    ("model_type", "stated", "scaling", "context"),
    [
        ("llama", 64, None, 64),
        ("qwen2", 64, YARN, 256),
        ("qwen2", 80, YARN, 256),
        ("qwen2", 256, YARN, 256),
        ("qwen2", 300, YARN, 300),
        ("llama", 64, {"type": "yarn", "factor": 4.0}, 256),
        ("llama", 64, {"type": "linear", "factor": 2.0}, 128),
        ("llama", 128, LLAMA3, 128),
        ("gemma3_text", 512, {"rope_type": "linear", "factor": 8.0}, 512),
    ],
    ids=str,
)
def test_the_context_is_the_longer_of_the_stated_and_the_stretched(model_type, stated, scaling, context):
    config = transformers.AutoConfig.for_model(
        model_type, max_position_embeddings=stated, rope_scaling=scaling and dict(scaling)
    )
    assert describe_architecture(config, parameters=1).context_length == context
