"""Writing a batch job's results in the order of its requests, so that a kill at any moment loses none.

A row that is ready before its turn waits in a database beside the results, which the finished job removes.
"""

import codecs
import contextlib
import json
import sqlite3
from collections import deque
from collections.abc import Iterator
from pathlib import Path
from typing import Self

from filelock import lock_descriptor

from pagecast.manifests.errors import OptionError, first_line

ROW_START = b'{"id":"batch_req_'


class ResultFile:
    """First `skip` the rows that an earlier run wrote. Then `expect` each further row, and `put` it."""

    def __init__(self, path: Path) -> None:
        self.path, self._early_path = path, path.with_name(f"{path.name}.pending")
        self.rows = self.failed = self.resumed = 0
        self.first_failure = ""
        self._expected = deque[str]()
        self._is_resuming, self._early_count = True, 0
        with self._writing(), contextlib.ExitStack() as opened:
            if path.exists() and not path.is_file():
                raise OptionError(f"{path} is not a plain file, so a job could not resume from it. Name one.")
            is_new = not path.exists()
            self._file = opened.enter_context(path.open("a+b"))
            if not lock_descriptor(self._file.fileno(), blocking=False):
                raise OptionError(f"Another job is writing {path}. Wait for it, or name another file.")
            self._file.seek(0)
            opening = self._file.read(len(codecs.BOM_UTF8 + ROW_START)).removeprefix(codecs.BOM_UTF8)
            if not ROW_START.startswith(opening[: len(ROW_START)]):
                raise OptionError(
                    f"{path} exists, and holds no results of a job. Name another file, or delete it."
                )
            self._file.seek(0)
            if is_new:
                self._remove_early()
            self._early = sqlite3.connect(self._early_path, isolation_level=None)
            for setting in ("locking_mode = EXCLUSIVE", "journal_mode = WAL", "synchronous = NORMAL"):
                self._early.execute(f"PRAGMA {setting}")
            self._early.execute("CREATE TABLE IF NOT EXISTS early (id TEXT PRIMARY KEY, row BLOB)")
            (self._early_count,) = self._early.execute("SELECT count(*) FROM early").fetchone()
            opened.pop_all()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, fault: object, *_: object) -> None:
        self._early.close()
        if not fault or not self._early_count:
            self._remove_early()
        with contextlib.suppress(OSError):  # it would try again to write what has just failed
            self._file.close()

    @property
    def unwritten(self) -> int:
        """How many rows are expected, or ready and waiting for their turn."""
        return len(self._expected)

    def skip(self, row_id: str | None) -> bool:
        """Whether an earlier run wrote this row. After the last request, call it with None."""
        if not self._is_resuming:
            return False
        start, row = self._file.tell(), self._file.readline()
        while row.isspace():
            start, row = self._file.tell(), self._file.readline()
        try:
            fields = json.loads(row)
        except (ValueError, RecursionError):
            fields = None
        if fields is None and not row.endswith(b"\n"):  # nothing, or what a kill cut short
            with self._writing():
                self._file.truncate(start)
            self._is_resuming = False
            return False
        if not (isinstance(fields, dict) and "error" in fields and fields.get("id") == row_id):
            raise OptionError(
                f"Row {self.rows + 1} of {self.path} is from other requests or another model, so the job "
                "cannot resume. The model's files, its adapters, --device, --kernels, --precision, "
                "--kv-precision and --sampling-defaults must be as they were. Otherwise name another file, "
                "or delete this one to start afresh."
            )
        if not row.endswith(b"\n"):
            with self._writing():
                self._file.write(b"\n")
                self._file.flush()
        self._count(fields["error"])
        self.resumed += 1
        return True

    def expect(self, row_id: str) -> bool:
        """Keep the next place for this row. False if an earlier run has it ready."""
        self._expected.append(row_id)
        is_ready = self._early_row(row_id) is not None
        if is_ready:
            with self._writing():
                self._write_ready()
        return not is_ready

    def put(self, row_id: str, row: bytes) -> None:
        with self._writing():
            if row_id == self._expected[0]:
                self._write(row)
                self._write_ready()
            else:
                self._early.execute("INSERT OR REPLACE INTO early VALUES (?, ?)", (row_id, row))
                self._early_count += 1

    def _write_ready(self) -> None:
        while self._expected and (row := self._early_row(row_id := self._expected[0])) is not None:
            self._write(row)
            self._early.execute("DELETE FROM early WHERE id = ?", (row_id,))
            self._early_count -= 1

    def _early_row(self, row_id: str) -> bytes | None:
        found = (
            self._early_count
            and self._early.execute("SELECT row FROM early WHERE id = ?", (row_id,)).fetchone()
        )
        return found[0] if found else None

    def _write(self, row: bytes) -> None:
        self._file.write(row + b"\n")
        self._file.flush()
        self._expected.popleft()
        self._count(None if row.endswith(b'"error":null}') else json.loads(row)["error"])

    def _count(self, error: dict[str, str] | None) -> None:
        self.rows += 1
        if error:
            self.failed += 1
            self.first_failure = self.first_failure or error["message"]

    def _remove_early(self) -> None:
        for suffix in ("", "-wal"):
            Path(f"{self._early_path}{suffix}").unlink(missing_ok=True)

    @contextlib.contextmanager
    def _writing(self) -> Iterator[None]:
        try:
            yield
        except OSError as error:
            raise OptionError(
                f"{self.path} cannot be written: {error.strerror}. Check the folder and the free disk space, "
                "and run the same command again."
            ) from None
        except sqlite3.Error as error:
            raise OptionError(
                f"{self._early_path} cannot be used: {first_line(error)}. Free some disk space or delete it, "
                "and run the same command again."
            ) from None
