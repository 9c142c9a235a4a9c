"""Messages, progress, tables and sizes, as the commands show them."""

import contextlib
import json
import logging
import math
import sys
import time
from collections.abc import Iterator, Mapping, Sequence
from datetime import datetime
from typing import TYPE_CHECKING, Never

import click

from pagecast.converter.progress import ProgressCallback
from pagecast.manifests.errors import printable

if TYPE_CHECKING:
    from tqdm import tqdm

_QUIET_SECONDS = 60
_BAR = "{desc} {percentage:3.0f}%|{bar:30}| {elapsed}, {remaining} left"


class Messages(logging.Handler):
    """Writes the log to stderr."""

    shows_time = False

    def emit(self, record: logging.LogRecord) -> None:
        when = datetime.fromtimestamp(record.created).astimezone().isoformat(timespec="milliseconds")
        prefix = f"{when} " * self.shows_time + "Warning: " * (record.levelno >= logging.WARNING)
        text = self.format(record) if record.exc_info else printable(record.getMessage())
        print(f"{prefix}{text}\n", end="", file=sys.stderr)


@contextlib.contextmanager
def show_progress() -> Iterator[ProgressCallback]:
    """A live bar on a terminal; elsewhere, a line for each activity, and each minute its time left."""
    from tqdm import tqdm

    bar: tqdm[Never] | None = None
    current, started, last_logged = "", 0.0, 0.0

    def report(activity: str, done: int = 0, total: int | None = None) -> None:
        nonlocal bar, current, started, last_logged
        now = time.monotonic()
        if activity != current:
            current, started, last_logged = activity, now, now
            if bar is not None:
                _finish(bar)
            if sys.stderr.isatty():
                layout = _BAR if total else "{desc}... {elapsed}"
                # Unsmoothed, since the steps of a calibration differ by minutes.
                bar = tqdm(desc=printable(activity), total=total, bar_format=layout, smoothing=0)
            else:
                click.echo(f"{activity}...", err=True)
        if bar is not None:
            bar.update(done - bar.n)
        elif done and total and now - last_logged >= _QUIET_SECONDS:
            last_logged, left = now, (now - started) * (total - done) / done
            click.echo(f"{activity}: {done / total:.0%}, about {math.ceil(left / 60)} min left", err=True)

    try:
        yield report
        if bar is not None:
            _finish(bar)
    finally:
        if bar is not None:
            bar.close()


def _finish(bar: "tqdm[Never]") -> None:
    bar.n = bar.total or 0
    bar.close()


def print_json(value: object) -> None:
    click.echo(json.dumps(value, indent=2, default=str))


def print_fields(fields: Mapping[str, str | None]) -> None:
    """Print each label with its text. One that has no text does not apply, and is left out."""
    print_table([(label, text) for label, text in fields.items() if text])


def print_table(rows: Sequence[Sequence[str]]) -> None:
    """Print aligned columns. Control characters are spelt out, as a cell may be untrusted text."""
    cells = [list(map(printable, row)) for row in rows]
    widths = [max(map(len, column)) for column in zip(*cells, strict=True)]
    for row in cells:
        click.echo("  ".join(map(str.ljust, row, widths)).rstrip())


def size(count: int) -> str:
    return f"{count / 2**30:.2f} GiB" if count >= 2**30 else f"{count / 2**20:.1f} MiB"
