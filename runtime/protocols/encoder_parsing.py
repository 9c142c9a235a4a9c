"""What a request to an encoder becomes, and what its protocols share. This runs in a sandbox worker."""

from collections.abc import Callable
from dataclasses import dataclass

from pydantic import Field

from pagecast.runtime.core.batch import Floats
from pagecast.runtime.core.packed_batch import EncodedText
from pagecast.runtime.protocols.fields import Body, Json
from pagecast.runtime.protocols.parsing import BodyParser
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
class ParsedTexts:
    texts: list[EncodedText]
    write: Callable[[Floats, Json], bytes]
    """Makes the reply of the texts' rows, and of the fields that every encoder's reply has."""
    # The rest of what the server and batch jobs ask of a ParsedRequest.
    choices = 1
    streamed = has_grammar = False


@dataclass(frozen=True, kw_only=True)
class EncoderParser(BodyParser):
    inputs: EncoderInputs
