"""Default threads on machines that are described as Linux describes them."""

import os

import pytest

from pagecast.host.hardware import default_threads, needs_hyper_threads
from pagecast.host.topology import team_places
from pagecast.runtime.distributed.partition import place_stages, threads_for_share


@pytest.fixture
def machine(tmp_path, monkeypatch):
    def describe(cores, socket_of, efficiency="", capacities=(), allowed=None):
        """`cores` lists each core's hardware threads."""
        for core in cores:
            socket = [cpu for other in cores if socket_of(other[0]) == socket_of(core[0]) for cpu in other]
            for cpu in core:
                folder = tmp_path / f"sys/devices/system/cpu/cpu{cpu}"
                (folder / "topology").mkdir(parents=True)
                (folder / f"node{socket_of(core[0])}").mkdir()
                (folder / "topology/thread_siblings_list").write_text(",".join(map(str, core)) + "\n")
                (folder / "topology/core_siblings_list").write_text(",".join(map(str, socket)) + "\n")
        for cpu, capacity in enumerate(capacities):
            (tmp_path / f"sys/devices/system/cpu/cpu{cpu}/cpu_capacity").write_text(f"{capacity}\n")
        if efficiency:
            (tmp_path / "sys/devices/cpu_atom").mkdir()
            (tmp_path / "sys/devices/cpu_atom/cpus").write_text(efficiency + "\n")
        cpus = set(allowed or (cpu for core in cores for cpu in core))
        monkeypatch.setattr(os, "sched_getaffinity", lambda _: cpus)
        return tmp_path

    return describe


SERVER = [(core, core + 16) for core in range(16)], lambda cpu: cpu // 8
"""Two sockets of 8 cores, each with two hardware threads."""
LAPTOP = (
    [*((cpu, cpu + 1) for cpu in range(0, 12, 2)), *((cpu,) for cpu in range(12, 20))],
    lambda _: 0,
    "12-19",
)
"""6 performance cores with two hardware threads, and 8 efficiency cores."""
BOARD = [(cpu,) for cpu in range(8)], lambda cpu: max(cpu // 2, 1), "", [414] * 4 + [1024] * 4
"""4 little cores and two pairs of big ones, on a kernel that calls each cluster a socket."""
THREE_SIZES = [(cpu,) for cpu in range(8)], lambda _: 0, "", [280] * 2 + [850] * 5 + [1024]


@pytest.mark.parametrize(
    ("described", "allowed", "threads"),
    [
        (SERVER, None, 8),
        (SERVER, [0, 16, 8, 9, 10], 3),
        (LAPTOP, None, 6),
        (LAPTOP, range(10, 20), 1),
        (LAPTOP, range(12, 20), 8),
        (BOARD, None, 4),
        (BOARD, range(4), 4),
        (THREE_SIZES, None, 6),
        (([], None), range(4), 4),
    ],
    ids=[
        "server",
        "masked",
        "laptop",
        "one fast core",
        "efficiency cores only",
        "big and little",
        "little only",
        "middle cores",
        "undescribed",
    ],
)
def test_one_stage_gets_the_physical_performance_cores_of_one_socket(machine, described, allowed, threads):
    root = machine(*described, allowed=allowed)
    assert default_threads(root) == place_stages(1, None, root)[0][1] == threads


def test_a_quota_caps_the_default(machine):
    root = machine(*SERVER)
    for name, text in {"proc/self/cgroup": "0::/", "sys/fs/cgroup/cpu.max": "400000 100000"}.items():
        (root / name).parent.mkdir(parents=True, exist_ok=True)
        (root / name).write_text(text)
    assert (default_threads(root), [threads for _, threads in place_stages(2, None, root)]) == (4, [2, 2])


@pytest.mark.parametrize(("count", "threads"), [(2, 8), (4, 4)])
def test_several_stages_use_every_socket(machine, count, threads):
    places = place_stages(count, None, machine(*SERVER))
    assert sorted(cpu for cpus, _ in places for cpu in cpus) == list(range(32))
    assert [own for _, own in places] == [threads] * count


def test_stages_keep_off_efficiency_cores_unless_more_threads_are_asked_for(machine):
    root = machine(*LAPTOP)
    assert place_stages(2, None, root) == [(list(range(6)), 3), (list(range(6, 12)), 3)]
    assert place_stages(2, 10, root) == [(list(range(10)), 10), (list(range(10, 20)), 10)]


@pytest.mark.parametrize(
    ("cpus", "count", "threads"), [(32, 1, 8), (16, 2, 8), (32, 2, 16), (2, 2, 2), (0.5, 4, 1)]
)
def test_a_clusters_cpus_become_whole_cores(machine, cpus, count, threads):
    assert threads_for_share(cpus, count, machine(*SERVER)) == threads


def test_hyper_threads_are_taken_only_beyond_the_cores_of_every_socket(machine):
    root = machine(*SERVER)
    assert [needs_hyper_threads(threads, root) for threads in (8, 9, 16, 17)] == [False, False, False, True]


@pytest.mark.parametrize(("threads", "by_node"), [(4, [0, 4]), (8, [0, 8]), (12, [4, 8]), (32, [16, 16])])
def test_weights_are_packed_on_the_nodes_that_will_read_them(machine, threads, by_node):
    places = team_places(threads, range(32), current=25, root=machine(*SERVER))
    nodes = [[cpu for core in range(first, first + 8) for cpu in (core, core + 16)] for first in (0, 8)]
    assert [places.count(node) for node in nodes] == by_node
