"""Stages as Ray actors. Each calls the next, so activations never pass through the driver."""

import contextlib
import itertools
import logging
import os
import queue
import threading
from collections import defaultdict
from collections.abc import Iterator
from concurrent.futures import Future
from dataclasses import replace
from typing import Any, ClassVar, cast

from pagecast.manifests.artifact import Artifact
from pagecast.manifests.errors import OptionError, StageLost, first_line
from pagecast.runtime.core.batch import Floats
from pagecast.runtime.execution.worker import Post, Work, Worker
from pagecast.runtime.options import EngineOptions

logger = logging.getLogger(__name__)


class RayHost:
    def __init__(self, artifact: Artifact, options: EngineOptions, layers: list[range]) -> None:
        self._artifact, self._layers = replace(artifact, folder=artifact.folder.absolute()), layers
        self._ray = _Cluster.join(options.ray_address or os.environ.get("RAY_ADDRESS"))

    @contextlib.contextmanager
    def start(self, options: EngineOptions) -> Iterator["_Actors"]:
        ray, count = self._ray, len(self._layers)
        cpus = self._cpus_per_stage(options.threads)
        options = options.model_copy(update={"threads": max(1, int(cpus))})
        group, actors = ray.util.placement_group([{"CPU": cpus}] * count, strategy="SPREAD"), list[Any]()
        try:
            if not group.wait(options.stage_timeout):
                raise StageLost(
                    f"Ray found no room for {count} stages of {cpus:g} CPUs in {options.stage_timeout:g} s. "
                    "Add a node, or lower --threads."
                )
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
        _Cluster.leave()

    def _cpus_per_stage(self, threads: int | None) -> float:
        """As many as lets every stage have the same."""
        count = len(self._layers)
        nodes = [int(node["Resources"].get("CPU", 0)) for node in self._ray.nodes() if node["Alive"]]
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


class _Cluster:
    """This process's one connection to Ray. It is ended with its last user, if it was made here."""

    _lock, _users = threading.Lock(), 0
    _ours: ClassVar[threading.Event | None] = None

    @classmethod
    def join(cls, address: str | None) -> Any:
        os.environ.setdefault("RAY_USAGE_STATS_ENABLED", "0")
        if not address:  # despite its name, this keeps a local cluster on loopback on any system
            os.environ.setdefault("RAY_ENABLE_WINDOWS_OR_OSX_CLUSTER", "0")
        try:
            import ray
        except ImportError:
            raise OptionError(
                "The ray executor needs Ray. Install pagecast with its `ray` extra: pip install '.[ray]'."
            ) from None
        with cls._lock:
            if not ray.is_initialized():
                connected: Future[None] = Future()
                cls._ours = threading.Event()
                threading.Thread(target=_connect, args=(address, connected, cls._ours), daemon=True).start()
                connected.result()
            cls._users += 1
        return ray

    @classmethod
    def leave(cls) -> None:
        import ray

        with cls._lock:
            cls._users -= 1
            if not cls._users and cls._ours:
                ray.shutdown()
                cls._ours.set()
                cls._ours = None


def _connect(address: str | None, connected: Future[None], ended: threading.Event) -> None:
    """A local cluster dies with the thread that started it, so this one stays."""
    import ray

    try:
        local = {} if address else {"include_dashboard": False}
        ray.init(address or "local", log_to_driver=False, logging_level=logging.ERROR, **local)
    except Exception as error:  # gRPC's, Ray's or the resolver's
        what = f"The Ray cluster at {address} cannot be joined" if address else "Ray cannot start"
        connected.set_exception(
            OptionError(f"{what}: {first_line(error)}. Check --ray-address and `ray status`.")
        )
        return
    connected.set_result(None)
    ended.wait()
