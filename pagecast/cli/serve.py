"""pagecast serve"""

import ipaddress
import logging
import re
import select
import sys
from collections.abc import Mapping
from typing import TYPE_CHECKING, Any

import click

from pagecast.cli.display import Messages
from pagecast.cli.flags import engine_flags, take_engine_options
from pagecast.cli.models import Wanted, adapter_flag, name_flag
from pagecast.cli.serve_config import ARGUMENTS, MODELS, ConfiguredCommand
from pagecast.manifests.errors import OptionError

if TYPE_CHECKING:
    from pagecast.cli.supervisor import Deployment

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
    """Each line is a key. A key may hold spaces and commas."""
    keys = []
    for text in given:
        if not (text := text.removeprefix("\ufeff").strip()):
            raise OptionError(
                "The API key is empty, which would admit everyone. Give a key, or leave the option out."
            )
        keys += [line.strip() for line in text.split("\n") if line.strip()]
    return keys


def _require_auth(address: str, flags: Mapping[str, Any]) -> None:
    """Refuse to serve strangers without a key, unless that is what --no-auth asks for."""
    api_keys, cors_origins, no_auth = flags["api_keys"], flags["cors_origins"], flags["no_auth"]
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


@click.command(
    cls=ConfiguredCommand,
    examples=["smol", "smol --host 0.0.0.0 --api-key KEY --prompt-cache ~/prompts", "--config serve.toml"],
    groups={
        "Access": ["host", "port", "api_keys", "no_auth", "allowed_hosts", "cors_origins"],
        "Models": ["adapters", "names", "truncate"],
        "Operation": ["max_queue", "drain_seconds", "log_level"],
    },
)
@click.argument("models", metavar="[MODEL...]", nargs=-1)
@click.option("--config", metavar="FILE", help="A TOML file of flags and models, which SIGHUP reads again.")
@click.option("--host", default="127.0.0.1", show_default=True, help="The address to listen on.")
@click.option(
    "--port", type=click.IntRange(0, 65535), default=8000, show_default=True, help="0 picks a free one."
)
@click.option(
    "--api-key",
    "api_keys",
    metavar="KEY",
    multiple=True,
    callback=_api_keys,
    help="Require a key, which is a tenant. May be repeated, or hold a key on each line.",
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
    help="info logs a line for each request, and debug adds /health, /live and /metrics.",
)
@engine_flags
def serve(config: str | None, **_: Any) -> None:
    """Serve artifacts, and their adapters, to OpenAI and Anthropic clients, and to a chat page at /."""
    from pagecast.cli.supervisor import Supervisor
    from pagecast.host.platforms import require_supported_platform
    from pagecast.runtime.server import request_log
    from pagecast.runtime.server.connections import raise_descriptor_limit
    from pagecast.runtime.server.serving import bind

    context = click.get_current_context()
    first = _deployment(context)
    require_supported_platform()
    (logger := logging.getLogger("pagecast")).setLevel(first.log_level.upper())
    for handler in logger.handlers:
        if isinstance(handler, Messages):
            handler.shows_time = True
            logging.getLogger("uvicorn.error").handlers = [handler]
    request_log.logger.addFilter(_stderr_has_room)
    raise_descriptor_limit()
    with bind(first.host, first.port) as listener:
        address = listener.getsockname()[0]
        _require_auth(address, context.params)

        def read_again() -> "Deployment":
            again = serve.make_context("serve", context.meta[ARGUMENTS].copy())
            _require_auth(address, again.params)
            return _deployment(again)

        by_model = MODELS in context.meta or len(first.wanted.models) > 1
        Supervisor(listener, first, by_model=by_model).run(read_again if config else None)


def _deployment(context: click.Context) -> "Deployment":
    from pagecast.cli.supervisor import Deployment
    from pagecast.runtime.server.access import AccessPolicy, host_name
    from pagecast.runtime.server.settings import Settings

    flags = context.params.copy()
    wanted = Wanted(flags["models"], flags["names"], flags["adapters"])
    if MODELS in context.meta and (wanted.models or wanted.names or wanted.adapters):
        raise OptionError(f"{flags['config']} has the models, so drop MODEL, --name and --adapter.")
    if not (wanted := context.meta.get(MODELS, wanted)).models:
        raise click.UsageError("Give a MODEL, or a --config file with a [models.NAME] table.", context)
    keys, hosts = flags["api_keys"], flags["allowed_hosts"]
    if (hosts or not keys) and (listening_name := host_name(flags["host"])):
        hosts = [*hosts, listening_name]
    policy = AccessPolicy(api_keys=keys, allowed_hosts=hosts, cors_origins=flags["cors_origins"])
    return Deployment(
        **{name: flags[name] for name in ("host", "port", "log_level")},
        settings=Settings(
            policy=policy, **{name: flags[name] for name in ("max_queue", "drain_seconds", "truncate")}
        ),
        wanted=wanted,
        options=take_engine_options(flags),
    )
