"""Markers as patterns: finding one in text that may end in its midst, and spelling a key."""

import re
from collections.abc import Iterable
from functools import lru_cache

from pagecast.manifests.reply_format import NAME, TYPE, WORD, CallFormat, ParameterFormat
from pagecast.runtime.text.chat_types import WORD_PATTERN

CDATA_OPENING, CDATA_CLOSING = "<![CDATA[", "]]>"
_WORD = re.compile(f"({WORD_PATTERN})?")
_TYPE_WORDS = ("number", "integer", "boolean", "null", "object", "array")

INCOMPLETE = -1
"""From `match_end`, for a text that has ended with a proper prefix of the marker."""


def match_end(marker: str, text: str, position: int) -> int | None:
    """Where a marker that starts at `position` ends: an index, INCOMPLETE, or None if it is not there."""
    for index, part in enumerate(marker.split(WORD)):
        if index:
            word = _WORD.match(text, position)
            assert word
            if word.end() == len(text):
                return INCOMPLETE
            if not word[0]:
                return None
            position = word.end()
        if not text.startswith(part, position):
            is_cut = len(text) - position < len(part) and part.startswith(text[position:])
            return INCOMPLETE if is_cut else None
        position += len(part)
    return position


def call_head(form: CallFormat, name: str) -> str:
    """A call from after its trigger to its arguments."""
    return form.opening + name + after_name(form, name)


def after_name(form: CallFormat, name: str) -> str:
    """Any space before a JSON object is left to the object, since a model may not write it."""
    marker = form.after_name.replace(NAME, name)
    return marker if form.parameters else marker.rstrip() or marker


def before_others(form: ParameterFormat) -> list[str]:
    """Each spelling of the marker before a value that is no string."""
    return list(dict.fromkeys(form.before_other.replace(TYPE, word) for word in _TYPE_WORDS))


def spelt_key(form: ParameterFormat, key: str) -> str:
    return key.replace("&", "&amp;").replace('"', "&quot;") if form.html_keys else key


def unspelt_key(form: ParameterFormat, text: str) -> str:
    return text.replace("&quot;", '"').replace("&amp;", "&") if form.html_keys else text


@lru_cache
def shared_newline(form: ParameterFormat) -> str:
    """The line break that ends the marker before a string, and both begins and ends the one after it.

    One line break can then belong to two markers: after an empty string, or one that ends like the marker.
    """
    after = form.after_string
    is_shared = form.before_string.endswith("\n") and after.startswith("\n") and after.endswith("\n")
    return "\n" if is_shared and after.strip() else ""


def after_raw_string(forms: Iterable[CallFormat], keys: Iterable[str], names: Iterable[str]) -> list[str]:
    """What shows that a quote ends a string without escapes: another argument, another call or the end."""
    markers = []
    for form in forms:
        assert form.parameters
        between, equals = form.parameters.between, form.parameters.before_other
        markers += [form.closing, *(between + key + equals for key in (WORD, *keys))]
        if form.separator is not None:
            markers += [form.separator + name + form.after_name for name in names]
    return markers
