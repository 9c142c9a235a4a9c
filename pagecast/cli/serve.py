"""pagecast serve"""

import ipaddress
import logging
import os
import re
import select
import signal
import sys
from collections.abc import Sequence
from typing import Any

import click

from pagecast.cli.flags import engine_flags, take_engine_options
from pagecast.cli.models import adapter_flag, load_models, name_flag
from pagecast.manifests.errors import OptionError, printable

_KEY_VARIABLE = "PAGECAST_API_KEY"


def _origins(_: click.Context, __: click.Parameter, origins: tuple[str, ...]) -> list[str]:
    """The origins as a browser writes them, since they are compared as text."""
    tidied = [origin.lower().removesuffix("/") for origin in origins]
    for origin in tidied:
        if not re.fullmatch(r"\*|[a-z][a-z0-9+.-]*://[^/?#*\s]+", origin):
            raise click.BadParameter(
                f"{origin!r} is not an origin. Give one like http://localhost:3000, or *."
            )
    return tidied


def _host_names(_: click.Context, __: click.Parameter, hosts: tuple[str, ...]) -> list[str]:
    from pagecast.runtime.server.access import host_name

    names = []
    for host in hosts:
        if not (name := host if host == "*" else host_name(host)):
            raise click.BadParameter(f"{host!r} is not a host name. Give one like llm.example.com, or *.")
        names.append(name)
    return names


def _api_keys(_: click.Context, __: click.Parameter, given: tuple[str, ...]) -> list[str]:
    """Each line is a key. A key may hold spaces and commas, at which click would split the variable."""
    if not given and _KEY_VARIABLE in os.environ:
        given = (os.environ[_KEY_VARIABLE],)
    keys = []
    for text in given:
        if not (text := text.removeprefix("\ufeff").strip()):
            raise OptionError(
                "The API key is empty, which would admit everyone. Give a key, or leave the option out."
            )
        keys += [line.strip() for line in text.split("\n") if line.strip()]
    return keys


def _require_auth(address: str, api_keys: Sequence[str], cors_origins: Sequence[str], no_auth: bool) -> None:
    """Refuse to serve strangers without a key, unless that is what --no-auth asks for."""
    if api_keys and no_auth:
        raise OptionError(f"--no-auth contradicts the key in --api-key or {_KEY_VARIABLE}. Drop one of them.")
    if api_keys or no_auth:
        return
    cure = f"Give a key with --api-key or {_KEY_VARIABLE}, or pass --no-auth if that is what you want."
    parsed = ipaddress.ip_address(address)
    if not (getattr(parsed, "ipv4_mapped", None) or parsed).is_loopback:
        raise OptionError(f"On {address}, anyone who can reach this machine could use the server. {cure}")
    if "*" in cors_origins:
        raise OptionError(f"With --cors-origin '*', any web page that you visit could use the server. {cure}")


def _stderr_has_room(_: logging.LogRecord) -> bool:
    """A line is dropped if nobody empties the pipe, since waiting would stall every request."""
    return bool(select.select([], [sys.stderr], [], 0)[1])


@click.command()
@click.argument("models", metavar="MODEL...", nargs=-1, required=True)
@click.option("--host", default="127.0.0.1", show_default=True)
@click.option(
    "--port", type=click.IntRange(0, 65535), default=8000, show_default=True, help="0 picks a free one."
)
@click.option(
    "--api-key",
    "api_keys",
    metavar="KEY",
    multiple=True,
    callback=_api_keys,
    help=f"Require a key, which is a tenant. May be repeated.  [env var: {_KEY_VARIABLE}, a key a line]",
)
@click.option("--no-auth", is_flag=True, help="Serve beyond loopback, or to every web page, with no key.")
@click.option(
    "--allowed-host",
    "allowed_hosts",
    metavar="NAME",
    multiple=True,
    callback=_host_names,
    help="A name, or * for any, by which clients may call the server, besides localhost and its addresses. "
    "May be repeated.  [default: none; with a key, any]",
)
@adapter_flag
@name_flag
@click.option(
    "--truncate",
    is_flag=True,
    help="Cut a text that is too long to embed or rerank, unless its request sets truncate to false.",
)
@click.option(
    "--max-queue",
    type=click.IntRange(min=1),
    default=256,
    show_default=True,
    help="Each model's replies running or waiting, beyond which a request gets 429.",
)
@click.option(
    "--drain-seconds",
    type=click.IntRange(0, 86400),
    default=20,
    show_default=True,
    help="How long open requests get to finish after SIGTERM.",
)
@click.option(
    "--cors-origin",
    "cors_origins",
    metavar="ORIGIN",
    multiple=True,
    callback=_origins,
    help="Let web pages from this origin, or * for any, call the server. May be repeated.",
)
@click.option(
    "--log-level",
    type=click.Choice(["debug", "info", "warning", "error"], case_sensitive=False),
    default="info",
    show_default=True,
    help="info logs a line for each request, and debug adds /health and /metrics.",
)
@engine_flags
def serve(
    models: list[str],
    host: str,
    port: int,
    api_keys: list[str],
    no_auth: bool,
    allowed_hosts: list[str],
    adapters: dict[str, str],
    names: list[str],
    truncate: bool,
    max_queue: int,
    drain_seconds: int,
    cors_origins: list[str],
    log_level: str,
    **flags: Any,
) -> None:
    """Serve artifacts, and their adapters, to OpenAI and Anthropic clients."""
    from pagecast.runtime.server import request_log
    from pagecast.runtime.server.access import AccessPolicy, host_name
    from pagecast.runtime.server.connections import raise_descriptor_limit
    from pagecast.runtime.server.serving import Server, bind

    logging.getLogger("pagecast").setLevel(log_level.upper())
    request_log.logger.addFilter(_stderr_has_room)
    options = take_engine_options(flags)
    if (allowed_hosts or not api_keys) and (listening_name := host_name(host)):
        allowed_hosts = [*allowed_hosts, listening_name]
    policy = AccessPolicy(api_keys=api_keys, allowed_hosts=allowed_hosts, cors_origins=cors_origins)
    raise_descriptor_limit()
    with bind(host, port) as listener:
        address, port = listener.getsockname()[:2]
        _require_auth(address, api_keys, cors_origins, no_auth)
        served = load_models(models, names, adapters, options)
        server = Server(
            served, policy=policy, max_queue=max_queue, drain_seconds=drain_seconds, truncate=truncate
        )
        # The engine's thread wants the GIL in many short turns, and would wait out 5 ms for each.
        sys.setswitchinterval(0.0002)
        for number in (signal.SIGINT, signal.SIGTERM):  # uvicorn raises the signal again once it has drained
            signal.signal(number, server.handle_exit)
        listener.listen(server.config.backlog)
        url = f"http://{f'[{address}]' if ':' in address else address}:{port}/v1"
        listed = ", ".join(name for model in served for name in model.listed_names)
        click.echo(printable(f"Serving {listed} at {url}"), err=True)  # at any level: it tells the port
        server.run([listener])
