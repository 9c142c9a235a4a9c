"""Fields that a body does not declare: which are ignored, which are refused, and telling people of them.

Clients gain fields with each release, so one that is unknown is ignored, unless it looks like a typo or is
known to change the result.
"""

import logging
from collections.abc import Iterable, Iterator
from functools import cache
from itertools import islice
from urllib.parse import quote

from pagecast.runtime.protocols.errors import ApiError
from pagecast.runtime.protocols.fields import Body, HostedTool, Json, LenientBody

MAX_NAMED, MAX_NAME_CHARACTERS, MAX_LOGGED = 32, 64, 256
_MAX_EXAMINED = 256  # in one object; whoever sends more than that has made no typo
_MORE = "..."
_TOOL_TYPES = "function", "custom", "namespace"


def refuse_unknown(kind: type[Body], given: Json, where: str = "") -> None:
    """Raise a 400 for a field of this one object that it would be wrong to ignore."""
    declared = _declared(kind)
    for name, lack in kind.unsupported.items():
        if name not in declared and given.get(name) not in (None, *lack.neutral):
            raise ApiError(400, f"{where}{name}: this parameter is not supported. {lack.cure}.", where + name)
    for name in _unknown(kind, given):
        if meant := next((real for real in declared if _is_one_edit(name, real)), None):
            field = where + name
            raise ApiError(400, f"{field}: there is no such parameter. Did you mean {meant}?", field)


def ignored_fields(body: Body, given: Json) -> tuple[str, ...]:
    """What was left out of a checked body, at any depth: a few short names, safe in a header or a log."""
    names = dict.fromkeys(quote(name[:MAX_NAME_CHARACTERS], safe="") for name in _walk(body, given, ""))
    named = [name[:MAX_NAME_CHARACTERS] or '""' for name in islice(names, MAX_NAMED)]
    return (*named, _MORE) if len(names) > MAX_NAMED else tuple(named)


class IgnoredFieldLog:
    """Logs each ignored field once, and only so many, since a client chooses their names."""

    def __init__(self, logger: logging.Logger) -> None:
        self._logger, self._logged = logger, set[str]()

    def note(self, names: Iterable[str]) -> None:
        for name in names:
            if name not in self._logged and name != _MORE and len(self._logged) < MAX_LOGGED:
                self._logged.add(name)
                self._logger.warning("Ignoring %s in requests, since pagecast has no use for it.", name)
                if len(self._logged) == MAX_LOGGED:
                    self._logger.warning("That makes %d ignored fields. No more will be logged.", MAX_LOGGED)


def _walk(body: Body, given: Json, where: str) -> Iterator[str]:
    """Only the checked value tells which alternative of a union an object is, so the two go side by side."""
    yield from (where + name for name in _unknown(type(body), given))
    for name, attribute in _declared(type(body)).items():
        if attribute not in body.model_fields_set or given.get(name) is None:
            continue
        value = getattr(body, attribute)
        pairs = zip(value, given[name], strict=True) if isinstance(value, list) else [(value, given[name])]
        for inner, fields in pairs:
            if isinstance(inner, HostedTool):
                _refuse_misspelt_type(inner.type, where + name)
                yield f"{where}{name}.{inner.type}"
            elif isinstance(inner, Body) and not isinstance(inner, LenientBody):
                refuse_unknown(type(inner), fields, f"{where}{name}.")
                yield from _walk(inner, fields, f"{where}{name}.")
            else:  # a list's items are all of one sort
                break


def _refuse_misspelt_type(kind: str, field: str) -> None:
    if meant := next((real for real in _TOOL_TYPES if kind != real and _is_one_edit(kind, real)), None):
        raise ApiError(400, f"{field}: no tool has the type {kind!r}. Did you mean {meant}?", field)


@cache
def _declared(kind: type[Body]) -> dict[str, str]:
    """Each field's attribute, by its name in JSON."""
    return {field.alias or attribute: attribute for attribute, field in kind.model_fields.items()}


def _unknown(kind: type[Body], given: Json) -> Iterator[str]:
    declared = _declared(kind)
    names = (name for name, value in given.items() if value is not None and name not in declared)
    return islice((name for name in names if name not in kind.unsupported), _MAX_EXAMINED)


def _is_one_edit(name: str, real: str) -> bool:
    """Whether one character was added, dropped or changed, or two neighbours were swapped."""
    if abs(len(name) - len(real)) > 1:
        return False
    if len(real) == 1 and len(name) <= 1:  # every letter is one edit from `n`
        return name.lower() == real
    same = next((i for i in range(len(real)) if name[i : i + 1] != real[i]), len(real))
    ours, theirs = real[same:], name[same:]
    return theirs in (ours[1:], ours[1::-1] + ours[2:]) or theirs[1:] in (ours, ours[1:])
