"""pagecast serve"""

import ipaddress
import logging
import os
import signal
import sys
from typing import Any

import click

from pagecast.cli.flags import engine_flags, take_engine_options
from pagecast.manifests.errors import OptionError
from pagecast.models import open_model, short_name

logger = logging.getLogger(__name__)


@click.command()
@click.argument("model")
@click.option("--host", default="127.0.0.1", show_default=True)
@click.option(
    "--port", type=click.IntRange(0, 65535), default=8000, show_default=True, help="0 picks a free one."
)
@click.option(
    "--api-key", metavar="KEY", envvar="PAGECAST_API_KEY", show_envvar=True, help="Require this key."
)
@click.option("--name", help="The model's id in the API.  [default: the Hub id, or the folder's name]")
@click.option(
    "--max-queue",
    type=click.IntRange(min=1),
    default=256,
    show_default=True,
    help="Replies running or waiting, beyond which a request gets 429.",
)
@click.option(
    "--drain-seconds",
    type=click.IntRange(0, 86400),
    default=20,
    show_default=True,
    help="How long open requests get to finish after SIGTERM.",
)
@engine_flags
def serve(
    model: str,
    host: str,
    port: int,
    api_key: str | None,
    name: str | None,
    max_queue: int,
    drain_seconds: int,
    **flags: Any,
) -> None:
    """Serve an artifact to OpenAI clients."""
    from pagecast.runtime.engine import Engine
    from pagecast.runtime.server.serving import Server, bind

    options = take_engine_options(flags)
    if api_key is None:  # click takes an empty variable for an absent one
        api_key = os.environ.get("PAGECAST_API_KEY")
    if api_key is not None and not (api_key := api_key.strip()):
        raise OptionError(
            "The API key is empty, which would admit everyone. Give a key, or leave the option out."
        )
    with bind(host, port) as listener:
        artifact = open_model(model)
        names = [name] if name else [short_name(model), model, artifact.manifest.source.name]
        engine = Engine(artifact, options)
        server = Server(engine, names, api_key=api_key, max_queue=max_queue, drain_seconds=drain_seconds)
        address, port = listener.getsockname()[:2]
        if not api_key and not ipaddress.ip_address(address).is_loopback:
            logger.warning("Anyone who can reach %s can use the model. Consider --api-key.", address)
        # The engine's thread wants the GIL in many short turns, and would wait out 5 ms for each.
        sys.setswitchinterval(0.0002)
        for number in (signal.SIGINT, signal.SIGTERM):  # uvicorn raises the signal again once it has drained
            signal.signal(number, server.handle_exit)
        listener.listen(server.config.backlog)
        logger.info(
            "Serving %s at http://%s:%d/v1", names[0], f"[{address}]" if ":" in address else address, port
        )
        server.run([listener])
