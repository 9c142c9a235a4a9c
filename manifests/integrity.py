"""Hashes of files and of JSON data, and telling a Git LFS pointer from the file that it stands for."""

import hashlib
import json
from pathlib import Path

from pagecast.manifests.errors import ArtifactError
from pagecast.manifests.schema import FileInfo

RESTORE = "Copy or download the artifact again, or convert the model again."
_LFS_POINTER = b"version https://git-lfs"


def describe_file(path: Path) -> FileInfo:
    with path.open("rb") as file:
        return FileInfo(sha256=hashlib.file_digest(file, "sha256").hexdigest(), size=file.tell())


def fingerprint_of(description: object) -> str:
    """The SHA-256, in hex, of JSON data, whatever the order of its keys."""
    return hashlib.sha256(json.dumps(description, sort_keys=True).encode()).hexdigest()


def refuse_lfs_pointer(path: Path) -> None:
    with path.open("rb") as file:
        if file.read(len(_LFS_POINTER)) == _LFS_POINTER:
            raise ArtifactError(
                f"{path} is a Git LFS pointer, not the file itself. Run `git lfs pull` in {path.parent}."
            )
