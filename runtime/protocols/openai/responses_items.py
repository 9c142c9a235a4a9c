"""OpenAI's Responses: the items that a conversation is made of, and the chat messages that they become."""

from collections.abc import Iterable
from typing import Annotated, Literal

from pagecast.runtime.protocols.fields import Items, Json, LenientBody, by_type, tagged


class ItemText(LenientBody):
    type: Literal["input_text", "output_text", "refusal", "reasoning_text", "summary_text", "text"]
    text: str = ""
    refusal: str = ""


Parts = Items[ItemText]


class MessageItem(LenientBody):
    type: Literal["message"] = "message"
    role: Literal["user", "assistant", "system", "developer"]
    content: str | Parts = ""


class ReasoningItem(LenientBody):
    type: Literal["reasoning"]
    content: Parts = []
    summary: Parts = []


class FunctionCallItem(LenientBody):
    type: Literal["function_call"]
    call_id: str
    name: str
    arguments: str = ""
    status: str = "completed"


class FunctionOutputItem(LenientBody):
    type: Literal["function_call_output"]
    call_id: str = ""
    output: str | Parts = ""


class ItemReference(LenientBody):
    type: Literal["item_reference"] = "item_reference"
    id: str


InputItem = Annotated[
    Annotated[MessageItem, tagged("message")]
    | Annotated[ReasoningItem, tagged("reasoning")]
    | Annotated[FunctionCallItem, tagged("function_call")]
    | Annotated[FunctionOutputItem, tagged("function_call_output")]
    | Annotated[ItemReference, tagged("item_reference")],
    by_type(
        "an item's type must be message, reasoning, function_call, function_call_output or item_reference",
        untyped=lambda item: "item_reference" if "id" in item and "role" not in item else "message",
    ),
]


def chat_messages(instructions: str | None, items: Iterable[InputItem]) -> list[Json]:
    """Reasoning, the text after it and its calls are separate items, but one message to a template."""
    messages: list[Json] = [{"role": "system", "content": instructions}] if instructions else []
    for item in items:
        match item:
            case ReasoningItem() if reasoning := _text(item.content or item.summary):
                messages.append({"role": "assistant", "content": "", "reasoning_content": reasoning})
            case FunctionCallItem() if item.status != "incomplete":
                function = {"name": item.name, "arguments": item.arguments}
                call = {"id": item.call_id, "type": "function", "function": function}
                _assistant_turn(messages).setdefault("tool_calls", []).append(call)
            case FunctionOutputItem():
                messages.append({"role": "tool", "tool_call_id": item.call_id, "content": _text(item.output)})
            case MessageItem(role="assistant"):
                _append(_assistant_turn(messages), _text(item.content))
            case MessageItem(role="system" | "developer") if instructions and len(messages) == 1:
                _append(messages[0], _text(item.content))  # many templates take only one system message
            case MessageItem():
                messages.append({"role": item.role, "content": _text(item.content)})
    return messages


def _assistant_turn(messages: list[Json]) -> Json:
    if not messages or messages[-1]["role"] != "assistant":
        messages.append({"role": "assistant", "content": ""})
    return messages[-1]


def _append(message: Json, text: str) -> None:
    message["content"] = "\n\n".join(filter(None, [message["content"], text]))


def _text(content: str | list[ItemText]) -> str:
    return content if isinstance(content, str) else "\n".join(part.text or part.refusal for part in content)
