"""OpenAI's chat completions: the request."""

from dataclasses import dataclass, replace
from typing import Annotated, Any, Literal

from pydantic import AfterValidator, BeforeValidator, Field, ValidationInfo

from pagecast.runtime.protocols import fields
from pagecast.runtime.protocols.errors import ApiError
from pagecast.runtime.protocols.images import (
    DataUrl,
    Part,
    base64_part,
    content_of,
    image_part,
    needs_vision,
    text_or_image,
)
from pagecast.runtime.protocols.openai.custom_tools import custom_function
from pagecast.runtime.protocols.parsing import ParsedRequest, RequestParser
from pagecast.runtime.protocols.sampling_fields import Generation
from pagecast.runtime.protocols.tools import by_tool_type, call_entry, forced_hosted_tool
from pagecast.runtime.protocols.unsupported import unreadable
from pagecast.runtime.text.chat_types import Chat, named_tool

_PASSED_ON = {"role", "name", "tool_call_id", "reasoning_content", "reasoning"}


def _no_audio(value: Any, info: ValidationInfo) -> Any:
    if value:
        raise ValueError(unreadable("audio", info))
    return value


def _only_text(modality: str) -> str:
    if modality != "text":
        raise ValueError(f"this model writes only text, not {modality:.20}. Leave modalities out")
    return modality


class CalledFunction(fields.LenientBody):
    name: str
    arguments: str | fields.Json = ""


class FunctionCall(fields.LenientBody):
    id: str = ""
    type: Literal["function"] = "function"
    function: CalledFunction

    def entry(self) -> fields.Json:
        return call_entry(self.id, self.function.name, self.function.arguments)


class CalledCustomTool(fields.LenientBody):
    name: str
    input: str = ""


class CustomCall(fields.LenientBody):
    id: str = ""
    type: Literal["custom"]
    custom: CalledCustomTool

    def entry(self) -> fields.Json:
        return call_entry(self.id, self.custom.name, {"input": self.custom.input})


ToolCall = Annotated[
    Annotated[FunctionCall, fields.tagged("function")] | Annotated[CustomCall, fields.tagged("custom")],
    fields.by_type("a call must be an object of type function or custom", untyped=lambda _: "function"),
]


class TextPart(fields.LenientBody):
    type: Annotated[str, fields.text_types("text", "refusal")]
    text: str = ""
    refusal: str = ""

    @property
    def part(self) -> Part:
        return self.text or self.refusal


class ImageUrl(fields.LenientBody):
    url: DataUrl


class ImagePart(fields.LenientBody):
    type: Annotated[Literal["image_url"], needs_vision]
    image_url: Annotated[
        ImageUrl, BeforeValidator(lambda given: {"url": given} if isinstance(given, str) else given)
    ]

    @property
    def part(self) -> Part:
        return image_part(self.image_url.url)


ContentPart = Annotated[
    Annotated[TextPart, fields.tagged("text")] | Annotated[ImagePart, fields.tagged("image")],
    text_or_image("text", "image_url"),
]


class Message(fields.LenientBody):
    role: Literal["system", "developer", "user", "assistant", "tool", "function"]
    content: str | fields.Items[ContentPart] = ""
    name: str | None = None
    tool_calls: fields.Items[ToolCall] | None = None
    tool_call_id: str | None = None
    reasoning_content: str | None = None
    reasoning: str | None = None
    refusal: str = ""
    function_call: CalledFunction | None = None
    audio: Annotated[Any, AfterValidator(_no_audio)] = None
    images: Annotated[fields.Items[str], needs_vision] = []  # Ollama's, in base64

    @property
    def parts(self) -> list[Part]:
        content = self.content or self.refusal
        given = [content] if isinstance(content, str) else [part.part for part in content]
        return [*map(base64_part, self.images), *given]


class FunctionTool(fields.Body):
    type: Literal["function"]
    function: fields.Function

    def as_tool(self) -> fields.Json:
        return self.function.as_tool()


class CustomGrammar(fields.Body):
    syntax: Literal["lark", "regex"]
    definition: str = Field(max_length=fields.MAX_SCHEMA_BYTES)


class CustomFormat(fields.Body):
    type: Literal["text", "grammar"]
    grammar: CustomGrammar | None = None


class Custom(fields.Body):
    name: str
    description: str | None = None
    format: CustomFormat = CustomFormat(type="text")


class CustomTool(fields.Body):
    type: Literal["custom"]
    custom: Custom

    def as_tool(self) -> fields.Json:
        custom, grammar = self.custom, self.custom.format.grammar
        syntax, definition = (grammar.syntax, grammar.definition) if grammar else (None, "")
        return custom_function(custom.name, custom.description, syntax, definition).as_tool()


Tool = Annotated[
    Annotated[FunctionTool, fields.tagged("function")]
    | Annotated[CustomTool, fields.tagged("custom")]
    | Annotated[fields.HostedTool, fields.tagged("hosted")],
    by_tool_type("function", "custom"),
]


class FunctionName(fields.LenientBody):
    name: str


class TemplateFields(fields.RequestBody):
    """What shapes a chat's prompt besides its messages."""

    tools: fields.Tools[Tool] = []
    reasoning_effort: fields.Effort | None = None
    chat_template_kwargs: fields.Schema = {}
    documents: Annotated[fields.Items[fields.Json], Field(max_length=fields.MAX_MESSAGES)] | None = None
    continue_final_message: bool = False
    add_generation_prompt: bool = True

    def chat_of(self, messages: list[Message]) -> Chat:
        return Chat(
            _plain_messages(messages),
            tools=[tool.as_tool() for tool in self.tools if not isinstance(tool, fields.HostedTool)],
            reasoning_effort=self.reasoning_effort,
            chat_template_kwargs=self.chat_template_kwargs,
            documents=self.documents or None,
            continue_final_message=self.continue_final_message,
            add_generation_prompt=self.add_generation_prompt,
        )


class ChatBody(Generation, TemplateFields, fields.OpenAIHints):
    messages: fields.Messages[Message]
    max_tokens: fields.Count | None = None
    max_completion_tokens: fields.Count | None = None
    logprobs: bool = False
    top_logprobs: fields.TopCount = 0
    tool_choice: fields.Schema | Literal["none", "auto", "required"] = "auto"
    parallel_tool_calls: bool = True
    modalities: fields.Items[Annotated[str, AfterValidator(_only_text)]] = ["text"]
    # The older form of tools and tool_choice.
    functions: fields.Tools[fields.Function] = []
    function_call: Literal["none", "auto"] | FunctionName = "auto"
    # These cannot change a reply.
    metadata: fields.Json = {}
    prediction: fields.Json = {}
    store: bool = False
    verbosity: str = ""


@dataclass(frozen=True)
class ChatOptions:
    include_usage: bool
    uses_functions: bool
    """Whether a call is to be written in the older form, as `function_call`."""
    custom_tools: frozenset[str]
    """The names of the tools that take free text."""


def parse(parser: RequestParser, data: bytes) -> ParsedRequest[ChatOptions]:
    body = parser.body(data, ChatBody)
    if body.top_logprobs and not body.logprobs:
        raise ApiError(400, "top_logprobs needs logprobs to be true.", param="top_logprobs")
    params = parser.params(
        body,
        max_tokens=body.max_completion_tokens or body.max_tokens,
        stop=body.stop or None,
        logit_bias=body.logit_bias,
        logprobs=body.top_logprobs if body.logprobs else None,
    )
    chat = replace(
        body.chat_of(body.messages),
        tool_choice=_tool_choice(body),
        parallel_tool_calls=body.parallel_tool_calls,
        response_format=body.response_format.for_engine(),
    )
    if body.functions:
        chat = _with_functions(chat, body)
    custom_tools = frozenset(tool.custom.name for tool in body.tools if isinstance(tool, CustomTool))
    options = ChatOptions(body.stream_options.include_usage, bool(body.functions), custom_tools)
    return parser.chat(body, chat, params, options, n=body.n)


def _tool_choice(body: ChatBody) -> Any:
    """The choice among functions. What is malformed is left for the tool rules to refuse."""
    hosted = [tool.type for tool in body.tools if isinstance(tool, fields.HostedTool)]
    match body.tool_choice:
        case "required" if hosted and len(hosted) == len(body.tools):
            raise forced_hosted_tool(hosted[0])
        case {"type": kind} if kind in hosted:
            raise forced_hosted_tool(kind)
        case {"allowed_tools": {"mode": mode, "tools": [*tools]}}:
            kept = [tool for tool in tools if not (isinstance(tool, dict) and tool.get("type") in hosted)]
            return {"allowed_tools": {"mode": mode, "tools": list(map(_as_function_choice, kept))}}
    return _as_function_choice(body.tool_choice)


def _as_function_choice(choice: object) -> object:
    match choice:
        case {"type": "custom", "custom": {"name": str(name)}}:
            return named_tool(name)
    return choice


def _with_functions(chat: Chat, body: ChatBody) -> Chat:
    if body.tools:
        raise ApiError(400, "functions is the older form of tools. Give only one.", param="functions")
    choice = body.function_call
    return replace(
        chat,
        tools=[function.as_tool() for function in body.functions],
        tool_choice=choice if isinstance(choice, str) else named_tool(choice.name),
        parallel_tool_calls=False,
    )


def _plain_messages(messages: list[Message]) -> list[fields.Json]:
    plain, call_id = [], ""
    for index, message in enumerate(messages):
        turn = message.model_dump(exclude_none=True, include=_PASSED_ON)
        if message.tool_calls is not None:
            turn["tool_calls"] = [call.entry() for call in message.tool_calls]
        if called := message.function_call:  # the older form has no ids, and some templates need them
            call_id = f"call{index:05}"
            turn["tool_calls"] = [call_entry(call_id, called.name, called.arguments)]
        if message.role == "function":
            turn |= {"role": "tool", "tool_call_id": call_id}
        plain.append(turn | {"content": content_of(message.parts)})
    return plain
