"""What a server's log says of an agent's requests, and what must be true of them."""

import re
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from itertools import pairwise

from scripts.agents.coding_agents import CheckFailed

MAX_RECOMPUTED = 40
"""Of the last prompt: its last KV block, which was not full, and the tokens that opened its reply."""
_LINE = re.compile(r"([A-Z]+ /\S*) (\d{3})(?: prompt_tokens=(\d+) cached_tokens=(\d+))?")


@dataclass(frozen=True)
class LoggedRequest:
    route: str
    status: int
    prompt_tokens: int
    cached_tokens: int


def requests_in(lines: Iterable[str]) -> list[LoggedRequest]:
    found = filter(None, map(_LINE.search, lines))
    return [LoggedRequest(line[1], int(line[2]), int(line[3] or 0), int(line[4] or 0)) for line in found]


def check_none_failed(requests: Sequence[LoggedRequest]) -> None:
    if failed := [f"{request.route} got {request.status}" for request in requests if request.status != 200]:
        raise CheckFailed(", ".join(failed))


def check_only_new_tokens_computed(requests: Sequence[LoggedRequest]) -> str:
    """Each turn must find the whole of the last one's prompt in the cache. Returns the figures, as text."""
    # An agent's other requests, such as for a title, have no tools and are far shorter.
    longest = max((request.prompt_tokens for request in requests), default=0)
    turns = [request for request in requests if request.prompt_tokens > longest // 2]
    if len(turns) < 2:
        raise CheckFailed("the server's log shows no second turn")
    figures = ", ".join(
        f"{turn.prompt_tokens - turn.cached_tokens:,} of {turn.prompt_tokens:,}" for turn in turns
    )
    if any(turn.cached_tokens < last.prompt_tokens - MAX_RECOMPUTED for last, turn in pairwise(turns)):
        raise CheckFailed(f"an earlier turn was computed again. Its turns computed {figures} tokens")
    return f"computed {figures} prompt tokens"
