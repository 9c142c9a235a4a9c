"""How one request picks its tokens and when it stops."""

import math
import numbers
from collections.abc import Callable, Collection, Mapping, Sequence
from dataclasses import dataclass, fields
from typing import Any, Self, TypedDict

from pagecast.manifests.errors import RequestError

_FILTERS_OFF = {"top_k": (0, -1), "top_p": (1,), "min_p": (0,)}
"""The values at which each filter keeps every token."""


class SamplingKeywords(TypedDict, total=False):
    """The keywords that `generate`, `chat` and `stream` take."""

    max_tokens: int | None
    min_tokens: int
    thinking_token_budget: int | None
    temperature: float
    top_p: float
    top_k: int
    min_p: float
    presence_penalty: float
    frequency_penalty: float
    repetition_penalty: float
    seed: int | None
    stop: str | Sequence[str] | None
    stop_token_ids: Sequence[int] | None
    ignore_eos: bool
    logprobs: int | None
    prompt_logprobs: int | None
    logit_bias: Mapping[int, float] | None
    response_format: Mapping[str, Any] | None
    cache_salt: str | None
    adapter: str | None


@dataclass(frozen=True, slots=True)
class SamplingParams:
    max_tokens: int | None = 1024
    temperature: float = 1.0
    top_p: float = 1.0
    top_k: int = 0
    min_p: float = 0.0
    presence_penalty: float = 0.0
    frequency_penalty: float = 0.0
    repetition_penalty: float = 1.0
    seed: int | None = None
    stop: tuple[str, ...] = ()
    ignore_eos: bool = False
    logprobs: int | None = None
    prompt_logprobs: int | None = None
    logit_bias: Mapping[int, float] | None = None
    response_format: Mapping[str, Any] | None = None
    cache_salt: str | None = None
    adapter: str | None = None
    min_tokens: int = 0
    stop_token_ids: tuple[int, ...] = ()
    thinking_token_budget: int | None = None

    @classmethod
    def from_keywords(cls, keywords: SamplingKeywords) -> Self:
        known = [field.name for field in fields(cls)]
        if unknown := sorted(set(keywords) - set(known)):
            raise RequestError(f"Unknown sampling keyword {unknown[0]!r}. Choose from: {', '.join(known)}.")
        values: dict[str, Any] = dict(keywords)
        stop = values.get("stop")
        if stop is None or isinstance(stop, str):
            values["stop"] = () if stop is None else (stop,)
        elif isinstance(stop, Sequence):
            values["stop"] = tuple(stop)
        if isinstance(stop_ids := values.get("stop_token_ids"), list | None):
            values["stop_token_ids"] = tuple(stop_ids or ())
        return cls(**values)

    def __post_init__(self) -> None:
        for name, (accepts, wanted) in _RULES.items():
            if not accepts(value := getattr(self, name)):
                raise RequestError(f"{name} must be {wanted}, not {value!r:.200}.")
        if self.max_tokens is not None and self.min_tokens > self.max_tokens:
            raise RequestError(f"min_tokens is over max_tokens, which is {self.max_tokens}. Change either.")

    @property
    def penalises(self) -> bool:
        return bool(self.presence_penalty or self.frequency_penalty or self.repetition_penalty != 1)


def with_defaults(given: SamplingKeywords, defaults: SamplingKeywords) -> SamplingKeywords:
    """A request's keywords, with the model's default for each that it leaves out.

    A request that turns on top-k, top-p or min-p asks for sampling, so a greedy default does not apply to it.
    """
    is_filtered = any(given.get(name, off[0]) not in off for name, off in _FILTERS_OFF.items())
    if is_filtered and defaults.get("temperature") == 0:
        return {**defaults, "temperature": 1.0, **given}
    return defaults | given


def is_whole(value: object) -> bool:
    return type(value) is int or (isinstance(value, numbers.Integral) and not isinstance(value, bool))


def check_token_ids(tokens: Collection[int], field: str, count: int) -> None:
    """Raise a RequestError that names `field` unless all are whole numbers from 0 to below `count`."""
    if set(map(type, tokens)) == {int} and min(tokens) >= 0 and max(tokens) < count:
        return  # ten times faster than the loop below
    for token in tokens:
        if not (is_whole(token) and 0 <= token < count):
            raise RequestError(f"{field} holds {token!r:.40}, which is not a token id from 0 to {count - 1}.")


def _is_finite(value: Any) -> bool:
    is_real = isinstance(value, numbers.Real) and not isinstance(value, bool)
    return is_real and bool(abs(value) < math.inf)


_Rule = tuple[Callable[[Any], bool], str]
_PENALTY: _Rule = (lambda v: _is_finite(v) and -2 <= v <= 2, "a number from -2 to 2")
_OPTIONAL_COUNT: _Rule = (lambda v: v is None or (is_whole(v) and v >= 0), "a whole number of 0 or more")
_RULES: dict[str, _Rule] = {
    "max_tokens": (lambda v: v is None or (is_whole(v) and v >= 1), "a whole number of 1 or more"),
    "min_tokens": (lambda v: is_whole(v) and v >= 0, "a whole number of 0 or more"),
    "thinking_token_budget": _OPTIONAL_COUNT,
    "temperature": (lambda v: _is_finite(v) and 0 <= v <= 1e6, "a number from 0 to 1,000,000"),
    "top_p": (lambda v: _is_finite(v) and 0 < v <= 1, "a number above 0 and at most 1"),
    "top_k": (lambda v: is_whole(v) and v >= -1, "a whole number (0 or -1 for no limit)"),
    "min_p": (lambda v: _is_finite(v) and 0 <= v <= 1, "a number from 0 to 1"),
    "presence_penalty": _PENALTY,
    "frequency_penalty": _PENALTY,
    "repetition_penalty": (lambda v: _is_finite(v) and 1e-6 <= v <= 1e6, "a number from 1e-6 to 1e6"),
    "seed": (lambda v: v is None or is_whole(v), "a whole number"),
    "stop": (
        lambda v: isinstance(v, tuple) and all(isinstance(s, str) and s for s in v),
        "a non-empty string or a list of them",
    ),
    "stop_token_ids": (lambda v: isinstance(v, tuple) and all(map(is_whole, v)), "a list of token ids"),
    "ignore_eos": (lambda v: isinstance(v, bool), "True or False"),
    "logprobs": _OPTIONAL_COUNT,
    "prompt_logprobs": _OPTIONAL_COUNT,
    "logit_bias": (
        lambda v: (
            v is None or (isinstance(v, Mapping) and all(_is_finite(b) and abs(b) <= 100 for b in v.values()))
        ),
        "a mapping from token ids to numbers from -100 to 100",
    ),
    "cache_salt": (lambda v: v is None or (isinstance(v, str) and v != ""), "a non-empty string"),
    "adapter": (lambda v: v is None or isinstance(v, str), "the name of an adapter"),
}
