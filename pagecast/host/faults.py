"""What to do about faults that no request is to blame for, such as running out of memory."""

import _thread
import logging
import os
import threading
from collections.abc import Callable
from queue import Empty, SimpleQueue
from typing import NoReturn

from pagecast.manifests.errors import PagecastError, StepFailed, first_line

logger = logging.getLogger(__name__)

INTERRUPTS = KeyboardInterrupt, SystemExit
"""What a step must let through. It catches every other BaseException, since a Rust panic is no Exception."""
_OUT_OF_MEMORY = "bad_alloc", "allocate", "can't alloc", "memoryerror", "out of memory"
_THREAD_START_SECONDS = 20


def step_failure(fault: BaseException) -> PagecastError:
    """The error for the requests of a step that raised `fault`. An unexpected fault is logged in full."""
    if isinstance(fault, PagecastError):
        return fault
    if isinstance(fault, MemoryError) or any(words in str(fault).lower() for words in _OUT_OF_MEMORY):
        return StepFailed(
            "A step ran out of memory. Try again, and if it recurs, free some memory or lower "
            "--max-batch-tokens or --kv-cache-gib."
        )
    logger.error("A step failed.", exc_info=fault)
    return StepFailed(
        f"A step failed ({first_line(fault)}). Try again, and if it recurs, try --precision exact."
    )


def start_thread(target: Callable[[], object], name: str) -> threading.Thread:
    """Start a daemon thread, or raise.

    `Thread.start` waits for ever if the new thread runs out of memory before it reports back, so a throwaway
    thread does that waiting.
    """
    thread, has_started = threading.Thread(target=target, name=name, daemon=True), SimpleQueue[bool]()

    def start() -> None:
        try:
            thread.start()
        except (RuntimeError, MemoryError):
            has_started.put(False)
        else:
            has_started.put(True)

    try:
        _thread.start_new_thread(start, ())
        if has_started.get(timeout=_THREAD_START_SECONDS):
            return thread
    except (RuntimeError, Empty):
        pass
    raise PagecastError("A thread cannot be started. Free some memory, or raise the limit on processes.")


def exit_process(reason: str, fault: BaseException | None = None) -> NoReturn:
    """Exit with status 1, from any thread and even with no memory left, so that a supervisor restarts us."""
    try:
        logger.critical("%s Exiting.", reason, exc_info=fault)
    finally:
        os._exit(1)
