"""Draw KL against size from the JSON that sizes.py writes, with a panel for each file."""

import argparse
import json
from pathlib import Path

import matplotlib.pyplot as plt
from matplotlib.ticker import LogLocator

_COLOURS = {"pagecast": "#1f5fbf", "llama.cpp": "#e0a030", "ik_llama.cpp": "#3a9a5c"}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("results", nargs="+", type=Path)
    parser.add_argument("-o", "--output", type=Path, default=Path("sizes.svg"))
    options = parser.parse_args()

    plt.rcParams.update({"svg.fonttype": "none", "axes.spines.top": False, "axes.spines.right": False})
    count = len(options.results)
    figure, grid = plt.subplots(1, count, figsize=(5 * count, 4), squeeze=False, layout="constrained")
    for axes, path in zip(grid.flat, options.results, strict=True):
        result = json.loads(path.read_text())
        sizes = result["megabytes"]
        for (text, kl), style in zip(result["kl"].items(), ("o-", "s--"), strict=False):
            for engine, colour in _COLOURS.items():
                own = sorted((name for name in sizes if name.startswith(engine)), key=sizes.get)
                points = [sizes[name] for name in own], [kl[name] for name in own]
                axes.semilogy(*points, style, color=colour, label=f"{engine}, {text}")
        for name in (name for name in sizes if not name.startswith("pagecast")):
            top = max(kl[name] for kl in result["kl"].values())
            engine, label = name.split()
            offset = (4, 5) if engine == "llama.cpp" else (-34, -13)
            axes.annotate(
                label, (sizes[name], top), offset, textcoords="offset points", color=_COLOURS[engine]
            )
        axes.set(title=result["title"], xlabel="MB of weights", ylabel="KL in nats")
        axes.yaxis.set(major_locator=LogLocator(subs=(1, 2, 5)), major_formatter="{x:g}", minor_formatter="")
        axes.margins(0.12)
    figure.legend(
        *grid.flat[0].get_legend_handles_labels(), loc="outside upper center", ncols=4, frameon=False
    )
    figure.savefig(options.output, metadata={"Date": None})


if __name__ == "__main__":
    main()
