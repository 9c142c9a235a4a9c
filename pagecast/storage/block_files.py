"""A folder of checksummed files within a budget, which processes share. The least recently used go first."""

import contextlib
import hashlib
import os
import shutil
from collections.abc import Iterator
from pathlib import Path
from typing import BinaryIO

from pagecast.manifests.errors import OptionError
from pagecast.manifests.locks import lock_file

_CHECKSUM_BYTES = 32
_SHARE_AFTER_TRIM = 0.9
_SPARE_DISK_BYTES = 256 << 20


class BlockFiles:
    """Only the folder's owner can read it. Nothing is synced, since a torn file fails its checksum."""

    def __init__(self, parent: Path, max_bytes: int) -> None:
        self._folder, self._max_bytes = parent / "pagecast-blocks", max_bytes
        try:
            parent.mkdir(0o700, parents=True, exist_ok=True)
            self._folder.mkdir(0o700, exist_ok=True)
            if self._folder.lstat().st_uid != os.geteuid():
                raise OptionError(
                    f"{self._folder} belongs to another user. Give --prompt-cache a folder of your own."
                )
            if self._folder.stat().st_mode & 0o777 != 0o700:
                self._folder.chmod(0o700)
        except OSError as error:
            raise OptionError(
                f"The prompt cache cannot be kept in {parent}: {error.strerror}. "
                "Give --prompt-cache a writable folder."
            ) from None
        self._used = self._folder / "used"
        """At least the bytes of all files. Writers update it under the lock, before they write."""
        self._has_counted = False

    def has(self, key: str) -> bool:
        return os.access(self._folder / key, os.R_OK)

    def read(self, key: str, size: int) -> memoryview | None:
        """The `size` bytes that were written under `key`, or None. A damaged file is deleted."""
        with contextlib.suppress(OSError):
            with (self._folder / key).open("rb") as file:
                checksum, data = file.read(_CHECKSUM_BYTES), memoryview(file.read(size + 1))
            if len(data) == size and checksum == _checksum(key, data):
                return data
            (self._folder / key).unlink()
        return None

    def touch(self, key: str, used_ns: int) -> bool:
        """Say when a file was last of use. Returns whether it is there."""
        with contextlib.suppress(OSError):
            os.utime(self._folder / key, ns=(used_ns, used_ns))
            return True
        return False

    def write(self, key: str, data: bytes | memoryview, used_ns: int) -> None:
        """Keep `data`, unless all that fills the budget was used later. Raises OSError."""
        checksum, size = _checksum(key, data), _CHECKSUM_BYTES + len(data)
        self._folder.mkdir(0o700, exist_ok=True)  # its owner may clear it at any time
        with lock_file(self._folder / "lock"):
            if not self._reserve(size, used_ns):
                return
            partial = self._folder / "partial"  # a killed writer's is thus overwritten
            try:
                with _private(partial) as file:
                    file.writelines((checksum, data))
                os.utime(partial, ns=(used_ns, used_ns))
                partial.replace(self._folder / key)
            finally:
                partial.unlink(missing_ok=True)

    def _reserve(self, size: int, used_ns: int) -> bool:
        used = self._read_used() if self._has_counted else None
        spare = shutil.disk_usage(self._folder).free - _SPARE_DISK_BYTES
        if used is None or size > min(self._max_bytes - used, spare):
            used, spare = self._trim(size, used_ns, spare)
            self._has_counted = True
        fits = size <= min(self._max_bytes - used, spare)
        with _private(self._used) as file:
            file.write(b"%d\n" % (used + size * fits))
        return fits

    def _read_used(self) -> int | None:
        with contextlib.suppress(OSError, ValueError):
            return int(self._used.read_bytes())
        return None

    def _trim(self, size: int, used_ns: int, spare: int) -> tuple[int, int]:
        """Count the files, and delete older ones if `size` does not fit. Returns bytes used and spare."""
        files = sorted(self._files())
        used = sum(length for _, length, _ in files)
        limit = min(self._max_bytes, used + spare)
        for modified, length, path in files if size <= limit < used + size else ():
            if modified >= used_ns or used + size <= _SHARE_AFTER_TRIM * limit:
                break
            path.unlink(missing_ok=True)
            used, spare = used - length, spare + length
        return used, spare

    def _files(self) -> Iterator[tuple[int, int, Path]]:
        for path in self._folder.glob("[0-9a-f]" * 64):
            with contextlib.suppress(FileNotFoundError):
                status = path.stat()
                yield status.st_mtime_ns, status.st_size, path


def _private(path: Path) -> BinaryIO:
    return os.fdopen(os.open(path, os.O_WRONLY | os.O_CREAT | os.O_TRUNC, 0o600), "wb")


def _checksum(key: str, data: bytes | memoryview) -> bytes:
    """It covers the key, so a file under another's name is damaged too."""
    digest = hashlib.sha256(key.encode())
    digest.update(data)
    return digest.digest()
