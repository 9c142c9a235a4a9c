"""The native libraries, and how each is compiled at install.

setup.py runs this file before pagecast is installed, so it imports only the standard library.
"""

import hashlib
import os
import shlex
import shutil
import subprocess
import tempfile
import threading
from collections.abc import Sequence
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass
from pathlib import Path

PREBUILT = "lib"
"""The folder, beside this file, that holds the installed libraries."""

SOURCES = Path(__file__).parent / "src"
FLAGS = ("-std=c++17", "-O2", "-fPIC", "-fvisibility=hidden", "-ffp-contract=fast", "-fno-math-errno", "-w")
_JOB_SLOTS = threading.Semaphore(min(os.cpu_count() or 1, 8))
"""Bounds the compilers that run at once over all libraries, since each takes hundreds of megabytes."""


class BuildError(Exception):
    """A library cannot be found, built or loaded. The message says why, and what would cure it."""


@dataclass(frozen=True)
class Target:
    """One shared library."""

    name: str
    units: tuple[tuple[str, ...], ...]
    """Each is a source file, followed by its flags."""
    links: str
    """A glob for the library of OpenVINO's wheel that this one needs."""

    def file_name(self) -> str:
        """The library's name, with a hash of its sources and flags so that a stale one is never loaded."""
        digest = hashlib.sha256(repr((self.units, FLAGS)).encode())
        for source in sorted(SOURCES.rglob("*.?pp")):
            digest.update(source.read_bytes())
        return f"{self.name}-{digest.hexdigest()[:12]}.so"


def isa_flags(isa: str, features: Sequence[str]) -> list[str]:
    """The compiler's flags for an instruction set, whose CPU has these `features`."""
    if "asimddp" in features:
        extensions = "+dotprod+i8mm" if "i8mm" in features else "+dotprod"
        # GCC's early scheduler hoists loads until the sums no longer fit the registers.
        return [f"-march=armv8.2-a{extensions}", "-fno-schedule-insns", "-DPAGECAST_VECTOR_BITS=128"]
    flags = [f"-m{feature.replace('amx_', 'amx-').replace('_', '')}" for feature in features]
    return [*flags, f"-DPAGECAST_VECTOR_BITS={512 if '512' in isa or isa == 'amx' else 256}"]


def kernels_target(isa: str, features: Sequence[str]) -> Target:
    """One instruction set's kernels. They need TBB, whose ABI is stable, and nothing of OpenVINO's."""
    flags = isa_flags(isa, features)
    units = tuple(
        (source, *flags) for source in ("chain.cpp", "attention.cpp", "recurrence.cpp", "sampler.cpp")
    )
    return Target(f"kernels-{isa}", units, "libtbb.so*")


def op_target(release: str) -> Target:
    """The op through which one release of OpenVINO calls the kernels."""
    return Target(f"op-{release}", (("op.cpp",),), "libopenvino.so*")


def find_cxx() -> list[str]:
    chosen = shlex.split(os.environ.get("CXX", ""))
    for command in [chosen] if chosen else (["g++"], ["c++"], ["clang++"]):
        if shutil.which(command[0]):
            return command
    raise BuildError(
        f"there is no C++ compiler{f' named {chosen[0]}' if chosen else ''}. Install g++, or set CXX"
    )


def compile_target(target: Target, openvino: Path, library: Path, extra_flags: Sequence[str] = ()) -> None:
    """Compile and link `library`. `openvino` is that package's folder, which has the headers."""
    compiler = find_cxx()

    def run(*arguments: str | Path) -> None:
        command = [*compiler, *FLAGS, *extra_flags, *arguments]
        try:
            with _JOB_SLOTS:
                result = subprocess.run(command, capture_output=True, errors="replace")
        except OSError as error:
            raise BuildError(f"{compiler[0]} cannot be run ({error.strerror}). Set CXX to another") from None
        if result.returncode:
            lines = result.stderr.splitlines() or [f"status {result.returncode}"]
            reason = next((line for line in lines if "error" in line), lines[0])[-300:]
            raise BuildError(f"{compiler[0]} failed ({reason}). Use g++ 11 or later, and check the flags")

    with tempfile.TemporaryDirectory(dir=library.parent) as scratch, ThreadPoolExecutor() as pool:
        units = (*target.units, ("portable.cpp",))
        objects = [Path(scratch, f"{index}.o") for index in range(len(units))]
        jobs = [
            pool.submit(run, *flags, "-isystem", openvino / "include", "-c", SOURCES / source, "-o", output)
            for (source, *flags), output in zip(units, objects, strict=True)
        ]
        for job in jobs:
            job.result()
        # Never unloaded: a model may outlive everything in Python that knows of the library.
        run("-shared", "-Wl,-z,nodelete", *objects, *(openvino / "libs").glob(target.links), "-o", library)
