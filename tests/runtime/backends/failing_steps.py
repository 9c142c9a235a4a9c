"""A child process of test_allocation_failures.py, which starves steps of memory and checks what follows.

Arguments: an artifact, kernels, threads, one of STARVERS, and the points at which to starve.
"""

import ctypes
import os
import resource
import signal
import sys
from contextlib import contextmanager
from functools import partial

import numpy as np
import psutil

from pagecast.manifests.errors import ProcessDamaged, StepFailed
from pagecast.runtime.backends.backend import open_backend
from pagecast.runtime.backends.openvino import inference
from pagecast.runtime.core.batch import Chunk, StepBatch
from pagecast.runtime.core.packed_batch import EncodedText, PackedBatch
from pagecast.runtime.options import EngineOptions
from pagecast.storage.verified import open_artifact


@contextmanager
def failing_malloc(min_bytes, point):
    refuse = ctypes.CDLL(None).refuse
    refuse.argtypes = ctypes.c_size_t, ctypes.c_long, ctypes.c_long
    refuse(min_bytes, point, point + 1)
    try:
        yield
    finally:
        refuse(-1, 0, 0)


@contextmanager
def limited_address_space(headroom, point):
    inference._HEADROOM_BYTES = headroom
    before = resource.getrlimit(resource.RLIMIT_AS)
    resource.setrlimit(resource.RLIMIT_AS, (psutil.Process().memory_info().vms + (point << 16), before[1]))
    try:
        yield
    finally:
        resource.setrlimit(resource.RLIMIT_AS, before)


STARVERS = {
    "tensors": partial(failing_malloc, 300_000),  # more than oneDNN's objects and buffers of code
    "malloc": partial(failing_malloc, 4096),
    "rlimit": partial(limited_address_space, inference._HEADROOM_BYTES),
    "rlimit-without-headroom": partial(limited_address_space, 1),
}


def batch_of(encoder, count, seed):
    """So many sequences of 60 tokens. More than ever before need more memory."""
    rows = np.random.default_rng(seed).integers(3, 300, (count, 60), np.int32)
    if encoder:
        return PackedBatch.from_texts([EncodedText(row, np.zeros(60, np.int8)) for row in rows], encoder, 32)
    return StepBatch.from_chunks([Chunk(list(row), 0, [2 * i, 2 * i + 1]) for i, row in enumerate(rows)], 32)


def main(folder, kernels, threads, how, *points):
    artifact, starved = open_artifact(folder), STARVERS[how]
    options = EngineOptions(kernels=kernels, threads=int(threads), kv_cache_gib=0.05)
    backend, untroubled = (open_backend(artifact, options) for _ in range(2))
    backend.forward(batch_of(artifact.manifest.encoder, 1, 0))
    for count, point in enumerate(map(int, points), start=20):
        batch, results = batch_of(artifact.manifest.encoder, count, count), []
        print("starving", flush=True)
        signal.setitimer(signal.ITIMER_VIRTUAL, 10)  # CPU seconds: starved of memory, oneDNN may spin
        try:
            with starved(point):
                result = backend.forward(batch)
            results.append(result.copy())
        except (StepFailed, MemoryError):
            pass
        except ProcessDamaged:
            os.abort()
        print(outcome := "passed" if results else "failed", flush=True)
        results.append(backend.forward(batch))
        expected = untroubled.forward(batch)
        for result in results:
            np.testing.assert_allclose(result, expected, atol=1e-4, err_msg=f"It {outcome} at {point}.")


if __name__ == "__main__":
    main(*sys.argv[1:])
