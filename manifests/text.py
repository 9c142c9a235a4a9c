"""From bytes to text. Every file or pipe that a person may have saved is decoded here."""

import codecs
import io
import json
from pathlib import Path
from typing import Any

from pagecast.manifests.errors import ConversionError, first_line


def decode_text(data: bytes, errors: str = "strict") -> str:
    """Text in UTF-8, UTF-16 or UTF-32, less any BOM, with "\\n" for each line end. Raises UnicodeError."""
    return text_stream(io.BufferedReader(io.BytesIO(data)), errors).read()


def decode_start(data: bytes) -> str:
    """`decode_text`, for the start of a file. A last character that is cut short is left out."""
    decoder = codecs.getincrementaldecoder(json.detect_encoding(data))()
    return io.IncrementalNewlineDecoder(decoder, translate=True).decode(data)


def text_stream(file: io.BufferedReader, errors: str = "strict") -> io.TextIOWrapper:
    """`decode_text`, for a file that is read a part at a time."""
    return io.TextIOWrapper(file, json.detect_encoding(file.peek(4)), errors)


def read_json(path: Path) -> dict[str, Any]:
    """The file's object, or an empty one if there is no such file."""
    if not path.exists():
        return {}
    if not isinstance(fields := read_json_value(path), dict):
        raise ConversionError(f"{path} must hold a JSON object. Restore the file.")
    return fields


def read_json_value(path: Path) -> object:
    try:
        return json.loads(decode_text(_read_bytes(path)))
    except (ValueError, RecursionError) as error:
        raise ConversionError(f"{path} is not valid JSON: {first_line(error)}. Restore the file.") from None


def read_text(path: Path) -> str:
    """The file's text, in whichever Unicode encoding it was saved."""
    try:
        return decode_text(_read_bytes(path))
    except UnicodeError:
        raise ConversionError(f"{path} is not UTF-8 text. Save it as UTF-8, or restore the file.") from None


def unreadable(path: Path, error: OSError) -> ConversionError:
    return ConversionError(f"{path} cannot be read: {error.strerror}. Check its permissions.")


def _read_bytes(path: Path) -> bytes:
    try:
        return path.read_bytes()
    except OSError as error:
        raise unreadable(path, error) from None
