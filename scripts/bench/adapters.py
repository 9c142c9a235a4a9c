"""What LoRA adapters cost: streams spread over four of them, against the same streams on the plain base."""

import json
import statistics
import tempfile
import time
from functools import partial
from pathlib import Path

import numpy as np
from safetensors.numpy import save_file

from pagecast.host.hardware import this_cpu
from pagecast.manifests import names
from pagecast.manifests.schema import Manifest
from pagecast.resolve import open_adapters
from pagecast.runtime.core.params import SamplingParams
from pagecast.runtime.engine.engine import Engine
from pagecast.runtime.options import EngineOptions
from pagecast.storage.verified import open_artifact
from scripts.bench.models import Entry, arguments
from scripts.bench.rounds import interleave, ratios, spread

_ADAPTERS, _RANK, _PROMPT, _REPLY = 4, 16, 64, 48


def write_random_adapter(manifest: Manifest, folder: Path, seed: int) -> Path:
    """It adapts every linear layer but the LM head, as peft's all-linear does."""
    generator, tensors = np.random.default_rng(seed), {}
    for matrix in (tensor for tensor in manifest.tensors if ".layers." in tensor.name):
        for side, shape in (("A", (_RANK, matrix.columns)), ("B", (matrix.rows, _RANK))):
            key = f"base_model.model.{matrix.name}.lora_{side}.weight"
            tensors[key] = generator.standard_normal(shape, np.float32) / 100
    folder.mkdir()
    save_file(tensors, folder / names.ADAPTER_WEIGHTS[0])
    (folder / names.ADAPTER_CONFIG).write_text(json.dumps({"peft_type": "LORA", "r": _RANK}))
    return folder


def speeds(engine: Engine, adapters: list[str | None]) -> tuple[float, float]:
    """Tokens a second in prefill and in decoding, with a stream for each entry of `adapters`."""
    generator = np.random.default_rng(0)
    for adapter in adapters:
        params = SamplingParams(max_tokens=None, temperature=0, ignore_eos=True, adapter=adapter)
        engine.add(*engine.generation.prepare([generator.integers(100, 20_000, _PROMPT).tolist()], params))
    start, begun = time.perf_counter(), set[int]()
    while len(begun) < len(adapters):
        begun.update(engine.step())
    middle = time.perf_counter()
    decoded = sum(len(engine.step()) for _ in range(_REPLY))
    end = time.perf_counter()
    for request_id in begun:
        engine.abort(request_id)
    return len(adapters) * _PROMPT / (middle - start), decoded / (end - middle)


def main() -> None:
    parser = arguments(__doc__)
    parser.add_argument("--weights", default="int8")
    parser.add_argument("--kernels", default="auto")
    parser.add_argument("--streams", type=int, default=16)
    options = parser.parse_args()
    artifact = open_artifact(Entry("pagecast", options.weights, options.source, options.work).prepare().path)
    with tempfile.TemporaryDirectory() as scratch:
        folders = {
            f"a{n}": write_random_adapter(artifact.manifest, Path(scratch, str(n)), n)
            for n in range(_ADAPTERS)
        }
        (adapters,) = open_adapters(folders, [artifact])
    settings = EngineOptions(draft="off", prefix_caching=False, kernels=options.kernels)
    plain, loaded = Engine(artifact, settings), Engine(artifact, settings, adapters)
    on_base: list[str | None] = [None] * options.streams
    contenders = {
        "base": partial(speeds, plain, on_base),
        "loaded, unused": partial(speeds, loaded, on_base),
        "four adapters": partial(speeds, loaded, [f"a{n % _ADAPTERS}" for n in range(options.streams)]),
    }
    interleave(contenders, 1)
    results = interleave(contenders, options.rounds)
    print(f"{options.source} {options.weights}, {options.streams} streams, on {this_cpu()}")
    for name, own in results.items():
        for index, phase in enumerate(("prefill", "decode")):
            ours, base = ([pair[index] for pair in rounds] for rounds in (own, results["base"]))
            print(f"{name:16}{phase:8}{statistics.median(ours):7.0f} tokens/s  {spread(ratios(ours, base))}")


if __name__ == "__main__":
    main()
