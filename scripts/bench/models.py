"""Each engine's own conversion of a checkpoint, made once in a work folder."""

import argparse
import subprocess
import sys
from dataclasses import dataclass, replace
from pathlib import Path

ENGINES = ("pagecast", "genai", "llama.cpp", "ik_llama.cpp")
RANDOM_MARK = "RANDOM_WEIGHTS"
"""A file in a checkpoint whose quality is not worth measuring."""


@dataclass(frozen=True)
class Entry:
    """One engine at one precision.

    A "mix" is llama.cpp's Q4_K_M, or our data-free mix of as many bytes. "900MB" is ours at that size.
    """

    engine: str
    weights: str
    source: str
    work: Path

    def __str__(self) -> str:
        return f"{self.engine} {self.weights}"

    @property
    def path(self) -> Path:
        maker = self.engine.removesuffix("-stock").removeprefix("ik_")
        return self.work / f"{Path(self.source).name}.{maker}.{self.weights}"

    @property
    def megabytes(self) -> float:
        files = [*self.path.glob("openvino_model.bin"), *self.path.glob("weights-*.bin")] or [self.path]
        return sum(file.stat().st_size for file in files) / 1e6

    def prepare(self) -> "Entry":
        if self.path.exists():
            return self
        print(f"Converting {self.source} for {self}...", file=sys.stderr)
        is_random = Path(self.source, RANDOM_MARK).exists()
        self.work.mkdir(parents=True, exist_ok=True)
        draft = self.path.with_name(self.path.name + ".draft")
        if self.engine == "genai":
            # The default group of 128 does not divide these models' widths.
            group = ["--group-size", "64"] if self.weights == "int4" else []
            command = ["optimum.commands.optimum_cli", "export", "openvino", "-m", self.source]
            command += ["--weight-format", self.weights, *group, str(draft)]
        elif self.engine.endswith("llama.cpp"):
            command = ["scripts.bench.gguf_file", self.source, self.weights, str(draft)]
        elif self.weights == "mix" or self.weights.endswith("MB"):
            size = self.weights.removesuffix("MB")
            size = str(replace(self, engine="llama.cpp").prepare().megabytes) if size == "mix" else size
            command = ["pagecast", "convert", self.source, "--max-mb", size, "--data-free", "--no-check"]
            command += ["-o", str(draft)]
        else:
            command = [
                "pagecast",
                "convert",
                self.source,
                "--weights",
                self.weights,
                "--no-check" if is_random else "--force",
                "-o",
                str(draft),
            ]
        result = subprocess.run(
            [sys.executable, "-m", "scripts.bench.text_only", *command], capture_output=True, text=True
        )
        if result.returncode:
            sys.exit(f"The conversion failed:\n{result.stderr[-2000:]}")
        draft.rename(self.path)
        return self


def arguments(
    description: str | None, source: str = "HuggingFaceTB/SmolLM2-360M-Instruct"
) -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(description=description)
    parser.add_argument("--source", default=source, help="a checkpoint of a family that gguf_file.py knows")
    parser.add_argument("--work", type=Path, default=Path("bench-models"), help="keeps the converted models")
    parser.add_argument("--rounds", type=int, default=9)
    return parser
