"""What speculation gains where it applies, and what it costs elsewhere."""

import statistics
import time
from functools import partial

import pagecast
from pagecast.runtime.host.hardware import this_cpu
from scripts.bench.models import Entry, arguments
from scripts.bench.rounds import interleave, ratios, spread

_PASSAGE = (
    "The harbour office opens at seven, an hour before the first ferry. Tickets bought on board cost two "
    "pounds more, and bicycles travel free outside the summer months. When the wind is above force six the "
    "captain may cancel a crossing, in which case the next one takes everybody who is waiting, in the order "
    "that they arrived. Dogs must stay on the lower deck."
)
_CODE = """def load_orders(path):
    orders = []
    with open(path) as handle:
        for line in handle:
            name, quantity, price = line.strip().split(",")
            if int(quantity) > 0:
                orders.append({"name": name, "total": int(quantity) * float(price)})
    return sorted(orders, key=lambda order: order["total"], reverse=True)"""
TASKS = {
    "quote": f"Repeat this text exactly:\n\n{_PASSAGE}",
    "edit code": f"Rename the function to read_orders, and show the whole code:\n\n```python\n{_CODE}\n```",
    "story": "Write a short story about a lighthouse keeper.",
    "explain": "Explain how vaccines work.",
}


def decode_speed(llm: pagecast.LLM, prompt: str) -> float:
    pieces = llm.stream([{"role": "user", "content": prompt}], max_tokens=80, temperature=0)
    next(pieces)
    start = time.perf_counter()
    return sum(len(piece.token_ids) for piece in pieces) / (time.perf_counter() - start)


def main() -> None:
    parser = arguments(__doc__)
    parser.add_argument("--draft", help="a smaller checkpoint; without one, prompt lookup is measured")
    options = parser.parse_args()
    target = Entry("pagecast", "int8", options.source, options.work).prepare().path
    draft = (
        Entry("pagecast", "int8", options.draft, options.work).prepare().path if options.draft else "lookup"
    )
    drafts = {"off": "off", "on": draft}
    models = {k: pagecast.load(target, draft=own, sampling_defaults="standard") for k, own in drafts.items()}
    print(f"{options.source} with draft {options.draft or draft} on {this_cpu()}")
    for task, prompt in TASKS.items():
        speeds = interleave(
            {name: partial(decode_speed, llm, prompt) for name, llm in models.items()}, options.rounds
        )
        gain = spread(ratios(speeds["on"], speeds["off"]))
        print(f"{task:11}{statistics.median(speeds['on']):7.1f} tokens/s  {gain} times as fast", flush=True)


if __name__ == "__main__":
    main()
