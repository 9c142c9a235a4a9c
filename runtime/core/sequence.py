"""One request as the scheduler sees it."""

from dataclasses import dataclass, field
from typing import Literal

from pagecast.runtime.core.block_pool import chain_hash
from pagecast.runtime.core.params import SamplingParams
from pagecast.runtime.core.sampler import Row, TokenLogprob

FinishReason = Literal["stop", "length"]


@dataclass(eq=False, slots=True)
class Sequence:
    """Decode, chunked prefill, a prefix hit and recovery from preemption all just move `computed`."""

    id: int
    tokens: list[int]
    params: SamplingParams
    seed: int = 0
    computed: int = 0
    """How many leading tokens have their keys and values in `blocks`."""
    blocks: list[int] = field(default_factory=list)
    draft: list[int] = field(default_factory=list)
    """Guesses at the next tokens. The next step checks as many as it has room for."""
    allowed: bytes | None = None
    """What a grammar allows as the next token. It says nothing of later ones, so there can be no draft."""
    cached_tokens: int | None = None
    """Prompt tokens that the prefix cache supplied at first admission."""
    prompt_logprobs: list[TokenLogprob] = field(default_factory=list)
    in_flight: int = 0
    """How many tokens after `computed` are in steps that have not come back."""
    restarts: int = 0
    """How often its blocks were taken away. A step planned before that no longer counts for it."""
    is_long: bool = False
    """Whether its keys are made with longrope's long factors."""
    prompt_length: int = field(init=False)
    _hashes: list[bytes] = field(default_factory=list)

    def __post_init__(self) -> None:
        self.prompt_length = len(self.tokens)

    @property
    def output_length(self) -> int:
        return len(self.tokens) - self.prompt_length

    @property
    def is_decoding(self) -> bool:
        return self.prompt_length <= self.computed == len(self.tokens) - 1

    @property
    def unscheduled(self) -> int:
        return max(0, len(self.tokens) - self.computed - self.in_flight)

    @property
    def first_wanted_row(self) -> int:
        """The first position whose logits are still needed. A prefix hit must stop short of it."""
        if self.params.prompt_logprobs is not None and not self.output_length:
            return len(self.prompt_logprobs)
        return len(self.tokens) - 1

    def become_long(self) -> None:
        self.is_long = True
        self._hashes.clear()

    def block_hashes(self, count: int, block_size: int) -> list[bytes]:
        while (done := len(self._hashes)) < count:
            parent = self._hashes[-1] if done else self._root_hash()
            self._hashes.append(chain_hash(parent, self.tokens[done * block_size : (done + 1) * block_size]))
        return self._hashes[:count]

    def row(self, position: int) -> Row:
        """How to treat the logits at a position, which may lie inside the draft."""
        if position + 1 < self.prompt_length:
            return Row(self.params, given=self.tokens[position + 1])
        if not self.params.penalises:
            return Row(self.params, self.seed, position, allowed=self.allowed)
        history = (self.tokens + self.draft)[: position + 1]
        prompt, output = history[: self.prompt_length], history[self.prompt_length :]
        return Row(self.params, self.seed, position, prompt=prompt, output=output, allowed=self.allowed)

    def _root_hash(self) -> bytes:
        # The padding gives it a length that no block's hash has, so no salt can pose as a prefix.
        salt = self.params.cache_salt
        root = b"" if salt is None else chain_hash(salt.encode(errors="surrogatepass"), ()) + b"salt"
        return root + b"long" * self.is_long
