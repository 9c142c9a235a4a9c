"""The bridge between the event loop, where HTTP requests live, and the engine's thread."""

import asyncio
import logging
import time
from collections.abc import AsyncIterator
from dataclasses import dataclass, field
from functools import partial

from pagecast.manifests.errors import PagecastError
from pagecast.runtime.engine.completion import Completion, join
from pagecast.runtime.engine.engine import Engine, Request
from pagecast.runtime.protocols.errors import ApiError, as_api_error
from pagecast.runtime.server.metrics import ModelMetrics
from pagecast.runtime.server.turns import Turns

logger = logging.getLogger(__name__)

MAX_UNREAD_STEPS = 256
Pieces = list[tuple[int, Completion]]
"""What one step gave a job: each piece with the index of its choice."""


class Job:
    """One HTTP request's replies in progress."""

    def __init__(self, streamed: bool, arrived: float) -> None:
        self.streamed, self.arrived = streamed, arrived
        self.inbox: asyncio.Queue[Pieces | ApiError | None] = asyncio.Queue()
        self.prompt_tokens = self.cached_tokens = self.generated_tokens = 0
        """Summed over its choices."""
        self.first_token_seconds: float | None = None
        self.error: ApiError | None = None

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
    undelivered: list[Completion] = field(default_factory=list)


class Runner:
    """Queues jobs and hands them their pieces. Only `step` and `recover` are not for the event loop."""

    def __init__(self, engine: Engine, turns: Turns, metrics: ModelMetrics) -> None:
        self.metrics, self._turns, scheduler = metrics, turns, engine.scheduler
        self.outage: str | None = None
        """Why no request can be taken, if none can."""
        self._engine = engine
        self._unfinished: dict[Job, int] = {}
        self._choices: dict[int, _Choice] = {}
        metrics.watch(
            running=lambda: len(scheduler.running),
            waiting=lambda: len(scheduler.waiting),
            cache_usage=lambda: scheduler.cache.usage,
        )

    def start(self) -> None:
        self._loop = asyncio.get_running_loop()

    def open(self, size: int, *, streamed: bool, arrived: float) -> Job:
        if self.outage:
            raise ApiError(503, self.outage)
        self._unfinished[job := Job(streamed, arrived)] = size
        return job

    def submit(self, job: Job, requests: list[Request]) -> None:
        if job in self._unfinished:
            self._turns.post(self, partial(self._add, job, requests))

    def end(self, job: Job, error: ApiError | None = None) -> None:
        """Free what the job holds. Ending it again does nothing."""
        if (unfinished := self._unfinished.pop(job, None)) is None:
            return
        job.error = error
        job.inbox.put_nowait(error)
        if unfinished:
            self.metrics.count_requests("error" if error and error.status >= 500 else "aborted", unfinished)
            self._turns.post(self, partial(self._abort, job))

    def end_all(self, reason: str) -> None:
        self.outage = self.outage or reason
        self._fail_all(ApiError(503, reason))

    def _fail_all(self, error: ApiError) -> None:
        for job in list(self._unfinished):
            self.end(job, error)

    def _deliver(self, step: dict[Job, Pieces]) -> None:
        for job, pieces in step.items():
            if job not in self._unfinished:
                continue
            job.inbox.put_nowait(pieces)
            self._unfinished[job] -= sum(piece.finish_reason is not None for _, piece in pieces)
            if not self._unfinished[job]:
                self.end(job)
            elif job.streamed and job.inbox.qsize() > MAX_UNREAD_STEPS:
                self.end(job, ApiError(408, "The client stopped reading, so the reply was ended."))

    # The methods below run on the engine's thread.

    def recover(self, failure: PagecastError) -> None:
        self._choices.clear()
        self._engine.reset()
        self._loop.call_soon_threadsafe(self._fail_all, as_api_error(failure))

    def _add(self, job: Job, requests: list[Request]) -> None:
        for index, request in enumerate(requests):
            self._choices[self._engine.add(request)] = _Choice(job, index)

    def _abort(self, job: Job) -> None:
        for request_id in [request_id for request_id, choice in self._choices.items() if choice.job is job]:
            del self._choices[request_id]
            self._engine.abort(request_id)

    def step(self) -> bool:
        if not self._engine.busy:
            return False
        scheduler = self._engine.scheduler
        preemptions, step = scheduler.preemptions, dict[Job, Pieces]()
        outcomes = self._engine.step()
        self.metrics.preemptions.inc(scheduler.preemptions - preemptions)
        for request_id, piece in outcomes.items():
            self._turns.record(self, piece)
            if request_id not in self._choices:  # another choice of its job has failed
                continue
            if isinstance(piece, PagecastError):
                self._fail(self._choices[request_id].job, as_api_error(piece))
                continue
            choice = self._choices.pop(request_id) if piece.finish_reason else self._choices[request_id]
            self._record(choice, piece)
            # Waking the event loop takes a core from the step, so a reply that is not streamed comes whole.
            if not choice.job.streamed:
                choice.undelivered.append(piece)
                if not piece.finish_reason:
                    continue
                piece = join(choice.undelivered)
            step.setdefault(choice.job, []).append((choice.index, piece))
        if step:
            self._loop.call_soon_threadsafe(self._deliver, step)
        return self._engine.busy

    def _fail(self, job: Job, error: ApiError) -> None:
        if error.status >= 500:
            logger.error("A request failed: %s", error)
        self._abort(job)
        self._loop.call_soon_threadsafe(self.end, job, error)

    def _record(self, choice: _Choice, piece: Completion) -> None:
        metrics, job, now = self.metrics, choice.job, time.perf_counter()
        job.generated_tokens += len(piece.token_ids)
        if choice.last_piece_at is None:
            job.first_token_seconds = job.first_token_seconds or now - job.arrived
            job.prompt_tokens += len(piece.prompt_token_ids)
            job.cached_tokens += piece.cached_tokens
            metrics.first_token.observe(now - job.arrived)
            metrics.prompt_tokens.inc(len(piece.prompt_token_ids))
            metrics.cached_tokens.inc(piece.cached_tokens)
        else:
            metrics.between_tokens.observe(now - choice.last_piece_at)
        choice.last_piece_at = now
        metrics.generated_tokens.inc(len(piece.token_ids))
        if piece.finish_reason:
            metrics.count_requests(piece.finish_reason)
