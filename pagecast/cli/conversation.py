"""A conversation with a model, whose replies are printed as they come."""

import contextlib
import json
import sys
import time
from collections.abc import Iterator, Mapping
from dataclasses import asdict, dataclass, field
from typing import Any, NamedTuple, cast

import click

from pagecast.cli.wrapping import Printer
from pagecast.runtime.core.params import SamplingKeywords
from pagecast.runtime.engine.completion import Completion, join
from pagecast.runtime.llm import LLM

_SAMPLING_SETTINGS = {"temperature", "top_p", "top_k", "min_p", "seed"}
"""If neither the user nor the model gives one of these, replies are greedy."""


class Timing(NamedTuple):
    prompt_tokens: int
    cached_tokens: int
    first_token_seconds: float
    tokens: int
    tokens_per_second: float | None
    """After the first step."""


@dataclass
class Conversation:
    llm: LLM
    sampling: dict[str, Any]
    """What the user has set."""
    model_defaults: Mapping[str, object]
    system: str | None
    images: list[bytes]
    """They open the next message."""
    raw: bool
    as_json: bool
    reads_images: bool
    turns: list[dict[str, Any]] = field(default_factory=list)
    last: Timing | None = None

    def answer(self, prompt: str) -> None:
        """A reply that is interrupted leaves the conversation as it was."""
        parts = [
            *({"type": "image", "image": image} for image in self.images),
            {"type": "text", "text": prompt},
        ]
        turns = [*self.turns, {"role": "user", "content": parts if self.images else prompt}]
        opening = [] if self.system is None else [{"role": "system", "content": self.system}]
        is_greedy = _SAMPLING_SETTINGS.isdisjoint({*self.sampling, *self.model_defaults})
        sampling = cast(SamplingKeywords, self.sampling | ({"temperature": 0.0} if is_greedy else {}))
        started = time.perf_counter()
        with contextlib.closing(
            self.llm.stream(prompt if self.raw else opening + turns, **sampling)
        ) as stream:
            timed = [(time.perf_counter(), piece) for piece in (stream if self.as_json else _shown(stream))]
        reply, (first_at, first), (last_at, _) = join([piece for _, piece in timed]), timed[0], timed[-1]
        rate = (len(reply.token_ids) - len(first.token_ids)) / (last_at - first_at) if timed[1:] else None
        self.last = Timing(
            len(reply.prompt_token_ids), reply.cached_tokens, first_at - started, len(reply.token_ids), rate
        )
        self.turns = [
            *turns,
            {"role": "assistant", "content": reply.text, "reasoning_content": reply.reasoning},
        ]
        self.images = []
        if self.as_json:
            click.echo(json.dumps(asdict(reply)))
        elif reply.finish_reason == "length" and "max_tokens" not in self.sampling:
            click.echo(f"[Cut off after {len(reply.token_ids)} tokens; see --max-tokens.]", err=True)


def _shown(pieces: Iterator[Completion]) -> Iterator[Completion]:
    """Print the answer. A thought is no result, so it goes to stderr, dimmed."""
    thought, answer, is_thinking = Printer(sys.stderr, dim=True), Printer(sys.stdout), False
    for piece in pieces:
        if piece.reasoning:
            is_thinking = True
            thought.write(piece.reasoning)
        if is_thinking and (piece.text or piece.finish_reason):
            is_thinking = False
            thought.write("\n\n")
        answer.write(piece.text + "\n" * (piece.finish_reason is not None))
        yield piece
