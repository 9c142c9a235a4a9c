"""What pyproject.toml cannot state: packages in several folders, and compiling the native kernels."""

import importlib.metadata
import logging
import platform
import runpy
import shutil
from pathlib import Path

from setuptools import Extension, find_packages, setup
from setuptools.command.bdist_wheel import bdist_wheel
from setuptools.command.build_ext import build_ext

KERNELS = Path(__file__).parent / "runtime/backends/native"
ISAS = Path(__file__).parent / "runtime/host/isa.py"
HAS_KERNELS = (platform.system(), platform.machine()) == ("Linux", "x86_64")


class BuildKernels(build_ext):
    """Without a working compiler the install still succeeds, and the runtime says what it lacks."""

    def run(self) -> None:
        compiler = runpy.run_path(str(KERNELS / "compiler.py"))
        isas = runpy.run_path(str(ISAS))["KERNEL_FEATURES"]
        is_in_place = self.editable_mode or self.inplace
        folder = (
            KERNELS if is_in_place else Path(self.build_lib, "pagecast/runtime/backends/native")
        ) / compiler["PREBUILT"]
        shutil.rmtree(folder, ignore_errors=True)
        folder.mkdir(parents=True)
        try:
            openvino = importlib.metadata.distribution("openvino")
            targets = [
                *map(compiler["kernels_target"], isas, isas.values()),
                compiler["op_target"](openvino.version),
            ]
            for target in targets:
                compiler["compile_target"](
                    target, Path(str(openvino.locate_file("openvino"))), folder / target.file_name()
                )
        except (compiler["BuildError"], importlib.metadata.PackageNotFoundError) as error:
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
