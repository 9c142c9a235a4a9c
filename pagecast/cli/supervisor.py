"""A server's main thread: it loads the models, loads them again on SIGHUP, and waits for the end."""

import logging
import signal
import socket
import sys
import threading
from collections.abc import Callable
from dataclasses import dataclass
from types import FrameType

import click

from pagecast.cli.models import Loader, Wanted
from pagecast.manifests.errors import OptionError, PagecastError, printable
from pagecast.runtime.options import EngineOptions
from pagecast.runtime.server.serving import Server
from pagecast.runtime.server.settings import Settings

logger = logging.getLogger(__name__)

_POLL_SECONDS = 0.1


@dataclass(frozen=True, kw_only=True)
class Deployment:
    """All that the flags, their variables and a file say."""

    host: str
    port: int
    log_level: str
    settings: Settings
    wanted: Wanted
    options: EngineOptions


class _Stopped(BaseException):
    """The server was told to stop during a reload, which may have minutes to go."""


class Supervisor:
    """The server has a thread of its own, so that it answers while models load."""

    def __init__(self, listener: socket.socket, first: Deployment, *, by_model: bool) -> None:
        self._listener, self._deployment, self._loader = listener, first, Loader()
        self._server = Server([], first.settings, by_model=by_model)
        self._must_reload = self._is_reloading = False
        address, port = listener.getsockname()[:2]
        self._url = f"http://{f'[{address}]' if ':' in address else address}:{port}"

    def run(self, read_again: Callable[[], Deployment] | None) -> None:
        """Serve until SIGTERM or SIGINT. Without `read_again`, SIGHUP ends the process as it ends any."""
        if read_again:
            signal.signal(signal.SIGHUP, self._note_hangup)
        self._listener.listen(self._server.config.backlog)
        thread = threading.Thread(target=self._server.run, args=([self._listener],), name="pagecast-http")
        thread.start()
        try:
            logger.info("Listening at %s while the models load. Its page is there too.", self._url)
            names = self._deploy(self._deployment)
            # The engine's thread wants the GIL in many short turns, and would wait out 5 ms for each.
            sys.setswitchinterval(0.0002)
            for number in (signal.SIGINT, signal.SIGTERM):
                signal.signal(number, self._stop)
            # At any log level, since it tells the port.
            click.echo(printable(f"Serving {names} at {self._url}/v1"), err=True)
            while thread.is_alive():
                thread.join(_POLL_SECONDS)
                if read_again and self._must_reload and not self._server.should_exit:
                    self._reload(read_again)
            if not self._server.should_exit:
                raise PagecastError("The server's thread has failed. The log has the cause.")
        except _Stopped:
            pass
        finally:
            self._server.should_exit = True
            thread.join()

    def _deploy(self, deployment: Deployment) -> str:
        """Returns the names that are now served."""
        models = self._loader.load(deployment.wanted, deployment.options, deployment.settings.truncate)
        self._server.deploy(models, deployment.settings)
        logging.getLogger("pagecast").setLevel(deployment.log_level.upper())
        return ", ".join(name for model in models for name in model.listed_names)

    def _reload(self, read_again: Callable[[], Deployment]) -> None:
        self._must_reload, self._is_reloading = False, True
        try:
            deployment = read_again()
            if (deployment.host, deployment.port) != (self._deployment.host, self._deployment.port):
                raise OptionError("host and port cannot change while the server runs. Restart it.")
            logger.info("Reloaded. Now serving %s.", self._deploy(deployment))
        except (PagecastError, click.ClickException, MemoryError) as error:
            logger.error("The reload failed, and nothing has changed. %s", str(error) or "Out of memory.")
        except Exception:  # whatever it is, the models that run are sound
            logger.exception("The reload failed, and nothing has changed.")
        finally:
            self._is_reloading = False

    def _note_hangup(self, *_: object) -> None:
        self._must_reload = True

    def _stop(self, number: int, frame: FrameType | None) -> None:
        self._server.handle_exit(number, frame)
        if self._is_reloading:
            self._is_reloading = False
            raise _Stopped
