"""Which layers, and which cores, each stage gets."""

import logging
import os
import re
from collections import defaultdict
from collections.abc import Sequence
from itertools import accumulate, pairwise
from pathlib import Path

from pagecast.manifests.errors import OptionError
from pagecast.manifests.schema import Manifest
from pagecast.runtime.options import EngineOptions

logger = logging.getLogger(__name__)


def stage_layers(manifest: Manifest, options: EngineOptions) -> list[range]:
    total, name = len(manifest.kv.layers), manifest.source.name
    if options.stage_layers:
        sizes = [int(size) for size in options.stage_layers.split(",")]
        if sum(sizes) != total or options.stages not in (None, len(sizes)):
            raise OptionError(
                f"stage_layers cannot be {options.stage_layers!r}: it needs a count for each stage, and they "
                f"must add up to the {total} layers of {name}."
            )
    elif (count := options.stages or 1) > total:
        raise OptionError(f"{name} has {total} layers, too few for {count} stages. Lower --stages.")
    else:
        sizes = balance(_layer_costs(manifest), count)
    if len(sizes) > 1 and len(manifest.layer_boundaries) != total:
        raise OptionError(f"The layers of {name} share more than a hidden state. Run it as one stage.")
    return [range(start, stop) for start, stop in pairwise([0, *accumulate(sizes)])]


def balance(costs: Sequence[int], count: int) -> list[int]:
    """The sizes of `count` runs, the dearest of which is as cheap as it can be."""
    sums, ends = [0, *accumulate(costs)], range(len(costs) + 1)
    best = {end: (sums[end], sums[end] ** 2, [end]) for end in ends[1:]}
    for runs in range(2, count + 1):
        best = {
            end: min(
                (max(dearest, cost := sums[end] - sums[cut]), squares + cost**2, [*sizes, end - cut])
                for cut, (dearest, squares, sizes) in best.items()
                if cut < end
            )
            for end in ends[runs:]
        }
    return best[len(costs)][2]


def _layer_costs(manifest: Manifest) -> list[int]:
    """The bytes that a step multiplies by. What belongs to no layer, the LM head, counts with the last."""
    costs = [1] * len(manifest.kv.layers)
    for tensor in manifest.tensors:
        if tensor.role != "embedding":
            index = int(found[1]) if (found := re.search(r"\.(\d+)\.", tensor.name)) else len(costs)
            costs[min(index, len(costs) - 1)] += tensor.size
    return costs


def stage_cores(count: int, allowed: set[int] | None = None, root: Path = Path("/")) -> list[list[int]]:
    """Disjoint if there are enough, with no stage across NUMA nodes unless it has them whole."""
    by_node = defaultdict[str, list[int]](list)
    cpus = root / "sys/devices/system/cpu"
    for cpu in sorted(allowed or os.sched_getaffinity(0), key=lambda cpu: (_first_sibling(cpus, cpu), cpu)):
        by_node[next((cpus / f"cpu{cpu}").glob("node*"), cpus).name].append(cpu)
    nodes = list(by_node.values())
    flat = [cpu for node in nodes for cpu in node]
    if len(flat) < count:
        logger.warning("%d stages share %d cores, so they will be no faster than fewer.", count, len(flat))
        return [[flat[index % len(flat)]] for index in range(count)]
    if len(nodes) >= count:
        return [[cpu for i in run for cpu in nodes[i]] for run in _runs(range(len(nodes)), count)]
    shares = [1] * len(nodes)
    for _ in range(count - len(nodes)):
        shares[max(range(len(nodes)), key=lambda i: len(nodes[i]) / (shares[i] + 1))] += 1
    return [run for node, share in zip(nodes, shares, strict=True) for run in _runs(node, share)]


def _runs(items: Sequence[int], count: int) -> list[list[int]]:
    return [list(items[len(items) * i // count : len(items) * (i + 1) // count]) for i in range(count)]


def _first_sibling(cpus: Path, cpu: int) -> int:
    """Sorting by this keeps a core's threads together."""
    try:
        return int(re.split("[,-]", (cpus / f"cpu{cpu}/topology/thread_siblings_list").read_text())[0])
    except (OSError, ValueError):
        return cpu
