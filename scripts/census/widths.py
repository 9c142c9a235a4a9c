"""Convert families at their published widths, which tiny models hide, and see if memory follows depth.

Layers, experts and words are cut, and the weights are random. The shallower is compared with transformers.
"""

import argparse
import shutil
import tempfile
from pathlib import Path

import transformers

from pagecast.converter.patches import quiet
from scripts.bench.conversion import measure, ours
from scripts.census.checkpoints import write_checkpoint
from scripts.census.comparing import compare, load_oracle
from scripts.census.configs import shrunk_config
from scripts.census.families import WIDE


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("families", nargs="*", default=list(WIDE))
    transformers.logging.disable_progress_bar()
    print("| Family | Layers | Weights, MB | Peak, MB | Exact error | Default error |")
    print("|---" * 6 + "|")
    for name in parser.parse_args().families:
        with tempfile.TemporaryDirectory() as scratch, quiet():
            print(_row(name, Path(scratch, "source"), Path(scratch, "artifact")), flush=True)


def _row(name: str, source: Path, artifact: Path) -> str:
    figures = []
    for repeats in (2, 1):
        config = shrunk_config(name, keeps_widths=True, repeats=repeats)
        shutil.rmtree(source, ignore_errors=True)
        size = sum(path.stat().st_size for path in write_checkpoint(config, source).iterdir())
        peak = measure(artifact, *ours(str(source), "--no-check")).megabytes
        figures.append((config.num_hidden_layers, size / 1e6, peak))
    result = compare(load_oracle(source), artifact)
    cells = (f"{shallow:,.0f}, {deep:,.0f}" for deep, shallow in zip(*figures, strict=True))
    return f"| {name} | {' | '.join(cells)} | {result.exact_error:.1g} | {result.default_error:.2g} |"


if __name__ == "__main__":
    main()
