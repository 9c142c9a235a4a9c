"""Calibration, the search for a KL limit, and the texts that they read."""

import json
import logging

import pytest
import torch
import transformers
from hypothesis import given
from hypothesis import strategies as st
from scipy.stats import spearmanr

import pagecast
from pagecast.converter import calibration, quality
from pagecast.converter.checkpoint import open_checkpoint
from pagecast.converter.corpus import built_in, read_corpus
from pagecast.converter.jobs import compare_with_source
from pagecast.converter.matrices import detach_matrices
from pagecast.converter.progress import silent
from pagecast.converter.search import fewest_that_meet
from pagecast.converter.sources.pytorch import TorchSource
from pagecast.manifests.artifact import open_artifact, read_manifest
from tests.checkpoints import evaluation_text, source_logprobs
from tests.stepping import artifact_logprobs, mean_kl, random_tokens

CHAT = {
    "messages": [{"role": "user", "content": "Où est le café ?"}, {"role": "assistant", "content": "Là."}]
}
LINES = f"{json.dumps(CHAT, ensure_ascii=False)}\n{json.dumps({'text': 'naïve'})}\n"


def weights_file(manifest):
    return manifest.files["openvino_model.bin"]


@pytest.mark.parametrize("name", ["llama", "gpt2", "mixtral"])
def test_calibration_beats_rounding_on_text_that_it_has_not_seen(checkpoint, artifact, tmp_path, name):
    manifest = pagecast.convert(checkpoint(name), tmp_path / "out", weights="int4")
    assert manifest.recipe.calibration.startswith("built-in")
    assert manifest.quality.kl < 0.9 * read_manifest(artifact(name, "int4")).quality.kl


def test_calibrated_weights_are_the_same_every_time(checkpoint, tmp_path):
    (text := tmp_path / "text.txt").write_text(evaluation_text()[::-1])
    found = []
    for seed in range(2):
        torch.manual_seed(seed)
        found.append(
            pagecast.convert(checkpoint("llama"), tmp_path / str(seed), calibration=text, check=False)
        )
    assert weights_file(found[0]) == weights_file(found[1])
    assert found[0].recipe.calibration.startswith("text.txt")


def test_the_estimated_harm_follows_the_real_kl_of_each_matrix(checkpoint, tmp_path):
    model = TorchSource(open_checkpoint(checkpoint("llama"), silent), tmp_path)
    groups = [[matrix] for matrix in detach_matrices(model.graph()).matrices]
    sequences = [random_tokens(256, seed) for seed in range(4)]
    found = calibration.calibrate(model, groups, sequences, tmp_path, silent)
    expected, real = source_logprobs(checkpoint("llama"), sequences[0]), []
    for name in found.harm:
        changed = transformers.AutoModelForCausalLM.from_pretrained(checkpoint("llama"))
        changed.get_submodule(name).weight.data = torch.from_numpy(found.compressed(name).restored())
        logits = changed(torch.tensor(sequences[:1])).logits[0].detach()
        real.append(mean_kl(expected, logits.log_softmax(-1).numpy()))
    assert len(real) == 14
    assert spearmanr(list(found.harm.values()), real).statistic > 0.85


def test_max_kl_gives_a_mix_that_meets_it(checkpoint, artifact, tmp_path):
    four, eight = (read_manifest(artifact("llama", weights)) for weights in ("int4", "int8"))
    found = pagecast.convert(checkpoint("llama"), tmp_path / "a", max_kl=four.quality.kl / 3)
    assert eight.quality.kl < found.quality.kl <= found.recipe.max_kl
    assert weights_file(four).size < weights_file(found).size < weights_file(eight).size
    open_artifact(tmp_path / "a", rehash=True)

    loose = pagecast.convert(checkpoint("llama"), tmp_path / "b", max_kl=1, data_free=True)
    assert {tensor.precision for tensor in loose.tensors if tensor.role == "matmul"} == {"int4"}
    with pytest.raises(pagecast.PagecastError, match=r"limit is 1e-07.*fp16"):
        pagecast.convert(checkpoint("llama"), tmp_path / "c", max_kl=1e-7, data_free=True)


@given(st.lists(st.integers(0, 9), min_size=1, max_size=30), st.integers(0, 60), st.integers(0, 5))
def test_the_search_finds_the_first_count_that_meets_the_limit(gains, limit, overhead):
    def measure(count, precision):
        return sum(gains[count:]) + overhead * (precision == "auto")

    expected = next((n for n in range(len(gains)) if measure(n, "auto") <= limit), len(gains))
    assert fewest_that_meet(limit, len(gains), measure) == expected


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
    monkeypatch.setattr(quality, "_STAGE_BYTES", 1)
    staged = compare_with_source(opened, str(checkpoint("llama")), silent, evaluation=None, trusted=False)
    assert staged.kl == pytest.approx(opened.manifest.quality.kl, rel=1e-3)


def test_the_built_in_texts_share_no_passage():
    words = evaluation_text().split()
    calibrating = " ".join(json.dumps([*built_in("calibration.jsonl").documents.values()]).split())
    assert not [run for i in range(len(words) - 6) if (run := " ".join(words[i : i + 6])) in calibrating]


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "utf-16-be", "utf-32"])
@pytest.mark.parametrize(("name", "text"), [("a.jsonl", LINES), ("a.txt", "Déjà vu.\nAgain.\n")])
def test_a_text_reads_the_same_however_it_was_saved(tmp_path, encoding, name, text):
    (tmp_path / name).write_text(text, encoding="utf-8")
    clean = read_corpus(tmp_path / name)
    untidy = "\n" + (text.replace("\n", "\n\n") if name.endswith("l") else text) + "\n"
    (tmp_path / name).write_text(untidy, encoding=encoding, newline="\r\n")
    assert str(read_corpus(tmp_path / name)) == str(clean)


@pytest.mark.parametrize(
    ("content", "message"),
    [
        (b" \n", "is empty"),
        ("café".encode("latin-1"), "not UTF-8"),
        (LINES.encode() + b'{"text": ', "line 3 is not valid JSON"),
        (b'{"prompt": "a"}', "line 1 has neither"),
        (b'{"text": "a"}\n{"messages": [{"from": "human"}]}', "line 2.*role"),
    ],
)
def test_a_bad_text_is_refused_with_its_line(checkpoint, tmp_path, content, message):
    (tmp_path / "a.jsonl").write_bytes(content)
    with pytest.raises(pagecast.PagecastError, match=message):
        pagecast.convert(checkpoint("llama"), tmp_path / "out", calibration=tmp_path / "a.jsonl")
