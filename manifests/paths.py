"""Paths as users type them."""

import os
from pathlib import Path


def user_path(location: str | os.PathLike[str]) -> Path:
    """The path with `~` or `~name` as that user's home. Without such a home it stays, as in a shell."""
    return Path(os.path.expanduser(location))  # noqa: PTH111  (Path's own raises RuntimeError)
