import ctypes
import os
import signal
from concurrent.futures import ThreadPoolExecutor

import psutil
import pytest

from pagecast import PagecastError
from pagecast.runtime.sandbox.budget import Budget
from pagecast.runtime.sandbox.client import Sandbox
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
        ((signal.raise_signal, signal.SIGKILL), r"could not be processed, .* \(Killed\)"),
    ],
    ids=["time", "memory", "crash", "killed"],
)
def test_work_that_breaks_its_budget_is_named_and_the_next_is_served(sandbox, call, cause):
    with pytest.raises(PagecastError, match=f"^The work {cause}. Do less.$"):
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
