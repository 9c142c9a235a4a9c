"""The tests against NumPy, again with kernels that are built for AddressSanitizer and ThreadSanitizer."""

import shutil
import subprocess
import sys
from pathlib import Path

import pytest

from pagecast.runtime.backends.native import compiler
from tests.runtime.backends.native.libraries import ISAS, build, each_isa

pytestmark = pytest.mark.slow

ROOT = Path(__file__).parents[4]
TOPICS = (
    "against_numpy",
    "attention",
    "error_bounds",
    "experts",
    "recurrence",
    "row_ops",
    "sampling",
    "sparse_attention",
)


THREAD_FLAGS = ["-fsanitize=thread", "-O1", f"-I{Path(__file__).with_name('plain_threads')}"]


def run_sanitized(library, runtime, chosen):
    # The sanitizer must find the C++ runtime when it starts, or the first exception aborts.
    runtimes = [subprocess.getoutput(f"g++ -print-file-name={name}") for name in (runtime, "libstdc++.so")]
    variables = {
        "LD_PRELOAD": " ".join(runtimes),
        "TBB_ENABLE_SANITIZERS": "1",
        # Recording a stack for each of OpenVINO's allocations is slow, and no check needs it.
        "ASAN_OPTIONS": "detect_leaks=0:malloc_context_size=0",
        "TSAN_OPTIONS": "ignore_noninstrumented_modules=1:halt_on_error=1",
        "PYTEST_DISABLE_PLUGIN_AUTOLOAD": "1",
        "SANITIZED_KERNELS": str(library),
    }
    chosen += " and not python and not openvinos and not 17000 and not 16000"
    flags = ["-q", "--noconftest", "--capture=sys", "-p", "no:cacheprovider", "-k", chosen]
    files = [Path(__file__).with_name(f"test_{topic}.py") for topic in TOPICS]
    # ThreadSanitizer cannot place its shadow memory among fully randomised addresses.
    launcher = ["setarch", "--addr-no-randomize"] * (runtime == "libtsan.so")
    settings = (f"{name}={value}" for name, value in variables.items())
    command = [*launcher, "env", *settings, sys.executable, "-m", "pytest", *flags, *files]
    return subprocess.run(command, cwd=ROOT, capture_output=True, text=True)


@pytest.fixture(autouse=True)
def with_gcc(monkeypatch):
    monkeypatch.setenv("CXX", "g++")


@pytest.mark.parametrize("isa", each_isa(pytest.mark.exhaustive))
def test_the_kernels_are_clean_under_address_sanitizer(isa, tmp_path):
    build(isa, library := tmp_path / "sanitized.so", ["-fsanitize=address", "-O1"])
    assert b"__asan_report" in library.read_bytes()
    result = run_sanitized(library, "libasan.so", f"([{isa}- or [{isa}])")
    assert result.returncode == 0, result.stdout[-3000:] + result.stderr[:6000]


def test_the_team_has_no_race_under_thread_sanitizer(tmp_path):
    """It holds the atomics to C++'s memory model, which allows all that ARM's does."""
    build(isa := ISAS[0], library := tmp_path / "sanitized.so", THREAD_FLAGS)
    result = run_sanitized(library, "libtsan.so", f"([{isa}- or [{isa}]) and not stream and not error_bounds")
    assert result.returncode == 0, result.stdout[-3000:] + result.stderr[:6000]


@pytest.mark.exhaustive
def test_thread_sanitizer_finds_a_barrier_that_only_x86_would_keep(tmp_path, monkeypatch):
    monkeypatch.setattr(compiler, "SOURCES", shutil.copytree(compiler.SOURCES, tmp_path / "src"))
    team = compiler.SOURCES / "team.hpp"
    team.write_text(team.read_text().replace("memory_order_release", "memory_order_relaxed"))
    build(isa := ISAS[0], library := tmp_path / "sanitized.so", THREAD_FLAGS)
    assert (
        "ThreadSanitizer: data race"
        in run_sanitized(library, "libtsan.so", f"[{isa}- and llama_layer").stderr
    )
