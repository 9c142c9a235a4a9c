"""What a request to an encoder becomes, and what its protocols share. This runs in a sandbox worker."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass

from pydantic import Field

from pagecast.manifests.errors import ContextLengthError
from pagecast.runtime.core.batch import Floats
from pagecast.runtime.core.packed_batch import EncodedText
from pagecast.runtime.protocols import unsupported
from pagecast.runtime.protocols.fields import Json, RequestBody
from pagecast.runtime.protocols.parsing import BodyParser
from pagecast.runtime.text.encoders.inputs import EncoderInputs

MAX_TEXTS = 2048


class EncoderBody(RequestBody):
    unsupported = unsupported.ENCODERS
    model: str | None = None
    prompt_name: str | None = None
    truncate: bool | None = None
    truncate_prompt_tokens: int | None = Field(default=None, ge=-1)
    """vLLM's way to ask for truncation: to so many tokens, or with -1 to the model's limit."""
    user: str = ""


@dataclass(frozen=True)
class ParsedTexts:
    texts: list[EncodedText]
    write: Callable[[Floats, Json], bytes]
    """Makes the reply of the texts' rows, and of the fields that every encoder's reply has."""
    ignored: tuple[str, ...] = ()
    # The rest of what the server and batch jobs ask of a ParsedRequest.
    choices = 1
    streamed = has_grammar = False


@dataclass(frozen=True, kw_only=True)
class EncoderParser(BodyParser):
    inputs: EncoderInputs
    truncates: bool = False
    """Whether a text that is too long is cut, for a request that does not say."""

    def truncation(self, body: EncoderBody) -> bool | int:
        if body.truncate_prompt_tokens:
            return body.truncate_prompt_tokens == -1 or body.truncate_prompt_tokens
        return self.truncates if body.truncate is None else body.truncate


@contextmanager
def naming_the_truncate_flag() -> Iterator[None]:
    """Many clients cannot add a field to their requests, so their users need to hear of the flag."""
    try:
        yield
    except ContextLengthError as error:
        raise ContextLengthError(f"{error} `pagecast serve --truncate` makes that the default.") from None
