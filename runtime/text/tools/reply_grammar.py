"""The grammar of a whole reply: any reasoning, and then calls or an answer.

A grammar is never run over free text. It constrains a reply from its start, from the end of its reasoning
or from the opening of a call, as the parser says. So the only reasoning block in it is an empty one.
"""

import re
from collections.abc import Collection, Mapping

from pagecast.manifests.reply_format import CallFormat
from pagecast.runtime.text.chat_types import ReplyPlan
from pagecast.runtime.text.grammar.lark import LarkBuilder, literal
from pagecast.runtime.text.tools.argument_grammar import arguments_rule

_JSON_LEXEMES = re.compile(r'"[^"]*"|[:,] ?|.', re.DOTALL)


def reply_grammar(plan: ReplyPlan, answer: str | None, strict_tools: Collection[str]) -> str:
    """`answer` is the Lark expression of a `response_format`."""
    rules = LarkBuilder(plan)
    forms = plan.format.calls if plan.tools else ()
    arguments = {
        syntax: {
            name: arguments_rule(rules, schema, syntax, strict=name in strict_tools)
            for name, schema in plan.tools.items()
        }
        for syntax in dict.fromkeys(form.parameters for form in forms)
    }
    options = [_calls(rules, form, arguments[form.parameters]) for form in forms]
    if answer:
        options.append(f"{rules.markers(plan.format.answer_opening)} {rules.rule(answer)}")
    body = rules.rule(*options)
    reasoning = plan.format.thought
    if reasoning is None or plan.answer == "free":
        return rules.lark(body)
    opening = _indented(rules, reasoning.opening.rstrip())
    closing = rules.markers(reasoning.closing.strip())
    return rules.lark(f"({opening} GAP? {closing} GAP?)? {body}")


def _calls(rules: LarkBuilder, form: CallFormat, arguments: Mapping[str, str]) -> str:
    """`arguments` holds the rule of each tool's arguments."""
    after_name = rules.markers(form.after_name)
    call = rules.rule(*(f"{literal(name)} {after_name} {rule}" for name, rule in arguments.items()))
    if not form.trigger:
        first = rules.rule(*(f"{_untagged_opening(form, name)} {rule}" for name, rule in arguments.items()))
    elif isinstance(rules.plan.split_markers(form.trigger)[-1], int):
        first = f"{_indented(rules, form.trigger)} {rules.markers(form.opening)} {call}"
    else:  # the token that ends the trigger may bring its own white space
        first = f"{_indented(rules, form.trigger)} GAP? {rules.markers(form.opening.lstrip())} {call}"
    is_parallel = form.separator is not None and rules.plan.parallel
    others = f"({rules.markers(form.separator or '')} {call})*" if is_parallel else ""
    return rules.rule(f"{first} {others} {rules.markers(form.closing)}")


def _untagged_opening(form: CallFormat, name: str) -> str:
    """Cut into JSON's own lexemes, so that the lexer can follow it and a JSON answer side by side."""
    return " ".join(map(literal, _JSON_LEXEMES.findall(form.opening + name + form.after_name)))


def _indented(rules: LarkBuilder, marker: str) -> str:
    """A marker whose leading white space may be left out."""
    indent = marker[: len(marker) - len(marker.lstrip())]
    return (f"{literal(indent)}? " if indent else "") + rules.markers(marker.lstrip())
