"""Draw a bar chart from the JSON that speed.py writes. Files with the same title share a panel."""

import argparse
import json
import statistics
from collections import defaultdict
from pathlib import Path

import matplotlib.pyplot as plt

from scripts.bench.rounds import ratios

_COLOURS = {"pagecast": "#1f5fbf", "genai": "#9aa0a6", "ik_llama.cpp": "#2f9e6e", "llama.cpp": "#e0a030"}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("results", nargs="+", type=Path)
    parser.add_argument("-o", "--output", type=Path, default=Path("speed.svg"))
    options = parser.parse_args()
    panels: dict[str, dict[str, dict[str, list[float]]]] = defaultdict(dict)
    for result in (json.loads(path.read_text()) for path in options.results):
        panels[result["title"]] |= result["speeds"]

    plt.rcParams.update(
        {"svg.fonttype": "none", "font.size": 9, "axes.spines.top": False, "axes.spines.right": False}
    )
    figure, grid = plt.subplots(-(-len(panels) // 2), 2, figsize=(14, 6), sharey=True, layout="constrained")
    for axes, (title, workloads) in zip(grid.flat, panels.items(), strict=False):
        for index, (engine, colour) in enumerate(_COLOURS.items()):
            heights = {
                place + 0.22 * (index - 1.5): statistics.median(ratios(speeds[engine], speeds["genai"]))
                for place, speeds in enumerate(workloads.values())
                if engine in speeds
            }
            bars = axes.bar(list(heights), list(heights.values()), 0.22, color=colour, label=engine)
            axes.bar_label(bars, fmt="%.1f", fontsize=7)
        axes.set_xticks(range(len(workloads)), [name.replace("-", "\n", 1) for name in workloads])
        axes.set_title(title)
    figure.supylabel("Speed, with OpenVINO GenAI as 1")
    figure.legend(
        *grid.flat[0].get_legend_handles_labels(), loc="outside upper center", ncols=4, frameon=False
    )
    figure.savefig(options.output, metadata={"Date": None})


if __name__ == "__main__":
    main()
