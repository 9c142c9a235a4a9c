"""The identity of the converter, by content: installs from git share a version number."""

import os
from importlib.resources import files
from pathlib import Path

from pagecast.converter.dependencies import library_versions
from pagecast.manifests.integrity import describe_file, fingerprint_of

_LEFT_OUT = {"__pycache__", "lib", "server", "batch", "integrations"}
"""Folders of what is compiled from the rest, and of what a conversion never runs."""


def code_fingerprint() -> str:
    """A SHA-256, in hex, of pagecast's code and data that shape an artifact.

    The runtime is among them: its builders make the graphs, and what it measures decides formats.
    """
    root, hashes = Path(str(files("pagecast"))), {}
    for folder, subfolders, names in os.walk(root, followlinks=True):  # a checkout links its subpackages
        subfolders[:] = set(subfolders) - _LEFT_OUT
        for path in (Path(folder, name) for name in names if not name.startswith(".")):
            hashes[str(path.relative_to(root))] = describe_file(path).sha256
    return fingerprint_of(hashes)


def libraries_fingerprint() -> str:
    """A SHA-256, in hex, of the versions of the libraries that convert."""
    return fingerprint_of(library_versions())
