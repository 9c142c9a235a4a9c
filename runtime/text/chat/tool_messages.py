"""Adapting tools, tool calls and earlier reasoning to what a chat template can render."""

import hashlib
import json
from collections.abc import Mapping, Sequence
from typing import Any

from pagecast.manifests.reply_format import CallFormat, ParameterFormat, ReplyFormat
from pagecast.runtime.text.chat_types import Message, Tool
from pagecast.runtime.text.tools.reply_parser import ID_LENGTH

_INSTRUCTIONS = """These functions are available, each described by a JSON schema:
<tools>
{tools}
</tools>
To use one, reply in this form:
{example}"""


def adapt_messages(
    messages: list[Message], tools: Sequence[Tool], form: ReplyFormat, answer_schema: object
) -> list[Message]:
    """The conversation as this template wants it. What it cannot render becomes text."""
    history = form.history
    if history.shows_calls and form.calls[0].separator is None:
        messages = _split_parallel_calls(messages)
    adapted: list[Message] = []
    previous_role = None
    for given in messages:
        message = dict(given)
        if history.short_ids:
            _shorten_ids(message)
        if message["role"] == "tool" and not history.shows_results:
            text = f"<tool_response>\n{message['content']}\n</tool_response>"
            if previous_role == "tool":  # many templates insist that roles alternate
                text = f"{adapted.pop()['content']}\n{text}"
            message = {"role": "user", "content": text}
        if "tool_calls" in message:
            _adapt_calls(message, form)
        if message["role"] == "assistant":
            _adapt_reasoning(message, form)
        adapted.append(message)
        previous_role = given["role"]
    if tools and not history.shows_tools:
        call = form.calls[0]
        example = f"the function's name{call.after_name}{'...' if call.parameters else '{...}'}"
        instructions = _INSTRUCTIONS.format(
            tools="\n".join(_dumps(tool["function"]) for tool in tools),
            example=f"{call.trigger}{call.opening}{example}{call.closing}".strip(),
        )
        _add_to_system_prompt(adapted, instructions)
    if tools and answer_schema is not None:
        # Untold, a model means to answer in prose. Denied that, it calls a tool again, and again.
        _add_to_system_prompt(
            adapted, f"Give your final answer as JSON that fits this schema: {_dumps(answer_schema)}"
        )
    return adapted


def _add_to_system_prompt(adapted: list[Message], text: str) -> None:
    if adapted[0]["role"] in ("system", "developer"):
        adapted[0]["content"] += f"\n\n{text}"
    else:
        adapted.insert(0, {"role": "system", "content": text})


def _split_parallel_calls(messages: list[Message]) -> list[Message]:
    """For a template that shows one call in a turn: parallel calls as a turn each, with its result."""
    adapted: list[Message] = []
    waiting: list[Message] = []
    for message in messages:
        if message["role"] != "tool":
            adapted += waiting
            calls = message.get("tool_calls", [])
            waiting = [{"role": "assistant", "content": "", "tool_calls": [call]} for call in calls[1:]]
            adapted.append({**message, "tool_calls": calls[:1]} if calls else message)
        elif waiting and adapted[-1]["role"] == "tool":
            adapted += [waiting.pop(0), message]
        else:
            adapted.append(message)
    return adapted + waiting


def _shorten_ids(message: Message) -> None:
    def short(call_id: object) -> str:
        text = str(call_id)
        fits = len(text) == ID_LENGTH and text.isalnum()
        return text if fits else hashlib.sha256(text.encode()).hexdigest()[:ID_LENGTH]

    if "tool_calls" in message:
        message["tool_calls"] = [{**call, "id": short(call.get("id"))} for call in message["tool_calls"]]
    if message["role"] == "tool":
        message["tool_call_id"] = short(message.get("tool_call_id"))


def _adapt_calls(message: Message, form: ReplyFormat) -> None:
    if not form.history.shows_calls:
        calls = _calls_as_text([call["function"] for call in message.pop("tool_calls")], form.calls[0])
        message["content"] = "\n".join(filter(None, [message["content"], calls]))
        return
    if form.history.text_arguments:
        message["tool_calls"] = [
            {**call, "function": {**call["function"], "arguments": _dumps(call["function"]["arguments"])}}
            for call in message["tool_calls"]
        ]
    if form.history.null_content:
        message["content"] = None


def _adapt_reasoning(message: Message, form: ReplyFormat) -> None:
    given = [message.pop(key, None) for key in ("reasoning_content", "reasoning")]
    text = next((reasoning for reasoning in given if reasoning and isinstance(reasoning, str)), None)
    if text is None or form.thought is None or form.thought.field is None:
        return
    content = message["content"] or ""
    if form.thought.field == "content":
        message["content"] = form.thought.opening + text + form.thought.closing + content
    elif form.thought.field == "part":
        message["content"] = [{"type": "thinking", "thinking": text}, {"type": "text", "text": content}]
    elif form.answer_opening and "tool_calls" in message:  # channels leave room for one text before a call
        message |= {form.thought.field: "\n\n".join(filter(None, [text, content])), "content": ""}
    else:
        message[form.thought.field] = text


def _calls_as_text(functions: Sequence[Mapping[str, Any]], form: CallFormat) -> str:
    """Calls as the model would write them, in JSON or in Python's syntax."""
    calls = (f"{f['name']}{form.after_name}{_arguments(f['arguments'], form.parameters)}" for f in functions)
    return form.trigger + form.opening + (form.separator or "").join(calls) + form.closing


def _arguments(arguments: object, form: ParameterFormat | None) -> str:
    if form is None or not isinstance(arguments, Mapping):
        return _dumps(arguments)
    return form.between.join(f"{key}{form.before_other}{_python(value)}" for key, value in arguments.items())


def _python(value: object) -> str:
    return repr(value) if value is None or isinstance(value, bool) else _dumps(value)


def _dumps(value: object) -> str:
    return json.dumps(value, ensure_ascii=False)
