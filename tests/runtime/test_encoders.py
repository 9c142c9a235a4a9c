"""Embedding models and rerankers, from their checkpoints to `embed` and `rerank`."""

import json
import shutil
import threading

import numpy as np
import pytest
import torch
from click.testing import CliRunner
from sentence_transformers.sentence_transformer import modules

import pagecast
from pagecast.cli import command
from pagecast.converter.architectures.encoders import ENCODER_TYPES
from pagecast.manifests.errors import ContextLengthError
from pagecast.runtime.backends.native.library import CHAIN_OP
from pagecast.runtime.encoding.engine import EncoderEngine, EncoderRequest
from pagecast.runtime.encoding.inputs import EncoderInputs
from pagecast.runtime.options import EngineOptions
from pagecast.storage.verified import open_artifact
from tests import encoders
from tests.checkpoints import edit_json, edit_weights, evaluation_text
from tests.encoders import E5, LIMIT, MINILM, MS_MARCO, cosines, mixed_texts, source_embeddings, source_scores

QUERY = "What is it about?"
KERNELS = ("stock", "native")


def exact(source, tmp_path):
    """The fp16 artifact, loaded in exact mode on each kind of kernels."""
    pagecast.convert(source, folder := tmp_path / "artifact", weights="fp16", check=False)
    return (pagecast.load(folder, precision="exact", kernels=kernels) for kernels in KERNELS)


@pytest.fixture(scope="module")
def embedder(encoder_artifact):
    return pagecast.load(encoder_artifact("embedder", "fp16"), precision="exact")


@pytest.fixture(scope="module")
def reranker(encoder_artifact):
    return pagecast.load(encoder_artifact("reranker", "fp16"), precision="exact")


@pytest.mark.parametrize("model_type", ENCODER_TYPES)
def test_packed_embeddings_match_sentence_transformers(model_type, tmp_path):
    source = encoders.write_embedder(tmp_path / "source", model_type)
    for model in exact(source, tmp_path):
        np.testing.assert_allclose(
            model.embed(mixed_texts()), source_embeddings(source, mixed_texts()), atol=2e-5
        )


@pytest.mark.parametrize(
    ("model_type", "changes"),
    [
        *((name, {}) for name in ("distilbert", "electra", "xlm-roberta", "qwen3")),
        ("modernbert", {"classifier_pooling": "mean"}),
    ],
)
def test_scores_match_the_cross_encoder(model_type, changes, tmp_path):
    source, documents = encoders.write_reranker(tmp_path / "source", model_type, **changes), mixed_texts()[2:]
    for model in exact(source, tmp_path):
        np.testing.assert_allclose(
            model.rerank(QUERY, documents), source_scores(source, QUERY, documents), atol=2e-5
        )


@pytest.mark.parametrize("pooling", ["cls", ("max", "mean_sqrt_len_tokens", "weightedmean", "cls")])
def test_pooling_prompts_and_later_modules_come_from_the_models_files(pooling, tmp_path):
    width = 128 * (1 if isinstance(pooling, str) else len(pooling))
    head = [modules.Dense(width, 64, activation_function=torch.nn.Tanh()), modules.LayerNorm(64)]
    settings = {"default_prompt_name": "document", "truncate_dim": 48}
    source = encoders.write_embedder(
        tmp_path / "source", "bert", pooling, include_prompt=False, head=head, **settings
    )
    edit_json(source / "sentence_bert_config.json", do_lower_case=True)
    for model in exact(source, tmp_path):
        for name in (None, "query"):
            expected = source_embeddings(source, mixed_texts(), prompt_name=name)
            np.testing.assert_allclose(
                model.embed(mixed_texts(), prompt_name=name, truncate=True), expected, atol=1e-4
            )


def test_a_bf16_checkpoint_is_measured_against_its_own_weights_in_f32(tmp_path):
    source = encoders.write_embedder(tmp_path / "source", "qwen3")
    edit_weights(source, lambda tensors: tensors.update({k: t.bfloat16() for k, t in tensors.items()}))
    edit_json(source / "config.json", dtype="bfloat16")
    assert pagecast.convert(source, tmp_path / "out", weights="fp16").quality.least_cosine > 0.9999
    actual = pagecast.load(tmp_path / "out", precision="exact").embed(mixed_texts())
    np.testing.assert_allclose(actual, source_embeddings(source, mixed_texts()), atol=2e-5)


@pytest.mark.slow
@pytest.mark.parametrize("name", [MINILM, E5])
def test_int8_keeps_a_cosine_of_0_999_for_every_text(name, encoder_artifact):
    lines = evaluation_text().splitlines()
    odd = ["", "a", "東京の天気 🙂", "SELECT * FROM t WHERE id = 7;"]
    texts = [*odd, *evaluation_text().split()[::9], *filter(None, lines), " ".join(lines)]
    expected = source_embeddings(name, texts)
    for kernels in KERNELS:
        model = pagecast.load(encoder_artifact(name), kernels=kernels)
        assert cosines(model.embed(texts, truncate=True), expected).min() >= 0.999
    assert model.manifest.quality.least_cosine >= 0.999
    assert model.manifest.architecture.context_length == {MINILM: 256, E5: 512}[name]


@pytest.mark.slow
def test_the_int8_reranker_scores_as_its_source(encoder_artifact):
    query, documents = "How is bread made?", ["Bread is made of flour, water and yeast.", *mixed_texts()]
    scores = pagecast.load(encoder_artifact(MS_MARCO)).rerank(query, documents)
    np.testing.assert_allclose(scores, source_scores(MS_MARCO, query, documents), atol=0.2)
    assert scores.argmax() == 0


@pytest.mark.parametrize("kind", ["embedder", "reranker"])
def test_all_layers_run_as_one_native_op(kind, encoder_artifact):
    engine = EncoderEngine(open_artifact(encoder_artifact(kind)), EngineOptions(kernels="native"))
    kinds = [
        op.get_rt_info()["layerType"].astype(str)
        for op in engine._backend.compiled.get_runtime_model().get_ops()
    ]
    assert sum(name in ("Reference", CHAIN_OP) for name in kinds) == 1


def test_a_text_does_not_depend_on_what_it_is_packed_with(encoder_artifact):
    model = pagecast.load(encoder_artifact("embedder"), kernels="native")
    alone = np.concatenate([model.embed([text]) for text in mixed_texts()])
    np.testing.assert_allclose(model.embed(mixed_texts()), alone, atol=1e-6)


def test_requests_share_steps_and_a_short_one_does_not_wait_for_a_long_one(encoder_artifact):
    artifact, done = open_artifact(encoder_artifact("embedder")), {}
    engine, inputs = EncoderEngine(artifact, EngineOptions()), EncoderInputs(artifact)
    for name, texts in {"long": mixed_texts() * 20, "one": ["One."], "two": ["Two.", "Three."]}.items():
        engine.add(
            EncoderRequest(inputs.texts(texts), lambda rows, name=name: done.update({name: len(rows)}))
        )
    assert engine.step()
    assert done == {"one": 1, "two": 2}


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


def test_another_models_weights_fail_the_check(encoder_artifact, encoder_source, tmp_path):
    other = shutil.copytree(encoder_source("embedder"), tmp_path / "other")
    edit_weights(other, lambda tensors: tensors.update({k: torch.randn_like(t) for k, t in tensors.items()}))
    result = CliRunner().invoke(
        command, ["verify", str(encoder_artifact("embedder")), "--against", str(other)]
    )
    assert "does not behave like other: the mean cosine" in result.stderr


@pytest.mark.parametrize(
    ("kind", "damage", "options", "message"),
    [
        (
            "embedder",
            lambda f: edit_json(f / "config.json", model_type="deberta-v2"),
            {},
            "An encoder can be: bert",
        ),
        (
            "embedder",
            lambda f: edit_json(f / "config.json", auto_map={"AutoModel": "own.Model"}),
            {},
            "code of its own",
        ),
        ("embedder", lambda f: (f / "modules.json").unlink(), {}, "needs the modules.json"),
        (
            "embedder",
            lambda f: (f / "1_Pooling/config.json").write_text("{"),
            {},
            "1_Pooling.*not valid JSON",
        ),
        ("embedder", lambda f: shutil.rmtree(f / "1_Pooling"), {}, "1_Pooling/config.json is missing"),
        ("embedder", lambda _: None, {"max_mb": 1}, "--weights alone"),
        (
            "reranker",
            lambda f: edit_weights(f, lambda t: t.pop("classifier.weight")),
            {},
            "missing: classifier.weight",
        ),
        ("reranker", lambda f: encoders.write_reranker(f, num_labels=3), {}, "a classifier with 3 labels"),
    ],
)
def test_what_cannot_be_converted_is_refused(kind, damage, options, message, encoder_source, tmp_path):
    damage(source := shutil.copytree(encoder_source(kind), tmp_path / "source"))
    with pytest.raises(pagecast.PagecastError, match=message):
        pagecast.convert(source, tmp_path / "out", **options)
    assert not (tmp_path / "out").exists()


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
def test_settings_saved_by_a_windows_editor_convert_alike(encoding, embedder, encoder_source, tmp_path):
    source = shutil.copytree(encoder_source("embedder"), tmp_path / "source")
    for path in source.rglob("*.json"):
        path.write_text(path.read_text(), encoding, newline="\r\n")
    np.testing.assert_array_equal(
        next(exact(source, tmp_path)).embed(mixed_texts()), embedder.embed(mixed_texts())
    )
