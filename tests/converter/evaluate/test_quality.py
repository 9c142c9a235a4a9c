"""The quality that a manifest records."""

import logging

import pytest

import pagecast
from pagecast.converter.api import compare_with_source
from pagecast.converter.evaluate import artifact_logits
from pagecast.converter.progress import silent
from pagecast.storage.verified import open_artifact
from tests.checkpoints import evaluation_text, source_logprobs
from tests.stepping import artifact_logprobs, mean_kl


@pytest.mark.slow
def test_the_recorded_quality_is_what_anyone_would_measure(checkpoint, tmp_path, caplog):
    (text := tmp_path / "own.txt").write_text(evaluation_text()[:300].strip())
    with caplog.at_level(logging.WARNING):
        manifest = pagecast.convert(
            checkpoint("llama"), tmp_path / "out", weights="int4", data_free=True, evaluation=text
        )
    assert "own.txt has only" in caplog.text
    with pagecast.load(tmp_path / "out") as llm:
        tokens = llm.tokenizer.encode(text.read_text() + "\n\n")[:-1]
    expected = mean_kl(
        source_logprobs(checkpoint("llama"), tokens), artifact_logprobs(tmp_path / "out", tokens)
    )
    assert (manifest.quality.positions, manifest.quality.kl) == (
        len(tokens),
        pytest.approx(expected, rel=0.05),
    )
    again = compare_with_source(
        open_artifact(tmp_path / "out"), str(checkpoint("llama")), silent, evaluation=text, trusted=False
    )
    assert again == manifest.quality


def test_a_short_context_is_still_scored_at_1024_positions_in_any_number_of_stages(
    checkpoint, artifact, monkeypatch
):
    opened = open_artifact(artifact())
    assert opened.manifest.quality.positions >= 1024 > opened.manifest.architecture.context_length
    monkeypatch.setattr(artifact_logits, "_STAGE_BYTES", 1)
    staged = compare_with_source(opened, str(checkpoint("llama")), silent, evaluation=None, trusted=False)
    assert staged.kl == pytest.approx(opened.manifest.quality.kl, rel=1e-3)
