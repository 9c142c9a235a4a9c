"""What a slow, silent or absent client can hold, and for how long."""

import asyncio
import contextlib
import json
import resource
import select
import socket
import threading
from contextlib import ExitStack, closing

import psutil
import pytest

from pagecast.host.hardware import release_freed_memory
from pagecast.runtime.engine.engine import Engine
from pagecast.runtime.options import EngineOptions
from pagecast.runtime.protocols.preprocessing import Preprocessor
from pagecast.runtime.server import connections, guards
from pagecast.runtime.server.router import ModelRouter
from pagecast.storage.verified import open_artifact
from scripts.bench.served import MODEL, serve
from tests.runtime.server.clients import call, connect, open_post, read_reply, wait_until
from tests.runtime.server.scripted import serve_here

SHORT = {"model": MODEL, "prompt": "a", "max_tokens": 1}
ENDLESS = json.dumps(SHORT | {"max_tokens": 4000, "ignore_eos": True, "n": 8}).encode()
HEALTH = b"GET /health HTTP/1.1\r\nHost: localhost\r\n\r\n"
SPEC = HEALTH.replace(b"health", b"openapi.json")  # its reply is more than the test's sockets buffer
UPLOAD = b"POST /tokenize HTTP/1.1\r\nHost: localhost\r\nContent-Type: application/json\r\n"
CHUNKED = UPLOAD + b"Transfer-Encoding: chunked\r\n\r\n"


@pytest.fixture(scope="module")
def here(scripted_folder):
    with (
        closing(Engine(open_artifact(scripted_folder), EngineOptions(kv_cache_gib=0.02))) as engine,
        serve_here(engine) as served,
    ):
        yield served


def is_open_at_server(connection):
    """Whether this process, which is also the server, still has the connection's other end."""
    return any(own.raddr == connection.getsockname() for own in psutil.Process().net_connections())


def trickle_until_closed(connection, data):
    def is_closed():
        with contextlib.suppress(OSError):
            connection.sendall(data)
        return not is_open_at_server(connection)

    wait_until(is_closed, seconds=8)  # less than any deadline that the test has not shortened


@pytest.mark.slow
@pytest.mark.parametrize(
    ("wait", "first", "trickle"),
    [
        ("HEAD", b"", b""),
        ("HEAD", b"", b"\r\n"),
        ("HEAD", b"GET /health HTTP/1.1\r\nA: ", b"a"),
        ("IDLE", HEALTH, b""),
        ("IDLE", HEALTH, b"\r\n"),
        ("REFUSED_BODY", UPLOAD + b"Content-Length: 50000000\r\n\r\n", b" "),
        ("UNREAD_REPLY", SPEC, b""),
        ("UNREAD_REPLY", SPEC.replace(b"\r\n\r\n", b"\r\nConnection: close\r\n\r\n"), b""),
    ],
    ids=range(8),
)
def test_a_client_that_keeps_the_server_waiting_is_closed(here, monkeypatch, wait, first, trickle):
    monkeypatch.setattr(getattr(connections, wait), "seconds", 0.5)
    with connect(here) as connection:
        connection.sendall(first)
        wait_until(lambda: is_open_at_server(connection))
        trickle_until_closed(connection, trickle)


def test_no_deadline_runs_while_the_client_waits_for_the_server(here, monkeypatch):
    parse = Preprocessor.parse

    async def slow_parse(*arguments, **keywords):
        await asyncio.sleep(1.5)
        return await parse(*arguments, **keywords)

    monkeypatch.setattr(Preprocessor, "parse", slow_parse)
    for wait in (connections.HEAD, connections.IDLE, connections.REFUSED_BODY, connections.UNREAD_REPLY):
        monkeypatch.setattr(wait, "seconds", 1)
    monkeypatch.setattr(guards, "MAX_BODY_SECONDS", 1)
    assert call(here, "/v1/completions", SHORT)[0] == 200


@pytest.mark.parametrize(("limit", "trickle"), [("MAX_PAUSE_SECONDS", b""), ("MAX_BODY_SECONDS", b" ")])
def test_a_body_that_stalls_or_trickles_gets_408(here, monkeypatch, limit, trickle):
    monkeypatch.setattr(guards, limit, 0.3)
    with open_post(here, b"{", "Content-Length: 100000") as connection:
        while not select.select([connection], [], [], 0.1)[0]:
            connection.sendall(trickle)
        assert connection.recv(12) == b"HTTP/1.1 408"


def test_when_uploads_fill_their_budget_the_oldest_gives_way(here, monkeypatch):
    monkeypatch.setattr(guards, "MAX_UPLOADING_BYTES", 25_000)
    body = json.dumps(SHORT).encode().ljust(10_000)
    with ExitStack() as stack:
        stalled = []
        for _ in range(2):
            stalled.append(stack.enter_context(open_post(here, body[:-1], "Content-Length: 10000")))
            call(here, "/health")  # by when the server has read it
        assert call(here, "/v1/completions", body)[0] == 200
        for connection in stalled:
            connection.sendall(b" ")
        assert [read_reply(connection)[0] for connection in stalled] == [429, 200]
    assert [call(here, "/v1/completions", body)[0] for _ in range(3)] == [200] * 3


def test_when_unread_replies_fill_their_budget_the_oldest_is_closed(here, monkeypatch):
    monkeypatch.setattr(connections, "MAX_UNREAD_BYTES", 1)
    with connect(here) as older, connect(here) as newer:
        for connection in (older, newer):
            connection.sendall(SPEC)
            connection.recv(1, socket.MSG_PEEK)
        trickle_until_closed(older, b"")
        assert "paths" in json.loads(read_reply(newer)[1])


@pytest.mark.parametrize(
    "data",
    [
        b"GET /" + b"a" * 70_000,
        UPLOAD + b"A: " + b"a" * 70_000 + b"\r\n\r\n",
        UPLOAD + b"A: a\r\n" * 200,
        CHUNKED + b"1\r\n{\r\n0\r\n" + b"A: a\r\n" * 200,
    ],
    ids=["path", "value", "headers", "trailers"],
)
def test_headers_past_their_limit_are_refused(here, data):
    with connect(here) as connection:
        connection.sendall(data)
        status, body = read_reply(connection)
    assert (status, b"over the limit of 128" in body) == (400, True)


def test_a_body_in_many_small_chunks_and_many_requests_on_one_connection_are_fine(here):
    with connect(here) as connection:
        connection.sendall(CHUNKED + b'e\r\n{"prompt":"a"}\r\n' + b"1\r\n \r\n" * 30_000 + b"0\r\n\r\n")
        assert read_reply(connection)[0] == 200
        for _ in range(20):
            connection.sendall(HEALTH.replace(b"Host", b"A: " + b"a" * 8000 + b"\r\nHost"))
            assert read_reply(connection)[0] == 200


def test_of_pipelined_requests_the_first_is_answered_and_the_client_is_told_to_reconnect(here):
    with connect(here) as connection:
        connection.sendall(HEALTH * 100)
        replies = connection.makefile("rb").read()
    assert (replies.count(b"200 OK"), b"connection: close" in replies) == (1, True)


def test_a_pipelined_request_does_not_hide_that_its_client_has_left(here):
    aborted = here.metric("pagecast_requests_total", outcome="aborted")
    with open_post(here, ENDLESS + HEALTH, f"Content-Length: {len(ENDLESS)}"):
        wait_until(lambda: here.metric("pagecast_requests_running"))
    wait_until(lambda: here.metric("pagecast_requests_total", outcome="aborted") == aborted + 8)


@pytest.mark.parametrize(
    ("owner", "stage"), [(ModelRouter, "choose"), (Preprocessor, "parse"), (Preprocessor, "prepare")]
)
def test_each_stage_is_cancelled_when_its_client_leaves(here, monkeypatch, owner, stage):
    begun, ended = threading.Event(), threading.Event()

    async def hang(*_, **__):
        begun.set()
        try:
            await asyncio.sleep(100)
        finally:
            ended.set()

    whole_queue = SHORT | {"prompt": [[1]] * 256}
    with monkeypatch.context() as patch:
        patch.setattr(owner, stage, hang)
        with open_post(here, json.dumps(whole_queue).encode()):
            assert begun.wait(30)
        assert ended.wait(30)
    assert call(here, "/v1/completions", whole_queue)[0] == 200


@pytest.mark.slow
def test_an_idle_server_gives_back_freed_memory_that_lies_between_live_blocks(scripted_folder):
    release_freed_memory()  # or the blocks could fit into what earlier tests have freed
    engine = Engine(open_artifact(scripted_folder), EngineOptions(kv_cache_gib=0.02))
    with closing(engine), serve_here(engine) as server:
        with open_post(server, b"", "Content-Length: 1"):  # it is not idle while this is open
            call(server, "/health")
            blocks, process = [b"x" * (50_000 + index) for index in range(4000)], psutil.Process()
            peak = process.memory_info().rss
            blocks[:] = blocks[::100]
        wait_until(lambda: process.memory_info().rss < peak - 150e6)


@pytest.mark.slow
def test_floods_of_silent_connections_and_stalled_uploads_keep_nobody_out(scripted_folder):
    def assert_served():
        assert call(server, "/health")[0] == 200
        assert call(server, "/v1/completions", json.dumps(SHORT).encode().ljust(1 << 20))[0] == 200

    flags = ("--kv-cache-gib=0.01", "--log-level=warning")
    with serve(scripted_folder, *flags, max_descriptors=256) as server, ExitStack() as flood:
        assert_served()
        process = psutil.Process(server.process.pid)
        memory, descriptors = process.memory_info().rss, process.num_fds()
        for _ in range(400):
            flood.enter_context(connect(server))
        assert_served()
        assert process.num_fds() < descriptors + 96 + 8
        for _ in range(120):
            with contextlib.suppress(ConnectionError):
                flood.enter_context(open_post(server, b" " * 4_000_000, "Content-Length: 4000001"))
        assert_served()
        assert process.memory_info().rss - memory < 2 * guards.MAX_UPLOADING_BYTES
        process.rlimit(resource.RLIMIT_NOFILE, (96, 96))  # as if something else had taken the rest
        for _ in range(200):
            flood.enter_context(connect(server))
        assert call(server, "/health")[0] == 200
        flood.close()
        wait_until(lambda: process.memory_info().rss - memory < guards.MAX_UPLOADING_BYTES / 3)
        server.process.terminate()
        assert (server.process.stderr.read(), server.process.wait()) == ("", 0)
