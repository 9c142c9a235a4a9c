"""Where pagecast keeps what it can always make again."""

import hashlib
import os
from pathlib import Path

from pagecast.manifests.paths import user_path


def cache_folder(kind: str) -> Path:
    """The folder for one kind of cached thing. It may not exist, and may not be writable."""
    if root := os.environ.get("PAGECAST_CACHE"):
        return Path(root, kind)
    return Path(os.environ.get("XDG_CACHE_HOME") or user_path("~/.cache"), "pagecast", kind)


def conversion_prefix(source: str) -> str:
    """How the folders of a source's automatic conversions begin. `source` is a Hub id or a resolved path."""
    return hashlib.sha256(os.fsencode(source)).hexdigest()[:10] + "-"
