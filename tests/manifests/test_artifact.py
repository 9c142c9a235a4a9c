import json
import os
import shutil
from pathlib import Path

import jsonschema
import numpy as np
import pytest

import pagecast
from pagecast.manifests import integrity
from pagecast.manifests.artifact import read_manifest
from pagecast.manifests.schema import FORMAT_VERSION
from pagecast.storage import verified
from pagecast.storage.verified import open_artifact
from tests.stepping import artifact_logprobs, random_tokens

SCHEMA = Path(__file__).parents[2] / "docs/manifest.schema.json"
LFS_POINTER = b"version https://git-lfs.github.com/spec/v1\noid sha256:00\nsize 9\n"


def flip_a_bit(path):
    data = bytearray(path.read_bytes())
    data[len(data) // 2] ^= 1
    path.write_bytes(data)


def edit_manifest(folder, edit):
    fields = json.loads((folder / "manifest.json").read_text())
    edit(fields)
    (folder / "manifest.json").write_text(json.dumps(fields))


@pytest.mark.parametrize("name", ["openvino_model.bin", "paged_model.xml", "tokenizer.json"])
@pytest.mark.parametrize(
    ("damage", "message"),
    [
        (lambda path: os.truncate(path, 500), "truncated.*again"),
        (flip_a_bit, "damaged.*again"),
        (lambda path: path.write_bytes(LFS_POINTER), "git lfs pull"),
        (Path.unlink, "missing.*again"),
    ],
)
def test_a_damaged_file_is_named_with_its_cure(scratch_artifact, name, damage, message):
    damage(scratch_artifact / name)
    with pytest.raises(pagecast.PagecastError, match=f"{name}.*{message}"):
        pagecast.load(scratch_artifact)


@pytest.mark.parametrize(
    ("edit", "message"),
    [
        (lambda m: m["kv"]["layers"].pop(), "disagrees"),
        (lambda m: m["kv"]["layers"][0].update(kv_heads=4), "disagrees"),
        (
            lambda m: m["kv"]["layers"][0].update(kv_heads=4, key_head_size=16, value_head_size=16),
            "disagrees",
        ),
        (lambda m: m["kv"]["layers"][1].update(window=8), "disagrees"),
        (lambda m: m["architecture"].update(vocab_size=500), "disagrees"),
        (lambda m: m["architecture"].update(context_length=9999), "disagrees"),
        (lambda m: m["tensors"][1].update(precision="int4"), "disagrees"),
        (lambda m: m["tensors"][0].update(role="embedding"), "disagrees"),
        (lambda m: m["tensors"][1].update(role="tied"), "disagrees"),
        (lambda m: m["files"].update({"../other": m["files"]["config.json"]}), "inside the folder"),
        (lambda m: m["files"].update({"/other": m["files"]["config.json"]}), "inside the folder"),
        (lambda m: m["files"].pop("openvino_model.bin"), "does not list"),
        (lambda m: m.update(format_version=FORMAT_VERSION + 1, kv="unheard of"), "Upgrade pagecast"),
    ],
)
def test_a_wrong_manifest_is_refused(scratch_artifact, edit, message):
    edit_manifest(scratch_artifact, edit)
    with pytest.raises(pagecast.PagecastError, match=message):
        pagecast.load(scratch_artifact)


def test_a_read_only_folder_loads_and_is_not_written(scratch_artifact):
    def state():
        return {path: path.stat().st_mtime_ns for path in (scratch_artifact, *scratch_artifact.iterdir())}

    for path in state():
        path.chmod(0o555)
    before = state()
    with pagecast.load(scratch_artifact) as llm:
        assert len(llm.generate(["one"], max_tokens=2, ignore_eos=True)[0].token_ids) == 2
    assert state() == before


def test_a_repeat_load_skips_hashing_until_a_file_changes(scratch_artifact, monkeypatch):
    monkeypatch.setattr(verified, "_SETTLED_NS", -(10**9))
    monkeypatch.setattr(verified, "_WORTH_REMEMBERING_BYTES", 0)
    open_artifact(scratch_artifact)
    with monkeypatch.context() as patch:
        patch.setattr(verified, "describe_file", lambda path: pytest.fail(f"{path} was hashed again"))
        open_artifact(scratch_artifact)
    weights = scratch_artifact / "openvino_model.bin"
    status = weights.stat()
    while weights.stat().st_ctime_ns == status.st_ctime_ns:  # the clock of file times ticks coarsely
        weights.touch()
    flip_a_bit(weights)
    os.utime(weights, ns=(status.st_atime_ns, status.st_mtime_ns))
    with pytest.raises(pagecast.PagecastError, match="damaged"):
        open_artifact(scratch_artifact)


@pytest.mark.slow
@pytest.mark.parametrize("name", ["llama", "gemma2", "gemma4_text", "granitemoehybrid"])
def test_a_paged_graph_that_openvino_rejects_is_paged_again(artifact, name, tmp_path):
    scratch_artifact = shutil.copytree(artifact(name), tmp_path / "copy")
    graph = scratch_artifact / "paged_model.xml"
    graph.write_text(graph.read_text().replace("PagedAttentionExtension", "PagedAttentionOfTheFuture"))
    edit_manifest(
        scratch_artifact, lambda m: m["files"].update({graph.name: dict(integrity.describe_file(graph))})
    )
    tokens = random_tokens(40)
    np.testing.assert_allclose(
        artifact_logprobs(scratch_artifact, tokens), artifact_logprobs(artifact(name), tokens), atol=1e-5
    )


@pytest.mark.slow
def test_the_manifest_says_of_each_matrix_whether_it_is_a_router(artifact):
    tensors = read_manifest(artifact("granitemoehybrid")).tensors
    routers = {f"model.layers.{layer}.block_sparse_moe.router" for layer in range(3)}
    assert {tensor.name for tensor in tensors if tensor.router is not False} == routers
    assert all(tensor.router for tensor in tensors if tensor.name in routers)


def test_the_published_schema_is_current_and_admits_a_real_manifest(artifact):
    published = json.loads(SCHEMA.read_text())
    assert published == pagecast.Manifest.model_json_schema(), "docs/artifacts.md says how to renew it"
    jsonschema.validate(json.loads((artifact() / "manifest.json").read_text()), published)
