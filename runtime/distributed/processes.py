"""Stages as processes on this host. Messages go through pipes, and activations through shared memory.

The memory has no name and the kernel kills each stage with its owner, so nothing can be left behind.
"""

import contextlib
import itertools
import mmap
import os
import pickle
import signal
import subprocess
import sys
import threading
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import partial
from multiprocessing.connection import Connection
from typing import cast

import numpy as np

from pagecast.host.hardware import GIB
from pagecast.host.lifetime import die_with_parent
from pagecast.host.pages import memory_file
from pagecast.host.topology import pin_process
from pagecast.manifests.artifact import Artifact
from pagecast.manifests.errors import StageLost
from pagecast.runtime.backends.backend import whole_cache_budget
from pagecast.runtime.core.batch import Floats
from pagecast.runtime.distributed.partition import place_stages
from pagecast.runtime.distributed.pipeline import MESSAGES_PER_STAGE, PipelineExecutor
from pagecast.runtime.distributed.worker import MICROBATCH_TOKENS, Message, StageSpec, Worker
from pagecast.runtime.images.tiling import max_unsplittable

# A stage imports nothing until its owner has set its affinity, which OpenVINO reads only once.
_PROGRAM = f"""import pickle, sys  # a pagecast stage
sys.path[:] = pickle.load(sys.stdin.buffer)
from {__name__} import run_stage
run_stage(*pickle.load(sys.stdin.buffer))"""


@dataclass(frozen=True)
class _Link:
    """File descriptors: a pipe's end, and the memory that its messages' activations are in."""

    pipe: int
    memory: int

    def map_slots(self, artifact: Artifact) -> Floats:
        return np.frombuffer(mmap.mmap(self.memory, 0), np.float32).reshape(-1, _slot_values(artifact))


def open_process_stages(specs: Sequence[StageSpec]) -> PipelineExecutor:
    artifact, options = specs[0].artifact, specs[0].options
    cores, threads = zip(*place_stages(len(specs), options.threads), strict=True)
    cache_gib = whole_cache_budget(artifact, options) / GIB
    placed = [spec.with_options(threads=threads[i], kv_cache_gib=cache_gib) for i, spec in enumerate(specs)]
    return PipelineExecutor(partial(_launch, cores), placed)


@contextlib.contextmanager
def _launch(cores: Sequence[list[int]], specs: Sequence[StageSpec]) -> Iterator["_ProcessPipeline"]:
    pipes = [os.pipe() for _ in range(len(specs) + 1)]
    size = 4 * MESSAGES_PER_STAGE * len(specs) * _slot_values(specs[0].artifact)
    memories = [memory_file("pagecast-activations", size) for _ in pipes]
    pipeline = _ProcessPipeline(pipes[0][1], pipes[-1][0])
    try:
        with contextlib.ExitStack() as copies:  # with these closed, a stage's end is noticed at once
            for descriptor in (*memories, *(r for r, _ in pipes[:-1]), *(w for _, w in pipes[1:])):
                copies.callback(os.close, descriptor)
            for index, spec in enumerate(specs):
                inbound = _Link(pipes[index][0], memories[index])
                outbound = _Link(pipes[index + 1][1], memories[index + 1])
                pipeline.spawn(spec, inbound, outbound, cores[index])
        yield pipeline
    finally:
        pipeline.stop()


class _ProcessPipeline:
    def __init__(self, first: int, last: int) -> None:
        self._first, self._last = Connection(first, readable=False), Connection(last, writable=False)
        self._sending = threading.Lock()
        self._children: list[subprocess.Popen[bytes]] = []

    def spawn(self, spec: StageSpec, inbound: _Link, outbound: _Link, cores: list[int]) -> None:
        child = subprocess.Popen(
            [sys.executable, "-P", "-c", _PROGRAM],
            stdin=subprocess.PIPE,
            stdout=subprocess.DEVNULL,
            pass_fds=[inbound.pipe, inbound.memory, outbound.pipe, outbound.memory],
            start_new_session=True,  # Ctrl-C is for the owner, which may want to finish its requests
        )
        self._children.append(child)
        assert child.stdin
        with contextlib.suppress(BrokenPipeError, ProcessLookupError), child.stdin:  # `receive` says why
            pin_process(child.pid, cores)
            child.stdin.write(pickle.dumps(sys.path) + pickle.dumps((spec, inbound, outbound, os.getpid())))

    def send(self, message: Message) -> None:
        try:
            with self._sending:
                self._first.send((message, None))
        except OSError:
            raise self._loss() from None

    def receive(self, timeout: float) -> Message | None:
        try:
            if self._last.poll(timeout):
                return cast(Message, self._last.recv()[0])
        except (EOFError, OSError):
            raise self._loss() from None
        if any(child.poll() is not None for child in self._children):
            raise self._loss()
        return None

    def stop(self) -> None:
        for child in self._children:
            child.kill()
        for child in self._children:
            child.wait()
        with self._sending:
            self._first.close()
        self._last.close()

    def _loss(self) -> StageLost:
        for number, child in enumerate(self._children, start=1):
            with contextlib.suppress(subprocess.TimeoutExpired):
                if code := child.wait(0.1):
                    return StageLost(f"Stage {number} of {len(self._children)} {_describe_exit(code)}.")
        return StageLost("A stage's process has ended.")


def _describe_exit(code: int) -> str:
    return f"was killed ({signal.strsignal(-code)})" if code < 0 else f"exited with status {code}"


def run_stage(spec: StageSpec, source: _Link, sink: _Link, owner: int) -> None:
    """The main function of a stage's process."""
    die_with_parent(owner)
    signal.signal(signal.SIGTERM, signal.SIG_IGN)  # a service manager sends it to all, and the owner drains
    worker = Worker(spec, "this host")
    inbound = Connection(source.pipe, writable=False)
    outbound = Connection(sink.pipe, readable=False)
    # The owner lets no more messages be on their way than there are slots, so each is free again in time.
    received, sent = source.map_slots(spec.artifact), sink.map_slots(spec.artifact)
    with contextlib.closing(worker), contextlib.suppress(EOFError, OSError):
        for slot in itertools.cycle(range(len(sent))):
            message, shape = inbound.recv()
            hidden = None if shape is None else received[slot, : np.prod(shape)].reshape(shape)
            hidden = worker.run(message, hidden)
            if hidden is not None:
                sent[slot, : hidden.size] = hidden.reshape(-1)
            outbound.send((message, None if hidden is None else hidden.shape))


def _slot_values(artifact: Artifact) -> int:
    manifest = artifact.manifest
    return (MICROBATCH_TOKENS + max_unsplittable(manifest.vision)) * manifest.architecture.hidden_size
