import json
import shutil
import subprocess
import sys
from collections import namedtuple
from pathlib import Path

import numpy as np
import pytest
from click.testing import CliRunner

import pagecast
from pagecast.cli import command
from pagecast.host.hardware import this_cpu
from pagecast.manifests.errors import OptionError
from pagecast.runtime.backends import memory
from pagecast.runtime.backends.native import packing
from pagecast.runtime.backends.policy import choose_policy
from pagecast.runtime.options import EngineOptions
from pagecast.storage import packed, verified
from pagecast.storage.verified import open_artifact
from tests.checkpoints import SMOL
from tests.stepping import artifact_logprobs, random_tokens

pytestmark = pytest.mark.skipif(not this_cpu().kernel_isas, reason="only the native kernels pack weights")

TOKENS = random_tokens(40)


@pytest.fixture(autouse=True)
def cache(tmp_path, monkeypatch):
    monkeypatch.setenv("PAGECAST_CACHE", str(tmp_path / "cache"))
    monkeypatch.setattr(packed, "MIN_BYTES", 0)
    return tmp_path / "cache"


def packs(cache):
    return sorted(cache.glob("packed/*/weights.bin"))


def assert_right(folder, **options):
    expected = artifact_logprobs(folder, TOKENS, weight_cache=False)
    np.testing.assert_array_equal(artifact_logprobs(folder, TOKENS, **options), expected)


def run(*arguments):
    return json.loads(CliRunner().invoke(command, [*arguments, "--json"], catch_exceptions=False).stdout)


@pytest.mark.parametrize(("name", "weights"), [("llama", "int8"), ("llama", "int4"), ("qwen3_moe", "int8")])
def test_the_second_start_neither_packs_nor_hashes_and_gives_the_same_bits(
    artifact, name, weights, cache, monkeypatch
):
    folder = artifact(name, weights)
    monkeypatch.setattr(verified, "_WORTH_REMEMBERING_BYTES", 0)
    expected = artifact_logprobs(folder, TOKENS, weight_cache=False)
    assert not packs(cache)
    np.testing.assert_array_equal(artifact_logprobs(folder, TOKENS), expected)
    hashed, describe = [], verified.describe_file
    monkeypatch.setattr(verified, "describe_file", lambda path: hashed.append(path) or describe(path))
    monkeypatch.delattr(packing.PackedWeights, "_pack")
    np.testing.assert_array_equal(artifact_logprobs(folder, TOKENS), expected)
    (file,) = packs(cache)
    assert file not in hashed


def test_stages_have_entries_of_their_own(artifact, cache):
    replies = []
    for stages in (1, 2, 2):
        with pagecast.load(artifact(), stages=stages, executor="local") as llm:
            replies.append(llm.generate([TOKENS], max_tokens=8, temperature=0)[0].token_ids)
    assert len(packs(cache)) == 3
    assert replies[0] == replies[1] == replies[2]


@pytest.mark.parametrize(
    ("name", "damage"),
    [
        ("weights.bin", lambda data: bytes(1000) + data[1000:]),
        ("weights.bin", lambda data: data[:-4096]),
        ("packed.json", lambda data: data[:50]),
    ],
)
def test_a_damaged_entry_is_made_again(artifact, name, damage, cache):
    assert_right(artifact())
    path = packs(cache)[0].with_name(name)
    whole = path.read_bytes()
    path.chmod(0o600)
    path.write_bytes(damage(whole))
    assert_right(artifact())
    assert path.read_bytes() == whole


def test_with_no_room_or_no_writable_cache_it_packs_in_memory(artifact, cache, monkeypatch):
    folder = artifact()
    with monkeypatch.context() as patch:
        patch.setattr(shutil, "disk_usage", lambda _: namedtuple("Usage", "free")(1 << 20))
        assert_right(folder)
        assert not list(cache.glob("packed/*"))
    monkeypatch.setenv("PAGECAST_CACHE", "/dev/null/cache")
    assert_right(folder)


def test_an_interrupted_start_leaves_nothing(artifact, cache, monkeypatch):
    def interrupt(_):
        raise KeyboardInterrupt

    folder = artifact()
    monkeypatch.setattr(packed, "describe_file", interrupt)
    with pytest.raises(KeyboardInterrupt):
        pagecast.load(folder)
    assert not list(cache.glob("packed/*"))


def test_list_shows_an_entry_and_remove_spares_a_model_that_runs(artifact, cache):
    with pagecast.load(artifact(), prefix_caching=False) as llm:
        expected = llm.generate([TOKENS], max_tokens=4, temperature=0)[0].token_ids
        (entry,) = [entry for entry in run("list") if entry["kind"] == "packed"]
        assert entry["name"] == open_artifact(artifact()).manifest.source.name
        assert entry["size"] > packs(cache)[0].stat().st_size
        run("remove", entry["id"])
        assert not packs(cache)
        assert llm.generate([TOKENS], max_tokens=4, temperature=0)[0].token_ids == expected


def test_the_entry_of_a_deleted_artifact_goes_when_the_next_is_written(artifact, scratch_artifact, cache):
    assert_right(scratch_artifact)
    (stale,) = packs(cache)
    shutil.rmtree(scratch_artifact)
    assert_right(artifact("qwen2"))
    assert len(packs(cache)) == 1 and not stale.exists()


def test_converting_leaves_no_entry(checkpoint, cache, tmp_path):
    pagecast.convert(checkpoint("llama"), tmp_path / "out")
    assert not packs(cache)


def test_mapped_weights_need_not_fit_in_memory(artifact, monkeypatch):
    manifest, options = open_artifact(folder := artifact("qwen3_moe")).manifest, EngineOptions()
    need = memory._min_need(manifest, options, choose_policy(options, manifest, this_cpu()))
    monkeypatch.setattr(memory, "available_memory", lambda: need.total - need.weights // 2)
    with pagecast.load(folder) as llm:
        assert llm.generate([TOKENS], max_tokens=2, ignore_eos=True)[0].finish_reason == "length"
    with pytest.raises(OptionError, match="needs about"):
        pagecast.load(folder, weight_cache=False)
    monkeypatch.setenv("PAGECAST_CACHE", "/dev/null/cache")
    monkeypatch.setattr(packing, "available_memory", lambda: need.weights // 2)
    with pytest.raises(OptionError, match="Set PAGECAST_CACHE to a writable folder"):
        pagecast.load(folder)


@pytest.mark.slow
def test_two_processes_that_start_together_map_one_file(artifact, cache):
    program = "import pagecast, sys; llm = pagecast.load(sys.argv[1]); print(); input()"
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE}
    workers = [subprocess.Popen([sys.executable, "-uc", program, artifact(SMOL)], **pipes) for _ in range(2)]
    try:
        assert all(worker.stdout.readline() for worker in workers)
        (file,) = packs(cache)
        for worker in workers:
            (line,) = [
                x for x in Path(f"/proc/{worker.pid}/maps").read_text().splitlines() if "weights.bin" in x
            ]
            assert line.split()[1] == "r--s" and line.endswith(str(file))
    finally:
        for worker in workers:
            worker.communicate(b"\n")
