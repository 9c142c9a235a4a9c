"""The CPU time and memory that one call may take, and how a worker has the kernel enforce them."""

import contextlib
import mmap
import pickle
import resource
import signal
from collections.abc import Iterator
from dataclasses import dataclass
from functools import lru_cache

from pagecast.host.hardware import mapped_memory
from pagecast.manifests.errors import PagecastError, RequestError

DEADLINE_SECONDS = 120
"""Wall-clock time. Work that is neither done nor over its budget by then is stuck, or starved of CPU."""
_CRASHES = (signal.SIGSEGV, signal.SIGBUS, signal.SIGILL, signal.SIGFPE, signal.SIGTRAP)


class WorkerLost(PagecastError):
    """A worker ended, or could not start, for a reason other than its work. A retry may succeed."""


@dataclass(frozen=True)
class Budget:
    """The defaults keep a refusal under one CPU-second and 100 MB, the worker's own share included."""

    work: str
    """The subject of the refusal, such as "The model's chat template"."""
    cure: str
    seconds: float = 0.8
    megabytes: int = 64

    def failure(self, exit_code: int) -> RequestError | WorkerLost:
        """Why a worker ended during this work, and so whose fault it was. A negative code is a signal."""
        match -exit_code:
            case signal.SIGPROF:
                cause = f"takes more than the limit of {self.seconds:g} CPU-seconds"
            case signal.SIGABRT:  # how Rust, and the worker itself, answer a failed allocation
                cause = f"needs more than the limit of {self.megabytes:,} MB of memory"
            case number if number in _CRASHES or exit_code >= 0:
                cause = "is nested too deeply, or otherwise crashed the code that reads it"
            case signal.SIGALRM:
                return WorkerLost(
                    f"{self.work} was not done after {DEADLINE_SECONDS} seconds, because its worker process "
                    "got too little CPU time. Try again."
                )
            case number:
                return WorkerLost(
                    f"{self.work} could not be processed, because its worker process was ended from outside "
                    f"({signal.strsignal(number)}), perhaps for want of memory. Try again."
                )
        return RequestError(f"{self.work} {cause}. {self.cure}")


class Meter:
    """One worker's budget in force. It is kept in memory that the fork server can read after a crash."""

    active: "Meter | None" = None
    """This process's meter, if it is a worker."""

    def __init__(self) -> None:
        self._shared = mmap.mmap(-1, mmap.PAGESIZE)
        self._record(None)
        self._address_space = resource.getrlimit(resource.RLIMIT_AS)
        """The process's own limits. An outer budget's does not bind an inner one, which may be larger."""

    @property
    def budget(self) -> Budget | None:
        """The one in force, also as the fork server sees it."""
        budget: Budget | None = pickle.loads(self._shared)
        return budget

    @contextlib.contextmanager
    def enforcing(self, budget: Budget) -> Iterator[None]:
        outer, address_space = self._current, resource.getrlimit(resource.RLIMIT_AS)
        ceilings = [
            mapped_memory() + budget.megabytes * 10**6,
            *(size for size in self._address_space if size >= 0),
        ]
        self._record(budget)
        resource.setrlimit(resource.RLIMIT_AS, (min(ceilings), address_space[1]))
        # Both signals end the process by default, which works inside native code too.
        cpu = signal.setitimer(signal.ITIMER_PROF, budget.seconds)
        wall = signal.setitimer(signal.ITIMER_REAL, DEADLINE_SECONDS)
        try:
            yield
        except MemoryError:
            signal.raise_signal(signal.SIGABRT)
        finally:
            signal.setitimer(signal.ITIMER_PROF, *cpu)
            signal.setitimer(signal.ITIMER_REAL, *wall)
            resource.setrlimit(resource.RLIMIT_AS, address_space)
            self._record(outer)

    def _record(self, budget: Budget | None) -> None:
        self._current, data = budget, _pickled(budget)
        self._shared[: len(data)] = data


@lru_cache
def _pickled(budget: Budget | None) -> bytes:
    """A grammar's worker is called for each token, and pickling would take as long as its mask."""
    return pickle.dumps(budget)


def within(budget: Budget) -> contextlib.AbstractContextManager[None]:
    """In a worker, run the block under a separate budget. Elsewhere it does nothing."""
    return Meter.active.enforcing(budget) if Meter.active else contextlib.nullcontext()
