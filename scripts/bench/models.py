"""Each engine's own conversion of a checkpoint, made once in a work folder."""

import argparse
import subprocess
import sys
from dataclasses import dataclass
from pathlib import Path

ENGINES = ("pagecast", "genai", "llama.cpp", "ik_llama.cpp")


@dataclass(frozen=True)
class Entry:
    """One engine at one precision."""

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
        self.work.mkdir(parents=True, exist_ok=True)
        draft = self.path.with_name(self.path.name + ".draft")
        if self.engine == "genai":
            # The default group of 128 does not divide these models' widths.
            group = ["--group-size", "64"] if self.weights == "int4" else []
            command = ["optimum.commands.optimum_cli", "export", "openvino", "-m", self.source]
            command += ["--weight-format", self.weights, *group, str(draft)]
        elif self.engine.endswith("llama.cpp"):
            command = ["scripts.bench.gguf_file", self.source, self.weights, str(draft)]
        else:
            command = [
                "pagecast",
                "convert",
                self.source,
                "--weights",
                self.weights,
                "--force",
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
    parser.add_argument("--source", default=source, help="a Llama, Qwen3-MoE or Qwen3.5 checkpoint")
    parser.add_argument("--work", type=Path, default=Path("bench-models"), help="keeps the converted models")
    parser.add_argument("--rounds", type=int, default=9)
    return parser
