"""Inferring a call format from sample calls, and the formats of models whose templates show none."""

import json
import re
from collections.abc import Collection
from dataclasses import replace
from itertools import takewhile
from typing import Any, Literal

from pagecast.manifests.reply_format import CallFormat, ParameterFormat, ReplyFormat

NAMES = ("zq_first", "zq_second")
CALL_ID = "zq7301946"
SAMPLE_ARGUMENTS: dict[str, Any] = {"zq_text": "zq6620938", "zq_number": 3057281, "zq_count": 8462019}
"""In the reverse of alphabetical order, which shows whether a template sorts them."""
TAG = re.compile(r"<[^<>\s]+>|\[/?[A-Z_]+\]")

HERMES = CallFormat(
    trigger="<tool_call>",
    opening='\n{"name": "',
    after_name='", "arguments": ',
    closing="}\n</tool_call>",
    separator='}\n</tool_call>\n<tool_call>\n{"name": "',
)
_JSON_OPENING = HERMES.opening.lstrip()
_JSON_LIST = CallFormat("<|tool_call|>", f"[{_JSON_OPENING}", HERMES.after_name, "}]", f"}}, {_JSON_OPENING}")
_PYTHON = ParameterFormat("python", "", '="', '"', "=", "", ", ")
_BY_TOKEN = (
    CallFormat("<|tool_call_start|>", "[", "(", ")]<|tool_call_end|>", "), ", _PYTHON),  # LFM2
    _JSON_LIST,  # Granite 3
)
# Servers give calls their ids. A template shows them, but the model does not write them.
_ID = re.compile(rf',\s*"\w+":\s*"{CALL_ID}"|"\w+":\s*"{CALL_ID}",\s*|(?:{TAG.pattern})?{CALL_ID}')


def fallback_format(added_tokens: Collection[str]) -> CallFormat:
    """For a template that writes no calls: the format whose trigger the model has a token for, or Hermes'."""
    return next((form for form in _BY_TOKEN if form.trigger in added_tokens), HERMES)


def common_prefix(*texts: str) -> str:
    """The texts' common prefix, less a tag inside which they diverge."""
    columns = takewhile(lambda column: len(set(column)) == 1, zip(*filter(None, texts), strict=False))
    return re.sub(r"<[^<>]*$|\[[^\[\]]*$", "", "".join(column[0] for column in columns))


def infer_call_format(empty: str, one: str, two: str) -> CallFormat | None:
    """The format of three sample replies: a call without arguments, one with, and two with."""
    empty, one, two = (_ID.sub("", text).rstrip() for text in (empty, one, two))
    start, named, rest = one.partition(NAMES[0])
    if not named or not start.strip():
        return None
    parameters = None
    if span := _json_span(rest):
        after_name, arguments, closing = rest[: span[0]], rest[span[0] : span[1]], rest[span[1] :]
    else:
        bare = empty.partition(NAMES[0])[2]
        after_name = common_prefix(rest, bare)
        closing = min(bare[len(after_name) :], rest[len(after_name) :], key=len)
        closing = closing if rest.endswith(closing) else closing.lstrip()
        arguments = rest[len(after_name) :].removesuffix(closing)
        if not closing or not (parameters := _parameter_format(arguments)):
            return None
    separator = None
    if NAMES[1] in two and (parts := two.split(arguments))[2:]:
        separator, closing = parts[1].partition(NAMES[1])[0], parts[2]
    if start.lstrip().startswith(("{", "[")) and not TAG.match(start.lstrip()):
        trigger, start = "", start.lstrip()
    else:
        tag = TAG.match(start, len(start) - len(start.lstrip()))
        trigger = start[: tag.end()] if tag else re.split(r"\s*[{\[]|\s*$", start)[0]
    return CallFormat(trigger, start[len(trigger) :], after_name, closing, separator, parameters)


def _json_span(text: str) -> tuple[int, int] | None:
    for brace in re.finditer(r"\{", text):
        try:
            value, end = json.JSONDecoder().raw_decode(text, brace.start())
        except ValueError:
            continue
        if value == SAMPLE_ARGUMENTS:
            return brace.start(), end
    return None


def _parameter_format(text: str) -> ParameterFormat | None:
    """The markers around the keys and values of SAMPLE_ARGUMENTS."""
    string_key, *_ = SAMPLE_ARGUMENTS
    keys = sorted(SAMPLE_ARGUMENTS, key=text.find)
    samples = [re.escape(str(part)) for key in keys for part in (key, SAMPLE_ARGUMENTS[key])]
    if not (match := re.fullmatch("(.*?)".join(["", *samples, ""]), text, re.DOTALL)):
        return None
    before_key, *gaps = match.groups()
    before, after = dict(zip(keys, gaps[::2], strict=True)), dict(zip(keys, gaps[1::2], strict=True))
    sorts_keys, middle = keys[-1] == string_key, keys[1]
    # Only the last value's marker stands alone. The others run on into the next key's.
    if sorts_keys:
        after_string = after[string_key]
        after_other = after_string if before[middle] == before[string_key] or before_key else ""
    else:
        after_other = after[keys[-1]]
    to_next_key = after[middle].removeprefix(after_other)
    if not sorts_keys:
        after_string = after[string_key].removesuffix(to_next_key)
    if not (after_string and before[middle] and before[string_key] and to_next_key.endswith(before_key)):
        return None
    values: Literal["tagged", "python", "quoted"] = "tagged"
    if not after_other:
        values = "python" if after_string in ("'", '"') else "quoted"
    between = to_next_key.removesuffix(before_key)
    markers = (before_key, before[string_key], after_string, before[middle], after_other, between)
    return ParameterFormat(values, *markers, sorts_keys)


def with_variants(found: ReplyFormat) -> ReplyFormat:
    """Add the ways in which models are known to write otherwise than their templates do."""
    (call,) = found.calls
    tags = TAG.findall(found.answer_opening)
    if found.thought and len(tags) == len(set(tags)) == 2 and call.after_name.startswith(tags[0]):
        # Channels, as in gpt-oss. The template names the tool before the channel, and the model after it.
        # It may also say a few words on the calls' channel first.
        channel = call.after_name.removesuffix(tags[1]).split()[0]
        after_name = f" <|constrain|>json{tags[1]}" if tags[0] == "<|channel|>" else f" json{tags[1]}"
        usual = replace(call, trigger=channel + call.trigger, after_name=after_name)
        silent = (*found.silent, channel + tags[1], found.thought.closing.strip())
        return replace(found, calls=(call, usual), silent=silent)
    if call.parameters and call.parameters.values == "tagged" and call.opening.strip().startswith("<"):
        # After some text, such models may leave out the outer tag.
        return replace(found, calls=(call, replace(call, trigger=call.opening.strip(), opening="")))
    if call.opening.lstrip() != _JSON_OPENING:
        return found
    # Small models leave out the tags, and Llama 3 may copy the type from the tool's description.
    bare = CallFormat("", _JSON_OPENING, call.after_name, "}", None)
    others = [bare if call.trigger else replace(bare, opening='{"type": "function", "name": "')]
    if call == HERMES and not found.history.shows_calls:  # a model may have learnt to list its calls
        others.append(replace(_JSON_LIST, trigger=call.trigger, closing="}]</tool_call>"))
    return replace(found, calls=(call, *others))
