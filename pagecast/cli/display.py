"""Progress, tables and sizes, as the commands show them."""

import contextlib
import json
import math
import sys
from collections.abc import Iterator, Mapping, Sequence

import click

from pagecast.converter.progress import ProgressCallback
from pagecast.manifests.errors import printable

_QUIET_SECONDS = 60


@contextlib.contextmanager
def show_progress() -> Iterator[ProgressCallback]:
    """A live bar on a terminal; elsewhere, a line for each activity, and each minute its time left."""
    from rich import progress
    from rich.console import Console

    bar = progress.Progress(
        progress.SpinnerColumn(finished_text="✓"),
        progress.TextColumn("{task.description}", markup=False),
        progress.BarColumn(),
        progress.TimeElapsedColumn(),
        progress.TimeRemainingColumn(),
        console=Console(stderr=True),
        redirect_stdout=False,
        speed_estimate_period=3600,  # a step of a large model's calibration takes minutes
    )
    live, last_logged = sys.stderr.isatty(), 0.0

    def finish_last() -> None:
        if bar.tasks:
            bar.update(bar.task_ids[-1], completed=1, total=1)

    def report(activity: str, done: int = 0, total: int | None = None) -> None:
        nonlocal last_logged
        if not bar.tasks or bar.tasks[-1].description != activity:
            finish_last()
            bar.add_task(activity, total=total)
            last_logged = bar.get_time()
            if not live:
                click.echo(f"{activity}...", err=True)
        bar.update(bar.task_ids[-1], completed=done)
        if not live and done and total and (now := bar.get_time()) - last_logged >= _QUIET_SECONDS:
            last_logged, left = now, (bar.tasks[-1].elapsed or 0) * (total - done) / done
            click.echo(f"{activity}: {done / total:.0%}, about {math.ceil(left / 60)} min left", err=True)

    with bar if live else contextlib.nullcontext():
        yield report
        finish_last()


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
