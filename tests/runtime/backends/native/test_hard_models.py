"""Models whose weights are built to defeat the kernels' approximations, under the default settings."""

import numpy as np
import pytest
import torch
import transformers

import pagecast
from pagecast.host.hardware import Cpu
from pagecast.runtime.backends import backend
from tests.checkpoints import edit_weights, write_tiny_checkpoint
from tests.stepping import artifact_logprobs, mean_kl, random_tokens

pytestmark = pytest.mark.slow

SINK, HEAD_SIZE, CONTEXT = 7, 32, 16000


def add_sinks(tensors):
    """The first layer's heads score SINK 6 nats above every other token, and its value is zero."""
    prefix = "model.layers.0.self_attn."
    embeddings, norm = tensors["model.embed_tokens.weight"], tensors["model.layers.0.input_layernorm.weight"]
    embeddings[:, 0], embeddings[SINK], norm[0] = 0, torch.eye(128)[0], 1
    for name in ("q_proj.weight", "q_proj.bias", "k_proj.weight", "k_proj.bias", "v_proj.bias"):
        tensors[prefix + name].zero_()
    slowest = slice(HEAD_SIZE // 2 - 1, None, HEAD_SIZE)  # RoPE hardly turns this channel
    tensors[prefix + "q_proj.bias"][slowest] = 6 * HEAD_SIZE**0.5 / 128**0.5
    tensors[prefix + "k_proj.weight"][slowest, 0] = 1
    tensors[prefix + "v_proj.weight"][:, 0] = 0
    tensors[prefix + "o_proj.weight"] *= 32


def add_value_bias(tensors):
    """Two channels of each of the second layer's values are near ±100, and cancel in `o_proj`."""
    bias, output = (tensors[f"model.layers.1.self_attn.{name}"] for name in ("v_proj.bias", "o_proj.weight"))
    bias[3::HEAD_SIZE], bias[4::HEAD_SIZE] = 100, -100
    output[:, 4::HEAD_SIZE] = output[:, 3::HEAD_SIZE]
    output *= 3
    tensors["model.layers.1.self_attn.q_proj.weight"] *= 4  # so that errors do not average out


@pytest.fixture(scope="module", params=[add_sinks, add_value_bias])
def hard_model(request, tmp_path_factory):
    """An int8 artifact, tokens that fill its context, and transformers' logprobs for them."""
    folder, rope = tmp_path_factory.mktemp("hard"), {"rope_type": "default", "rope_theta": 1e9}
    source = write_tiny_checkpoint(
        "qwen2", folder / "source", max_position_embeddings=CONTEXT, rope_parameters=rope
    )
    edit_weights(source, request.param)
    pagecast.convert(source, folder / "artifact", check=False)
    tokens = np.array(random_tokens(CONTEXT, below=40))
    tokens[tokens == SINK] += 1
    tokens[::24] = SINK
    with torch.no_grad():
        logits = transformers.AutoModelForCausalLM.from_pretrained(source)(torch.tensor(tokens)[None]).logits
    return folder / "artifact", tokens.tolist(), logits[0].log_softmax(-1).numpy()


def test_the_native_kernels_stay_close_to_transformers_at_every_length(hard_model):
    folder, tokens, expected = hard_model
    actual = artifact_logprobs(folder, tokens)
    for end in (250, 1000, 4000, 16000):
        assert mean_kl(expected[end - 250 : end], actual[end - 250 : end]) < 0.005


def test_so_do_the_stock_kernels_where_the_native_ones_cannot_run(hard_model, monkeypatch):
    monkeypatch.setattr(backend, "this_cpu", lambda: Cpu("unknown", frozenset()))
    folder, tokens, expected = hard_model
    assert mean_kl(expected[:1000], artifact_logprobs(folder, tokens[:1000])) < 0.001
