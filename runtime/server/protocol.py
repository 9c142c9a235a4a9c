"""The request bodies. A parameter that is not here is refused, never ignored."""

import json
from typing import Annotated, Any, Literal

from pydantic import AfterValidator, BaseModel, ConfigDict, Field, model_validator

MOST_CHOICES, MOST_PROMPTS, MOST_MESSAGES, MOST_TOOLS = 16, 256, 2048, 128
MOST_STOPS, MOST_STOP_CHARACTERS = 16, 256
MOST_LOGPROBS, MOST_BIASES, MOST_SCHEMA_BYTES = 20, 1024, 64 << 10


def _small_enough(schema: dict[str, Any]) -> dict[str, Any]:
    if (size := len(json.dumps(schema))) > MOST_SCHEMA_BYTES:
        raise ValueError(f"the schema has {size:,} bytes, and the limit is {MOST_SCHEMA_BYTES:,}")
    return schema


Schema = Annotated[dict[str, Any], AfterValidator(_small_enough)]
Stop = Annotated[str, Field(min_length=1, max_length=MOST_STOP_CHARACTERS)]
TopCount = Annotated[int, Field(ge=0, le=MOST_LOGPROBS)]
TokenIds = Annotated[list[int], Field(fail_fast=True)]
Count = Annotated[int, Field(ge=1)]


class Body(BaseModel):
    model_config = ConfigDict(extra="forbid", strict=True, allow_inf_nan=False)

    @model_validator(mode="before")
    @classmethod
    def _tidied(cls, fields: Any) -> Any:
        """Null means absent, and to JSON 3.0 is a whole number."""
        if not isinstance(fields, dict):
            return fields
        given = {name: value for name, value in fields.items() if value is not None}
        return given | {
            k: int(v) for k, v in given.items() if isinstance(v, float) and v.is_integer() and abs(v) < 2**63
        }


class Echoed(Body):
    """Clients send back what a server gave them, with whatever fields their library added."""

    model_config = ConfigDict(extra="ignore")


class CalledFunction(Echoed):
    name: str
    arguments: str


class ToolCall(Echoed):
    id: str
    type: Literal["function"] = "function"
    function: CalledFunction


class TextPart(Echoed):
    type: Literal["text"]
    text: str


class Message(Echoed):
    role: Literal["system", "developer", "user", "assistant", "tool"]
    content: str | Annotated[list[TextPart], Field(fail_fast=True)] = ""
    name: str | None = None
    tool_calls: Annotated[list[ToolCall], Field(fail_fast=True)] | None = None
    tool_call_id: str | None = None


class FunctionName(Body):
    name: str = Field(pattern=r"^[A-Za-z0-9_.-]{1,64}$")


class Function(FunctionName):
    description: str | None = None
    parameters: Schema | None = None
    strict: bool | None = Field(default=None, exclude=True)


class Tool(Body):
    type: Literal["function"]
    function: Function


class NamedTool(Body):
    type: Literal["function"]
    function: FunctionName


class JsonSchema(Body):
    name: str = ""
    description: str = ""
    strict: bool = True
    definition: Schema = Field(alias="schema")


class ResponseFormat(Body):
    type: Literal["text", "json_object", "json_schema"]
    json_schema: JsonSchema | None = None


class StreamOptions(Body):
    include_usage: bool = False
    include_obfuscation: Literal[False] = False


class Sampling(Body):
    """The fields that go to the engine under the same names."""

    temperature: float = Field(default=1, ge=0, le=2)
    top_p: float = Field(default=1, gt=0, le=1)
    top_k: int = Field(default=0, ge=-1)
    min_p: float = Field(default=0, ge=0, le=1)
    presence_penalty: float = Field(default=0, ge=-2, le=2)
    frequency_penalty: float = Field(default=0, ge=-2, le=2)
    repetition_penalty: float = Field(default=1, gt=0)
    stop: Stop | Annotated[list[Stop], Field(max_length=MOST_STOPS)] | None = None
    ignore_eos: bool = False
    cache_salt: str | None = Field(default=None, min_length=1, max_length=1024)


class Generation(Sampling):
    model: str
    n: int = Field(default=1, ge=1, le=MOST_CHOICES)
    seed: int | None = None
    logit_bias: dict[Annotated[str, Field(pattern=r"^[0-9]{1,10}$")], float] = Field(
        default={}, max_length=MOST_BIASES
    )
    response_format: ResponseFormat | None = None
    stream: bool = False
    stream_options: StreamOptions = StreamOptions()
    user: str = ""


class CompletionBody(Generation):
    prompt: (
        str
        | TokenIds
        | Annotated[list[str], Field(max_length=MOST_PROMPTS, fail_fast=True)]
        | Annotated[list[TokenIds], Field(max_length=MOST_PROMPTS, fail_fast=True)]
    )
    max_tokens: Count = 16
    echo: bool = False
    logprobs: TopCount | None = None
    best_of: Literal[1] = 1
    suffix: Literal[""] = ""


Messages = Annotated[list[Message], Field(min_length=1, max_length=MOST_MESSAGES, fail_fast=True)]
Tools = Annotated[list[Tool], Field(max_length=MOST_TOOLS, fail_fast=True)]


class ChatBody(Generation):
    messages: Messages
    max_tokens: Count | None = None
    max_completion_tokens: Count | None = None
    logprobs: bool = False
    top_logprobs: TopCount = 0
    tools: Tools = []
    tool_choice: Literal["none", "auto", "required"] | NamedTool = "auto"
    parallel_tool_calls: bool = True
    modalities: list[Literal["text"]] = Field(default=["text"], max_length=1)
    # These cannot change a reply.
    metadata: dict[str, Any] = {}
    prediction: dict[str, Any] = {}
    prompt_cache_key: str = ""
    prompt_cache_options: dict[str, Any] = {}
    prompt_cache_retention: str = ""
    safety_identifier: str = ""
    service_tier: str = ""
    store: bool = False


class TokenizeBody(Body):
    model: str | None = None
    prompt: str | None = None
    messages: Messages | None = None
    tools: Tools = []
    add_special_tokens: bool = True


class DetokenizeBody(Body):
    model: str | None = None
    tokens: TokenIds
