"""The mixed-load soak of the load benchmark: good, abandoned and hostile requests at once."""

import http.client
import json
import random
import re
import time
from collections import Counter
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from typing import Any

from scripts.bench.hostile import CHAT, MESSAGES, RESPONSES, TEXT, hostile_requests
from scripts.bench.served import MODEL, Served, serve

REQUESTS, CLIENTS = 3000, 250
_HOSTILE_SHARE, _ABANDONED_SHARE = 0.04, 0.1
_STREAMED_ERROR = re.compile(rb'^(data: {"error"|event: error)', re.MULTILINE)
_SCHEMA = {"type": "object", "properties": {"ok": {"type": "boolean"}}, "required": ["ok"]}
_TOOL = {"type": "function", "function": {"name": "check", "parameters": _SCHEMA}}
_CHATS: tuple[dict[str, Any], ...] = (
    {},
    {"stream": True},
    {"n": 2, "repetition_penalty": 1.1, "stop": ["."]},
    {"logprobs": True, "top_logprobs": 2, "stream": True},
    {"response_format": {"type": "json_schema", "json_schema": {"name": "s", "schema": _SCHEMA}}},
    {"tools": [_TOOL]},
    {"tools": [_TOOL], "tool_choice": "required", "stream": True},
)


def _good_request(chance: random.Random) -> tuple[str, bytes]:
    body = {"model": MODEL, "max_tokens": chance.randint(1, 12)}
    if chance.random() < 0.3:
        prompt = chance.choices(range(49000), k=int(2 ** chance.uniform(0, 7)))
        return TEXT, json.dumps(body | {"prompt": prompt}).encode()
    messages = [{"role": "user", "content": f"Is {chance.randrange(1000)} even?"}]
    if (draw := chance.random()) < 0.15:
        body["max_output_tokens"] = body.pop("max_tokens")
        return RESPONSES, json.dumps(body | {"input": messages, "stream": draw < 0.1}).encode()
    if draw < 0.3:
        return MESSAGES, json.dumps(body | {"messages": messages, "stream": draw < 0.25}).encode()
    return CHAT, json.dumps(body | {"messages": messages} | chance.choice(_CHATS)).encode()


def _send(server: Served, path: str, body: bytes, leave_after: float | None) -> str:
    """The status, once the queue has taken the request. An error inside a stream counts as a 500."""
    while True:
        connection = http.client.HTTPConnection(server.url.removeprefix("http://"), timeout=600)
        try:
            connection.request("POST", path, body, {"Content-Type": "application/json"})
            if leave_after is not None:
                time.sleep(leave_after)
                return "left"
            response = connection.getresponse()
            if response.status != 429:
                return "500" if _STREAMED_ERROR.search(response.read()) else str(response.status)
        except OSError as error:
            return type(error).__name__
        finally:
            connection.close()
        time.sleep(1)  # as Retry-After asks


def soak(folder: Path) -> None:
    """Prints what each kind of request got, and fails unless every good one got 200."""
    chance, hostile = random.Random(0), list(hostile_requests().values())
    plan: list[tuple[str, tuple[str, bytes], float | None]] = []
    for draw in (chance.random() for _ in range(REQUESTS)):
        if draw < _HOSTILE_SHARE:
            plan.append(("hostile", chance.choice(hostile), None))
        elif draw < _HOSTILE_SHARE + _ABANDONED_SHARE:
            plan.append(("abandoned", _good_request(chance), chance.uniform(0, 5)))
        else:
            plan.append(("good", _good_request(chance), None))

    with serve(folder) as server, ThreadPoolExecutor(CLIENTS) as pool:
        start, waits = time.perf_counter(), []
        futures = [(kind, pool.submit(_send, server, *request, leave)) for kind, request, leave in plan]
        while not all(future.done() for _, future in futures):
            asked = time.perf_counter()
            server.metric("pagecast_requests_running")
            waits.append(time.perf_counter() - asked)
            time.sleep(0.5)
        seconds, outcomes = time.perf_counter() - start, Counter((k, f.result()) for k, f in futures)
        time.sleep(1)
        held = server.metric("pagecast_kv_cache_usage_ratio")
    counts = ", ".join(f"{count} {kind} {status}" for (kind, status), count in sorted(outcomes.items()))
    print(f"soak        {REQUESTS} requests from {CLIENTS} clients in {seconds:.0f} s: {counts}")
    print(f"            /metrics took at most {max(waits):.2f} s; {held:.0%} of the cache is still held")
    if held or any(kind == "good" and status != "200" for kind, status in outcomes):
        raise SystemExit("A good request failed, or blocks were not freed.")
