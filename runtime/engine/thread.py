"""A thread that owns a model's state, so that no caller's interrupt or lock can reach it."""

import contextlib
import logging
import os
import threading
from collections.abc import Callable
from functools import partial
from queue import Empty, SimpleQueue
from typing import Any, TypeVar, cast

from pagecast.host.faults import start_thread
from pagecast.manifests.errors import PagecastError

logger = logging.getLogger(__name__)

Result = TypeVar("Result")
Command = Callable[[], object]

CLOSED = "The model is closed. Load it again."
_CHECK_SECONDS = 0.5
_FLUSH_SECONDS = 1.0


def log_fatal(fault: BaseException) -> None:
    logger.error("The model cannot recover from a fault, and is closed.", exc_info=fault)


class EngineThread:
    """Runs commands in the order they were posted, and between them calls `step` while it returns True.

    Python raises KeyboardInterrupt only in the main thread, so a command or a step always runs whole.
    Callers touch nothing but SimpleQueues, whose calls are atomic and safe in a finalizer. A forked child
    gets a thread of its own. If a posted command or `step` raises, the thread ends with a call of `on_fault`.
    """

    def __init__(
        self,
        step: Callable[[], bool] = lambda: False,
        on_fault: Callable[[BaseException], object] = log_fatal,
    ) -> None:
        self._step, self._on_fault, self._has_ended = step, on_fault, False
        self._queues: dict[int, SimpleQueue[Command | None]] = {}
        self._threads: dict[int, threading.Thread] = {}
        """Both by process id."""
        self._start()  # now, and not when memory may be short

    def post(self, command: Command) -> None:
        """Have a command run before the next step."""
        if os.getpid() not in self._threads:
            self._start()
        self._queues[os.getpid()].put(command)

    def call(self, command: Callable[[], Result]) -> Result:
        """Run a command on the thread, and return or raise what it does."""
        outcome: SimpleQueue[Any] = SimpleQueue()

        def run() -> None:
            try:
                outcome.put(command())
            except BaseException as error:
                outcome.put(error)

        self.post(run)
        return cast(Result, self.receive(outcome))

    def receive(self, queue: "SimpleQueue[Result | BaseException]") -> Result:
        """Wait for what the thread puts in a queue, and raise it if it is an exception."""
        while not (self._has_ended and queue.empty()):
            try:
                item = queue.get(timeout=_CHECK_SECONDS)
            except Empty:
                continue
            if isinstance(item, BaseException):
                raise item
            return item
        raise PagecastError(CLOSED)

    def flush(self) -> None:
        """Wait for the commands that were posted so far.

        Only briefly, since the garbage collector may call this on a thread that the engine is waiting for.
        """
        if self._has_ended or self._threads.get(os.getpid()) is threading.current_thread():
            return
        done = SimpleQueue[None]()
        self.post(partial(done.put, None))
        with contextlib.suppress(Empty):
            done.get(timeout=_FLUSH_SECONDS)

    def stop(self) -> None:
        """End the thread after its current step, and wait for that."""
        if queue := self._queues.get(os.getpid()):
            queue.put(None)
        if (thread := self._threads.get(os.getpid())) and thread is not threading.current_thread():
            thread.join()
        self._has_ended = True

    def _start(self) -> None:
        self._queues.setdefault(os.getpid(), SimpleQueue())
        self._threads.setdefault(os.getpid(), start_thread(self._run, "pagecast-engine"))

    def _run(self) -> None:
        this = threading.current_thread()
        if self._threads.setdefault(os.getpid(), this) is not this:  # two callers came first at once
            return
        commands, is_working = self._queues[os.getpid()], False
        try:
            while True:
                while not (is_working and commands.empty()):
                    if (command := commands.get()) is None:
                        return
                    command()
                    command, is_working = None, True
                is_working = self._step()
        except BaseException as fault:
            self._on_fault(fault)
        finally:
            self._has_ended = True
