"""The part of the quality check that runs a long context."""

from functools import partial

import numpy as np
import pytest
from click.testing import CliRunner

import pagecast
from pagecast.cli import command
from pagecast.converter.api import compare_with_source, convert_checkpoint
from pagecast.converter.evaluate import artifact_logits, quality
from pagecast.converter.evaluate.corpus import LONG_PASSAGE, built_in_text
from pagecast.converter.options import ConversionOptions
from pagecast.converter.progress import silent
from pagecast.runtime.core.batch import StepBatch
from pagecast.storage.verified import open_artifact
from tests import encoders
from tests.checkpoints import source_logprobs, write_tiny_checkpoint
from tests.stepping import artifact_logprobs, mean_kl

pytestmark = [pytest.mark.slow, pytest.mark.usefixtures("traced_once")]
PASSAGE = built_in_text(LONG_PASSAGE).strip()


def llama_with_context(made_once, context):
    write = partial(write_tiny_checkpoint, "llama", max_position_embeddings=context)
    return made_once(f"llama-{context}", write)


@pytest.fixture(scope="module")
def source(made_once):
    return llama_with_context(made_once, 8192)


@pytest.fixture(scope="module")
def converted(source, made_once):
    return open_artifact(made_once("llama-8192.artifact", partial(pagecast.convert, source)))


def test_the_long_figure_is_what_anyone_would_measure_beyond_4096_tokens(source, converted):
    with pagecast.load(converted.folder) as llm:
        tokens = llm.tokenizer.encode(PASSAGE)[:4352]
    expected, actual = source_logprobs(source, tokens), artifact_logprobs(converted.folder, tokens)
    long = converted.manifest.quality.long
    assert (long.tokens, long.kl) == (4352, pytest.approx(mean_kl(expected[4096:], actual[4096:]), rel=0.1))


def test_each_command_and_the_card_show_it(converted):
    figure = f"at 4,352 tokens, KL {converted.manifest.quality.long.kl:.4f} nats"
    assert figure in (converted.folder / "README.md").read_text()
    for name in ("inspect", "verify"):
        assert figure in CliRunner().invoke(command, [name, str(converted.folder)]).stdout


def test_it_is_the_same_in_any_number_of_stages(source, converted, monkeypatch):
    monkeypatch.setattr(artifact_logits, "_STAGE_BYTES", 1)
    staged = compare_with_source(converted, str(source), silent, evaluation=None, trusted=False)
    assert staged.long.kl == pytest.approx(converted.manifest.quality.long.kl, rel=1e-3)


def test_a_fault_that_shows_only_in_a_long_context_fails_the_conversion(source, tmp_path, monkeypatch):
    positions = StepBatch.position_ids.fget
    monkeypatch.setattr(StepBatch, "position_ids", property(lambda batch: positions(batch) % 4096))
    with pytest.raises(pagecast.PagecastError, match=r"even with every matrix in fp16.*KL at 4,352 tokens"):
        pagecast.convert(source, tmp_path / "out")
    accepted = pagecast.convert(source, tmp_path / "out", weights="int8", max_kl=5).quality
    assert accepted.kl < 0.002 and accepted.long.kl > 0.1


@pytest.mark.parametrize(
    "name",
    [
        "phi3+longrope",
        *(pytest.param(name, marks=pytest.mark.exhaustive) for name in ("gemma4_text", "qwen3_5_text")),
    ],
)
def test_windows_recurrent_state_and_long_rope_factors_pass_it(tmp_path, name):
    source = write_tiny_checkpoint(name, tmp_path / "source", max_position_embeddings=1300)
    measured = pagecast.convert(source, tmp_path / "out").quality
    assert measured.long.tokens == 1300 and measured.long.kl < 4 * measured.kl


@pytest.mark.parametrize(("characters", "used"), [(6000, "own.txt"), (1000, f"built-in {LONG_PASSAGE}")])
def test_the_users_text_gives_the_passage_if_it_is_long_enough(made_once, tmp_path, characters, used):
    (text := tmp_path / "own.txt").write_text(PASSAGE[-characters:])
    source = llama_with_context(made_once, 1300)
    long = pagecast.convert(source, tmp_path / "out", evaluation=text).quality.long
    assert long.tokens == 1300 and long.method.startswith(used)


def test_max_kl_holds_for_the_long_passage_which_only_results_run(made_once, tmp_path, monkeypatch):
    measure_long, sizes, activities = quality.DecoderReference._measure_long, [], set()

    def three_times_worse(reference, artifact, text):
        sizes.append(artifact.manifest.files["openvino_model.bin"].size)
        return (long := measure_long(reference, artifact, text)).model_copy(update={"kl": 3 * long.kl})

    monkeypatch.setattr(quality.DecoderReference, "_measure_long", three_times_worse)
    source = llama_with_context(made_once, 1300)
    options = ConversionOptions.resolve(max_kl=0.03, data_free=True)
    found = convert_checkpoint(
        source, tmp_path / "out", options, report=lambda name, *_: activities.add(name)
    )
    assert found.recipe.weights == "int4" and 0.015 < found.quality.long.kl <= 0.03
    assert 2 <= len(sizes) <= 3 and sizes == sorted(set(sizes))
    assert sum(name.startswith("Trying") for name in activities) > len(sizes)


@pytest.mark.parametrize("kind", ["embedder", pytest.param("reranker", marks=pytest.mark.exhaustive)])
def test_an_encoder_is_measured_at_its_limit(tmp_path, monkeypatch, kind):
    source, limit = tmp_path / "source", 3500
    save_body = partial(encoders._save_body, max_position_embeddings=limit)
    monkeypatch.setattr(encoders, "_save_body", save_body)
    monkeypatch.setattr(encoders, "LIMIT", limit)
    getattr(encoders, f"write_{kind}")(source, "modernbert")
    long = pagecast.convert(source, tmp_path / "out").quality.long
    model, passage = pagecast.load(tmp_path / "out"), PASSAGE.replace("\n\n", "\n")
    if kind == "embedder":
        expected = encoders.source_embeddings(source, [passage])
        error = 1 - encoders.cosines(model.embed([passage], truncate=True).astype(np.float64), expected)
        assert 1 - long.cosine == pytest.approx(error[0], rel=0.05)
    else:
        expected = encoders.source_scores(source, "I purpose,", [passage])
        error = abs(model.rerank("I purpose,", [passage], truncate=True) - expected)
        assert long.score_error == pytest.approx(error[0], abs=1e-5)
    assert long.tokens == limit
