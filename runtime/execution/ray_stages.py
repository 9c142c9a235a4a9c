"""Stages as Ray actors. Each calls the next, so activations never pass through the driver."""

import contextlib
import itertools
import logging
import os
import queue
import threading
import time
from collections import defaultdict
from collections.abc import Iterator
from concurrent.futures import Future
from dataclasses import replace
from typing import Any, cast

from pagecast.manifests.artifact import Artifact
from pagecast.manifests.errors import StageLost, first_line
from pagecast.runtime.core.batch import Floats
from pagecast.runtime.execution.ray_cluster import Cluster
from pagecast.runtime.execution.worker import Post, Work, Worker
from pagecast.runtime.options import EngineOptions

logger = logging.getLogger(__name__)


class RayHost:
    def __init__(self, artifact: Artifact, options: EngineOptions, layers: list[range]) -> None:
        self._artifact, self._layers = replace(artifact, folder=artifact.folder.absolute()), layers
        self._ray = Cluster.join(options.ray_address or os.environ.get("RAY_ADDRESS"))

    @contextlib.contextmanager
    def start(self, options: EngineOptions) -> Iterator["_Actors"]:
        ray, count = self._ray, len(self._layers)
        cpus = self._cpus_per_stage(options.threads)
        options = options.model_copy(update={"threads": max(1, int(cpus))})
        group, actors = ray.util.placement_group([{"CPU": cpus}] * count, strategy="SPREAD"), list[Any]()
        try:
            self._place(group, cpus, options.stage_timeout)
            for index in range(count):
                place = ray.util.scheduling_strategies.PlacementGroupSchedulingStrategy(group, index)
                kind = ray.remote(num_cpus=cpus, max_concurrency=4, scheduling_strategy=place)(_Actor)
                actors.append(kind.remote())
            lives = [
                actor.run.remote(Post(self._artifact, options, layers), successor)
                for actor, layers, successor in zip(actors, self._layers, [*actors[1:], None], strict=True)
            ]
            yield _Actors(ray, actors, lives)
        finally:
            for actor in actors:
                ray.kill(actor)
            ray.util.remove_placement_group(group)

    def close(self) -> None:
        Cluster.leave()

    def _place(self, group: Any, cpus: float, timeout: float) -> None:
        nodes, deadline = self._nodes(), time.monotonic() + timeout
        while not group.wait(0.5):
            if sum(self._nodes()) < sum(nodes):  # Ray takes a while to give a node up
                raise StageLost("A node of the Ray cluster was lost.")
            if time.monotonic() > deadline:
                raise StageLost(
                    f"Ray found no room for {len(self._layers)} stages of {cpus:g} CPUs in {timeout:g} s. "
                    "Add a node, or lower --threads."
                )

    def _nodes(self) -> list[int]:
        """The CPUs of each."""
        return [int(node["Resources"].get("CPU", 0)) for node in self._ray.nodes() if node["Alive"]]

    def _cpus_per_stage(self, threads: int | None) -> float:
        """As many as lets every stage have the same."""
        count, nodes = len(self._layers), self._nodes()
        for cpus in range(min(threads or max(nodes), max(nodes)), 0, -1):
            if sum(node // cpus for node in nodes) >= count:
                return cpus
        if not sum(nodes):  # an autoscaler may yet add some
            return threads or 1
        logger.warning("%d stages share %d cores, so they will be no faster than fewer.", count, sum(nodes))
        return 100 // -(-count // sum(nodes)) / 100


class _Actors:
    def __init__(self, ray: Any, actors: list[Any], lives: list[Any]) -> None:
        self._ray, self._actors, self._lives = ray, actors, lives
        self._numbers, self._next = itertools.count(), actors[-1].take.remote()

    def send(self, work: Work) -> None:
        self._actors[0].put.remote(next(self._numbers), work, None)

    def receive(self, timeout: float) -> Work | None:
        ready, _ = self._ray.wait([*self._lives, self._next], timeout=timeout)
        if not ready:
            return None
        number = self._lives.index(ready[0]) + 1 if ready[0] in self._lives else len(self._lives)
        try:
            work = self._ray.get(ready[0])
        except self._ray.exceptions.RayError as error:
            why = first_line(getattr(error, "cause", None) or error)
            raise StageLost(f"Stage {number} of {len(self._lives)} has ended: {why}.") from None
        self._next = self._actors[-1].take.remote()
        return cast(Work, work)


class _Actor:
    """Its calls run on several threads and so in any order. Messages are numbered to restore it."""

    def __init__(self) -> None:
        self._inbox = defaultdict[int, Future[tuple[Work, Floats | None]]](Future)
        self._outbox: queue.SimpleQueue[Work] = queue.SimpleQueue()
        self._lock = threading.Lock()

    def run(self, post: Post, successor: Any) -> None:
        """Ends only with the stage."""
        import ray

        worker = Worker(post, ray.util.get_node_ip_address())
        for number in itertools.count():
            work, hidden = self._slot(number).result()
            del self._inbox[number]
            hidden = worker.run(work, hidden)
            if successor is None:
                self._outbox.put(work)
            else:
                successor.put.remote(number, work, hidden)

    def put(self, number: int, work: Work, hidden: Floats | None) -> None:
        self._slot(number).set_result((work, hidden))

    def take(self) -> Work:
        return self._outbox.get()

    def _slot(self, number: int) -> Future[tuple[Work, Floats | None]]:
        with self._lock:
            return self._inbox[number]
