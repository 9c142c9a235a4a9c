import http.client
import json
import socket
import time
import urllib.error
import urllib.request
from functools import partial
from itertools import groupby

import anthropic
import openai
import pydantic

from scripts.bench.served import MODEL

QUESTION = [{"role": "user", "content": "What is the capital of France?"}]
ASK = {"model": MODEL, "messages": QUESTION, "temperature": 0}
ENDLESS = {"model": MODEL, "prompt": "one", "max_tokens": 3000, "extra_body": {"ignore_eos": True}}


def client_of(server, key="none"):
    return openai.OpenAI(base_url=f"{server.url}/v1", api_key=key, max_retries=0, timeout=120)


def anthropic_client_of(server, key="none"):
    return anthropic.Anthropic(base_url=server.url, api_key=key, max_retries=0, timeout=120)


def strictly(kind, data):
    """JSON as one of an SDK's own types. The SDKs themselves accept anything."""
    return pydantic.TypeAdapter(kind).validate_json(data, strict=True)


def events_of(kind, response):
    """A raw stream's events, each named for its type, as one of an SDK's own types."""
    with response as stream:
        lines = [line.partition(": ")[2] for line in stream.iter_lines() if line]
    events = list(map(partial(pydantic.TypeAdapter(kind).validate_json, strict=True), lines[1::2]))
    assert [event.type for event in events] == lines[::2]
    return events


def kinds_of(events):
    """The events' types, with each run of one type as one."""
    return [kind for kind, _ in groupby(event.type for event in events)]


def call(server, path, body=None, content_type="application/json"):
    """The status and JSON, for what the openai client would refuse to send."""
    data = body if body is None or isinstance(body, bytes) else json.dumps(body).encode()
    try:
        response = urllib.request.urlopen(
            urllib.request.Request(server.url + path, data, {"Content-Type": content_type})
        )
    except urllib.error.HTTPError as error:
        response = error
    with response:
        return response.status, json.load(response)


def connect(server):
    """A connection that reads only when told to."""
    connection = socket.socket()
    connection.settimeout(60)
    connection.setsockopt(socket.SOL_SOCKET, socket.SO_RCVBUF, 2048)
    connection.connect(("127.0.0.1", int(server.url.rpartition(":")[2])))
    return connection


def read_reply(connection):
    """The next reply's status and body."""
    response = http.client.HTTPResponse(connection)
    response.begin()
    return response.status, response.read()


def open_post(server, body, headers=None, path="/v1/completions"):
    """A connection that has sent a request."""
    connection = connect(server)
    head = f"POST {path} HTTP/1.1\r\nHost: localhost\r\nContent-Type: application/json\r\n"
    head += headers or f"Content-Length: {len(body)}"
    connection.sendall(head.encode() + b"\r\n\r\n" + body)
    return connection


def wait_until(condition, seconds=60):
    deadline = time.monotonic() + seconds
    while not condition():
        assert time.monotonic() < deadline
        time.sleep(0.01)
