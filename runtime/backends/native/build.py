"""Finding a native library: the wheel's own or, failing that, one built once into the user's cache."""

import hashlib
import logging
import os
import shlex
from pathlib import Path

import openvino as ov

from pagecast.manifests.locks import lock_file
from pagecast.manifests.staging import workspace_for
from pagecast.runtime.backends.native.compiler import PREBUILT, BuildError, Target, compile_target, find_cxx
from pagecast.storage.user_cache import cache_folder

logger = logging.getLogger(__name__)

OPENVINO_RELEASE: str = ov.get_version().partition("-")[0]
_OPENVINO = Path(ov.__file__).parent
_PREBUILT = Path(__file__).parent / PREBUILT


def library_path(target: Target) -> Path:
    """The target's library, built if need be. If several processes need it, one builds and the rest wait."""
    try:
        flags = shlex.split(os.environ.get("PAGECAST_CXXFLAGS", ""))
    except ValueError as error:
        raise BuildError(f"PAGECAST_CXXFLAGS cannot be split into flags ({error}). Mend it") from None
    if not flags and (prebuilt := _PREBUILT / target.file_name()).is_file():
        return prebuilt
    try:
        return _built(target, flags)
    except BuildError as error:
        why = "PAGECAST_CXXFLAGS asks for a build" if flags else _why_not_prebuilt(target)
        raise BuildError(f"{why}, and {error}") from None


def _why_not_prebuilt(target: Target) -> str:
    kind = target.name.partition("-")[0]
    if not (others := sorted(path.name for path in _PREBUILT.glob(f"{kind}-*.so"))):
        return "pagecast was installed without its kernels, as it is where no compiler works"
    if any(name.startswith(f"{target.name}-") for name in others):
        return "the kernels' sources have changed since pagecast was installed"
    return f"pagecast's op was built for OpenVINO {others[0].split('-')[1]} and this is {OPENVINO_RELEASE}"


def _built(target: Target, flags: list[str]) -> Path:
    folder = cache_folder("kernels")
    library = folder / target.file_name(*flags, os.confstr("CS_GNU_LIBC_VERSION") or "")
    try:
        if _is_whole(library):
            return library
        find_cxx()
        folder.mkdir(parents=True, exist_ok=True)
        with lock_file(library.with_suffix(".lock")):
            if not _is_whole(library):
                logger.info("Building %s, once for this machine...", target.name)
                with workspace_for(library) as workspace:
                    compile_target(target, _OPENVINO, draft := workspace / library.name, flags)
                    with draft.open("r+b") as file:
                        file.write(hashlib.sha256(file.read()).digest())
                    draft.replace(library)
    except OSError as error:
        raise BuildError(
            f"{folder} cannot be written ({error.strerror}). Set PAGECAST_CACHE to a folder that can"
        ) from None
    return library


def _is_whole(library: Path) -> bool:
    """Check the hash that ends each library built here. Loading a truncated one would kill the process."""
    data = library.read_bytes() if library.is_file() else b""
    return hashlib.sha256(data[:-32]).digest() == data[-32:]
