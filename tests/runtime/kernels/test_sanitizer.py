import os
import subprocess
import sys
from pathlib import Path

import pytest

from pagecast.runtime.host import this_cpu

ROOT = Path(__file__).parents[3]


@pytest.mark.skipif(not this_cpu().kernel_isas, reason="this CPU runs no native kernels")
@pytest.mark.parametrize("planes", [0, 1])
def test_the_kernels_are_clean_under_address_sanitizer_in_either_layout(tmp_path, planes):
    # The sanitizer must find the C++ runtime when it starts, or the first exception aborts.
    runtimes = [
        subprocess.getoutput(f"g++ -print-file-name={name}") for name in ("libasan.so", "libstdc++.so")
    ]
    environment = os.environ | {
        "CXX": "g++",
        "LD_PRELOAD": " ".join(runtimes),
        "TBB_ENABLE_SANITIZERS": "1",
        "ASAN_OPTIONS": "detect_leaks=0",
        "PAGECAST_CXXFLAGS": f"-fsanitize=address -O1 -UPAGECAST_PLANES -DPAGECAST_PLANES={planes}",
        "PAGECAST_CACHE": str(tmp_path),
    }
    tests = Path(__file__).with_name("test_against_numpy.py")
    command = [
        sys.executable,
        "-m",
        "pytest",
        "-q",
        "--noconftest",
        "--capture=sys",
        "-p",
        "no:cacheprovider",
        tests,
    ]
    result = subprocess.run(command, cwd=ROOT, env=environment, capture_output=True, text=True)
    assert result.returncode == 0, result.stdout[-3000:] + result.stderr[:6000]
    instrumented = [path for path in tmp_path.rglob("*.so") if b"__asan_report" in path.read_bytes()]
    assert len(instrumented) == len(this_cpu().kernel_isas)
