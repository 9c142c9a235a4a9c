"""Embedding models and rerankers, converted and compared with sentence-transformers."""

import shutil

import numpy as np
import pytest
import torch
from click.testing import CliRunner
from sentence_transformers.sentence_transformer import modules

import pagecast
from pagecast.cli import command
from pagecast.converter.architectures.encoders import ENCODER_TYPES
from tests import encoders
from tests.checkpoints import edit_json, edit_weights, evaluation_text
from tests.encoders import E5, MINILM, MS_MARCO, cosines, mixed_texts, source_embeddings, source_scores

QUERY = "What is it about?"
KERNELS = ("stock", "native")


def exact(source, tmp_path):
    """The fp16 artifact, loaded in exact mode on each kind of kernels."""
    pagecast.convert(source, folder := tmp_path / "artifact", weights="fp16", check=False)
    return (pagecast.load(folder, precision="exact", kernels=kernels) for kernels in KERNELS)


@pytest.mark.slow
@pytest.mark.parametrize("model_type", ENCODER_TYPES)
def test_packed_embeddings_match_sentence_transformers(model_type, tmp_path):
    source = encoders.write_embedder(tmp_path / "source", model_type)
    expected = source_embeddings(source, mixed_texts())
    for model in exact(source, tmp_path):
        np.testing.assert_allclose(model.embed(mixed_texts()), expected, atol=2e-5)


@pytest.mark.slow
@pytest.mark.parametrize(
    ("model_type", "changes"),
    [
        *((name, {}) for name in ("distilbert", "electra", "xlm-roberta", "qwen3")),
        ("modernbert", {"classifier_pooling": "mean"}),
    ],
)
def test_scores_match_the_cross_encoder(model_type, changes, tmp_path):
    source, documents = encoders.write_reranker(tmp_path / "source", model_type, **changes), mixed_texts()[2:]
    expected = source_scores(source, QUERY, documents)
    for model in exact(source, tmp_path):
        np.testing.assert_allclose(model.rerank(QUERY, documents), expected, atol=2e-5)


@pytest.mark.slow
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


@pytest.mark.slow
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
    expected = source_embeddings(name, texts, batch_size=4)  # a large batch is mostly padding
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


@pytest.mark.slow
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


@pytest.mark.slow
@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
def test_settings_saved_by_a_windows_editor_convert_alike(
    encoding, encoder_artifact, encoder_source, tmp_path
):
    source = shutil.copytree(encoder_source("embedder"), tmp_path / "source")
    for path in source.rglob("*.json"):
        path.write_text(path.read_text(), encoding, newline="\r\n")
    embedder = pagecast.load(encoder_artifact("embedder", "fp16"), precision="exact")
    np.testing.assert_array_equal(
        next(exact(source, tmp_path)).embed(mixed_texts()), embedder.embed(mixed_texts())
    )


def test_verify_refuses_a_source_of_another_task(artifact, checkpoint, encoder_artifact, encoder_source):
    for folder, source, purpose in (
        (artifact(), encoder_source("embedder"), "a model that generates text"),
        (encoder_artifact("embedder"), checkpoint("llama"), "an embedding model"),
    ):
        result = CliRunner().invoke(command, ["verify", str(folder), "--against", str(source)])
        assert f"The artifact is {purpose}, and {source.name} is not" in result.stderr
