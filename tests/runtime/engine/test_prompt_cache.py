import errno
import os
import shutil
import signal
import subprocess
import sys
import threading
import time
from collections import namedtuple

import pytest

import pagecast
from pagecast.manifests.errors import OptionError
from pagecast.runtime.engine import prompt_cache
from pagecast.storage.block_files import BlockFiles
from tests.adapters import write_adapter
from tests.checkpoints import TOKENS, source_greedy, write_tiny_checkpoint
from tests.drafting import add_mtp_head, always_draft, record_guesses
from tests.stepping import random_tokens

PROMPT = random_tokens(175)
GREEDY = {"temperature": 0, "ignore_eos": True, "max_tokens": 6, "logprobs": 0}
KEY = "[0-9a-f]" * 64


def answer(llm, prompt=PROMPT, **sampling):
    (reply,) = llm.generate([prompt], **GREEDY | sampling)
    return reply.cached_tokens, reply.token_ids, [found.logprob for found in reply.logprobs]


def restarted(folder, cache, prompt=PROMPT, sampling=None, **options):
    with pagecast.load(folder, prompt_cache=cache, **{"draft": "off"} | options) as llm:
        return answer(llm, prompt, **sampling or {})


def files_in(cache):
    return sorted(cache.glob(f"*/{KEY}"), key=lambda path: path.stat().st_mtime_ns)


@pytest.mark.parametrize("kernels", ["auto", "stock"])
@pytest.mark.parametrize("name", ["llama", "mistral", "gemma3_text", "qwen3_5_text", "lfm2"])
def test_a_hit_after_a_restart_is_the_hit_in_memory_to_the_bit(artifact, name, kernels, tmp_path):
    with pagecast.load(artifact(name), prompt_cache=tmp_path, kernels=kernels, draft="off") as llm:
        assert answer(llm)[0] == 0
        in_memory = answer(llm)
    assert in_memory[0] == 160
    assert restarted(artifact(name), tmp_path, kernels=kernels) == in_memory


@pytest.mark.parametrize("name", ["llama", "gemma2", "qwen3_5_text"])
def test_a_chats_next_turn_resumes_after_the_reply_and_goes_on_as_transformers_does(
    artifact, checkpoint, name, tmp_path
):
    folder = artifact(name, "fp16")
    _, reply, _ = restarted(folder, tmp_path, sampling={"max_tokens": 60}, precision="exact")
    cached, tokens, _ = restarted(folder, tmp_path, turn := PROMPT + reply + [5, 6, 7], precision="exact")
    assert cached == 224
    assert tokens == source_greedy(checkpoint(name), turn, 6, fp16_matrices=True, among=TOKENS)


def test_a_draft_head_guesses_after_a_restart_as_before(tmp_path, monkeypatch):
    source = add_mtp_head(write_tiny_checkpoint("qwen3_5_text", tmp_path / "source"))
    pagecast.convert(source, folder := tmp_path / "artifact", check=False)
    always_draft(monkeypatch, depth=2)
    guesses = record_guesses(monkeypatch)
    with pagecast.load(folder, prompt_cache=tmp_path) as llm:
        answer(llm)
        guesses.clear()
        expected = answer(llm), guesses.copy()
    guesses.clear()
    assert (restarted(folder, tmp_path, draft="auto"), guesses) == expected
    assert guesses and expected[0][0] == 160


def test_blocks_outlive_eviction(artifact, tmp_path):
    options = {"kv_cache_gib": 7 * 65536 / 2**30 / 2, "precision": "exact", "draft": "off"}
    with pagecast.load(artifact(), prompt_cache=tmp_path, **options) as llm:
        assert llm._engine.task.scheduler.pool.size < 10
        _, expected, _ = answer(llm)
        while len(files_in(tmp_path)) < 5:
            time.sleep(0.01)
        answer(llm, random_tokens(175, seed=1))
        assert answer(llm)[:2] == (160, expected)


@pytest.mark.parametrize(
    "damage",
    [
        lambda data, _: data[:-1] + bytes([data[-1] ^ 1]),
        lambda data, _: data[:100],
        lambda data, _: b"",
        lambda data, _: data + b"\0",
        lambda data, _: bytes(len(data)),
        lambda _, other: other,
    ],
)
def test_a_damaged_file_is_a_miss_and_is_written_again(artifact, damage, tmp_path):
    _, expected, _ = restarted(artifact(), tmp_path, precision="exact")
    _, _, third, second, _ = files_in(tmp_path)
    third.write_bytes(damage(third.read_bytes(), second.read_bytes()))
    assert restarted(artifact(), tmp_path, precision="exact")[:2] == (64, expected)
    assert restarted(artifact(), tmp_path, precision="exact")[:2] == (160, expected)


def test_another_model_adapter_format_or_tenant_misses(artifact, checkpoint, tmp_path):
    cache, name = tmp_path / "cache", {"adapter": "a"}
    first, second = (
        {"a": write_adapter(checkpoint("llama"), tmp_path / str(seed), seed) and tmp_path / str(seed)}
        for seed in (0, 1)
    )
    variants = [
        (artifact(), {}),
        (artifact("llama", "fp16"), {}),
        (artifact(), {"kv_precision": "f16"}),
        (artifact(), {"kernels": "stock", "kv_precision": "f32"}),
        (artifact(), {"sampling": {"cache_salt": "tenant"}}),
        (artifact(), {"adapters": first, "sampling": name}),
        (artifact(), {"adapters": second, "sampling": name}),
    ]
    for cached in (0, 160):
        assert {restarted(folder, cache, **options)[0] for folder, options in variants} == {cached}


def test_only_its_owner_can_read_it_and_the_folders_other_files_are_left(artifact, tmp_path):
    (mine := tmp_path / ("a" * 64)).write_bytes(bytes(1 << 20))
    restarted(artifact(), tmp_path, prompt_cache_gib=1e-4)
    (folder,) = tmp_path.glob("*/")
    assert folder.stat().st_mode & 0o777 == 0o700
    assert {path.stat().st_mode & 0o777 for path in files_in(tmp_path)} == {0o600}
    assert mine.stat().st_size == 1 << 20


def test_the_budget_holds_and_the_oldest_prompt_is_shortened_from_its_end(artifact, tmp_path):
    restarted(artifact(), tmp_path)
    budget = int(8.5 * files_in(tmp_path)[0].stat().st_size)
    other, gib = random_tokens(175, seed=1), budget / 2**30
    restarted(artifact(), tmp_path, other, prompt_cache_gib=gib)
    assert sum(path.stat().st_size for path in files_in(tmp_path)) <= budget
    assert restarted(artifact(), tmp_path, other, prompt_cache_gib=gib)[0] == 160
    assert restarted(artifact(), tmp_path, prompt_cache_gib=gib)[0] in (64, 96)


def test_no_step_waits_for_the_disk_and_a_block_that_is_reused_meanwhile_is_not_written(
    artifact, tmp_path, monkeypatch
):
    disk, touch = threading.Event(), BlockFiles.touch
    monkeypatch.setattr(BlockFiles, "touch", lambda *arguments: disk.wait(60) and touch(*arguments))
    options = {"kv_cache_gib": 7 * 65536 / 2**30 / 2, "precision": "exact"}
    with pagecast.load(artifact(), prompt_cache=tmp_path, draft="off", **options) as llm:
        _, expected, _ = answer(llm)
        for seed in (1, 2):
            answer(llm, random_tokens(175, seed))
        assert not files_in(tmp_path)
        disk.set()
    assert files_in(tmp_path)
    assert restarted(artifact(), tmp_path, **options)[:2] == (0, expected)


def test_a_full_disk_costs_one_warning_and_no_answer(artifact, tmp_path, monkeypatch):
    def full(*_):
        raise OSError(errno.ENOSPC, os.strerror(errno.ENOSPC))

    warnings = []
    with monkeypatch.context() as patch:
        patch.setattr(prompt_cache.logger, "warning", lambda *parts: warnings.append(parts))
        patch.setattr("pathlib.Path.replace", full)
        expected = restarted(artifact(), tmp_path)
    assert len(warnings) == 1
    assert [path.name for path in tmp_path.glob("*/*")] == ["used"]
    assert restarted(artifact(), tmp_path) == expected


def test_a_disk_that_is_nearly_full_is_not_filled(tmp_path, monkeypatch):
    files = BlockFiles(tmp_path, 1 << 30)
    monkeypatch.setattr(shutil, "disk_usage", lambda _: namedtuple("Usage", "free")(1 << 20))
    files.write("a" * 64, b"data", 1)
    assert not files.has("a" * 64)


WRITER = """
import hashlib, itertools, pathlib, sys, time
from pagecast.storage.block_files import BlockFiles
files = BlockFiles(pathlib.Path(sys.argv[1]), 500_000)
for index in itertools.count():
    key = hashlib.sha256(b"%d" % (index % 200)).hexdigest()
    files.write(key, key.encode() * 500, time.time_ns())
    if index == 300:
        print(flush=True)
"""


def test_processes_share_the_folder_and_its_budget_and_may_be_killed(tmp_path):
    writers = [
        subprocess.Popen([sys.executable, "-c", WRITER, tmp_path], stdout=subprocess.PIPE) for _ in range(2)
    ]
    for writer in writers:
        assert writer.stdout.readline()
    for writer in writers:
        writer.send_signal(signal.SIGKILL)
        writer.communicate()
    files, paths = BlockFiles(tmp_path, 500_000), files_in(tmp_path)
    assert 300_000 < sum(path.stat().st_size for path in paths) <= 500_000
    assert all(files.read(path.name, 32_000) == path.name.encode() * 500 for path in paths)
    files.write("a" * 64, b"after", time.time_ns())
    assert files.read("a" * 64, 5) == b"after"


@pytest.mark.parametrize(
    ("options", "cause"),
    [
        ({"prefix_caching": False}, "--no-prefix-caching"),
        ({"stages": 2}, "--stages"),
        ({}, "writable folder"),
    ],
)
def test_what_cannot_work_is_refused(artifact, options, cause, tmp_path):
    (tmp_path / "file").touch()
    with pytest.raises(OptionError, match=cause):
        pagecast.load(artifact(), prompt_cache=tmp_path / "file", **options)
