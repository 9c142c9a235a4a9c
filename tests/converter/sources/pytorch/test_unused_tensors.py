"""A checkpoint's tensor is loaded or refused, unless it cannot change the logits."""

import numpy as np
import pytest
import torch

import pagecast
from tests.checkpoints import VOCABULARY, edit_weights, source_logprobs
from tests.sources import reference_logprobs
from tests.stepping import random_tokens

TOKENS = random_tokens(10)


@pytest.mark.parametrize(
    "name",
    [
        "lm_head.bias",
        "model.norm.bias",
        "model.embedding_norm.weight",
        "model.layers.0.self_attn.sinks",
        "model.layers.0.mlp.up_proj.weight_scale",  # of a quantisation that the config does not name
    ],
)
def test_a_tensor_that_the_model_has_no_place_for_is_refused(source, tmp_path, name):
    edit_weights(source, lambda tensors: tensors.update({name: torch.ones(4)}))
    with pytest.raises(pagecast.PagecastError, match=f"unused: {name}"):
        pagecast.convert(source, tmp_path / "out")


def test_masks_tables_and_training_heads_are_left_out(source, checkpoint, tmp_path):
    buffers = ("bias", "masked_bias", "rotary_emb.inv_freq", "rotary_emb.cos_cached", "k_proj.k_scale")
    names = [
        *(f"model.layers.0.self_attn.{buffer}" for buffer in buffers),
        "v_head.summary.weight",
        "score.weight",
    ]
    edit_weights(source, lambda tensors: tensors.update({name: torch.ones(4) for name in names}))
    expected = source_logprobs(checkpoint("llama"), TOKENS)
    np.testing.assert_allclose(reference_logprobs(source, tmp_path, TOKENS), expected, atol=2e-4)


def test_a_head_of_its_own_is_used_though_the_config_ties_it(source, tmp_path):
    edit_weights(source, lambda tensors: tensors.update({"lm_head.weight": torch.zeros(VOCABULARY, 128)}))
    np.testing.assert_allclose(reference_logprobs(source, tmp_path, TOKENS), -np.log(VOCABULARY), atol=1e-5)
