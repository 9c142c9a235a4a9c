"""Watching a server's memory, descriptors, processes, health and log while the soak runs."""

import contextlib
import re
import threading
import time
from collections.abc import Iterator
from dataclasses import dataclass

import psutil

from scripts.bench.floods import Client

_MAX_PEAK_GROWTH_MB = 1500
_MAX_KEPT_GROWTH_MB = 800  # the KV cache and the store fill up, and stay so
_MAX_IDLE_WORKERS = 32  # eight for each model's parser, and for grammars; each has one descriptor
_MAX_HEALTH_SECONDS = 5
_EXPECTED_LINE = re.compile(r" 503 |was ended from outside")  # the soak kills workers


@dataclass(frozen=True)
class _Usage:
    megabytes: float
    descriptors: int
    children: int

    def __str__(self) -> str:
        return f"{self.megabytes:.0f} MB, {self.descriptors} descriptors, {self.children} child processes"


class Monitor:
    """Samples a server from when it is made until `stop`. It should be warm and idle at both times."""

    def __init__(self, client: Client) -> None:
        assert client.server.process
        self._client, self._server = client, psutil.Process(client.server.process.pid)
        self._seen, self._tracebacks = set[psutil.Process](), 0
        self._samples, self._health = [self._usage()], list[tuple[float, int | None]]()
        self._stopping, self._sampler = threading.Event(), threading.Thread(target=self._sample, daemon=True)
        self._sampler.start()
        threading.Thread(target=self._read_log, daemon=True).start()

    def stop(self) -> None:
        self._stopping.set()
        self._sampler.join()
        self._samples.append(self._usage())

    def summary(self) -> list[str]:
        return [
            f"before: {self._samples[0]}",
            f"at the peak of memory: {max(self._samples, key=lambda usage: usage.megabytes)}",
            f"after: {self._samples[-1]}",
            f"/health took at most {max(seconds for seconds, _ in self._health):.2f} s",
        ]

    def faults(self) -> Iterator[str]:
        first, last = self._samples[0], self._samples[-1]
        growths = [
            (
                "Peak MB",
                max(usage.megabytes for usage in self._samples) - first.megabytes,
                _MAX_PEAK_GROWTH_MB,
            ),
            ("MB", last.megabytes - first.megabytes, _MAX_KEPT_GROWTH_MB),
            ("Descriptors", last.descriptors - first.descriptors, _MAX_IDLE_WORKERS),
            ("Child processes", last.children - first.children, _MAX_IDLE_WORKERS),
        ]
        for name, growth, limit in growths:
            if growth > limit:
                yield f"{name} grew by {growth:.0f}, and the limit is {limit}."
        children = set(self._server.children(recursive=True))
        if zombies := [child for child in children if not _is_alive(child)]:
            yield f"{len(zombies)} child processes were not reaped."
        if orphans := [process for process in self._seen - children if _is_alive(process)]:
            yield f"{len(orphans)} workers outlived their parents."
        if any(status != 200 or seconds > _MAX_HEALTH_SECONDS for seconds, status in self._health):
            yield f"/health did not always answer 200 within {_MAX_HEALTH_SECONDS} s."
        if self._tracebacks:
            yield f"The log has {self._tracebacks} tracebacks."

    def _usage(self) -> _Usage:
        children, size = self._server.children(recursive=True), 0
        self._seen.update(children)
        for process in (self._server, *children):
            with contextlib.suppress(psutil.Error):
                size += process.memory_full_info().pss
        return _Usage(size / 1e6, self._server.num_fds(), len(children))

    def _sample(self) -> None:
        while not self._stopping.wait(0.5):
            asked, status = time.perf_counter(), None
            with contextlib.suppress(OSError):
                status = self._client.call("/health")[0]
            self._health.append((time.perf_counter() - asked, status))
            self._samples.append(self._usage())

    def _read_log(self) -> None:
        assert self._client.server.process and self._client.server.process.stderr
        with contextlib.suppress(ValueError):  # it is closed when the server is stopped
            for line in self._client.server.process.stderr:
                self._tracebacks += "Traceback" in line
                if not _EXPECTED_LINE.search(line):
                    print(f"            log: {line}", end="")


def _is_alive(process: psutil.Process) -> bool:
    try:
        return bool(process.is_running() and process.status() != psutil.STATUS_ZOMBIE)
    except psutil.NoSuchProcess:
        return False
