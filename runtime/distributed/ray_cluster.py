"""Joining a Ray cluster, or starting a local one that ends with this process."""

import contextlib
import logging
import os
import subprocess
import sys
import threading
from collections.abc import Iterator
from concurrent.futures import Future
from functools import partial
from pathlib import Path
from typing import Any, ClassVar

from pagecast.manifests.errors import OptionError, first_line
from pagecast.runtime.host.faults import start_thread

_REAPER = """import contextlib, signal, sys
sys.stdin.read()
for handle in sys.argv[1:]:
    with contextlib.suppress(OSError):
        signal.pidfd_send_signal(int(handle), signal.SIGKILL)"""


class Cluster:
    """This process's one connection to Ray. It is ended with its last user, if it was made here."""

    _lock, _users = threading.Lock(), 0
    _ours: ClassVar[tuple[threading.Thread, threading.Event] | None] = None
    """The thread that made the connection, and the event that lets it end."""

    @classmethod
    def join(cls, address: str | None) -> Any:
        try:
            import ray
        except ImportError:
            raise OptionError(
                "The ray executor needs Ray. Install pagecast with its `ray` extra: pip install '.[ray]'."
            ) from None
        with cls._lock:
            if not ray.is_initialized():
                connected: Future[None] = Future()
                ended = threading.Event()
                thread = start_thread(partial(_connect, address, connected, ended), "pagecast-ray")
                connected.result()
                cls._ours = thread, ended
            cls._users += 1
        return ray

    @classmethod
    def leave(cls) -> None:
        import ray

        with cls._lock:
            cls._users -= 1
            if not cls._users and cls._ours:
                ray.shutdown()
                (thread, ended), cls._ours = cls._ours, None
                ended.set()
                thread.join()


def _connect(address: str | None, connected: Future[None], ended: threading.Event) -> None:
    """Connect, and wait until `ended`: a local cluster dies with the thread that started it."""
    import ray

    options = {"log_to_driver": False, "logging_level": logging.ERROR}
    with contextlib.ExitStack() as cleanup:
        try:
            if address:
                ray.init(address, **options)
            else:
                from pagecast.runtime.distributed.ray_local import local_cluster

                cleanup.enter_context(local_cluster(**options))
                cleanup.enter_context(_reaper())
        except Exception as error:  # gRPC's, Ray's or the resolver's
            what = f"The Ray cluster at {address} cannot be joined" if address else "Ray cannot start"
            cure = "Check --ray-address and `ray status`."
            connected.set_exception(OptionError(f"{what}: {first_line(error)}. {cure}"))
            return
        connected.set_result(None)
        ended.wait()


@contextlib.contextmanager
def _reaper() -> Iterator[None]:
    """Kill the processes that this thread started if the driver dies. Ray's agents would outlive it."""
    handles = []
    for pid in _descendants(Path("/proc/thread-self/children")):
        with contextlib.suppress(OSError):  # a handle, because a process id can pass to another process
            handles.append(os.pidfd_open(pid))
    command = [sys.executable, "-I", "-S", "-c", _REAPER, *map(str, handles)]
    with subprocess.Popen(command, stdin=subprocess.PIPE, pass_fds=handles, start_new_session=True):
        for handle in handles:
            os.close(handle)
        yield


def _descendants(*lists: Path) -> Iterator[int]:
    for path in lists:
        with contextlib.suppress(OSError):
            for pid in path.read_text().split():
                yield int(pid)
                yield from _descendants(*Path("/proc", pid, "task").glob("*/children"))
