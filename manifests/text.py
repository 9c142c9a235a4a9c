"""From bytes to text. Every file or pipe that a person may have saved is decoded here."""

import codecs
import io
import json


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
