"""From what a chat asks of its reply to the plan that constrains and parses it."""

import re
from collections.abc import Collection, Mapping
from dataclasses import fields, is_dataclass, replace
from typing import Any, TypeVar, cast

from pagecast.manifests.errors import RequestError
from pagecast.manifests.reply_format import ReplyFormat
from pagecast.runtime.text.chat_types import Chat, ControlToken, ReplyPlan, Schema, any_of
from pagecast.runtime.text.grammar.enforceable import enforceable
from pagecast.runtime.text.grammar.lark import LarkBuilder
from pagecast.runtime.text.grammar.response_format import format_rule, format_schema
from pagecast.runtime.text.tools.reply_grammar import reply_grammar
from pagecast.runtime.text.tools.tool_rules import ToolPolicy

Value = TypeVar("Value")

_FIRST_SENTINEL = 0xDC00  # stop strings take theirs from the other half of the surrogates
_NO_ARGUMENTS = {"type": "object", "additionalProperties": False}


def base_plan(form: ReplyFormat, added_ids: Mapping[str, int], controls: Collection[str]) -> ReplyPlan:
    """The plan for a free reply without tools, from which every other plan for this format is made.

    `added_ids` has the tokenizer's added tokens, of which `controls` are the control tokens.
    """
    markers = "\0".join(_texts(replace(form, fault="")))
    used = dict.fromkeys(
        re.findall(any_of(text for text in added_ids if text.strip() and text in markers), markers)
    )
    sentinels = {text: chr(_FIRST_SENTINEL + number) for number, text in enumerate(used) if text in controls}
    return ReplyPlan(
        _with_sentinels(form, re.compile(any_of(sentinels)), sentinels),
        {sentinel: ControlToken(added_ids[text], text) for text, sentinel in sentinels.items()},
        {text: added_ids[text] for text in used if text not in sentinels},
    )


def plan_reply(chat: Chat, tools: ToolPolicy, base: ReplyPlan, reasoning_is_open: bool | None) -> ReplyPlan:
    """`reasoning_is_open` is what the prompt has decided. If it is None, the model may reason or not."""
    rules = LarkBuilder(base.marker_tokens)
    answer = format_rule(rules, chat.response_format)
    is_required = tools.is_required
    if chat.continue_final_message and (answer or is_required):
        raise RequestError(
            "continue_final_message cannot go with response_format or a required tool, which constrain a "
            "reply from its start. Drop one."
        )
    form = base.format
    if reasoning_is_open is False:
        form = replace(form, thought=None)
    if (answer or is_required) and form.calls[0].trigger:  # a constrained model cannot omit its markers
        form = replace(form, calls=tuple(call for call in form.calls if call.trigger))
    strict = {name for name, function in tools.functions.items() if function.get("strict")}
    is_json = format_schema(chat.response_format)[0] is not None
    plan = replace(
        base,
        format=form,
        starts_in_reasoning=bool(reasoning_is_open),
        continues_message=chat.continue_final_message,
        tools={name: _parameters(function, name in strict) for name, function in tools.functions.items()},
        parallel=tools.parallel,
        answer="none" if is_required else "free" if not answer else "json" if is_json else "pattern",
        needs_grammar=bool(is_required or answer or strict),
    )
    if not (plan.tools or answer):
        return plan
    return replace(plan, grammar=reply_grammar(rules, plan, None if is_required else answer, strict))


def _parameters(function: Mapping[str, Any], strict: bool) -> Schema:
    schema = enforceable(function.get("parameters") or _NO_ARGUMENTS, strict=strict)
    if schema.get("properties") == {}:  # how most frameworks describe a function without arguments
        schema.setdefault("additionalProperties", False)
    return schema


def _texts(value: object) -> list[str]:
    """Every string in a format."""
    if is_dataclass(value):
        value = tuple(getattr(value, field.name) for field in fields(value))
    if isinstance(value, tuple):
        return [text for item in value for text in _texts(item)]
    return [value] if isinstance(value, str) else []


def _with_sentinels(value: Value, controls: re.Pattern[str], sentinels: Mapping[str, str]) -> Value:
    """A copy of a format with a sentinel in place of each control token."""
    if is_dataclass(value) and not isinstance(value, type):
        changes = {
            f.name: _with_sentinels(getattr(value, f.name), controls, sentinels) for f in fields(value)
        }
        return cast(Value, replace(value, **changes))
    if isinstance(value, tuple):
        return cast(Value, tuple(_with_sentinels(item, controls, sentinels) for item in value))
    if isinstance(value, str):
        return cast(Value, controls.sub(lambda match: sentinels[match[0]], value))
    return value
