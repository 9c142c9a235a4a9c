"""Ending a stream of text at a stop string."""

from collections.abc import Mapping, Sequence

from pagecast.runtime.text.chat_types import SENTINEL

_FIRST_SENTINEL = 0xD800  # a reply format takes its sentinels from the other half of the surrogates


class StopMatcher:
    """Buffers text that may begin a stop string. The result does not depend on how the text is split.

    A stop string may hold control tokens, such as "<|im_start|>", which yield no text, so each is matched
    as a sentinel. `controls` gives every control token's id by its text.
    """

    def __init__(self, stops: Sequence[str], controls: Mapping[str, int]) -> None:
        self.sentinels: dict[int, str] = {}
        """The sentinel to push for each control token that a stop string names."""
        named = [text for text in controls if any(text in stop for stop in stops)] if stops else []
        patterns = list(stops)
        for index, text in enumerate(sorted(named, key=len, reverse=True)):
            self.sentinels[controls[text]] = sentinel = chr(_FIRST_SENTINEL + index)
            patterns = [pattern.replace(text, sentinel) for pattern in patterns]
        self._stops = {stop: stop for stop in stops} | dict(zip(patterns, stops, strict=True))
        """Each as the caller gave it, by the text to look for."""
        self._buffer = ""
        self.stopped: str | None = None
        """The stop string that has ended the text."""
        self.is_active = True
        """While it is false, a stop string that the text completes is shown like any other text."""

    def push(self, piece: str) -> str:
        """The text that is now safe to show."""
        if self.stopped:
            return ""
        text = self._buffer + piece
        # The match that ends first wins: it is the one that a character-by-character reader would see.
        starts = {stop: text.find(stop, max(0, len(self._buffer) - len(stop) + 1)) for stop in self._stops}
        matches = [(at + len(stop), at, stop) for stop, at in starts.items() if at >= 0]
        if matches and self.is_active:
            _, safe, stop = min(matches)
            self.stopped = self._stops[stop]
            self._buffer = ""
        else:
            safe = len(text) - max((_overlap(text, stop) for stop in self._stops), default=0)
            self._buffer = text[safe:]
        return SENTINEL.sub("", text[:safe])

    def flush(self) -> str:
        text, self._buffer = self._buffer, ""
        return SENTINEL.sub("", text)


def _overlap(text: str, stop: str) -> int:
    """The length of the longest suffix of `text` that is a prefix of `stop`."""
    return next((n for n in range(min(len(text), len(stop) - 1), 0, -1) if text.endswith(stop[:n])), 0)
