"""A tokenizer's vocabulary as llguidance needs it."""

import json
from collections.abc import Collection, Sequence
from dataclasses import dataclass

from llguidance import LLTokenizer, TokenizerWrapper

from pagecast.manifests.errors import RequestError, first_line


def read_vocabulary(tokenizer_json: str, token_count: int, stop_ids: Sequence[int]) -> LLTokenizer:
    """Only control tokens and stop tokens are special in it. Every other token is its text."""
    if not stop_ids:
        raise RequestError("This model has no end token, so a grammar could not end its reply.")
    try:
        stock = LLTokenizer(tokenizer_json, token_count, list(stop_ids), slices=[])
    except ValueError as error:
        raise RequestError(f"Grammars do not work with this tokenizer: {first_line(error)}.") from None
    # llguidance takes any added token in angle brackets for a special one, so no string could hold <think>.
    added = json.loads(tokenizer_json)["added_tokens"]
    texts = {token["id"]: token["content"].encode() for token in added if not token["special"]}
    special = {token["id"] for token in added if token["special"]}
    tokens = [texts.get(token) or stock.decode_bytes([token]) for token in range(stock.vocab_size)]
    tokens = [b"" if data == b"<[%d]>" % token else data for token, data in enumerate(tokens)]  # unused ids
    return vocabulary_of(tokens, special, stop_ids)


def vocabulary_of(tokens: Sequence[bytes], special: Collection[int], stop_ids: Sequence[int]) -> LLTokenizer:
    """The vocabulary whose tokens have these bytes."""
    listed = _TokenList(tokens, sorted({*special, *stop_ids}), stop_ids[0])
    return LLTokenizer(TokenizerWrapper(listed), eos_token=list(stop_ids))


@dataclass(frozen=True)
class _TokenList:
    """What llguidance's TokenizerWrapper reads."""

    tokens: Sequence[bytes]
    special_token_ids: Sequence[int]
    eos_token_id: int
    bos_token_id: None = None

    def __call__(self, _: bytes) -> list[int]:
        """llguidance tokenises only the text that a grammar forces, and no grammar here forces any."""
        return []
