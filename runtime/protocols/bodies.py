"""From a request's bytes to a checked body, in time that is linear in their number."""

import json
import re
from typing import Any, TypeVar

import numpy as np
from pydantic import ValidationError

from pagecast.manifests.text import decode_text
from pagecast.runtime.protocols.errors import ApiError, invalid_body
from pagecast.runtime.protocols.fields import RequestBody
from pagecast.runtime.protocols.unknown_fields import ignored_fields, refuse_unknown
from pagecast.runtime.protocols.unsupported import READS_IMAGES

MAX_BODY_BYTES = 4 << 20
MAX_BODY_BYTES_WITH_IMAGES = 96 << 20
"""For a model that reads images. All but their base64 is still held to the lower limit."""
MAX_NESTING = 64
_BASE64 = re.compile(rb"[A-Za-z0-9+/\\_%-]{64,}+")
_SURROGATE = re.compile("[\ud800-\udfff]")
_MAY_HOLD_SURROGATE = re.compile(r"\\u[dD]|[\udc80-\udcff]")

Body = TypeVar("Body", bound=RequestBody)


def max_body_bytes(*, reads_images: bool) -> int:
    return MAX_BODY_BYTES_WITH_IMAGES if reads_images else MAX_BODY_BYTES


def parse_body(data: bytes, kind: type[Body], *, reads_images: bool = False) -> Body:
    """The body as a pydantic model of that kind. Raises an ApiError that names the field at fault."""
    if not isinstance(given := parse_json(data), dict):
        raise ApiError(400, "The body must be a JSON object.")
    refuse_unknown(kind, given)  # first, since a misspelt field may be one that is required
    try:
        body = kind.model_validate(given, context={READS_IMAGES: reads_images})
    except ValidationError as error:
        raise invalid_body(error) from None
    body.ignored = ignored_fields(body, given)
    return body


def parse_json(data: bytes, what: str = "The body") -> Any:
    """Parse JSON, refusing any that is nested too deeply or whose strings are not Unicode text."""
    if len(data) > MAX_BODY_BYTES and len(_BASE64.sub(b"", data)) > MAX_BODY_BYTES:
        raise ApiError(
            413, f"{what} is over the limit of {MAX_BODY_BYTES:,} bytes besides its images. Send less text."
        )
    try:
        text = decode_text(data, errors="surrogateescape")  # so that bad bytes can be traced to a field
        if _nesting(text.encode(errors="replace")) > MAX_NESTING:
            raise ApiError(400, f"The JSON is nested more than {MAX_NESTING} deep. Flatten it.")
        value = json.loads(text)
    except ValueError as error:
        raise ApiError(400, f"{what} is not valid JSON in UTF-8: {error}.") from None
    if _MAY_HOLD_SURROGATE.search(text) and _SURROGATE.search(json.dumps(value, ensure_ascii=False)):
        field = _SURROGATE.sub("?", ".".join(_path_to_surrogate(value) or [what])[:200])
        raise ApiError(
            400, f"{field} holds a lone surrogate or invalid UTF-8. Send valid UTF-8.", param=field
        )
    return value


def _nesting(data: bytes) -> int:
    codes = np.frombuffer(data.replace(b"\\\\", b"").replace(b'\\"', b""), np.uint8)
    outside_strings = codes[~np.logical_xor.accumulate(codes == ord('"'))]
    steps = np.zeros(256, np.int8)
    steps[list(b"[{")], steps[list(b"]}")] = 1, -1
    brackets = steps[outside_strings]
    return int(brackets[brackets != 0].cumsum(dtype=np.int32).max(initial=0))


def _path_to_surrogate(value: object) -> list[str] | None:
    if isinstance(value, str):
        return [] if _SURROGATE.search(value) else None
    if isinstance(value, dict | list):
        for key, item in value.items() if isinstance(value, dict) else enumerate(value):
            if isinstance(key, str) and _SURROGATE.search(key):
                return [key]
            if isinstance(item, str | dict | list) and (rest := _path_to_surrogate(item)) is not None:
                return [str(key), *rest]
    return None
