"""The sandbox's processes: a server that builds a service once, and the workers that it forks."""

import contextlib
import gc
import os
import resource
import select
import signal
import socket
import traceback
from collections.abc import Callable
from multiprocessing.connection import Connection
from typing import Any

from pagecast.host.lifetime import die_first_when_out_of_memory, die_with_parent
from pagecast.manifests.errors import PagecastError, RequestError
from pagecast.runtime.sandbox.budget import Meter, within


def serve(control: socket.socket, build_service: Callable[[], object]) -> None:
    """Fork a worker for each socket that arrives on `control`, until its other end is closed."""
    signal.signal(signal.SIGTERM, signal.SIG_IGN)  # a service manager sends it to all, and the owner drains
    resource.setrlimit(resource.RLIMIT_CORE, (0, 0))
    try:
        service = build_service()
    except PagecastError as error:
        service = error  # the answer to every call, which is how it reaches the user
    gc.freeze()  # or each worker's collector would copy the pages that it shares
    _Supervisor(control, service).run()


class _Supervisor:
    """Starts workers, kills each whose caller hangs up, and tells a caller why its worker has ended."""

    def __init__(self, control: socket.socket, service: object) -> None:
        self._control, self._service = control, service
        self._workers: dict[int, tuple[Connection, Meter]] = {}
        """By process id. The connection is a copy of the worker's own end."""
        self._signals, wakeup = os.pipe2(os.O_NONBLOCK)
        signal.set_wakeup_fd(wakeup, warn_on_full_buffer=False)
        signal.signal(signal.SIGCHLD, lambda *_: None)  # only a signal with a handler writes to the pipe
        signal.pthread_sigmask(signal.SIG_UNBLOCK, [signal.SIGCHLD])
        self._events = select.poll()
        self._events.register(control, select.POLLIN)
        self._events.register(self._signals, select.POLLIN)

    def run(self) -> None:
        while True:
            ready = dict(self._events.poll())
            for pid, (connection, _) in self._workers.items():
                if connection.fileno() in ready:
                    self._events.unregister(connection)
                    os.kill(pid, signal.SIGKILL)
            if self._signals in ready:
                os.read(self._signals, 4096)
                self._reap_workers()
            if self._control.fileno() in ready:
                message, descriptors, *_ = socket.recv_fds(self._control, 1, 1)
                if not message:
                    return
                # Short of descriptors, processes or memory, it drops the socket, which its caller sees.
                with contextlib.suppress(IndexError, OSError):
                    self._fork_worker(Connection(descriptors[0]))

    def _fork_worker(self, connection: Connection) -> None:
        meter, server = Meter(), os.getpid()
        if not (pid := os.fork()):
            try:
                self._control.close()
                for sibling, _ in self._workers.values():  # or a sibling's caller would not see it end
                    sibling.close()
                self._workers.clear()
                _become_worker(meter, server)
                _answer_calls(connection, self._service)
            finally:
                os._exit(0)
        self._workers[pid] = connection, meter
        self._events.register(connection, select.POLLHUP)

    def _reap_workers(self) -> None:
        while self._workers and (ended := os.waitpid(-1, os.WNOHANG))[0]:
            connection, meter = self._workers.pop(ended[0])
            with contextlib.suppress(KeyError):  # its caller has hung up
                self._events.unregister(connection)
            with contextlib.suppress(OSError), connection:
                if budget := meter.budget:
                    connection.send(budget.failure(os.waitstatus_to_exitcode(ended[1])))


def _become_worker(meter: Meter, server: int) -> None:
    die_with_parent(server)
    Meter.active = meter
    fatal = (signal.SIGPROF, signal.SIGALRM, signal.SIGABRT)
    signal.pthread_sigmask(signal.SIG_UNBLOCK, fatal)  # the owner may have blocked or ignored them
    for number in fatal:
        signal.signal(number, signal.SIG_DFL)
    os.dup2(os.open(os.devnull, os.O_WRONLY), 2)  # a dependency's crash message may quote a prompt
    die_first_when_out_of_memory()


def _answer_calls(connection: Connection, service: object) -> None:
    """Each answer is the call's result, or the exception to raise for it."""
    while True:
        budget, method, arguments = connection.recv()
        answer: Any = service
        if not isinstance(service, PagecastError):
            try:
                with within(budget):
                    answer = method(service, *arguments)
            except PagecastError as error:
                answer = error
            except Exception:  # a fault of pagecast's own, whose traceback belongs in the owner's log
                answer = RuntimeError(f"A sandbox worker failed:\n{traceback.format_exc()}")
            except BaseException as panic:  # Rust's panics are no Exception
                answer = RequestError(f"{budget.work} crashed the code that reads it: {panic}. {budget.cure}")
        connection.send(answer)
