"""The soak of the load benchmark: two tenants' good, abandoned and hostile requests at once, and floods."""

import contextlib
import http.client
import json
import random
import re
import resource
import time
from collections import Counter
from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from typing import Any

import psutil

from scripts.bench import floods
from scripts.bench.floods import Client
from scripts.bench.hostile import (
    CHAT,
    EMBEDDER,
    EMBEDDINGS,
    MESSAGES,
    RERANK,
    RERANKER,
    RESPONSES,
    TEXT,
    hostile_encoder_requests,
    hostile_requests,
)
from scripts.bench.monitor import Monitor
from scripts.bench.served import MODEL, Served, serve

REQUESTS, CLIENTS = 3000, 250
_HOSTILE_SHARE, _ABANDONED_SHARE = 0.04, 0.1
_KEYS = ("red", "blue")
_EXPECTED = {"good": {"200"}, "abandoned": {"left"}, "hostile": {"200", "400", "404"}}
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
    if (draw := chance.random()) < 0.1:
        texts = [f"Is {chance.randrange(1000)} even?" for _ in range(chance.randint(1, 4))]
        if draw < 0.05:
            return EMBEDDINGS, json.dumps({"model": EMBEDDER, "input": texts}).encode()
        return RERANK, json.dumps({"model": RERANKER, "query": "even", "documents": texts}).encode()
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


def _send(client: Client, path: str, body: bytes, leave_after: float | None, kills: list[float]) -> str:
    """The status, once the queue has taken the request. An error inside a stream counts as a 503.

    A request that got 503 is sent again only if processes were killed while it was open.
    """
    while True:
        start = time.monotonic()
        try:
            with client.open(path, body) as connection:
                if leave_after is not None:
                    time.sleep(leave_after)
                    return "left"
                response = connection.getresponse()
                status = 503 if _STREAMED_ERROR.search(response.read()) else response.status
        except (OSError, http.client.HTTPException) as error:
            return type(error).__name__
        if status != 429 and not (status == 503 and any(start - 1 < kill for kill in kills)):
            return str(status)
        time.sleep(1)  # as Retry-After asks


def _kill_helpers(server: Served, kills: list[float]) -> None:
    """Kill the server's workers and its fork servers in turn, as the kernel might, and note when."""
    assert server.process
    root = psutil.Process(server.process.pid)
    for fork_servers in (False, True) * 3:
        time.sleep(2)
        children = set(root.children())
        victims = children if fork_servers else set(root.children(recursive=True)) - children
        kills.append(time.monotonic())
        for process in victims:
            with contextlib.suppress(psutil.NoSuchProcess):
                process.kill()


def _mixed_load(clients: list[Client], requests: int) -> Iterator[str]:
    """Send the mix while connections stall and helpers are killed. Prints the outcomes, and yields faults."""
    chance, hostile = random.Random(0), list((hostile_requests() | hostile_encoder_requests()).values())
    plan: list[tuple[str, tuple[str, bytes], float | None]] = []
    for draw in (chance.random() for _ in range(requests)):
        if draw < _HOSTILE_SHARE:
            plan.append(("hostile", chance.choice(hostile), None))
        elif draw < _HOSTILE_SHARE + _ABANDONED_SHARE:
            plan.append(("abandoned", _good_request(chance), chance.uniform(0, 5)))
        else:
            plan.append(("good", _good_request(chance), None))

    with ThreadPoolExecutor(CLIENTS) as pool:
        start, kills = time.perf_counter(), list[float]()
        futures = [
            (kind, pool.submit(_send, chance.choice(clients), *request, leave_after, kills))
            for kind, request, leave_after in plan
        ]
        _kill_helpers(clients[0].server, kills)
        yield from floods.silent_connections(clients[0])
        yield from floods.stalled_uploads(clients[0])
        outcomes = Counter((kind, future.result()) for kind, future in futures)
    counts = ", ".join(f"{count} {kind} {status}" for (kind, status), count in sorted(outcomes.items()))
    seconds = time.perf_counter() - start
    print(f"soak        {requests} requests from {CLIENTS} clients in {seconds:.0f} s: {counts}")
    for (kind, status), count in outcomes.items():
        if status not in _EXPECTED[kind]:
            yield f"{count} {kind} requests got {status}."


def soak(generator: Path, embedder: Path, reranker: Path, requests: int = REQUESTS) -> None:
    """Prints what each kind of request got and what the server held, and fails on any fault."""
    _, max_descriptors = resource.getrlimit(resource.RLIMIT_NOFILE)
    resource.setrlimit(resource.RLIMIT_NOFILE, (max_descriptors, max_descriptors))  # for the floods' sockets
    with serve(embedder) as keyless:
        faults = [*floods.web_pages(Client(keyless))]

    flags = [f"--name={EMBEDDER}", f"--name={RERANKER}", "--kv-cache-gib=0.25", "--log-level=warning"]
    flags += [f"--api-key={key}" for key in _KEYS]
    with serve(generator, embedder, reranker, *flags, max_descriptors=1024) as server:
        red, blue = clients = [Client(server, key) for key in _KEYS]
        for seed in range(40):  # so that every model and helper has started before its memory is measured
            _send(red, *_good_request(random.Random(seed)), None, [])
        monitor = Monitor(red)
        faults += _mixed_load(clients, requests)
        faults += floods.large_chats(red)
        faults += floods.prying_tenant(red, blue)
        faults += floods.abandoned_reranks(red)
        time.sleep(2)  # an idle server gives back its freed memory
        monitor.stop()
        faults += monitor.faults()
        if held := server.metric("pagecast_kv_cache_usage_ratio", red.key):
            faults.append(f"{held:.0%} of the KV cache is still held.")
    for line in monitor.summary():
        print(f"            {line}")
    if faults:
        raise SystemExit("\n".join(faults))
