"""One thread that steps all of a server's models in turn, so that each step has all the cores."""

import time
from collections.abc import Callable
from functools import partial
from typing import Protocol

from pagecast.manifests.errors import PagecastError, ProcessDamaged, StepFailed
from pagecast.runtime.engine.thread import Command, EngineThread
from pagecast.runtime.host.faults import exit_process, step_failure

_MAX_FAILURES, _MAX_FAILING_SECONDS = 3, 60


class Stepper(Protocol):
    def step(self) -> bool:
        """Do one step, and say whether there is more to do."""

    def recover(self, failure: PagecastError) -> None:
        """Its step or command has raised: fail its open requests, and be ready for new ones."""


class Turns:
    """The next step goes to the busy model that has had the least time, so they share it equally.

    A model that raises is made to recover. If it cannot, the process exits.
    """

    def __init__(self, clock: Callable[[], float] = time.perf_counter) -> None:
        self._clock = clock
        self._seconds: dict[Stepper, float] = {}
        """Of each model that may have work."""
        self._spent: dict[Stepper, float] = {}
        """Of each of the others."""
        self._floor = 0.0
        self._failures: dict[Stepper, tuple[float, int]] = {}
        """For each model whose last step failed: when the first in a row did, and how many requests have."""
        self._thread = EngineThread(self._step, partial(exit_process, "A model cannot recover from a fault."))

    def post(self, stepper: Stepper, command: Command) -> None:
        """Have one of a model's commands run before the next step. Any thread may call this."""
        self._thread.post(partial(self._run, stepper, command))

    def record(self, stepper: Stepper, outcome: object) -> None:
        """Note what a step gave a request, and exit if the model's steps have no hope of succeeding."""
        if isinstance(outcome, ProcessDamaged):
            exit_process(str(outcome))
        elif isinstance(outcome, StepFailed):
            since, count = self._failures.get(stepper, (self._clock(), 0))
            self._failures[stepper] = since, count + 1
            if count + 1 >= _MAX_FAILURES and self._clock() - since >= _MAX_FAILING_SECONDS:
                exit_process(f"Every step of a model has failed for {_MAX_FAILING_SECONDS} s. {outcome}")
        elif not isinstance(outcome, PagecastError):
            self._failures.pop(stepper, None)

    def stop(self) -> None:
        self._thread.stop()

    def _run(self, stepper: Stepper, command: Command) -> None:
        if stepper not in self._seconds:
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
        try:
            return work()
        except BaseException as fault:  # a Rust panic is no Exception
            self.record(stepper, failure := step_failure(fault))
            stepper.recover(failure)
            return None
