import re
import signal
import subprocess
import sys
import threading
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager

import openai
import psutil
import pytest
import requests

from pagecast.cli.models import Loader, Wanted
from pagecast.manifests.errors import PagecastError
from pagecast.runtime.options import EngineOptions
from scripts.bench.served import Served, serve_with
from tests.adapters import peft_greedy, reply_text, write_adapter
from tests.checkpoints import SMOL
from tests.runtime.server.clients import call, client_of, wait_until
from tests.runtime.server.scripted import KEY

pytestmark = pytest.mark.slow

PROMPT = list(range(5, 25))


def table(name, folder, **adapters):
    listed = ", ".join(f'{key} = "{path}"' for key, path in adapters.items())
    return f'[models.{name}]\nmodel = "{folder}"\nadapters = {{ {listed} }}\n'


class Configured:
    def __init__(self, server, file):
        self.server, self.file, self.log, self.client = server, file, [], client_of(server)
        threading.Thread(target=lambda: self.log.extend(server.process.stderr), daemon=True).start()

    def logged(self, text):
        return [line for line in self.log if text in line]

    def reload(self, text):
        """Returns the line that tells how it went."""
        before = len(self.logged("eload"))
        self.file.write_text(text)
        self.server.process.send_signal(signal.SIGHUP)
        wait_until(lambda: len(self.logged("eload")) > before)
        return self.logged("eload")[-1]

    def complete(self, model, tokens=6, **fields):
        fields |= {"temperature": 0, "extra_body": {"ignore_eos": True}}
        return self.client.completions.create(model=model, prompt=PROMPT, max_tokens=tokens, **fields)

    def names(self):
        return [model.id for model in self.client.models.list()]


@contextmanager
def configured(folder, text, *flags):
    (file := folder / "serve.toml").write_text(text)
    with serve_with("--config", file, *flags) as server:
        yield Configured(server, file)


def test_no_request_fails_while_models_and_adapters_come_and_go(artifact, checkpoint, tmp_path):
    base, other, lora = artifact("llama", "fp16"), artifact("qwen2"), tmp_path / "lora"
    done = threading.Event()

    def keep_asking():
        replies = []
        while not done.is_set():
            replies.append(served.complete("chat").choices[0].text)
        return replies

    with (
        configured(tmp_path, table("chat", base), "--precision=exact") as served,
        ThreadPoolExecutor() as pool,
    ):
        askers = [pool.submit(keep_asking) for _ in range(3)]
        try:
            for seed in (0, 1):  # the second time, only the adapter's file has changed
                oracle = write_adapter(checkpoint("llama"), lora, seed, strength=0.3)
                line = served.reload(table("chat", base, sql=lora) + table("other", other))
                assert "Now serving chat, sql, other." in line
                assert served.complete("sql").choices[0].text == reply_text(
                    peft_greedy(oracle, PROMPT, 6, 380)
                )
            served.reload(table("chat", base))
        finally:
            done.set()
        replies = [reply for asker in askers for reply in asker.result()]
        assert len(replies) > 10 and len(set(replies)) == 1
        assert served.names() == ["chat"]
        with pytest.raises(openai.NotFoundError):
            served.complete("other")


def test_a_model_that_is_gone_finishes_its_stream_and_is_then_unloaded(artifact, tmp_path):
    def maps_it():
        return any(
            "/packed/" in part.path for part in psutil.Process(served.server.process.pid).memory_maps()
        )

    with configured(tmp_path, table("old", artifact(SMOL)), "--draft=off") as served:
        stream = served.complete("old", 600, stream=True, stream_options={"include_usage": True})
        served.reload(table("new", artifact()))
        assert served.names() == ["new"] and maps_it() and not served.logged("unloaded")
        assert list(stream)[-1].usage.completion_tokens == 600
        wait_until(lambda: served.logged("as old has finished") and not maps_it())
        assert served.server.metric("pagecast_generated_tokens_total", model="old") == 600
        served.server.process.terminate()
        assert served.server.process.wait(30) == 0


def test_a_bad_file_or_model_changes_nothing_and_a_good_one_can_change_the_keys(
    artifact, scratch_artifact, tmp_path
):
    good = table("chat", artifact())
    next(scratch_artifact.glob("*.bin")).write_bytes(b"cut")
    with configured(tmp_path, good) as served:
        served.complete("chat", 40)
        for text, cause in {
            "port = ": "not valid TOML",
            "": "Give a MODEL",
            f'host = "::1"\n{good}': "Restart it",
            f'cors_origin = "*"\n{good}': "key",
            f'api_key = "a"\n{good}{table("b", tmp_path / "missing")}': "missing",
            table("a", artifact("qwen2")) + table("b", scratch_artifact): scratch_artifact.name,
        }.items():
            assert re.search(f"nothing has changed.*{cause}", served.reload(text))
            assert served.names() == ["chat"]
        served.reload(f'api_key = "sesame"\n{good}')
        assert call(served.server, "/v1/models")[0] == 401
        again = client_of(served.server, "sesame").completions.create(model="chat", prompt=PROMPT)
        assert again.choices and not served.logged("unloaded") and not served.logged("Traceback")


def test_one_budget_holds_after_each_change_and_what_is_unchanged_is_kept(artifact, monkeypatch):
    def load(*folders):
        return loader.load(Wanted(list(map(str, folders)), "ab"[: len(folders)]), options)

    def cache_bytes(models):
        return sum(a.rows.nbytes for m in models for a in m.engine.executor.stages[0].cache_arrays)

    loader, options = Loader(), EngineOptions(kv_cache_gib=2**-6)
    one, two = load(artifact()), load(artifact(), artifact("qwen2"))
    assert all(0.9 * 2**24 < cache_bytes(models) < 1.01 * 2**24 for models in (one, two))
    with pytest.raises(PagecastError):
        load(artifact(), "./missing")
    assert load(artifact(), artifact("qwen2")) == two
    for model in one + two:
        model.engine.close()


HELD = """
import sys
from pagecast.cli import main, models
load = models.Loader.load
models.Loader.load = lambda *arguments: (input(), load(*arguments))[1]
main()
"""


@pytest.mark.parametrize("is_stopped", [False, True])
def test_it_is_live_and_not_ready_while_it_loads(artifact, is_stopped):
    arguments = [sys.executable, "-c", HELD, "serve", artifact(), "--port=0", "--name=a"]
    with subprocess.Popen(arguments, stdin=subprocess.PIPE, stderr=subprocess.PIPE, text=True) as process:
        try:
            server, body = Served(re.search(r"http\S+", process.stderr.readline())[0]), {"prompt": "a"}
            assert [call(server, path)[0] for path in ("/live", "/health", "/v1/models")] == [200, 503, 503]
            assert "still loading" in call(server, "/v1/completions", body)[1]["error"]["message"]
            if not is_stopped:
                print(file=process.stdin, flush=True)
                wait_until(lambda: call(server, "/health")[0] == 200)
                assert call(server, "/v1/completions", body | {"model": "a"})[0] == 200
            process.terminate()
            assert "Traceback" not in process.stderr.read()
            assert process.wait(30) == (128 + signal.SIGTERM if is_stopped else 0)
        finally:
            process.kill()


@pytest.mark.parametrize(
    ("given", "is_kept"),
    [("trace-1:a/b", True), ("a b", False), ("é", False), ("a" * 129, False), (None, False)],
)
def test_a_well_formed_request_id_is_echoed_and_logged(scripted, script, given, is_kept, caplog, monkeypatch):
    monkeypatch.setattr("logging.Logger.isEnabledFor", lambda *_: True)
    headers, body = {"x-api-key": KEY, "x-request-id": given}, {"model": "served", "prompt": "a"}
    reply = requests.post(f"{scripted[0].url}/v1/completions", json=body, headers=headers, timeout=60)
    found = reply.headers["x-request-id"]
    assert found == given if is_kept else re.fullmatch("req_[0-9a-f]{24}", found)
    wait_until(lambda: f" model=served request_id={found}" in caplog.text)
