"""Anthropic's Messages: the request. `cache_control` is ignored, since every prefix is cached."""

import json
from dataclasses import dataclass, replace
from itertools import groupby
from typing import Annotated, Any, Literal

from pydantic import BeforeValidator, Field

from pagecast.runtime.protocols import fields
from pagecast.runtime.protocols.errors import ApiError
from pagecast.runtime.protocols.parsing import ParsedRequest, RequestParser
from pagecast.runtime.text.chat_types import Chat, ToolChoice, named_tool

_ONLY_TEXT = "this model reads only text, so a block's type must be text, document, search_result"


class TextBlock(fields.LenientBody):
    type: Literal["text"]
    text: str


class DocumentSource(fields.LenientBody):
    type: Literal["text", "content"]
    data: str = ""
    content: str | fields.Items[TextBlock] = ""


class DocumentBlock(fields.LenientBody):
    type: Literal["document"]
    source: DocumentSource
    title: str = ""
    context: str = ""

    @property
    def text(self) -> str:
        return "\n".join(
            filter(None, [self.title, self.context, self.source.data, _text(self.source.content)])
        )


class SearchResultBlock(fields.LenientBody):
    type: Literal["search_result"]
    source: str
    title: str
    content: fields.Items[TextBlock]

    @property
    def text(self) -> str:
        return "\n".join([self.title, self.source, _text(self.content)])


Readable = (
    Annotated[TextBlock, fields.tagged("text")]
    | Annotated[DocumentBlock, fields.tagged("document")]
    | Annotated[SearchResultBlock, fields.tagged("search_result")]
)


class ThinkingBlock(fields.LenientBody):
    type: Literal["thinking", "redacted_thinking"]
    thinking: str = ""


class ToolUseBlock(fields.LenientBody):
    type: Literal["tool_use"]
    id: str
    name: str
    input: fields.Json


class ToolResultBlock(fields.LenientBody):
    type: Literal["tool_result"]
    tool_use_id: str
    content: str | fields.Items[Annotated[Readable, fields.by_type(_ONLY_TEXT)]] = ""
    is_error: bool = False


ContentBlock = Annotated[
    Readable
    | Annotated[ThinkingBlock, fields.tagged("thinking")]
    | Annotated[ThinkingBlock, fields.tagged("redacted_thinking")]
    | Annotated[ToolUseBlock, fields.tagged("tool_use")]
    | Annotated[ToolResultBlock, fields.tagged("tool_result")],
    fields.by_type(f"{_ONLY_TEXT}, thinking, tool_use or tool_result"),
]


class BlockMessage(fields.LenientBody):
    role: Literal["user", "assistant", "system"]
    content: str | fields.Items[ContentBlock]

    @property
    def blocks(self) -> list[ContentBlock]:
        return [TextBlock(type="text", text=self.content)] if isinstance(self.content, str) else self.content


def _only_custom(tool: Any) -> Any:
    if isinstance(tool, dict) and (kind := tool.get("type")) not in (None, "custom"):
        raise ValueError(
            f"a tool of type {kind!r:.40} is not supported. Give it an input_schema, and run it yourself"
        )
    return tool


class CustomTool(fields.LenientBody):
    name: str
    description: str | None = None
    input_schema: fields.Schema
    strict: bool | None = None

    def as_tool(self) -> fields.Json:
        named = self.model_dump(exclude={"input_schema"})
        return fields.Function(**named, parameters=self.input_schema).as_tool()


class ToolUseChoice(fields.Body):
    type: Literal["auto", "any", "tool", "none"]
    name: str | None = None
    disable_parallel_tool_use: bool = False


class Thinking(fields.LenientBody):
    type: Literal["enabled", "adaptive", "between_tools", "disabled"]
    display: str = "summarized"


class OutputFormat(fields.Body):
    type: Literal["json_schema"]
    definition: fields.Schema = Field(alias="schema")

    def for_engine(self) -> fields.Json:
        return {"type": self.type, "json_schema": {"schema": self.definition}}


class OutputConfig(fields.Body):
    effort: fields.Effort | None = None
    format: OutputFormat | None = None


class Thread(fields.LenientBody):
    type: Literal["create", "continue"]


class CountTokensBody(fields.Body):
    model: str
    messages: fields.Messages[BlockMessage]
    system: str | fields.Items[TextBlock] = ""
    tools: fields.Tools[Annotated[CustomTool, BeforeValidator(_only_custom)]] = []
    tool_choice: ToolUseChoice = ToolUseChoice(type="auto")
    thinking: Thinking = Thinking(type="disabled")
    output_config: OutputConfig = OutputConfig()
    output_format: OutputFormat | None = None  # the older place of output_config.format
    chat_template_kwargs: fields.Schema = {}
    # These cannot change a reply.
    cache_control: fields.Json = {}
    context_management: fields.Json = {}
    speed: str = ""


class MessagesBody(CountTokensBody, fields.Sampling):
    max_tokens: int = Field(ge=0)
    stop_sequences: fields.Stops = []
    stream: bool = False
    thread: Thread | None = None
    # These cannot change a reply.
    diagnostics: fields.Json = {}
    inference_geo: str = ""
    metadata: fields.Json = {}
    service_tier: str = ""


@dataclass(frozen=True)
class MessagesOptions:
    shows_thinking: bool


def parse(parser: RequestParser, data: bytes) -> ParsedRequest[MessagesOptions]:
    body = parser.body(data, MessagesBody)
    if body.thread and body.thread.type == "continue":
        # At this code the SDK, whose tool runner uses threads, sends the whole conversation by itself.
        message = "This server holds no threads. Send the whole conversation."
        raise ApiError(404, message, param="thread", code="thread_not_found")
    params = parser.params(body, body.max_tokens, stop=body.stop_sequences)
    options = MessagesOptions(body.thinking.type != "disabled" and body.thinking.display != "omitted")
    parsed = parser.chat(_chat(body), params, options, streamed=body.stream)
    return replace(parsed, prompt_only=not body.max_tokens)


def count_tokens(parser: RequestParser, data: bytes) -> fields.Json:
    body = parser.body(data, CountTokensBody)
    return {"input_tokens": len(parser.chat_tokens(_chat(body), body.model, "count_tokens"))}


def _chat(body: CountTokensBody) -> Chat:
    messages = [{"role": "system", "content": _text(body.system)}] if body.system else []
    for role, run in groupby(body.messages, lambda message: message.role):  # they count as one turn
        messages += _chat_messages(role, [block for message in run for block in message.blocks])
    is_prefill = messages[-1]["role"] == "assistant" and "tool_calls" not in messages[-1]
    if is_prefill and not messages[-1]["content"]:
        messages, is_prefill = messages[:-1], False
    output = body.output_config.format or body.output_format
    thinks = body.thinking.type != "disabled"
    return Chat(
        messages,
        tools=[tool.as_tool() for tool in body.tools],
        tool_choice=_tool_choice(body.tool_choice),
        parallel_tool_calls=not body.tool_choice.disable_parallel_tool_use,
        response_format=output.for_engine() if output else None,
        reasoning_effort=body.output_config.effort,
        chat_template_kwargs={"enable_thinking": thinks, "thinking": thinks} | body.chat_template_kwargs,
        continue_final_message=is_prefill,
    )


def _tool_choice(choice: ToolUseChoice) -> ToolChoice:
    if choice.type != "tool":
        return "required" if choice.type == "any" else choice.type
    if not choice.name:
        raise ApiError(400, "A tool_choice of type tool needs the tool's name.", param="tool_choice")
    return named_tool(choice.name)


def _chat_messages(role: str, blocks: list[ContentBlock]) -> list[fields.Json]:
    """One turn as chat messages: each tool result is a message of its own, before the user's words."""
    results, texts, reasoning, calls = [], [], [], []
    for block in blocks:
        if isinstance(block, ToolResultBlock):
            content = ("Error: " if block.is_error else "") + _text(block.content)
            results.append({"role": "tool", "tool_call_id": block.tool_use_id, "content": content})
        elif isinstance(block, ToolUseBlock):
            function = {"name": block.name, "arguments": json.dumps(block.input, ensure_ascii=False)}
            calls.append({"id": block.id, "type": "function", "function": function})
        elif isinstance(block, ThinkingBlock):
            reasoning.append(block.thinking)
        else:
            texts.append(block.text)
    if (results and role != "user") or (calls and role != "assistant"):
        message = "tool_use belongs in an assistant's message, and tool_result in a user's."
        raise ApiError(400, message, param="messages")
    turn: fields.Json = {"role": role, "content": "\n".join(texts)}
    if any(reasoning):
        turn["reasoning_content"] = "\n".join(filter(None, reasoning))
    if calls:
        turn["tool_calls"] = calls
    return [*results, turn] if texts or not results else results


def _text(content: str | list[TextBlock] | list[Readable]) -> str:
    return content if isinstance(content, str) else "\n".join(block.text for block in content)
