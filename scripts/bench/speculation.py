"""What speculation gains where it applies, and what it costs elsewhere."""

import statistics
import time
from functools import partial
from typing import Any

import pagecast
from pagecast.host.hardware import this_cpu
from pagecast.runtime.benchmark import SPECULATION_PROMPTS
from scripts.bench.models import Entry, arguments
from scripts.bench.rounds import interleave, ratios, spread

_CODE = """def load_orders(path):
    orders = []
    with open(path) as handle:
        for line in handle:
            name, quantity, price = line.strip().split(",")
            if int(quantity) > 0:
                orders.append({"name": name, "total": int(quantity) * float(price)})
    return sorted(orders, key=lambda order: order["total"], reverse=True)"""
_LETTER = (
    "Dear team, my name is Maria Gonzalez Ortega and I work as a senior data analyst at Northwind Traders. "
    "Please send the replacement keyboard to 48 Rosewood Avenue in Bristol. The order number is 77120, and "
    "you can reach me at maria.ortega@northwind.example if anything is unclear."
)


def _having(**properties: str) -> dict[str, Any]:
    fields = {name: {"type": kind} for name, kind in properties.items()}
    return {"type": "object", "properties": fields, "required": [*fields], "additionalProperties": False}


_CUSTOMER = _having(
    **dict.fromkeys(("full_name", "job_title", "company", "street_address", "city", "email"), "string"),
    order_number="integer",
)
_TOOLS = {
    "get_weather": _having(city="string"),
    "send_email": _having(recipient="string", subject="string", body="string"),
    "ship_item": _having(item="string", recipient_name="string", street_address="string", city="string"),
}
TASKS: dict[str, tuple[str, dict[str, Any]]] = {
    "quote": (SPECULATION_PROMPTS["quotation"], {}),
    "edit code": (
        f"Rename the function to read_orders, and show the whole code:\n\n```python\n{_CODE}\n```",
        {},
    ),
    "story": (SPECULATION_PROMPTS["prose"], {}),
    "explain": ("Explain how vaccines work.", {}),
    "schema": (
        f"Extract the customer's details as JSON.\n\n{_LETTER}",
        {
            "response_format": {
                "type": "json_schema",
                "json_schema": {"name": "customer", "schema": _CUSTOMER},
            }
        },
    ),
    "tool": (
        f"Ship what this letter asks for.\n\n{_LETTER}",
        {
            "tools": [
                {"type": "function", "function": {"name": n, "parameters": s}} for n, s in _TOOLS.items()
            ]
        },
    ),
}


def decode_speed(llm: pagecast.LLM, prompt: str, keywords: dict[str, Any]) -> float:
    pieces = llm.stream([{"role": "user", "content": prompt}], max_tokens=80, temperature=0, **keywords)
    next(pieces)
    start = time.perf_counter()
    return sum(len(piece.token_ids) for piece in pieces) / (time.perf_counter() - start)


def main() -> None:
    parser = arguments(__doc__)
    parser.add_argument("--draft", help="a smaller checkpoint; without one, prompt lookup is measured")
    parser.add_argument("--only", nargs="+", choices=TASKS, default=[*TASKS])
    options = parser.parse_args()
    target = Entry("pagecast", "int8", options.source, options.work).prepare().path
    draft = (
        Entry("pagecast", "int8", options.draft, options.work).prepare().path if options.draft else "lookup"
    )
    drafts = {"off": "off", "on": draft}
    models = {k: pagecast.load(target, draft=own, sampling_defaults="standard") for k, own in drafts.items()}
    print(f"{options.source} with draft {options.draft or draft} on {this_cpu()}")
    for task in options.only:
        timers = {name: partial(decode_speed, llm, *TASKS[task]) for name, llm in models.items()}
        speeds = interleave(timers, options.rounds)
        gain = spread(ratios(speeds["on"], speeds["off"]))
        print(f"{task:11}{statistics.median(speeds['on']):7.1f} tokens/s  {gain} times as fast", flush=True)


if __name__ == "__main__":
    main()
