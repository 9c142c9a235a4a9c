"""Driving stages that run elsewhere: keeping them fed, noticing when one is lost, and starting them again."""

import contextlib
import logging
import queue
import threading
import time
from collections import deque
from collections.abc import Callable, Sequence
from concurrent.futures import Future
from contextlib import AbstractContextManager
from dataclasses import dataclass
from typing import Any, Protocol

import numpy as np

from pagecast.manifests.errors import PagecastError, StageLost, first_line
from pagecast.runtime.core.batch import Floats, StepBatch
from pagecast.runtime.core.sampler import Row, Sample
from pagecast.runtime.core.splitting import split
from pagecast.runtime.execution.worker import PART_TOKENS, StageInfo, Work
from pagecast.runtime.host import GIB
from pagecast.runtime.options import EngineOptions

logger = logging.getLogger(__name__)

MESSAGES_PER_STAGE = 3
"""Times the stages, the most messages on their way at once."""
_TICK_SECONDS, _IDLE_SECONDS, _RETRY_SECONDS, _LOADING_SECONDS = 0.1, 1.0, 2.0, 1800


class Chain(Protocol):
    """Running stages. Messages come out in the order that they went in. Both calls raise StageLost."""

    def send(self, work: Work) -> None: ...

    def receive(self, timeout: float) -> Work | None: ...


class Host(Protocol):
    def start(self, options: EngineOptions) -> AbstractContextManager[Chain]:
        """Leaving the context ends every stage, whatever its state."""

    def close(self) -> None: ...


@dataclass
class _Call:
    """A submitted batch, whose parts are on their way."""

    future: Future[Any]
    parts: int
    join: Callable[[list[Any]], Any]
    answers: list[Work]


class PipelineExecutor:
    seconds_inferring: float | None = None

    def __init__(self, host: Host, options: EngineOptions, depth: int) -> None:
        self.depth, self._host, self._options = depth, host, options
        self.outage: str | None = None
        self.stages: list[StageInfo] = []
        self._lock = threading.Lock()
        self._calls: deque[_Call] = deque()
        self._outbox: queue.SimpleQueue[Work | None] = queue.SimpleQueue()
        self._lost: str | None = None
        """Set until `recover`, so that no batch is computed on a cache that its scheduler believes full."""
        self._running, self._closed = threading.Event(), threading.Event()
        self._give_up_at = self._heard_at = started = time.monotonic()
        first_start: Future[None] = Future()
        # Stages die with the thread that started them, so it lives as long as they should.
        self._thread = threading.Thread(target=self._supervise, args=(first_start,), daemon=True)
        self._thread.start()
        try:
            first_start.result()
        except BaseException:
            self.close()
            raise
        self._patience = options.stage_timeout + 2 * (time.monotonic() - started)

    def submit(self, batch: StepBatch, rows: Sequence[Row]) -> Future[list[Sample]]:
        return self._submit(batch, rows, lambda parts: [sample for part in parts for sample in part])

    def submit_for_logits(self, batch: StepBatch) -> Future[Floats]:
        return self._submit(batch, None, np.concatenate)

    def recover(self) -> bool:
        self._running.wait(_TICK_SECONDS)
        with self._lock:
            if self._running.is_set():
                self._lost = None
            elif self._closed.is_set() or time.monotonic() > self._give_up_at:
                raise StageLost(self.outage or "The model is closed. Load it again.")
            return self._lost is None

    def close(self) -> None:
        self._closed.set()
        if threading.current_thread() is not self._thread:
            self._thread.join()

    def _submit(self, batch: StepBatch, rows: Sequence[Row] | None, join: Callable[..., Any]) -> Future[Any]:
        future: Future[Any] = Future()
        try:
            batch.validate(self.limits)
            messages, done = [], 0
            for part in split(batch, PART_TOKENS, self.limits.block_size):
                own = slice(done, done := done + len(part.logit_rows))
                messages.append(Work(part, None if rows is None else rows[own]))
            with self._lock:
                if self._lost:
                    raise StageLost(self._lost)
                self._enqueue(future, messages, join)
        except PagecastError as error:
            future.set_exception(error)
        return future

    def _enqueue(self, future: Future[Any], messages: list[Work], join: Callable[..., Any]) -> None:
        if not self._calls:
            self._heard_at = time.monotonic()
        self._calls.append(_Call(future, len(messages), join, []))
        for message in messages:
            self._outbox.put(message)

    def _supervise(self, first_start: Future[None]) -> None:
        while not self._closed.is_set():
            try:
                with self._host.start(self._options) as chain:
                    try:
                        self._roll_call(chain)
                        if not first_start.done():
                            first_start.set_result(None)
                        self._serve(chain)
                    except PagecastError as error:
                        self._lose(str(error))  # before the stages are ended, which can take a while
                        raise
            except Exception as error:
                if not first_start.done():
                    first_start.set_exception(error)
                    break
                self._lose(str(error) if isinstance(error, PagecastError) else f"{first_line(error)}.")
                self._closed.wait(_RETRY_SECONDS if time.monotonic() > self._give_up_at else _TICK_SECONDS)
        self._closed.set()
        self._lose("The model is closed.")
        self._host.close()

    def _roll_call(self, chain: Chain) -> None:
        chain.send(Work())
        deadline = time.monotonic() + _LOADING_SECONDS
        while (answer := chain.receive(_TICK_SECONDS)) is None:
            if self._closed.is_set() or time.monotonic() > deadline:
                raise StageLost(f"The stages did not load within {_LOADING_SECONDS} s.")
        if answer.failure:
            raise answer.failure
        limits = min((stage.limits for stage in answer.stages), key=lambda limits: limits.num_blocks)
        if not self.stages:
            self.limits, self.block_bytes = limits, sum(stage.block_bytes for stage in answer.stages)
            # Later stages must hold as many blocks, whatever memory is free by then.
            budget = (limits.num_blocks + 1) * self.block_bytes / GIB
            self._options = self._options.model_copy(update={"kv_cache_gib": budget})
        elif limits.num_blocks < self.limits.num_blocks:
            raise StageLost("The new stages have a smaller KV cache than the old.")
        self.stages = answer.stages
        places = (f"process {stage.pid} on {stage.host} ({stage.kernels} kernels)" for stage in self.stages)
        logger.info("Stages: %s.", "; ".join(places))
        with self._lock:
            self.outage = None
            self._running.set()

    def _serve(self, chain: Chain) -> None:
        room, outbox = threading.Semaphore(MESSAGES_PER_STAGE * self.depth), self._outbox
        threading.Thread(target=_feed, args=(chain, outbox, room), daemon=True).start()
        try:
            while not self._closed.is_set():
                if answer := chain.receive(_TICK_SECONDS):
                    room.release()
                    self._take(answer)
                    continue
                with self._lock:
                    silence = time.monotonic() - self._heard_at
                    if not self._calls and silence > _IDLE_SECONDS:
                        self._enqueue(Future(), [Work()], list)
                    elif self._calls and silence > self._options.stage_timeout:
                        raise StageLost(
                            f"No stage answered for {self._options.stage_timeout:g} s. "
                            "If a step really takes that long, raise --stage-timeout."
                        )
        finally:
            outbox.put(None)
            room.release()

    def _take(self, answer: Work) -> None:
        with self._lock:
            self._heard_at, call = time.monotonic(), self._calls[0]
            call.answers.append(answer)
            if len(call.answers) < call.parts:
                return
            self._calls.popleft()
        if failure := next((work.failure for work in call.answers if work.failure), None):
            call.future.set_exception(failure)
        else:
            call.future.set_result(call.join([work.result for work in call.answers]))

    def _lose(self, cause: str) -> None:
        with self._lock:
            self._lost = self.outage = f"The pipeline stages are down. {cause}"
            calls, self._calls, self._outbox = self._calls, deque(), queue.SimpleQueue()
            if self._running.is_set() and not self._closed.is_set():
                self._give_up_at = time.monotonic() + self._patience
                logger.warning("%s Starting the stages again.", cause)
            self._running.clear()
        for call in calls:
            call.future.set_exception(StageLost(self._lost))


def _feed(chain: Chain, outbox: queue.SimpleQueue[Work | None], room: threading.Semaphore) -> None:
    """On a thread of its own, because sending to a stage that hangs can block."""
    with contextlib.suppress(StageLost):  # the receiving side notices too
        while room.acquire() and (work := outbox.get()) is not None:
            chain.send(work)
