"""Reading a batch job's requests a line at a time, in memory that does not depend on how many there are."""

import hashlib
import io
import json
import sqlite3
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path
from typing import Self

from pagecast.manifests.errors import OptionError
from pagecast.manifests.text import text_stream
from pagecast.runtime.protocols.bodies import MAX_BODY_BYTES, parse_json
from pagecast.runtime.protocols.errors import ApiError
from pagecast.runtime.protocols.routes import ROUTES

_URLS = [path for path, route in ROUTES.items() if route.reply]
_FORM = (
    'Each line must be like {"custom_id": "1", "method": "POST", "url": "/v1/completions", "body": {...}}.'
)


@dataclass(frozen=True)
class Line:
    """A line that is not blank: a request, or why it is none."""

    number: int
    """In the file, for messages."""
    index: int
    """Among the lines that are not blank."""
    digest: bytes
    """Of what it asks for, however its JSON is spaced and escaped. By this a resumed job knows it again."""
    custom_id: str | None = None
    url: str = ""
    model: str | None = None
    body: bytes = b""
    """As JSON."""
    fault: ApiError | None = None

    def body_for(self, default_model: str) -> bytes:
        """The body, with a model in front. One that it names itself comes later, and so overrides that."""
        fields = b"}" if self.body == b"{}" else b"," + self.body[1:]
        return b'{"model":' + json.dumps(default_model).encode() + fields


class RequestFile:
    """A file or a pipe, which is read once."""

    def __init__(self, path: Path) -> None:
        self.path, self.max_line_bytes = path, MAX_BODY_BYTES
        try:
            self._file = path.open("rb")
            self._text = text_stream(self._file, errors="surrogateescape")
        except OSError as error:
            raise OptionError(f"{path} cannot be read: {error.strerror}. Name a file of requests.") from None
        self._seen = sqlite3.connect("")  # a temporary file, with a small cache
        self._seen.execute("CREATE TABLE seen (custom_id TEXT PRIMARY KEY, line INTEGER) WITHOUT ROWID")

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self._file.close()
        self._seen.close()

    def count(self) -> int | None:
        """How many lines there will be, unless it is a pipe. Ask before reading any."""
        if not self._file.seekable():
            return None
        total = sum(1 for _ in self._lines())
        self._text.seek(0)
        return total

    def __iter__(self) -> Iterator[Line]:
        return (self._parse(number, index, text) for index, (number, text) in enumerate(self._lines()))

    def _lines(self) -> Iterator[tuple[int, bytes]]:
        try:
            for number, text in enumerate(_bounded_lines(self._text, self.max_line_bytes), start=1):
                if text := text.lstrip("\ufeff").strip():  # files that were joined have a BOM each
                    yield number, text.encode(errors="surrogateescape")
        except UnicodeError:
            raise OptionError(f"{self.path} is not Unicode text. Save it as UTF-8.") from None

    def _parse(self, number: int, index: int, data: bytes) -> Line:
        custom_id = None
        try:
            if len(data) > (limit := self.max_line_bytes):
                raise ApiError(413, f"It is over the limit of {limit:,} bytes. Split the request.")
            if not isinstance(fields := parse_json(data, "It"), dict):
                raise ApiError(400, f"It is not a JSON object. {_FORM}")
            if not isinstance(fields.get("custom_id"), str):
                raise ApiError(400, f"Its custom_id must be a string. {_FORM}")
            self._claim(custom_id := fields["custom_id"], number)
            url, body = fields.get("url"), fields.get("body")
            if fields.get("method", "POST") != "POST" or not isinstance(body, dict):
                raise ApiError(400, f"Its method must be POST, and its body an object. {_FORM}")
            if url not in _URLS:
                raise ApiError(400, f"Its url is {url!r:.100}. Choose from: {', '.join(_URLS)}.")
        except ApiError as fault:
            return Line(number, index, hashlib.sha256(data).digest(), custom_id, fault=fault)
        data = json.dumps(body, ensure_ascii=False, separators=(",", ":")).encode()
        digest = hashlib.sha256(json.dumps([custom_id, url]).encode() + data).digest()
        model = name if isinstance(name := body.get("model"), str) else None
        return Line(number, index, digest, custom_id, url, model, data)

    def _claim(self, custom_id: str, number: int) -> None:
        if not self._seen.execute("INSERT OR IGNORE INTO seen VALUES (?, ?)", (custom_id, number)).rowcount:
            (first,) = self._seen.execute(
                "SELECT line FROM seen WHERE custom_id = ?", (custom_id,)
            ).fetchone()
            message = f"Its custom_id is also that of line {first}. Give each request its own."
            raise ApiError(400, message, code="duplicate_custom_id")


def _bounded_lines(text: io.TextIOBase, limit: int) -> Iterator[str]:
    """Each line or, of one that is past the limit, just enough to show that."""
    while line := text.readline(2 * limit):
        yield line
        while line and not line.endswith("\n"):
            line = text.readline(limit)
