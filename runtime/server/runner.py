"""The engine on a thread of its own, serving jobs that live on the event loop."""

import asyncio
import logging
import queue
import threading
import time
from collections.abc import AsyncIterator, Callable
from dataclasses import dataclass, field
from functools import partial

from pagecast.manifests.errors import PagecastError, StageLost
from pagecast.runtime.completion import Completion, join
from pagecast.runtime.engine import Engine, Request
from pagecast.runtime.server.errors import ApiError
from pagecast.runtime.server.metrics import Metrics

logger = logging.getLogger(__name__)

MOST_UNREAD_STEPS = 256
Pieces = list[tuple[int, Completion]]
"""Each with the index of its choice."""


class Job:
    """One HTTP request's choices. It holds its places in the queue from arrival until it ends."""

    def __init__(self, streamed: bool) -> None:
        self.streamed, self.arrived = streamed, time.perf_counter()
        self.inbox: asyncio.Queue[Pieces | ApiError | None] = asyncio.Queue()

    async def steps(self) -> AsyncIterator[Pieces]:
        while (item := await self.inbox.get()) is not None:
            if isinstance(item, ApiError):
                raise item
            yield item


@dataclass
class _Choice:
    job: Job
    index: int
    last_piece_at: float | None = None
    held: list[Completion] = field(default_factory=list)


class Runner:
    """The public methods belong to the event loop. The engine is touched only by its own thread."""

    def __init__(self, engine: Engine, max_queue: int) -> None:
        self.metrics = Metrics(engine.scheduler)
        self.outage: str | None = None
        """Why no request can be taken, if none can."""
        self._engine, self._max_queue = engine, max_queue
        self._unfinished: dict[Job, int] = {}
        self._commands: queue.SimpleQueue[Callable[[], None] | None] = queue.SimpleQueue()
        self._choices: dict[int, _Choice] = {}
        self._thread = threading.Thread(target=self._run, name="pagecast-engine", daemon=True)

    def start(self) -> None:
        self._loop = asyncio.get_running_loop()
        self._thread.start()

    async def stop(self) -> None:
        self._commands.put(None)
        await asyncio.to_thread(self._thread.join)

    def open(self, size: int, *, streamed: bool) -> Job:
        if self.outage:
            raise ApiError(503, self.outage)
        if size > self._max_queue:
            raise ApiError(
                400, f"This asks for {size} choices, and the queue holds {self._max_queue}. Split it."
            )
        if size + sum(self._unfinished.values()) > self._max_queue:
            self.metrics.requests.labels("rejected").inc(size)
            raise ApiError(
                429, "The queue is full. Try again soon.", code="queue_full", headers={"Retry-After": "1"}
            )
        self._unfinished[job := Job(streamed)] = size
        return job

    def submit(self, job: Job, requests: list[Request]) -> None:
        if job in self._unfinished:
            self._commands.put(partial(self._add, job, requests))

    def end(self, job: Job, error: ApiError | None = None) -> None:
        """Free what the job holds. Ending it again does nothing."""
        if (unfinished := self._unfinished.pop(job, None)) is None:
            return
        job.inbox.put_nowait(error)
        if unfinished:
            self.metrics.requests.labels("error" if error and error.status_code >= 500 else "aborted").inc(
                unfinished
            )
            self._commands.put(partial(self._abort, job))

    def end_all(self, reason: str) -> None:
        self.outage = self.outage or reason
        for job in list(self._unfinished):
            self.end(job, ApiError(503, reason))

    def _deliver(self, step: dict[Job, Pieces]) -> None:
        for job, pieces in step.items():
            if job not in self._unfinished:
                continue
            job.inbox.put_nowait(pieces)
            self._unfinished[job] -= sum(piece.finish_reason is not None for _, piece in pieces)
            if not self._unfinished[job]:
                self.end(job)
            elif job.streamed and job.inbox.qsize() > MOST_UNREAD_STEPS:
                self.end(job, ApiError(408, "The client stopped reading, so the reply was ended."))

    def _run(self) -> None:
        try:
            while True:
                while not (self._engine.busy and self._commands.empty()):
                    if (command := self._commands.get()) is None:
                        return
                    command()
                self._step()
        except BaseException:
            logger.exception("The engine has stopped.")
            self._loop.call_soon_threadsafe(self.end_all, "The engine has stopped. Restart the server.")

    def _add(self, job: Job, requests: list[Request]) -> None:
        for index, request in enumerate(requests):
            self._choices[self._engine.add(request)] = _Choice(job, index)

    def _abort(self, job: Job) -> None:
        for request_id in [request_id for request_id, choice in self._choices.items() if choice.job is job]:
            del self._choices[request_id]
            self._engine.abort(request_id)

    def _step(self) -> None:
        scheduler = self._engine.scheduler
        preemptions, step = scheduler.preemptions, dict[Job, Pieces]()
        try:
            pieces = self._engine.step()
        except PagecastError as error:  # nothing was committed, so the engine can go on without this batch
            logger.error("A step failed: %s", error)
            is_outage = isinstance(error, StageLost)
            failed = self._choices.keys() if is_outage else [sequence.id for sequence in scheduler.running]
            for job in {self._choices[request_id].job for request_id in failed}:
                self._abort(job)
                self._loop.call_soon_threadsafe(
                    self.end, job, ApiError(503 if is_outage else 500, str(error))
                )
            return
        self.metrics.preemptions.inc(scheduler.preemptions - preemptions)
        for request_id, piece in pieces.items():
            choice = self._choices.pop(request_id) if piece.finish_reason else self._choices[request_id]
            self._record(choice, piece)
            choice.held.append(piece)
            # Waking the event loop takes a core from the step, so a reply that is not streamed comes whole.
            if choice.job.streamed or piece.finish_reason:
                step.setdefault(choice.job, []).append((choice.index, join(choice.held)))
                choice.held.clear()
        if step:
            self._loop.call_soon_threadsafe(self._deliver, step)

    def _record(self, choice: _Choice, piece: Completion) -> None:
        metrics, now = self.metrics, time.perf_counter()
        if choice.last_piece_at is None:
            metrics.first_token.observe(now - choice.job.arrived)
            metrics.prompt_tokens.inc(len(piece.prompt_token_ids))
            metrics.cached_tokens.inc(piece.cached_tokens)
        else:
            metrics.between_tokens.observe(now - choice.last_piece_at)
        choice.last_piece_at = now
        metrics.generated_tokens.inc(len(piece.token_ids))
        if piece.finish_reason:
            metrics.requests.labels(piece.finish_reason).inc()
