"""Whole models from the installed wheel on an emulated ARM core, against x86. scripts/check-arm runs this."""

import os
import subprocess
import sys
from pathlib import Path

import numpy as np
import pytest

import pagecast
from pagecast.host.hardware import this_cpu
from tests.on_arm.outputs import PRECISIONS, outputs
from tests.stepping import artifact_logprobs, mean_kl

TINY, REAL = (Path(os.environ["ARM_REFERENCES"], name) for name in ("tiny", "real"))
SAMPLE = TINY / "format-1/artifact"


def run(*arguments, **variables):
    command = [sys.executable, "-m", "pagecast", "run", *arguments]
    return subprocess.run(command, env=os.environ | variables, input="", capture_output=True, text=True)


def distance(a, b):
    return np.sqrt(np.mean((a - b) ** 2))


def test_this_is_the_installed_wheel_on_the_intended_core():
    assert Path(pagecast.__file__).is_relative_to(sys.prefix)
    assert this_cpu().kernel_isas[0] == os.environ["ARM_ISA"]


@pytest.mark.parametrize("precision", PRECISIONS)
@pytest.mark.parametrize("name", sorted(case.name for case in TINY.iterdir()))
def test_a_tiny_model_gives_what_it_gives_on_x86(name, precision):
    x86, actual = np.load(TINY / name / "x86.npz"), outputs(TINY / name, precision)
    if precision == "exact":
        np.testing.assert_allclose(actual, x86["exact"], atol=1e-3)
    else:  # each rounds its activations in its own way
        assert distance(actual, x86["exact"]) < 3 * distance(x86["auto"], x86["exact"]) + 1e-3


def test_a_real_model_answers():
    result = run(REAL / "int8", "What is the capital of France?", "--max-tokens=7")
    assert result.stdout == "The capital of France is Paris.\n", result.stderr
    assert f"Using the native {os.environ['ARM_ISA']} kernels.\n" in result.stderr


@pytest.mark.parametrize("name", ["int8", "mix"])
def test_kl_from_the_source_is_within_a_tenth_of_x86s(name, capsys):
    references = np.load(REAL / "references.npz")
    kl = mean_kl(references["source"], artifact_logprobs(REAL / name, references["tokens"].tolist()))
    with capsys.disabled():
        print(f"\nKL of {name}: {kl:.5f} with {os.environ['ARM_ISA']}, and {references[name]:.5f} on x86")
    assert kl < 1.1 * references[name]


@pytest.mark.parametrize("option", ["--kernels=stock", "--kv-precision=u4"])
def test_without_sve_what_needs_openvinos_attention_is_refused(option):
    result = run(SAMPLE, "Hello", option, QEMU_CPU="cortex-a76")
    assert (result.returncode, result.stderr.count("\n"), "needs SVE" in result.stderr) == (1, 1, True)


def test_a_core_without_the_dot_product_gets_one_message():
    result = run(SAMPLE, "Hello", QEMU_CPU="cortex-a72")
    assert (result.returncode, result.stderr.count("\n"), "no dot product" in result.stderr) == (1, 1, True)


@pytest.mark.parametrize("page_size", ["16384", "65536"])
def test_sharded_weights_map_with_larger_pages(page_size):
    arguments = TINY / "format-2/artifact", "Hello", "--temperature=0", "--max-tokens=8"
    result = run(*arguments, QEMU_PAGESIZE=page_size)
    assert (result.returncode, result.stdout) == (0, run(*arguments).stdout), result.stderr
