"""The identity of the converter, by content: installs from git share a version number."""

from pathlib import Path

from pagecast import manifests, runtime
from pagecast.converter.dependencies import library_versions
from pagecast.manifests.integrity import describe_file, fingerprint_of

_LEFT_OUT = {"__pycache__", "lib", "server", "batch"}
"""Folders of what is compiled from the rest, and of what a conversion never runs."""


def code_fingerprint() -> str:
    """A SHA-256, in hex, of pagecast's code and data that shape an artifact.

    The runtime is among them: its builders make the graphs, and what it measures decides formats.
    """
    hashes = {}
    for root in (Path(file).parent for file in (__file__, manifests.__file__, runtime.__file__)):
        for path in root.rglob("[!.]*"):
            if path.is_file() and _LEFT_OUT.isdisjoint(path.relative_to(root).parts):
                hashes[str(path.relative_to(root.parent))] = describe_file(path).sha256
    return fingerprint_of(hashes)


def libraries_fingerprint() -> str:
    """A SHA-256, in hex, of the versions of the libraries that convert."""
    return fingerprint_of(library_versions())
