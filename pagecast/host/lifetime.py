"""When processes end: with their parent, or first when memory runs out."""

import contextlib
import ctypes
import os
import signal
import subprocess
import sys
from collections.abc import Iterator
from pathlib import Path

_PR_SET_PDEATHSIG = 1
_REAPER = """import contextlib, signal, sys
sys.stdin.read()
for handle in sys.argv[1:]:
    with contextlib.suppress(OSError):
        signal.pidfd_send_signal(int(handle), signal.SIGKILL)"""


def die_with_parent(parent: int) -> None:
    """Have this process killed when the thread that started it ends. `parent` is that thread's process."""
    ctypes.CDLL(None).prctl(_PR_SET_PDEATHSIG, signal.SIGKILL)
    if os.getppid() != parent:  # it has ended already
        signal.raise_signal(signal.SIGKILL)


def die_first_when_out_of_memory() -> None:
    """Make this process the OOM killer's first choice, where the system allows that."""
    with contextlib.suppress(OSError):
        Path("/proc/self/oom_score_adj").write_bytes(b"1000")


@contextlib.contextmanager
def reaping_descendants() -> Iterator[None]:
    """Kill the processes that this thread has started, and theirs, on leaving or if this process dies."""
    handles = []
    for pid in _descendants(Path("/proc/thread-self/children")):
        with contextlib.suppress(OSError):  # a handle, because a process id can pass to another process
            handles.append(os.pidfd_open(pid))
    command = [sys.executable, "-I", "-S", "-c", _REAPER, *map(str, handles)]
    with subprocess.Popen(command, stdin=subprocess.PIPE, pass_fds=handles, start_new_session=True):
        for handle in handles:
            os.close(handle)
        yield


def _descendants(*child_lists: Path) -> Iterator[int]:
    for path in child_lists:
        with contextlib.suppress(OSError):
            for pid in path.read_text().split():
                yield int(pid)
                yield from _descendants(*Path("/proc", pid, "task").glob("*/children"))
