"""Joining a Ray cluster, or starting a local one that ends with this process."""

import contextlib
import logging
import threading
from concurrent.futures import Future
from functools import partial
from typing import ClassVar

import ray

from pagecast.host.faults import start_thread
from pagecast.host.lifetime import reaping_descendants
from pagecast.manifests.errors import OptionError, first_line


class Cluster:
    """This process's one connection to Ray. It is ended with its last user, if it was made here."""

    _lock = threading.Lock()
    _users = 0
    _connection: ClassVar[tuple[threading.Thread, threading.Event] | None] = None
    """The thread that made the connection, and the event that lets it end."""

    @classmethod
    def join(cls, address: str | None) -> None:
        with cls._lock:
            if not ray.is_initialized():
                connected: Future[None] = Future()
                ended = threading.Event()
                thread = start_thread(partial(_connect, address, connected, ended), "pagecast-ray")
                connected.result()
                cls._connection = thread, ended
            cls._users += 1

    @classmethod
    def leave(cls) -> None:
        with cls._lock:
            cls._users -= 1
            if not cls._users and cls._connection:
                ray.shutdown()
                thread, ended = cls._connection
                cls._connection = None
                ended.set()
                thread.join()


def _connect(address: str | None, connected: Future[None], ended: threading.Event) -> None:
    """Connect, and wait until `ended`: a local cluster dies with the thread that started it."""
    options = {"log_to_driver": False, "logging_level": logging.ERROR}
    with contextlib.ExitStack() as cleanup:
        try:
            if address:
                ray.init(address, **options)
            else:
                from pagecast.runtime.distributed.ray_local import local_cluster

                cleanup.enter_context(local_cluster(**options))
                cleanup.enter_context(reaping_descendants())  # Ray's agents would outlive a killed driver
        except Exception as error:  # gRPC's, Ray's or the resolver's
            what = f"The Ray cluster at {address} cannot be joined" if address else "Ray cannot start"
            cure = "Check --ray-address and `ray status`."
            connected.set_exception(OptionError(f"{what}: {first_line(error)}. {cure}"))
            return
        connected.set_result(None)
        ended.wait()
