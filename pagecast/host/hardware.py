"""What this process may use of the machine."""

import contextlib
import ctypes
import gc
import io
import os
import platform
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cache
from pathlib import Path, PurePosixPath

from pagecast.host.isa import MACHINE_ISAS, Isa, cpu_flags, cpu_info
from pagecast.host.topology import allowed_cpus, cores_by_socket

GIB = 1 << 30
_NOTABLE_FLAGS = (
    "avx2",
    "avx_vnni",
    "avx512bw",
    "avx512_vnni",
    "avx512_bf16",
    "amx_bf16",
    "asimddp",
    "i8mm",
    "sve",
)


@dataclass(frozen=True)
class Cpu:
    name: str
    flags: frozenset[str]

    @property
    def has_bf16(self) -> bool:
        return "avx512_bf16" in self.flags or self.has_amx

    @property
    def has_amx(self) -> bool:
        return "amx_bf16" in self.flags

    @property
    def is_arm(self) -> bool:
        return "asimd" in self.flags

    @property
    def has_stock_attention(self) -> bool:
        """Whether OpenVINO's PagedAttention runs, which on ARM needs SVE."""
        return "sve" in self.flags or not self.is_arm

    @property
    def kernel_isas(self) -> list[Isa]:
        """The native kernels that this CPU can run, fastest first, from any that PAGECAST_MAX_ISA names."""
        cap, found = os.environ.get("PAGECAST_MAX_ISA"), list[Isa]()
        for isas in MACHINE_ISAS.values():
            first = next((index for index, isa in enumerate(isas) if isa == cap), 0)
            found += [isa for isa in list(isas)[first:] if self.flags.issuperset(isas[isa])]
        return found

    def __str__(self) -> str:
        found = ", ".join(feature for feature in _NOTABLE_FLAGS if feature in self.flags)
        return f"{self.name} ({found})" if found else self.name


@cache
def this_cpu() -> Cpu:
    name = cpu_info("model name") if platform.machine() == "x86_64" else ""
    return Cpu(name or platform.machine(), cpu_flags())


def usable_cpus(root: Path = Path("/")) -> int:
    """The CPUs in this process's affinity mask, or its cgroup's quota if that is less."""
    count = len(allowed_cpus())
    for folder in _cgroups(root, "cpu"):
        version_1 = _read(folder / "cpu.cfs_quota_us") + _read(folder / "cpu.cfs_period_us")
        limit = _read(folder / "cpu.max") or version_1
        with contextlib.suppress(ValueError):  # absent, or "max"
            quota, period = map(int, limit.split())
            if quota > 0:
                count = min(count, -(-quota // period))
    return count


def default_threads(root: Path = Path("/")) -> int:
    """A thread for each physical performance core of one socket, among this process's CPUs.

    Threads synchronise several times a layer, so one on a slower core or a far socket holds up the rest.
    """
    return min(usable_cpus(root), max(cores_by_socket(allowed_cpus(), root)))


def needs_hyper_threads(threads: int, root: Path = Path("/")) -> bool:
    """Whether so many threads outnumber the physical performance cores of all this process's sockets."""
    return threads > sum(cores_by_socket(allowed_cpus(), root))


def available_memory(root: Path = Path("/")) -> int:
    """Bytes that this process can still take, on the machine and within every cgroup above it."""
    meminfo = _read_fields(root / "proc/meminfo", ":")
    if "MemAvailable" in meminfo:
        available = int(meminfo["MemAvailable"].split()[0]) * 1024
    else:
        available = os.sysconf("SC_PHYS_PAGES") * os.sysconf("SC_PAGE_SIZE")
    for folder in _cgroups(root, "memory"):
        limit = (_read(folder / "memory.max") or _read(folder / "memory.limit_in_bytes")).strip()
        if limit.isdigit():
            # Page cache gives way under pressure, so only anonymous memory counts as taken.
            usage = _read_fields(folder / "memory.stat", " ")
            available = min(available, int(limit) - int(usage.get("anon") or usage.get("total_rss") or 0))
    return max(0, available)


def resident_memory() -> int:
    """The bytes that this process has in memory."""
    return int(Path("/proc/self/statm").read_text().split()[1]) * os.sysconf("SC_PAGE_SIZE")


def mapped_memory() -> int:
    """The bytes of this process's address space, which RLIMIT_AS counts."""
    with io.FileIO("/proc/self/statm") as file:  # quicker than pathlib, and this runs for each token mask
        return int(file.read(256).split()[0]) * os.sysconf("SC_PAGE_SIZE")


def release_freed_memory() -> None:
    """Return free heap pages to the system. glibc keeps those that lie between live allocations."""
    gc.collect()
    if trim := getattr(ctypes.CDLL(None), "malloc_trim", None):
        trim(0)


def _cgroups(root: Path, controller: str) -> Iterator[Path]:
    """This process's cgroup and its ancestors, in version 2 or version 1."""
    for line in _read(root / "proc/self/cgroup").splitlines():
        _, controllers, path = line.split(":", 2)
        if not controllers or controller in controllers.split(","):
            mount = root / "sys/fs/cgroup" / (controller if controllers else "")
            leaf = PurePosixPath(path.lstrip("/"))
            yield from (mount / group for group in (leaf, *leaf.parents))


def _read(path: Path) -> str:
    try:
        return path.read_text(errors="replace")
    except OSError:
        return ""


def _read_fields(path: Path, separator: str) -> dict[str, str]:
    pairs = (line.partition(separator) for line in _read(path).splitlines())
    return {key.strip(): value.strip() for key, _, value in pairs}
