"""What an agent pays: the speed of constrained decoding, and the tokens that its next turn recomputes."""

import itertools
import json
import statistics
import time
import warnings
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from functools import partial
from pathlib import Path
from typing import Any

import openai

from pagecast.host.hardware import this_cpu
from scripts.bench.load import client_of
from scripts.bench.models import Entry, arguments
from scripts.bench.rounds import interleave, ratios, spread
from scripts.bench.served import MODEL, serve

_TOKENS, _BLOCK = 64, 32
_CITY = {
    "type": "object",
    "properties": {
        "name": {"type": "string"},
        "country": {"type": "string"},
        "population": {"type": "integer"},
    },
    "required": ["name", "country", "population"],
    "additionalProperties": False,
}
_CITIES = {
    "type": "object",
    "properties": {"cities": {"type": "array", "items": _CITY, "minItems": 10}},
    "required": ["cities"],
}
_SAVE = {"name": "save_cities", "description": "Save a list of cities.", "parameters": _CITIES}
_LIST = [{"role": "user", "content": "Save the ten largest cities of Europe, with country and population."}]
_LOOK_UP = {
    "type": "function",
    "name": "get_temperature",
    "description": "Get the current temperature of a city.",
    "parameters": {"type": "object", "properties": {"city": {"type": "string"}}, "required": ["city"]},
}


def constrained(folder: Path, rounds: int, streams: int) -> None:
    """Whole requests, so that compiling each one's grammar counts. Their prompts are cached."""

    def rate(request: Callable[[], Any]) -> float:
        start = time.perf_counter()
        replies = list(pool.map(lambda _: request(), range(streams)))
        return int(sum(reply.usage.completion_tokens for reply in replies)) / (time.perf_counter() - start)

    with serve(folder, "--draft=off") as server, ThreadPoolExecutor(streams) as pool:
        client, tools = client_of(server), [{"type": "function", "function": _SAVE}]
        common: dict[str, Any] = {"model": MODEL, "max_tokens": _TOKENS, "temperature": 0}
        chat: Callable[..., Any] = partial(client.chat.completions.create, **common, messages=_LIST)

        def plain(**fields: Any) -> Callable[[], Any]:
            """The same prompt through completions, where nothing is constrained or parsed."""
            body = {"messages": _LIST, **fields}
            prompt: Any = client.post(f"{server.url}/tokenize", body=body, cast_to=object)
            return partial(
                client.completions.create, **common, prompt=prompt["tokens"], extra_body={"ignore_eos": True}
            )

        if not any(chunk.choices[0].delta.tool_calls for chunk in chat(tools=tools, stream=True)):
            print(
                "            this model does not call the tool, so its replies under auto are not constrained"
            )

        def under_schema(title: str) -> Any:
            schema = {"name": "cities", "schema": _CITIES | {"title": title}}
            return chat(response_format={"type": "json_schema", "json_schema": schema})

        numbers = itertools.count()
        cases: dict[str, dict[str, Callable[[], Any]]] = {
            "tools under auto": {"held": partial(chat, tools=tools), "plain": plain(tools=tools)},
            "a schema": {"held": partial(under_schema, "Cities"), "plain": plain()},
            "a schema of its own": {"held": lambda: under_schema(str(next(numbers))), "plain": plain()},
        }
        for name, ways in cases.items():
            for request in ways.values():
                request()
            rates = interleave({way: partial(rate, request) for way, request in ways.items()}, rounds)
            speed, share = statistics.median(rates["held"]), spread(ratios(rates["held"], rates["plain"]))
            print(f"constrained {name}, {streams} at once: {speed:.0f} tokens/s, {share} of plain")


def next_turns(folder: Path) -> None:
    with serve(folder) as server:
        client: openai.OpenAI = client_of(server)
        respond: Callable[..., Any] = partial(
            client.responses.create, model=MODEL, tools=[_LOOK_UP], temperature=0, max_output_tokens=200
        )
        cities, again, beyond = ["Lima", "Oslo", "Cairo"], list[int](), list[int]()
        last = respond(input="What is the temperature in Paris?")
        while (calls := [item for item in last.output if item.type == "function_call"]) or cities:
            result = {"type": "function_call_output", "output": json.dumps({"celsius": 18 + len(again)})}
            new = [result | {"call_id": call.call_id} for call in calls] or f"And in {cities.pop()}?"
            computed = last.usage.total_tokens - 1  # its last token was never fed back
            last = respond(input=new, previous_response_id=last.id)
            again.append(computed - last.usage.input_tokens_details.cached_tokens)
            beyond.append(again[-1] - computed % _BLOCK)
            if len(again) == 12:
                break
    print(f"next turn   tokens computed again in each turn: {again}; beyond the last partial block: {beyond}")


def main() -> None:
    warnings.simplefilter("ignore", DeprecationWarning)  # the SDK's, about completions
    parser = arguments(__doc__, "ibm-granite/granite-4.0-350m")
    parser.add_argument("--artifact", type=Path, help="use this one instead of converting --source")
    parser.add_argument("--streams", type=int, nargs="+", default=[1, 16])
    options = parser.parse_args()
    folder = options.artifact or Entry("pagecast", "int8", options.source, options.work).prepare().path
    print(f"{folder.name} on {this_cpu()}")
    next_turns(folder)
    for streams in options.streams:
        constrained(folder, options.rounds, streams)


if __name__ == "__main__":
    main()
