"""Fuzz the parser of a model's reply: `python -m scripts.fuzz.replies -max_total_time=180`.

Whatever a model writes, the result must not depend on how the text was split, no text may be lost unless
a marker was found, and each complete call must name a known tool and carry a JSON object.
"""

import json
import sys
from dataclasses import astuple

import atheris

with atheris.instrument_imports(include=["pagecast"]):
    from pagecast.manifests.reply_format import CallFormat, ParameterFormat, ReplyFormat, ThoughtFormat
    from pagecast.runtime.text.chat_types import ReplyPlan
    from pagecast.runtime.text.tools.known_formats import HERMES
    from pagecast.runtime.text.tools.reply_parser import ReplyParser, merged

_TOOLS = {"look": {"properties": {"a": {"type": "string"}, "b": {"type": "integer"}}}, "look.up": {}}
_THOUGHT = ThoughtFormat("<think>", "</think>")
_FORMS = (
    HERMES,
    CallFormat(
        "<f=", "", ">", "</f>", "</f><f=", ParameterFormat("tagged", "<p=", ">", "</p>", ">", "</p>", "")
    ),
    CallFormat("<py>", "[", "(", ")]", "), ", ParameterFormat("python", "", '="', '"', "=", "", ", ")),
    CallFormat("<c>", "", "{", "}</c>", None, ParameterFormat("quoted", "", ":<q>", "<q>", ":", "", ",")),
)
_VALUES = ("1", '"é"', '"\\ud800"', '"}\\""', "'\\''", "1e999", "NaN", "None", "[" * 990 + "]" * 990)


def _phrases(form: CallFormat) -> list[str]:
    markers = [part for part in astuple(form) if isinstance(part, str)]
    markers += astuple(form.parameters)[1:7] if form.parameters else ['{"a": ']
    heads = [form.trigger + form.opening + name + form.after_name for name in _TOOLS]
    return [*markers, *heads, *_TOOLS, *_VALUES, _THOUGHT.opening, _THOUGHT.closing, *'ab{}[]",:\\ \n']


def _parse(form: CallFormat, pieces: list[str]) -> tuple[str, str, list[tuple[str, str, bool]]]:
    """The thought, the text and the calls."""
    parser = ReplyParser(ReplyPlan(ReplyFormat((form,), _THOUGHT), tools=_TOOLS))
    parts = [*map(parser.push, pieces), parser.push("", last=True)]
    calls = merged(call for part in parts for call in part.calls)
    assert all(isinstance(json.loads(call.arguments.encode()), dict) for call in calls if call.complete)
    return (
        "".join(text for part in parts for text in part.reasoning),
        "".join(text for part in parts for text in part.text),
        [(call.name, call.arguments, call.complete) for call in calls],
    )


def check(raw: bytes) -> None:
    form = _FORMS[sum(raw[:1]) % len(_FORMS)]
    phrases = _phrases(form)
    pieces = [phrases[byte % len(phrases)] for byte in raw[1:]]
    whole = "".join(pieces)
    _, text, calls = result = _parse(form, [whole])
    assert {name for name, _, _ in calls} <= _TOOLS.keys()
    assert text == whole or any(mark in whole for mark in (form.trigger, _THOUGHT.opening, _THOUGHT.closing))
    for split in (pieces, [*whole[:60], whole[60:]]):
        assert _parse(form, split) == result


if __name__ == "__main__":
    atheris.Setup([*sys.argv, "-max_len=16"], check)
    atheris.Fuzz()
