"""How much one piece of work may take, and how a worker has the kernel hold it to that."""

import contextlib
import mmap
import pickle
import resource
import signal
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path

_SECONDS_PER_CPU_SECOND = 120  # on a crowded machine; beyond this, a worker that uses no CPU is stuck


@dataclass(frozen=True)
class Budget:
    """The defaults keep a refusal under one CPU-second and 100 MB, the worker's own share included."""

    work: str
    """The subject of the refusal, such as "The model's chat template"."""
    cure: str
    seconds: float = 0.8
    megabytes: int = 64

    def refusal(self, exit_code: int) -> str:
        """Why a worker ended during this work. A negative code is a signal."""
        match -exit_code:
            case signal.SIGPROF:
                cause = f"takes more than the limit of {self.seconds:g} CPU-seconds"
            case signal.SIGABRT:  # how Rust, and the worker itself, answer a failed allocation
                cause = f"needs more than the limit of {self.megabytes:,} MB of memory"
            case signal.SIGALRM:
                cause = f"was not done after {self.seconds * _SECONDS_PER_CPU_SECOND:g} seconds"
            case signal.SIGSEGV:
                cause = "is nested too deeply, or otherwise crashed the code that reads it"
            case number:
                how = signal.strsignal(number) if number > 0 else f"status {exit_code}"
                cause = f"could not be processed, because its worker process ended ({how})"
        return f"{self.work} {cause}. {self.cure}"


class Meter:
    """One worker's budget in force. It is kept in memory that the fork server can read after a crash."""

    active: "Meter | None" = None
    """This process's own, if it is a worker."""

    def __init__(self) -> None:
        self._shared = mmap.mmap(-1, mmap.PAGESIZE)
        self._record(None)

    @property
    def budget(self) -> Budget | None:
        budget: Budget | None = pickle.loads(self._shared)
        return budget

    @contextlib.contextmanager
    def enforcing(self, budget: Budget) -> Iterator[None]:
        outer, address_space = self.budget, resource.getrlimit(resource.RLIMIT_AS)
        mapped = int(Path("/proc/self/statm").read_bytes().split()[0]) * mmap.PAGESIZE
        ceilings = [mapped + budget.megabytes * 10**6, *(size for size in address_space if size >= 0)]
        self._record(budget)
        resource.setrlimit(resource.RLIMIT_AS, (min(ceilings), address_space[1]))
        # Both signals end the process by default, which works inside native code too.
        cpu = signal.setitimer(signal.ITIMER_PROF, budget.seconds)
        wall = signal.setitimer(signal.ITIMER_REAL, budget.seconds * _SECONDS_PER_CPU_SECOND)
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
        data = pickle.dumps(budget)
        self._shared[: len(data)] = data


def within(budget: Budget) -> contextlib.AbstractContextManager[None]:
    """In a worker, hold the block to a budget of its own. Elsewhere it does nothing."""
    return Meter.active.enforcing(budget) if Meter.active else contextlib.nullcontext()
