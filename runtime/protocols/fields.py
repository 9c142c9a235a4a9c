"""What the protocols' request bodies share: limits, field types and base classes."""

import json
from collections.abc import Callable
from typing import Annotated, Any, ClassVar, Literal, TypeVar

from pydantic import (
    AfterValidator,
    BaseModel,
    BeforeValidator,
    ConfigDict,
    Discriminator,
    Field,
    PrivateAttr,
    Tag,
    ValidationInfo,
    field_validator,
    model_validator,
)

from pagecast.runtime.protocols.unsupported import Table, unreadable

MAX_CHOICES, MAX_PROMPTS, MAX_MESSAGES, MAX_TOOLS = 16, 256, 2048, 128
MAX_STOPS, MAX_STOP_CHARACTERS = 16, 256
MAX_LOGPROBS, MAX_BIASES, MAX_SCHEMA_BYTES = 20, 1024, 64 << 10
MAX_REQUEST_TOKENS = 1 << 21
"""Of all a request's prompts or texts. A small body can repeat a long one for each choice or document."""
_BUILT_IN_TOOLS = ("apply_patch", "bash_", "browser_", "computer", "local_shell", "memory_", "text_editor_")
"""How the types begin of tools that a client runs, but whose schemas only their vendor's models know."""


def _check_size(value: Any) -> Any:
    if (size := len(json.dumps(value))) > MAX_SCHEMA_BYTES:
        raise ValueError(f"it has {size:,} bytes, and the limit is {MAX_SCHEMA_BYTES:,}")
    return value


small_enough = AfterValidator(_check_size)


def _few_enough(biases: Any) -> Any:
    """Refuse a logit_bias with too many entries, before pydantic describes the fault of each."""
    if isinstance(biases, dict) and len(biases) > MAX_BIASES:
        raise ValueError(f"it has {len(biases):,} entries, and the limit is {MAX_BIASES:,}")
    return biases


def tagged(kind: str) -> Tag:
    """Marks an alternative of a `by_type` union. The brackets keep it out of an error's path."""
    return Tag(f"[{kind}]")


def by_type(
    refusal: str,
    untyped: Callable[[dict[str, Any]], str] = lambda _: "",
    alias: Callable[[dict[str, Any]], str] = lambda fields: fields["type"],
) -> Discriminator:
    """Picks a union's alternative by its `type` field, or by `untyped` if it has none.

    `alias` gives the tag of an object that has a type, where several types share an alternative.
    """

    def tag(value: Any) -> str | None:
        fields = vars(value) if isinstance(value, BaseModel) else value  # a model, when it is dumped
        if not isinstance(fields, dict) or not isinstance(kind := fields.get("type") or "", str):
            return None
        return f"[{alias(fields) if kind else untyped(fields)}]"

    return Discriminator(tag, custom_error_type="unsupported_type", custom_error_message=refusal)


def text_types(*kinds: str) -> AfterValidator:
    """For the `type` of a message's part. It says what any other is, where a Literal would list these."""

    def check(kind: str, info: ValidationInfo) -> str:
        if kind not in kinds:
            raise ValueError(unreadable(kind, info))
        return kind

    return AfterValidator(check)


Item = TypeVar("Item")
Json = dict[str, Any]
Items = Annotated[list[Item], Field(fail_fast=True)]
Messages = Annotated[list[Item], Field(min_length=1, max_length=MAX_MESSAGES, fail_fast=True)]
Tools = Annotated[list[Item], Field(max_length=MAX_TOOLS, fail_fast=True)]
Effort = Literal["none", "minimal", "low", "medium", "high", "xhigh", "max"]
Schema = Annotated[dict[str, Any], small_enough]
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
    """A request's body, or an object of options in one. See `unknown_fields` for what it does not declare."""

    model_config = ConfigDict(extra="ignore", strict=True, allow_inf_nan=False)
    unsupported: ClassVar[Table] = {}

    @model_validator(mode="before")
    @classmethod
    def _tidied(cls, fields: Any) -> Any:
        """Drop null fields, which mean absent, and make whole floats ints, as they are in JSON."""
        if not isinstance(fields, dict):
            return fields
        given = {name: value for name, value in fields.items() if value is not None}
        return given | {
            k: int(v) for k, v in given.items() if isinstance(v, float) and v.is_integer() and abs(v) < 2**63
        }


class RequestBody(Body):
    """A whole body."""

    _ignored: tuple[str, ...] = PrivateAttr(default=())

    @property
    def ignored(self) -> tuple[str, ...]:
        """The names of the fields and hosted tools that were left out of it."""
        return self._ignored

    @ignored.setter
    def ignored(self, names: tuple[str, ...]) -> None:
        self._ignored = names


class LenientBody(Body):
    """Its unknown fields go unremarked: clients send messages back with whatever their library has added."""


class HostedTool(Body):
    """A tool that its vendor's service would run, or one of a type that is new. It is left out."""

    type: str
    name: Any = None

    @field_validator("type")
    @classmethod
    def _not_built_in(cls, kind: str) -> str:
        if kind.startswith(_BUILT_IN_TOOLS):
            raise ValueError(
                f"only its vendor's models know the schema of a tool of type {kind!r:.40}. "
                "Give it as a function, with a schema"
            )
        return kind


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


class OpenAIHints(Body):
    """Advice to OpenAI's own service, which is accepted and cannot change a reply here."""

    prompt_cache_key: str = ""
    prompt_cache_options: Json = {}
    prompt_cache_retention: str = ""
    safety_identifier: str = ""
    service_tier: str = ""
