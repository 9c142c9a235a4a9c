"""A default conversion that measures badly stores the matrices at fault in fp16."""

import logging
import shutil
from functools import partial

import pytest
import torch
from click.testing import CliRunner

import pagecast
from pagecast.cli import command
from pagecast.converter.progress import silent
from pagecast.converter.quantize import fallback
from pagecast.converter.quantize.fallback import find_faulty
from pagecast.converter.quantize.formats import MatrixFormat
from pagecast.converter.quantize.plan import QuantizationPlan, Search
from pagecast.converter.tracing.structure import Matrix
from pagecast.manifests.artifact import read_manifest
from pagecast.manifests.schema import LongQuality, Quality, Recipe
from tests import encoders
from tests.checkpoints import edit_json, edit_weights, source_logprobs
from tests.converter.quantize.searches import run_search
from tests.stepping import artifact_logprobs, mean_kl, random_tokens

TOKENS = random_tokens(90)
MLP = "model.layers.0.mlp."


def with_outliers(original, folder, *pairs):
    """The same function, in which a few huge columns make int8 round the rest of some matrices to zero.

    Each pair names a layer, and the one that reads its outputs.
    """

    def edit(tensors):
        for writer, reader in pairs:
            for name in {f"{writer}.weight", f"{writer}.bias"} & tensors.keys():
                tensors[name][::32] /= 512
            tensors[f"{reader}.weight"][:, ::32] *= 512

    edit_weights(shutil.copytree(original, folder), edit)
    return folder


def in_fp16(manifest):
    return {tensor.name for tensor in manifest.tensors if tensor.precision == "fp16"}


@pytest.fixture
def spoilt(checkpoint, made_once, traced_once):
    pair = f"{MLP}up_proj", f"{MLP}down_proj"
    return made_once("llama-outliers", lambda folder: with_outliers(checkpoint("llama"), folder, pair))


@pytest.mark.slow
def test_only_the_matrix_at_fault_goes_to_fp16(spoilt, tmp_path):
    said = CliRunner().invoke(command, ["convert", str(spoilt), "-o", str(out := tmp_path / "out")]).stdout
    manifest = read_manifest(out)
    assert in_fp16(manifest) == set(manifest.fallback.matrices) == {f"{MLP}down_proj"}
    assert manifest.fallback.before.kl > 0.1 and manifest.quality.kl < 0.002
    assert mean_kl(source_logprobs(spoilt, TOKENS), artifact_logprobs(out, TOKENS)) < 0.002
    assert f"{MLP}down_proj" in said
    for text in (CliRunner().invoke(command, ["inspect", str(out)]).stdout, (out / "README.md").read_text()):
        assert "1 matrix is stored in fp16" in text and "Warning" not in text
    assert CliRunner().invoke(command, ["verify", str(out)]).exit_code == 0


@pytest.mark.exhaustive
def test_an_automatic_conversion_falls_back_and_says_so(spoilt, caplog):
    with caplog.at_level(logging.INFO, "pagecast"), pagecast.load(spoilt) as llm:
        assert in_fp16(llm.manifest) == {f"{MLP}down_proj"}
    assert "1 matrix is stored in fp16" in caplog.text


@pytest.mark.exhaustive
def test_it_is_found_though_its_weights_do_not_give_it_away(spoilt, tmp_path, monkeypatch):
    monkeypatch.setattr(fallback, "_risk", lambda matrix, _: -float("down_proj" in matrix.name))
    assert in_fp16(pagecast.convert(spoilt, tmp_path / "out")) == {f"{MLP}down_proj"}


@pytest.mark.slow
@pytest.mark.parametrize("flags", [{"weights": "int4", "data_free": True}, {"weights": "int8", "max_kl": 2}])
def test_a_loss_that_the_flags_ask_for_only_warns(spoilt, tmp_path, caplog, flags):
    with caplog.at_level(logging.WARNING):
        manifest = pagecast.convert(spoilt, tmp_path / "out", **flags)
    assert "noticeably worse" in caplog.text and not in_fp16(manifest) and manifest.fallback is None
    assert "noticeably worse" in (tmp_path / "out/README.md").read_text()


@pytest.mark.slow
def test_a_quantised_source_falls_back_too(spoilt, tmp_path):
    def to_fp8(tensors):
        for name in [name for name in tensors if name.endswith("down_proj.weight")]:
            scale = tensors[name].abs().max() / 448
            tensors[name], tensors[f"{name}_scale_inv"] = (
                (tensors[name] / scale).to(torch.float8_e4m3fn),
                scale,
            )

    source = shutil.copytree(spoilt, tmp_path / "source")
    edit_weights(source, to_fp8)
    edit_json(source / "config.json", quantization_config={"quant_method": "fp8"})
    manifest = pagecast.convert(source, tmp_path / "out")
    assert in_fp16(manifest) == {f"{MLP}down_proj"} and manifest.quality.kl < 0.002


@pytest.mark.slow
def test_a_layers_experts_go_together(checkpoint, tmp_path):
    experts = [f"{MLP}experts.{index}." for index in range(4)]
    pairs = ((f"{name}up_proj", f"{name}down_proj") for name in experts)
    source = with_outliers(checkpoint("qwen3_moe"), tmp_path / "source", *pairs)
    manifest = pagecast.convert(source, tmp_path / "out")
    assert set(manifest.fallback.matrices) == {f"{MLP}experts.{name}_proj" for name in ("gate", "up", "down")}
    assert mean_kl(source_logprobs(source, TOKENS), artifact_logprobs(tmp_path / "out", TOKENS)) < 0.02


@pytest.mark.slow
@pytest.mark.parametrize(("kind", "prefix"), [("embedder", ""), ("reranker", "bert.")])
def test_an_encoder_falls_back_too(encoder_source, tmp_path, kind, prefix):
    attention = f"{prefix}encoder.layer.0.attention."
    pair = f"{attention}self.value", f"{attention}output.dense"
    source = with_outliers(encoder_source(kind), tmp_path / "source", pair)
    assert pagecast.convert(source, tmp_path / "out").fallback.matrices == (f"model.{pair[1]}",)
    model, texts = pagecast.load(tmp_path / "out"), encoders.mixed_texts()
    if kind == "embedder":
        actual = model.embed(texts, truncate=True)
        assert encoders.cosines(actual, encoders.source_embeddings(source, texts)).min() > 0.999
    else:
        expected = encoders.source_scores(source, "Why?", texts)
        assert model.rerank("Why?", texts, truncate=True) == pytest.approx(expected, abs=0.01)


@pytest.mark.parametrize("faulty", [{0}, {199}, {77}, {3, 4, 5}, {20, 150}, set(range(0, 200, 7))])
def test_the_search_is_short_and_ends_on_a_choice_that_passes(faulty):
    def severity(chosen):
        return 0.1 if faulty <= chosen else 20  # a KL that saturates tells nothing of how many are left

    trials, found = run_search(partial(find_faulty, 200), severity)
    assert faulty <= found and found in trials and len(trials) <= 12
    assert len(found) <= {1: 7, 2: 50, 3: 7}.get(len(faulty), 200)


@pytest.mark.parametrize("short_fault", [set(), {"m1"}])
def test_a_fault_that_only_the_long_passage_shows_is_found_too(monkeypatch, short_fault):
    def measure(plan, *, with_long):
        raised = {name for name, target in plan.formats.items() if target.precision == "fp16"}
        long = LongQuality(tokens=4352, kl=0.001 if "m6" in raised else 1) if with_long else None
        return Quality(status="measured", kl=0.001 if short_fault <= raised else 1, long=long)

    monkeypatch.setattr(fallback, "_risk", lambda *_: 0)
    matrices = [Matrix(f"m{index}", None, is_vocabulary=False) for index in range(8)]
    formats = {matrix.name: MatrixFormat("int8") for matrix in matrices}
    plan = QuantizationPlan(Recipe(weights="int8"), formats)
    search, tried = Search(fallback.fp16_fallback(plan, matrices, silent)), []
    while not search.is_done:
        tried.append(search.trial)
        search.record(measure(search.trial.plan, with_long=search.trial.with_long))
    assert len(tried) == len(set(tried))
    assert set(search.fallback.matrices) == {"m6", *short_fault}
    assert (search.quality.worst_kl, search.fallback.before.long.kl) == (0.001, 1)


def test_the_search_gives_up_at_once_if_fp16_is_no_cure():
    trials, found = run_search(partial(find_faulty, 200), lambda _: 3)
    assert len(found) == 200 and len(trials) == 2
