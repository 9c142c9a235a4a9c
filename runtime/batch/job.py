"""Running a batch job: the server's own parsers and replies around an engine that is kept full."""

import json
import logging
from collections.abc import Callable
from contextlib import closing
from dataclasses import dataclass
from functools import partial
from typing import Any, TypeVar

import numpy as np

from pagecast.manifests.errors import PagecastError, ProcessDamaged, StageLost, StepFailed
from pagecast.runtime.batch.parsing import LineParser
from pagecast.runtime.batch.requests import Line, RequestFile
from pagecast.runtime.batch.results import ROW_START, ResultFile
from pagecast.runtime.batch.row_ids import RowIds
from pagecast.runtime.core.batch import Floats
from pagecast.runtime.core.packed_batch import EncodedText
from pagecast.runtime.core.params import SamplingParams
from pagecast.runtime.encoding.engine import EncoderEngine, EncoderRequest
from pagecast.runtime.engine.completion import Completion, join
from pagecast.runtime.engine.engine import Engine, Request
from pagecast.runtime.protocols.errors import ApiError, as_api_error
from pagecast.runtime.protocols.models import ServedModel
from pagecast.runtime.protocols.parsing import ParsedRequest
from pagecast.runtime.protocols.preprocessing import engine_requests
from pagecast.runtime.protocols.reply import Reply
from pagecast.runtime.protocols.routes import ROUTES, Route
from pagecast.runtime.sandbox.budget import WorkerLost

logger = logging.getLogger(__name__)

Result = TypeVar("Result")
Finish = Callable[[bytes | Exception], None]
"""Takes a request's reply, or its failure."""
_WAITING = 64
"""So many requests wait, so that each step is full and the scheduler can choose among them."""
_READ_AHEAD = 10_000
"""The most lines that are read past an unfinished request. Bad lines would never fill a step."""


def run_job(
    model: ServedModel, lines: RequestFile, results: ResultFile, report: Callable[[int, int | None], object]
) -> None:
    """Answer the requests that have no row yet. `report` hears how many are done, and of how many."""
    total, ids = lines.count(), RowIds(model)
    job = _Job(
        model, results, lambda: report(results.rows - results.resumed, total and total - results.resumed)
    )
    with closing(LineParser(model)) as parser:
        for line, parsed in parser.parse(line for line in lines if not results.skip(ids.of(line))):
            if results.expect(row_id := ids.of(line)):
                job.add(row_id, line, parsed)
    results.skip(None)
    job.drain()


class _Job:
    """Keeps the engine full, and gives each request its row.

    A step that runs out of memory fails every request in it. Each is tried again alone, so that only one
    which is itself too much gets an error. If even one token is too much, the job stops, and can resume.
    """

    def __init__(self, model: ServedModel, results: ResultFile, report: Callable[[], object]) -> None:
        self._engine, self._results, self._report = model.engine, results, report
        engine, name = model.engine, model.names[0]
        self._work = _Generating(engine, name) if isinstance(engine, Engine) else _Encoding(engine, name)
        self._retries: list[Callable[[], None]] = []

    def add(self, row_id: str, line: Line, parsed: Any) -> None:
        """Start a request, or record the exception that stands in for it. Steps until there is room again."""
        put_row = partial(_put_row, self._results, row_id, line)

        def finish(outcome: bytes | Exception) -> None:
            if isinstance(outcome, StepFailed | WorkerLost):
                self._retries.append(partial(self._retry, ROUTES[line.url], parsed, put_row))
            else:
                put_row(outcome)

        if isinstance(parsed, Exception):
            put_row(parsed)
        else:
            self._work.add(ROUTES[line.url], parsed, finish)
        while self._work.is_full or (self._results.unwritten >= _READ_AHEAD and self._engine.busy):
            self._step()
        if self._retries:
            self.drain()

    def drain(self) -> None:
        """Finish every request that was added."""
        self._step_until_idle()
        while self._retries:
            self._retries.pop(0)()

    def _retry(self, route: Route, parsed: Any, put_row: Finish) -> None:
        outcomes: list[bytes | Exception] = []
        self._work.add(route, parsed, outcomes.append)
        self._step_until_idle()
        if isinstance(outcomes[0], StepFailed):
            self._work.check_health()
        put_row(outcomes[0])

    def _step_until_idle(self) -> None:
        while self._engine.busy:
            self._step()

    def _step(self) -> None:
        self._report()
        self._work.step()


def _put_row(results: ResultFile, row_id: str, line: Line, outcome: bytes | Exception) -> None:
    if isinstance(outcome, StageLost | ProcessDamaged):  # no fault of the request's, so the next run has it
        raise outcome
    response, error = b"null", None
    if isinstance(outcome, Exception):
        failure = _as_failure(outcome, line)
        code = failure.code or ("invalid_request" if failure.status < 500 else "server_error")
        error = {"code": code, "message": f"Line {line.number}: {failure.message}"}
        status, body = failure.status, _dumped(failure.body())
    else:
        status, body = 200, outcome
    if not line.fault:
        response = b'{"status_code":%d,"request_id":%b,"body":%b}' % (status, _dumped(row_id), body)
    parts = _dumped(row_id), _dumped(line.custom_id), response, _dumped(error)
    row = b'{"id":%b,"custom_id":%b,"response":%b,"error":%b}' % parts
    assert row.startswith(ROW_START)
    results.put(row_id, row)


def _as_failure(error: Exception, line: Line) -> ApiError:
    if isinstance(error, PagecastError):
        return as_api_error(error)
    logger.error("Line %d met a fault of pagecast's own.", line.number, exc_info=error)
    return ApiError(500, "pagecast failed on this request. The job's log has the cause.")


def _attempt(step: Callable[[], Result]) -> Result | Exception:
    """The result of a step that concerns one request, or else its failure, which must not end the job."""
    try:
        return step()
    except Exception as error:
        return error


def _dumped(value: object) -> bytes:
    return json.dumps(value, separators=(",", ":")).encode()


@dataclass
class _Open:
    """A request whose choices are being generated."""

    reply: Reply[Any]
    finish: Finish
    pieces: dict[int, list[Completion]]
    """By the engine's id for each choice, in order."""

    def body(self) -> bytes:
        return self.reply.whole(list(map(join, self.pieces.values()))).encode()


class _Generating:
    def __init__(self, engine: Engine, name: str) -> None:
        self._engine, self._name = engine, name
        self._open: dict[int, _Open] = {}
        """By the id of each unfinished choice."""

    @property
    def is_full(self) -> bool:
        return len(self._engine.scheduler.waiting) >= _WAITING

    def add(self, route: Route, parsed: object, finish: Finish) -> None:
        if isinstance(prepared := _attempt(partial(self._prepare, route, parsed)), Exception):
            finish(prepared)
            return
        reply, requests = prepared
        ids = list(map(self._engine.add, requests))
        self._open |= dict.fromkeys(ids, _Open(reply, finish, {own: [] for own in ids}))

    def check_health(self) -> None:
        """Raise if the idle engine fails a request of one token."""
        self._engine.add(Request([0], SamplingParams(max_tokens=1)))
        while self._engine.busy:
            for outcome in self._engine.step().values():
                if isinstance(outcome, PagecastError):
                    raise outcome

    def _prepare(self, route: Route, parsed: object) -> tuple[Reply[Any], list[Request]]:
        assert route.reply
        if not isinstance(parsed, ParsedRequest):
            raise ApiError(400, "A batch job stores no responses. Give the whole conversation as input.")
        if parsed.streamed:
            raise ApiError(400, "A batch job cannot stream. Drop stream.", param="stream")
        return route.reply(self._engine, self._name, parsed), engine_requests(self._engine, parsed)

    def step(self) -> None:
        for choice, outcome in self._engine.step().items():
            if not (request := self._open.get(choice)):  # another of its choices has failed
                continue
            if isinstance(outcome, PagecastError):
                for own in request.pieces:
                    self._open.pop(own, None)
                    self._engine.abort(own)
                request.finish(outcome)
                continue
            request.pieces[choice].append(outcome)
            if outcome.finish_reason:
                del self._open[choice]
                if not any(own in self._open for own in request.pieces):
                    request.finish(_attempt(request.body))


class _Encoding:
    def __init__(self, engine: EncoderEngine, name: str) -> None:
        self._engine, self._name, self._texts = engine, name, 0
        self.step = engine.step

    @property
    def is_full(self) -> bool:
        """Each text has a token or more, so this many fill a step."""
        return self._texts >= self._engine.options.max_batch_tokens and self._engine.busy

    def add(self, route: Route, parsed: Any, finish: Finish) -> None:
        def deliver(result: Floats | PagecastError) -> None:
            assert route.reply
            self._texts -= len(parsed.texts)
            finish(
                result
                if isinstance(result, PagecastError)
                else _attempt(partial(route.reply, self._name, parsed, result))
            )

        self._texts += len(parsed.texts)
        self._engine.add(EncoderRequest(parsed.texts, deliver))

    def check_health(self) -> None:
        """Raise if the idle engine fails a text of one token."""
        self._engine.run([EncodedText(np.zeros(1, np.int32), np.zeros(1, np.int8))])
