"""Which layers, and which cores, each stage gets."""

import logging
import re
from collections.abc import Sequence
from itertools import accumulate, pairwise
from pathlib import Path

from pagecast.host.hardware import usable_cpus
from pagecast.host.topology import allowed_cpus, cores_by_socket, cpus_by_numa_node, performance_cpus
from pagecast.manifests.errors import OptionError
from pagecast.manifests.schema import Manifest
from pagecast.runtime.options import EngineOptions

logger = logging.getLogger(__name__)


def stage_layers(manifest: Manifest, options: EngineOptions) -> list[range]:
    """Each stage's layers: as `options.stage_layers` counts them, or else balanced by cost."""
    total, name = manifest.kv.layer_count, manifest.source.name
    cuts = list(filter(manifest.kv.can_cut_before, range(total + 1)))
    if options.stage_layers:
        sizes = [int(size) for size in options.stage_layers.split(",")]
        if sum(sizes) != total or options.stages not in (None, len(sizes)):
            raise OptionError(
                f"stage_layers cannot be {options.stage_layers!r}: it needs a count for each stage, and they "
                f"must add up to the {total} layers of {name}."
            )
        if starts := set(accumulate(sizes)) - set(cuts):
            raise OptionError(
                f"stage_layers cannot be {options.stage_layers!r}: layer {min(starts)} of {name} has "
                "no cache, or layers from there on read an earlier one's cache. "
                f"A stage can start at layer {', '.join(map(str, cuts[:-1]))}."
            )
    elif (count := options.stages or 1) >= len(cuts):
        units = "layers" if len(cuts) > total else "runs of layers that share no cache"
        raise OptionError(f"{name} has {len(cuts) - 1} {units}, too few for {count} stages. Lower --stages.")
    else:
        costs = _layer_costs(manifest)
        runs = balance([sum(costs[start:stop]) for start, stop in pairwise(cuts)], count)
        sizes = [cuts[stop] - cuts[start] for start, stop in pairwise([0, *accumulate(runs)])]
    if len(sizes) > 1 and len(manifest.layer_boundaries) != total:
        raise OptionError(f"The layers of {name} share more than a hidden state. Run it as one stage.")
    return [range(start, stop) for start, stop in pairwise([0, *accumulate(sizes)])]


def balance(costs: Sequence[int], count: int) -> list[int]:
    """Split `costs` into `count` consecutive runs with the least maximum sum, and return their lengths."""
    sums, ends = [0, *accumulate(costs)], range(len(costs) + 1)
    # For each prefix, its best split so far: the largest sum, the squares that break ties, and the lengths.
    best = {end: (sums[end], sums[end] ** 2, [end]) for end in ends[1:]}

    def extended(cut: int, end: int) -> tuple[int, int, list[int]]:
        largest, squares, lengths = best[cut]
        cost = sums[end] - sums[cut]
        return max(largest, cost), squares + cost**2, [*lengths, end - cut]

    for runs in range(2, count + 1):
        best = {end: min(extended(cut, end) for cut in best if cut < end) for end in ends[runs:]}
    return best[len(costs)][2]


def _layer_costs(manifest: Manifest) -> list[int]:
    """Each layer's bytes of matmul weights. The LM head, which is in no layer, counts with the last."""
    costs = [1] * manifest.kv.layer_count
    for tensor in manifest.tensors:
        if tensor.role != "embedding":
            index = int(found[1]) if (found := re.search(r"\.(\d+)\.", tensor.name)) else len(costs)
            costs[min(index, len(costs) - 1)] += tensor.size
    return costs


def place_stages(count: int, threads: int | None, root: Path = Path("/")) -> list[tuple[list[int], int]]:
    """Each stage's CPUs and threads. By default that is a thread for each physical performance core."""
    allowed = allowed_cpus()
    if threads:
        return [(cpus, threads) for cpus in stage_cores(count, allowed, root)]
    fast, quota = performance_cpus(allowed, root), -(-usable_cpus(root) // count)
    sockets = max if count == 1 else sum  # several stages use every socket
    shares = stage_cores(count, fast if len(fast) >= count else allowed, root)
    return [(cpus, min(quota, sockets(cores_by_socket(cpus, root)))) for cpus in shares]


def threads_for_share(cpus: float, count: int, root: Path = Path("/")) -> int:
    """The default threads of one of `count` stages, given so many of this host's CPUs by a cluster."""
    allowed = allowed_cpus()
    cores = cores_by_socket(allowed, root)
    # A few CPUs of a large host are likely to be whole cores.
    neighbours = max(1, min(count, int(len(allowed) / cpus)))
    return max(1, min(int(cpus), max(cores) if count == 1 else sum(cores) // neighbours))


def stage_cores(count: int, allowed: set[int], root: Path = Path("/")) -> list[list[int]]:
    """Each stage's CPUs: disjoint if there are enough, and within one NUMA node or made of whole ones."""
    nodes = cpus_by_numa_node(allowed, root)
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
