"""Adapting tools, tool calls and earlier reasoning to what a chat template can render."""

import json
import secrets
from collections.abc import Mapping, Sequence
from itertools import groupby
from typing import Any

from pagecast.manifests.reply_format import CallFormat, ParameterFormat, ReplyFormat
from pagecast.runtime.text.chat.reshaping import reshape, tagged
from pagecast.runtime.text.chat.tool_results import pair_results
from pagecast.runtime.text.chat_types import Message, Tool

_HIDDEN = f"[{secrets.randbits(96)}]"
_INSTRUCTIONS = """These functions are available, each described by a JSON schema:
<tools>
{tools}
</tools>
To use one, reply in this form:
{example}"""


def adapt_messages(
    messages: list[Message], tools: Sequence[Tool], form: ReplyFormat, answer_schema: object, *, is_open: bool
) -> list[Message]:
    """The conversation as this template wants it. What it cannot render becomes text.

    If it `is_open`, no new turn will follow its last message, which must then stay the last.
    """
    history = form.history
    one_at_a_time = history.shows_calls and form.calls[0].separator is None
    messages = pair_results(messages, history, one_at_a_time=one_at_a_time, is_open=is_open)
    if not history.shows_results:
        messages = _results_as_text(messages)
    if not history.shows_calls:
        messages = [_calls_as_text(message, form.calls[0]) for message in messages]
    if tools and not history.shows_tools:
        _add_to_system_prompt(messages, _describe(tools, form.calls[0]))
    if tools and answer_schema is not None:
        # Untold, a model means to answer in prose. Denied that, it calls a tool again, and again.
        _add_to_system_prompt(
            messages, f"Give your final answer as JSON that fits this schema: {_dumps(answer_schema)}"
        )
    messages = reshape(messages, history, has_tools=bool(tools))
    for message in messages:
        if "tool_calls" in message:
            _adapt_calls(message, form)
        if message["role"] == "assistant":
            _hide_thought_marker(message, form)
            _adapt_reasoning(message, form)
    return messages


def restore_markers(rendered: str, form: ReplyFormat) -> str:
    """The prompt for adapted messages, with what was hidden from the template put back."""
    return rendered.replace(_HIDDEN, form.thought.closing.strip()) if form.thought else rendered


def _hide_thought_marker(message: Message, form: ReplyFormat) -> None:
    """Many templates take all that is before a closing marker for a thought, and drop it."""
    text, thought = message["content"], form.thought
    if thought and text and not text.lstrip().startswith(thought.opening.strip()):
        message["content"] = text.replace(thought.closing.strip(), _HIDDEN)


def _describe(tools: Sequence[Tool], call: CallFormat) -> str:
    example = f"the function's name{call.after_name}{'...' if call.parameters else '{...}'}"
    return _INSTRUCTIONS.format(
        tools="\n".join(_dumps(tool["function"]) for tool in tools),
        example=f"{call.trigger}{call.opening}{example}{call.closing}".strip(),
    )


def _add_to_system_prompt(messages: list[Message], text: str) -> None:
    if messages[0]["role"] in ("system", "developer"):
        messages[0] = messages[0] | {"content": f"{messages[0]['content']}\n\n{text}"}
    else:
        messages.insert(0, {"role": "system", "content": text})


def _results_as_text(messages: list[Message]) -> list[Message]:
    adapted: list[Message] = []
    for is_result, run in groupby(messages, lambda message: message["role"] == "tool"):
        if is_result:
            adapted.append(
                {
                    "role": "user",
                    "content": "\n".join(tagged("tool_response", each["content"]) for each in run),
                }
            )
        else:
            adapted += run
    return adapted


def _calls_as_text(message: Message, form: CallFormat) -> Message:
    """A message with its calls as the model would write them, in JSON or in Python's syntax."""
    if "tool_calls" not in message:
        return message
    functions = [call["function"] for call in message["tool_calls"]]
    calls = (f"{f['name']}{form.after_name}{_arguments(f['arguments'], form.parameters)}" for f in functions)
    text = form.trigger + form.opening + (form.separator or "").join(calls) + form.closing
    rest = {key: value for key, value in message.items() if key != "tool_calls"}
    return rest | {"content": "\n".join(filter(None, [message["content"], text]))}


def _adapt_calls(message: Message, form: ReplyFormat) -> None:
    if form.history.text_arguments:
        message["tool_calls"] = [
            {**call, "function": {**call["function"], "arguments": _dumps(call["function"]["arguments"])}}
            for call in message["tool_calls"]
        ]
    if form.history.null_content and not message["content"]:
        message["content"] = None


def _adapt_reasoning(message: Message, form: ReplyFormat) -> None:
    given = [message.pop(key, None) for key in ("reasoning_content", "reasoning")]
    text = next((reasoning for reasoning in given if reasoning and isinstance(reasoning, str)), None)
    if form.history.needs_thoughts:
        message["reasoning_content"] = ""
    if text is None or form.thought is None or form.thought.field is None:
        return
    content = message["content"] or ""
    if form.thought.field == "content":
        message["content"] = form.thought.opening + text + form.thought.closing + content
    elif form.thought.field == "part":
        message["content"] = [{"type": "thinking", "thinking": text}, {"type": "text", "text": content}]
    else:
        message[form.thought.field] = text


def _arguments(arguments: Mapping[str, Any], form: ParameterFormat | None) -> str:
    if form is None:
        return _dumps(arguments)
    return form.between.join(f"{key}{form.before_other}{_python(value)}" for key, value in arguments.items())


def _python(value: object) -> str:
    return repr(value) if value is None or isinstance(value, bool) else _dumps(value)


def _dumps(value: object) -> str:
    return json.dumps(value, ensure_ascii=False)
