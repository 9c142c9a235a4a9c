"""A call: the requests that one caller makes together, and the way back to that caller."""

import asyncio
import contextlib
from collections import defaultdict
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any, NamedTuple, Protocol

from pagecast.manifests.errors import PagecastError
from pagecast.runtime.engine.completion import join
from pagecast.runtime.engine.engine import Output


class Update(NamedTuple):
    outputs: dict[int, Any]
    """The task's outputs, by the index of their request in the call."""
    is_last: bool


class Observer(Protocol):
    """Follows one call on the engine's thread, for metrics."""

    def on_output(self, index: int, output: Output) -> None: ...

    def on_abort(self, error: PagecastError | None) -> None: ...


@dataclass(eq=False)
class Call:
    """Requests that are submitted together. If one fails, the others are aborted."""

    requests: Sequence[Any]
    deliver: Callable[[Update | PagecastError], object]
    """Gets the updates, or a failure, after which it must ignore the rest. It may not block or raise."""
    streamed: bool = False
    """Whether each step gives an update. Otherwise there is just one, with every request's whole result."""
    reads_ahead: bool = False
    """Whether the engine goes on stepping for it after an update, without being asked for the next."""
    loop: asyncio.AbstractEventLoop | None = None
    """Where `deliver` runs, if not on the engine's thread."""
    observer: Observer | None = None
    unfinished: dict[int, int] = field(default_factory=dict, init=False)
    """The index of each request that is in the engine, by its id."""
    _pieces: dict[int, list[Any]] = field(default_factory=lambda: defaultdict(list), init=False)

    def record(self, request_id: int, output: Output) -> None:
        index = self.unfinished.pop(request_id) if output.finish_reason else self.unfinished[request_id]
        self._pieces[index].append(output)
        if self.observer:
            self.observer.on_output(index, output)

    def take_update(self) -> Update | None:
        """What was recorded since the last update, if the caller wants it yet."""
        if self.unfinished and not self.streamed:
            return None
        outputs = {index: _joined(self._pieces.pop(index)) for index in sorted(self._pieces)}
        return Update(outputs, is_last=not self.unfinished)


def deliver_all(updates: Mapping[Call, Update | PagecastError]) -> None:
    """Each event loop is woken only once, since waking it takes the GIL and a core from the next step."""
    by_loop = defaultdict[asyncio.AbstractEventLoop, dict[Call, Update | PagecastError]](dict)
    for call, update in updates.items():
        if call.loop:
            by_loop[call.loop][call] = update
        else:
            call.deliver(update)
    for loop, its_updates in by_loop.items():
        with contextlib.suppress(RuntimeError):  # the loop is closed, so nobody waits for them
            loop.call_soon_threadsafe(_deliver_here, its_updates)


def _deliver_here(updates: Mapping[Call, Update | PagecastError]) -> None:
    for call, update in updates.items():
        call.deliver(update)


def _joined(pieces: list[Any]) -> Any:
    """Only generated text comes in several pieces."""
    return join(pieces) if len(pieces) > 1 else pieces[0]
