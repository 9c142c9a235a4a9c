"""Carrying the calls of Python's threads to the engine's thread, and their pieces back."""

import contextlib
from collections.abc import Generator
from dataclasses import dataclass, field
from functools import partial
from queue import Empty, SimpleQueue

from pagecast.runtime.engine.completion import Completion, join
from pagecast.runtime.engine.engine import Engine, Outcome, Request
from pagecast.runtime.engine.thread import EngineThread
from pagecast.runtime.host.faults import step_failure

_CLOSING_SECONDS = 1.0


@dataclass(eq=False)
class _Call:
    """One `generate` or `stream`. Its caller touches only `outbox`."""

    requests: list[Request]
    is_stream: bool
    outbox: SimpleQueue[list[Completion] | BaseException] = field(default_factory=SimpleQueue)
    pieces: dict[int, list[Completion]] = field(default_factory=dict)
    """By request id, in the requests' order."""
    unfinished: int = 0


class Dispatcher:
    """The engine steps for as long as a caller is waiting, and every open request gains from each step."""

    def __init__(self, engine: Engine) -> None:
        self._engine = engine
        self._calls: dict[int, _Call] = {}
        """By the id of each unfinished request."""
        self._waiting: set[_Call] = set()
        self._thread = EngineThread(self._step)

    def generate(self, requests: list[Request]) -> list[Completion]:
        if not requests:
            return []
        call = _Call(requests, is_stream=False)
        try:
            self._thread.post(partial(self._add, call))
            return self._thread.receive(call.outbox)
        except BaseException:
            self._thread.post(partial(self._end, call))
            raise

    def stream(self, request: Request) -> Generator[Completion, None, None]:
        call, is_open = _Call([request], is_stream=True), True
        try:
            self._thread.post(partial(self._add, call))
            while is_open:
                if call.outbox.empty():
                    self._thread.post(partial(self._wait_for, call))
                (piece,) = self._thread.receive(call.outbox)
                is_open = piece.finish_reason is None
                yield piece
        except BaseException as reason:
            self._thread.post(partial(self._end, call))
            if is_open and isinstance(reason, GeneratorExit):
                self._let_commands_run()
            raise

    def close(self) -> None:
        self._thread.stop()
        self._engine.close()

    def _let_commands_run(self) -> None:
        # Only briefly: the garbage collector may close a stream on a thread that the engine is waiting for.
        done: SimpleQueue[None] = SimpleQueue()
        self._thread.post(partial(done.put, None))
        with contextlib.suppress(Empty):
            done.get(timeout=_CLOSING_SECONDS if self._thread.serves_this_thread else 0)

    # The methods below run on the engine's thread.

    def _add(self, call: _Call) -> None:
        self._waiting.add(call)
        try:
            for request in call.requests:
                self._calls[request_id := self._engine.add(request)] = call
                call.pieces[request_id], call.unfinished = [], call.unfinished + 1
        except Exception as fault:  # the caller gets it, as if it had added them itself
            self._end(call, fault)

    def _wait_for(self, call: _Call) -> None:
        if call.unfinished and call.outbox.empty():
            self._waiting.add(call)

    def _end(self, call: _Call, error: BaseException | None = None) -> None:
        for request_id in call.pieces:
            if self._calls.pop(request_id, None):
                self._engine.abort(request_id)
        call.unfinished = 0
        self._waiting.discard(call)
        if error:
            call.outbox.put(error)

    def _step(self) -> bool:
        if not self._waiting:
            return False
        try:
            self._hand_out(self._engine.step())
        except BaseException as fault:
            self._engine.reset()
            failure = step_failure(fault)
            for call in self._waiting.union(self._calls.values()):
                self._end(call, failure)
        return True

    def _hand_out(self, outcomes: dict[int, Outcome]) -> None:
        for request_id, outcome in outcomes.items():
            if request_id not in self._calls:  # another prompt of its call has failed
                continue
            if isinstance(outcome, Completion):
                self._deliver(self._calls[request_id], request_id, outcome)
            else:
                self._end(self._calls[request_id], outcome)

    def _deliver(self, call: _Call, request_id: int, piece: Completion) -> None:
        if piece.finish_reason:
            del self._calls[request_id]
            call.unfinished -= 1
        if call.is_stream:
            call.outbox.put([piece])
        else:
            call.pieces[request_id].append(piece)
            if call.unfinished:
                return
            call.outbox.put(list(map(join, call.pieces.values())))
        self._waiting.discard(call)
