"""Time-sharing between a process's models: one thread steps them all, so each step has all the cores."""

import time
from collections.abc import Callable
from functools import partial

from pagecast.runtime.engine.thread import Command, EngineThread

Step = Callable[[], bool]
"""Steps one model, and returns whether it has more to do."""


class ModelScheduler:
    """The next step goes to the busy model that has had the least time, so they share it equally.

    If a command or a step raises, the thread ends with a call of `on_fault`.
    """

    def __init__(
        self, on_fault: Callable[[BaseException], object], clock: Callable[[], float] = time.perf_counter
    ) -> None:
        self._clock = clock
        self._busy: dict[Step, float] = {}
        self._idle: dict[Step, float] = {}
        """Both hold the seconds that each model has had."""
        self._min_seconds = 0.0
        self.thread = EngineThread(self._step, on_fault)

    def post(self, model: Step, command: Command) -> None:
        """Have a command run before the next step, and the model stepped after it. Any thread may post."""
        self.thread.post(partial(self._run, model, command))

    def forget(self, model: Step) -> None:
        """Stop stepping a model, once the commands that were posted have run. The others go on."""
        self.thread.call(lambda: (self._busy.pop(model, None), self._idle.pop(model, None)))

    def _run(self, model: Step, command: Command) -> None:
        if model not in self._busy:
            # Time spent idle is not saved up, or a model could later hold up the rest for as long.
            self._busy[model] = max(self._min_seconds, self._idle.pop(model, 0))
        command()

    def _step(self) -> bool:
        if self._busy:
            model = min(self._busy, key=self._busy.__getitem__)
            self._min_seconds = self._busy.pop(model)
            started = self._clock()
            models = self._busy if model() else self._idle
            models[model] = self._min_seconds + self._clock() - started
        return bool(self._busy)
