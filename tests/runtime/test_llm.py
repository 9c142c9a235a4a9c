import json
from concurrent.futures import ThreadPoolExecutor

import jsonschema
import pytest

import pagecast
from tests.checkpoints import CONTEXT, VOCABULARY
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
    pool, stream = llm._engine.scheduler.pool, llm.stream("one", ignore_eos=True)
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
