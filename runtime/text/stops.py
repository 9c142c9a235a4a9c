"""Ending a stream of text at a stop string."""

from collections.abc import Mapping, Sequence

from pagecast.runtime.text.turns import MARK

_FIRST_SURROGATE = 0xD800


class StopMatcher:
    """Holds back text that may begin a stop string. The result does not depend on how text is split."""

    def __init__(self, stops: Sequence[str]) -> None:
        self._stops = {stop: stop for stop in stops}
        """Each as the caller gave it, by the text to look for."""
        self._held = ""
        self.stopped: str | None = None
        """The stop string that has ended the text."""

    def push(self, piece: str) -> str:
        """The text that is now safe to show."""
        if self.stopped:
            return ""
        text = self._held + piece
        # The match that ends first wins: it is the one that a character-by-character reader would see.
        matches = [(at + len(stop), at, stop) for stop in self._stops if (at := text.find(stop)) >= 0]
        if matches:
            _, start, stop = min(matches)
            self.stopped, self._held = self._stops[stop], ""
            return text[:start]
        safe = len(text) - max((_overlap(text, stop) for stop in self._stops), default=0)
        self._held = text[safe:]
        return text[:safe]

    def flush(self) -> str:
        held, self._held = self._held, ""
        return held


class ControlStopMatcher(StopMatcher):
    """Also stops at strings that hold control tokens, such as "<|im_start|>", which yield no text.

    `controls` gives each such token's id by its text. In the matcher, a token that a stop string names is
    stood in for by a lone surrogate, which decoded text never holds.
    """

    def __init__(self, stops: Sequence[str], controls: Mapping[str, int]) -> None:
        named = [text for text in controls if any(text in stop for stop in stops)] if stops else []
        self.marks: dict[int, str] = {}
        """What to push in the place of each such token."""
        marked = list(stops)
        for index, text in enumerate(sorted(named, key=len, reverse=True)):
            self.marks[controls[text]] = mark = chr(_FIRST_SURROGATE + index)
            marked = [stop.replace(text, mark) for stop in marked]
        super().__init__(stops)
        self._stops |= zip(marked, stops, strict=True)

    def push(self, piece: str) -> str:
        return MARK.sub("", super().push(piece))

    def flush(self) -> str:
        return MARK.sub("", super().flush())


def _overlap(text: str, stop: str) -> int:
    """The length of the longest end of `text` that begins `stop`."""
    return next((n for n in range(min(len(text), len(stop) - 1), 0, -1) if text.endswith(stop[:n])), 0)
