"""Holding a reply to a grammar, with llguidance."""

import json
import threading
from collections.abc import Mapping, Sequence
from typing import Any

from llguidance import LLMatcher, LLTokenizer

from pagecast.manifests.errors import RequestError, first_line
from pagecast.manifests.schema import Tokens
from pagecast.runtime.text.tokenizer import Tokenizer, as_json

# Free whitespace lets a small model fill its whole reply with it.
_LAYOUT = {"whitespace_flexible": False, "item_separator": ", ", "key_separator": ": "}


def json_rule(schema: object) -> str:
    """A Lark expression for the JSON texts that fit a schema."""
    if not isinstance(schema, Mapping):
        raise RequestError(f"A JSON schema must be an object, not {type(schema).__name__}.")
    try:
        return "%json " + json.dumps({**schema, "x-guidance": _LAYOUT}, allow_nan=False)
    except (TypeError, ValueError) as error:
        raise RequestError(f"The schema is not JSON: {first_line(error)}.") from None


def format_grammar(response_format: Mapping[str, Any] | None) -> str | None:
    match response_format:
        case None | {"type": "text"}:
            return None
        case {"type": "json_object"}:
            return "start: " + json_rule({"type": "object"})
        case {"type": "json_schema", "json_schema": {"schema": schema}}:
            return "start: " + json_rule(schema)
    raise RequestError(
        'response_format must be {"type": "json_object"}, or '
        '{"type": "json_schema", "json_schema": {"schema": ...}}.'
    )


class Constraint:
    """One request's place in its grammar."""

    def __init__(self, matcher: LLMatcher, allowed: bytes) -> None:
        self._matcher = matcher
        self.allowed = allowed
        """A bit for each token that may come next."""

    def copy(self) -> "Constraint":
        return Constraint(self._matcher.deep_copy(), self.allowed)

    def advance(self, token_ids: Sequence[int]) -> bool:
        """False if the grammar has grown too complex to go on."""
        self._matcher.consume_tokens(list(token_ids))
        self.allowed = self._matcher.compute_bitmask()
        return not self._matcher.is_error()


class Grammars:
    """Compiles grammars for one vocabulary. It may be used from any thread."""

    def __init__(self, tokenizer: Tokenizer, tokens: Tokens) -> None:
        self._tokenizer, self._tokens = tokenizer, tokens
        self._lock = threading.Lock()
        self._vocabulary: LLTokenizer | None = None

    def vocabulary(self) -> LLTokenizer:
        with self._lock:
            if self._vocabulary is None:
                if not self._tokens.stop_ids:
                    raise RequestError("This model has no end token, so a grammar could not end its reply.")
                try:
                    self._vocabulary = LLTokenizer(
                        as_json(self._tokenizer), self._tokens.count, list(self._tokens.stop_ids)
                    )
                except ValueError as error:
                    raise RequestError(
                        f"Grammars do not work with this tokenizer: {first_line(error)}."
                    ) from None
            return self._vocabulary

    def compile(self, lark: str, field: str) -> Constraint:
        matcher = LLMatcher(self.vocabulary(), LLMatcher.grammar_from_lark(lark), log_level=0)
        constraint = Constraint(matcher, matcher.compute_bitmask())
        if matcher.is_error():
            reason = first_line(ValueError(matcher.get_error()))
            raise RequestError(f"The schema in {field} cannot be enforced: {reason}. Simplify it.")
        return constraint
