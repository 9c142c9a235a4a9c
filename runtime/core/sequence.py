"""One request as the scheduler sees it."""

from dataclasses import dataclass, field
from typing import Literal

from pagecast.runtime.core.block_pool import chain_hash
from pagecast.runtime.core.images import PromptImages, Tile
from pagecast.runtime.core.params import SamplingParams
from pagecast.runtime.core.penalties import TokenCounts
from pagecast.runtime.core.sampler import SamplingRow, TokenLogprob

FinishReason = Literal["stop", "length"]


@dataclass(slots=True)
class SequenceStates:
    """The slots of a running sequence's recurrent state."""

    private: int
    """Never shared, so any step may overwrite it."""
    latest: int
    """Where the next chunk starts from."""
    checkpoints: list[int]
    """The positions among its first tokens at which to take a snapshot."""
    decodes_from: int
    """From this position on, each full block gets a snapshot that replaces the last."""
    others: list[int] = field(default_factory=list)
    """Snapshots, and the states after draft tokens."""
    last_snapshot: bytes | None = None


@dataclass(eq=False, slots=True)
class Sequence:
    """A request's tokens and KV blocks. Decode, chunked prefill and preemption all just move `computed`."""

    id: int
    """Lower for one that came earlier."""
    tokens: list[int]
    params: SamplingParams
    seed: int = 0
    adapter: int = 0
    """The number of the adapter that `params` names, or 0."""
    model_key: str = field(default="", kw_only=True)
    """A hash of the weights, the adapter and the cache format. Blocks are shared only under the same one."""
    stop_ids: frozenset[int] = field(default=frozenset(), kw_only=True)
    """Tokens that end it besides the scheduler's, as those of its adapter's chat template do."""
    images: PromptImages | None = field(default=None, kw_only=True)
    computed: int = 0
    """How many leading tokens have their keys and values in `blocks`."""
    blocks: list[int] = field(default_factory=list)
    window_blocks: list[int] = field(default_factory=list)
    """The table of the layers with a sliding window. Blocks that the window has passed are -1."""
    state: SequenceStates | None = None
    draft: list[int] = field(default_factory=list)
    """Speculative tokens. The next step verifies as many as it has room for."""
    token_mask: bytes | None = None
    """What a grammar allows as the next token and, unless there are `draft_masks`, after each draft token."""
    draft_masks: list[bytes] = field(default_factory=list)
    forced: frozenset[int] = frozenset()
    """The indices of the draft tokens whose text the grammar forces."""
    awaits_mask: bool = False
    """Whether `token_mask` is still being computed. Steps go on without this sequence meanwhile."""
    cached_tokens: int | None = None
    """Prompt tokens that the prefix cache supplied at first admission."""
    prompt_logprobs: list[TokenLogprob] = field(default_factory=list)
    in_flight: int = 0
    """How many tokens after `computed` are in steps that have not come back."""
    restarts: int = 0
    """The number of times it was preempted. A step that was planned before the last is ignored for it."""
    is_long: bool = False
    """Whether its keys are made with longrope's long factors."""
    prompt_length: int = field(init=False)
    _hashes: list[bytes] = field(default_factory=list)
    _counts: TokenCounts | None = None
    _counted: int = 0
    """How many leading tokens `_counts` covers."""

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
        """How many tokens a step could take now. They end before the first tile that has no features."""
        end = tiles[0].start if self.images and (tiles := self.unencoded_tiles) else len(self.tokens)
        return 0 if self.awaits_mask else max(0, end - self.computed - self.in_flight)

    @property
    def unencoded_tiles(self) -> list[Tile]:
        return self.images.unencoded(self.computed + self.in_flight) if self.images else []

    @property
    def first_wanted_row(self) -> int:
        """The first position whose logits are still needed. A prefix hit must stop short of it."""
        if self.params.prompt_logprobs is not None and not self.output_length:
            return len(self.prompt_logprobs)
        return len(self.tokens) - 1

    def drop_draft(self) -> None:
        self.draft, self.draft_masks, self.forced = [], [], frozenset()

    def become_long(self) -> None:
        self.is_long = True
        self._hashes.clear()

    def block_hashes(self, count: int, block_size: int) -> list[bytes]:
        while (done := len(self._hashes)) < count:
            parent = self._hashes[-1] if done else self._root_hash()
            start, stop = done * block_size, (done + 1) * block_size
            if self.images and (digests := self.images.digests(start, stop)):
                parent = b"tile" + chain_hash(parent + digests, ())
            self._hashes.append(chain_hash(parent, self.tokens[start:stop]))
        return self._hashes[:count]

    def row(self, position: int) -> SamplingRow:
        """How to treat the logits at a position, which may lie inside the draft."""
        if position + 1 < self.prompt_length:
            return SamplingRow(self.params, given=self.tokens[position + 1])
        counts = self._counts_through(position) if self.params.penalises else None
        is_early = position + 1 - self.prompt_length < self.params.min_tokens
        stops = (*self.stop_ids, *self.params.stop_token_ids) if is_early else ()
        drafted = position - len(self.tokens)
        mask = self.draft_masks[drafted] if drafted >= 0 and self.draft_masks else self.token_mask
        return SamplingRow(
            self.params, self.seed, position, counts=counts, token_mask=mask, early_stops=stops
        )

    def _counts_through(self, position: int) -> TokenCounts:
        """The tally for penalties at the last token or in the draft. It reads only the new tokens."""
        if self._counts is None or self._counted > len(self.tokens):  # vLLM may take tokens back
            self._counts = TokenCounts.of_prompt(self.tokens[: self.prompt_length])
            self._counted = self.prompt_length
        self._counts, self._counted = self._counts.plus(self.tokens[self._counted :]), len(self.tokens)
        return self._counts.plus(self.draft[: position + 1 - self._counted])

    def _root_hash(self) -> bytes:
        """Covers all that decides a block besides its tokens. It is longer than any block's hash."""
        return b"root" + chain_hash(repr((self.model_key, self.params.cache_salt, self.is_long)).encode(), ())
