import ctypes
import json
import signal
from pathlib import Path


class Service:
    """For sandbox tests. It has a module of its own, so that a fork server can import it quickly."""

    def run(self, function, *arguments):
        return function(*arguments)


def read_pipe(_, data):
    """A route that stays busy until the named pipe that its body names is opened and closed."""
    return Path(data.decode().strip()).read_bytes()


def run_hostile(parser, data):
    """The route for embeddings, but for bodies that end their worker or meet a fault of ours."""
    from pagecast.runtime.protocols.openai.embeddings import parse

    match json.loads(data)["input"]:
        case "crash":
            ctypes.string_at(0)
        case "fill memory":
            bytearray(3 * 10**9)
        case "fault":
            raise ZeroDivisionError
        case "kill":
            signal.raise_signal(signal.SIGKILL)
        case path if Path(path).is_file():  # kills only once
            Path(path).unlink()
            signal.raise_signal(signal.SIGKILL)
    return parse(parser, data)
