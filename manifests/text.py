"""From bytes to text. Every file or pipe that a person may have saved is decoded here."""

import io
import json


def decode_text(data: bytes, errors: str = "strict") -> str:
    """Text in UTF-8, UTF-16 or UTF-32, less any BOM, with "\\n" for each line end. Raises UnicodeError."""
    return io.TextIOWrapper(io.BytesIO(data), json.detect_encoding(data), errors).read()
