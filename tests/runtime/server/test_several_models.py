"""One server with a model that generates, its adapter, an embedding model and a reranker."""

import asyncio
import base64
import json
from concurrent.futures import ThreadPoolExecutor

import httpx
import numpy as np
import openai
import pytest
import transformers
from click.testing import CliRunner
from prometheus_client.parser import text_string_to_metric_families

from pagecast.cli import command
from pagecast.cli.models import load_models
from pagecast.host.hardware import GIB
from pagecast.runtime.core.params import SamplingParams
from pagecast.runtime.options import EngineOptions
from pagecast.runtime.server.router import ModelRouter
from scripts.bench.served import serve
from tests.adapters import peft_greedy, reply_text, write_adapter
from tests.checkpoints import TOKENS, evaluation_text, tiny_tokenizer
from tests.encoders import LIMIT, mixed_texts, source_embeddings, source_scores
from tests.runtime.server.clients import anthropic_client_of, client_of, open_post, wait_until

pytestmark = pytest.mark.slow

PROMPT = list(range(10, 50))
HELLO = [{"role": "user", "content": "Hello"}]


@pytest.fixture(scope="module")
def tuned(checkpoint, tmp_path_factory):
    return (folder := tmp_path_factory.mktemp("lora")), write_adapter(checkpoint("llama"), folder)


@pytest.fixture(scope="module")
def several(artifact, encoder_artifact, tuned):
    encoders = [str(encoder_artifact(kind, "fp16")) for kind in ("embedder", "reranker")]
    names = [f"--name={name}" for name in ("embedder", "reranker")]
    flags = [f"--adapter=tuned={tuned[0]}", "--precision=exact", "--kv-cache-gib=0.02"]
    with serve(artifact("llama", "fp16"), *encoders, *names, *flags) as served:
        yield served


@pytest.fixture(scope="module")
def api(several):
    return client_of(several)


def post(served, path, **body):
    return httpx.post(served.url + path, json=body, timeout=60, trust_env=False)


def test_every_model_and_adapter_is_listed(api):
    listed = [(model.id, getattr(model, "parent", None)) for model in api.models.list()]
    assert listed == [("served", None), ("tuned", "served"), ("embedder", None), ("reranker", None)]
    assert api.models.retrieve("embedder").max_model_len == LIMIT


def test_an_encoder_drops_the_texts_of_a_client_that_leaves(several):
    body = json.dumps({"model": "embedder", "input": ["a " * 150] * 2048}).encode()
    with open_post(several, body, path="/v1/embeddings"):
        wait_until(lambda: several.metric("pagecast_requests_running", model="embedder"))
    wait_until(lambda: several.metric("pagecast_requests_total", model="embedder", outcome="aborted"))
    assert not several.metric("pagecast_requests_running", model="embedder")


def test_model_chooses_the_adapter(api, tuned):
    def complete(model):
        extra = {"ignore_eos": True}
        return api.completions.create(
            model=model, prompt=PROMPT, max_tokens=6, temperature=0, extra_body=extra
        )

    with ThreadPoolExecutor(2) as pool:
        adapted, plain = pool.map(complete, ("tuned", "served"))
    assert (adapted.model, plain.model) == ("tuned", "served")
    assert adapted.choices[0].text == reply_text(peft_greedy(tuned[1], PROMPT, 6, TOKENS))
    with tuned[1].disable_adapter():
        assert plain.choices[0].text == reply_text(peft_greedy(tuned[1], PROMPT, 6, TOKENS))


def test_every_protocol_reaches_the_adapter(api, several):
    def chat(model):
        return api.chat.completions.create(model=model, messages=HELLO, max_tokens=16, temperature=0)

    text = chat("tuned").choices[0].message.content
    assert text != chat("served").choices[0].message.content
    response = api.responses.create(model="tuned", input="Hello", max_output_tokens=16, temperature=0)
    assert (response.model, response.output_text) == ("tuned", text)
    message = anthropic_client_of(several).messages.create(
        model="tuned", messages=HELLO, max_tokens=16, extra_body={"temperature": 0}
    )
    assert (message.model, message.content[0].text) == ("tuned", text)


@pytest.mark.parametrize("options", [{}, {"encoding_format": "float"}, {"dimensions": 16}])
def test_embeddings_match_sentence_transformers(api, encoder_source, options):
    reply = api.embeddings.create(model="embedder", input=mixed_texts(), **options)
    shape = {"truncate_dim": options.get("dimensions"), "normalize_embeddings": True}
    expected = source_embeddings(encoder_source("embedder"), mixed_texts(), **shape)
    np.testing.assert_allclose([item.embedding for item in reply.data], expected, atol=3e-5)
    assert [item.index for item in reply.data] == list(range(len(expected)))
    assert reply.usage.prompt_tokens == sum(len(tiny_tokenizer().encode(text)) + 2 for text in mixed_texts())


def test_each_form_of_input_gives_the_same_bytes(several):
    ids = [0, *tiny_tokenizer().encode("Question: Why?").ids, 2]
    bodies = [
        *({"input": own} for own in ("Question: Why?", ids, [ids])),
        {"input": "Why?", "prompt_name": "query"},
    ]
    replies = [post(several, "/v1/embeddings", encoding_format="base64", **body).json() for body in bodies]
    (encoded,) = {reply["data"][0]["embedding"] for reply in replies}
    floats = post(several, "/v1/embeddings", input=ids).json()["data"][0]["embedding"]
    assert np.frombuffer(base64.b64decode(encoded), "<f4").tolist() == floats


@pytest.mark.parametrize(
    ("asking", "tokens"),
    [
        ({"truncate": True}, LIMIT),
        ({"truncate_prompt_tokens": -1}, LIMIT),
        ({"truncate_prompt_tokens": 9}, 9),
    ],
)
def test_a_long_text_needs_truncation_to_be_asked_for(api, asking, tokens):
    text = evaluation_text() * 20
    with pytest.raises(openai.BadRequestError, match=f"reads at most {LIMIT}") as caught:
        api.embeddings.create(model="embedder", input=text)
    assert caught.value.code == "context_length_exceeded"
    assert api.embeddings.create(model="embedder", input=text, extra_body=asking).usage.total_tokens == tokens


def test_rerank_orders_the_documents_by_the_cross_encoders_scores(several, encoder_source):
    texts = mixed_texts()[2:]
    scores = source_scores(encoder_source("reranker"), "Why?", texts)
    documents = [*texts[:3], *({"text": text} for text in texts[3:])]
    results = post(
        several, "/v1/rerank", model="reranker", query="Why?", documents=documents, top_n=4
    ).json()["results"]
    assert [result["index"] for result in results] == np.argsort(-scores)[:4].tolist()
    for result in results:
        assert result["relevance_score"] == pytest.approx(scores[result["index"]], abs=2e-5)
        assert result["document"] == {"text": texts[result["index"]]}
    bare = post(several, "/v1/rerank", query="Why?", documents=texts, return_documents=False).json()[
        "results"
    ]
    assert [set(result) for result in bare] == [{"index", "relevance_score"}] * len(texts)


def test_coheres_second_version_ranks_and_can_cut_each_document(several, encoder_source):
    tokenizer = transformers.AutoTokenizer.from_pretrained(encoder_source("reranker"))
    query, heads = "Why is the sky blue in the day?", ["the cat", "a long and dull"]
    for head in heads:
        count = len(tokenizer.encode(head, add_special_tokens=False))
        fields = {"model": "reranker", "query": query, "documents": [f"{head} {'story ' * LIMIT}", "a"]}
        results = post(several, "/v2/rerank", **fields, max_tokens_per_doc=count).json()["results"]
        scores = {result.pop("index"): result for result in results}
        expected = source_scores(encoder_source("reranker"), query, [head, "a"])
        assert scores == {i: {"relevance_score": pytest.approx(expected[i], abs=2e-5)} for i in (0, 1)}


def test_latest_means_no_tag_among_several_models_and_for_an_adapter(several, api):
    assert api.completions.create(model="tuned:latest", prompt=PROMPT, max_tokens=1).model == "tuned"
    assert api.models.retrieve("tuned:latest").id == "tuned"
    reply = post(several, "/v1/embeddings", model="embedder:latest", input="a", keep_alive=1)
    assert (reply.json()["model"], reply.headers["x-pagecast-ignored"]) == ("embedder", "keep_alive")


def test_the_truncate_flag_cuts_texts_unless_a_request_says_not_to(several, encoder_artifact):
    long = "story " * LIMIT
    bodies = {
        "/v1/embeddings": {"model": "embedder", "input": long},
        "/v2/rerank": {"model": "reranker", "query": "Why?", "documents": [long]},
    }
    folders = [encoder_artifact(kind, "fp16") for kind in ("embedder", "reranker")]
    with serve(*folders, "--name=reranker", "--truncate", "--precision=exact") as cutting:
        for path, body in bodies.items():
            assert "serve --truncate" in post(several, path, **body).json()["error"]["message"]
            asked = post(several, path, **body, truncate=True).json()
            del body["model"]
            by_default = post(cutting, path, **body).json()
            assert all(by_default.get(key) == asked.get(key) for key in ("data", "results", "usage"))
            assert post(cutting, path, **body, truncate=False).status_code == 400
            assert post(cutting, path, **body, truncate_prompt_tokens=9).json()["usage"]["total_tokens"] == 9


@pytest.mark.parametrize(
    ("path", "body", "status", "message"),
    [
        (
            "/v1/embeddings",
            {"model": "tuned", "input": "a"},
            400,
            "cannot answer /v1/embeddings. Choose from: embedder",
        ),
        ("/v1/completions", {"model": "reranker", "prompt": "a"}, 400, "is a reranker, and cannot answer"),
        (
            "/v1/rerank",
            {"model": "other", "query": "a", "documents": []},
            404,
            "'served' or 'tuned' or 'embedder'",
        ),
        ("/v1/embeddings", {"input": []}, 400, "input is empty"),
        ("/v1/embeddings", {"input": ["a"] * 2049}, 400, "the limit of 2,048"),
        ("/v1/embeddings", {"input": [[9906, 1917]]}, 400, "check_embedding_ctx_length=False"),
        ("/v1/embeddings", {"input": "a", "dimensions": 999}, 400, "from 1 to 128"),
        ("/v1/embeddings", {"input": "a", "truncate_prompt_tokens": 1}, 400, "3 or more"),
        ("/v1/embeddings", {"model": 3, "input": "a"}, 400, "model: Input should be a valid string"),
        (
            "/v1/rerank",
            {"query": "a", "documents": [{"title": "b"}]},
            400,
            "documents.0.text: Field required",
        ),
        ("/v1/rerank", {"query": "a", "documents": ["b " * 2_000_000]}, 400, "document 0 has over"),
    ],
)
def test_a_bad_request_names_its_cause(several, path, body, status, message):
    reply = post(several, path, **body)
    assert (reply.status_code, message in reply.json()["error"]["message"]) == (status, True), reply.text


def test_metrics_name_their_model(several, api):
    def prompt_tokens():
        families = text_string_to_metric_families(httpx.get(f"{several.url}/metrics", trust_env=False).text)
        samples = [s for family in families for s in family.samples if s.name.startswith("pagecast_")]
        assert all("model" in sample.labels for sample in samples)
        return {s.labels["model"]: s.value for s in samples if s.name == "pagecast_prompt_tokens_total"}

    before = prompt_tokens()
    api.embeddings.create(model="embedder", input=[0, 9, 2])
    api.completions.create(model="tuned", prompt=PROMPT, max_tokens=1)
    gained = {name: count - before[name] for name, count in prompt_tokens().items()}
    assert gained == {"served": len(PROMPT), "embedder": 3, "reranker": 0}


def test_a_flood_for_one_model_does_not_hold_up_another(api):
    flood = {"prompt": [PROMPT] * 64, "max_tokens": 200, "stream": True, "extra_body": {"ignore_eos": True}}
    with api.completions.create(model="served", **flood) as stream:
        next(chunks := iter(stream))
        api.embeddings.create(model="embedder", input="Meanwhile.")
        metrics = httpx.get(str(api.base_url.join("/metrics")), trust_env=False).text
        assert 'pagecast_requests_running{model="served"} 0.0' not in metrics
        assert next(chunks)


def test_one_models_fault_leaves_the_others_running(artifact, monkeypatch):
    models = load_models([str(artifact())] * 2, ["broken", "fine"], {}, EngineOptions(kv_cache_gib=0.02))
    monkeypatch.setattr(models[0].engine, "step", lambda: 1 / 0)
    router, params = ModelRouter(models), SamplingParams(max_tokens=5, ignore_eos=True)

    async def ask_both():
        clients = [endpoint.client for endpoint in router.endpoints.values()]
        calls = [client.arun(client.engine.generation.prepare([PROMPT], params)) for client in clients]
        outcomes = await asyncio.gather(*calls, return_exceptions=True)
        await router.stop()
        return outcomes

    failure, (result,) = asyncio.run(ask_both())
    assert "division by zero" in str(failure) and len(result.token_ids) == 5


def test_the_cache_budget_is_divided_and_a_shared_name_is_left_off(artifact):
    given = [str(artifact("llama", weights)) for weights in ("int8", "fp16")]
    models = load_models(given, (), {}, EngineOptions(kv_cache_gib=0.02))
    assert [model.names for model in models] == [["int8", given[0]], ["fp16", given[1]]]
    cache_config = [model.engine.executor.cache_config for model in models]
    assert 0.019 * GIB < sum(own.num_blocks * own.block_bytes for own in cache_config) <= 0.02 * GIB
    assert cache_config[0].num_blocks == cache_config[1].num_blocks


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        (["a/int8", "./b/../int8/", "--name=x"], "2 models and 1 names"),
        (["./a/b/int8", "./c/d/int8"], "both be named 'int8'. Give each its own --name"),
        (["./a/b/int8", "--adapter=int8=lora"], "both be named 'int8'. Rename the adapter"),
        (["one", "--adapter=lora"], "'lora' is not NAME=PATH"),
        (["one", "--adapter=a=x", "--adapter=a=y"], "two adapters are named 'a'"),
    ],
)
def test_names_that_cannot_work_are_refused_before_anything_is_opened(arguments, message):
    result = CliRunner().invoke(command, ["serve", "--port=0", *arguments], catch_exceptions=False)
    assert result.exit_code and message in result.stderr
