"""16 greedy streams under vLLM and on our own engine. It needs vLLM's environment."""

import argparse
import itertools
import statistics
import time
from collections.abc import Callable
from functools import partial

import pagecast
from pagecast.host.hardware import this_cpu
from pagecast.runtime.benchmark import Workload
from scripts.bench.rounds import interleave, ratios, spread

_WORKLOAD = Workload(prompt_tokens=8, streams=16, decode_steps=64)


def main() -> None:
    import vllm

    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("artifact")
    parser.add_argument("--rounds", type=int, default=9)
    options, seeds, count = parser.parse_args(), itertools.count(), _WORKLOAD.decode_steps
    theirs = vllm.LLM(options.artifact)
    ours = pagecast.load(options.artifact, kernels="native", draft="off", sampling_defaults="standard")
    params = vllm.SamplingParams(max_tokens=count, temperature=0, ignore_eos=True)

    def speed(generate: Callable[[list[list[int]]], object]) -> float:
        prompts, started = _WORKLOAD.prompts(ours.manifest.tokens.count, next(seeds)), time.perf_counter()
        generate(prompts)
        return len(prompts) * count / (time.perf_counter() - started)

    def with_vllm(prompts: list[list[int]]) -> object:
        return theirs.generate([{"prompt_token_ids": prompt} for prompt in prompts], params, use_tqdm=False)

    contenders = {
        "vLLM": partial(speed, with_vllm),
        "pagecast": partial(speed, partial(ours.generate, max_tokens=count, temperature=0, ignore_eos=True)),
    }
    interleave(contenders, 1)  # warms up
    found = interleave(contenders, options.rounds)
    speeds = ", ".join(f"{name} {statistics.median(values):.0f}" for name, values in found.items())
    print(f"On {this_cpu()}: {speeds} tokens/s, {spread(ratios(found['vLLM'], found['pagecast']))}")


if __name__ == "__main__":
    main()
