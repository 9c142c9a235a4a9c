"""`embed` and `rerank`, on converted models."""

import json
import threading

import numpy as np
import pytest
from click.testing import CliRunner

import pagecast
from pagecast.cli import command
from pagecast.manifests.errors import ContextLengthError
from pagecast.runtime.backends.native.library import CHAIN_OP
from pagecast.runtime.engine.engine import Engine
from pagecast.runtime.options import EngineOptions
from pagecast.runtime.text.encoders.inputs import EncoderInputs
from pagecast.storage.verified import open_artifact
from tests.checkpoints import evaluation_text
from tests.encoders import LIMIT, mixed_texts, source_embeddings, source_scores

QUERY = "What is it about?"


@pytest.fixture(scope="module")
def embedder(encoder_artifact):
    return pagecast.load(encoder_artifact("embedder", "fp16"), precision="exact")


@pytest.fixture(scope="module")
def reranker(encoder_artifact):
    return pagecast.load(encoder_artifact("reranker", "fp16"), precision="exact")


@pytest.mark.parametrize("kind", ["embedder", "reranker"])
def test_all_layers_run_as_one_native_op(kind, encoder_artifact):
    engine = Engine(open_artifact(encoder_artifact(kind)), EngineOptions(kernels="native"))
    kinds = [
        op.get_rt_info()["layerType"].astype(str)
        for op in engine.executor.stages[0].compiled.get_runtime_model().get_ops()
    ]
    assert sum(name in ("Reference", CHAIN_OP) for name in kinds) == 1


def test_a_text_does_not_depend_on_what_it_is_packed_with(encoder_artifact):
    model = pagecast.load(encoder_artifact("embedder"), kernels="native")
    alone = np.concatenate([model.embed([text]) for text in mixed_texts()])
    np.testing.assert_allclose(model.embed(mixed_texts()), alone, atol=1e-6)


def test_requests_share_steps_and_a_short_one_does_not_wait_for_a_long_one(encoder_artifact):
    artifact = open_artifact(encoder_artifact("embedder"))
    engine, inputs = Engine(artifact, EngineOptions()), EncoderInputs(artifact)
    _, one, two = (engine.add(inputs.texts(t)) for t in (mixed_texts() * 20, ["One."], ["Two.", "Three."]))
    assert {key: len(output.rows) for key, output in engine.step().items()} == {one: 1, two: 2}
    assert engine.busy


def test_threads_get_their_own_results(embedder):
    texts, results = mixed_texts(), {}
    threads = [
        threading.Thread(target=lambda n=n: results.update({n: embedder.embed(texts[n:])})) for n in range(6)
    ]
    for thread in threads:
        thread.start()
    for thread in threads:
        thread.join()
    for n in range(6):
        np.testing.assert_allclose(results[n], results[0][n:], atol=1e-5)


@pytest.mark.parametrize("repeats", [1, 400])
def test_a_long_text_is_refused_unless_it_may_be_truncated(embedder, reranker, encoder_source, repeats):
    text = evaluation_text() * repeats
    with pytest.raises(
        ContextLengthError, match=rf"Text 1 has .* tokens, and embedder reads at most {LIMIT}.*truncate"
    ):
        embedder.embed(["Short.", text])
    with pytest.raises(ContextLengthError, match=r"document 0 has .* tokens"):
        reranker.rerank(QUERY, [text])
    start = text[:3000]
    expected = source_embeddings(encoder_source("embedder"), [start])
    np.testing.assert_allclose(embedder.embed([text], truncate=True), expected, atol=2e-5)
    for query, cut in ((QUERY, QUERY), (text[500:1500], text[500:1500])):
        expected = source_scores(encoder_source("reranker"), cut, [start])
        np.testing.assert_allclose(reranker.rerank(query, [text], truncate=True), expected, atol=2e-5)


def test_token_ids_give_the_same_as_their_text(embedder):
    texts = ["One text.", evaluation_text()]
    ids = list(map(embedder.tokenizer.encode, texts))
    np.testing.assert_array_equal(embedder.embed(ids, truncate=True), embedder.embed(texts, truncate=True))


def test_fewer_dimensions_are_normalised_again(embedder, encoder_source):
    expected = source_embeddings(
        encoder_source("embedder"), ["A text."], truncate_dim=32, normalize_embeddings=True
    )
    np.testing.assert_allclose(embedder.embed(["A text."], dimensions=32), expected, atol=2e-5)


def test_nothing_in_gives_nothing_out(embedder, reranker):
    assert (embedder.embed([]).shape, reranker.rerank(QUERY, []).shape) == ((0, 128), (0,))


@pytest.mark.parametrize(
    ("texts", "options", "message"),
    [
        ([[0, 5000, 2]], {}, "not a token id.*check_embedding_ctx_length=False"),
        ([[7, 8, 9]], {}, r"lacks <s> \(0\) and <\|im_end\|> \(2\).*check_embedding_ctx_length=False"),
        ([[]], {}, "is empty"),
        (["a", None], {}, "Expected text, not NoneType"),
        ([[0, 2], "a"], {}, "only texts, or only lists"),
        (["\ud800"], {}, "not valid Unicode"),
        (7, {}, "must be a list"),
        (["a"], {"prompt_name": "other"}, "no prompt named 'other'. Choose from: "),
        (["a"], {"dimensions": 129}, "from 1 to 128"),
    ],
)
def test_bad_input_names_its_cause(embedder, texts, options, message):
    with pytest.raises(pagecast.PagecastError, match=message):
        embedder.embed(texts, **options)


def test_a_model_says_what_it_is_for(embedder, reranker, artifact, encoder_artifact):
    folder = encoder_artifact("embedder")
    for call, message in (
        (lambda: embedder.generate(["a"]), "is an embedding model, so it cannot generate. Call embed"),
        (lambda: reranker.embed(["a"]), "is a reranker, so it cannot embed. Call rerank"),
        (lambda: pagecast.load(artifact()).rerank("a", ["b"]), "generates text, so it cannot rerank"),
        (lambda: pagecast.load_paged(folder), "is an embedding model, and generates no text"),
        (lambda: pagecast.load(folder, stages=2), "runs as one stage"),
        (lambda: pagecast.load(folder, adapters={"a": folder}), "needs a model that generates"),
    ):
        with pytest.raises(pagecast.PagecastError, match=message):
            call()


def test_the_commands_know_an_encoder(encoder_artifact, encoder_source):
    def run(*arguments):
        return CliRunner().invoke(command, list(map(str, arguments)), catch_exceptions=False)

    folder = encoder_artifact("embedder")
    assert "embeddings of 128 values, normalised" in run("inspect", folder).stdout
    measured = json.loads(run("verify", folder, "--against", encoder_source("embedder"), "--json").stdout)
    assert measured["quality"]["cosine"] == pytest.approx(open_artifact(folder).manifest.quality.cosine)
    assert "is an embedding model" in run("verify", folder, "--against", encoder_source("reranker")).stderr
    for name in ("run", "bench"):
        assert "is an embedding model" in run(name, folder, *["Hi"] * (name == "run")).stderr
