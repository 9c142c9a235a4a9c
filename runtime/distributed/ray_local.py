"""Starting a Ray cluster that only this process can use, and that reaches nothing beyond this machine.

Ray has no public settings for all of that, so the private names that we use are all here. Check them when Ray
is upgraded: one that is gone raises, and no cluster starts.
"""

import contextlib
import os
import secrets
from collections.abc import Iterator, Mapping
from tempfile import TemporaryDirectory
from typing import Any

import ray
from ray._private import ray_constants
from ray._private.node import Node
from ray._raylet import AuthenticationTokenLoader, Config


@contextlib.contextmanager
def local_cluster(**init_options: Any) -> Iterator[None]:
    """Start a cluster and connect to it. Call `ray.shutdown` before leaving, which removes its files."""
    variables = {
        "RAY_AUTH_MODE": "token",
        "RAY_AUTH_TOKEN": secrets.token_hex(),  # or Ray would leave one in ~/.ray for every later cluster
        "RAY_USAGE_STATS_ENABLED": "0",
        ray_constants.ENABLE_RAY_CLUSTERS_ENV_VAR: "0",  # which keeps it on loopback
    }
    with contextlib.ExitStack() as cleanup:
        # Ray opens its own folder, which has its sockets, to every user. This one around it is closed.
        private = TemporaryDirectory(
            prefix="ray", dir=os.environ.get("RAY_TMPDIR"), ignore_cleanup_errors=True
        )
        folder = f"{cleanup.enter_context(private)}/r"  # short, since a socket's path may have 107 bytes
        cleanup.callback(_reload_authentication)
        with (
            _environment(variables),  # Ray's processes inherit it as they start
            _replaced(ray_constants, "ENABLE_RAY_CLUSTER", False),  # read when Ray was imported
            # Even with the dashboard and usage reports off, this process asks the clouds' metadata addresses
            # where it runs. It has no other job then.
            _replaced(Node, "start_api_server", lambda *_, **__: None),
        ):
            _reload_authentication()
            # On a machine with TPUs, Ray would ask Google's metadata address about them.
            ray.init("local", include_dashboard=False, resources={"TPU": 0}, _temp_dir=folder, **init_options)
        yield


def _reload_authentication() -> None:
    """Have this process take the mode and the token from the environment again. Ray keeps the first."""
    Config.initialize("")
    AuthenticationTokenLoader.instance().reset_cache()


@contextlib.contextmanager
def _environment(variables: Mapping[str, str]) -> Iterator[None]:
    before = {name: os.environ[name] for name in variables if name in os.environ}
    os.environ.update(variables)
    try:
        yield
    finally:
        for name in variables.keys() - before.keys():
            os.environ.pop(name, None)
        os.environ.update(before)


@contextlib.contextmanager
def _replaced(owner: object, name: str, value: object) -> Iterator[None]:
    before = getattr(owner, name)
    setattr(owner, name, value)
    try:
        yield
    finally:
        setattr(owner, name, before)
