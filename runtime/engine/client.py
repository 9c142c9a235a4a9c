"""The engine client: the one way from Python, the server and batch jobs to an engine on its own thread."""

import asyncio
from collections.abc import AsyncGenerator, Callable, Generator, Sequence
from functools import partial
from queue import SimpleQueue
from typing import Any

from pagecast.host.faults import step_failure
from pagecast.manifests.errors import PagecastError, StreamNotRead
from pagecast.runtime.engine.call import Call, Observer, Update, deliver_all
from pagecast.runtime.engine.engine import Engine
from pagecast.runtime.engine.model_scheduler import ModelScheduler
from pagecast.runtime.engine.thread import CLOSED, log_fatal


class EngineClient:
    """Takes calls from any thread or event loop, and gives each its outputs.

    The engine steps while some caller waits, and every open request gains from each step. A caller that
    stops waiting, by cancellation, an interrupt or closing its stream, frees its requests. Clients that are
    given the same `scheduler` share one thread.
    """

    def __init__(self, engine: Engine, scheduler: ModelScheduler | None = None) -> None:
        self.engine = engine
        self._scheduler = scheduler or ModelScheduler(self._give_up)
        self._shutdown_error: PagecastError | None = None
        self._open_calls = set[Call]()
        # Only the engine's thread touches these two.
        self._call_of_request: dict[int, Call] = {}
        self._awaited = set[Call]()

    def run(self, requests: Sequence[Any]) -> list[Any]:
        """Each request's whole result, in order."""
        (outputs,) = self.stream(requests, streamed=False)
        return list(outputs.values())

    async def arun(self, requests: Sequence[Any], observer: Observer | None = None) -> list[Any]:
        """`run` for an event loop."""
        (outputs,) = [update async for update in self.astream(requests, streamed=False, observer=observer)]
        return list(outputs.values())

    def stream(self, requests: Sequence[Any], *, streamed: bool = True) -> Generator[dict[int, Any]]:
        """Each step's outputs, by the index of their request."""
        inbox = SimpleQueue[Update | BaseException]()
        call, is_last = Call(requests, inbox.put, streamed=streamed), False
        try:
            self.submit(call)
            while not is_last:
                if inbox.empty():
                    self._post(self._await, call)
                outputs, is_last = self._scheduler.thread.receive(inbox)
                yield outputs
        except BaseException as reason:
            self.abort(call)
            if not is_last and isinstance(reason, GeneratorExit):
                self._scheduler.thread.flush()
            raise

    async def astream(
        self,
        requests: Sequence[Any],
        *,
        streamed: bool = True,
        read_ahead: int = 0,
        observer: Observer | None = None,
    ) -> AsyncGenerator[dict[int, Any]]:
        """`stream` for an event loop.

        With `read_ahead`, the engine does not wait to be asked for each step, and the call fails with
        StreamNotRead once more than that many are unread.
        """
        inbox = asyncio.Queue[Update | PagecastError]()

        def deliver(update: Update | PagecastError) -> None:
            inbox.put_nowait(update)
            if read_ahead and inbox.qsize() == read_ahead + 1:
                self.abort(call, StreamNotRead("The client stopped reading, so the reply was ended."))

        call = Call(requests, deliver, streamed, bool(read_ahead), asyncio.get_running_loop(), observer)
        try:
            self.submit(call)
            while True:
                if inbox.empty() and not read_ahead:
                    self._post(self._await, call)
                update = await inbox.get()
                if isinstance(update, PagecastError):
                    raise update
                yield update.outputs
                if update.is_last:
                    return
        except BaseException:
            self.abort(call)
            raise
        finally:
            call.deliver = inbox.put_nowait  # `deliver` refers to the call, which would keep both in memory

    def submit(self, call: Call) -> None:
        """Queue a call's requests. Unless it `reads_ahead`, that alone causes no step."""
        self._open_calls.add(call)  # first, so that a `shut_down` on another thread cannot miss it
        if self._shutdown_error:
            self.abort(call, self._shutdown_error)
        else:
            self._post(self._add, call)

    def abort(self, call: Call, error: PagecastError | None = None) -> None:
        """Free a call's requests after the current step. Its caller gets `error` at once."""
        self._post(self._remove, call, error)
        if error:
            deliver_all({call: error})

    def step_if(self, condition: Callable[[], bool]) -> bool:
        """Step once if there is work and `condition` holds with every submitted call queued. Say if it did.

        This is for a caller that sets the pace itself, so that its batches do not depend on timing.
        """

        def attempt() -> bool:
            if not (self.engine.busy and condition()):
                return False
            self._guarded(self._step)
            return True

        return self._scheduler.thread.call(attempt)

    def shut_down(self, error: PagecastError) -> None:
        """Fail every open call and every later one."""
        self._shutdown_error = error
        for call in self._open_calls.copy():
            self.abort(call, error)

    def stop(self) -> None:
        """Shut down, and end the thread after its current step."""
        self.shut_down(PagecastError(CLOSED))
        self._scheduler.thread.stop()

    def close(self) -> None:
        """Stop, and close the engine."""
        self.stop()
        self.engine.close()

    def retire(self) -> None:
        """`close`, for a client that shares its thread with others, which go on."""
        self.shut_down(PagecastError(CLOSED))
        self._scheduler.forget(self._step_if_awaited)
        self.engine.close()

    def _post(self, command: Callable[..., None], *arguments: object) -> None:
        self._scheduler.post(self._step_if_awaited, partial(self._guarded, command, *arguments))

    # The methods below run on the engine's thread.

    def _guarded(self, work: Callable[..., None], *arguments: object) -> None:
        """After a fault outside `Engine.step`, too, every call fails and the engine starts afresh."""
        try:
            work(*arguments)
        except BaseException as fault:  # a Rust panic is no Exception
            self.engine.task.reset()
            failure = step_failure(fault)
            for call in self._open_calls.copy():
                self._remove(call, failure)

    def _give_up(self, fault: BaseException) -> None:
        log_fatal(fault)
        self.shut_down(PagecastError(CLOSED))

    def _add(self, call: Call) -> None:
        if call not in self._open_calls:  # a fault has failed it meanwhile
            return
        for index, request in enumerate(call.requests):
            request_id = self.engine.add(request)
            call.unfinished[request_id] = index
            self._call_of_request[request_id] = call
        if not call.requests:
            deliver_all({call: Update({}, is_last=True)})
            self._remove(call)
        elif call.reads_ahead:
            self._await(call)

    def _await(self, call: Call) -> None:
        if call.unfinished:
            self._awaited.add(call)

    def _remove(self, call: Call, error: PagecastError | None = None) -> None:
        """Abort what is left of a call, and tell its caller of any `error`."""
        if call not in self._open_calls:
            return
        for request_id in call.unfinished:
            self._call_of_request.pop(request_id, None)
            self.engine.abort(request_id)
        if call.observer and (call.unfinished or error):
            call.observer.on_abort(error)
        call.unfinished.clear()
        if error:
            deliver_all({call: error})
        self._open_calls.remove(call)
        self._awaited.discard(call)

    def _step_if_awaited(self) -> bool:
        if self._awaited:
            self._guarded(self._step)
        return bool(self._awaited)

    def _step(self) -> None:
        advanced: dict[Call, None] = {}  # a set, in a repeatable order
        for request_id, outcome in self.engine.step().items():
            call = self._call_of_request.get(request_id)
            if not call:  # another request of its call has failed
                continue
            if isinstance(outcome, PagecastError):
                advanced.pop(call, None)
                self._remove(call, outcome)
                continue
            advanced[call] = None
            call.record(request_id, outcome)
            if outcome.finish_reason:
                del self._call_of_request[request_id]
        updates = {call: update for call in advanced if (update := call.take_update())}
        deliver_all(updates)
        for call, update in updates.items():
            if update.is_last:
                self._remove(call)
            elif not call.reads_ahead:
                self._awaited.discard(call)
