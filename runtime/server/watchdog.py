"""Ending a server whose model has no hope of another good step, so that its supervisor restarts it."""

import time
from collections.abc import Callable

from pagecast.host.faults import exit_process
from pagecast.manifests.errors import PagecastError, ProcessDamaged, StepFailed

_MAX_FAILURES, _MAX_FAILING_SECONDS = 3, 60


class Watchdog:
    def __init__(self, clock: Callable[[], float] = time.perf_counter) -> None:
        self._clock = clock
        self._failures = 0
        """How many requests in a row have failed in a step."""
        self._failing_since = 0.0

    def record_success(self) -> None:
        self._failures = 0

    def record_failure(self, error: PagecastError) -> None:
        if isinstance(error, ProcessDamaged):
            exit_process(str(error))
        if not isinstance(error, StepFailed):
            return
        if not self._failures:
            self._failing_since = self._clock()
        self._failures += 1
        if self._failures >= _MAX_FAILURES and self._clock() - self._failing_since >= _MAX_FAILING_SECONDS:
            exit_process(f"Every step of a model has failed for {_MAX_FAILING_SECONDS} s. {error}")
