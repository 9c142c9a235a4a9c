"""Calibration, and the search for a KL limit."""

import pytest
import torch
import transformers
from hypothesis import given
from hypothesis import strategies as st
from scipy.stats import spearmanr

import pagecast
from pagecast.converter.progress import silent
from pagecast.converter.quantize import calibration
from pagecast.converter.quantize.recipe import fewest_in_int8
from pagecast.converter.sources.checkpoint import open_checkpoint
from pagecast.converter.sources.pytorch.model import TorchSource
from pagecast.converter.sources.structure import detach_matrices
from pagecast.manifests.artifact import read_manifest
from pagecast.storage.verified import open_artifact
from tests.checkpoints import evaluation_text, source_logprobs
from tests.stepping import mean_kl, random_tokens

pytestmark = pytest.mark.slow


def weights_file(manifest):
    return manifest.files["openvino_model.bin"]


@pytest.mark.parametrize("name", ["llama", "gpt2", "mixtral", "gemma4_text", "granitemoehybrid"])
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


def test_the_estimated_sensitivity_follows_the_real_kl_of_each_matrix(checkpoint, tmp_path):
    model = TorchSource(open_checkpoint(checkpoint("llama"), silent), tmp_path)
    groups = [[matrix] for matrix in detach_matrices(model.graph())]
    sequences = [random_tokens(256, seed) for seed in range(4)]
    found = calibration.calibrate(model, groups, sequences, tmp_path, silent)
    expected, real = source_logprobs(checkpoint("llama"), sequences[0]), []
    for name in found.sensitivity:
        changed = transformers.AutoModelForCausalLM.from_pretrained(checkpoint("llama"))
        changed.get_submodule(name).weight.data = torch.from_numpy(found.compressed(name).dequantised())
        logits = changed(torch.tensor(sequences[:1])).logits[0].detach()
        real.append(mean_kl(expected, logits.log_softmax(-1).numpy()))
    assert len(real) == 14
    assert spearmanr(list(found.sensitivity.values()), real).statistic > 0.85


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
    assert fewest_in_int8(limit, len(gains), measure) == expected
