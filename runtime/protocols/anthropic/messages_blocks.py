"""Anthropic's Messages: the blocks that a conversation is made of, and the chat messages that they become."""

from collections.abc import Iterable, Iterator
from itertools import groupby
from typing import Annotated, Any, Literal

from pydantic import BeforeValidator, ValidationInfo

from pagecast.runtime.protocols import fields
from pagecast.runtime.protocols.anthropic.messages_tools import CustomTool, MessagesTool, Toolbox
from pagecast.runtime.protocols.errors import ApiError
from pagecast.runtime.protocols.images import (
    INLINE_ONLY,
    Content,
    Part,
    base64_part,
    content_of,
    needs_vision,
)
from pagecast.runtime.protocols.tools import call_entry, hosted_result
from pagecast.runtime.protocols.unsupported import unreadable

_BILLING_HEADER = "x-anthropic-billing-header:"
_READABLE = "text", "image", "document", "search_result", "tool_reference"
_TAGS = {kind: kind for kind in (*_READABLE, "thinking", "tool_use", "tool_result")} | {
    "redacted_thinking": "thinking",
    "server_tool_use": "tool_use",
    "mcp_tool_use": "tool_use",
    "tool_addition": "tool_change",
    "tool_removal": "tool_change",
}


class TextBlock(fields.LenientBody):
    type: Annotated[str, fields.text_types("text")]
    text: str


def _inline_source(source: Any) -> Any:
    if isinstance(source, dict) and source.get("type") != "base64":
        raise ValueError(INLINE_ONLY)
    return source


class ImageSource(fields.LenientBody):
    data: str


class ImageBlock(fields.LenientBody):
    type: Annotated[Literal["image"], needs_vision]
    source: Annotated[ImageSource, BeforeValidator(_inline_source)]


def _text_source(source: Any, info: ValidationInfo) -> Any:
    if isinstance(source, dict) and source.get("type") in ("base64", "url", "file"):
        raise ValueError(unreadable("file", info))
    return source


class DocumentSource(fields.LenientBody):
    type: Literal["text", "content"]
    data: str = ""
    content: str | fields.Items[TextBlock] = ""


class DocumentBlock(fields.LenientBody):
    type: Literal["document"]
    source: Annotated[DocumentSource, BeforeValidator(_text_source)]
    title: str = ""
    context: str = ""

    @property
    def text(self) -> str:
        return "\n".join(
            filter(None, [self.title, self.context, self.source.data, _plain_text(self.source.content)])
        )


class SearchResultBlock(fields.LenientBody):
    type: Literal["search_result"]
    source: str
    title: str
    content: fields.Items[TextBlock]

    @property
    def text(self) -> str:
        return "\n".join([self.title, self.source, _plain_text(self.content)])


class ToolReferenceBlock(fields.LenientBody):
    type: Literal["tool_reference"]
    tool_name: str


def _tag(block: fields.Json) -> str:
    return "hosted_result" if block["type"].endswith("_tool_result") else _TAGS.get(block["type"], "")


def _only(*tags: str) -> BeforeValidator:
    """Says what any other block is, where the union would only say that it is none of its own."""

    def check(block: Any, info: ValidationInfo) -> Any:
        if isinstance(block, dict) and isinstance(block.get("type"), str) and _tag(block) not in tags:
            raise ValueError(unreadable(block["type"], info))
        return block

    return BeforeValidator(check)


_BY_TYPE = fields.by_type("a block must be an object with a type, such as text", alias=_tag)
Readable = (
    Annotated[TextBlock, fields.tagged("text")]
    | Annotated[ImageBlock, fields.tagged("image")]
    | Annotated[DocumentBlock, fields.tagged("document")]
    | Annotated[SearchResultBlock, fields.tagged("search_result")]
    | Annotated[ToolReferenceBlock, fields.tagged("tool_reference")]
)


class ThinkingBlock(fields.LenientBody):
    type: Literal["thinking", "redacted_thinking"]
    thinking: str = ""


class ToolUseBlock(fields.LenientBody):
    type: Literal["tool_use", "server_tool_use", "mcp_tool_use"]
    id: str
    name: str
    input: fields.Json


class ToolResultBlock(fields.LenientBody):
    type: Literal["tool_result"]
    tool_use_id: str
    content: str | fields.Items[Annotated[Readable, _BY_TYPE, _only(*_READABLE)]] = ""
    is_error: bool = False


class HostedResultBlock(fields.LenientBody):
    """What a hosted tool returned at another server. It stands in the assistant's own message."""

    type: str
    tool_use_id: str
    content: Any = ""


class ChangedTool(fields.LenientBody):
    name: str = ""
    definition: MessagesTool | None = None


class ToolChangeBlock(fields.LenientBody):
    type: Literal["tool_addition", "tool_removal"]
    tool: ChangedTool


ContentBlock = Annotated[
    Readable
    | Annotated[ThinkingBlock, fields.tagged("thinking")]
    | Annotated[ToolUseBlock, fields.tagged("tool_use")]
    | Annotated[ToolResultBlock, fields.tagged("tool_result")]
    | Annotated[HostedResultBlock, fields.tagged("hosted_result")]
    | Annotated[ToolChangeBlock, fields.tagged("tool_change")],
    _BY_TYPE,
    _only(*_TAGS.values(), "hosted_result"),
]


class BlockMessage(fields.LenientBody):
    role: Literal["user", "assistant", "system"]
    content: str | fields.Items[ContentBlock] = []

    @property
    def blocks(self) -> list[ContentBlock]:
        return [TextBlock(type="text", text=self.content)] if isinstance(self.content, str) else self.content


def chat_messages(
    system: str | list[TextBlock], messages: Iterable[BlockMessage], toolbox: Toolbox
) -> list[fields.Json]:
    """The conversation as chat messages. `toolbox` hears of the tools that its blocks load and remove."""
    chat: list[fields.Json] = [{"role": "system", "content": text}] if (text := _system_text(system)) else []
    for role, run in groupby(messages, lambda message: message.role):  # they count as one turn
        for blocks in _steps([block for message in run for block in message.blocks]):
            chat += _turn(role, blocks, toolbox)
    return chat


def _system_text(system: str | list[TextBlock]) -> str:
    """Without Claude Code's first line, which is for Anthropic's billing and would spoil every prefix."""
    text = _plain_text(system)
    return text.partition("\n")[2].lstrip("\n") if text.startswith(_BILLING_HEADER) else text


def _steps(blocks: list[ContentBlock]) -> Iterator[list[ContentBlock]]:
    """A turn's blocks, split before each run of hosted results, since the model went on after reading it."""
    step: list[ContentBlock] = []
    for block in blocks:
        if isinstance(block, HostedResultBlock) and step and not isinstance(step[-1], HostedResultBlock):
            yield step
            step = []
        step.append(block)
    yield step


def _turn(role: str, blocks: list[ContentBlock], toolbox: Toolbox) -> list[fields.Json]:
    """Each tool result is a message of its own, before the turn's words."""
    results, parts, reasoning, calls = [], [], [], []
    for block in blocks:
        if (isinstance(block, ToolResultBlock) and role != "user") or (
            isinstance(block, ToolUseBlock) and role != "assistant"
        ):
            message = "tool_use belongs in an assistant's message, and tool_result in a user's."
            raise ApiError(400, message, param="messages")
        if isinstance(block, ToolResultBlock | HostedResultBlock):
            content = _result_content(block, toolbox)
            results.append({"role": "tool", "tool_call_id": block.tool_use_id, "content": content})
        elif isinstance(block, ToolUseBlock):
            calls.append(call_entry(block.id, block.name, block.input))
        elif isinstance(block, ThinkingBlock):
            reasoning.append(block.thinking)
        else:
            parts.append(_part(block, toolbox))
    turn: fields.Json = {"role": role, "content": content_of(parts)}
    if any(reasoning):
        turn["reasoning_content"] = "\n".join(filter(None, reasoning))
    if calls:
        turn["tool_calls"] = calls
    return [*results, turn] if parts or calls or not (results or role == "system") else results


def _result_content(block: ToolResultBlock | HostedResultBlock, toolbox: Toolbox) -> Content:
    if isinstance(block, HostedResultBlock):
        return hosted_result(block.content)
    content = content_of(
        [block.content] if isinstance(block.content, str) else (_part(b, toolbox) for b in block.content)
    )
    if not block.is_error:
        return content
    return f"Error: {content}" if isinstance(content, str) else content_of(["Error:", *content])


def _part(block: Readable | ToolChangeBlock, toolbox: Toolbox) -> Part:
    match block:
        case ImageBlock():
            return base64_part(block.source.data)
        case ToolReferenceBlock():
            return toolbox.load(block.tool_name)
        case ToolChangeBlock(type="tool_removal"):
            return toolbox.remove(block.tool.name)
        case ToolChangeBlock(tool=ChangedTool(definition=CustomTool() as tool)):
            return toolbox.load(tool.name, tool)
        case ToolChangeBlock():
            return toolbox.load(block.tool.name) if block.tool.name else ""
    return block.text


def _plain_text(content: str | list[TextBlock]) -> str:
    return content if isinstance(content, str) else "\n".join(block.text for block in content)
