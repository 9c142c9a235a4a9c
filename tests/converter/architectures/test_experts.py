"""Experts as stacks: in MXFP4, and however many there are."""

import re
import shutil

import numpy as np
import pytest
import torch
from transformers.integrations.mxfp4 import convert_moe_packed_tensors

import pagecast
from pagecast.host.hardware import this_cpu
from scripts.census.checkpoints import write_checkpoint
from scripts.census.configs import shrunk_config
from tests.checkpoints import edit_json, edit_weights, source_logprobs, write_tiny_checkpoint
from tests.mechanisms import assert_matches
from tests.stepping import artifact_logprobs, mean_kl, random_tokens

pytestmark = pytest.mark.slow

TOKENS = random_tokens(70)


@pytest.fixture
def mxfp4(checkpoint, tmp_path):
    """A gpt-oss as it is published, and the same one as transformers expands it."""
    packed, generator = {}, torch.Generator().manual_seed(0)

    def expand(tensors):
        for name in [name for name in tensors if re.search("experts.*proj$", name)]:
            count, inputs, outputs = tensors[name].shape
            blocks = torch.randint(
                256, (count, outputs, inputs // 32, 16), dtype=torch.uint8, generator=generator
            )
            scales = torch.randint(120, 123, blocks.shape[:-1], dtype=torch.uint8, generator=generator)
            packed[name] = {f"{name}_blocks": blocks, f"{name}_scales": scales}
            tensors[name] = convert_moe_packed_tensors(blocks, scales, dtype=torch.float32)

    def pack(tensors):
        for name, parts in packed.items():
            del tensors[name]
            tensors |= parts

    published, expanded = (shutil.copytree(checkpoint("gpt_oss"), tmp_path / name) for name in "ab")
    edit_weights(expanded, expand)
    edit_weights(published, pack)
    edit_json(published / "config.json", quantization_config={"quant_method": "mxfp4"})
    return published, expanded


def test_mxfp4_experts_keep_their_size_and_their_values(mxfp4, tmp_path):
    published, expanded = mxfp4
    manifest, expected = pagecast.convert(published, tmp_path / "out"), source_logprobs(expanded, TOKENS)
    stacks = [tensor for tensor in manifest.tensors if tensor.experts]
    assert [(t.precision, t.size * 8 / (t.experts * t.rows * t.columns)) for t in stacks] == [
        ("mxfp4", 4.25)
    ] * 6
    assert manifest.quality.kl < 0.02
    for kernels in ["stock", *["native"] * bool(this_cpu().kernel_isas)]:
        assert mean_kl(expected, artifact_logprobs(tmp_path / "out", TOKENS, 33, kernels=kernels)) < 0.02
    pagecast.convert(published, tmp_path / "fp16", weights="fp16", check=False)
    np.testing.assert_allclose(
        artifact_logprobs(tmp_path / "fp16", TOKENS, precision="exact"), expected, atol=1e-3
    )


@pytest.mark.parametrize(
    ("damage", "message"),
    [
        (lambda t, key: t.pop(key), "missing: .*down_proj_scales"),
        (lambda t, key: t.update({key: t[key][..., 1:].clone()}), "wrong shape: .*down_proj_scales"),
        (lambda t, key: t[key].fill_(255), "damaged"),
    ],
)
def test_damaged_mxfp4_is_refused(mxfp4, tmp_path, damage, message):
    edit_weights(mxfp4[0], lambda tensors: damage(tensors, "model.layers.1.mlp.experts.down_proj_scales"))
    with pytest.raises(pagecast.PagecastError, match=message):
        pagecast.convert(mxfp4[0], tmp_path / "out", check=False)


def test_the_graph_does_not_grow_with_the_number_of_experts(artifact, tmp_path):
    source = write_tiny_checkpoint("qwen3_moe", tmp_path / "source", num_experts=128, num_experts_per_tok=8)
    manifest = pagecast.convert(source, tmp_path / "out", check=False)
    many, few = (
        (folder / "paged_model.xml").read_text() for folder in (tmp_path / "out", artifact("qwen3_moe"))
    )
    assert many.count("<layer ") < 1.05 * few.count("<layer ")
    assert {(t.experts, t.precision) for t in manifest.tensors if ".experts." in t.name} == {(128, "int8")}
    assert mean_kl(source_logprobs(source, TOKENS), artifact_logprobs(tmp_path / "out", TOKENS, 33)) < 0.01


@pytest.mark.parametrize("name", ["gemma4_text", "llama4_text"])
def test_experts_that_llm_compressor_saved_one_by_one_are_the_same_model(name, tmp_path):
    """transformers has no rule for joining these, and Llama 4's fused ones are also transposed."""
    experts = {"enable_moe_block": True, "num_experts": 3, "top_k_experts": 2, "moe_intermediate_size": 64}
    fused = write_checkpoint(
        shrunk_config(name, **experts if name == "gemma4_text" else {}), tmp_path / "fused"
    )

    def separate(tensors):
        for key in [key for key in tensors if key.endswith(("experts.gate_up_proj", "experts.down_proj"))]:
            module, _, part = key.rpartition(".")
            parts = ("gate_proj", "up_proj") if part == "gate_up_proj" else (part,)
            for index, matrix in enumerate(tensors.pop(key)):
                halves = (matrix.T if name == "llama4_text" else matrix).chunk(len(parts))
                for own, half in zip(parts, halves, strict=True):
                    tensors[f"{module}.{index}.{own}.weight"] = half.contiguous().clone()
        assert any(".experts.0.gate_proj" in key for key in tensors)

    edit_weights(shutil.copytree(fused, tmp_path / "separate"), separate)
    pagecast.convert(tmp_path / "separate", tmp_path / "out", check=False)
    assert_matches(fused, tmp_path / "out")
