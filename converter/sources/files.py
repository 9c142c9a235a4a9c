"""Reading a source's JSON and text files, with errors that name the file."""

import json
from pathlib import Path
from typing import Any

from pagecast.manifests.errors import ConversionError, first_line
from pagecast.manifests.text import decode_text

CONFIG, ONNX_CONFIG = "config.json", "genai_config.json"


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
