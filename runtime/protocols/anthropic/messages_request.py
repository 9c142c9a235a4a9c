"""Anthropic's Messages: the request. `cache_control` is ignored, since every prefix is cached."""

from dataclasses import dataclass, replace
from typing import Literal

from pydantic import Field

from pagecast.runtime.protocols import fields, unsupported
from pagecast.runtime.protocols.anthropic.messages_blocks import BlockMessage, TextBlock, chat_messages
from pagecast.runtime.protocols.anthropic.messages_tools import MessagesTool, Toolbox, ToolUseChoice
from pagecast.runtime.protocols.errors import ApiError
from pagecast.runtime.protocols.parsing import ParsedAnswer, ParsedRequest, RequestParser
from pagecast.runtime.protocols.sampling_fields import Sampling
from pagecast.runtime.text.chat_types import Chat


class Thinking(fields.Body):
    type: Literal["enabled", "adaptive", "between_tools", "disabled"]
    display: str = "summarized"
    budget_tokens: int | None = Field(default=None, ge=0)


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


class CountTokensBody(fields.RequestBody):
    unsupported = unsupported.TEMPLATES
    model: str
    messages: fields.Messages[BlockMessage]
    system: str | fields.Items[TextBlock] = ""
    tools: fields.Tools[MessagesTool] = []
    tool_choice: ToolUseChoice = ToolUseChoice(type="auto")
    thinking: Thinking = Thinking(type="disabled")
    output_config: OutputConfig = OutputConfig()
    output_format: OutputFormat | None = None  # the older place of output_config.format
    chat_template_kwargs: fields.Schema = {}
    # These cannot change a reply.
    cache_control: fields.Json = {}
    context_management: fields.Json = {}
    speed: str = ""


class MessagesBody(CountTokensBody, Sampling):
    unsupported = unsupported.CHAT
    max_tokens: int = Field(ge=0)
    stop_sequences: fields.Stops = []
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
    params = parser.params(
        body,
        max_tokens=body.max_tokens,
        stop=body.stop_sequences or None,
        thinking_token_budget=body.thinking.budget_tokens,
    )
    options = MessagesOptions(body.thinking.type != "disabled" and body.thinking.display != "omitted")
    parsed = parser.chat(body, _chat(body), params, options)
    return replace(parsed, prompt_only=not body.max_tokens)


def count_tokens(parser: RequestParser, data: bytes) -> ParsedAnswer:
    body = parser.body(data, CountTokensBody)
    tokens = parser.chat_tokens(_chat(body), body.model, "count_tokens")
    return ParsedAnswer({"input_tokens": len(tokens)}, body.ignored)


def _chat(body: CountTokensBody) -> Chat:
    toolbox = Toolbox(body.tools, body.tool_choice)
    if not (messages := chat_messages(body.system, body.messages, toolbox)):
        raise ApiError(400, "There is nothing to answer. Give a message with content.", param="messages")
    is_prefill = messages[-1]["role"] == "assistant" and "tool_calls" not in messages[-1]
    if is_prefill and not messages[-1]["content"]:
        messages, is_prefill = messages[:-1], False
    output = body.output_config.format or body.output_format
    thinks = body.thinking.type != "disabled"
    return Chat(
        messages,
        tools=toolbox.functions,
        tool_choice=toolbox.tool_choice,
        allowed_tools=toolbox.allowed,
        parallel_tool_calls=not body.tool_choice.disable_parallel_tool_use,
        response_format=output.for_engine() if output else None,
        reasoning_effort=body.output_config.effort,
        chat_template_kwargs={"enable_thinking": thinks, "thinking": thinks} | body.chat_template_kwargs,
        continue_final_message=is_prefill,
    )
