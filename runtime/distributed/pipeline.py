"""Driving stages that run elsewhere: keeping them fed, noticing when one is lost, and starting them again."""

import contextlib
import logging
import os
import queue
import threading
import time
from collections import deque
from collections.abc import Callable, Sequence
from concurrent.futures import Future
from contextlib import AbstractContextManager
from dataclasses import dataclass
from functools import partial, reduce
from typing import Any, Protocol

import numpy as np

from pagecast.host.faults import start_thread
from pagecast.host.hardware import GIB
from pagecast.manifests.errors import PagecastError, StageLost, first_line
from pagecast.runtime.core.batch import CacheConfig, Floats, StepBatch
from pagecast.runtime.core.sampler import Sample, SamplingRow
from pagecast.runtime.core.splitting import split
from pagecast.runtime.distributed.worker import MICROBATCH_TOKENS, Message, StageInfo, StageSpec

logger = logging.getLogger(__name__)

MESSAGES_PER_STAGE = 3
"""At most this many messages for each stage are in the pipeline at once."""
_POLL_SECONDS = 0.1
_PING_SECONDS = 1.0
_RETRY_SECONDS = 2.0
_LOADING_SECONDS = 1800


class Pipeline(Protocol):
    """Running stages. Messages come out in the order that they went in. Both calls raise StageLost."""

    def send(self, message: Message) -> None: ...

    def receive(self, timeout: float) -> Message | None: ...


Launcher = Callable[[Sequence[StageSpec]], AbstractContextManager[Pipeline]]
"""Starts stages, as processes or as Ray actors. Leaving the context ends every one, whatever its state."""


@dataclass
class _PendingBatch:
    """A submitted batch that waits for its microbatches, whose results `join` combines."""

    future: Future[Any]
    microbatches: int
    join: Callable[[list[Any]], Any]
    replies: list[Message]


class PipelineExecutor:
    """An `Executor` whose stages run elsewhere. A supervisor thread watches them and restarts them."""

    seconds_inferring: float | None = None

    def __init__(
        self, launch: Launcher, specs: Sequence[StageSpec], on_close: Callable[[], None] = lambda: None
    ) -> None:
        self._launch, self._specs, self._on_close = launch, specs, on_close
        self.depth, self._timeout = len(specs), specs[0].options.stage_timeout
        self._owner = os.getpid()
        self.outage: str | None = None
        self.stages: list[StageInfo] = []
        self._lock = threading.Lock()
        self._pending: deque[_PendingBatch] = deque()
        self._outbox: queue.SimpleQueue[Message | None] = queue.SimpleQueue()
        self._lost: str | None = None
        """Why the stages were lost. Batches fail until `recover` clears it, because the cache is empty."""
        self._running, self._closed = threading.Event(), threading.Event()
        self._restart_deadline = self._last_reply_at = started = time.monotonic()
        first_start: Future[None] = Future()
        # Stages die with the thread that started them, so it lives as long as they should.
        self._thread = start_thread(partial(self._supervise, first_start), "pagecast-stages")
        try:
            first_start.result()
        except BaseException:
            self.close()
            raise
        self._restart_seconds = self._timeout + 2 * (time.monotonic() - started)

    def submit(self, batch: StepBatch, rows: Sequence[SamplingRow]) -> Future[list[Sample]]:
        return self._submit(batch, rows, lambda parts: [sample for part in parts for sample in part])

    def submit_for_logits(self, batch: StepBatch) -> Future[Floats]:
        return self._submit(batch, None, np.concatenate)

    def recover(self) -> bool:
        self._running.wait(_POLL_SECONDS)
        with self._lock:
            if self._running.is_set():
                self._lost = None
            elif self._closed.is_set() or time.monotonic() > self._restart_deadline:
                raise StageLost(self.outage or "The model is closed. Load it again.")
            return self._lost is None

    def close(self) -> None:
        self._closed.set()
        if threading.current_thread() is not self._thread:
            self._thread.join()

    def _submit(
        self, batch: StepBatch, rows: Sequence[SamplingRow] | None, join: Callable[..., Any]
    ) -> Future[Any]:
        future: Future[Any] = Future()
        try:
            if os.getpid() != self._owner:
                raise PagecastError("A model in stages cannot be used after a fork. Load it in this process.")
            batch.validate(self.cache_config)
            messages, start = [], 0
            for part in split(batch, MICROBATCH_TOKENS, self.cache_config.block_size):
                stop = start + len(part.logit_rows)
                messages.append(Message(part, None if rows is None else rows[start:stop]))
                start = stop
            with self._lock:
                if self._lost:
                    raise StageLost(self._lost)
                self._enqueue(future, messages, join)
        except PagecastError as error:
            future.set_exception(error)
        return future

    def _enqueue(self, future: Future[Any], messages: list[Message], join: Callable[..., Any]) -> None:
        if not self._pending:
            self._last_reply_at = time.monotonic()
        self._pending.append(_PendingBatch(future, len(messages), join, []))
        for message in messages:
            self._outbox.put(message)

    def _supervise(self, first_start: Future[None]) -> None:
        while not self._closed.is_set():
            try:
                with self._launch(self._specs) as pipeline:
                    try:
                        self._handshake(pipeline)
                        if not first_start.done():
                            first_start.set_result(None)
                        self._serve(pipeline)
                    except PagecastError as error:
                        self._mark_lost(str(error))  # before the stages are ended, which can take a while
                        raise
            except Exception as error:
                if not first_start.done():
                    first_start.set_exception(error)
                    break
                self._mark_lost(str(error) if isinstance(error, PagecastError) else f"{first_line(error)}.")
                self._closed.wait(
                    _RETRY_SECONDS if time.monotonic() > self._restart_deadline else _POLL_SECONDS
                )
        self._closed.set()
        self._mark_lost("The model is closed.")
        self._on_close()

    def _handshake(self, pipeline: Pipeline) -> None:
        """Wait for the stages to load, and learn their caches' sizes from a ping."""
        pipeline.send(Message())
        deadline = time.monotonic() + _LOADING_SECONDS
        while (reply := pipeline.receive(_POLL_SECONDS)) is None:
            if self._closed.is_set() or time.monotonic() > deadline:
                raise StageLost(f"The stages did not load within {_LOADING_SECONDS} s.")
        if reply.failure:
            raise reply.failure
        cache_config = reduce(CacheConfig.within, (stage.cache_config for stage in reply.stages))
        if not self.stages:
            self.cache_config = cache_config
            # Restarted stages must hold as many blocks, whatever memory is free by then.
            budget = (cache_config.num_blocks + 1) * cache_config.block_bytes / GIB
            self._specs = [spec.with_options(kv_cache_gib=budget) for spec in self._specs]
        elif cache_config.num_blocks < self.cache_config.num_blocks:
            raise StageLost("The new stages have a smaller KV cache than the old.")
        self.stages = reply.stages
        processes = (
            f"process {stage.pid} on {stage.host} ({stage.kernels} kernels)" for stage in self.stages
        )
        logger.info("Stages: %s.", "; ".join(processes))
        with self._lock:
            self.outage = None
            self._running.set()

    def _serve(self, pipeline: Pipeline) -> None:
        capacity = threading.Semaphore(MESSAGES_PER_STAGE * self.depth)
        outbox = self._outbox
        start_thread(partial(_send_loop, pipeline, outbox, capacity), "pagecast-sender")
        try:
            while not self._closed.is_set():
                if reply := pipeline.receive(_POLL_SECONDS):
                    capacity.release()
                    self._collect(reply)
                    continue
                with self._lock:
                    silence = time.monotonic() - self._last_reply_at
                    if not self._pending and silence > _PING_SECONDS:
                        self._enqueue(Future(), [Message()], list)
                    elif self._pending and silence > self._timeout:
                        raise StageLost(
                            f"No stage answered for {self._timeout:g} s. "
                            "If a step really takes that long, raise --stage-timeout."
                        )
        finally:
            outbox.put(None)
            capacity.release()

    def _collect(self, reply: Message) -> None:
        with self._lock:
            self._last_reply_at = time.monotonic()
            batch = self._pending[0]
            batch.replies.append(reply)
            if len(batch.replies) < batch.microbatches:
                return
            self._pending.popleft()
        if failure := next((message.failure for message in batch.replies if message.failure), None):
            batch.future.set_exception(failure)
        else:
            batch.future.set_result(batch.join([message.result for message in batch.replies]))

    def _mark_lost(self, cause: str) -> None:
        with self._lock:
            self._lost = self.outage = f"The pipeline stages are down. {cause}"
            pending, self._pending, self._outbox = self._pending, deque(), queue.SimpleQueue()
            if self._running.is_set() and not self._closed.is_set():
                self._restart_deadline = time.monotonic() + self._restart_seconds
                logger.warning("%s Starting the stages again.", cause)
            self._running.clear()
        for batch in pending:
            batch.future.set_exception(StageLost(self._lost))


def _send_loop(
    pipeline: Pipeline, outbox: queue.SimpleQueue[Message | None], capacity: threading.Semaphore
) -> None:
    """Send what is queued. It has a separate thread, because sending to a stage that hangs can block."""
    with contextlib.suppress(StageLost):  # the receiving side notices too
        while capacity.acquire() and (message := outbox.get()) is not None:
            pipeline.send(message)
