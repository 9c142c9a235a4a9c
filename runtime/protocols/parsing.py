"""What every protocol's request becomes, and the steps that they share. This runs in a sandbox worker."""

import math
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, replace
from typing import Any, Generic, TypeVar, cast

from pagecast.manifests.errors import PagecastError
from pagecast.runtime.core.images import Tile
from pagecast.runtime.core.params import SamplingKeywords, SamplingParams, with_defaults
from pagecast.runtime.protocols.bodies import MAX_BODY_BYTES, Body, parse_body, parse_json
from pagecast.runtime.protocols.errors import ApiError, no_such_model
from pagecast.runtime.protocols.fields import MAX_REQUEST_TOKENS, Json
from pagecast.runtime.protocols.models import match_name
from pagecast.runtime.protocols.sampling_fields import Sampling
from pagecast.runtime.sandbox.budget import Budget, within
from pagecast.runtime.text.chat_types import Chat, ReplyPlan
from pagecast.runtime.text.prompts import PromptEncoder
from pagecast.runtime.text.tokenizer.tokenizer import TokenLimit

_CHECKING = Budget("Checking the body", "Send fewer fields and items.")
# Text that is too long is refused by its count of tokens, so this only stops a tokenizer that hangs.
TOKENISING = Budget("Tokenising the request", "Send less text.", seconds=30, megabytes=2000)
_MIN_COUNTING_LIMIT = 131_072
_ONLY_THE_LIKELIEST = 1e-9

Options = TypeVar("Options")


@dataclass(frozen=True, kw_only=True)
class ParsedRequest(Generic[Options]):
    """What a client wants generated, in the engine's terms."""

    prompts: list[list[int]]
    params: SamplingParams
    streamed: bool
    options: Options
    """What its protocol needs to know to write the reply."""
    n: int = 1
    """The choices for each prompt."""
    plan: ReplyPlan | None = None
    tiles: tuple[Tile, ...] = ()
    """Those of a chat's images."""
    prompt_only: bool = False
    """Whether no tokens are wanted. The engine always generates one, which the reply then leaves out."""
    ignored: tuple[str, ...] = ()
    """As in `RequestBody`."""

    def __post_init__(self) -> None:
        if self.choices > 1 and (total := self.n * sum(map(len, self.prompts))) > MAX_REQUEST_TOKENS:
            raise ApiError(
                400,
                f"The prompts of all {self.choices:,} choices have {total:,} tokens, and the limit for a "
                f"request is {MAX_REQUEST_TOKENS:,}. Ask for fewer at a time.",
            )

    @property
    def choices(self) -> int:
        return self.n * len(self.prompts)

    @property
    def has_grammar(self) -> bool:
        return bool(self.params.response_format or (self.plan and self.plan.grammar))


@dataclass(frozen=True)
class ParsedAnswer:
    """The reply of a route that needs no engine."""

    fields: Json
    ignored: tuple[str, ...]


def checking(size: int) -> Budget:
    """The budget for checking a body of so many bytes. It grows only for one that has images."""
    factor = max(1, math.ceil(size / MAX_BODY_BYTES))
    return replace(_CHECKING, seconds=_CHECKING.seconds * factor, megabytes=_CHECKING.megabytes * factor)


def named_model(_: object, data: bytes) -> str | None:
    """The model that a body names, if it names one. Any model's parser can run this."""
    with within(checking(len(data))):
        fields = parse_json(data)
    name = fields.get("model") if isinstance(fields, dict) else None
    return name if isinstance(name, str) else None


def parse_each(parser: object, bodies: Sequence[tuple[Callable[[Any, bytes], Any], bytes]]) -> list[Any]:
    """For each route's function and body, the parsed request or its refusal."""
    outcomes = []
    for parse, data in bodies:
        try:
            outcomes.append(parse(parser, data))
        except PagecastError as refusal:
            outcomes.append(refusal.with_traceback(None))
    return outcomes


@dataclass(frozen=True, kw_only=True)
class BodyParser:
    """A sandbox worker's service. Each route has a function that takes it and a body's bytes."""

    names: Sequence[str]
    adapters: Sequence[str] = ()
    reads_images: bool = False
    bodies: Sequence[type]
    """Unpickling these imports the protocols in the fork server, which spares each worker that."""

    def body(self, data: bytes, kind: type[Body]) -> Body:
        """The checked body, which must name this model, one of its adapters, or nothing."""
        with within(checking(len(data))):
            body = parse_body(data, kind, reads_images=self.reads_images)
        if (name := getattr(body, "model", None)) is None:
            return body
        if (served := match_name(name, (*self.names, *self.adapters))) is None:
            raise no_such_model(name, [self.names[0], *self.adapters])
        return body.model_copy(update={"model": served})


@dataclass(frozen=True, kw_only=True)
class RequestParser(BodyParser):
    """For a model that generates."""

    prompts: Mapping[str | None, PromptEncoder]
    """By an adapter's name, or None for the base. So are `sampling_defaults`."""
    sampling_defaults: Mapping[str | None, SamplingKeywords]
    vocab_size: int
    max_model_len: int

    def prompts_for(self, model: str | None) -> PromptEncoder:
        """The encoder for a body that names this model or adapter."""
        return self.prompts.get(model, self.prompts[None])

    def params(self, body: Sampling, **others: Any) -> SamplingParams:
        """`others` are the keywords that each protocol has its own fields for. None means not given."""
        adapter = model if (model := getattr(body, "model", None)) in self.adapters else None
        given = body.keywords() | {name: value for name, value in others.items() if value is not None}
        keywords: Json = {**with_defaults(cast(SamplingKeywords, given), self.sampling_defaults[adapter])}
        max_tokens, stop = given.get("max_tokens"), given.get("stop", ())
        keywords["adapter"] = adapter
        keywords["max_tokens"] = 1 if max_tokens == 0 else max_tokens
        keywords["stop"] = [text for text in ([stop] if isinstance(stop, str) else stop) if text]
        keywords["logit_bias"] = {int(token): bias for token, bias in given.get("logit_bias", {}).items()}
        if keywords.get("top_p") == 0:
            keywords["top_p"] = _ONLY_THE_LIKELIEST
        return SamplingParams.from_keywords(cast(SamplingKeywords, keywords))

    def chat(
        self, body: Sampling, chat: Chat, params: SamplingParams, options: Options, *, n: int = 1
    ) -> ParsedRequest[Options]:
        """The request for a conversation's next turn, whichever protocol it came in."""
        chat = replace(chat, response_format=body.answer_format(chat.response_format))
        turn = self.prompts_for(params.adapter).plan_chat(chat)
        return ParsedRequest(
            prompts=[turn.prompt],
            params=params,
            streamed=body.stream,
            options=options,
            n=n,
            plan=turn.reply,
            tiles=turn.tiles,
            ignored=body.ignored,
        )

    def counting_limit(self, route: str) -> TokenLimit:
        """For routes that only tokenise, which take text that is longer than the context."""
        max_tokens = max(self.prompts[None].limit.max_tokens, _MIN_COUNTING_LIMIT)
        return TokenLimit(max_tokens, f"the limit for {route} is {max_tokens:,}. Send it in parts.")

    def chat_tokens(self, chat: Chat, model: str | None, route: str) -> list[int]:
        return self.prompts_for(model).plan_chat(chat, self.counting_limit(route)).prompt
