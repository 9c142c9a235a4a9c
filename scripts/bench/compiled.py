"""Greedy decode through `generate`, compiled with the pagecast backend and eager, at the same precision."""

import statistics
import time
from functools import partial
from typing import Any

from pagecast.converter.patches import hide_broken_torchvision
from pagecast.host.hardware import this_cpu
from pagecast.integrations import use_paged_attention
from scripts.bench.models import arguments
from scripts.bench.rounds import interleave, ratios, spread

_PROMPT, _TOKENS = 32, 32


def decode_speed(model: Any, prompt: Any) -> float:
    """From the first token on, so without the prefill."""
    times: list[float] = []

    def note_time(_: Any, scores: Any) -> Any:
        times.append(time.perf_counter())
        return scores

    model.generate(
        prompt, max_new_tokens=_TOKENS, min_new_tokens=_TOKENS, do_sample=False, logits_processor=[note_time]
    )
    return (len(times) - 1) / (times[-1] - times[0])


def main() -> None:
    options = arguments(__doc__, source="HuggingFaceTB/SmolLM2-135M-Instruct").parse_args()
    hide_broken_torchvision()
    import torch
    import transformers

    print(f"{options.source} on {this_cpu()}")
    prompt = torch.arange(100, 100 + _PROMPT)[None]
    for dtype in (torch.float32, torch.bfloat16):
        load = partial(transformers.AutoModelForCausalLM.from_pretrained, options.source, dtype=dtype)
        models, compiling = {"eager": load()}, {}
        for name, freeze in {"compiled": False, "frozen": True}.items():
            paged = use_paged_attention(load())
            models[name] = torch.compile(paged, backend="pagecast", options={"freeze_weights": freeze})
            started = time.perf_counter()
            models[name](prompt)
            compiling[name] = time.perf_counter() - started
        found = interleave(
            {name: partial(decode_speed, m, prompt) for name, m in models.items()}, options.rounds
        )
        print(f"{dtype}: eager {statistics.median(found['eager']):.1f} tokens/s")
        for name, seconds in compiling.items():
            speed, ratio = statistics.median(found[name]), spread(ratios(found[name], found["eager"]))
            print(f"  {name} {speed:.1f} tokens/s, {ratio}; the first call took {seconds:.0f} s", flush=True)


if __name__ == "__main__":
    main()
