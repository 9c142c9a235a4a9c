"""Finding a GGUF, on disk and on the Hub, and refusing one that cannot be read faithfully."""

import shutil
import struct

import numpy as np
import pytest

import pagecast
from pagecast import conversions
from pagecast.converter.checkpoints.finding import open_checkpoint
from pagecast.converter.progress import silent
from pagecast.resolve import open_model
from tests.checkpoints import source_logprobs
from tests.gguf_files import gguf_contents, write_gguf
from tests.hub.fixtures import hub_fixture  # noqa: F401
from tests.hub.stand_in import Repo
from tests.sources import reference_logprobs
from tests.stepping import random_tokens


@pytest.fixture
def contents(checkpoint):
    return gguf_contents(checkpoint("llama"))


def refusal(source, tmp_path):
    with pytest.raises(pagecast.PagecastError) as raised:
        pagecast.convert(source, tmp_path / "out")
    return str(raised.value)


def test_a_split_gguf_is_read_from_any_part_or_from_its_folder(contents, checkpoint, tmp_path):
    (folder := tmp_path / "parts").mkdir()
    write_gguf(folder / "m.gguf", *contents, split_max_tensors=8)
    first, second, third = sorted(folder.iterdir())
    expected = source_logprobs(checkpoint("llama"), tokens := random_tokens(20))
    for source in (second, folder):
        np.testing.assert_allclose(reference_logprobs(source, tmp_path, tokens), expected, atol=2e-4)
    third.unlink()
    assert "m-00003-of-00003.gguf is missing" in refusal(first, tmp_path)
    assert "is one of 3 parts" in refusal(first.rename(folder / "m.gguf"), tmp_path)


def with_type(number):
    entry = b"token_embd.weight" + struct.pack("<IQQ", 2, 128, 400)
    return lambda data: data.replace(entry + bytes(4), entry + struct.pack("<I", number))


@pytest.mark.parametrize(
    ("damage", "message"),
    [
        (lambda data: data[:-100], "is cut short: it has"),
        (lambda data: data[:3000], "its header cannot be read"),
        (lambda data: data[:16] + b"\xff" * 8 + data[24:], "its header cannot be read"),
        (lambda _: b"", "is not a GGUF file"),
        (lambda _: b"version https://git-lfs.github.com/spec/v1\noid sha256:0\nsize 1\n", "LFS"),
        (lambda data: b"GGUF\0\0\0\3" + data[8:], "is big-endian"),
        (lambda data: b"GGUF\1\0\0\0" + data[8:], "has version 1"),
        (lambda data: data.replace(b"blk.1.ffn_up", b"blk.0.ffn_up"), "'blk.0.ffn_up.weight' twice"),
        (lambda data: data.replace(b"bos_token_id", b"eos_token_id"), "eos_token_id' twice"),
        (with_type(199), "token_embd.weight in type number 199"),
        (with_type(9), "token_embd.weight in type Q8_1"),
    ],
)
def test_a_damaged_file_is_refused(contents, tmp_path, damage, message):
    write_gguf(path := tmp_path / "m.gguf", *contents)
    path.write_bytes(damage(path.read_bytes()))
    assert message in refusal(path, tmp_path)


@pytest.mark.parametrize(
    ("settings", "tensors", "message"),
    [
        ({"general.architecture": "rwkv7"}, {}, "its architecture is rwkv7"),
        ({"general.architecture": "clip"}, {}, "a projector for images"),
        ({"general.type": "adapter"}, {}, "is of type adapter"),
        ({"llama.pooling_type": 1}, {}, "an embedding model"),
        ({"llama.attention.clamp_kqv": 8.0}, {}, "it sets llama.attention.clamp_kqv"),
        ({"llama.vision_scale": 2.0}, {}, "it sets llama.vision_scale"),
        ({"llama.vision.block_count": 1}, {"v.post_ln.weight": np.ones(8)}, "unknown: v.post_ln.weight"),
        ({"llama.block_count": None}, {}, "states no llama.block_count"),
        ({"llama.attention.head_count": "four"}, {}, "head_count cannot be 'four'"),
        ({"llama.attention.head_count_kv": 1}, {}, "wrong shape: blk.0.attn_k.weight"),
        ({"llama.rope.scaling.type": "spiral"}, {}, "spiral, is unknown"),
        ({}, {"rope_freqs.weight": np.linspace(1, 3, 16)}, "its rope_freqs are of no RoPE scaling"),
        ({}, {"blk.0.attn_q.scale": np.ones(1)}, "unknown: blk.0.attn_q.scale"),
        ({}, {"blk.0.attn_q_norm.weight": np.ones(32)}, "unused: model.layers.0.self_attn.q_norm"),
        ({}, {"blk.1.ffn_up.weight": None}, "missing: model.layers.1.mlp.up_proj"),
        ({"tokenizer.ggml.pre": "new"}, {}, "pre-tokenizer new, which pagecast does not know. Name its"),
        ({}, {"output.bias": np.ones(400)}, "unused: lm_head.bias"),
        ({}, {"token_embd_norm.weight": np.ones(128)}, "unused: model.embedding_norm.weight"),
        ({"prism.hadamard.version": 1}, {}, "it sets prism.hadamard.version"),
        ({"tokenizer.ggml.normalizer.lowercase": True}, {}, "lowercase, which pagecast does not apply. Name"),
        ({"tokenizer.ggml.metaspace.prepend_scheme": "first"}, {}, "prepend_scheme to 'first'"),
        ({"tokenizer.ggml.add_bos_token": True, "tokenizer.ggml.bos_token_id": None}, {}, "no bos_token_id"),
        ({"tokenizer.ggml.pre": None}, {}, "no pre-tokenizer"),
        ({"tokenizer.ggml.merges": ["a zzz"]}, {}, "merges pieces that are not in its vocabulary"),
    ],
)
def test_what_cannot_be_honoured_is_refused_by_name(contents, tmp_path, settings, tensors, message):
    tensors = {name: tensor for name, tensor in (contents[1] | tensors).items() if tensor is not None}
    write_gguf(path := tmp_path / "m.gguf", contents[0] | settings, tensors)
    assert message in refusal(path, tmp_path)


@pytest.mark.slow
def test_a_file_without_a_tokenizer_or_a_suffix_converts_with_a_named_tokenizer(
    contents, checkpoint, tmp_path
):
    metadata = {key: value for key, value in contents[0].items() if not key.startswith("tokenizer.")}
    write_gguf(path := tmp_path / "sha256-0123", metadata, contents[1], lambda _: "Q4_0")
    assert "it holds no tokenizer. Name its tokenizer's folder" in refusal(path, tmp_path)
    manifest = pagecast.convert(path, tmp_path / "out", tokenizer=checkpoint("llama"))
    assert (manifest.source.quantization, manifest.tokens.stop_ids) == ("GGUF Q4_0", (2,))
    assert {tensor.precision for tensor in manifest.tensors} == {"int4"} and manifest.quality.kl < 0.002


_SPLIT = ("big/m-Q8_0-00001-of-00002.gguf", "big/m-Q8_0-00002-of-00002.gguf")


@pytest.fixture
def repo(hub):
    names = ["m-Q4_K.gguf", "m-Q4_K_M.gguf", "m.BF16.gguf", "m.f16.gguf", "mmproj-F16.gguf", *_SPLIT]
    hub.repos["them/m"] = Repo()
    return hub.repos["them/m"].commit(
        "main", {name: name.encode() for name in names} | {"config.json": b"{}"}
    )


@pytest.mark.parametrize(
    ("source", "files"),
    [
        ("them/m:Q4_K", ["m-Q4_K.gguf"]),
        ("them/m@main:q4_k_m", ["m-Q4_K_M.gguf"]),
        ("them/m:F16", ["m.f16.gguf"]),
        ("them/m:Q8_0", _SPLIT),
        ("them/m:m.BF16.gguf", ["m.BF16.gguf"]),
        (f"them/m/{_SPLIT[0]}", _SPLIT),
    ],
)
def test_only_the_named_gguf_of_a_repo_is_downloaded(repo, source, files):
    found = open_checkpoint(source, silent)
    downloaded = sorted(str(path.relative_to(found.folder)) for path in found.folder.rglob("*.gguf"))
    assert downloaded == list(found.save.files) == list(files)
    assert (found.source.hub_id, found.source.revision) == ("them/m", repo)


@pytest.mark.parametrize(
    ("names", "wanted", "chosen"),
    [
        (["m-Q4_K_M.gguf", "m-UD-Q4_K_M.gguf"], "Q4_K_M", "m-Q4_K_M.gguf"),
        (["m-Q4_K_M.gguf", "m-UD-Q4_K_M.gguf"], "ud-q4_k_m", "m-UD-Q4_K_M.gguf"),
        (["m-Q8_0.gguf", "m-UD-Q4_K_M.gguf"], "Q4_K_M", "m-UD-Q4_K_M.gguf"),
        (["m.Q4_K_M.gguf", "m.i1-Q4_K_M.gguf", "m-imat-Q4_K_M.gguf"], "Q4_K_M", "m.Q4_K_M.gguf"),
        (["cloud-Q4_0.gguf", "cloud-UD-Q4_0.gguf"], "Q4_0", "cloud-Q4_0.gguf"),
        (["Q4_0/m-Q4_0.gguf", "UD-Q4_0/m-UD-Q4_0-00001-of-00001.gguf"], "Q4_0", "Q4_0/m-Q4_0.gguf"),
    ],
)
def test_a_quantisation_means_its_plain_file_before_a_variant(hub, names, wanted, chosen):
    hub.repos["them/m"] = Repo()
    hub.repos["them/m"].commit("main", {name: name.encode() for name in names})
    assert open_checkpoint(f"them/m:{wanted}", silent).save.files == (chosen,)


@pytest.mark.parametrize("other", ["m-chat-Q4_0.gguf", "n-UD-Q4_0.gguf"])
def test_a_quantisation_of_two_models_is_ambiguous(hub, tmp_path, other):
    hub.repos["them/m"] = Repo()
    hub.repos["them/m"].commit("main", {name: name.encode() for name in ("m-Q4_0.gguf", other)})
    assert f"several GGUF files of Q4_0. It has m-Q4_0.gguf, {other}." in refusal("them/m:Q4_0", tmp_path)


def test_a_repo_of_several_ggufs_lists_them_and_says_how_to_name_one(repo, tmp_path):
    listed = (
        f"It has {_SPLIT[0]}, m-Q4_K.gguf, m-Q4_K_M.gguf, m.BF16.gguf, m.f16.gguf. Name one, as in them/m:"
    )
    assert f"them/m holds several GGUF files. {listed}" in refusal("them/m", tmp_path)
    assert f"them/m has no GGUF of Q2_K. {listed}" in refusal("them/m:Q2_K", tmp_path)
    assert "There is no file absent.gguf" in refusal("absent.gguf", tmp_path)


def test_each_gguf_that_is_asked_to_run_gets_a_conversion_of_its_own(repo, artifact, monkeypatch, tmp_path):
    def convert(source, folder):
        asked.append(source)
        shutil.copytree(artifact(), folder)

    asked, local = [], tmp_path / "m.gguf"
    local.touch()
    monkeypatch.setattr(conversions, "_convert_in_child", convert)
    for model in ["them/m:Q4_K", "them/m:F16", local] * 2:
        open_model(model)
    assert asked == [f"them/m@{repo}:Q4_K", f"them/m@{repo}:F16", str(local)]
