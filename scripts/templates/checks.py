"""The checks. Each raises an AssertionError that shows the input at fault."""

import json
import random
import re
from collections.abc import Iterator, Sequence
from functools import lru_cache
from os.path import commonprefix
from typing import Any

import jsonschema

from pagecast.manifests.reply_format import KEY
from pagecast.runtime.text.chat_types import WORD_PATTERN, Chat, Message, Tool
from pagecast.runtime.text.grammar.schemas import named_keys
from pagecast.runtime.text.tools import markers
from scripts.templates.draws import PLAIN_TOOLS, UNUSUAL_TOOLS, ArgumentDraws, ConversationDraws, tool
from scripts.templates.subject import QUESTION, THOUGHT, Forbidden, Parsed, Subject

_ANSWER = "It is so."
_NAMES = ("edit", "edit_all")


def check_own_format(subject: Subject) -> None:
    """A template that writes calls has its format found."""
    form = subject.template.reply_format
    assert not form.fault, form.fault
    if not form.history.shows_calls:
        for as_text in (False, True):
            try:
                call = _message([("edit", {"key": "7310582"})], as_text=as_text)
                rendered = subject.render([*QUESTION, {"role": "assistant", **call}], PLAIN_TOOLS)
            except Exception:  # a template can raise whatever Python can
                continue
            assert "7310582" not in rendered, "its calls were not found"


def check_answers(subject: Subject) -> None:
    """An answer comes back without markers, apart from its thought, and before any call."""
    history, calls = subject.template.reply_format.history, [("read_file", {"path": "a"})]
    thought = dict.fromkeys(("reasoning_content", "reasoning", "thinking"), THOUGHT)
    answer, call = {"content": _ANSWER}, _message(calls, history.text_arguments, history.null_content)
    replies = [answer, answer | thought]
    if history.shows_calls:
        replies += [
            call,
            call | thought,
            *[call | answer, call | answer | thought] * history.shows_text_with_calls,
        ]
    for reply in replies:
        for text, variables in subject.written(reply, PLAIN_TOOLS):
            parsed = _run(subject, Chat(QUESTION, PLAIN_TOOLS, chat_template_kwargs=variables), text)
            shown = THOUGHT * (THOUGHT in text), _ANSWER * (_ANSWER in text), calls * ("read_file" in text)
            assert (parsed.reasoning, parsed.text.strip(), parsed.calls) == shown, f"{text!r} gave {parsed}"
    for text, variables in subject.written({"content": '{"a": 1}'}, PLAIN_TOOLS):
        chat = Chat(
            QUESTION, PLAIN_TOOLS, response_format={"type": "json_object"}, chat_template_kwargs=variables
        )
        assert _run(subject, chat, text.strip()).text.strip() == '{"a": 1}', text


def check_calls(subject: Subject, seed: int) -> None:
    """The grammar allows drawn calls as the template writes them, and the parser returns them."""
    form, chance = subject.template.reply_format, random.Random(seed)
    draws = ArgumentDraws(chance, _markers(subject))
    drawn = [draws.arguments() for _ in _NAMES]
    while any(_holds_terminator(subject, schema, arguments) for schema, arguments in drawn):
        drawn = [draws.arguments() for _ in _NAMES]
    is_strict = chance.random() < 0.5
    tools = [tool(name, schema, strict=is_strict) for name, (schema, _) in zip(_NAMES, drawn, strict=True)]
    calls = [(name, arguments) for name, (_, arguments) in zip(_NAMES, drawn, strict=True)]
    calls = chance.sample(calls, 1 if form.calls[0].separator is None else chance.randint(1, 2))

    def written(calls: Sequence[tuple[str, Any]]) -> tuple[str, dict[str, Any]]:
        if not form.history.shows_calls:
            return _written_by_us(subject, calls), {}
        return subject.written(
            _message(calls, form.history.text_arguments, form.history.null_content), PLAIN_TOOLS
        )[0]

    text, variables = written(calls)
    chat = Chat(QUESTION, tools, chance.choice(["auto", "required"]), chat_template_kwargs=variables)
    parsed = _run(subject, chat, text)
    assert not parsed.text.strip(), f"{text!r} gave the text {parsed.text!r}"
    if parsed.calls != calls:  # some templates write a null as they write no argument at all
        assert _without_nulls(parsed.calls) == _without_nulls(calls), (
            f"{text!r} gave {parsed.calls}, not {calls}"
        )
        assert written(parsed.calls)[0] == text, f"{text!r} gave {parsed.calls}, not {calls}"
    for name, arguments in parsed.calls:
        jsonschema.validate(arguments, drawn[_NAMES.index(name)][0])


def check_conversation(subject: Subject, seed: int) -> None:
    """The model sees all of a drawn conversation, and each request's prompt starts as the last one's did."""
    chance = random.Random(seed)
    draws, tools = ConversationDraws(chance), chance.choice([[], PLAIN_TOOLS, UNUSUAL_TOOLS])
    messages: list[Message] = []
    earlier, last_text = "", ""
    for turn in draws.turns(chance.randint(1, 7)):
        messages += turn
        prompt, shown = _prompt(subject, messages, tools)
        lost = [
            text
            for text in (*draws.texts, *(each["function"]["name"] for each in tools))
            if text not in prompt
        ]
        lost += ["harbour"] * (tools is UNUSUAL_TOOLS and "harbour" not in prompt)
        assert not lost, f"{lost[0]} is lost from {shown}"
        if last_text and _keeps_prefix(subject, tools) and turn[0]["role"] in ("system", "developer"):
            assert last_text in commonprefix([earlier, prompt]), (
                f"the last turn changes those before it in {shown}"
            )
        # No client asks for a reply to the assistant's own message, which many templates write otherwise.
        has_begun = any(message["role"] == "user" for message in messages) and turn[-1]["role"] != "assistant"
        earlier, last_text = prompt, max(draws.texts, key=prompt.find, default="") if has_begun else ""


def _prompt(subject: Subject, messages: list[Message], tools: Sequence[Tool]) -> tuple[str, str]:
    shown = f"{json.dumps(messages)} with {len(tools)} tools"
    try:
        return subject.prompt(messages, tools), shown
    except Exception as error:
        raise AssertionError(f"{error} {shown}") from error


def _keeps_prefix(subject: Subject, tools: Sequence[Tool]) -> bool:
    """Whether the template itself does, in the plainest chat. Mistral's move the tools to its end."""
    chat = [
        {"role": role, "content": f"74920{n}"}
        for n, role in enumerate(["system", "user", "assistant", "user"])
    ]
    return "749201" in commonprefix([subject.prompt(chat[:2], tools), subject.prompt(chat, tools)])


def _run(subject: Subject, chat: Chat, text: str) -> Parsed:
    try:
        return subject.run(chat, text)
    except Forbidden as error:
        raise AssertionError(f"{error}, for {[each['function'] for each in chat.tools]}") from None


def _message(calls: Sequence[tuple[str, Any]], as_text: bool, null_content: bool = False) -> Message:
    functions = [
        {"name": name, "arguments": json.dumps(given) if as_text else given} for name, given in calls
    ]
    listed = [{"id": f"abcdefgh{n}", "type": "function", "function": f} for n, f in enumerate(functions)]
    return {"content": None if null_content else "", "tool_calls": listed}


def _written_by_us(subject: Subject, calls: Sequence[tuple[str, Any]]) -> str:
    """Where a template writes no calls, a model copies those that pagecast puts into the history."""
    form = subject.template.reply_format.calls[0]
    prompt = subject.prompt([*QUESTION, {"role": "assistant", **_message(calls, as_text=False)}])
    start = prompt.index(form.trigger + form.opening, prompt.index(QUESTION[0]["content"]))
    return prompt[start : prompt.rindex(form.closing) + len(form.closing)]


@lru_cache(1)
def _markers(subject: Subject) -> list[str]:
    """The tags of the template's thoughts and calls, whole markers, and others' tags."""
    form = subject.template.reply_format
    call = form.calls[0]
    texts = [
        call.trigger,
        call.closing,
        call.after_name,
        "</parameter>",
        "</function>",
        "<think>",
        "</think>",
    ]
    texts += [form.thought.opening, form.thought.closing] if form.thought else []
    texts += [call.parameters.before_key, call.parameters.after_string.strip()] if call.parameters else []
    ends = [subject.tokenizer.decode([token], skip_special_tokens=False) for token in subject.stop_ids]
    controls = [t.content for t in subject.backend.get_added_tokens_decoder().values() if t.special]
    # A control token that the format does not name is no text to any parser.
    foreign = [*ends, *(token for token in controls if token not in repr(form))]
    texts = [text for text in texts if text and not any(token in text for token in foreign)]
    if not (form.history.shows_calls and call.parameters):
        return texts
    # Some templates break up a control token in a value, and so cannot write it.
    calls = [_message([("edit", {"a": f"1{text}1"})], form.history.text_arguments) for text in texts]
    return [
        text
        for text, reply in zip(texts, calls, strict=True)
        if f"1{text}1" in subject.written(reply, PLAIN_TOOLS)[0][0]
    ]


def _holds_terminator(subject: Subject, schema: dict[str, Any], arguments: dict[str, Any]) -> bool:
    calls = subject.template.reply_format.calls
    if (form := calls[0].parameters) is None or (form.values == "python" and not form.raw_strings):
        return False
    ends = [form.after_string.partition(KEY)[0]]
    if form.raw_strings:
        if not all(re.fullmatch(WORD_PATTERN, key) for key in arguments.keys() - named_keys(schema)):
            return True  # nothing would show that the string before such a key has ended
        ends = [
            form.after_string + end.replace("${word}", "end")
            for end in markers.after_raw_string(calls, [], _NAMES)
        ]
        ends.append(calls[0].closing.lstrip(")]"))
    # A control token ends a string by itself.
    added = subject.backend.get_added_tokens_decoder().values()
    ends += sorted((t.content for t in added if t.special and t.content in ends[0]), key=ends[0].find)[:1]
    newline = markers.shared_newline(form)
    return any(end in newline + text for text in _strings(arguments) for end in ends)


def _strings(value: object) -> Iterator[str]:
    if isinstance(value, str):
        yield value
    elif isinstance(value, dict | list):
        for item in value.values() if isinstance(value, dict) else value:
            yield from _strings(item)


def _without_nulls(value: object) -> object:
    if isinstance(value, dict):
        return {key: _without_nulls(item) for key, item in value.items() if item is not None}
    return list(map(_without_nulls, value)) if isinstance(value, list | tuple) else value
