"""The grammar of one tool's arguments, in the model's own syntax."""

import json
from collections.abc import Mapping

from pagecast.manifests.errors import RequestError
from pagecast.manifests.reply_format import ParameterFormat
from pagecast.runtime.text.chat_types import SENTINEL, Schema
from pagecast.runtime.text.grammar import schemas
from pagecast.runtime.text.grammar.lark import LarkBuilder, json_rule, literal

_OBJECT = {"type", "properties", "required", "additionalProperties"}
_STRING = {"type", "minLength", "maxLength", "pattern", "format"}
_ARRAY = {"type", "items", "minItems", "maxItems"}
_DATE = r"[0-9]{4}-(0[1-9]|1[0-2])-(0[1-9]|[12][0-9]|3[01])"
_TIME = r"([01][0-9]|2[0-3]):[0-5][0-9]:[0-5][0-9](\.[0-9]+)?(Z|[+-]([01][0-9]|2[0-3]):[0-5][0-9])"
_FORMATS = {
    "date": _DATE,
    "time": _TIME,
    "date-time": f"{_DATE}T{_TIME}",
    "uuid": "[0-9a-fA-F]{8}(-[0-9a-fA-F]{4}){3}-[0-9a-fA-F]{12}",
    "email": r"[A-Za-z0-9_%+-]+(\.[A-Za-z0-9_%+-]+)*@[A-Za-z0-9-]+(\.[A-Za-z0-9-]+)+",
    "uri": r"[A-Za-z][A-Za-z0-9+.-]*:[!#-;=?-\[\]_a-z~]*",
}
_IN_SINGLE_QUOTES = r"""([^'\\]|\\['"\\nrt])"""


def arguments_rule(rules: LarkBuilder, schema: Schema, form: ParameterFormat | None, *, strict: bool) -> str:
    """A Lark expression for the arguments that fit a tool's schema."""
    if form is None:
        return rules.rule(json_rule({**schema, "type": "object"}, strict=strict))
    try:
        return rules.rule(_Parameters(rules, schema, form, strict).arguments())
    except RecursionError:
        raise RequestError("A tool's schema is nested too deeply. Simplify it.") from None


class _Parameters:
    """Writes the rules for arguments that are not one JSON object.

    Where a value's schema is more than its syntax can express, the value is written as JSON, which the
    parser reads in every syntax.
    """

    def __init__(self, rules: LarkBuilder, root: Schema, form: ParameterFormat, strict: bool) -> None:
        self._rules, self._root, self._form, self._strict = rules, root, form, strict
        self._comma, self._colon = (",", ":") if form.values == "quoted" else (", ", ": ")
        self._values: dict[str, str] = {}

    def arguments(self) -> str:
        schema, markers = schemas.resolved(self._root, self._root), self._rules.markers
        self._refuse_unenforced(schema, _OBJECT)
        before, between = markers(self._form.before_key), markers(self._form.between)
        if self._is_dictionary(schema):
            key = self._rules.terminal("/[A-Za-z_][A-Za-z0-9_-]{0,63}/")
            return self._list(
                f"{before} {key} {self._parameter(schema.get('additionalProperties'))}", between
            )
        fields = {
            key: f"{before} {literal(key)} {self._parameter(value)}"
            for key, value in self._properties(schema).items()
        }
        return self._in_order(fields, schema, between)

    def _parameter(self, schema: object) -> str:
        """What follows a key."""
        form, markers = self._form, self._rules.markers
        if form.values != "tagged":
            return f"{markers(form.before_other)} {self._value(schema)}"
        strings, others = [], []
        for member in self._typed(schema):
            if (constants := schemas.constants_of(member)) is not None:
                texts = [value for value in constants if isinstance(value, str)]
                strings += [f"{literal(text)} {markers(form.after_string)}" for text in texts]
                others += [self._constant(value) for value in constants if not isinstance(value, str)]
            elif member["type"] == "string":
                strings.append(self._bare_string(member))
            else:
                others.append(self._scalar(member))
        options = [f"{markers(form.before_string)} {self._rules.rule(*strings)}"] if strings else []
        if others:
            value = self._rules.rule(*others)
            options.append(f"{markers(form.before_other)} {value} {markers(form.after_other)}")
        return self._rules.rule(*options)

    def _value(self, schema: object) -> str:
        """A literal of Python, or of JSON with bare keys."""
        if (key := json.dumps(schema)) not in self._values:
            name = self._values[key] = self._rules.new_name()
            self._rules.define(name, *map(self._member, self._typed(schema)))
        return self._values[key]

    def _member(self, schema: Schema) -> str:
        keywords = schema.keys() - schemas.ANNOTATIONS
        if (constants := schemas.constants_of(schema)) is not None:
            return self._rules.rule(*map(self._constant, constants))
        if schema["type"] == "string" and self._form.values == "quoted":
            return f"{self._rules.markers(self._form.after_string)} {self._bare_string(schema)}"
        if schema["type"] == "string" and keywords <= {"type", "minLength", "maxLength"}:
            return self._rules.rule(self._json(schema), f"/'{_IN_SINGLE_QUOTES}{_length(schema)}'/")
        if schema["type"] == "array" and keywords <= _ARRAY and not isinstance(schema.get("items"), list):
            item, comma = self._value(schema.get("items")), literal(self._comma)
            return f'"[" {self._list(item, comma, schema.get("minItems", 0), schema.get("maxItems"))} "]"'
        if schema["type"] == "object" and keywords <= _OBJECT:
            return f'"{{" {self._fields(schema)} "}}"'
        return self._scalar(schema)

    def _fields(self, schema: Schema) -> str:
        is_bare, comma, colon = self._form.values == "quoted", literal(self._comma), literal(self._colon)
        if self._is_dictionary(schema):
            key = r"/[\w-][\w .-]{0,63}/" if is_bare else self._value({"type": "string"})
            return self._list(f"{key} {colon} {self._value(schema.get('additionalProperties'))}", comma)
        fields = {}
        for name, value in self._properties(schema).items():
            key = literal(name) if is_bare and name.isidentifier() else self._constant(name)
            fields[name] = f"{key} {colon} {self._value(value)}"
        return self._in_order(fields, schema, comma)

    def _constant(self, value: object) -> str:
        spellings = [json.dumps(value, ensure_ascii=False)]
        if self._form.values == "quoted":
            if isinstance(value, str):
                quote = self._rules.markers(self._form.after_string)
                return f"{quote} {literal(value)} {quote}"
        elif value is None or isinstance(value, bool) or (isinstance(value, str) and value.isprintable()):
            spellings.append(repr(value))
        return self._rules.rule(*map(literal, dict.fromkeys(spellings)))

    def _scalar(self, schema: Schema) -> str:
        """Templates that are written in Jinja often spell true, false and null as Python does."""
        constants: dict[str, tuple[bool | None, ...]] = {"boolean": (True, False), "null": (None,)}
        if values := constants.get(schema["type"]):
            return self._rules.rule(*map(self._constant, values))
        return self._json(schema)

    def _json(self, schema: Schema) -> str:
        definitions = {k: self._root[k] for k in ("$defs", "definitions") if k in self._root}
        return self._rules.rule(json_rule({**definitions, **schema}, strict=self._strict))

    def _bare_string(self, schema: Schema) -> str:
        """A string without quotes or escapes, and the marker that ends it."""
        known_format = _FORMATS.get(str(schema.get("format")))
        self._refuse_unenforced(schema, _STRING if known_format else _STRING - {"format"})
        parts = [f"/(?s:.){_length(schema)}/"]
        if known_format:
            parts.append(_regex(known_format))
        if isinstance(pattern := schema.get("pattern"), str):
            start = "" if pattern.startswith("^") else "ANY"
            end = "" if pattern.endswith("$") and not pattern.endswith(r"\$") else "ANY"
            core = pattern[not start : len(pattern) - (not end)]
            parts.append(f"({start} {_regex(f'(?:{core})')} {end})")
        closing = self._form.after_string
        if not SENTINEL.search(closing):
            parts.append(f"~(ANY {literal(closing.strip() or closing)} ANY)")
        # The lexer never goes back, so the marker's own text has to be part of the string's lexeme.
        head = next(iter(self._rules.plan.split_markers(closing)))
        text = head if isinstance(head, str) else ""
        string = self._rules.terminal(f"({' & '.join(parts)}) {literal(text)}")
        return f"{string} {self._rules.markers(closing[len(text) :])}"

    def _typed(self, schema: object) -> list[Schema]:
        """The members of a union, each with a type or with constants."""
        whole = schemas.resolved(schema, self._root)
        if self._strict and isinstance(whole.get("oneOf"), list):  # it is anyOf only if no members overlap
            types = [schemas.types_of(member, self._root) for member in whole["oneOf"]]
            if set(types) == {frozenset({"object"})}:
                return [{**whole, "type": "object"}]  # as JSON, where llguidance looks for their tag
            is_enum = all("const" in member for member in schemas.alternatives(whole, self._root))
            if not is_enum and sum(map(len, types)) > len(frozenset().union(*types)):
                self._refuse_unenforced({"oneOf": ()}, set())
        members = list[Schema]()
        for member in schemas.alternatives(schema, self._root):
            is_typed = isinstance(member.get("type"), str) or schemas.constants_of(member) is not None
            members += (
                [member] if is_typed else [{**member, "type": name} for name in sorted(schemas.JSON_TYPES)]
            )
        return members

    def _properties(self, schema: Schema) -> Mapping[str, object]:
        properties = dict(schemas.properties_of(schema))
        properties |= {key: True for key in _required(schema) if key not in properties}
        keys = sorted(properties, key=str.lower) if self._form.sorts_keys else properties
        return {key: properties[key] for key in keys}

    def _is_dictionary(self, schema: Schema) -> bool:
        return not self._properties(schema) and schema.get("additionalProperties") is not False

    def _in_order(self, fields: Mapping[str, str], schema: Schema, comma: str) -> str:
        """The fields in their order, with commas between them. Those that are not required may be absent."""
        required, rule = _required(schema), self._rules.rule
        first = later = ""
        for key, field in reversed(list(fields.items())):
            if key in required:
                first, later = rule(f"{field} {later}"), rule(f"{comma} {field} {later}")
            else:
                first, later = rule(f"{field} {later}", first), rule(f"({comma} {field})? {later}")
        return first

    def _list(self, item: str, comma: str, minimum: object = 0, maximum: object = None) -> str:
        if maximum == 0:
            return ""
        further = max(minimum - 1, 0) if isinstance(minimum, int) else 0
        count = f"{{{further},{maximum - 1 if isinstance(maximum, int) else ''}}}"
        items = item if maximum == 1 else f"{item} {self._rules.rule(f'{comma} {item}')}{count}"
        return items if minimum else f"({items})?"

    def _refuse_unenforced(self, schema: Schema, enforced: set[str]) -> None:
        if self._strict and (others := sorted(schema.keys() - enforced - schemas.ANNOTATIONS)):
            keyword = f"format {schema['format']!r}" if others[0] == "format" else repr(others[0])
            raise RequestError(
                f"A strict tool's schema has {keyword:.60}, which cannot be enforced there in this "
                "model's call format. Remove it, or drop strict."
            )


def _required(schema: Schema) -> list[str]:
    required = schema.get("required")
    return [key for key in required if isinstance(key, str)] if isinstance(required, list) else []


def _length(schema: Schema) -> str:
    """The repeat count, in a regular expression, of a string's characters."""
    minimum, maximum = schema.get("minLength", 0), schema.get("maxLength", "")
    if type(minimum) is not int or not (maximum == "" or type(maximum) is int):
        raise RequestError("minLength and maxLength in a tool's schema must be whole numbers.")
    return f"{{{minimum},{maximum}}}"


def _regex(pattern: str) -> str:
    return "/" + pattern.replace("\\/", "/").replace("/", "\\/").replace("\n", "\\n") + "/"
