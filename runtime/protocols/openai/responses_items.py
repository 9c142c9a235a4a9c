"""OpenAI's Responses: the items that a conversation is made of, and the chat messages that they become."""

from collections.abc import Iterable, Sequence
from typing import Annotated, Any, Literal

from pydantic import ConfigDict, ValidationInfo, field_validator

from pagecast.runtime.protocols.fields import Items, Json, LenientBody, Tools, by_type, tagged, text_types
from pagecast.runtime.protocols.images import (
    INLINE_ONLY,
    Content,
    DataUrl,
    Part,
    content_of,
    image_part,
    needs_vision,
    text_or_image,
)
from pagecast.runtime.protocols.openai.responses_tools import ResponsesTool, Toolbox
from pagecast.runtime.protocols.tools import call_entry, definitions, hosted_result
from pagecast.runtime.protocols.unsupported import unreadable

_READ_TYPES = (
    *("message", "agent_message", "reasoning", "function_call", "custom_tool_call", "function_call_output"),
    *("custom_tool_call_output", "tool_search_output", "additional_tools", "item_reference"),
)
_BOOKKEEPING_TYPES = "mcp_list_tools", "mcp_approval_request", "mcp_approval_response"
_RESULT_FIELDS = "results", "outputs", "output", "error"
_NOT_ARGUMENTS = *_RESULT_FIELDS, "id", "caller", "created_by", "execution", "result"  # the last is an image


class ItemText(LenientBody):
    type: Annotated[
        str, text_types("input_text", "output_text", "refusal", "reasoning_text", "summary_text", "text")
    ]
    text: str = ""
    refusal: str = ""

    @property
    def part(self) -> Part:
        return self.text or self.refusal


class ItemImage(LenientBody):
    type: Annotated[Literal["input_image"], needs_vision]
    file_id: str | None = None
    image_url: DataUrl

    @field_validator("file_id")
    @classmethod
    def _inline(cls, _: str) -> None:
        raise ValueError(INLINE_ONLY)

    @property
    def part(self) -> Part:
        return image_part(self.image_url)


Parts = Items[
    Annotated[
        Annotated[ItemText, tagged("text")] | Annotated[ItemImage, tagged("image")],
        text_or_image("input_text", "input_image"),
    ]
]


class MessageItem(LenientBody):
    type: Literal["message"] = "message"
    role: Literal["user", "assistant", "system", "developer"]
    content: str | Parts = ""


class AgentPayload(LenientBody):
    """An argument of the call that sent it. Only OpenAI's service encrypts that, so here it is text."""

    type: Literal["encrypted_content"]
    encrypted_content: str


class AgentMessageItem(LenientBody):
    """From one of Codex's agents to another."""

    type: Literal["agent_message"]
    content: Items[ItemText | AgentPayload] = []

    @property
    def text(self) -> str:
        return "".join(p.text if isinstance(p, ItemText) else p.encrypted_content for p in self.content)


class ReasoningItem(LenientBody):
    type: Literal["reasoning"]
    content: Items[ItemText] = []
    summary: Items[ItemText] = []


class CallItem(LenientBody):
    type: Literal["function_call", "custom_tool_call"]
    call_id: str = ""
    name: str
    namespace: str | None = None
    arguments: str = ""
    input: str = ""
    status: str = "completed"


class CallOutputItem(LenientBody):
    type: Literal["function_call_output", "custom_tool_call_output"]
    call_id: str = ""
    output: str | Parts = ""


class LoadedToolsItem(LenientBody):
    type: Literal["tool_search_output", "additional_tools"]
    call_id: str = ""
    tools: Tools[ResponsesTool] = []


class OtherToolItem(LenientBody):
    """A call to any other tool, such as a web search at another server, or what it returned."""

    model_config = ConfigDict(extra="allow")
    type: str
    call_id: str = ""
    status: str = "completed"

    @field_validator("type")
    @classmethod
    def _readable(cls, kind: str, info: ValidationInfo) -> str:
        if kind.startswith(("computer_", "video_")):
            raise ValueError(unreadable(kind.replace("computer", "screenshot"), info))
        if kind.startswith("compaction"):
            raise ValueError("only OpenAI's service compacts a conversation. Send the messages, or a summary")
        if not kind.endswith(("_call", "_call_output", *_BOOKKEEPING_TYPES)):
            raise ValueError(
                f"an item of type {kind!r:.60} cannot be shown to the model. Send it as a message"
            )
        return kind


class ItemReference(LenientBody):
    type: Literal["item_reference"] = "item_reference"
    id: str


InputItem = Annotated[
    Annotated[MessageItem, tagged("message")]
    | Annotated[AgentMessageItem, tagged("agent_message")]
    | Annotated[ReasoningItem, tagged("reasoning")]
    | Annotated[CallItem, tagged("function_call")]
    | Annotated[CallItem, tagged("custom_tool_call")]
    | Annotated[CallOutputItem, tagged("function_call_output")]
    | Annotated[CallOutputItem, tagged("custom_tool_call_output")]
    | Annotated[LoadedToolsItem, tagged("tool_search_output")]
    | Annotated[LoadedToolsItem, tagged("additional_tools")]
    | Annotated[ItemReference, tagged("item_reference")]
    | Annotated[OtherToolItem, tagged("other")],
    by_type(
        "an item must be an object, such as a message with a role and content",
        untyped=lambda item: "item_reference" if "id" in item and "role" not in item else "message",
        alias=lambda item: item["type"] if item["type"] in _READ_TYPES else "other",
    ),
]


def chat_messages(instructions: str | None, items: Iterable[InputItem], toolbox: Toolbox) -> list[Json]:
    """Reasoning, the text after it and its calls are separate items, but one message to a template.

    The tools that items bring are loaded into `toolbox`.
    """
    messages: list[Json] = [{"role": "system", "content": instructions}] if instructions else []
    for item in items:
        match item:
            case ReasoningItem() if reasoning := _content(item.content or item.summary):
                messages.append({"role": "assistant", "content": "", "reasoning_content": reasoning})
            case CallItem() if item.status != "incomplete":
                arguments = item.arguments if item.type == "function_call" else {"input": item.input}
                _add_call(messages, item.call_id, toolbox.name_of(item.namespace, item.name), arguments)
            case CallOutputItem():
                _add_result(messages, item.call_id, _content(item.output))
            case LoadedToolsItem():
                _add_loaded_tools(messages, item, toolbox)
            case OtherToolItem() if item.type not in _BOOKKEEPING_TYPES and item.status != "incomplete":
                _add_other_tool_item(messages, item)
            case AgentMessageItem():
                messages.append({"role": "user", "content": item.text})
            case MessageItem(role="assistant"):
                turn = _assistant_turn(messages)
                turn["content"] = _with_paragraph(turn["content"], _content(item.content))
            case MessageItem():
                messages.append({"role": item.role, "content": _content(item.content)})
    return messages


def _add_loaded_tools(messages: list[Json], item: LoadedToolsItem, toolbox: Toolbox) -> None:
    if item.type == "tool_search_output":
        call_id = item.call_id or _last_call_id(messages)
        _add_result(messages, call_id, definitions(toolbox.load(item.tools)) or "No tools were found.")
    elif all(message["role"] in ("system", "developer") for message in messages):
        toolbox.load(item.tools, defers=False)  # nothing is cached yet, and models know this form best
    elif text := definitions(toolbox.load(item.tools)):
        messages.append({"role": "developer", "content": text})


def _add_other_tool_item(messages: list[Json], item: OtherToolItem) -> None:
    given: dict[str, Any] = item.model_extra or {}
    results = [hosted_result(given[name]) for name in _RESULT_FIELDS if name in given]
    call_id = item.call_id or str(given.get("id") or f"call{len(messages):05}")
    if item.type.endswith("_call"):
        name = item.type.removesuffix("_call")
        arguments = {key: value for key, value in given.items() if key not in _NOT_ARGUMENTS}
        is_wrapped = arguments.keys() == {"arguments"} and isinstance(arguments["arguments"], dict)
        _add_call(messages, call_id, name, arguments["arguments"] if is_wrapped else arguments)
        if item.call_id or name == "tool_search":  # then its result is an item of its own
            return
    _add_result(messages, call_id, "\n".join(results) or item.status)


def _add_call(messages: list[Json], call_id: str, name: str, arguments: str | Json) -> None:
    _assistant_turn(messages).setdefault("tool_calls", []).append(call_entry(call_id, name, arguments))


def _add_result(messages: list[Json], call_id: str, content: Content) -> None:
    messages.append({"role": "tool", "tool_call_id": call_id, "content": content})


def _last_call_id(messages: list[Json]) -> str:
    calls = messages[-1].get("tool_calls") if messages else None
    return str(calls[-1].get("id", "")) if calls else ""


def _assistant_turn(messages: list[Json]) -> Json:
    if not messages or messages[-1]["role"] != "assistant":
        messages.append({"role": "assistant", "content": ""})
    return messages[-1]


def _with_paragraph(earlier: Content, later: Content) -> Content:
    if isinstance(earlier, str) and isinstance(later, str):
        return "\n\n".join(filter(None, [earlier, later]))
    return content_of(part for c in (earlier, later) if c for part in ([c] if isinstance(c, str) else c))


def _content(given: str | Sequence[ItemText | ItemImage]) -> Content:
    return given if isinstance(given, str) else content_of(item.part for item in given)
