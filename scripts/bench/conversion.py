"""The time and memory of converting: beside optimum-cli, as a model gets deeper, and with calibration."""

import os
import shutil
import statistics
import subprocess
import sys
import time
from dataclasses import dataclass
from functools import partial
from pathlib import Path

from pagecast.host.hardware import this_cpu, usable_cpus
from scripts.bench.models import arguments
from scripts.bench.rounds import interleave, ratios, spread

_SMALLEST = "HuggingFaceTB/SmolLM2-135M-Instruct"
_SMALL = "HuggingFaceTB/SmolLM2-360M-Instruct"
_GENERATE = """
import sys
sys.modules["torchvision"] = None
import torch, transformers
source, layers, folder = sys.argv[1:]
config = transformers.AutoConfig.from_pretrained(source, num_hidden_layers=int(layers))
transformers.AutoModelForCausalLM.from_config(config, dtype=torch.bfloat16).save_pretrained(folder)
transformers.AutoTokenizer.from_pretrained(source).save_pretrained(folder)
"""


@dataclass(frozen=True)
class Cost:
    seconds: float
    megabytes: float


def anonymous_bytes(pid: int) -> int:
    """Memory that no file backs, over a process and its descendants."""
    try:
        fields = dict(line.split(":", 1) for line in Path(f"/proc/{pid}/status").read_text().splitlines())
        children = [
            c for path in Path(f"/proc/{pid}/task").glob("*/children") for c in path.read_text().split()
        ]
        own = sum(int(fields[name].split()[0]) for name in ("RssAnon", "RssShmem"))
    except (OSError, KeyError):  # it has just ended
        return 0
    return 1024 * own + sum(anonymous_bytes(int(child)) for child in children)


def measure(out: Path, *command: str) -> Cost:
    shutil.rmtree(out, ignore_errors=True)
    os.sync()
    start, peak = time.perf_counter(), 0
    with subprocess.Popen(
        [sys.executable, "-m", "scripts.bench.text_only", *command, str(out)],
        stdout=subprocess.DEVNULL,
        stderr=subprocess.DEVNULL,
    ) as child:
        while child.poll() is None:
            peak = max(peak, anonymous_bytes(child.pid))
            time.sleep(0.02)
    if child.returncode:
        sys.exit(f"This failed: {' '.join(command)} {out}")
    return Cost(time.perf_counter() - start, peak / 1e6)


def ours(source: str, *flags: str) -> list[str]:
    return ["pagecast", "convert", source, *flags, "-o"]


def at_depths(source: str, depths: tuple[int, ...], work: Path, *flags: str) -> dict[str, list[str]]:
    """Commands that convert random models of the source's width."""
    folders = {layers: work / f"{Path(source).name}-{layers}-layers" for layers in depths}
    for layers, folder in folders.items():
        if not folder.exists():
            subprocess.run([sys.executable, "-c", _GENERATE, source, str(layers), folder], check=True)
    return {f"{n} layers": ours(str(folder), "--no-check", *flags) for n, folder in folders.items()}


def at_35b_widths(depths: tuple[int, ...], work: Path) -> dict[str, list[str]]:
    """Commands that calibrate random layers of Qwen3.5-35B-A3B, with its whole vocabulary, to 3.3 bits."""
    commands = {}
    for layers in depths:
        if not (folder := work / f"35b-{layers}-layers").exists():
            generate = "scripts.bench.random_models", "35b", str(folder), "--layers", str(layers)
            subprocess.run([sys.executable, "-m", *generate], check=True)
        megabytes = sum(path.stat().st_size for path in folder.glob("*.safetensors")) * 3.3 / 16e6
        commands[f"{layers} layers"] = ours(str(folder), "--no-check", "--max-mb", f"{megabytes:.0f}")
    return commands


def race(commands: dict[str, list[str]], out: Path, rounds: int) -> None:
    """Ratios are to the first."""
    costs = interleave({name: partial(measure, out, *command) for name, command in commands.items()}, rounds)
    first = next(iter(costs.values()))
    for name, found in costs.items():
        cells = []
        for field, unit in (("seconds", "s"), ("megabytes", "MB")):
            values, base = ([getattr(cost, field) for cost in row] for row in (found, first))
            cells.append(f"{statistics.median(values):7.0f} {unit}, {spread(ratios(values, base))}")
        print(f"{name:24}", *cells, flush=True)
    shutil.rmtree(out)


def main() -> None:
    parser = arguments(__doc__, source="HuggingFaceTB/SmolLM2-1.7B-Instruct")
    parts = ["optimum", "depth", "mix-depth", "35b", "int4"]
    parser.add_argument("--only", nargs="+", choices=parts, default=parts)
    parser.set_defaults(rounds=3)
    options = parser.parse_args()
    out, source = options.work / "converted", options.source
    print(f"{usable_cpus()} cores of {this_cpu()}")
    if "optimum" in options.only:
        theirs = [
            "optimum.commands.optimum_cli",
            "export",
            "openvino",
            "-m",
            source,
            "--weight-format",
            "int8",
        ]
        commands = {"optimum-cli": theirs, "--no-check": ours(source, "--no-check"), "checked": ours(source)}
        race(commands, out, options.rounds)
    if "depth" in options.only:
        race(at_depths(source, (8, 32), options.work), out, options.rounds)
    if "mix-depth" in options.only:
        race(at_depths(_SMALLEST, (4, 16), options.work, "--weights", "int4"), out, 1)
    if "35b" in options.only:
        race(at_35b_widths((1, 2), options.work), out, 1)
    if "int4" in options.only:
        quick = ours(_SMALL, "--weights", "int4", "--data-free")
        race({"360M int4, data-free": quick, "360M int4": ours(_SMALL, "--weights", "int4")}, out, 1)


if __name__ == "__main__":
    main()
