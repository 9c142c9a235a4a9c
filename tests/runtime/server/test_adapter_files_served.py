"""An adapter's own template and settings, on each route and in a batch job."""

import json

import pytest
from click.testing import CliRunner

from pagecast.cli import command
from scripts.bench.served import MODEL, serve
from tests.adapters import ASK, OWN_END, OWN_TEMPLATE, carrying, their_prompt, write_adapter
from tests.checkpoints import TEMPLATE
from tests.runtime.server.clients import call

FILES = {"chat_template.jinja": OWN_TEMPLATE, "generation_config.json": {"temperature": 0.25}}
ENDING = {"messages": ASK, "max_tokens": 4, "logit_bias": {str(OWN_END): 100}}


@pytest.fixture(scope="module")
def adapter(checkpoint, tmp_path_factory):
    root = tmp_path_factory.mktemp("carried")
    write_adapter(checkpoint("llama"), root / "plain", target_modules=["q_proj"])
    return carrying(root / "plain", root / "own", FILES)


@pytest.fixture(scope="module")
def served(artifact, adapter):
    with serve(artifact(), f"--adapter=own={adapter}", "--kv-cache-gib=0.02") as served:
        yield served


@pytest.mark.parametrize(
    ("model", "template", "temperature", "length"), [("own", OWN_TEMPLATE, 0.25, 1), (MODEL, TEMPLATE, 1, 4)]
)
def test_every_route_uses_the_files_of_the_model_that_it_names(served, model, template, temperature, length):
    def post(path, **body):
        status, reply = call(served, path, {"model": model} | body)
        assert status == 200, reply
        return reply

    count = len(prompt := their_prompt(template))
    assert post("/tokenize", messages=ASK)["tokens"] == prompt
    assert post("/v1/messages/count_tokens", messages=ASK)["input_tokens"] == count
    assert post("/v1/messages", messages=ASK, max_tokens=1)["usage"]["input_tokens"] == count
    response = post("/v1/responses", input=ASK, max_output_tokens=1)
    assert (response["usage"]["input_tokens"], response["temperature"]) == (count, temperature)
    usage = post("/v1/chat/completions", **ENDING)["usage"]
    assert (usage["prompt_tokens"], usage["completion_tokens"]) == (count, length)


def test_a_batch_job_uses_them_and_resumes_only_with_the_same(artifact, adapter, tmp_path):
    line = {
        "custom_id": "a",
        "method": "POST",
        "url": "/v1/chat/completions",
        "body": {"model": "own"} | ENDING,
    }
    (requests := tmp_path / "in.jsonl").write_text(json.dumps(line))

    def run(folder, *flags):
        arguments = ["batch", artifact(), requests, "-o", tmp_path / "out.jsonl", f"--adapter=own={folder}"]
        return CliRunner().invoke(command, [*map(str, arguments), *flags]).exit_code

    assert run(adapter) == 0
    usage = json.loads((tmp_path / "out.jsonl").read_text())["response"]["body"]["usage"]
    assert (usage["prompt_tokens"], usage["completion_tokens"]) == (len(their_prompt(OWN_TEMPLATE)), 1)
    assert run(carrying(adapter, tmp_path / "other", {"chat_template.jinja": "!" + OWN_TEMPLATE})) == 1
    assert run(adapter, "--sampling-defaults=standard") == 1
    assert run(adapter) == 0
