"""A GGUF is the model that it was made from, and keeps its integers where a format holds them."""

import gguf
import numpy as np
import pytest
import torch
import transformers
from transformers.modeling_gguf_pytorch_utils import load_gguf_checkpoint

import pagecast
from pagecast.converter.sources.gguf.blocks import as_matrix
from pagecast.converter.sources.gguf.reader import GgufTensor, read_gguf
from pagecast.host.hardware import this_cpu
from tests.adapters import assert_takes_an_adapter
from tests.checkpoints import TEMPLATE, source_logprobs, write_tiny_checkpoint
from tests.gguf_files import gguf_contents, write_gguf
from tests.quantized_sources import artifact_matrices, offered_values
from tests.sources import reference_logprobs
from tests.stepping import artifact_logprobs, mean_kl, random_tokens

TOKENS = random_tokens(80)
KERNELS = ["stock", *["native"] * bool(this_cpu().kernel_isas)]
_GEMMA4_EXPERTS = {
    "enable_moe_block": True,
    "num_experts": 4,
    "top_k_experts": 2,
    "moe_intermediate_size": 64,
}
_KEYS_AS_VALUES = {"attention_k_eq_v": True, "num_global_key_value_heads": 1, "num_kv_shared_layers": 0}
_AS_PUBLISHED = {
    "llama+biases": {"attention_bias": True, "mlp_bias": True},
    "gemma3_text": {"num_hidden_layers": 6, "layer_types": None, "query_pre_attn_scalar": 64},
    "gemma4_text+experts": _GEMMA4_EXPERTS | _KEYS_AS_VALUES | {"hidden_size_per_layer_input": 0},
    "mistral": {"sliding_window": None},
    "qwen3_moe": {"norm_topk_prob": True},
    "qwen3_5_moe_text": {"linear_value_head_dim": 32},
}


def tiny(name, folder):
    return write_tiny_checkpoint(name, folder / "original", **_AS_PUBLISHED.get(name, {}))


@pytest.mark.parametrize(
    "name",
    [
        *("llama+biases", "llama+llama3", "llama+yarn", "llama+linear"),
        *("mixtral", "ministral3", "phi3+longrope"),
        *("qwen2", "qwen3", "qwen3_moe", "qwen3_5_text", "qwen3_5_moe_text", "granite", "granitemoe", "lfm2"),
        *("gemma2", "gemma3_text", "gemma4_text", "gemma4_text+experts", "gpt_oss", "mistral"),
    ],
)
def test_a_gguf_in_floats_gives_the_logits_of_its_checkpoint(name, tmp_path):
    write_gguf(path := tmp_path / "model.gguf", *gguf_contents(original := tiny(name, tmp_path)))
    expected = source_logprobs(original, TOKENS)
    np.testing.assert_allclose(reference_logprobs(path, tmp_path, TOKENS), expected, atol=2e-4)


@pytest.mark.parametrize("name", ["llama", "qwen3_5_text"])
@pytest.mark.slow
def test_an_adapter_of_the_checkpoint_fits_though_a_gguf_reorders_rows(name, tmp_path):
    write_gguf(path := tmp_path / "model.gguf", *gguf_contents(original := tiny(name, tmp_path)))
    pagecast.convert(path, tmp_path / "out", weights="fp16", check=False)
    assert_takes_an_adapter(tmp_path / "out", original, TOKENS)


def test_fused_projections_are_split_and_mtp_layers_left_out(tmp_path):
    metadata, tensors = gguf_contents(original := tiny("qwen3_5_text", tmp_path))
    for whole, parts in {
        "0.attn_qkv_gate": ("attn_qkv", "attn_gate"),
        "0.ssm_beta_alpha": ("ssm_beta", "ssm_alpha"),
        "1.attn_qkv": ("attn_q", "attn_k", "attn_v"),
    }.items():
        tensors[f"blk.{whole}.weight"] = np.concatenate(
            [tensors.pop(f"blk.{whole[0]}.{p}.weight") for p in parts]
        )
    tensors["blk.3.nextn.enorm.weight"] = np.ones(128)
    metadata |= {"qwen35.block_count": 4, "qwen35.nextn_predict_layers": 1}
    write_gguf(path := tmp_path / "model.gguf", metadata, tensors)
    expected = source_logprobs(original, TOKENS)
    np.testing.assert_allclose(reference_logprobs(path, tmp_path, TOKENS), expected, atol=2e-4)


@pytest.mark.parametrize("name", ["gemma3_text", "gemma4_text"])
def test_keys_that_describe_a_projector_leave_the_text_model_as_it_is(name, tmp_path):
    metadata, tensors = gguf_contents(original := tiny(name, tmp_path))
    keys = {"mm.tokens_per_image": 256, "vision.block_count": 27, "vision.attention.head_count": 16}
    keys |= {"vision.attention.layer_norm_epsilon": 1e-6, "vision.image_size": 896, "audio.block_count": 12}
    metadata |= {f"{metadata['general.architecture']}.{key}": value for key, value in keys.items()}
    write_gguf(path := tmp_path / "model.gguf", metadata, tensors)
    expected = source_logprobs(original, TOKENS)
    np.testing.assert_allclose(reference_logprobs(path, tmp_path, TOKENS), expected, atol=2e-4)


def test_the_header_is_read_as_the_library_reads_it(checkpoint, tmp_path):
    metadata, tensors = gguf_contents(checkpoint("mixtral"))
    write_gguf(path := tmp_path / "model.gguf", metadata, tensors, lambda _: "Q5_1")
    ours, theirs = read_gguf([path]), gguf.GGUFReader(path)
    fields = {key: field.contents() for key, field in theirs.fields.items() if not key.startswith("GGUF.")}
    assert ours.metadata == {key: pytest.approx(v) if type(v) is float else v for key, v in fields.items()}
    assert {
        name: (tensor.shape[::-1], tensor.kind, tensor.data.tobytes())
        for name, tensor in ours.tensors.items()
    } == {
        tensor.name: (tuple(tensor.shape), tensor.tensor_type, tensor.data.tobytes())
        for tensor in theirs.tensors
    }


@pytest.mark.parametrize(
    ("kind", "kept"),
    [
        *[("Q4_0", "int4"), ("Q5_0", "int8"), ("Q8_0", "int8"), ("IQ4_NL", "int8"), ("MXFP4", "mxfp4")],
        *[(kind, None) for kind in ("Q4_1", "Q4_K", "Q6_K", "IQ4_XS")],
    ],
)
def test_integers_are_offered_only_where_they_give_the_very_same_values(kind, kept):
    kind = gguf.GGMLQuantizationType[kind]
    block_values, block_bytes = gguf.GGML_QUANT_SIZES[kind]
    blocks = np.random.default_rng(0).integers(0, 256, (6, 512 // block_values, block_bytes), np.uint8)
    blocks[..., 1] &= 0xBF  # finite scales, of either sign
    blocks[..., 0] = blocks[..., 0] % 16 + 120
    matrix = as_matrix(GgufTensor((6, 512), kind, blocks.reshape(6, -1)), "a", "b")
    assert (matrix.kept_as and matrix.kept_as[0]) == kept
    if kept:
        np.testing.assert_array_equal(offered_values(matrix), gguf.dequantize(blocks.reshape(6, -1), kind))


@pytest.mark.slow
def test_a_quantised_gguf_converts_to_what_transformers_reads_from_it(tmp_path):
    kinds = {"attn_v": "Q8_0", "attn_k": "Q5_0", "ffn_down": "Q4_1", "output": "Q8_0"}
    metadata, tensors = gguf_contents(
        write_tiny_checkpoint("llama", tmp_path / "a", tie_word_embeddings=False)
    )
    metadata |= {"general.file_type": 2, "general.license": "MIT", "general.sampling.temp": 0.6}
    write_gguf(
        path := tmp_path / "m.gguf", metadata, tensors, lambda name: kinds.get(name.split(".")[-2], "Q4_0")
    )
    (tmp_path / "LICENSE").write_text("Of another download.")
    manifest = pagecast.convert(path, out := tmp_path / "out")

    theirs = transformers.AutoModelForCausalLM.from_pretrained(tmp_path / "a")
    theirs.load_state_dict(load_gguf_checkpoint(path, return_tensors=True, model_to_load=theirs)["tensors"])
    assert {(tensor.name.split(".")[-1], tensor.precision) for tensor in manifest.tensors} == {
        *((name, "int4") for name in ("embed_tokens", "q_proj", "o_proj", "gate_proj", "up_proj")),
        *((name, "int8") for name in ("k_proj", "v_proj", "down_proj", "lm_head")),
    }
    for name, values in artifact_matrices(out).items():
        error = np.abs(values - theirs.get_submodule(name).weight.detach().numpy()).max()
        assert 0 < error < 0.002 if "down_proj" in name else error == 0, name
    with torch.no_grad():
        expected = theirs(torch.tensor([TOKENS])).logits[0].log_softmax(-1).numpy()
    for kernels in KERNELS:
        assert mean_kl(expected, artifact_logprobs(out, TOKENS, 33, kernels=kernels)) < 0.002
    assert manifest.quality.kl < 0.002
    assert (manifest.source.name, manifest.source.quantization) == ("m.gguf", "GGUF Q4_0")
    assert (manifest.source.licence, "LICENSE" in manifest.files) == ("mit", False)
    assert (manifest.tokens.stop_ids, manifest.tokens.count, manifest.sampling.temperature) == (
        (2,),
        380,
        0.6,
    )
    assert (out / "chat_template.jinja").read_text() == TEMPLATE


@pytest.mark.slow
@pytest.mark.parametrize(
    ("name", "kind", "kept"),
    [("qwen3_5_moe_text", "Q4_0", "int4"), ("gpt_oss", "MXFP4", "mxfp4"), ("gemma4_text", "Q4_0", "int4")],
)
def test_experts_and_rearranged_matrices_keep_their_integers(name, kind, kept, tmp_path):
    metadata, tensors = gguf_contents(tiny(name, tmp_path))
    values = write_gguf(
        path := tmp_path / "m.gguf", metadata, tensors, lambda tensor: "F32" if "_inp" in tensor else kind
    )
    write_gguf(expanded := tmp_path / "expanded.gguf", metadata, values)
    manifest = pagecast.convert(path, out := tmp_path / "out", check=False)
    assert {tensor.precision for tensor in manifest.tensors if tensor.rows > 6} == {kept}
    expected = reference_logprobs(expanded, tmp_path, TOKENS)
    np.testing.assert_allclose(artifact_logprobs(out, TOKENS, precision="exact"), expected, atol=0.02)
    assert mean_kl(expected, artifact_logprobs(out, TOKENS, 33)) < 0.04
