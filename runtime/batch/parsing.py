"""Parsing a batch job's requests in the sandbox, within the server's budgets."""

from collections.abc import Iterable, Iterator, Sequence
from typing import Any

from pagecast.manifests.errors import PagecastError
from pagecast.runtime.batch.requests import Line
from pagecast.runtime.protocols.errors import ApiError
from pagecast.runtime.protocols.models import ServedModel, choose_model
from pagecast.runtime.protocols.parsing import TOKENISING, parse_each
from pagecast.runtime.protocols.preprocessing import LARGE_BODY_BYTES
from pagecast.runtime.protocols.routes import ROUTES, parser_for
from pagecast.runtime.sandbox.budget import WorkerLost
from pagecast.runtime.sandbox.client import Sandbox

_MAX_GROUP_LINES = 64


class LineParser:
    """Sends a worker several lines at a time, since a round trip costs more than parsing a short one."""

    def __init__(self, model: ServedModel) -> None:
        self._model, self._sandbox = model, Sandbox(parser_for(model))

    def parse(self, lines: Iterable[Line]) -> Iterator[tuple[Line, Any]]:
        """Each line, with its parsed request or else the exception that is its own."""
        for group in _groups(lines):
            refusals = list(map(self._refusal, group))
            requests = [line for line, refusal in zip(group, refusals, strict=True) if not refusal]
            parsed = iter(self._parse_group(requests) if requests else ())
            for line, refusal in zip(group, refusals, strict=True):
                yield line, refusal or next(parsed)

    def close(self) -> None:
        self._sandbox.close()

    def _refusal(self, line: Line) -> ApiError | None:
        """Why the line is no request for this model, if it is none."""
        if not line.fault:
            try:
                choose_model([self._model], line.model, ROUTES[line.url].task, line.url)
            except ApiError as refusal:
                return refusal
        return line.fault

    def _parse_group(self, lines: Sequence[Line]) -> list[Any]:
        """If the worker ends or fails, the lines are sent singly, which shows whose fault that was."""
        try:
            return self._call(lines)
        except WorkerLost:
            self._call([])  # if no worker can run at all, the job stops rather than fail every request
        except (PagecastError, RuntimeError) as error:
            if len(lines) == 1:
                return [error]
        return list(map(self._parse_alone, lines))

    def _parse_alone(self, line: Line) -> Any:
        try:
            return self._call([line])[0]
        except (PagecastError, RuntimeError) as error:
            return error

    def _call(self, lines: Sequence[Line]) -> list[Any]:
        bodies = [(ROUTES[line.url].parse, line.body_for(self._model.names[0])) for line in lines]
        is_small = sum(len(line.body) for line in lines) <= LARGE_BODY_BYTES
        return self._sandbox.call(TOKENISING, parse_each, bodies, reuse=is_small)


def _groups(lines: Iterable[Line]) -> Iterator[list[Line]]:
    """Consecutive lines that together are no large body. A line that is one goes alone."""
    group, size = list[Line](), 0
    for line in lines:
        if group and (len(group) == _MAX_GROUP_LINES or size + len(line.body) > LARGE_BODY_BYTES):
            yield group
            group, size = [], 0
        group.append(line)
        size += len(line.body)
    if group:
        yield group
