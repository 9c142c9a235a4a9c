"""The grammar of a whole reply: any reasoning, and then calls or an answer.

A grammar is never run over free text. It constrains a reply from its start, from the end of its reasoning
or from the opening of a call, as the parser says. So the only reasoning block in it is an empty one.
"""

import contextlib
import re
from collections.abc import Collection, Mapping, Sequence

from pagecast.manifests.errors import RequestError
from pagecast.manifests.reply_format import NAME, CallFormat
from pagecast.runtime.text.chat_types import SENTINEL, ReplyGrammar, ReplyPlan
from pagecast.runtime.text.grammar.lark import LarkBuilder, literal
from pagecast.runtime.text.tools.argument_grammar import arguments_rule

_JSON_LEXEMES = re.compile(r'"[^"]*"|[:,] ?|.', re.DOTALL)


def reply_grammar(
    rules: LarkBuilder, plan: ReplyPlan, answer: str | None, strict_tools: Collection[str]
) -> ReplyGrammar:
    """`answer` is the expression of a `response_format`, in the same `rules`."""
    form, options = plan.format, []
    free = arguments_rule(rules, plan, {}, strict=False) if plan.tools else ""
    arguments, optional = _arguments(rules, plan, strict_tools, free)
    opening = rules.rule(*map(rules.markers, form.answer_openings or [""]))
    if plan.tools:
        calls = rules.rule(*(_calls(rules, plan, forms, arguments) for forms in _by_start(form.calls)))
        calls += " SOME?" * (form.text_after_calls and plan.answer == "free")
        options.append(f"{opening}? GAP? {calls}" if form.answer_openings else f"GAP? {calls}")
    if answer:
        closing = f"(GAP? {rules.markers(form.answer_closing)})?" if form.answer_closing else ""
        # Or a model that begins with white space would have chosen a call.
        gap = "GAP?" if plan.tools and plan.answer == "json" and not form.answer_openings else ""
        options.append(f"{opening} {gap} {rules.rule(answer)} {closing}")
    start = rules.rule(*options)
    if form.thought and plan.answer != "free":
        opening, closing = (
            rules.markers(edge.strip()) for edge in (form.thought.opening, form.thought.closing)
        )
        # A pattern may take white space for its own, so only the marker's may come before it.
        gap = literal(form.thought.trailing_space) if plan.answer == "pattern" else "GAP?"
        indent = literal(form.thought.opening.removesuffix(form.thought.opening.lstrip()))
        start = f"(({indent and f'{indent}?'} {opening} GAP?)? {closing} {gap})? {start}"
    return ReplyGrammar(rules.lark(start), optional, free, _quotable(plan))


def _arguments(
    rules: LarkBuilder, plan: ReplyPlan, strict_tools: Collection[str], free: str
) -> tuple[dict[str, str], dict[str, str]]:
    """The rule of each tool's arguments, and `ReplyGrammar.optional`."""
    arguments, optional = {}, {}
    for name, schema in plan.tools.items():
        if name in strict_tools:
            arguments[name] = arguments_rule(rules, plan, schema, strict=True)
            continue
        arguments[name] = free
        with contextlib.suppress(RequestError):
            exact = arguments_rule(rules, plan, schema, strict=False)
            arguments[name] = rules.new_name()
            optional[arguments[name]] = exact
    return arguments, optional


def _by_start(forms: Sequence[CallFormat]) -> list[list[CallFormat]]:
    """The formats that begin alike, whose later markers a reply may mix."""
    groups: dict[tuple[str, str], list[CallFormat]] = {}
    for form in forms:
        groups.setdefault((form.trigger.strip(), form.opening.strip()), []).append(form)
    return list(groups.values())


def _calls(
    rules: LarkBuilder, plan: ReplyPlan, forms: Sequence[CallFormat], arguments: Mapping[str, str]
) -> str:
    """One or more calls, in formats that begin alike."""
    if trigger := forms[0].trigger.strip():
        if isinstance(plan.split_markers(trigger)[-1], int):
            gap, openings = "", [form.opening for form in forms]
        else:  # the token that ends the trigger may bring its own white space
            gap, openings = "GAP?", [form.opening.lstrip() for form in forms]
        first = f"{rules.markers(trigger)} {gap} {_call(rules, forms, openings, arguments)}"
    else:
        first = rules.rule(
            *(
                f"{_untriggered_head(rules, form, name)} {rule}"
                for form in forms
                for name, rule in arguments.items()
            )
        )
    separators = [form.separator for form in forms if form.separator is not None and plan.parallel]
    others = f"{_call(rules, forms, separators, arguments)}*" if separators else ""
    # Some templates put white space after the last call too.
    closing = rules.rule(*(rules.padded(form.closing) for form in forms))
    return rules.rule(f"{first} {others} {closing}")


def _call(
    rules: LarkBuilder, forms: Sequence[CallFormat], openings: Sequence[str], arguments: Mapping[str, str]
) -> str:
    """One call, from any of the openings to the end of its arguments."""
    if (parameters := forms[0].parameters) and parameters.raw_strings:  # a whole head ends such a string
        heads = [(opening, form.after_name) for opening in openings for form in forms]
        return rules.rule(
            *(f"{rules.markers(a + name + b)} {rule}" for a, b in heads for name, rule in arguments.items())
        )
    named = []
    for name, rule in arguments.items():
        after_name = rules.rule(*(rules.markers(form.after_name.replace(NAME, name)) for form in forms))
        named.append(f"{literal(name)} {after_name} {rule}")
    return rules.rule(f"{rules.rule(*map(rules.markers, openings))} {rules.rule(*named)}")


def _untriggered_head(rules: LarkBuilder, form: CallFormat, name: str) -> str:
    head = (form.opening + name + form.after_name.replace(NAME, name)).lstrip()
    if not head.startswith(("{", "[")) or SENTINEL.search(head):
        return rules.markers(head)
    # Cut into JSON's own lexemes, so that the lexer can follow it and a JSON answer side by side.
    return " ".join(map(rules.markers, _JSON_LEXEMES.findall(head)))


def _quotable(plan: ReplyPlan) -> dict[int, str]:
    """The format's control tokens, but for those at which the parser would end a string."""
    ends = set[str]()
    for form in plan.format.calls:
        if form.parameters:
            ends.update(SENTINEL.findall(form.parameters.after_string)[:1])
            ends.update(SENTINEL.findall(form.closing) if form.parameters.raw_strings else ())
    return {token.id: token.text for mark, token in plan.controls.items() if plan.tools and mark not in ends}
