"""Hashing files, and opening an artifact with each checked. Cached hashes spare reading one twice."""

import contextlib
import hashlib
import json
import os
import time
from pathlib import Path

from pagecast.manifests.artifact import Artifact, read_manifest
from pagecast.manifests.errors import ArtifactError
from pagecast.manifests.integrity import RESTORE, describe_file, refuse_lfs_pointer
from pagecast.manifests.paths import user_path
from pagecast.manifests.schema import FileInfo
from pagecast.storage.user_cache import cache_folder

_WORTH_REMEMBERING_BYTES = 1 << 20
# File times are coarse: a write just after the check could leave them as they were.
_SETTLED_NS = 2_000_000_000


def open_artifact(
    location: str | os.PathLike[str], *, rehash: bool = False, layers: range | None = None
) -> Artifact:
    """With `layers`, the files that only other layers need are not looked at."""
    folder = user_path(location)
    manifest = read_manifest(folder)
    for name, expected in manifest.files_for(layers).items():
        check_file(folder / name, expected, rehash=rehash)
    return Artifact(folder, manifest)


def check_file(path: Path, expected: FileInfo, *, rehash: bool = False) -> None:
    """Raise unless the file is the expected one."""
    try:
        if (size := path.stat().st_size) != expected.size:
            refuse_lfs_pointer(path)
            fault = "truncated" if size < expected.size else "changed"
            raise ArtifactError(
                f"{path} is {fault}: it has {size:,} bytes, and the manifest says {expected.size:,}. "
                + RESTORE
            )
        actual = file_sha256(path, rehash=rehash)
    except FileNotFoundError:
        raise ArtifactError(f"{path} is missing. {RESTORE}") from None
    except OSError as error:
        raise ArtifactError(f"{path} cannot be read: {error.strerror}. Check its permissions.") from None
    if actual != expected.sha256:
        raise ArtifactError(f"{path} is damaged: its SHA-256 is not the one in the manifest. {RESTORE}")


def file_sha256(path: Path, *, rehash: bool = False) -> str:
    """The file's hash, in hex. A large file is read once for as long as it is unchanged, unless `rehash`."""
    status = path.stat()
    if status.st_size < _WORTH_REMEMBERING_BYTES:
        return describe_file(path).sha256
    if not rehash and (known := _read_record(_record_path(path))).get("stamp") == _stamp(status):
        return str(known.get("sha256"))
    is_settled = time.time_ns() - status.st_ctime_ns > _SETTLED_NS
    sha256 = describe_file(path).sha256
    with contextlib.suppress(OSError):
        _record_path(path).unlink(missing_ok=True)
    if is_settled:
        remember_sha256(path, sha256, status)
    return sha256


def remember_sha256(path: Path, sha256: str, status: os.stat_result | None = None) -> None:
    """Note the hash that a file had with this `status`, or has now. Nothing may be writing to the file."""
    with contextlib.suppress(OSError):  # with no writable cache, every call hashes
        fields = {"path": str(path.resolve()), "stamp": _stamp(status or path.stat()), "sha256": sha256}
        (record := _record_path(path)).parent.mkdir(parents=True, exist_ok=True)
        record.write_text(json.dumps(fields))


def drop_stale_hashes() -> None:
    """Delete the records of files that are gone."""
    for record in cache_folder("verified").glob("[0-9a-f]" * 64):
        with contextlib.suppress(OSError):
            if not Path(str(_read_record(record).get("path"))).exists():
                record.unlink()


def _record_path(path: Path) -> Path:
    return cache_folder("verified") / hashlib.sha256(os.fsencode(path.resolve())).hexdigest()


def _stamp(status: os.stat_result) -> list[int]:
    # Unlike the modification time, the change time cannot be set back.
    return [status.st_dev, status.st_ino, status.st_size, status.st_mtime_ns, status.st_ctime_ns]


def _read_record(record: Path) -> dict[str, object]:
    try:
        fields = json.loads(record.read_bytes())
    except (OSError, ValueError):
        return {}
    return fields if isinstance(fields, dict) else {}
