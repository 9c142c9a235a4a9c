"""Fuzz the server's body guard: `python -m scripts.fuzz.bodies -max_total_time=180`.

Any bytes must give an ApiError that can be sent, or a body that is within the limits and holds only text.
The nesting that the guard counts, without parsing, must be the nesting that a parser finds.
"""

import contextlib
import json
import sys
from typing import Any

import atheris

with atheris.instrument_imports(include=["pagecast"]):
    from pagecast.runtime.protocols.anthropic.messages_request import MessagesBody
    from pagecast.runtime.protocols.bodies import MAX_NESTING, parse_body, parse_json
    from pagecast.runtime.protocols.errors import ApiError
    from pagecast.runtime.protocols.openai.chat_request import ChatBody
    from pagecast.runtime.protocols.openai.completions_request import CompletionBody
    from pagecast.runtime.protocols.openai.responses_request import ResponsesBody

_BODIES = (ChatBody, CompletionBody, MessagesBody, ResponsesBody)
_ENDS = (
    (b'{"model":"m","messages":[{"role":"user","content":"a"}],"max_tokens":1', b"}"),
    (b'{"model":"m","prompt":"a"', b"}"),
    (b'{"model":"m","input":"a"', b"}"),
    (b'{"model":"m","input":[{"call_id":"a"', b"}]}"),
    (b'{"model":"m","input":"a","tools":[{"name":"a"', b"}]}"),
    (b'{"model":"m","max_tokens":1,"messages":[{"role":"user","content":[{"text":"a"', b"}]}]}"),
)
"""What stands before and after the fuzzed fields."""
_INNER_KEYS = ("role", "content", "type", "function", "name", "id", "output", "source", "7", "\\udc00")
_KEYS = (*sorted({key for body in _BODIES for key in body.model_fields}), *_INNER_KEYS)
_SCALARS = (
    *(b'"text"', b'"tool_result"', b'"document"', b'"reasoning"', b'"function_call_output"', b'"user"'),
    *(b'"namespace"', b'"custom"', b'"web_search"', b'"web_search_call"', b'"tool_reference"', b'"image"'),
    *(b"1", b"-1", b"3.0", b"1e999", b"9" * 400, b"NaN", b"null", b"true"),
    *(b'"a"', b'"function"', b'"\\ud800"', b'"\\ud83d\\ude00"', b'"\xff"', b'"[\\"{"', b'"\\\\"'),
)


def _value(data: Any, depth: int = 0) -> bytes:
    """JSON, mostly valid, whose keys are the protocol's own."""
    match data.ConsumeIntInRange(0, 4) if depth < 5 else 0:
        case 1:
            return (
                b"["
                + b",".join([_value(data, depth + 1)] * data.ConsumeIntInRange(0, 2 if depth else 17))
                + b"]"
            )
        case 2:
            return b"{" + _fields(data, depth + 1)[1:] + b"}"
        case 3:
            levels = data.ConsumeIntInRange(0, 70)
            return bytes(b"[" * levels + _value(data, depth + 1) + b"]" * levels)
        case 4:
            return bytes(data.ConsumeBytes(3))
    return bytes(data.PickValueInList(list(_SCALARS)))


def _fields(data: Any, depth: int) -> bytes:
    keys = [data.PickValueInList(list(_KEYS)) for _ in range(data.ConsumeIntInRange(0, 2))]
    return b"".join(f',"{key}":'.encode() + _value(data, depth) for key in keys)


def _depth(value: object) -> int:
    return 1 + max(map(_depth, value), default=0) if isinstance(value, list) else 0


def check(raw: bytes) -> None:
    source = atheris.FuzzedDataProvider(raw)
    opening, closing = source.PickValueInList(list(_ENDS))
    data = opening + _fields(source, 0) + closing
    if source.ConsumeBool():
        data = data.decode("latin-1").encode(source.PickValueInList(["utf-8-sig", "utf-16", "utf-32-be"]))
    depth = None
    with contextlib.suppress(ValueError, RecursionError):  # as lists, so that repeated keys count too
        text = data.decode(json.detect_encoding(data), "replace")
        depth = _depth(json.loads(text, object_pairs_hook=lambda pairs: [value for _, value in pairs]))
    try:
        json.dumps(parse_json(data), ensure_ascii=False).encode()
        assert depth is not None
        assert depth <= MAX_NESTING
    except ApiError as error:
        assert "nested" not in error.message or depth is None or depth > MAX_NESTING
    for kind in _BODIES:
        try:
            parse_body(data, kind).model_dump()
        except ApiError as error:
            assert error.status == 400
            json.dumps([error.body(), error.anthropic_body()], ensure_ascii=False).encode()


if __name__ == "__main__":
    atheris.Setup([*sys.argv, "-max_len=100"], check)
    atheris.Fuzz()
