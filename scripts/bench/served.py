"""`pagecast serve` as a child process, on a free port."""

import subprocess
import sys
import urllib.request
from collections.abc import Iterator
from contextlib import AbstractContextManager, contextmanager
from dataclasses import dataclass
from pathlib import Path

from prometheus_client.parser import text_string_to_metric_families

MODEL = "served"


@dataclass(frozen=True)
class Served:
    url: str
    process: subprocess.Popen[str] | None = None
    log: str = ""
    """What it said while it started."""

    def metric(self, name: str, key: str = "none", **labels: str) -> float:
        """The sum of the series that have this name and these labels."""
        request = urllib.request.Request(f"{self.url}/metrics", headers={"x-api-key": key})
        with urllib.request.urlopen(request, timeout=60) as response:
            families = text_string_to_metric_families(response.read().decode())
        samples = (sample for family in families for sample in family.samples if sample.name == name)
        return sum(sample.value for sample in samples if labels.items() <= sample.labels.items())


def serve(
    folder: Path, *flags: str | Path, python: str | Path = sys.executable, max_descriptors: int | None = None
) -> AbstractContextManager[Served]:
    """The first model is named MODEL. `flags` may give more models, and their names."""
    return serve_with(folder, f"--name={MODEL}", *flags, python=python, max_descriptors=max_descriptors)


@contextmanager
def serve_with(
    *arguments: str | Path, python: str | Path = sys.executable, max_descriptors: int | None = None
) -> Iterator[Served]:
    command = [python, "-P", "-m", "pagecast", "serve", "--port=0", *arguments]
    if max_descriptors:
        command = ["prlimit", f"--nofile={max_descriptors}", *command]
    with subprocess.Popen(command, stderr=subprocess.PIPE, text=True) as process:
        try:
            assert process.stderr
            log = ""
            for line in process.stderr:
                log += line
                if line.startswith("Serving"):
                    yield Served(line.split()[-1].removesuffix("/v1"), process, log)
                    return
            raise RuntimeError(f"The server did not start: {log}")
        finally:
            process.kill()
