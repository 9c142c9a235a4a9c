"""What pyproject.toml cannot state: packages in several folders, and compiling the native kernels."""

import importlib.metadata
import logging
import os
import runpy
import shlex
import shutil
import sysconfig
from concurrent.futures import ThreadPoolExecutor
from functools import partial
from pathlib import Path
from types import SimpleNamespace
from typing import Any

from setuptools import Extension, find_packages, setup
from setuptools.command.bdist_wheel import bdist_wheel
from setuptools.command.build_ext import build_ext

KERNELS = Path(__file__).parent / "runtime/backends/native"
# The machine that is built for, which _PYTHON_HOST_PLATFORM can make another than this one.
SYSTEM, _, MACHINE = sysconfig.get_platform().partition("-")

# These two files are run by path, because importing them would need pagecast's dependencies.
compiler = SimpleNamespace(**runpy.run_path(str(KERNELS / "compiler.py")))
host = SimpleNamespace(**runpy.run_path(str(Path(__file__).parent / "pagecast/host/isa.py")))
HAS_KERNELS = SYSTEM == "linux" and MACHINE in host.MACHINE_ISAS


def wanted_targets(openvino_release: str, *, for_this_cpu: bool) -> list[Any]:
    """The op, and the kernels of the machine's every instruction set or only of those that this CPU has."""
    isas = host.MACHINE_ISAS[MACHINE]
    if for_this_cpu:
        isas = {isa: features for isa, features in isas.items() if host.cpu_flags().issuperset(features)}
    kernels = [compiler.kernels_target(isa, features) for isa, features in isas.items()]
    return [*kernels, compiler.op_target(openvino_release)]


def build_library(target: Any, openvino: Path, folder: Path) -> None:
    """Compile the target into `folder`, unless the folder PAGECAST_PREBUILT has the same build of it."""
    name = target.file_name()
    extra_flags = shlex.split(os.environ.get("PAGECAST_CXXFLAGS", ""))
    prebuilt = os.environ.get("PAGECAST_PREBUILT")
    if prebuilt and not extra_flags and Path(prebuilt, name).is_file():
        shutil.copy(Path(prebuilt, name), folder)
    else:
        compiler.compile_target(target, openvino, folder / name, extra_flags)


class BuildKernels(build_ext):
    """Without a working compiler the install still succeeds, and the runtime says what it lacks."""

    def run(self) -> None:
        is_in_place = self.editable_mode or self.inplace
        package = KERNELS if is_in_place else Path(self.build_lib, "pagecast/runtime/backends/native")
        folder = package / compiler.PREBUILT
        shutil.rmtree(folder, ignore_errors=True)
        folder.mkdir(parents=True)
        try:
            openvino = importlib.metadata.distribution("openvino")
            targets = wanted_targets(openvino.version, for_this_cpu=is_in_place)
            build = partial(
                build_library, openvino=Path(str(openvino.locate_file("openvino"))), folder=folder
            )
            with ThreadPoolExecutor(len(targets)) as pool:
                list(pool.map(build, targets))
        except (compiler.BuildError, importlib.metadata.PackageNotFoundError) as error:
            shutil.rmtree(folder)  # so that no wheel is released with only some of them
            logging.warning("pagecast is built without its native kernels: %s.", error)

    def get_outputs(self) -> list[str]:
        return []

    def get_output_mapping(self) -> dict[str, str]:
        return {}


class WheelForAnyPython(bdist_wheel):
    """The libraries are loaded with ctypes, so one wheel serves every version of Python."""

    def get_tag(self) -> tuple[str, str, str]:
        return "py3", "none", super().get_tag()[2]


# The symlinks in pagecast/ are not relied on, since some checkouts and archives turn them into files.
subpackages = find_packages(include=["converter*", "manifests*", "runtime*"])

setup(
    packages=sorted({*find_packages(include=["pagecast*"]), *(f"pagecast.{name}" for name in subpackages)}),
    # Naming an extension is what makes setuptools run build_ext, and tag the wheel with its platform.
    ext_modules=[Extension("pagecast.runtime.backends.native.lib", sources=[])] if HAS_KERNELS else [],
    cmdclass={"build_ext": BuildKernels, "bdist_wheel": WheelForAnyPython},
)
