"""OpenAI's Responses: the request."""

import json
from dataclasses import dataclass, field, replace
from typing import Annotated, Literal

from pydantic import ConfigDict, Field, TypeAdapter

from pagecast.manifests.errors import ContextLengthError
from pagecast.runtime.protocols.errors import TOO_LONG, ApiError
from pagecast.runtime.protocols.fields import (
    MAX_MESSAGES,
    Body,
    Count,
    Effort,
    Function,
    FunctionOnly,
    Items,
    Json,
    JsonSchema,
    LenientBody,
    OpenAIHints,
    Sampling,
    Schema,
    StreamOptions,
    Tools,
    TopCount,
)
from pagecast.runtime.protocols.openai.responses_items import (
    InputItem,
    ItemReference,
    MessageItem,
    chat_messages,
)
from pagecast.runtime.protocols.parsing import CHECKING, ParsedRequest, RequestParser
from pagecast.runtime.sandbox.budget import within
from pagecast.runtime.text.turns import Chat, ToolChoice, named_tool

MAX_ITEMS = 2 * MAX_MESSAGES
_ITEM: TypeAdapter[InputItem] = TypeAdapter(InputItem)


class FunctionTool(Function):
    model_config = ConfigDict(extra="ignore")
    type: Literal["function"]


class TextFormat(JsonSchema):
    type: Literal["text", "json_object", "json_schema"]

    def for_engine(self) -> Json | None:
        if self.type == "json_schema":
            return self.as_response_format()
        return None if self.type == "text" else {"type": self.type}


class TextConfig(Body):
    format: TextFormat = TextFormat(type="text")
    verbosity: Literal["low", "medium", "high"] = "medium"


class Reasoning(LenientBody):
    effort: Effort | None = None


class ResponsesBody(Sampling, OpenAIHints):
    model: str | None = None
    input: str | Annotated[Items[InputItem], Field(max_length=MAX_ITEMS)] = []
    instructions: str | None = None
    previous_response_id: str | None = Field(default=None, max_length=256)
    store: bool = True
    max_output_tokens: Count | None = None
    truncation: Literal["auto", "disabled"] = "disabled"
    tools: Tools[FunctionOnly[FunctionTool]] = []
    tool_choice: Json | Literal["none", "auto", "required"] = "auto"
    parallel_tool_calls: bool = True
    text: TextConfig = TextConfig()
    reasoning: Reasoning = Reasoning()
    chat_template_kwargs: Schema = {}
    include: Items[str] = []
    top_logprobs: TopCount = 0
    stream: bool = False
    background: bool = False
    # These cannot change a reply.
    max_tool_calls: int | None = None  # it limits only hosted tools
    metadata: dict[str, str] = {}
    stream_options: StreamOptions = StreamOptions()
    user: str | None = None


@dataclass(frozen=True)
class References:
    """What a body names in the store."""

    response_id: str | None
    item_ids: list[str]


@dataclass(frozen=True)
class Stored:
    """What the store holds for a body's References."""

    conversation: str = ""
    """The earlier items, as JSON lines."""
    items: dict[str, str] = field(default_factory=dict)
    size: int = 0


@dataclass(frozen=True)
class ResponsesOptions:
    """Both are JSON text already, since they can be too large to encode on the event loop."""

    settings: str
    """An object of the request's fields that a response repeats."""
    conversation: str | None
    """Every input item as JSON lines, earlier ones included, if the response is to be stored."""


def parse(parser: RequestParser, data: bytes) -> ParsedRequest[ResponsesOptions] | References:
    """The request or, if it builds on stored responses, what `parse_with_stored` needs of them."""
    body = parser.body(data, ResponsesBody)
    if body.background:
        raise ApiError(400, "This server runs nothing in the background. Use stream.", param="background")
    item_ids = [item.id for item in _input(body) if isinstance(item, ItemReference)]
    if body.previous_response_id or item_ids:
        return References(body.previous_response_id, item_ids)
    return _request(parser, body, Stored())


def parse_with_stored(parser: RequestParser, data: bytes, stored: Stored) -> ParsedRequest[ResponsesOptions]:
    return _request(parser, parser.body(data, ResponsesBody), stored)


def _request(parser: RequestParser, body: ResponsesBody, stored: Stored) -> ParsedRequest[ResponsesOptions]:
    wants_logprobs = body.top_logprobs or "message.output_text.logprobs" in body.include
    params = parser.params(
        body, body.max_output_tokens, logprobs=body.top_logprobs if wants_logprobs else None
    )
    with within(CHECKING):
        items = _conversation(body, stored)
        chat = _chat(body, chat_messages(body.instructions, items))
        lines = "".join(json.dumps(item.model_dump()) + "\n" for item in items) if body.store else None
        settings = _settings(body) | {"temperature": params.temperature, "top_p": params.top_p}
        options = ResponsesOptions(json.dumps(settings, separators=(",", ":")), lines)
    while True:
        try:
            return parser.chat(chat, params, options, streamed=body.stream)
        except ContextLengthError:
            if body.truncation != "auto" or not (shorter := _later_half(chat)):
                raise
            chat = shorter


def _input(body: ResponsesBody) -> list[InputItem]:
    return [MessageItem(role="user", content=body.input)] if isinstance(body.input, str) else body.input


def _conversation(body: ResponsesBody, stored: Stored) -> list[InputItem]:
    earlier, given = stored.conversation.splitlines(), _input(body)
    if (count := len(earlier) + len(given)) > MAX_ITEMS:
        message = (
            f"The conversation has {count:,} items, and the limit is {MAX_ITEMS:,}. Start a shorter one."
        )
        raise ApiError(400, message, param="input", code=TOO_LONG)
    return [_ITEM.validate_python(json.loads(line)) for line in earlier] + [
        _ITEM.validate_python(json.loads(stored.items[item.id])) if isinstance(item, ItemReference) else item
        for item in given
    ]


def _chat(body: ResponsesBody, messages: list[Json]) -> Chat:
    if not messages:
        raise ApiError(400, "There is nothing to answer. Give input or instructions.", param="input")
    return Chat(
        messages,
        tools=[tool.as_tool() for tool in body.tools],
        tool_choice=_tool_choice(body.tool_choice),
        parallel_tool_calls=body.parallel_tool_calls,
        response_format=body.text.format.for_engine(),
        reasoning_effort=body.reasoning.effort,
        chat_template_kwargs=body.chat_template_kwargs,
    )


def _tool_choice(choice: ToolChoice) -> ToolChoice:
    """The choice as the chat API nests it. What is malformed is left for the rules of tools to refuse."""
    match choice:
        case {"type": "function", "name": name}:
            return named_tool(name)
        case {"type": "allowed_tools", "mode": mode, "tools": [*tools]}:
            allowed = {"mode": mode, "tools": list(map(_tool_choice, tools))}
            return {"type": "allowed_tools", "allowed_tools": allowed}
    return choice


def _later_half(chat: Chat) -> Chat | None:
    """The chat without the earlier half of the user's turns, or None if it has only one."""
    starts = [index for index, message in enumerate(chat.messages) if message["role"] == "user"]
    if len(starts) < 2:
        return None
    return replace(chat, messages=[*chat.messages[: starts[0]], *chat.messages[starts[len(starts) // 2] :]])


def _settings(body: ResponsesBody) -> Json:
    repeated = {
        *("instructions", "previous_response_id", "store", "max_output_tokens", "truncation", "tools"),
        *(
            "tool_choice",
            "parallel_tool_calls",
            "reasoning",
            "top_logprobs",
            "background",
            "metadata",
            "user",
        ),
    }
    text = body.text
    shown = None if text.format.type == "json_schema" else {"type"}
    text_format = text.format.model_dump(by_alias=True, include=shown)
    return body.model_dump(include=repeated) | {"text": {"format": text_format, "verbosity": text.verbosity}}
