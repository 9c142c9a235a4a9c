"""What a request to an encoder becomes, and what its protocols share. This runs in a sandbox worker."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Generic

from pydantic import Field

from pagecast.runtime.core.packed_batch import EncodedText
from pagecast.runtime.protocols.fields import Body
from pagecast.runtime.protocols.parsing import Options
from pagecast.runtime.text.encoders.inputs import EncoderInputs

MAX_TEXTS = 2048


class EncoderBody(Body):
    model: str | None = None
    prompt_name: str | None = None
    truncate: bool = False
    truncate_prompt_tokens: int | None = Field(default=None, ge=-1)
    """vLLM's way to ask for truncation: to so many tokens, or with -1 to the model's limit."""
    user: str = ""

    @property
    def truncation(self) -> bool | int:
        return self.truncate_prompt_tokens == -1 or self.truncate_prompt_tokens or self.truncate


@dataclass(frozen=True)
class ParsedTexts(Generic[Options]):
    texts: list[EncodedText]
    options: Options
    """What its protocol needs to know to write the reply."""
    # The rest of what the server and batch jobs ask of a ParsedRequest.
    choices = 1
    streamed = has_grammar = False

    @property
    def usage(self) -> dict[str, int]:
        count = sum(len(text.token_ids) for text in self.texts)
        return {"prompt_tokens": count, "total_tokens": count}


@dataclass(frozen=True, kw_only=True)
class EncoderParser:
    """A sandbox worker's service, as `RequestParser` is for a model that generates."""

    inputs: EncoderInputs
    names: Sequence[str]
    bodies: Sequence[type]
