import os
import subprocess
import sys
from pathlib import Path

import pytest

from tests.runtime.backends.native.libraries import ISAS

pytestmark = pytest.mark.slow

ROOT = Path(__file__).parents[4]


@pytest.mark.parametrize(
    "isa", [*ISAS[:1], *(pytest.param(i, marks=pytest.mark.exhaustive) for i in ISAS[1:])]
)
def test_the_kernels_are_clean_under_address_sanitizer(isa, made_once):
    cache = made_once("sanitized-kernels", Path.mkdir)
    # The sanitizer must find the C++ runtime when it starts, or the first exception aborts.
    runtimes = [
        subprocess.getoutput(f"g++ -print-file-name={name}") for name in ("libasan.so", "libstdc++.so")
    ]
    environment = os.environ | {
        "CXX": "g++",
        "LD_PRELOAD": " ".join(runtimes),
        "TBB_ENABLE_SANITIZERS": "1",
        "ASAN_OPTIONS": "detect_leaks=0",
        "PAGECAST_CXXFLAGS": "-fsanitize=address -O1",
        "PAGECAST_CACHE": str(cache),
    }
    tests = map(
        Path(__file__).with_name,
        (f"test_{own}.py" for own in ("against_numpy", "attention", "error_bounds", "experts", "recurrence")),
    )
    command = [
        sys.executable,
        "-m",
        "pytest",
        "-q",
        "--noconftest",
        "--capture=sys",
        "-k",
        f"([{isa}- or [{isa}]) and not python and not openvinos and not 17000 and not 16000",
        "-p",
        "no:cacheprovider",
        *tests,
    ]
    result = subprocess.run(command, cwd=ROOT, env=environment, capture_output=True, text=True)
    assert result.returncode == 0, result.stdout[-3000:] + result.stderr[:6000]
    (library,) = cache.rglob(f"kernels-{isa}-*.so")
    assert b"__asan_report" in library.read_bytes()
