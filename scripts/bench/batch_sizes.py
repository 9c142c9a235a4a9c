"""One step of the native kernels against one of the stock kernels, from 1 token to 512."""

import os
import time
from dataclasses import replace
from functools import partial

from pagecast.host.hardware import this_cpu
from pagecast.runtime.backends.backend import Backend, load_backend, open_backend
from pagecast.runtime.backends.memory import plan_cache
from pagecast.runtime.backends.openvino.compiling import StageConfig
from pagecast.runtime.backends.policy import choose_policy
from pagecast.runtime.core.batch import Chunk, StepBatch
from pagecast.runtime.options import EngineOptions
from pagecast.storage.verified import open_artifact
from scripts.bench.models import Entry, arguments
from scripts.bench.rounds import interleave, ratios, spread

_SIZES = (1, 2, 3, 5, 8, 13, 32, 64, 129, 512)


def seconds(backend: Backend, batch: StepBatch) -> float:
    start = time.perf_counter()
    backend.forward(batch)
    return time.perf_counter() - start


def main() -> None:
    parser = arguments(__doc__)
    parser.add_argument("--weights", choices=["int8", "int4"], default="int8")
    options = parser.parse_args()
    artifact = open_artifact(Entry("pagecast", options.weights, options.source, options.work).prepare().path)
    stock = EngineOptions(kernels="stock", kv_cache_gib=1)
    policy = choose_policy(stock, artifact.manifest, this_cpu())
    # Held to an older instruction set, the plugin still picks its VNNI activations and fails.
    policy = replace(policy, quantise_activations="ONEDNN_MAX_CPU_ISA" not in os.environ)
    layers = range(artifact.manifest.kv.layer_count)
    config = StageConfig(
        artifact,
        layers,
        policy,
        plan_cache(artifact.manifest, stock, policy, layers),
        artifact.manifest.tensors,
    )
    backends: dict[str, Backend] = {
        "native": open_backend(artifact, EngineOptions(kernels="native", kv_cache_gib=1)),
        "stock": load_backend(config),
    }
    print(f"{backends['native'].kernels} on {this_cpu()}, in times the stock kernels' speed")
    for size in _SIZES:
        batch = StepBatch.from_chunks([Chunk(range(size), 0, range(16))], policy.block_size)
        timers = {name: partial(seconds, backend, batch) for name, backend in backends.items()}
        interleave(timers, 1)  # the plugin compiles for each new shape
        found = interleave(timers, options.rounds)
        print(f"{size:4} tokens  {spread(ratios(found['stock'], found['native']))}", flush=True)


if __name__ == "__main__":
    main()
