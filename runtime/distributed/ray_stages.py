"""Stages as Ray actors. Each calls the next, so activations never pass through the driver."""

import contextlib
import itertools
import logging
import math
import os
import queue
import threading
import time
from collections import defaultdict
from collections.abc import Iterator, Sequence
from concurrent.futures import Future
from typing import Any, cast

import ray

from pagecast.manifests.errors import StageLost, first_line
from pagecast.runtime.core.batch import Floats
from pagecast.runtime.distributed.partition import threads_for_share
from pagecast.runtime.distributed.pipeline import PipelineExecutor
from pagecast.runtime.distributed.ray_cluster import Cluster
from pagecast.runtime.distributed.worker import Message, StageSpec, Worker

logger = logging.getLogger(__name__)


def open_ray_stages(specs: Sequence[StageSpec]) -> PipelineExecutor:
    address = specs[0].options.ray_address or os.environ.get("RAY_ADDRESS")
    Cluster.join(None if address == "local" else address)  # Ray's word for a new cluster
    return PipelineExecutor(_launch, specs, on_close=Cluster.leave)


@contextlib.contextmanager
def _launch(specs: Sequence[StageSpec]) -> Iterator["_ActorPipeline"]:
    count, options = len(specs), specs[0].options
    cpus = _cpus_per_stage(count, options.threads)
    group = ray.util.placement_group([{"CPU": cpus}] * count, strategy="SPREAD")
    actors = []
    try:
        _wait_for_placement(group, count, cpus, options.stage_timeout)
        for index in range(count):
            strategy = ray.util.scheduling_strategies.PlacementGroupSchedulingStrategy(group, index)
            as_actor = ray.remote(num_cpus=cpus, max_concurrency=4, scheduling_strategy=strategy)
            actors.append(as_actor(_Actor).remote())
        loops = []
        for actor, spec, successor in zip(actors, specs, [*actors[1:], None], strict=True):
            loops.append(actor.run.remote(spec, successor, cpus, count))
        yield _ActorPipeline(actors, loops)
    finally:
        for actor in actors:
            ray.kill(actor)
        ray.util.remove_placement_group(group)


def _wait_for_placement(group: Any, count: int, cpus: float, timeout: float) -> None:
    nodes, deadline = _node_cpus(), time.monotonic() + timeout
    while not group.wait(0.5):
        if sum(_node_cpus()) < sum(nodes):  # Ray takes a while to give a node up
            raise StageLost("A node of the Ray cluster was lost.")
        if time.monotonic() > deadline:
            raise StageLost(
                f"Ray found no room for {count} stages of {cpus:g} CPUs in {timeout:g} s. "
                "Add a node, or lower --threads."
            )


def _node_cpus() -> list[int]:
    """The number of CPUs on each live node."""
    return [int(node["Resources"].get("CPU", 0)) for node in ray.nodes() if node["Alive"]]


def _cpus_per_stage(count: int, threads: int | None) -> float:
    """The most CPUs, up to `threads`, that every stage can have. A fraction if they must share."""
    nodes = _node_cpus()
    for cpus in range(min(threads or max(nodes), max(nodes)), 0, -1):
        if sum(node // cpus for node in nodes) >= count:
            return cpus
    if not sum(nodes):  # an autoscaler may yet add some
        return threads or 1
    logger.warning("%d stages share %d cores, so they will be no faster than fewer.", count, sum(nodes))
    stages_per_cpu = math.ceil(count / sum(nodes))
    return 100 // stages_per_cpu / 100  # rounded down, so that they fit


class _ActorPipeline:
    def __init__(self, actors: list[Any], loops: list[Any]) -> None:
        self._actors, self._loops = actors, loops
        self._numbers = itertools.count()
        self._next = actors[-1].take.remote()

    def send(self, message: Message) -> None:
        self._actors[0].put.remote(next(self._numbers), message, None)

    def receive(self, timeout: float) -> Message | None:
        ready, _ = ray.wait([*self._loops, self._next], timeout=timeout)
        if not ready:
            return None
        number = self._loops.index(ready[0]) + 1 if ready[0] in self._loops else len(self._loops)
        try:
            message = ray.get(ready[0])
        except ray.exceptions.RayError as error:
            why = first_line(getattr(error, "cause", None) or error)
            raise StageLost(f"Stage {number} of {len(self._loops)} has ended: {why}.") from None
        self._next = self._actors[-1].take.remote()
        return cast(Message, message)


class _Actor:
    """One stage. Ray runs its calls on several threads, so messages are numbered to keep their order."""

    def __init__(self) -> None:
        self._inbox = defaultdict[int, Future[tuple[Message, Floats | None]]](Future)
        self._outbox: queue.SimpleQueue[Message] = queue.SimpleQueue()
        self._lock = threading.Lock()

    def run(self, spec: StageSpec, successor: Any, cpus: float, count: int) -> None:
        """Load one of `count` stages and serve for ever. The driver watches this call to notice a loss."""
        # Only this host knows its cores.
        threads = max(1, int(cpus)) if spec.options.threads else threads_for_share(cpus, count)
        spec = spec.with_options(threads=threads)
        with contextlib.closing(Worker(spec, ray.util.get_node_ip_address())) as worker:
            for number in itertools.count():
                message, hidden = self._slot(number).result()
                del self._inbox[number]
                hidden = worker.run(message, hidden)
                if successor is None:
                    self._outbox.put(message)
                else:
                    successor.put.remote(number, message, hidden)

    def put(self, number: int, message: Message, hidden: Floats | None) -> None:
        self._slot(number).set_result((message, hidden))

    def take(self) -> Message:
        return self._outbox.get()

    def _slot(self, number: int) -> Future[tuple[Message, Floats | None]]:
        with self._lock:
            return self._inbox[number]
