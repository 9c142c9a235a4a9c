"""Compiling the extension against the installed OpenVINO, once for each machine."""

import fcntl
import hashlib
import logging
import os
import shlex
import shutil
import subprocess
import tempfile
from collections.abc import Sequence
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import openvino as ov

from pagecast.manifests.user_cache import cache_folder
from pagecast.runtime.host import KERNEL_FEATURES, Isa, this_cpu

logger = logging.getLogger(__name__)

_SOURCES = Path(__file__).parent / "src"
_OPENVINO = Path(ov.__file__).parent
_FLAGS = ("-std=c++17", "-O2", "-fPIC", "-fvisibility=hidden", "-ffp-contract=fast", "-fno-math-errno", "-w")


class BuildError(Exception):
    """The extension cannot be had here. The message says why, and what would cure it."""


def built_extension(isa: Isa) -> Path:
    """The library's path. Of several processes that start at once, one builds and the others wait."""
    flags = [*_FLAGS, *(f"-m{feature.replace('_', '')}" for feature in KERNEL_FEATURES[isa])]
    flags.append(f"-DPAGECAST_PLANES={int('AMD' not in this_cpu().name)}")
    flags += shlex.split(os.environ.get("PAGECAST_CXXFLAGS", ""))
    folder = cache_folder("kernels")
    library = folder / f"{isa}-{_fingerprint(flags)}.so"
    try:
        if _is_whole(library):
            return library
        compiler = _compiler()
        folder.mkdir(parents=True, exist_ok=True)
        with library.with_suffix(".lock").open("w") as lock:
            fcntl.flock(lock, fcntl.LOCK_EX)
            if not _is_whole(library):
                logger.info("Building the native %s kernels, once for this machine...", isa)
                _build([*compiler, *flags], library)
    except OSError as error:
        raise BuildError(
            f"{folder} cannot be written ({error.strerror}). Set PAGECAST_CACHE to a folder that can"
        ) from None
    return library


def _fingerprint(flags: Sequence[str]) -> str:
    digest = hashlib.sha256(repr((ov.get_version(), flags, os.confstr("CS_GNU_LIBC_VERSION"))).encode())
    for source in sorted(_SOURCES.iterdir()):
        digest.update(source.read_bytes())
    return digest.hexdigest()[:16]


def _is_whole(library: Path) -> bool:
    """Loading a truncated library would kill the process, so each ends with its own hash."""
    data = library.read_bytes() if library.is_file() else b""
    return hashlib.sha256(data[:-32]).digest() == data[-32:]


def _compiler() -> list[str]:
    chosen = shlex.split(os.environ.get("CXX", ""))
    for command in [chosen] if chosen else (["g++"], ["c++"], ["clang++"]):
        if shutil.which(command[0]):
            return command
    raise BuildError(
        f"there is no C++ compiler{f' named {chosen[0]}' if chosen else ''}. Install g++, or set CXX"
    )


def _build(command: list[str], library: Path) -> None:
    def run(*arguments: str | Path) -> None:
        result = subprocess.run([*command, *arguments], capture_output=True, text=True, errors="replace")
        if result.returncode:
            (log := library.with_suffix(".log")).write_text(result.stderr)
            raise BuildError(f"{command[0]} failed, as {log} shows. Install g++ 11 or later, or set CXX")

    links = [*(_OPENVINO / "libs").glob("libopenvino.so*"), *(_OPENVINO / "libs").glob("libtbb.so*")]
    with tempfile.TemporaryDirectory(dir=library.parent) as scratch, ThreadPoolExecutor() as pool:
        objects = {source: Path(scratch, f"{source.stem}.o") for source in _SOURCES.glob("*.cpp")}
        list(pool.map(lambda s: run("-isystem", _OPENVINO / "include", "-c", s, "-o", objects[s]), objects))
        draft = Path(scratch, library.name)
        # Never unloaded: a model may outlive everything in Python that knows of the library.
        run("-shared", "-Wl,-z,nodelete", *objects.values(), *links, "-o", draft)
        with draft.open("r+b") as file:
            file.write(hashlib.sha256(file.read()).digest())
        draft.replace(library)
