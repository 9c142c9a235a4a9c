"""pagecast batch"""

import fcntl
import gc
import hashlib
import json
import shutil
import subprocess
import sys
import time
import tracemalloc
from collections import Counter
from dataclasses import replace

import numpy as np
import pytest
from click.testing import CliRunner
from openai.types import Completion, CreateEmbeddingResponse
from openai.types.chat import ChatCompletion

from pagecast.cli import command
from pagecast.cli.models import load_models
from pagecast.manifests import names
from pagecast.manifests.artifact import read_manifest, write_manifest
from pagecast.manifests.schema import Sampling
from pagecast.runtime.backends.openvino.backend import OpenVINOBackend
from pagecast.runtime.batch import job
from pagecast.runtime.batch.requests import RequestFile
from pagecast.runtime.batch.results import ResultFile
from pagecast.runtime.engine.client import EngineClient
from pagecast.runtime.engine.engine import Engine
from pagecast.runtime.options import EngineOptions
from pagecast.runtime.protocols.routes import ROUTES
from tests.adapters import peft_greedy, reply_text, write_adapter
from tests.checkpoints import TOKENS
from tests.encoders import mixed_texts, source_embeddings
from tests.runtime.sandbox.service import run_hostile

pytestmark = pytest.mark.slow

FLAGS = ["--name=m", "--precision=exact", "--kv-cache-gib=0.05"]


def request(custom_id, url="/v1/completions", **body):
    return json.dumps(
        {"custom_id": str(custom_id), "method": "POST", "url": url, "body": {"model": "m"} | body},
        ensure_ascii=False,
    )


def completion(number, tokens=4, **body):
    return request(
        number, prompt=[5, 6 + number % 300], max_tokens=tokens, temperature=0, ignore_eos=True, **body
    )


def rows_of(path):
    return list(map(json.loads, path.read_bytes().splitlines()))


def text_of(row):
    return Completion(**row["response"]["body"]).choices[0].text


@pytest.fixture
def batch(artifact, tmp_path):
    def run(lines, *flags, model=None):
        data = lines if isinstance(lines, bytes) else "".join(line + "\n" for line in lines).encode()
        (tmp_path / "in.jsonl").write_bytes(data)
        files = [str(model or artifact("llama", "fp16")), str(tmp_path / "in.jsonl"), "-o", str(run.output)]
        return CliRunner().invoke(command, ["batch", *files, *FLAGS, *flags], catch_exceptions=False)

    run.output = tmp_path / "out.jsonl"
    return run


def test_an_unknown_field_is_logged_once_and_latest_means_no_tag(batch, caplog):
    result = batch([completion(0, keep_alive=1), completion(300, keep_alive=2, model="m:latest")])
    first, second = map(text_of, rows_of(batch.output))
    assert (result.exit_code, first) == (0, second)
    assert sum("keep_alive" in line for line in caplog.messages) == 1


def test_each_request_gets_its_row_in_order(batch, checkpoint, tmp_path):
    tuned = write_adapter(checkpoint("llama"), tmp_path / "lora")
    chat = {"messages": [{"role": "user", "content": "Hi"}], "max_tokens": 3}
    lines = [
        *(completion(0, 30), completion(1, 2), completion(2, 6, model="tuned")),
        request(3, "/v1/chat/completions", n=2, **chat),
        request(4, "/v1/responses", input="Hi", max_output_tokens=16),
        request(5, "/v1/messages", **chat),
    ]
    result = batch(lines, f"--adapter=tuned={tmp_path / 'lora'}", "--json")
    assert result.exit_code == 0
    assert json.loads(result.stdout) == {
        "output": str(batch.output),
        "total": 6,
        "completed": 6,
        "failed": 0,
        "resumed": 0,
    }
    rows = rows_of(batch.output)
    assert [(r["custom_id"], r["response"]["status_code"], r["error"]) for r in rows] == [
        (str(n), 200, None) for n in range(6)
    ]
    with tuned.disable_adapter():
        expected = [peft_greedy(tuned, [5, 6], 30, TOKENS), peft_greedy(tuned, [5, 7], 2, TOKENS)]
    expected.append(peft_greedy(tuned, [5, 8], 6, TOKENS))
    assert list(map(text_of, rows[:3])) == list(map(reply_text, expected))
    assert len(ChatCompletion(**rows[3]["response"]["body"]).choices) == 2
    assert sorted(path.name for path in tmp_path.glob("out*")) == ["out.jsonl"]


def test_a_request_need_not_name_the_model(batch):
    unnamed = json.loads(completion(0)) | {"custom_id": "unnamed"}
    del unnamed["body"]["model"]
    batch([completion(0), json.dumps(unnamed)])
    first, second = rows_of(batch.output)
    assert (second["response"]["body"]["model"], text_of(second)) == ("m", text_of(first))


def test_an_encoder_answers_a_batch(batch, encoder_artifact, encoder_source):
    lines = [request(n, "/v1/embeddings", input=text) for n, text in enumerate(mixed_texts())]
    batch([*lines, completion(99)], model=encoder_artifact("embedder", "fp16"))
    *rows, last = rows_of(batch.output)
    actual = [CreateEmbeddingResponse(**row["response"]["body"]).data[0].embedding for row in rows]
    np.testing.assert_allclose(
        actual, source_embeddings(encoder_source("embedder"), mixed_texts()), atol=2e-5
    )
    assert "is an embedding model" in last["error"]["message"]


def test_a_bad_line_becomes_an_error_row(batch):
    bad = {
        b"{cut": (None, "not valid JSON"),
        b"[1]": (None, "not a JSON object"),
        b"[" * 5000: (None, "nested"),
        b'{"custom_id": 7}': (None, "custom_id must be a string"),
        b'{"custom_id": "a", "url": "/v1/completions"}': ("a", "its body an object"),
        request("b", "/v1/images").encode(): ("b", "Choose from: /v1/chat/completions"),
        request("c", prompt="caf\xe9").encode("latin-1"): (None, "invalid UTF-8"),
        request("d", prompt="a" * 9_000_000).encode(): (None, "over the limit"),
        completion(0).encode(): ("0", "also that of line 1"),
        request("e", prompt=[5] * 300).encode(): ("e", "context"),
        request("f", prompt="a", stream=True).encode(): ("f", "cannot stream"),
        request("g", prompt="a", model="gpt-4o").encode(): ("g", "Choose 'm', or set --name"),
        request("h", prompt="a", temperature=9).encode(): ("h", "temperature"),
        request("i", "/v1/responses", input="a", previous_response_id="r").encode(): (
            "i",
            "stores no responses",
        ),
    }
    result = batch(b"\n".join([completion(0).encode(), *bad, completion(1).encode()]))
    first, *failures, last = rows_of(batch.output)
    assert (result.exit_code, first["error"], last["error"]) == (3, None, None)
    assert f"2 completed, {len(bad)} failed" in result.stdout
    for number, (row, (custom_id, cause)) in enumerate(zip(failures, bad.values(), strict=True), start=2):
        assert (row["custom_id"], row["error"]["message"].startswith(f"Line {number}: ")) == (custom_id, True)
        assert cause in row["error"]["message"]


def test_a_line_that_ends_its_worker_costs_only_its_own_row(batch, encoder_artifact, monkeypatch, tmp_path):
    (once := tmp_path / "once").touch()
    statuses = {
        "a": 200,
        str(once): 200,
        "crash": 400,
        "b": 200,
        "fill memory": 400,
        "fault": 500,
        "kill": 503,
    }
    monkeypatch.setitem(ROUTES, url := "/v1/embeddings", replace(ROUTES[url], parse=run_hostile))
    batch([request(text, url, input=text) for text in statuses], model=encoder_artifact("embedder", "fp16"))
    assert {row["custom_id"]: row["response"]["status_code"] for row in rows_of(batch.output)} == statuses


@pytest.fixture(params=["decoder", "encoder"])
def run_short_of_memory(request, batch, artifact, encoder_artifact, monkeypatch):
    """Runs a job of a short, a long and a short request, in which a step of over so many tokens fails."""
    is_encoder = request.param == "encoder"
    forward = getattr(OpenVINOBackend, method := "forward" if is_encoder else "sample")
    model = encoder_artifact("embedder", "fp16") if is_encoder else artifact("llama", "fp16")

    def run(max_tokens):
        def forward_unless_large(backend, step, *rest):
            if len(step.token_ids) > max_tokens:
                raise MemoryError
            return forward(backend, step, *rest)

        monkeypatch.setattr(OpenVINOBackend, method, forward_unless_large)
        return batch(short_long_short(is_encoder), model=model)

    return run


def short_long_short(is_encoder):
    texts = enumerate(["a", "b " * 60, "c"])
    if is_encoder:
        return [request(n, "/v1/embeddings", input=text) for n, text in texts]
    return [request(n, prompt=text, max_tokens=2) for n, text in texts]


def test_a_request_that_fails_its_step_costs_only_its_own_row(batch, run_short_of_memory):
    assert run_short_of_memory(50).exit_code == 3
    assert [bool(row["error"]) for row in rows_of(batch.output)] == [False, True, False]


def test_a_job_stops_and_can_resume_if_every_step_fails(batch, run_short_of_memory):
    stopped = run_short_of_memory(0)
    assert (stopped.exit_code, "out of memory" in stopped.stderr, rows_of(batch.output)) == (1, True, [])
    assert "3 completed, 0 failed" in run_short_of_memory(1000).stdout


def test_a_failure_in_the_resumed_part_sets_the_exit_status(batch):
    assert [batch(lines, "--json").exit_code for lines in (["{cut"], ["{cut", completion(0)])] == [3, 3]


@pytest.mark.parametrize(
    ("encoding", "ending"), [("utf-8-sig", "\r\n"), ("utf-16", "\r\n\r\n"), ("utf-8", " \r")]
)
def test_a_file_as_editors_save_it_gives_the_same_answers(batch, encoding, ending):
    lines, answers = [request(f"é{n}", prompt="Grüße\u2028", temperature=0) for n in range(2)], []
    for data in ("\n".join(lines).encode(), (ending.join(lines) + ending).encode(encoding)):
        batch.output.unlink(missing_ok=True)
        batch(data)
        answers.append([(row["custom_id"], text_of(row)) for row in rows_of(batch.output)])
    assert answers[0] == answers[1] != []


def test_an_interrupted_job_computes_nothing_twice(batch, monkeypatch):
    lines, counts = [completion(0, 60), *map(completion, range(1, 9))], Counter()
    add, step_if = Engine.add, EngineClient.step_if

    def counted_add(*arguments):
        counts["added"] += 1
        return add(*arguments)

    def interrupted_step(*arguments):
        has_stepped = step_if(*arguments)
        counts["steps"] += has_stepped
        if has_stepped and counts["steps"] == 6:
            raise KeyboardInterrupt
        return has_stepped

    monkeypatch.setattr(Engine, "add", counted_add)
    monkeypatch.setattr(EngineClient, "step_if", interrupted_step)
    assert (batch(lines, "--draft=off").exit_code, rows_of(batch.output)) == (130, [])
    batch(lines)
    assert counts["added"] == len(lines) + 1  # the long one alone was not finished
    assert [row["custom_id"] for row in rows_of(batch.output)] == list(map(str, range(9)))


def test_a_killed_job_resumes_and_repeats_nothing(batch, artifact, tmp_path):
    lines = [completion(n, 1 + n * 7 % 90) for n in range(900)]
    (tmp_path / "in.jsonl").write_text("\n".join(lines))
    files = [artifact("llama", "fp16"), tmp_path / "in.jsonl", "-o", batch.output]
    with subprocess.Popen([sys.executable, "-m", "pagecast", "batch", *files, *FLAGS]) as process:
        while process.poll() is None and not (batch.output.exists() and batch.output.stat().st_size > 9000):
            time.sleep(0.002)
        process.kill()
    batch.output.write_bytes(cut := batch.output.read_bytes()[:-20])  # as if in the middle of a write
    assert 0 < json.loads(batch(lines, "--json").stdout)["resumed"] == cut.count(b"\n") < len(lines)
    assert batch.output.read_bytes().startswith(cut[: cut.rindex(b"\n")])
    rows = rows_of(batch.output)
    assert [row["custom_id"] for row in rows] == list(map(str, range(len(lines))))
    assert [row["response"]["body"]["usage"]["completion_tokens"] for row in rows] == [
        1 + n * 7 % 90 for n in range(900)
    ]


def test_only_the_same_job_resumes_though_it_may_have_grown(batch, artifact):
    lines = list(map(completion, range(3)))
    batch(lines[:2])
    before = batch.output.read_bytes()
    for other, model in (([lines[0], completion(1, 5)], None), (lines[:1], None), (lines, artifact())):
        assert "is from other requests or another model" in batch(other, model=model).stderr
        assert batch.output.read_bytes() == before
    assert "3 completed, 0 failed; 2 were there already" in batch(lines).stdout


def test_a_job_resumes_however_its_files_were_saved_again(batch):
    lines = [request(n, prompt="Grüße", max_tokens=2) for n in range(3)]
    batch(lines[:2])
    saved = b"\xef\xbb\xbf" + batch.output.read_bytes().replace(b"\n", b"\r\n\r\n").rstrip()
    batch.output.write_bytes(saved)
    respelt = [json.dumps(json.loads(line), separators=(",", ":")) for line in lines]
    result = batch("\r\n \r\n".join(["", *respelt]).encode("utf-16"), "--threads=1", "--kv-cache-gib=0.04")
    assert "3 completed, 0 failed; 2 were there already" in result.stdout
    assert batch.output.read_bytes().startswith(saved + b'\n{"id"')


def with_other_template(folder, manifest):
    (folder / names.CHAT_TEMPLATE).write_bytes(data := b"{{ messages[0].content }}")
    entry = {"size": len(data), "sha256": hashlib.sha256(data).hexdigest()}
    return {
        "files": manifest.files
        | {names.CHAT_TEMPLATE: manifest.files[names.CHAT_TEMPLATE].model_copy(update=entry)}
    }


def test_a_job_does_not_resume_with_anything_that_changes_its_answers(batch, artifact, tmp_path):
    original, lines = artifact("llama", "fp16"), list(map(completion, range(2)))
    batch(lines[:1])
    batch.output.write_bytes(before := batch.output.read_bytes() + b'{"id":"batch_req_cut')
    manifest, refusals = read_manifest(original), []
    for change in (
        with_other_template,
        lambda *_: {"tokens": manifest.tokens.model_copy(update={"stop_ids": (7,)})},
        lambda *_: {"sampling": Sampling(top_k=3)},
    ):
        folder = shutil.copytree(original, tmp_path / f"copy{len(refusals)}")
        write_manifest(folder, manifest.model_copy(update=change(folder, manifest)))
        refusals.append(batch(lines, model=folder))
    refusals += [batch(lines, "--precision=auto"), batch(lines, "--kernels=native")]
    for result in refusals:
        assert (result.exit_code, "is from other requests or another model" in result.stderr) == (1, True)
    assert batch.output.read_bytes() == before
    assert "1 were there already" in batch(lines, model=shutil.copytree(original, tmp_path / "moved")).stdout


def test_a_job_does_not_resume_with_another_adapter(batch, checkpoint, tmp_path):
    lines, flag = [completion(0, model="tuned")], f"--adapter=tuned={tmp_path / 'lora'}"
    write_adapter(checkpoint("llama"), tmp_path / "lora")
    batch(lines, flag)
    assert "1 were there already" in batch(lines, flag).stdout
    write_adapter(checkpoint("llama"), tmp_path / "lora", seed=1)
    for flags in ([flag], []):
        assert "is from other requests or another model" in batch(lines, *flags).stderr


def test_no_other_file_is_overwritten(batch, tmp_path):
    batch.output.write_text("My notes")
    assert "holds no results of a job" in batch([completion(0)]).stderr
    assert batch.output.read_text() == "My notes"
    with batch.output.open("w") as held:
        fcntl.flock(held, fcntl.LOCK_EX | fcntl.LOCK_NB)
        assert "Another job is writing" in batch([completion(0)]).stderr
    for path, message in (
        ("in.jsonl", "holds no results"),
        (".", "not a plain file"),
        ("no/out", "cannot be written"),
    ):
        batch.output = tmp_path / path
        assert message in batch([completion(0)]).stderr


def test_bad_lines_do_not_pile_up_behind_a_request(batch, monkeypatch):
    monkeypatch.setattr(job, "_READ_AHEAD", 10)
    put, unwritten = ResultFile.put, []

    def watched_put(results, *row):
        unwritten.append(results.unwritten)
        put(results, *row)

    monkeypatch.setattr(ResultFile, "put", watched_put)
    assert "1 completed, 50 failed" in batch([completion(0), *["{cut"] * 50]).stdout
    assert max(unwritten) == 10


@pytest.fixture
def empty_pythons_caches():
    """Its free lists and its cache of attribute names are bounded, but hold up to 200 kB by chance."""
    gc.freeze()  # or each collection would walk all of torch
    yield lambda *_: (gc.collect(), sys._clear_type_cache())
    gc.unfreeze()


def test_memory_does_not_grow_with_the_file(encoder_artifact, tmp_path, empty_pythons_caches):
    (model,), peaks = (
        load_models([str(encoder_artifact("embedder"))], ["m"], {}, EngineOptions(max_batch_tokens=64)),
        [],
    )
    for count in (300, 300, 3000):
        (path := tmp_path / "in.jsonl").write_text(
            "\n".join(request(f"{n:0200}", "/v1/embeddings", input="a") for n in range(count))
        )
        tracemalloc.start()
        with RequestFile(path) as lines, ResultFile(tmp_path / f"out{len(peaks)}") as results:
            job.run_job(model, lines, results, empty_pythons_caches)
        peaks.append(tracemalloc.get_traced_memory()[1])
        tracemalloc.stop()
    assert results.rows == 3000
    assert peaks[2] < peaks[1] + 100_000
