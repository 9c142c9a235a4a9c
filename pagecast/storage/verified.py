"""Opening an artifact with every file checked. Receipts in the cache spare hashing a file at each load."""

import contextlib
import hashlib
import os
import time
from pathlib import Path

from pagecast.manifests.artifact import Artifact, read_manifest
from pagecast.manifests.errors import ArtifactError
from pagecast.manifests.integrity import RESTORE, check_size, describe_file
from pagecast.manifests.schema import FileInfo
from pagecast.storage.user_cache import cache_folder

_WORTH_REMEMBERING_BYTES = 1 << 20
# File times are coarse: a write just after the check could leave them as they were.
_SETTLED_NS = 2_000_000_000


def open_artifact(
    location: str | os.PathLike[str], *, rehash: bool = False, layers: range | None = None
) -> Artifact:
    """With `layers`, the files that only other layers need are not looked at."""
    folder = Path(location).expanduser()
    manifest = read_manifest(folder)
    for name, expected in manifest.files_for(layers).items():
        check_file(folder / name, expected, rehash=rehash)
    return Artifact(folder, manifest)


def check_file(path: Path, expected: FileInfo, *, rehash: bool = False) -> None:
    """Raise unless the file is the expected one. An unchanged file is hashed once, unless `rehash`."""
    try:
        status = path.stat()
        check_size(path, status.st_size, expected)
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
