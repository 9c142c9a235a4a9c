import json
import shutil
from concurrent.futures import ThreadPoolExecutor
from dataclasses import replace
from functools import partial

import jsonschema
import pytest
import transformers

import pagecast
from pagecast.manifests.schema import Sampling
from pagecast.runtime.core.sampler import sample
from pagecast.runtime.llm import LLM
from pagecast.runtime.options import EngineOptions
from pagecast.storage.verified import open_artifact
from scripts.bench.served import MODEL, serve
from tests.checkpoints import CONTEXT, TOKENS, VOCABULARY
from tests.hub.fixtures import cli
from tests.runtime.server.clients import QUESTION, call
from tests.stepping import random_tokens

BLOCK_GIB = 2 * 2 * 2 * 32 * 32 * 4 / 2**30  # the tiny Llama's, in f32


@pytest.fixture(scope="module")
def llm(artifact):
    with pagecast.load(artifact("llama", "fp16"), precision="exact") as loaded:
        yield loaded


def test_a_seed_repeats_whatever_else_runs_and_no_seed_does_not(llm):
    def tokens(prompts, **seed):
        return llm.generate(prompts, max_tokens=20, ignore_eos=True, **seed)[-1].token_ids

    assert tokens(["one"], seed=5) == tokens(["other", random_tokens(50), "one"], seed=5)
    assert tokens(["one"], seed=5) != tokens(["one"], seed=6)
    assert tokens(["one"]) != tokens(["one"])


def test_threads_share_one_model(llm):
    def reply(seed):
        return llm.generate([random_tokens(9, seed)], max_tokens=30, seed=seed)[0].token_ids

    with ThreadPoolExecutor(4) as pool:
        assert list(pool.map(reply, range(8))) == list(map(reply, range(8)))


def test_a_closed_stream_frees_its_blocks(llm):
    pool, stream = llm._engine.task.scheduler.pool, llm.stream("one", ignore_eos=True)
    next(stream)
    assert pool.free_count < pool.size
    stream.close()
    assert pool.free_count == pool.size


def test_output_that_outgrows_the_context_ends_with_length(llm):
    result = llm.generate([random_tokens(CONTEXT - 3)], ignore_eos=True)[0]
    assert (len(result.token_ids), result.finish_reason) == (3, "length")


@pytest.mark.parametrize(
    ("prompt", "message"),
    [
        ([], "empty"),
        ([-1], "-1"),
        ([VOCABULARY], "400"),
        ([2**32 + 100], "4294967396"),
        ([1.5], "1.5"),
        ("\ud800", "surrogate"),
        (random_tokens(300), "300 tokens.*256"),
        (7, "put it in a list"),
    ],
)
def test_a_bad_prompt_is_refused_and_leaves_nothing_behind(llm, prompt, message):
    with pytest.raises(pagecast.PagecastError, match=message):
        llm.generate(["fine", prompt])
    assert not llm._engine.busy


def test_a_small_cache_refuses_long_prompts_and_ends_long_replies(artifact):
    with pagecast.load(artifact("llama", "fp16"), precision="exact", kv_cache_gib=2 * BLOCK_GIB) as llm:
        with pytest.raises(pagecast.PagecastError, match="needs 3 KV blocks, but the cache holds 2"):
            llm.generate([random_tokens(65)])
        result = llm.generate([random_tokens(60)], ignore_eos=True)[0]
        assert (len(result.token_ids), result.finish_reason) == (5, "length")
    with pytest.raises(pagecast.PagecastError, match="closed"):
        llm.generate(["one"])


def test_a_schema_is_enforced_on_a_model_that_knows_no_json(llm):
    item = {
        "type": "object",
        "properties": {"n": {"type": "integer", "minimum": 3, "maximum": 40}},
        "required": ["n"],
        "additionalProperties": False,
    }
    schema = {"type": "array", "items": item, "minItems": 2, "maxItems": 5}
    response_format = {"type": "json_schema", "json_schema": {"schema": schema}}
    for result in llm.generate(
        ['[{"n": 3}, {"n": 3}]'] * 4, response_format=response_format, top_p=0.9, seed=0
    ):
        jsonschema.validate(json.loads(result.text), schema)
        assert result.finish_reason == "stop"


def test_logits_that_are_not_finite_fail_their_own_call_and_no_other(llm, monkeypatch):
    expected = llm.generate("one", max_tokens=12, temperature=0, ignore_eos=True)[0].token_ids
    stage = llm._engine.executor.stages[0]
    forward, spoilt = stage.forward, random_tokens(20)

    def spoil(batch, rows, _):
        logits = forward(batch)
        logits[-1] *= float("nan") if batch.token_ids[-20:].tolist() == spoilt else 1
        return sample(logits, rows, TOKENS)

    monkeypatch.setattr(stage, "sample", spoil)
    stream = llm.stream("one", max_tokens=12, temperature=0, ignore_eos=True)
    first = next(stream)
    with pytest.raises(pagecast.PagecastError, match="not finite"):
        llm.generate([spoilt])
    assert [token for piece in (first, *stream) for token in piece.token_ids] == expected


def test_text_that_cannot_fit_is_refused_after_reading_little_of_it(llm):
    for ask in (llm.generate, lambda text: llm.chat([{"role": "user", "content": text}])):
        with pytest.raises(pagecast.PagecastError, match=r"has over \d\d,\d\d\d tokens.*holds 256"):
            ask("a1 " * 1_330_000)


@pytest.mark.slow
def test_the_models_own_sampling_settings_and_tool_template_reach_requests(checkpoint, tmp_path):
    source = shutil.copytree(checkpoint("llama"), tmp_path / "source")
    (source / "generation_config.json").write_text('{"do_sample": true, "top_k": 2, "temperature": 0.5}')
    (source / "additional_chat_templates").mkdir()
    (source / "additional_chat_templates/tool_use.jinja").write_text("{{ tools[0].function.name }}")
    pagecast.convert(source, folder := tmp_path / "artifact", check=False)
    ask = {"max_tokens": 20, "seed": 0}
    with pagecast.load(folder, sampling_defaults="standard") as standard, pagecast.load(folder) as own:
        expected = standard.generate("one", **ask, top_k=2, temperature=0.5)
        assert own.generate("one", **ask) == expected != standard.generate("one", **ask)
        assert own.generate("one", **ask, top_k=0, temperature=1) == standard.generate("one", **ask)
    run = ["run", folder, "one", "--raw", "--max-tokens=20", "--json"]
    assert json.loads(cli(*run, "--seed=0"))["token_ids"] == expected[0].token_ids
    assert len({cli(*run) for _ in range(3)}) > 1, "it samples, as the model says"
    assert len({cli(*run, "--sampling-defaults=standard") for _ in range(2)}) == 1
    with serve(folder) as server:
        reply = call(server, "/v1/completions", {"model": MODEL, "prompt": "one", "top_p": None} | ask)[1]
        assert reply["choices"][0]["text"] == expected[0].text
        chat = {"messages": QUESTION, "tools": [{"type": "function", "function": {"name": "look"}}]}
        oracle = transformers.AutoTokenizer.from_pretrained(source)
        theirs = oracle.apply_chat_template(QUESTION, chat["tools"], return_dict=False)
        assert call(server, "/tokenize", chat)[1]["tokens"] == theirs == oracle.encode("look")


def test_a_model_that_does_not_sample_is_greedy_until_a_request_asks_for_sampling(artifact):
    greedy = open_artifact(artifact())
    stated = Sampling.from_generation_config({"do_sample": False, "top_k": 3})
    greedy = replace(greedy, manifest=greedy.manifest.model_copy(update={"sampling": stated}))
    with LLM(greedy, EngineOptions(prefix_caching=False)) as llm:
        ask = partial(llm.generate, "one", max_tokens=20, seed=0)
        assert ask() == ask(top_p=1, top_k=-1, min_p=0) == ask(temperature=0, top_p=0.9)
        assert ask(top_p=0.9) == ask(top_p=0.9, temperature=1, top_k=3) != ask()
