"""A source's own logits for a long sequence, which the quality check compares with."""

import numpy as np
import pytest
import torch
from scipy.special import log_softmax

from tests.checkpoints import ARCHITECTURES, CONTEXT, source_logprobs
from tests.sources import read_source
from tests.stepping import random_tokens

USUAL = ("mistral", "gemma2", "gpt_oss", "gpt2", "bloom", "phi3+longrope")


@pytest.mark.parametrize(
    "name",
    [
        *USUAL,
        *(pytest.param(name, marks=pytest.mark.exhaustive) for name in ARCHITECTURES if name not in USUAL),
    ],
)
def test_the_last_logits_match_transformers_without_a_whole_attention_matrix(checkpoint, tmp_path, name):
    tokens = random_tokens(CONTEXT - 3)
    source = read_source(checkpoint(name), tmp_path)
    with torch.profiler.profile(record_shapes=True) as profile:
        (logits,) = source.logits([tokens], last=200)
    expected = source_logprobs(checkpoint(name), tokens)[-200:]
    np.testing.assert_allclose(log_softmax(logits, axis=-1), expected, atol=1e-3)
    scores = [event.input_shapes[0][-2:] for event in profile.events() if event.name == "aten::softmax"]
    has_own_attention = name == "bloom"
    assert any(min(shape) >= len(tokens) for shape in scores) == has_own_attention
