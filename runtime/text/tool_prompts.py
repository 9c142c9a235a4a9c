"""Putting tools and earlier calls before a model, and the grammar that makes it call one."""

import contextlib
import json
from collections.abc import Mapping, Sequence
from typing import Any

from pagecast.runtime.text.grammar import json_rule

Message = dict[str, Any]
Tool = Mapping[str, Any]

_INSTRUCTIONS = """These functions are available, each described by a JSON schema:
<tools>
{tools}
</tools>
To use one, reply in this form:
<tool_call>
{{"name": "the function's name", "arguments": {{...}}}}
</tool_call>"""


def with_parsed_arguments(message: Message) -> Message:
    """OpenAI sends a call's arguments as text, and templates expect an object."""
    calls = []
    for call in message.get("tool_calls") or ():
        function = dict(call["function"])
        with contextlib.suppress(ValueError, TypeError, RecursionError):
            function["arguments"] = json.loads(function["arguments"])
        calls.append({**call, "function": function})
    return (
        {**message, "tool_calls": calls} if calls else {k: v for k, v in message.items() if k != "tool_calls"}
    )


def as_plain_chat(messages: list[Message], tools: Sequence[Tool]) -> list[Message]:
    """For a template that knows nothing of tools: the same conversation, in Hermes' text format."""
    plain: list[Message] = []
    previous_role = None
    for message in messages:
        if message["role"] == "tool":
            text = f"<tool_response>\n{message['content']}\n</tool_response>"
            if previous_role == "tool":  # many templates insist that roles alternate
                text = f"{plain.pop()['content']}\n{text}"
            plain.append({"role": "user", "content": text})
        else:
            calls = [
                f"<tool_call>\n{_dumps(call['function'])}\n</tool_call>"
                for call in message.get("tool_calls", ())
            ]
            plain.append({**message, "content": "\n".join(filter(None, [message["content"], *calls]))})
            plain[-1].pop("tool_calls", None)
        previous_role = message["role"]
    if tools:
        system = [plain.pop(0)["content"]] if plain[0]["role"] == "system" else []
        instructions = _INSTRUCTIONS.format(tools="\n".join(_dumps(tool["function"]) for tool in tools))
        plain.insert(0, {"role": "system", "content": "\n\n".join([*system, instructions])})
    return plain


def call_opening(name: str) -> str:
    return f'{{"name": {json.dumps(name)}, "arguments": '


def call_grammar(tools: Sequence[Tool]) -> str:
    """One call to one of the tools. Each schema is a rule of its own, so that its references resolve."""
    choices, rules = [], []
    for index, function in enumerate(tool["function"] for tool in tools):
        schema = function.get("parameters") or {"additionalProperties": False}
        choices.append(f'{json.dumps(call_opening(function["name"]))} arguments{index} "}}"')
        rules.append(f"arguments{index}: {json_rule({**schema, 'type': 'object'})}")
    return "\n".join([f"start: {' | '.join(choices)}", *rules])


def _dumps(value: object) -> str:
    return json.dumps(value, ensure_ascii=False)
