"""How the converter says what it is doing."""

from typing import Protocol


class Report(Protocol):
    def __call__(self, activity: str, done: int = 0, total: int | None = None) -> None: ...


def silent(activity: str, done: int = 0, total: int | None = None) -> None:
    """A report that nobody reads."""
