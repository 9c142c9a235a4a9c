"""The tests against NumPy, again with kernels that are built for AddressSanitizer."""

import os
import subprocess
import sys
from pathlib import Path

import pytest

from tests.runtime.backends.native.libraries import build, each_isa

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


@pytest.mark.parametrize("isa", each_isa(pytest.mark.exhaustive))
def test_the_kernels_are_clean_under_address_sanitizer(isa, tmp_path, monkeypatch):
    monkeypatch.setenv("CXX", "g++")
    build(isa, library := tmp_path / "sanitized.so", ["-fsanitize=address", "-O1"])
    assert b"__asan_report" in library.read_bytes()
    # The sanitizer must find the C++ runtime when it starts, or the first exception aborts.
    runtimes = [
        subprocess.getoutput(f"g++ -print-file-name={name}") for name in ("libasan.so", "libstdc++.so")
    ]
    environment = os.environ | {
        "LD_PRELOAD": " ".join(runtimes),
        "TBB_ENABLE_SANITIZERS": "1",
        # Recording a stack for each of OpenVINO's allocations is slow, and no check needs it.
        "ASAN_OPTIONS": "detect_leaks=0:malloc_context_size=0",
        "PYTEST_DISABLE_PLUGIN_AUTOLOAD": "1",
        "SANITIZED_KERNELS": str(library),
    }
    chosen = f"([{isa}- or [{isa}]) and not python and not openvinos and not 17000 and not 16000"
    flags = ["-q", "--noconftest", "--capture=sys", "-p", "no:cacheprovider", "-k", chosen]
    files = [Path(__file__).with_name(f"test_{topic}.py") for topic in TOPICS]
    command = [sys.executable, "-m", "pytest", *flags, *files]
    result = subprocess.run(command, cwd=ROOT, env=environment, capture_output=True, text=True)
    assert result.returncode == 0, result.stdout[-3000:] + result.stderr[:6000]
