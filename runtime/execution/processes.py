"""Stages as processes on this host. Messages go through pipes, and activations through shared memory.

The memory has no name and the kernel kills each stage with its owner, so nothing can be left behind.
"""

import contextlib
import ctypes
import itertools
import mmap
import os
import pickle
import signal
import subprocess
import sys
import threading
from collections.abc import Iterator
from dataclasses import dataclass, replace
from multiprocessing.connection import Connection
from typing import cast

import numpy as np

from pagecast.manifests.artifact import Artifact
from pagecast.manifests.errors import StageLost
from pagecast.runtime.execution.compiling import settle_kernels
from pagecast.runtime.execution.partition import stage_cores
from pagecast.runtime.execution.pipeline import MESSAGES_PER_STAGE
from pagecast.runtime.execution.worker import PART_TOKENS, Post, Work, Worker
from pagecast.runtime.host import GIB, this_cpu, usable_cpus
from pagecast.runtime.memory import cache_budget
from pagecast.runtime.options import EngineOptions
from pagecast.runtime.policy import choose_policy

_PR_SET_PDEATHSIG = 1
# A stage imports nothing until its owner has set its affinity, which OpenVINO reads only once.
_PROGRAM = f"""import pickle, sys  # a pagecast stage
sys.path[:] = pickle.load(sys.stdin.buffer)
from {__name__} import run_stage
run_stage(pickle.load(sys.stdin.buffer))"""


@dataclass(frozen=True)
class _Link:
    """File descriptors: a pipe's end, and the memory that its messages' activations are in."""

    pipe: int
    memory: int


@dataclass(frozen=True)
class _Assignment:
    post: Post
    inbound: _Link
    outbound: _Link
    owner: int


class ProcessHost:
    def __init__(self, artifact: Artifact, options: EngineOptions, layers: list[range]) -> None:
        self._artifact = replace(artifact, folder=artifact.folder.absolute())
        self._layers, self._cores = layers, stage_cores(len(layers))
        policy = settle_kernels(artifact, choose_policy(options, artifact.manifest, this_cpu()), options)
        self._cache_gib = cache_budget(artifact.manifest, options, policy) / GIB  # they share this memory

    @contextlib.contextmanager
    def start(self, options: EngineOptions) -> Iterator["_Processes"]:
        count = len(self._layers)
        threads = options.threads or -(-usable_cpus() // count)
        options = options.model_copy(
            update={"threads": threads, "kv_cache_gib": options.kv_cache_gib or self._cache_gib}
        )
        pipes = [os.pipe() for _ in range(count + 1)]
        memories = [os.memfd_create("pagecast-activations") for _ in pipes]
        chain = _Processes(Connection(pipes[0][1], readable=False), Connection(pipes[-1][0], writable=False))
        try:
            with contextlib.ExitStack() as theirs:  # with our copies closed, a stage's end is noticed at once
                for descriptor in (*memories, *(r for r, _ in pipes[:-1]), *(w for _, w in pipes[1:])):
                    theirs.callback(os.close, descriptor)
                for memory in memories:
                    os.ftruncate(memory, 4 * MESSAGES_PER_STAGE * count * _slot_values(self._artifact))
                for index, (layers, cores) in enumerate(zip(self._layers, self._cores, strict=True)):
                    links = (
                        _Link(pipes[index][0], memories[index]),
                        _Link(pipes[index + 1][1], memories[index + 1]),
                    )
                    chain.spawn(
                        _Assignment(Post(self._artifact, options, layers), *links, os.getpid()), cores
                    )
            yield chain
        finally:
            chain.stop()

    def close(self) -> None:
        """Nothing outlasts `start`."""


class _Processes:
    def __init__(self, first: Connection, last: Connection) -> None:
        self._first, self._last, self._sending = first, last, threading.Lock()
        self._children: list[subprocess.Popen[bytes]] = []

    def spawn(self, assignment: _Assignment, cores: list[int]) -> None:
        links = assignment.inbound, assignment.outbound
        child = subprocess.Popen(
            [sys.executable, "-P", "-c", _PROGRAM],
            stdin=subprocess.PIPE,
            stdout=subprocess.DEVNULL,
            pass_fds=[descriptor for link in links for descriptor in (link.pipe, link.memory)],
            start_new_session=True,  # Ctrl-C is for the owner, which may want to finish its requests
        )
        self._children.append(child)
        assert child.stdin
        with contextlib.suppress(BrokenPipeError, ProcessLookupError), child.stdin:  # `receive` says why
            os.sched_setaffinity(child.pid, cores)
            child.stdin.write(pickle.dumps(sys.path) + pickle.dumps(assignment))

    def send(self, work: Work) -> None:
        try:
            with self._sending:
                self._first.send((work, None))
        except OSError:
            raise self._loss() from None

    def receive(self, timeout: float) -> Work | None:
        try:
            if self._last.poll(timeout):
                return cast(Work, self._last.recv()[0])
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
                    how = (
                        f"was killed ({signal.strsignal(-code)})"
                        if code < 0
                        else f"exited with status {code}"
                    )
                    return StageLost(f"Stage {number} of {len(self._children)} {how}.")
        return StageLost("A stage's process has ended.")


def run_stage(assignment: _Assignment) -> None:
    ctypes.CDLL(None).prctl(_PR_SET_PDEATHSIG, signal.SIGKILL)
    if os.getppid() != assignment.owner:
        return
    signal.signal(signal.SIGTERM, signal.SIG_IGN)  # a service manager sends it to all, and the owner drains
    worker = Worker(assignment.post, "this host")
    inbound = Connection(assignment.inbound.pipe, writable=False)
    outbound = Connection(assignment.outbound.pipe, readable=False)
    # The owner lets no more messages be on their way than there are slots, so each is free again in time.
    received, sent = (
        np.frombuffer(mmap.mmap(link.memory, 0), np.float32).reshape(
            -1, _slot_values(assignment.post.artifact)
        )
        for link in (assignment.inbound, assignment.outbound)
    )
    with contextlib.suppress(EOFError, OSError):
        for slot in itertools.cycle(range(len(sent))):
            work, shape = inbound.recv()
            hidden = worker.run(
                work, None if shape is None else received[slot, : np.prod(shape)].reshape(shape)
            )
            if hidden is not None:
                sent[slot, : hidden.size] = hidden.reshape(-1)
            outbound.send((work, None if hidden is None else hidden.shape))


def _slot_values(artifact: Artifact) -> int:
    return PART_TOKENS * artifact.manifest.architecture.hidden_size
