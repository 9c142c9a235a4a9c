"""pagecast serve"""

import ipaddress
import logging
import os
import re
import select
import signal
import sys
from typing import Any

import click

from pagecast.cli.flags import engine_flags, take_engine_options
from pagecast.cli.models import adapter_flag, load_models, name_flag
from pagecast.manifests.errors import OptionError, printable

logger = logging.getLogger(__name__)


def _origins(_: click.Context, __: click.Parameter, origins: tuple[str, ...]) -> list[str]:
    """The origins as a browser writes them, since they are compared as text."""
    tidied = [origin.lower().removesuffix("/") for origin in origins]
    for origin in tidied:
        if not re.fullmatch(r"\*|[a-z][a-z0-9+.-]*://[^/?#*\s]+", origin):
            raise click.BadParameter(
                f"{origin!r} is not an origin. Give one like http://localhost:3000, or *."
            )
    return tidied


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
    "--api-key", metavar="KEY", envvar="PAGECAST_API_KEY", show_envvar=True, help="Require this key."
)
@adapter_flag
@name_flag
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
    api_key: str | None,
    adapters: dict[str, str],
    names: list[str],
    max_queue: int,
    drain_seconds: int,
    cors_origins: list[str],
    log_level: str,
    **flags: Any,
) -> None:
    """Serve artifacts, and their adapters, to OpenAI and Anthropic clients."""
    from pagecast.runtime.server import request_log
    from pagecast.runtime.server.serving import Server, bind

    logging.getLogger("pagecast").setLevel(log_level.upper())
    request_log.logger.addFilter(_stderr_has_room)
    options = take_engine_options(flags)
    if api_key is None:  # click takes an empty variable for an absent one
        api_key = os.environ.get("PAGECAST_API_KEY")
    if api_key is not None and not (api_key := api_key.strip()):
        raise OptionError(
            "The API key is empty, which would admit everyone. Give a key, or leave the option out."
        )
    with bind(host, port) as listener:
        served = load_models(models, names, adapters, options)
        server = Server(
            served,
            api_key=api_key,
            cors_origins=cors_origins,
            max_queue=max_queue,
            drain_seconds=drain_seconds,
        )
        address, port = listener.getsockname()[:2]
        if not api_key and not ipaddress.ip_address(address).is_loopback:
            logger.warning("Anyone who can reach %s can use the model. Consider --api-key.", address)
        if not api_key and "*" in cors_origins:
            logger.warning("Any web page that you visit can use the model. Consider --api-key.")
        # The engine's thread wants the GIL in many short turns, and would wait out 5 ms for each.
        sys.setswitchinterval(0.0002)
        for number in (signal.SIGINT, signal.SIGTERM):  # uvicorn raises the signal again once it has drained
            signal.signal(number, server.handle_exit)
        listener.listen(server.config.backlog)
        url = f"http://{f'[{address}]' if ':' in address else address}:{port}/v1"
        listed = ", ".join(name for model in served for name in model.listed_names)
        click.echo(printable(f"Serving {listed} at {url}"), err=True)  # at any level: it tells the port
        server.run([listener])
