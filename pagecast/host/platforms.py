"""Where pagecast runs. Elsewhere it says so before anything is downloaded."""

import platform
import sys

from pagecast.host.hardware import this_cpu
from pagecast.manifests.errors import OptionError

_SUPPORTED = "pagecast runs models on Linux, on x86-64 with AVX2 or on 64-bit ARM with SVE"
_NEEDED_FLAG = {"x86_64": "avx2", "aarch64": "sve"}
"""What OpenVINO's PagedAttention needs of each kind of CPU."""


def require_posix() -> None:
    """Raise unless this is a POSIX system, which is all that moving or describing artifacts needs."""
    if platform.system() == "Windows":
        raise OptionError(f"{_SUPPORTED}, and this is Windows. Use WSL 2 or a Linux container.")


def require_supported_platform() -> None:
    """Raise unless this machine can step a paged model."""
    require_posix()
    system, machine = platform.system(), platform.machine()
    if system != "Linux" or machine not in _NEEDED_FLAG or sys.maxsize < 2**32:
        this = f"is {'macOS' if system == 'Darwin' else system} on {machine}"
    elif (flags := this_cpu().flags) and _NEEDED_FLAG[machine] not in flags:
        this = f"CPU has no {_NEEDED_FLAG[machine].upper()}, which OpenVINO's PagedAttention needs"
    else:
        return
    raise OptionError(f"{_SUPPORTED}, and this {this}. Use another machine.")
