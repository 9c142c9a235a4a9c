"""The caller's end of a worker, and cancelling work from another thread."""

import contextlib
import socket
import threading
from collections.abc import Callable, Iterator
from concurrent.futures import CancelledError
from contextvars import ContextVar
from multiprocessing.connection import Connection
from typing import Any, Generic, TypeVar, TypeVarTuple

from pagecast.runtime.sandbox.budget import Budget, WorkerLost

Service = TypeVar("Service")
Result = TypeVar("Result")
Arguments = TypeVarTuple("Arguments")


class WorkerGone(WorkerLost):
    """The worker had ended before the call reached it, or its fork server has ended."""


class Worker(Generic[Service]):
    """A process with its own copy of the service. It ends when a call fails or this object is dropped."""

    def __init__(self, connection: Connection) -> None:
        self.connection = connection

    def send(self, budget: Budget, method: Callable[[Service, *Arguments], Any], *args: *Arguments) -> None:
        """Start a call. Its answer must be received before the next is sent."""
        with self._waiting(), contextlib.suppress(ConnectionError):  # `receive` says why
            self.connection.send((budget, method, args))

    def receive(self) -> Any:
        """The call's result. Work that broke its budget, or crashed, raises a RequestError that says so."""
        with self._waiting():
            try:
                answer = self.connection.recv()
            except (EOFError, OSError):
                raise WorkerGone("A helper process of pagecast was ended from outside. Try again.") from None
            if not isinstance(answer, Exception):
                return answer
            try:
                raise answer
            finally:
                del answer  # its traceback holds this frame, and that cycle would keep the socket open

    def kill(self) -> None:
        """Hang up, at which the fork server kills the process. A thread that waits for it wakes."""
        with contextlib.suppress(OSError):
            ours = socket.socket(fileno=self.connection.fileno())
            try:
                ours.shutdown(socket.SHUT_RDWR)
            finally:
                ours.detach()

    @contextlib.contextmanager
    def _waiting(self) -> Iterator[None]:
        cancellation = _cancellation.get()
        try:
            with cancellation.watching(self) if cancellation else contextlib.nullcontext():
                yield
        except BaseException:
            self.kill()
            raise


class Cancellation:
    """Lets another thread stop a function that waits for workers, however deep inside it does so."""

    def __init__(self) -> None:
        self._lock, self._is_cancelled = threading.Lock(), False
        self._awaited: Worker[Any] | None = None

    def run(self, function: Callable[[], Result]) -> Result:
        """The function's result. After `cancel`, each of its calls to a worker raises CancelledError."""
        token = _cancellation.set(self)
        try:
            return function()
        finally:
            _cancellation.reset(token)

    def cancel(self) -> None:
        with self._lock:
            self._is_cancelled = True
            if self._awaited:
                self._awaited.kill()

    @contextlib.contextmanager
    def watching(self, worker: Worker[Any]) -> Iterator[None]:
        self._watch(worker)
        try:
            yield
        finally:
            self._watch(None)

    def _watch(self, worker: Worker[Any] | None) -> None:
        with self._lock:
            self._awaited = None if self._is_cancelled else worker
            if self._is_cancelled:
                raise CancelledError


_cancellation = ContextVar[Cancellation | None]("cancellation", default=None)
