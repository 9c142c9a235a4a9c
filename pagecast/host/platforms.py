"""Where pagecast runs. Elsewhere it says so before anything is downloaded."""

import platform
import sys

from pagecast.host.hardware import this_cpu
from pagecast.manifests.errors import OptionError

_SUPPORTED = "pagecast runs models on Linux, on x86-64 with AVX2 or on 64-bit ARM with the dot product"
_NEEDS = {
    "x86_64": ({"avx2"}, "AVX2"),
    # With SVE alone, OpenVINO's kernels run.
    "aarch64": (
        {"asimddp", "sve"},
        "dot product, which cores have from the Cortex-A55, Cortex-A75 and Neoverse N1 on",
    ),
}
"""For each architecture, the flags of which a CPU needs one, and what to call them."""


def require_posix() -> None:
    """Raise unless this is a POSIX system, which is all that moving or describing artifacts needs."""
    if platform.system() == "Windows":
        raise OptionError(f"{_SUPPORTED}, and this is Windows. Use WSL 2 or a Linux container.")


def require_supported_platform() -> None:
    """Raise unless this machine can step a paged model."""
    require_posix()
    system, machine = platform.system(), platform.machine()
    if system != "Linux" or machine not in _NEEDS or sys.maxsize < 2**32:
        this = f"is {'macOS' if system == 'Darwin' else system} on {machine}"
    elif (flags := this_cpu().flags) and not flags & _NEEDS[machine][0]:
        this = f"CPU has no {_NEEDS[machine][1]}"
    else:
        return
    raise OptionError(f"{_SUPPORTED}, and this {this}. Use another machine.")
