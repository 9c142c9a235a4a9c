"""How the machine's CPUs are arranged: hardware threads in cores, and cores in sockets."""

import os
from collections import defaultdict
from collections.abc import Iterable
from pathlib import Path

_CPUS = "sys/devices/system/cpu"
_EFFICIENCY_CPUS = "sys/devices/cpu_atom/cpus"


def allowed_cpus() -> set[int]:
    """This process's affinity mask, or every CPU where the system has no such masks."""
    return os.sched_getaffinity(0) if hasattr(os, "sched_getaffinity") else set(range(os.cpu_count() or 1))


def pin_process(pid: int, cpus: Iterable[int]) -> None:
    os.sched_setaffinity(pid, cpus)


def core_of(cpu: int, root: Path = Path("/")) -> int:
    """The lowest-numbered hardware thread of `cpu`'s core."""
    return min(_read_list(root / _CPUS / f"cpu{cpu}/topology/thread_siblings_list"), default=cpu)


def performance_cpus(cpus: Iterable[int], root: Path = Path("/")) -> set[int]:
    """Those of `cpus` that are not efficiency cores, or all of them if all are."""
    allowed = set(cpus)
    return allowed - _read_list(root / _EFFICIENCY_CPUS) or allowed


def cores_by_socket(cpus: Iterable[int], root: Path = Path("/")) -> list[int]:
    """How many physical performance cores each socket has among `cpus`."""
    sockets = defaultdict[int, set[int]](set)
    for cpu in performance_cpus(cpus, root):
        socket = min(_read_list(root / _CPUS / f"cpu{cpu}/topology/core_siblings_list"), default=0)
        sockets[socket].add(core_of(cpu, root))
    return list(map(len, sockets.values()))


def cpus_by_numa_node(cpus: Iterable[int], root: Path = Path("/")) -> list[list[int]]:
    """Those of `cpus` in each NUMA node, with a core's hardware threads side by side."""
    nodes = defaultdict[str, list[int]](list)
    for cpu in sorted(cpus, key=lambda cpu: (core_of(cpu, root), cpu)):
        link = next((root / _CPUS / f"cpu{cpu}").glob("node*"), None)
        nodes[link.name if link else ""].append(cpu)
    return list(nodes.values())


def _read_list(path: Path) -> set[int]:
    """A list of CPUs in Linux's form, such as 0-3,8. Empty where the system does not say."""
    try:
        runs = [[*map(int, run.split("-"))] for run in path.read_text().split(",")]
    except (OSError, ValueError):
        return set()
    return {cpu for run in runs for cpu in range(run[0], run[-1] + 1)}
