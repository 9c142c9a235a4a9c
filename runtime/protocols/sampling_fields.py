"""The fields that say how to generate, which every protocol that generates shares."""

from collections.abc import Mapping
from typing import Annotated, Any

from pydantic import BeforeValidator, Field

from pagecast.runtime.protocols import unsupported
from pagecast.runtime.protocols.bodies import parse_json
from pagecast.runtime.protocols.errors import ApiError
from pagecast.runtime.protocols.fields import (
    MAX_BIASES,
    MAX_CHOICES,
    MAX_SCHEMA_BYTES,
    Biases,
    Body,
    Items,
    Json,
    RequestBody,
    ResponseFormat,
    Schema,
    Stop,
    Stops,
    StreamOptions,
    TokenIds,
    small_enough,
)


def _parsed(schema: Any) -> Any:
    """vLLM takes a schema as JSON text too."""
    return parse_json(schema.encode(), "The schema") if isinstance(schema, str) else schema


SchemaOrText = Annotated[Schema, BeforeValidator(_parsed)]
Choices = Annotated[Items[str], Field(min_length=1), small_enough]
GrammarText = Annotated[str, Field(max_length=MAX_SCHEMA_BYTES)]


class StructuredOutputs(Body):
    """vLLM's constraints on an answer."""

    unsupported = unsupported.STRUCTURED_OUTPUTS
    json_schema: SchemaOrText | None = Field(default=None, alias="json")
    json_object: bool = False
    choice: Choices | None = None
    regex: GrammarText | None = None
    grammar: GrammarText | None = None


class SamplerFields(Body):
    """Those that go to the engine under the same names, from a body or from Ollama's `options` in it."""

    temperature: float = Field(default=1, ge=0, le=2)
    top_p: float = Field(default=1, ge=0, le=1)
    top_k: int = Field(default=0, ge=-1)
    min_p: float = Field(default=0, ge=0, le=1)
    presence_penalty: float = Field(default=0, ge=-2, le=2)
    frequency_penalty: float = Field(default=0, ge=-2, le=2)
    repetition_penalty: float = Field(default=1, gt=0)
    repeat_penalty: float = Field(default=1, gt=0)
    """llama.cpp's and Ollama's name for `repetition_penalty`."""
    seed: int | None = None

    def _given(self, *others: str) -> Json:
        given = self.model_dump(include=self.model_fields_set & {*SamplerFields.model_fields, *others})
        if "repeat_penalty" in given:
            given.setdefault("repetition_penalty", given.pop("repeat_penalty"))
        return given


class OllamaOptions(SamplerFields):
    unsupported = unsupported.SAMPLERS
    num_predict: int = -1
    stop: Stop | Stops = []

    def keywords(self) -> Json:
        """Ollama writes "none" as a negative number."""
        given = self._given("stop")
        if self.seed is not None and self.seed < 0:
            del given["seed"]
        if "num_predict" in self.model_fields_set:
            given["max_tokens"] = self.num_predict if self.num_predict > 0 else None
        return given


class Sampling(SamplerFields, RequestBody):
    """What every body that asks for generation may hold."""

    unsupported = unsupported.CHAT
    stream: bool = False
    ignore_eos: bool = False
    min_tokens: int = Field(default=0, ge=0)
    stop_token_ids: Annotated[TokenIds, Field(max_length=MAX_BIASES)] = []
    thinking_token_budget: int = Field(default=-1, ge=-1)
    cache_salt: str | None = Field(default=None, min_length=1, max_length=1024)
    options: OllamaOptions = OllamaOptions()
    structured_outputs: StructuredOutputs = StructuredOutputs()
    # vLLM's earlier spellings of structured_outputs.
    guided_json: SchemaOrText | None = None
    guided_choice: Choices | None = None
    guided_regex: GrammarText | None = None
    guided_grammar: GrammarText | None = None

    def keywords(self) -> Json:
        """The sampling keywords that were given. A field of the body wins over one in `options`."""
        given = self._given("ignore_eos", "min_tokens", "stop_token_ids", "cache_salt")
        if self.thinking_token_budget >= 0:
            given["thinking_token_budget"] = self.thinking_token_budget
        return self.options.keywords() | given

    def answer_format(self, native: Mapping[str, Any] | None) -> Mapping[str, Any] | None:
        """The engine's `response_format`, from vLLM's fields or from `native`, the protocol's own."""
        outputs = self.structured_outputs
        asked = [native] if native else []
        if outputs.json_object:
            asked.append({"type": "json_object"})
        for schema in (outputs.json_schema, self.guided_json):
            if schema is not None:
                asked.append({"type": "json_schema", "json_schema": {"schema": schema, "strict": True}})
        for kind in ("choice", "regex", "grammar"):
            values = getattr(outputs, kind), getattr(self, f"guided_{kind}")
            asked += [{"type": kind, kind: value} for value in values if value is not None]
        if any(other != asked[0] for other in asked[1:]):
            kinds = " and ".join(answer["type"] for answer in asked)
            message = f"An answer can have one format, and the request asks for {kinds}. Keep one."
            raise ApiError(400, message, param="structured_outputs")
        return asked[0] if asked else None


class Generation(Sampling):
    """What chat completions and completions share."""

    model: str
    n: int = Field(default=1, ge=1, le=MAX_CHOICES)
    stop: Stop | Stops = []
    logit_bias: Biases = {}
    response_format: ResponseFormat = ResponseFormat(type="text")
    stream_options: StreamOptions = StreamOptions()
    user: str = ""
