"""One thread that steps all of a server's models in turn, so that each step has all the cores."""

import logging
import time
from collections.abc import Callable
from functools import partial
from typing import Protocol

from pagecast.runtime.engine.thread import Command, EngineThread

logger = logging.getLogger(__name__)


class Stepper(Protocol):
    def step(self) -> bool:
        """Do one step, and say whether there is more to do."""

    def report_fault(self) -> None:
        """It has raised, and will not be called again."""


class Turns:
    """The next step goes to the busy model that has had the least time, so they share it equally."""

    def __init__(self, clock: Callable[[], float] = time.perf_counter) -> None:
        self._clock, self._thread = clock, EngineThread(self._step)
        self._seconds: dict[Stepper, float] = {}
        """Of each model that may have work."""
        self._spent: dict[Stepper, float] = {}
        """Of each of the others."""
        self._floor, self._broken = 0.0, set[Stepper]()

    def post(self, stepper: Stepper, command: Command) -> None:
        """Have one of a model's commands run before the next step. Any thread may call this."""
        self._thread.post(partial(self._run, stepper, command))

    def stop(self) -> None:
        self._thread.stop()

    def _run(self, stepper: Stepper, command: Command) -> None:
        if stepper not in self._broken and stepper not in self._seconds:
            # Time spent idle is not saved up, or a model could later hold up the rest for as long.
            self._seconds[stepper] = max(self._floor, self._spent.pop(stepper, 0))
        self._guarded(stepper, command)

    def _step(self) -> bool:
        if self._seconds:
            stepper = min(self._seconds, key=self._seconds.__getitem__)
            self._floor, started = self._seconds.pop(stepper), self._clock()
            is_busy = self._guarded(stepper, stepper.step)
            (self._seconds if is_busy else self._spent)[stepper] = self._floor + self._clock() - started
        return bool(self._seconds)

    def _guarded(self, stepper: Stepper, work: Command) -> object:
        if stepper in self._broken:
            return None
        try:
            return work()
        except BaseException:  # a Rust panic is no Exception, and the other models must go on
            logger.exception("The engine has stopped.")
            self._broken.add(stepper)
            stepper.report_fault()
            return None
