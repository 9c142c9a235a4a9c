"""Calling into the sandbox. An interrupt at any point costs at most one worker."""

import contextlib
import os
import pickle
import socket
import subprocess
import sys
import threading
import weakref
from collections.abc import Callable, Iterator
from functools import cached_property
from multiprocessing.connection import Connection, wait
from typing import Any, Generic, cast

from pagecast.host.pages import memory_file
from pagecast.runtime.sandbox import fork_server
from pagecast.runtime.sandbox.budget import Budget, Meter, WorkerLost, within
from pagecast.runtime.sandbox.worker import Arguments, Result, Service, Worker, WorkerGone

_PROGRAM = f"""import pickle, socket, sys  # a pagecast sandbox
control = socket.socket(fileno=int(sys.argv[1]))
with open(0, "rb", closefd=False) as setup:
    sys.path[:] = pickle.load(setup)
    from {fork_server.__name__} import serve
    build_service = pickle.load(setup)
serve(control, build_service)"""
# A process that forks must have no threads.
_ONE_THREAD = {"TOKENIZERS_PARALLELISM": "false", "OPENBLAS_NUM_THREADS": "1", "OMP_NUM_THREADS": "1"}
_MAX_IDLE_WORKERS = 8


class Sandbox(Generic[Service]):
    """Runs a service's methods in workers. It may be used from any thread, and after a fork.

    `build_service` must be picklable. It runs once, in the fork server, which starts at first use.
    """

    def __init__(self, build_service: Callable[[], Service]) -> None:
        self._build_service = build_service
        self._servers: dict[int, _ForkServer] = {}
        """By the id of the process that owns each."""

    def call(
        self,
        budget: Budget,
        method: Callable[[Service, *Arguments], Result],
        *args: *Arguments,
        reuse: bool = True,
    ) -> Result:
        """Wait for one call. Without `reuse`, its worker ends afterwards and gives back its memory."""
        if Meter.active:  # this is a worker already
            with within(budget):
                return method(self._local_service, *args)
        idle = self.start().idle
        if reuse:
            # There may be no idle worker, or it may have been killed while it waited.
            with contextlib.suppress(IndexError, WorkerGone):
                return cast(Result, _ask(idle.pop(), idle, budget, method, *args))
        return cast(Result, _ask(self.new_worker(), idle if reuse else [], budget, method, *args))

    def new_worker(self) -> Worker[Service]:
        """A worker for the caller alone, whose service may keep state between calls."""
        server = self.start()
        with _starting():
            ours, theirs = socket.socketpair()
        with ours, theirs:
            ours.setblocking(True)  # whatever socket.setdefaulttimeout says
            theirs.setblocking(True)
            # The server may have just ended, as `receive` will say.
            with _starting(), contextlib.suppress(ConnectionError):
                socket.send_fds(server.control, [b"."], [theirs.fileno()])
            return Worker(Connection(ours.detach()))

    def start(self) -> "_ForkServer":
        """Have the fork server running, without waiting for it to build its service."""
        with _starting():
            if (server := self._servers.get(pid := os.getpid())) is None:
                # If two threads start one at once, both use the first, and the other ends unused.
                server = self._servers.setdefault(pid, _ForkServer(self._build_service))
            elif server.has_ended():
                server = self._servers[pid] = server.successor(self._build_service)
        return server

    def close(self) -> None:
        while self._servers:
            self._servers.popitem()[1].stop()

    @cached_property
    def _local_service(self) -> Service:
        return self._build_service()


def _ask(worker: Worker[Any], idle: list[Worker[Any]], budget: Budget, *call: Any) -> Any:
    """Only a worker that has answered joins `idle`, so none there has half a call in it."""
    worker.send(budget, *call)
    result = worker.receive()
    if len(idle) < _MAX_IDLE_WORKERS:
        idle.append(worker)
    return result


@contextlib.contextmanager
def _starting() -> Iterator[None]:
    try:
        yield
    except OSError as error:
        raise WorkerLost(
            f"pagecast cannot start its helper process with {sys.executable}: {error.strerror}. "
            "Allow this program to start processes and open files, or try again."
        ) from None


class _ForkServer:
    """The process, which ends with all its workers when this object is dropped."""

    def __init__(self, build_service: Callable[[], object]) -> None:
        self.idle: list[Worker[Any]] = []
        self.control, theirs = socket.socketpair(type=socket.SOCK_SEQPACKET)
        self.control.setblocking(True)
        # A file rather than a pipe, so that a large service does not keep this process waiting.
        with theirs, os.fdopen(memory_file("pagecast-service"), "w+b") as setup:
            setup.write(pickle.dumps(sys.path) + pickle.dumps(build_service))
            setup.seek(0)
            theirs.setblocking(True)
            process = subprocess.Popen(
                [sys.executable, "-P", "-c", _PROGRAM, str(theirs.fileno())],
                stdin=setup,
                stdout=subprocess.DEVNULL,
                pass_fds=[theirs.fileno()],
                env=os.environ | _ONE_THREAD,
                start_new_session=True,  # Ctrl-C is for the owner
            )
        self.stop = weakref.finalize(self, _stop, process, self.control, self.idle, os.getpid())
        threading.Thread(target=_reap, args=(process, self.idle), name="pagecast reaper", daemon=True).start()

    def has_ended(self) -> bool:
        """The server never writes, so its socket is readable only once it is closed."""
        return bool(wait([self.control], 0))

    def successor(self, build_service: Callable[[], object]) -> "_ForkServer":
        """A new server, which is the same one for all the threads that ask at once."""
        return cast(_ForkServer, vars(self).setdefault("_successor", _ForkServer(build_service)))


def _stop(process: subprocess.Popen[bytes], control: socket.socket, idle: list[Any], owner: int) -> None:
    idle.clear()
    control.close()
    if os.getpid() == owner:
        process.kill()
        _reap(process, idle)


def _reap(process: subprocess.Popen[bytes], idle: list[Any]) -> None:
    """Wait for a server to end. Its workers end too, and are ours to reap if we are a container's init."""
    with contextlib.suppress(ChildProcessError):
        while True:
            os.waitpid(-process.pid, 0)  # any child of ours in its process group
    process.poll()
    idle.clear()
