import contextlib
import ctypes
import os
import signal
import subprocess
import sys
import time
from concurrent.futures import CancelledError, ThreadPoolExecutor
from functools import partial

import psutil
import pytest

from pagecast.manifests.errors import RequestError
from pagecast.runtime.sandbox.budget import Budget, WorkerLost
from pagecast.runtime.sandbox.client import Sandbox
from pagecast.runtime.sandbox.worker import Cancellation
from tests.runtime.sandbox.service import Service

BUDGET = Budget("The work", "Do less.", seconds=0.3, megabytes=50)


@pytest.fixture
def sandbox():
    yield (sandbox := Sandbox(Service))
    sandbox.close()


@pytest.mark.parametrize(
    ("call", "cause"),
    [
        ((pow, 9, 9**9), "takes more than the limit of 0.3 CPU-seconds"),
        ((bytearray, 10**8), "needs more than the limit of 50 MB of memory"),
        ((ctypes.string_at, 0), "is nested too deeply, or otherwise crashed the code that reads it"),
    ],
    ids=["time", "memory", "crash"],
)
def test_work_that_breaks_its_budget_is_named_and_the_next_is_served(sandbox, call, cause):
    with pytest.raises(RequestError, match=f"^The work {cause}. Do less.$"):
        sandbox.call(BUDGET, Service.run, *call)
    assert sandbox.call(BUDGET, Service.run, pow, 2, 3) == 8


def test_a_worker_is_reused_and_replaced_if_it_or_the_server_is_killed(sandbox):
    worker = psutil.Process(sandbox.call(BUDGET, Service.run, os.getpid))
    assert sandbox.call(BUDGET, Service.run, os.getpid) == worker.pid
    worker.kill()
    worker.wait(30)
    server = psutil.Process(sandbox.call(BUDGET, Service.run, os.getppid))
    server.kill()
    server.wait(30)
    assert sandbox.call(BUDGET, Service.run, os.getppid) != server.pid


def test_a_worker_that_is_killed_between_calls_is_noticed_while_later_ones_live(sandbox):
    workers, pids = [], []
    for _ in range(3):
        workers.append(worker := sandbox.new_worker())
        worker.send(BUDGET, Service.run, os.getpid)
        pids.append(worker.receive())
    for worker, pid in zip(workers, pids, strict=True):
        os.kill(pid, signal.SIGKILL)
        assert worker.connection.poll(10), "another process holds its socket open"
        with pytest.raises(WorkerLost):
            worker.receive()


@pytest.mark.parametrize("number", [signal.SIGKILL, signal.SIGHUP, signal.SIGALRM])
def test_a_worker_that_is_killed_or_starved_is_not_blamed_on_the_input(sandbox, number):
    with pytest.raises(WorkerLost, match=r"^The work .* Try again\.$"):
        sandbox.call(BUDGET, Service.run, signal.raise_signal, number)


def has_ended(process):
    deadline = time.monotonic() + 30
    with contextlib.suppress(psutil.NoSuchProcess):
        while process.status() != psutil.STATUS_ZOMBIE:
            if time.monotonic() > deadline:
                return False
            time.sleep(0.01)
    return True


def test_cancelling_kills_the_worker_in_the_midst_of_its_work(sandbox, tmp_path):
    worker, cancellation = psutil.Process(sandbox.call(BUDGET, Service.run, os.getpid)), Cancellation()
    os.mkfifo(pipe := tmp_path / "pipe")
    work = partial(sandbox.call, BUDGET, Service.run, pipe.read_bytes)
    with ThreadPoolExecutor(1) as pool:
        future = pool.submit(cancellation.run, work)
        with pipe.open("wb"):  # opens once the worker reads, and keeps it reading
            cancellation.cancel()
            assert isinstance(future.exception(30), CancelledError)
            assert has_ended(worker)
    with pytest.raises(CancelledError):
        cancellation.run(work)
    assert sandbox.call(BUDGET, Service.run, pow, 2, 3) == 8


_KILLING_FORK_SERVERS = """
import ctypes, gc, os, time, psutil
from pagecast.runtime.sandbox.budget import Budget, WorkerLost
from pagecast.runtime.sandbox.client import Sandbox
from tests.runtime.sandbox.service import Service

gc.disable()
ctypes.CDLL(None).prctl(36, ctypes.c_ulong(1))  # PR_SET_CHILD_SUBREAPER: orphans come here, as to an init
sandbox, budget, us, descriptors = Sandbox(Service), Budget("", ""), psutil.Process(), []
for _ in range(3):
    server = sandbox.call(budget, Service.run, os.getppid)  # which leaves an idle worker
    busy = sandbox.new_worker()
    busy.send(budget, Service.run, os.getpid), busy.receive(), busy.send(budget, Service.run, time.sleep, 100)
    os.kill(server, 9)
    try:
        busy.receive()
    except WorkerLost:
        del busy
    while us.children(recursive=True):
        time.sleep(0.01)
    sandbox.call(budget, Service.run, os.getpid)
    descriptors.append(us.num_fds())
assert len(set(descriptors)) == 1, descriptors
"""


def test_a_killed_fork_server_leaves_no_zombie_orphan_or_descriptor():
    subprocess.run([sys.executable, "-c", _KILLING_FORK_SERVERS], check=True, timeout=60)


def test_threads_that_come_first_together_share_one_server(sandbox):
    with ThreadPoolExecutor(8) as pool:
        servers = pool.map(lambda _: sandbox.call(BUDGET, Service.run, os.getppid), range(8))
    assert len(set(servers)) == 1


def test_closing_leaves_no_process(sandbox):
    processes = [psutil.Process(sandbox.call(BUDGET, Service.run, read)) for read in (os.getpid, os.getppid)]
    sandbox.close()
    _, alive = psutil.wait_procs(processes, timeout=30)
    assert [process for process in alive if process.status() != psutil.STATUS_ZOMBIE] == []


def test_a_fault_of_our_own_is_not_blamed_on_the_input(sandbox):
    with pytest.raises(RuntimeError, match="ZeroDivisionError"):
        sandbox.call(BUDGET, Service.run, divmod, 1, 0)
