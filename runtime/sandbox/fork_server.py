"""The sandbox's own processes: a server that builds a service once, and the workers that it forks."""

import contextlib
import gc
import os
import resource
import signal
import socket
import traceback
from collections.abc import Callable
from multiprocessing.connection import Connection
from pathlib import Path
from typing import Any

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
    workers: dict[int, tuple[Connection, Meter]] = {}

    def explain_ended_workers(*_: object) -> None:
        with contextlib.suppress(ChildProcessError):
            while (ended := os.waitpid(-1, os.WNOHANG))[0]:
                connection, meter = workers.pop(ended[0])
                with contextlib.suppress(OSError), connection:
                    if budget := meter.budget:
                        connection.send(RequestError(budget.refusal(os.waitstatus_to_exitcode(ended[1]))))

    signal.signal(signal.SIGCHLD, explain_ended_workers)
    while descriptors := socket.recv_fds(control, 1, 1)[1]:
        connection, meter = Connection(descriptors[0]), Meter()
        signal.pthread_sigmask(signal.SIG_BLOCK, [signal.SIGCHLD])
        if not (pid := os.fork()):
            try:
                control.close()
                workers.clear()
                _become_worker(meter)
                _answer_calls(connection, service)
            finally:
                os._exit(0)
        workers[pid] = connection, meter
        signal.pthread_sigmask(signal.SIG_UNBLOCK, [signal.SIGCHLD])


def _become_worker(meter: Meter) -> None:
    Meter.active = meter
    fatal = (signal.SIGPROF, signal.SIGALRM, signal.SIGABRT)
    signal.pthread_sigmask(signal.SIG_UNBLOCK, fatal)  # the owner may have blocked or ignored them
    for number in fatal:
        signal.signal(number, signal.SIG_DFL)
    os.dup2(os.open(os.devnull, os.O_WRONLY), 2)  # a dependency's last words may quote a prompt
    with contextlib.suppress(OSError):  # if memory runs out, the kernel should end this process first
        Path("/proc/self/oom_score_adj").write_bytes(b"1000")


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
