"""The callback through which the converter reports its progress."""

from typing import Protocol


class ProgressCallback(Protocol):
    def __call__(self, activity: str, done: int = 0, total: int | None = None) -> None: ...


def silent(activity: str, done: int = 0, total: int | None = None) -> None:
    """A ProgressCallback that shows nothing."""
