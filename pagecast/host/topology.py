"""How the machine's CPUs are arranged: hardware threads in cores, and cores in sockets."""

import contextlib
import ctypes
import os
from collections import defaultdict
from collections.abc import Iterable
from itertools import cycle, islice
from pathlib import Path

_CPUS = "sys/devices/system/cpu"
_EFFICIENCY_CPUS = "sys/devices/cpu_atom/cpus"
_MIN_BIG_CAPACITY = 0.6
"""Of the fastest core's. ARM's little cores have under half of it, and its middle ones over two thirds."""


def allowed_cpus() -> set[int]:
    """This process's affinity mask, or every CPU where the system has no such masks."""
    return os.sched_getaffinity(0) if hasattr(os, "sched_getaffinity") else set(range(os.cpu_count() or 1))


def pin_process(pid: int, cpus: Iterable[int]) -> None:
    os.sched_setaffinity(pid, cpus)


def pin_thread(cpus: Iterable[int]) -> None:
    """Keep the calling thread to these CPUs, where the system allows that."""
    with contextlib.suppress(OSError):
        os.sched_setaffinity(0, cpus)


def current_cpu() -> int:
    return int(ctypes.CDLL(None).sched_getcpu())


def core_of(cpu: int, root: Path = Path("/")) -> int:
    """The lowest-numbered hardware thread of `cpu`'s core."""
    return min(_read_list(root / _CPUS / f"cpu{cpu}/topology/thread_siblings_list"), default=cpu)


def performance_cpus(cpus: Iterable[int], root: Path = Path("/")) -> set[int]:
    """Those of `cpus` that are neither Intel's efficiency cores nor ARM's little ones, or all if all are."""
    allowed = set(cpus)
    return allowed - _read_list(root / _EFFICIENCY_CPUS) - _little_cpus(root) or allowed


def cores_by_socket(cpus: Iterable[int], root: Path = Path("/")) -> list[int]:
    """How many physical performance cores each socket has among `cpus`."""
    sockets = defaultdict[int, set[int]](set)
    # Before Linux 6.0, each cluster of an ARM chip was called a socket. A machine with little cores has one.
    is_one_chip = bool(_little_cpus(root))
    for cpu in performance_cpus(cpus, root):
        sockets[0 if is_one_chip else _socket_of(cpu, root)].add(core_of(cpu, root))
    return list(map(len, sockets.values()))


def cpus_by_numa_node(cpus: Iterable[int], root: Path = Path("/")) -> list[list[int]]:
    """Those of `cpus` in each NUMA node, with a core's hardware threads side by side."""
    nodes = defaultdict[str, list[int]](list)
    for cpu in sorted(cpus, key=lambda cpu: (core_of(cpu, root), cpu)):
        link = next((root / _CPUS / f"cpu{cpu}").glob("node*"), None)
        nodes[link.name if link else ""].append(cpu)
    return list(nodes.values())


def team_places(threads: int, cpus: Iterable[int], current: int, root: Path = Path("/")) -> list[list[int]]:
    """For each thread of a team that is started from the CPU `current`, the CPUs of its NUMA node.

    Like OpenVINO, it fills the cores of that CPU's node, then of its socket, and then of the others.
    """
    socket = _socket_of(current, root)
    nodes = cpus_by_numa_node(cpus, root)
    nodes.sort(key=lambda node: (current not in node, _socket_of(node[0], root) != socket))
    cores = [node for node in nodes for _ in {core_of(cpu, root) for cpu in node}]
    return list(islice(cycle(cores), threads))


def _little_cpus(root: Path) -> set[int]:
    """The CPUs whose speed, as the scheduler rates it, is far below the fastest's."""
    paths = (root / _CPUS).glob("cpu*/cpu_capacity")
    capacities = {int(path.parent.name[3:]): max(_read_list(path), default=0) for path in paths}
    least = _MIN_BIG_CAPACITY * max(capacities.values(), default=0)
    return {cpu for cpu, capacity in capacities.items() if capacity < least}


def _socket_of(cpu: int, root: Path) -> int:
    """The lowest-numbered CPU of `cpu`'s socket."""
    return min(_read_list(root / _CPUS / f"cpu{cpu}/topology/core_siblings_list"), default=0)


def _read_list(path: Path) -> set[int]:
    """A list of CPUs in Linux's form, such as 0-3,8. Empty where the system does not say."""
    try:
        runs = [[*map(int, run.split("-"))] for run in path.read_text().split(",")]
    except (OSError, ValueError):
        return set()
    return {cpu for run in runs for cpu in range(run[0], run[-1] + 1)}
