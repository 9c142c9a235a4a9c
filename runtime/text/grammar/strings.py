"""Terminals' expressions for the strings that a schema allows, with escapes and without."""

import re
from itertools import pairwise

from pagecast.manifests.errors import RequestError
from pagecast.runtime.text.chat_types import Schema
from pagecast.runtime.text.grammar.lark import literal, regex

_DATE = r"[0-9]{4}-((0[1-9]|1[0-2])-(0[1-9]|[12][0-9])|(0[13-9]|1[0-2])-30|(0[13578]|1[02])-31)"
_TIME = r"([01][0-9]|2[0-3]):[0-5][0-9]:[0-5][0-9](\.[0-9]+)?(Z|[+-]([01][0-9]|2[0-3]):[0-5][0-9])"
FORMATS = {
    "date": _DATE,
    "time": _TIME,
    "date-time": f"{_DATE}T{_TIME}",
    "uuid": "[0-9a-fA-F]{8}(-[0-9a-fA-F]{4}){3}-[0-9a-fA-F]{12}",
    "email": r"[A-Za-z0-9_%+-]+(\.[A-Za-z0-9_%+-]+)*@[A-Za-z0-9-]+(\.[A-Za-z0-9-]+)+",
    "uri": r"[A-Za-z][A-Za-z0-9+.-]*:[!#-;=?-\[\]_a-z~]*",
}
"""Those that are enforced in a string that is not JSON."""

_PATTERN_PIECE = re.compile(r"\\.|\[(\\.|[^]\\])*+\]?|.", re.DOTALL)
_HEX = "[0-9a-fA-F]"
_UNICODE = rf"\\u([0-9a-ce-fA-CE-F]{_HEX}{{3}}|[dD][0-7]{_HEX}{{2}})"
_SURROGATES = rf"\\u[dD][89abAB]{_HEX}{{2}}\\u[dD][c-fC-F]{_HEX}{{2}}"
_JSON_ESCAPES = rf'\\["\\\/bfnrt]|{_UNICODE}|{_SURROGATES}'
_PYTHON_ESCAPES = rf"{_JSON_ESCAPES}|\\'|\\x{_HEX}{{2}}|\\U00(0[1-9a-fA-F]|10){_HEX}{{4}}"


def json_string(schema: Schema) -> str:
    """A JSON string whose schema limits at most its length."""
    return rf'/"([^"\\\x00-\x1F]|{_JSON_ESCAPES}){_length(schema)}"/'


def python_string(schema: Schema) -> str:
    """The same in Python's syntax, which here includes JSON's."""
    return " | ".join(
        rf"/{quote}([^{quote}\\]|{_PYTHON_ESCAPES}){_length(schema)}{quote}/" for quote in "\"'"
    )


def unescaped_string(schema: Schema, quote: str) -> str:
    """A quoted string that needs no escapes."""
    return rf"{literal(quote)} ({bare_text(schema)} & /[^{quote}\\\x00-\x1F]*/) {literal(quote)}"


def bare_text(schema: Schema) -> str:
    """A string's own characters."""
    parts = [f"/(?s:.){_length(schema)}/"]
    if known_format := FORMATS.get(str(schema.get("format"))):
        parts.append(regex(known_format))
    if isinstance(pattern := schema.get("pattern"), str):
        parts.append(pattern_text(pattern))
    return " & ".join(parts)


def pattern_text(pattern: str) -> str:
    """The texts in which a schema's `pattern` finds a match."""
    cuts, depth = [-1], 0
    for piece in _PATTERN_PIECE.finditer(pattern):
        depth += {"(": 1, ")": -1}.get(piece[0], 0)
        cuts += [piece.start()] * (piece[0] == "|" and depth == 0)
    return f"({' | '.join(_branch_text(pattern[a + 1 : b]) for a, b in pairwise([*cuts, len(pattern)]))})"


def _branch_text(pattern: str) -> str:
    start = "" if pattern.startswith("^") else "ANY"
    end = "" if pattern.endswith("$") and not pattern.endswith(r"\$") else "ANY"
    core = pattern[not start : len(pattern) - (not end)]
    return f"({start} {regex(f'(?:{core})')} {end})"


def is_open_ended(schema: Schema) -> bool:
    """Whether any text may be appended to a string that fits."""
    return not schema.keys() & {"maxLength", "pattern"} and str(schema.get("format")) not in FORMATS


def _length(schema: Schema) -> str:
    """The repeat count, in a regular expression, of a string's characters."""
    minimum, maximum = schema.get("minLength", 0), schema.get("maxLength", "")
    if type(minimum) is not int or not (maximum == "" or type(maximum) is int):
        raise RequestError("minLength and maxLength in a schema must be whole numbers.")
    return f"{{{minimum},{maximum}}}"
