"""Loading the libraries that were built at install, and making the graph ops that call the kernels."""

import ctypes
import logging
from collections.abc import Sequence
from functools import cache
from pathlib import Path

import openvino as ov
from openvino.utils.node_factory import NodeFactory

from pagecast.host.hardware import this_cpu
from pagecast.host.isa import KERNEL_FEATURES, Isa
from pagecast.manifests.errors import first_line
from pagecast.runtime.backends.native.abi import CChain, CKernels, Layout
from pagecast.runtime.backends.native.compiler import PREBUILT, BuildError, Target, kernels_target, op_target
from pagecast.runtime.backends.native.python_op import PagecastChain

logger = logging.getLogger(__name__)

CHAIN_OP = PagecastChain.__name__
OPENVINO_RELEASE: str = ov.get_version().partition("-")[0]
_INSTALLED = Path(__file__).parent / PREBUILT


class Library:
    """One instruction set's kernels, in one weight layout. With no `factory`, they run as a Python op."""

    def __init__(
        self, kernels: CKernels, layout: Layout, factory: NodeFactory | None, name: str = ""
    ) -> None:
        self.kernels, self.layout, self._factory = kernels, layout, factory
        self.name = name
        """Its file's, which has a hash of its sources, and so changes with any layout in memory."""

    def chain_op(self, chain: CChain, inputs: Sequence[ov.Output]) -> ov.Node:
        """A graph op that runs `chain`. It holds only the address, so the chain must outlive it."""
        if self._factory is None:
            return PagecastChain(inputs, chain, self.kernels.run_chain)
        run = ctypes.cast(self.kernels.run_chain, ctypes.c_void_p).value
        return self._factory.create(CHAIN_OP, list(inputs), {"chain": ctypes.addressof(chain), "run": run})


@cache
def load_library(isa: Isa) -> Library:
    """Load `isa`'s installed kernels. Raises BuildError."""
    return open_library(_installed(kernels_target(isa, KERNEL_FEATURES[isa])))


def open_library(path: Path) -> Library:
    """Load the kernels at `path`, with the weight layout that suits this CPU. Raises BuildError."""
    try:
        kernels = CKernels.in_dll(ctypes.CDLL(str(path)), "pagecast_kernels")
    except OSError as error:
        raise _unloadable(path, error) from None
    layout = (
        Layout.STREAM if "AMD" in this_cpu().name and "avx512" in this_cpu().kernel_isas else Layout.PLANES
    )
    try:
        return Library(kernels, layout, _op_factory(), path.name)
    except BuildError as error:
        logger.warning("The native kernels are called through Python, which slows decoding: %s.", error)
        return Library(kernels, layout, None, path.name)


@cache
def _op_factory() -> NodeFactory:
    path, factory = _installed(op_target(OPENVINO_RELEASE)), NodeFactory()
    try:
        factory.add_extension(path)
    except RuntimeError as error:
        raise _unloadable(path, error) from None
    return factory


def _installed(target: Target) -> Path:
    """The target's library. Raises BuildError, with the reason why the install lacks it."""
    if (path := _INSTALLED / target.file_name()).is_file():
        return path
    if target.name.startswith("op-") and (other := next(_INSTALLED.glob("op-*.so"), None)):
        raise BuildError(
            f"pagecast's op was built for OpenVINO {other.name.split('-')[1]} and this is "
            f"{OPENVINO_RELEASE}. To compile it for this one, install pagecast from source with "
            "`pip install --no-build-isolation --no-deps --force-reinstall`"
        )
    if any(_INSTALLED.glob("*.so")):
        raise BuildError("the installed kernels are for other sources or another CPU. Install pagecast again")
    raise BuildError(
        "pagecast was installed without its kernels, as it is where no compiler works. "
        "Install g++ and then pagecast again, or install a wheel"
    )


def _unloadable(path: Path, error: Exception) -> BuildError:
    reason = first_line(error)
    return BuildError(f"{path} cannot be loaded ({reason}). Install pagecast from source on this system")
