"""What the protocols' request bodies share: limits, field types and sampling parameters.

An unknown parameter is refused; unknown fields inside a message are ignored.
"""

import json
from collections.abc import Callable
from itertools import islice
from typing import Annotated, Any, Literal, TypeVar

from pydantic import (
    AfterValidator,
    BaseModel,
    BeforeValidator,
    ConfigDict,
    Discriminator,
    Field,
    Tag,
    model_validator,
)

MAX_CHOICES, MAX_PROMPTS, MAX_MESSAGES, MAX_TOOLS = 16, 256, 2048, 128
MAX_STOPS, MAX_STOP_CHARACTERS = 16, 256
MAX_LOGPROBS, MAX_BIASES, MAX_SCHEMA_BYTES = 20, 1024, 64 << 10
MAX_REQUEST_TOKENS = 1 << 21
"""Of all a request's prompts or texts. A small body can repeat a long one for each choice or document."""
_MAX_FIELDS = 100  # more than any body has, so the first 100 already include an unknown one


def _small_enough(schema: dict[str, Any]) -> dict[str, Any]:
    if (size := len(json.dumps(schema))) > MAX_SCHEMA_BYTES:
        raise ValueError(f"it has {size:,} bytes, and the limit is {MAX_SCHEMA_BYTES:,}")
    return schema


def _few_enough(biases: Any) -> Any:
    """Refuse a logit_bias with too many entries, before pydantic describes the fault of each."""
    if isinstance(biases, dict) and len(biases) > MAX_BIASES:
        raise ValueError(f"it has {len(biases):,} entries, and the limit is {MAX_BIASES:,}")
    return biases


def tagged(kind: str) -> Tag:
    """Marks an alternative of a `by_type` union. The brackets keep it out of an error's path."""
    return Tag(f"[{kind}]")


def by_type(refusal: str, untyped: Callable[[dict[str, Any]], str] = lambda _: "") -> Discriminator:
    """Picks a union's alternative by its `type` field, or by `untyped` if it has none."""

    def tag(value: Any) -> str | None:
        fields = vars(value) if isinstance(value, BaseModel) else value  # a model, when it is dumped
        return f"[{fields.get('type') or untyped(fields)}]" if isinstance(fields, dict) else None

    return Discriminator(tag, custom_error_type="unsupported_type", custom_error_message=refusal)


def _only_functions(tool: Any) -> Any:
    if isinstance(tool, dict) and (kind := tool.get("type")) != "function":
        raise ValueError(f"a tool of type {kind!r:.40} is not supported. Give it as a function that you run")
    return tool


Item = TypeVar("Item")
Json = dict[str, Any]
Items = Annotated[list[Item], Field(fail_fast=True)]
Messages = Annotated[list[Item], Field(min_length=1, max_length=MAX_MESSAGES, fail_fast=True)]
Tools = Annotated[list[Item], Field(max_length=MAX_TOOLS, fail_fast=True)]
FunctionOnly = Annotated[Item, BeforeValidator(_only_functions)]
Effort = Literal["none", "minimal", "low", "medium", "high", "xhigh", "max"]
Schema = Annotated[dict[str, Any], AfterValidator(_small_enough)]
Stop = Annotated[str, Field(max_length=MAX_STOP_CHARACTERS)]
Stops = Annotated[list[Stop], Field(max_length=MAX_STOPS)]
TopCount = Annotated[int, Field(ge=0, le=MAX_LOGPROBS)]
TokenIds = Annotated[list[int], Field(fail_fast=True)]
Count = Annotated[int, Field(ge=1)]
Biases = Annotated[
    dict[Annotated[str, Field(pattern=r"^[0-9]{1,10}$")], float],
    Field(max_length=MAX_BIASES),
    BeforeValidator(_few_enough),
]


class Body(BaseModel):
    model_config = ConfigDict(extra="forbid", strict=True, allow_inf_nan=False)

    @model_validator(mode="before")
    @classmethod
    def _tidied(cls, fields: Any) -> Any:
        """Drop null fields, which mean absent, and make whole floats ints, as they are in JSON."""
        if not isinstance(fields, dict):
            return fields
        present = ((name, value) for name, value in fields.items() if value is not None)
        given = dict(present if cls.model_config["extra"] == "ignore" else islice(present, _MAX_FIELDS))
        return given | {
            k: int(v) for k, v in given.items() if isinstance(v, float) and v.is_integer() and abs(v) < 2**63
        }


class LenientBody(Body):
    """Ignores unknown fields: clients send messages back with whatever their library has added."""

    model_config = ConfigDict(extra="ignore")


class Function(Body):
    name: str
    description: str | None = None
    parameters: Schema | None = None
    strict: bool | None = None

    def as_tool(self) -> Json:
        """The mapping that `Chat.tools` holds."""
        function = self.model_dump(include=set(Function.model_fields), exclude_none=True)
        return {"type": "function", "function": function}


class JsonSchema(Body):
    name: str = ""
    description: str = ""
    strict: bool = False
    definition: Schema = Field(default={"type": "object"}, alias="schema")


class ResponseFormat(Body):
    type: Literal["text", "json_object", "json_schema"]
    json_schema: JsonSchema | None = None

    def for_engine(self) -> Json | None:
        return None if self.type == "text" else self.model_dump(by_alias=True)


class StreamOptions(Body):
    include_usage: bool = False
    include_obfuscation: bool = False


class Sampling(Body):
    """The fields that go to the engine under the same names, in every protocol."""

    temperature: float = Field(default=1, ge=0, le=2)
    top_p: float = Field(default=1, ge=0, le=1)
    top_k: int = Field(default=0, ge=-1)
    min_p: float = Field(default=0, ge=0, le=1)
    presence_penalty: float = Field(default=0, ge=-2, le=2)
    frequency_penalty: float = Field(default=0, ge=-2, le=2)
    repetition_penalty: float = Field(default=1, gt=0)
    seed: int | None = None
    ignore_eos: bool = False
    cache_salt: str | None = Field(default=None, min_length=1, max_length=1024)


class Generation(Sampling):
    """What chat completions and completions share."""

    model: str
    n: int = Field(default=1, ge=1, le=MAX_CHOICES)
    stop: Stop | Stops = []
    logit_bias: Biases = {}
    response_format: ResponseFormat = ResponseFormat(type="text")
    stream: bool = False
    stream_options: StreamOptions = StreamOptions()
    user: str = ""


class OpenAIHints(Body):
    """Advice to OpenAI's own service, which is accepted and cannot change a reply here."""

    prompt_cache_key: str = ""
    prompt_cache_options: Json = {}
    prompt_cache_retention: str = ""
    safety_identifier: str = ""
    service_tier: str = ""
