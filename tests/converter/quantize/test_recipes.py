"""Mixes of widths from end to end: calibration, --max-mb, --max-kl, and resuming."""

import contextlib
import copy
from pathlib import Path
from types import SimpleNamespace

import numpy as np
import openvino as ov
import pytest
import torch
import transformers
from click.testing import CliRunner
from scipy.special import log_softmax
from scipy.stats import spearmanr

import pagecast
from pagecast.cli.convert import convert as convert_command
from pagecast.converter.api import convert_checkpoint
from pagecast.converter.checkpoints.finding import open_checkpoint
from pagecast.converter.evaluate.self_samples import sample_sequences
from pagecast.converter.options import ConversionOptions
from pagecast.converter.progress import silent
from pagecast.converter.quantize.allocation import tabulate
from pagecast.converter.quantize.array_store import ArrayStore
from pagecast.converter.quantize.calibration import calibrate, group_by_input
from pagecast.converter.quantize.statistics import Sensitivity
from pagecast.converter.sources.pytorch.model import TorchSource
from pagecast.converter.tracing.structure import detach_matrices, trace_structure
from pagecast.manifests.artifact import read_manifest
from pagecast.storage.verified import open_artifact
from tests.checkpoints import edit_weights, evaluation_text, source_logprobs, write_tiny_checkpoint
from tests.quantized_sources import artifact_matrices
from tests.stepping import artifact_logprobs, mean_kl, random_tokens

pytestmark = [pytest.mark.slow, pytest.mark.usefixtures("traced_once")]
TOKENS = random_tokens(90)


def weights_file(manifest):
    return manifest.files["openvino_model.bin"]


def matrix_bytes(manifest):
    return sum(tensor.size for tensor in manifest.tensors)


@pytest.fixture(scope="module")
def text(tmp_path_factory):
    (path := tmp_path_factory.mktemp("text") / "text.txt").write_text(evaluation_text()[::-1])
    return path


@pytest.fixture(scope="module")
def mixed(checkpoint, made_once):
    def converted(name):
        return made_once(f"{name}.mixed", lambda out: pagecast.convert(checkpoint(name), out, weights="int4"))

    return converted


@pytest.mark.parametrize(
    "name",
    [
        "llama",
        "gpt2",
        "mixtral",
        *(pytest.param(name, marks=pytest.mark.exhaustive) for name in ("gemma4_text", "granitemoehybrid")),
    ],
)
def test_int4_beats_plain_rounding_at_no_more_bytes_on_text_that_it_has_not_seen(mixed, artifact, name):
    manifest, plain = read_manifest(mixed(name)), read_manifest(artifact(name, "int4"))
    assert manifest.recipe.calibration.startswith("built-in")
    assert matrix_bytes(manifest) <= matrix_bytes(plain)
    assert manifest.quality.kl < 0.9 * plain.quality.kl
    exact = artifact_logprobs(mixed(name), TOKENS, precision="exact")
    assert mean_kl(exact, artifact_logprobs(mixed(name), TOKENS)) < manifest.quality.kl / 2


def test_every_way_of_running_a_mix_gives_what_transformers_makes_of_its_matrices(checkpoint, mixed):
    model = transformers.AutoModelForCausalLM.from_pretrained(checkpoint("llama"), dtype=torch.float32)
    for name, matrix in artifact_matrices(mixed("llama")).items():
        model.get_submodule(name).weight.data = torch.from_numpy(matrix)
    expected = model(torch.tensor([TOKENS])).logits[0].detach().log_softmax(-1).numpy()
    assert mean_kl(expected, artifact_logprobs(mixed("llama"), TOKENS, precision="exact")) < 1e-5
    for options in ({}, {"kernels": "stock"}):
        assert mean_kl(expected, artifact_logprobs(mixed("llama"), TOKENS, **options)) < 2e-3

    settings = {
        "INFERENCE_PRECISION_HINT": "f32",
        "DYNAMIC_QUANTIZATION_GROUP_SIZE": 0,
        "KV_CACHE_PRECISION": "f32",
    }
    standard = ov.Core().compile_model(mixed("llama") / "openvino_model.xml", "CPU", settings)
    ids = np.array([TOKENS])
    inputs = {
        "input_ids": ids,
        "attention_mask": np.ones_like(ids),
        "position_ids": np.arange(ids.size)[None],
    }
    logits = standard(inputs | {"beam_idx": np.zeros(1, np.int32)})[0][0]
    assert mean_kl(expected, log_softmax(logits, axis=-1)) < 1e-5


def test_vector_codes_run_alike_on_every_kind_of_kernel():
    sample = Path(__file__).parents[2] / "formats/6"
    exact = artifact_logprobs(sample, TOKENS, precision="exact")
    for options in ({}, {"kernels": "stock"}):
        assert mean_kl(exact, artifact_logprobs(sample, TOKENS, **options)) < 2e-3


def test_the_estimated_sensitivity_follows_the_real_kl_of_each_matrix(checkpoint, tmp_path):
    source = TorchSource(open_checkpoint(checkpoint("llama"), silent))
    matrices, sequences = detach_matrices(source.graph()), [random_tokens(256, seed) for seed in range(4)]
    store = ArrayStore(tmp_path / "saved", "job")
    found = calibrate(source, [[matrix] for matrix in matrices], sequences, store, tmp_path, silent)
    expected, real, estimated = source_logprobs(checkpoint("llama"), sequences[0]), [], []
    model = transformers.AutoModelForCausalLM.from_pretrained(checkpoint("llama"), dtype=torch.float32)
    torch.manual_seed(0)
    for matrix in matrices:
        changed = copy.deepcopy(model)
        weight = changed.get_submodule(matrix.name).weight.data
        weight += 0.05 * torch.randn_like(weight) * weight.square().mean(1, keepdim=True).sqrt()
        logits = changed(torch.tensor(sequences[:1])).logits[0].detach()
        real.append(mean_kl(expected, logits.log_softmax(-1).numpy()))
        estimated.append(0.05**2 * found.sensitivity(matrix.name).with_rtn)
    assert len(real) >= 15
    assert spearmanr(estimated, real).statistic > 0.85
    assert sum(estimated) == pytest.approx(sum(real), rel=0.25)


def test_a_token_whose_embedding_is_zero_does_not_spoil_calibration(tmp_path):
    folder = write_tiny_checkpoint("llama", tmp_path / "llama", num_hidden_layers=8)
    edit_weights(folder, lambda tensors: tensors["model.embed_tokens.weight"][5].zero_())
    source = TorchSource(open_checkpoint(folder, silent))
    groups, found = [[matrix] for matrix in detach_matrices(source.graph())], []
    for first in (5, 6):
        sequences = [[first, *random_tokens(255)], *(random_tokens(256, seed) for seed in range(1, 6))]
        store = ArrayStore(tmp_path / "saved", str(first))
        calibration = calibrate(source, groups, sequences, store, tmp_path, silent)
        found.append(sum(calibration.sensitivity(matrix.name).with_rtn for (matrix,) in groups))
    assert found[0] == pytest.approx(found[1], rel=0.25)


def test_max_mb_is_met_and_says_what_other_sizes_would_give(checkpoint, mixed, tmp_path):
    usual = read_manifest(mixed("llama"))
    wanted = usual.nearby[-1]
    arguments = [str(checkpoint("llama")), "-o", str(tmp_path / "out"), "--max-mb", str(wanted.mb)]
    assert "--max-mb would give a KL of about" in CliRunner().invoke(convert_command, arguments).stdout
    larger = read_manifest(tmp_path / "out")
    assert weights_file(usual).size < weights_file(larger).size <= wanted.mb * 1e6
    assert larger.quality.kl < 0.85 * usual.quality.kl
    assert larger.quality.kl == pytest.approx(wanted.kl, rel=0.3)


def test_max_mb_at_its_extremes(checkpoint, tmp_path):
    with pytest.raises(
        pagecast.PagecastError, match=r"does not fit in 0.01 MB.* take ([\d.]+) MB"
    ) as refusal:
        pagecast.convert(checkpoint("llama"), tmp_path / "out", max_mb=0.01)
    assert not list(tmp_path.iterdir())
    least = float(str(refusal.value).split(" take ")[1].split()[0])
    for max_mb, usual in ((least, "vq2"), (1e300, "int8")):
        found = pagecast.convert(checkpoint("llama"), tmp_path / usual, max_mb=max_mb, data_free=True)
        assert weights_file(found).size <= max_mb * 1e6
        assert sum(t.size for t in found.tensors if t.precision == usual) > matrix_bytes(found) / 2


def test_several_sizes_share_one_calibration_and_equal_those_made_alone(checkpoint, text, tmp_path):
    def convert(out, *sizes, flags=()):
        arguments = [checkpoint("llama"), "-o", tmp_path / out, "--calibration", text, *flags]
        arguments += [part for size in sizes for part in ("--max-mb", size)]
        return CliRunner().invoke(convert_command, list(map(str, arguments)), catch_exceptions=False).stderr

    assert convert("sizes", 0.3, 0.2).count("Reading the calibration text...") == 1
    convert("alone", 0.2)
    small, large = (open_artifact(tmp_path / "sizes" / name).manifest for name in ("0.2mb", "0.3mb"))
    alone = read_manifest(tmp_path / "alone")
    assert (weights_file(small), small.quality, small.recipe) == (
        weights_file(alone),
        alone.quality,
        alone.recipe,
    )
    assert small.weights_bytes <= 0.2e6 < large.weights_bytes <= 0.3e6
    for out, sizes, message in (
        ("sizes", (0.25, 0.3), "0.3mb already holds an artifact"),
        ("alone", (0.25, 0.3), "is a file or an artifact"),
        ("new", (0.3, 0.01), "does not fit in 0.01 MB"),
        ("new", (0.3, "nan"), "cannot be nan"),
    ):
        with pytest.raises(pagecast.PagecastError, match=message):
            convert(out, *sizes)
    with pytest.raises(pagecast.PagecastError, match=r"(?s)0.19mb was left out.*0.31mb was written"):
        convert(
            "sizes", 0.19, 0.31, flags=["--max-kl", (small.quality.worst_kl + large.quality.worst_kl) / 2]
        )
    assert sorted(path.name for path in tmp_path.iterdir()) == ["alone", "sizes"]
    assert sorted(path.name for path in (tmp_path / "sizes").iterdir()) == ["0.2mb", "0.31mb", "0.3mb"]


def test_an_expert_that_few_tokens_or_none_reach_is_rounded_by_its_layers_covariance(checkpoint, tmp_path):
    source = TorchSource(open_checkpoint(checkpoint("granitemoe"), silent))
    structure = trace_structure(source, "tiny")
    experts = next(m for m in structure.matrices if m.name.endswith("experts.up_proj")).experts
    for sequences, factors in (([[7]], 1), ([random_tokens(256, seed) for seed in range(12)], len(experts))):
        store = ArrayStore(tmp_path / "saved", str(factors))
        calibrate(source, group_by_input(structure), sequences * 2, store, tmp_path, silent)
        assert len({str(store[f"matrix:{expert.name}"]["columns"]) for expert in experts}) == factors


def test_a_layers_gate_and_up_stacks_may_differ_in_width_but_not_in_rotation(checkpoint):
    matrices = trace_structure(TorchSource(open_checkpoint(checkpoint("mixtral"), silent)), "tiny").matrices
    row = next(row for row in tabulate(matrices, None, False) if len(row[0].formats) == 2)
    pairs = {tuple(target.precision for target in candidate.formats.values()) for candidate in row}
    assert {("vq2", "lut4"), ("int8", "int8")} <= pairs
    assert ("int8", "lut4") not in pairs


def test_a_matrix_with_no_gradient_is_not_taken_to_be_worthless(checkpoint):
    matrices = detach_matrices(TorchSource(open_checkpoint(checkpoint("llama"), silent)).graph())
    found = SimpleNamespace(sensitivity=lambda name: Sensitivity(float("k_proj" not in name)))
    assert all(candidate.kl > 0 for row in tabulate(matrices, found, False) for candidate in row)


def test_torch_keeps_within_the_cpu_quota(checkpoint, tmp_path, monkeypatch):
    monkeypatch.setattr("pagecast.converter.patches.usable_cpus", lambda: 1)
    before, threads = torch.get_num_threads(), {}
    torch.set_num_threads(3)
    try:
        options = ConversionOptions.resolve(check=False)
        convert_checkpoint(
            checkpoint("llama"),
            tmp_path / "out",
            options,
            report=lambda activity, *_: threads.update({activity: torch.get_num_threads()}),
        )
        assert (threads["Tracing the structure"], torch.get_num_threads()) == (1, 3)
    finally:
        torch.set_num_threads(before)


def test_the_experts_biases_stay_in_int8_where_the_kernels_find_them(checkpoint, tmp_path):
    found = pagecast.convert(checkpoint("gpt_oss"), tmp_path / "out", max_kl=1, data_free=True)
    biases = [tensor for tensor in found.tensors if tensor.role == "embedding" and tensor.rows < 10]
    assert {tensor.precision for tensor in biases} == {"int8"}
    exact = artifact_logprobs(tmp_path / "out", TOKENS, precision="exact")
    assert mean_kl(exact, artifact_logprobs(tmp_path / "out", TOKENS)) < found.quality.kl / 10


def test_max_kl_gives_a_mix_that_meets_it(checkpoint, artifact, text, tmp_path):
    four, eight = (read_manifest(artifact("llama", weights)) for weights in ("int4", "int8"))
    found = pagecast.convert(
        checkpoint("llama"), tmp_path / "a", max_kl=four.quality.kl / 5, calibration=text
    )
    assert 0.7 * found.recipe.max_kl < found.quality.kl <= found.recipe.max_kl
    assert matrix_bytes(four) < matrix_bytes(found) < matrix_bytes(eight)
    open_artifact(tmp_path / "a", rehash=True)

    loose = pagecast.convert(checkpoint("llama"), tmp_path / "b", max_kl=1, data_free=True)
    assert {tensor.precision for tensor in loose.tensors} == {"vq2"}
    with pytest.raises(pagecast.PagecastError, match=r"limit is 1e-07.*fp16"):
        pagecast.convert(checkpoint("llama"), tmp_path / "c", max_kl=1e-7, data_free=True)


def test_an_interrupted_calibration_resumes_and_ends_the_same(checkpoint, tmp_path):
    (text := tmp_path / "text.txt").write_text(evaluation_text()[:1000])

    def convert(out, stop=None, source=None):
        """The layers that were calibrated."""
        steps = []

        def report(activity, done=0, total=None):
            if (activity, done) == stop:
                raise KeyboardInterrupt
            steps.append(activity)

        torch.manual_seed(len(list(tmp_path.iterdir())))
        with contextlib.suppress(KeyboardInterrupt):
            options = ConversionOptions.resolve(calibration=text, check=False)
            convert_checkpoint(source or checkpoint("llama"), tmp_path / out, options, report=report)
        return steps.count("Calibrating")

    assert convert("whole") == 2
    assert [convert("a", ("Calibrating", 1)), convert("a", ("Writing the graphs", 0)), convert("a")] == [
        1,
        1,
        0,
    ]
    assert weights_file(read_manifest(tmp_path / "a")) == weights_file(read_manifest(tmp_path / "whole"))
    assert read_manifest(tmp_path / "a").recipe.calibration.startswith("text.txt")

    retrained = write_tiny_checkpoint("llama", tmp_path / "llama", seed=1)
    assert [convert("b", ("Writing the graphs", 0)), convert("b", source=retrained)] == [2, 2]
    assert {path.name for path in tmp_path.iterdir()} == {"whole", "a", "b", "llama", "text.txt"}


def test_the_models_own_text_is_varied_and_the_same_every_time(artifact):
    opened = open_artifact(artifact())
    first, second = ([s.tolist() for s in sample_sequences(opened, 400, 64, silent)] for _ in range(2))
    assert first == second
    assert 400 <= sum(map(len, first)) < 400 + 64
    assert max(map(len, first)) <= 64
    assert len({tuple(sequence) for sequence in first}) == len(first)
