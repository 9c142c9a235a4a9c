"""File hashes: making them, and checking them without paying for it at every load."""

import contextlib
import hashlib
import os
import time
from pathlib import Path

from pagecast.manifests.errors import ArtifactError
from pagecast.manifests.schema import FileInfo
from pagecast.manifests.user_cache import cache_folder

RESTORE = "Copy or download the artifact again, or convert the model again."
_LFS_POINTER = b"version https://git-lfs"
_WORTH_REMEMBERING_BYTES = 1 << 20
# File times are coarse: a write just after the check could leave them as they were.
_SETTLED_NS = 2_000_000_000


def describe_file(path: Path) -> FileInfo:
    with path.open("rb") as file:
        return FileInfo(sha256=hashlib.file_digest(file, "sha256").hexdigest(), size=file.tell())


def check_file(path: Path, expected: FileInfo, *, rehash: bool = False) -> None:
    """Raise unless the file is the expected one. An unchanged file is hashed once, unless `rehash`."""
    try:
        status = path.stat()
        if status.st_size != expected.size:
            raise ArtifactError(_explain_size(path, status.st_size, expected.size))
        receipt, identity = _receipt_path(path), _identity(status, expected)
        if not rehash and _read_receipt(receipt) == identity:
            return
        settled = time.time_ns() - status.st_ctime_ns > _SETTLED_NS
        intact = describe_file(path).sha256 == expected.sha256
    except FileNotFoundError:
        raise ArtifactError(f"{path} is missing. {RESTORE}") from None
    except OSError as error:
        raise ArtifactError(f"{path} cannot be read: {error.strerror}. Check its permissions.") from None
    with contextlib.suppress(OSError):  # with no writable cache, every load hashes
        if not intact:
            receipt.unlink(missing_ok=True)
        elif settled and expected.size >= _WORTH_REMEMBERING_BYTES:
            receipt.parent.mkdir(parents=True, exist_ok=True)
            receipt.write_bytes(identity)
    if not intact:
        raise ArtifactError(f"{path} is damaged: its SHA-256 is not the one in the manifest. {RESTORE}")


def refuse_lfs_pointer(path: Path) -> None:
    with path.open("rb") as file:
        if file.read(len(_LFS_POINTER)) == _LFS_POINTER:
            raise ArtifactError(
                f"{path} is a Git LFS pointer, not the file itself. Run `git lfs pull` in {path.parent}."
            )


def _explain_size(path: Path, actual: int, expected: int) -> str:
    refuse_lfs_pointer(path)
    fault = "truncated" if actual < expected else "changed"
    return f"{path} is {fault}: it has {actual:,} bytes, and the manifest says {expected:,}. {RESTORE}"


def _identity(status: os.stat_result, expected: FileInfo) -> bytes:
    # Unlike the modification time, the change time cannot be set back.
    fields = (expected.sha256, status.st_dev, status.st_ino, status.st_mtime_ns, status.st_ctime_ns)
    return repr(fields).encode()


def _receipt_path(path: Path) -> Path:
    return cache_folder("verified") / hashlib.sha256(os.fsencode(path.resolve())).hexdigest()


def _read_receipt(receipt: Path) -> bytes | None:
    try:
        return receipt.read_bytes()
    except OSError:
        return None
