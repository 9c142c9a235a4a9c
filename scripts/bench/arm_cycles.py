"""The cycles that llvm-mca gives our ARM matmuls and llama.cpp's, for each multiply-add. Nothing is timed.

qemu traces every instruction of one matmul, and llvm-mca plays that trace through its model of a core. The
model has every load hit the first-level cache, and every branch predicted.
"""

import argparse
import math
import re
import subprocess
import tempfile
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import product
from pathlib import Path

from pagecast.host.isa import KERNEL_FEATURES, Isa
from pagecast.manifests.weight_formats import ENCODINGS, StoredFormat
from pagecast.runtime.backends.native.abi import Encoding
from pagecast.runtime.backends.native.compiler import FLAGS, SOURCES, isa_flags

_LLVM = 19
"""The first release with a model of each of these cores."""
_MARK = "d5032fff"  # hint #127, which arm_cycles.cpp puts on each side of the matmul
_SHAPES = {"decode": (1, 32, 2048), "prefill": (64, 8, 1024)}
"""Rows, outputs and inputs."""
_FORMATS = ("int8", "int4", "mxfp4", "vq2", "vq2.5", "lut3", "lut4", "lut5", "lut6")
_GGML_KERNELS = {
    "dotprod": {"Q8_0": "q8_0_4x4_q8_0", "Q4_K": "q4_K_8x4_q8_K", "Q6_K": "q6_K_8x4_q8_K"},
    "i8mm": {"Q8_0": "q8_0_4x8_q8_0", "Q4_K": "q4_K_8x8_q8_K", "Q6_K": "q6_K_8x8_q8_K"},
}
"""Those for repacked weights, which llama.cpp chooses on such a CPU."""


@dataclass(frozen=True)
class Core:
    name: str
    isa: Isa
    vector_pipes: int

    def peak(self, phase: str) -> float:
        """Multiply-adds a cycle. One row can use only half of a matrix multiply."""
        return self.vector_pipes * (32 if self.isa == "i8mm" and phase == "prefill" else 16)


_CORES = Core("neoverse-n1", "dotprod", 2), Core("neoverse-n2", "i8mm", 2), Core("neoverse-v2", "i8mm", 4)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    for isa in _GGML_KERNELS:
        about = f"libggml-cpu.so for aarch64 with {isa}. Of several builds, the quickest counts"
        parser.add_argument(f"--{isa}", nargs="+", default=[], metavar="LIBRARY", help=about)
    parser.add_argument("--formats", nargs="+", default=_FORMATS, choices=_FORMATS)
    parser.add_argument("--group", default="64", choices=["32", "64"])
    options = parser.parse_args()
    table: dict[str, list[float]] = {}
    with tempfile.TemporaryDirectory() as folder:
        drivers = {core.isa: Path(folder, core.isa) for core in _CORES}
        for isa, driver in drivers.items():
            _build_driver(isa, driver)
        for core, phase in product(_CORES, _SHAPES):
            contenders = {name: [_ours(name, options.group)] for name in options.formats}
            for name, kernel in _GGML_KERNELS[core.isa].items():
                function = f"ggml_{'gemv' if phase == 'decode' else 'gemm'}_{kernel}"
                if libraries := getattr(options, core.isa):
                    contenders[name] = [["ggml", library, function] for library in libraries]
            table.setdefault("Peak", []).append(1 / core.peak(phase))
            for name, builds in contenders.items():
                best = min(_cycles_per_product(drivers[core.isa], core, phase, build) for build in builds)
                table.setdefault(name, []).append(best)
    columns = (f"{core.name} {phase}" for core, phase in product(_CORES, _SHAPES))
    print(" | ".join(["Cycles for 1,000 multiply-adds", *columns]))
    for name, figures in table.items():
        print(" | ".join([name, *(f"{1000 * figure:.1f}" for figure in figures)]))


def _ours(name: StoredFormat, group: str) -> list[str]:
    stored = ENCODINGS[name]
    encoding = Encoding.CODES if stored.codebook else Encoding[name.upper()]
    return ["ours", str(encoding.value), str(stored.code_bits), str(stored.weights_per_code), group]


def _build_driver(isa: Isa, driver: Path) -> None:
    flags = *FLAGS, *isa_flags(isa, KERNEL_FEATURES[isa]), f"-I{SOURCES}"
    _run("aarch64-linux-gnu-g++", *flags, Path(__file__).with_suffix(".cpp"), "-o", driver)


def _cycles_per_product(driver: Path, core: Core, phase: str, contender: Sequence[str]) -> float:
    shape = _SHAPES[phase]
    log = driver.with_suffix(".log")
    emulator = "qemu-aarch64", "-L", "/usr/aarch64-linux-gnu", "-d", "in_asm,exec,nochain", "-D", log
    _run(*emulator, driver, *map(str, shape), *contender)
    executed = list(_executed(log))
    start = executed.index(_MARK) + 1
    model = f"llvm-mca-{_LLVM}", "-mtriple=aarch64", f"-mcpu={core.name}", "-mattr=+i8mm", "-iterations=1"
    assembly = _disassemble(executed[start : executed.index(_MARK, start)])
    report = _run(*model, "-all-views=false", "-summary-view", text=assembly)
    return int(re.findall(r"Total Cycles: +(\d+)", report)[0]) / math.prod(shape)


def _executed(log: Path) -> Iterator[str]:
    """Each instruction's word. qemu lists a block when it translates it, and names it at each run."""
    blocks, listed = dict[str, list[str]](), list[str]()
    for line in log.read_text().splitlines():
        if line.startswith("0x"):
            listed.append(line.split()[1])
        elif line.startswith("Trace"):
            translation = line.split()[2]
            if listed:
                blocks[translation], listed = listed, []
            yield from blocks[translation]


def _disassemble(words: Sequence[str]) -> str:
    """With calls as plain branches, since llvm-mca would charge for a callee that is in the trace."""
    distinct = sorted(set(words))
    encoded = "\n".join(" ".join(map(hex, bytes.fromhex(word)[::-1])) for word in distinct)
    listing = _run(f"llvm-mc-{_LLVM}", "-disassemble", "-triple=aarch64", "-mattr=+all", text=encoded)
    lines = [re.sub(r"^\tbl(r?)\t", r"\tb\1\t", line) for line in listing.splitlines() if ".text" not in line]
    return "\n".join(map(dict(zip(distinct, lines, strict=True)).__getitem__, words))


def _run(*command: str | Path, text: str = "") -> str:
    result = subprocess.run(command, input=text, capture_output=True, text=True)
    if result.returncode:
        raise SystemExit(f"{command[0]} failed: {result.stderr[:2000]}")
    return result.stdout


if __name__ == "__main__":
    main()
