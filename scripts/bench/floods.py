"""The soak's attacks that take more than one request. Each yields a sentence for each fault it finds."""

import contextlib
import http.client
import json
import socket
import time
from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass
from typing import Any

import psutil

from scripts.bench.hostile import CHAT, EMBEDDER, EMBEDDINGS, RESPONSES, hostile_encoder_requests
from scripts.bench.served import MODEL, Served

_MAX_SECONDS_TO_CLOSE = 30  # the server's deadlines are 10 s


@dataclass(frozen=True)
class Client:
    """One tenant of a server that the soak started."""

    server: Served
    key: str = "none"

    @contextlib.contextmanager
    def open(
        self, path: str, body: bytes | None = None, **headers: str
    ) -> Iterator[http.client.HTTPConnection]:
        """A connection that has sent a POST, or a GET if there is no body."""
        headers = {"Content-Type": "application/json", "x-api-key": self.key} | headers
        connection = http.client.HTTPConnection(self.server.url.removeprefix("http://"), timeout=600)
        with contextlib.closing(connection):
            connection.request("GET" if body is None else "POST", path, body, headers)
            yield connection

    def call(self, path: str, body: object = None, **headers: str) -> tuple[int, Any]:
        with self.open(path, None if body is None else json.dumps(body).encode(), **headers) as connection:
            response = connection.getresponse()
            return response.status, json.load(response)


def silent_connections(client: Client) -> Iterator[str]:
    yield from _stall(client, 750, b"")


def stalled_uploads(client: Client) -> Iterator[str]:
    head = f"POST {CHAT} HTTP/1.1\r\nHost: localhost\r\nx-api-key: {client.key}\r\n"
    head += f"Content-Type: application/json\r\nContent-Length: {4 << 20}\r\n\r\n"
    yield from _stall(client, 300, head.encode() + b" " * 4_000_000)


def abandoned_reranks(client: Client) -> Iterator[str]:
    """For an idle server, since it measures the CPU time of all its processes."""
    with contextlib.ExitStack() as stack:
        for _ in range(4):
            stack.enter_context(client.open(*hostile_encoder_requests()["long query"]))
        time.sleep(0.3)
    time.sleep(2)
    before = _cpu_seconds(client.server)
    time.sleep(3)
    if (spent := sum(now - before.get(pid, 0) for pid, now in _cpu_seconds(client.server).items())) > 0.5:
        yield f"The server spent {spent:.1f} CPU-seconds on clients that had left."


def large_chats(client: Client) -> Iterator[str]:
    chat = {"model": MODEL, "messages": [{"role": "user", "content": "a1 " * 300_000}]}
    embedding = {"model": EMBEDDER, "input": ["a" * 1200] * 64}
    with ThreadPoolExecutor(80) as pool:
        flood = [pool.submit(client.call, CHAT, chat) for _ in range(80)]
        while not all(future.done() for future in flood):
            if (status := client.call(EMBEDDINGS, embedding)[0]) != 200:
                yield f"Beside 80 large chats, an embedding request got {status}."
                break
    if statuses := {future.result()[0] for future in flood} - {400, 429}:
        yield f"Large chats got {statuses}."


def prying_tenant(owner: Client, other: Client) -> Iterator[str]:
    """The other tenant repeats the owner's prompt, asks for its response, and overfills the store."""
    request = {"model": MODEL, "input": "The password is swordfish. " * 20, "max_output_tokens": 1}
    stored = f"{RESPONSES}/{owner.call(RESPONSES, request)[1]['id']}"
    usages = [client.call(RESPONSES, request)[1]["usage"] for client in (owner, other)]
    if [usage["input_tokens_details"]["cached_tokens"] > 0 for usage in usages] != [True, False]:
        yield "A prefix was not cached for its own tenant alone."
    for _ in range(20):
        other.call(RESPONSES, request | {"metadata": {"k": "a" * 4_000_000}})
    if [client.call(stored)[0] for client in (owner, other)] != [200, 404]:
        yield "A stored response was not kept for its own tenant alone."


def web_pages(client: Client) -> Iterator[str]:
    """For a server with no key."""
    pages = [{"Host": host} for host in ("shop.example", "localhost.shop.example:80")]
    pages += [{"Origin": origin, "Content-Type": "text/plain"} for origin in ("http://shop.example", "null")]
    for headers, expected in [({}, 200), *((page, 403) for page in pages)]:
        if (status := client.call(EMBEDDINGS, {"input": "a"}, **headers)[0]) != expected:
            yield f"A request with the headers {headers} got {status}."


def _stall(client: Client, count: int, data: bytes) -> Iterator[str]:
    """Send the data on so many connections, then nothing more, and wait for the server to close them."""
    host, _, port = client.server.url.removeprefix("http://").partition(":")
    with contextlib.ExitStack() as stack:
        connections = []
        for _ in range(count):
            connections.append(stack.enter_context(socket.create_connection((host, int(port)), 60)))
            with contextlib.suppress(ConnectionError):
                connections[-1].sendall(data)
            time.sleep(0.01)
        deadline = time.monotonic() + _MAX_SECONDS_TO_CLOSE
        if still_open := sum(not _closes_by(connection, deadline) for connection in connections):
            yield f"{still_open} of {count} stalled connections were open after {_MAX_SECONDS_TO_CLOSE} s."


def _closes_by(connection: socket.socket, deadline: float) -> bool:
    connection.settimeout(max(deadline - time.monotonic(), 0.01))
    try:
        while connection.recv(1 << 16):
            pass
    except OSError as error:
        return isinstance(error, ConnectionError)
    return True


def _cpu_seconds(server: Served) -> dict[int, float]:
    assert server.process
    root, seconds = psutil.Process(server.process.pid), {}
    for process in (root, *root.children(recursive=True)):
        with contextlib.suppress(psutil.Error):
            seconds[process.pid] = sum(process.cpu_times()[:2])
    return seconds
