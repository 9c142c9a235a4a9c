"""GPTQ, AWQ, compressed-tensors and FP8 checkpoints, each against the floats that it stands for."""

import json
import shutil
from functools import partial

import numpy as np
import pytest
import torch
import transformers
from compressed_tensors.compressors import BaseCompressor
from compressed_tensors.quantization import preset_name_to_scheme
from compressed_tensors.quantization.utils import calculate_qparams, generate_gparam

import pagecast
from pagecast.converter.sources.pytorch.tensors import read_tensors
from pagecast.converter.sources.quantized.placeholders import quantized_matrix
from pagecast.host.hardware import this_cpu
from tests.checkpoints import edit_json, edit_weights, source_logprobs, write_tiny_checkpoint
from tests.quantized_sources import artifact_matrices, offered_values
from tests.sources import reference_logprobs, staged
from tests.stepping import artifact_logprobs, mean_kl, random_tokens

TOKENS = random_tokens(70)
MODULE = "model.layers.1.mlp.down_proj"


def words(fields, bits, less=0):
    """Each row as one long number, lowest field first, cut into words. `less` is taken from each word."""
    numbers = (sum(value << bits * i for i, value in enumerate(row)) for row in fields.tolist())
    data = b"".join(number.to_bytes(fields.shape[1] * bits // 8, "little") for number in numbers)
    return torch.from_numpy(
        (np.frombuffer(data, "<u4") - np.uint32(less)).view(np.int32).reshape(len(fields), -1)
    )


def random_integers(weight, bits, size, *, is_symmetric=False, is_shuffled=False, least_zero=0):
    rows, columns = weight.shape
    groups = (torch.randperm(columns) if is_shuffled else torch.arange(columns)) // (
        size if size > 0 else columns
    )
    values = torch.randint(2**bits, (rows, columns))
    zeros = torch.randint(least_zero, 2**bits, (rows, int(groups.max()) + 1))
    zeros = zeros.fill_(2 ** (bits - 1)) if is_symmetric else zeros
    scales = ((1 + torch.rand(zeros.shape)) * 0.12 / 2**bits).half()
    return values, zeros, scales, groups, (values - zeros[:, groups]) * scales.float()[:, groups]


def gptq(weight, bits=4, size=64, layout="gptq", **options):
    values, zeros, scales, groups, exact = random_integers(
        weight, bits, size, least_zero=int(bits == 3), **options
    )
    ones = sum(1 << shift for shift in range(0, 32, bits)) * (layout == "gptq")
    packed_zeros = words(zeros.T - 1, 3) if bits == 3 else words(zeros.T, bits, less=ones)
    parts = {
        "qweight": words(values, bits).T,
        "qzeros": packed_zeros,
        "scales": scales.T,
        "g_idx": groups.int(),
    }
    config = {"quant_method": "gptq", "bits": bits, "group_size": size, "checkpoint_format": layout}
    return parts | {"bias": torch.zeros(len(weight))}, exact, config


def awq(weight, size=128):
    values, zeros, scales, _, exact = random_integers(weight, 4, size)
    order = torch.arange(len(weight)).view(-1, 8)[:, [0, 2, 4, 6, 1, 3, 5, 7]].flatten()
    parts = {"qweight": words(values[order].T, 4), "qzeros": words(zeros[order].T, 4), "scales": scales.T}
    return parts, exact, {"quant_method": "awq", "bits": 4, "group_size": size, "version": "GEMM"}


def compressed(weight, preset, layout):
    """As the library compresses and expands it."""
    arguments = (scheme := preset_name_to_scheme(preset, ["Linear"])).weights
    height, width = arguments.block_structure or (1, arguments.group_size or weight.shape[1])
    padded = torch.nn.functional.pad(weight, (0, 0, 0, -len(weight) % height))
    blocks = padded.unflatten(1, (-1, width)).unflatten(0, (-1, height)).transpose(1, 2).flatten(2)
    blocks = weight.view(1, -1) if arguments.strategy == "tensor" else blocks
    extra = {"global_scale": generate_gparam(weight.min(), weight.max())} if preset.startswith("NV") else {}
    scales, zeros = calculate_qparams(blocks.amin(-1), blocks.amax(-1), arguments, **extra)
    state = {"weight": weight, "weight_scale": scales.half().float(), "weight_zero_point": zeros}
    compressor = BaseCompressor.get_value_from_registry(layout)
    parts = compressor.compress(state | {f"weight_{key}": value for key, value in extra.items()}, scheme)
    groups = {"group_0": scheme.model_dump(mode="json")}
    config = {"quant_method": "compressed-tensors", "format": layout, "config_groups": groups}
    return (
        parts | {"input_scale": torch.ones(1)},
        compressor.decompress(parts, scheme)["weight"].float(),
        config,
    )


def compressed_in_act_order(weight):
    """Packed by hand: published checkpoints have this layout, which the installed library cannot read."""
    values, _, scales, groups, exact = random_integers(weight, 4, 64, is_symmetric=True, is_shuffled=True)
    parts = {
        "packed": words(values, 4),
        "scale": scales,
        "g_idx": groups.int(),
        "shape": torch.tensor(weight.shape),
    }
    scheme = {"weights": {"num_bits": 4, "group_size": 64, "actorder": "group"}}
    config = {
        "quant_method": "compressed-tensors",
        "format": "pack-quantized",
        "config_groups": {"a": scheme},
    }
    return {f"weight_{key}": value for key, value in parts.items()}, exact, config


def fp8(weight, block=None):
    grid = (len(weight) // block[0], weight.shape[1] // block[1]) if block else ()
    values, scales = (weight * 400).to(torch.float8_e4m3fn), (1 + torch.rand(grid)) / 600
    config = transformers.FineGrainedFP8Config(weight_block_size=block)
    exact = values.float() * (torch.kron(scales, torch.ones(block)) if block else scales)
    return {"weight": values, "weight_scale_inv": scales}, exact, config.to_dict()


def quantise(original, folder, method, only=""):
    """The checkpoint with its layers' matrices quantised, and the same model in floats."""
    packed, expanded = (shutil.copytree(original, folder / name) for name in ("packed", "expanded"))
    results = {}
    torch.manual_seed(0)

    def expand(tensors):
        for name, tensor in tensors.items():
            if name.endswith("_proj.weight") and only in name:
                results[name] = method(tensor.float())
                tensors[name] = results[name][1].contiguous()

    def pack(tensors):
        for name, (parts, *_) in results.items():
            del tensors[name]
            for part, tensor in parts.items():
                tensors.setdefault(name.replace(".weight", f".{part}"), tensor.contiguous())

    edit_weights(expanded, expand)
    edit_weights(packed, pack)
    edit_json(packed / "config.json", quantization_config=next(iter(results.values()))[2])
    return (
        packed,
        expanded,
        {name.removesuffix(".weight"): result[1].numpy() for name, result in results.items()},
    )


@pytest.fixture(scope="module")
def original(tmp_path_factory):
    return write_tiny_checkpoint("qwen2", tmp_path_factory.mktemp("qwen2"), intermediate_size=256)


def library(preset, layout):
    return partial(compressed, preset=preset, layout=f"{layout}-quantized")


@pytest.mark.parametrize(
    ("method", "name", "kept"),
    [
        (gptq, "GPTQ int4", ("int4", 64)),
        (partial(gptq, layout="gptq_v2", size=-1), "GPTQ int4", ("int4", 256)),
        (partial(gptq, bits=2, size=32), "GPTQ int2", ("int4", 32)),
        (partial(gptq, bits=3), "GPTQ int3", ("int4", 64)),
        (partial(gptq, bits=8, is_symmetric=True), "GPTQ int8", ("int8", 64)),
        (partial(gptq, bits=8), "GPTQ int8", None),
        (partial(gptq, is_shuffled=True), "GPTQ int4", None),
        (partial(gptq, size=16), "GPTQ int4", None),
        (partial(gptq, size=96), "GPTQ int4", None),
        (awq, "AWQ int4", ("int4", 128)),
        (library("W4A16", "pack"), "compressed-tensors int4", ("int4", 128)),
        (library("W4A16_ASYM", "pack"), "compressed-tensors int4", ("int4", 128)),
        (library("W8A16", "pack"), "compressed-tensors int8", ("int8", 128)),
        (library("W8A8", "int"), "compressed-tensors int8", ("int8", 256)),
        (library("FP8", "float"), "compressed-tensors fp8", None),
        (library("FP8_DYNAMIC", "float"), "compressed-tensors fp8", None),
        (library("FP8_BLOCK", "float"), "compressed-tensors fp8", None),
        (library("MXFP8A16", "mxfp8"), "compressed-tensors mxfp8", None),
        (library("MXFP4A16", "mxfp4-pack"), "compressed-tensors mxfp4", ("mxfp4", 32)),
        (library("NVFP4A16", "nvfp4-pack"), "compressed-tensors nvfp4", None),
        (compressed_in_act_order, "compressed-tensors int4", None),
        (fp8, "FP8", None),
        (partial(fp8, block=(64, 32)), "FP8", None),
    ],
)
def test_a_matrix_is_read_as_the_floats_that_it_stands_for(original, tmp_path, method, name, kept):
    packed, _, exact = quantise(original, tmp_path, method, only=MODULE)
    checkpoint, expected = staged(packed, tmp_path), exact[MODULE]
    matrix, some = quantized_matrix(read_tensors(checkpoint)[f"{MODULE}.weight"]), np.array([77, 3, 64, 3])
    precision = 2**-8 if "nvfp4" in name else 0  # the library rounds this one to bf16
    np.testing.assert_allclose(matrix.rows(slice(None)), expected, rtol=precision)
    np.testing.assert_allclose(matrix.rows(some), expected[some], rtol=precision)
    assert checkpoint.source.quantization == name
    assert matrix.kept_as == kept
    if kept:
        np.testing.assert_array_equal(offered_values(matrix), expected)


@pytest.mark.parametrize(("factor", "is_kept"), [(1.0001, True), (1e-5, False), (1e9, False)])
def test_integers_are_kept_only_if_f16_holds_their_scales(original, tmp_path, factor, is_kept):
    packed, *_ = quantise(original, tmp_path, gptq, only=MODULE)
    edit_weights(packed, lambda t: t.update({f"{MODULE}.scales": t[f"{MODULE}.scales"].float() * factor}))
    assert (
        bool(quantized_matrix(read_tensors(staged(packed, tmp_path))[f"{MODULE}.weight"]).kept_as) == is_kept
    )


@pytest.mark.slow
def test_a_checkpoint_of_mixed_formats_converts_with_its_integers(original, tmp_path):
    def method(weight):
        preset, layout = {64: ("W8A8", "int"), 128: ("W4A16_ASYM", "pack"), 256: ("MXFP4A16", "mxfp4-pack")}[
            len(weight)
        ]
        parts, exact, config = library(preset, layout)(weight)
        groups[preset] = config["config_groups"]["group_0"] | {"format": config["format"]}
        return parts, exact, config | {"format": "mixed-precision", "config_groups": groups}

    groups = {}
    packed, expanded, exact = quantise(original, tmp_path, method)
    manifest = pagecast.convert(packed, out := tmp_path / "out")
    assert manifest.source.quantization == "compressed-tensors int4 and int8 and mxfp4"
    assert {(t.rows, t.precision) for t in manifest.tensors} == {
        (64, "int8"),
        (128, "int4"),
        (256, "mxfp4"),
        (400, "int8"),
    }
    for name in (stored := artifact_matrices(out)).keys() & exact:
        np.testing.assert_array_equal(stored[name], exact[name])
    for kernels in ["stock", *["native"] * bool(this_cpu().kernel_isas)]:
        assert (
            mean_kl(source_logprobs(expanded, TOKENS), artifact_logprobs(out, TOKENS, 33, kernels=kernels))
            < 0.002
        )


@pytest.mark.slow
def test_quantised_experts_beside_f16_weights_keep_their_integers(checkpoint, tmp_path):
    halved = shutil.copytree(checkpoint("qwen3_moe"), tmp_path / "f16")
    edit_weights(halved, lambda tensors: tensors.update({name: t.half() for name, t in tensors.items()}))
    packed, expanded, exact = quantise(halved, tmp_path, partial(awq, size=64))
    expected = source_logprobs(expanded, TOKENS)
    np.testing.assert_allclose(reference_logprobs(packed, tmp_path, TOKENS), expected, atol=2e-4)
    pagecast.convert(packed, out := tmp_path / "out", check=False)
    stored = artifact_matrices(out)
    assert len(exact) == 32 and all(np.array_equal(stored[name], values) for name, values in exact.items())


@pytest.mark.slow
def test_a_stack_with_an_unquantised_expert_is_read_whole(checkpoint, tmp_path):
    packed, expanded, _ = quantise(checkpoint("qwen3_moe"), tmp_path, gptq, only=".experts.2.")
    pagecast.convert(packed, out := tmp_path / "out", weights="fp16", check=False)
    expected = source_logprobs(expanded, TOKENS)
    np.testing.assert_allclose(artifact_logprobs(out, TOKENS, precision="exact"), expected, atol=5e-3)


def changed(part, change):
    return lambda tensors: tensors.update(
        {f"{MODULE}.{part}": change(tensors.get(f"{MODULE}.{part}")).clone()}
    )


@pytest.mark.parametrize(
    ("method", "damage", "message"),
    [
        (
            gptq,
            lambda t: t.pop(f"{MODULE}.qzeros"),
            "down_proj of packed cannot be read: its qzeros is missing",
        ),
        (gptq, changed("scales", lambda t: t[1:]), "shapes of its qweight, qzeros and scales"),
        (gptq, changed("g_idx", lambda t: t + 1), "its g_idx"),
        (awq, changed("qweight", lambda t: t[:128]), "wrong shape: .*down_proj.weight"),
        (awq, changed("qweight", lambda t: t.short()), "32-bit integers"),
        (awq, changed("pre_quant_scale", lambda _: torch.ones(256)), "does not read: .*pre_quant_scale"),
        (
            awq,
            lambda t: t.update({"model.layers.0.mlp.act.scales": torch.ones(9)}),
            "does not read: .*act.scales",
        ),
        (gptq, changed("bias", lambda t: t + 1), "unused: .*down_proj.bias"),
        (fp8, lambda t: t.pop(f"{MODULE}.weight_scale_inv"), "does not read: .*down_proj.weight"),
        (
            fp8,
            changed("weight_scale_inv", lambda _: torch.ones(2, 2)),
            r"scales of shape \[2, 2\] do not fit",
        ),
        (
            library("W4A16_ASYM", "pack"),
            lambda t: t.pop(f"{MODULE}.weight_zero_point"),
            "no weight_zero_point",
        ),
        (
            library("NVFP4A16", "nvfp4-pack"),
            lambda t: t.pop(f"{MODULE}.weight_global_scale"),
            "no weight_global",
        ),
        (
            library("MXFP4A16", "mxfp4-pack"),
            changed("weight_global_scale", lambda _: torch.tensor([2.0])),
            "take no weight_global_scale",
        ),
    ],
)
def test_tensors_that_make_no_matrix_are_refused(original, tmp_path, method, damage, message):
    packed, *_ = quantise(original, tmp_path, method, only=MODULE)
    edit_weights(packed, damage)
    with pytest.raises(pagecast.PagecastError, match=message):
        pagecast.convert(packed, tmp_path / "out")


@pytest.mark.parametrize("method", [gptq, library("W4A16", "pack")])
def test_act_order_without_its_order_is_refused(original, tmp_path, method):
    packed, *_ = quantise(original, tmp_path, method, only=MODULE)
    edit_weights(packed, lambda tensors: tensors.pop(f"{MODULE}.g_idx", None))
    stated = json.loads((packed / "config.json").read_text())["quantization_config"] | {"desc_act": True}
    for group in stated.get("config_groups", {}).values():
        group["weights"]["actorder"] = "group"
    edit_json(packed / "config.json", quantization_config=stated)
    with pytest.raises(pagecast.PagecastError, match=r"it has no (weight_)?g_idx"):
        pagecast.convert(packed, tmp_path / "out")


_COMPRESSED = {
    "quant_method": "compressed-tensors",
    "format": "dense",
    "config_groups": {"a": {"weights": {}}},
}


@pytest.mark.parametrize(
    ("config", "message"),
    [
        ({"quant_method": "bitsandbytes"}, "by bitsandbytes"),
        ({"bits": 4, "group_size": 64}, "by a method that its config does not name"),
        ({"quant_method": "gptq", "bits": 4, "checkpoint_format": "marlin"}, "in the marlin layout"),
        ({"quant_method": "gptq", "bits": 4, "rotation": "hadamard"}, "with `rotation`"),
        ({"quant_method": "awq", "version": "gemv"}, "in the gemv layout"),
        ({"quant_method": "awq", "version": "gemm", "checkpoint_format": "gemv_fast"}, "gemv_fast layout"),
        ({"quant_method": "awq", "rotation": "hadamard"}, "by AWQ with `rotation`"),
        ({"quant_method": "fp8", "weight_block_size": [128]}, "in blocks of"),
        (_COMPRESSED, "in the dense format"),
        (_COMPRESSED | {"sparsity_config": {"format": "sparse-24-bitmask"}}, "sparse-24-bitmask"),
        (_COMPRESSED | {"transform_config": {"config_groups": {}}}, "with transforms"),
    ],
)
def test_other_schemes_are_refused_by_their_config(source, tmp_path, config, message):
    edit_json(source / "config.json", quantization_config=config)
    with pytest.raises(pagecast.PagecastError, match=f"{message}.*Convert the original checkpoint"):
        pagecast.convert(source, tmp_path / "out")


def test_no_adapter_is_merged_into_a_quantised_base(original, tmp_path):
    packed, *_ = quantise(original, tmp_path, gptq, only=MODULE)
    (adapter := tmp_path / "adapter").mkdir()
    (adapter / "adapter_model.safetensors").touch()
    (adapter / "adapter_config.json").write_text(
        f'{{"peft_type": "LORA", "base_model_name_or_path": "{packed}"}}'
    )
    with pytest.raises(pagecast.PagecastError, match="base of adapter is quantised"):
        pagecast.convert(adapter, tmp_path / "out")
