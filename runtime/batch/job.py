"""Running a batch job: the server's parsers and replies around an engine that is kept saturated."""

import json
import logging
from collections import deque
from collections.abc import Callable
from contextlib import closing
from dataclasses import dataclass
from typing import Any

from pagecast.manifests.errors import PagecastError, ProcessDamaged, StageLost, StepFailed
from pagecast.runtime.batch.parsing import LineParser
from pagecast.runtime.batch.requests import Line, RequestFile
from pagecast.runtime.batch.results import ROW_START, ResultFile
from pagecast.runtime.batch.row_ids import RowIds
from pagecast.runtime.engine.call import Call, Update
from pagecast.runtime.engine.client import EngineClient
from pagecast.runtime.protocols.bodies import max_body_bytes
from pagecast.runtime.protocols.errors import ApiError, as_api_error
from pagecast.runtime.protocols.models import ServedModel
from pagecast.runtime.protocols.openai.responses_request import References
from pagecast.runtime.protocols.preprocessing import engine_requests
from pagecast.runtime.protocols.routes import ROUTES
from pagecast.runtime.protocols.unknown_fields import IgnoredFieldLog
from pagecast.runtime.sandbox.budget import WorkerLost

logger = logging.getLogger(__name__)

_READ_AHEAD = 10_000
"""The most lines that are read past an unfinished request. Bad lines would never fill a step."""


def run_job(
    model: ServedModel, lines: RequestFile, results: ResultFile, report: Callable[[int, int | None], object]
) -> None:
    """Answer the requests that have no row yet. `report` hears how many are done, and of how many."""
    lines.max_line_bytes = max_body_bytes(reads_images=model.reads_images)
    total, ids = lines.count(), RowIds(model)

    def report_progress() -> None:
        report(results.rows - results.resumed, total and total - results.resumed)

    with closing(_Job(model, results, report_progress)) as job, closing(LineParser(model)) as parser:
        for line, parsed in parser.parse(line for line in lines if not results.skip(ids.of(line))):
            if results.expect(row_id := ids.of(line)):
                job.add(_Item(row_id, line, parsed))
        results.skip(None)
        job.drain()


@dataclass
class _Item:
    row_id: str
    line: Line
    parsed: Any
    """The parsed request, or the exception that parsing raised."""
    is_retry: bool = False


class _Job:
    """Keeps the engine saturated, and gives each request its row.

    A step that runs out of memory fails every request in it. Each is tried again alone, so that only one
    which is itself too much gets an error. If even one token is too much, the job stops, and can resume.
    """

    def __init__(self, model: ServedModel, results: ResultFile, report: Callable[[], object]) -> None:
        self._model, self._results, self._report = model, results, report
        self._client = EngineClient(model.engine)
        self._ended = deque[tuple[_Item, Update | PagecastError]]()
        self._retries = deque[_Item]()
        self._ignored = IgnoredFieldLog(logger)

    def add(self, item: _Item) -> None:
        """Start a request, and step until there is room for another."""
        if isinstance(item.parsed, Exception):
            self._put_row(item, item.parsed)
        else:
            self._submit(item)
        task = self._model.engine.task
        self._step_while(lambda: task.is_saturated or self._results.unwritten >= _READ_AHEAD)
        if self._retries:
            self.drain()

    def drain(self) -> None:
        """Finish every request that was added."""
        self._step_while(lambda: True)
        while self._retries:
            self._submit(self._retries.popleft())
            self._step_while(lambda: True)

    def close(self) -> None:
        self._client.stop()

    def _submit(self, item: _Item) -> None:
        try:
            if isinstance(item.parsed, References):
                raise ApiError(400, "A batch job stores no responses. Give the whole conversation as input.")
            if item.parsed.streamed:
                raise ApiError(400, "A batch job cannot stream. Drop stream.", param="stream")
            self._ignored.note(item.parsed.ignored)
            requests = engine_requests(self._model.engine, item.parsed)
        except Exception as error:  # it concerns this request alone
            self._fail(item, error)
        else:
            self._client.submit(Call(requests, lambda outcome: self._ended.append((item, outcome))))

    def _step_while(self, condition: Callable[[], bool]) -> None:
        has_stepped = True
        while has_stepped:
            has_stepped = self._client.step_if(condition)
            while self._ended:
                self._finish(*self._ended.popleft())
            if has_stepped:
                self._report()

    def _finish(self, item: _Item, outcome: Update | PagecastError) -> None:
        if isinstance(outcome, PagecastError):
            return self._fail(item, outcome)
        reply_class = ROUTES[item.line.url].reply
        assert reply_class
        try:
            body = reply_class(self._model, item.parsed).whole(list(outcome.outputs.values()))
        except Exception as error:  # it concerns this request alone
            body = error
        return self._put_row(item, body)

    def _fail(self, item: _Item, error: Exception) -> None:
        if isinstance(error, StepFailed | WorkerLost) and not item.is_retry:
            item.is_retry = True
            self._retries.append(item)
            return
        if isinstance(error, StepFailed):
            self._client.run([self._model.engine.task.smallest_request()])  # if this raises, the job stops
        self._put_row(item, error)

    def _put_row(self, item: _Item, outcome: bytes | Exception) -> None:
        if isinstance(outcome, StageLost | ProcessDamaged):  # not the request's fault, so the next run has it
            raise outcome
        self._results.put(item.row_id, _row(item.row_id, item.line, outcome))


def _row(row_id: str, line: Line, outcome: bytes | Exception) -> bytes:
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
    return row


def _as_failure(error: Exception, line: Line) -> ApiError:
    if isinstance(error, PagecastError):
        return as_api_error(error)
    logger.error("Line %d met a fault of pagecast's own.", line.number, exc_info=error)
    return ApiError(500, "pagecast failed on this request. The job's log has the cause.")


def _dumped(value: object) -> bytes:
    return json.dumps(value, separators=(",", ":")).encode()
