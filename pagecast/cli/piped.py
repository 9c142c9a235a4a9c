"""Reading the text that is piped or redirected into a command."""

import errno
import select
import sys
import threading
from collections.abc import Iterator
from contextlib import contextmanager

import click

from pagecast.manifests import names
from pagecast.manifests.artifact import Artifact
from pagecast.manifests.errors import RequestError
from pagecast.manifests.text import decode_start, decode_text

_NOTICE = "Waiting for the end of stdin, which is part of the prompt. To leave it out, add < /dev/null."
_NOTICE_SECONDS = 2.0
_BLOCK_BYTES = 1 << 17
_MAX_TOKEN_BYTES = 4096  # this bounds the input for a tokenizer that makes no tokens of white space


def read_piped_text(artifact: Artifact) -> str | None:
    """All of stdin, or None if it is a terminal. Text far past the model's context is refused unread."""
    if sys.stdin is None:  # it is closed
        return ""
    if sys.stdin.isatty():
        return None
    data, next_check = bytearray(), _BLOCK_BYTES
    try:
        with _notice_if_slow():
            while block := _read_block():
                data += block
                if len(data) >= next_check:
                    _refuse_far_too_long(bytes(data), artifact)
                    next_check *= 4
        return decode_text(bytes(data))
    except UnicodeError:
        raise RequestError("The piped prompt is not UTF-8 text. Save it as UTF-8.") from None


def _read_block() -> bytes:
    try:
        while (block := sys.stdin.buffer.read(_BLOCK_BYTES)) is None:  # a pipe that does not block
            select.select([sys.stdin], [], [])
    except OSError as error:
        if error.errno == errno.EBADF:  # nohup leaves stdin open for writing only
            return b""
        raise RequestError(f"stdin cannot be read: {error.strerror}. Add < /dev/null.") from None
    return block


def _refuse_far_too_long(data: bytes, artifact: Artifact) -> None:
    """`data` is the start of the input, and may end inside a character."""
    from pagecast.runtime.text.prompts import context_limit
    from pagecast.runtime.text.tokenizer.tokenizer import Tokenizer, refuse_far_too_long

    text, limit = decode_start(data), context_limit(artifact)
    refuse_far_too_long(Tokenizer(artifact.folder / names.TOKENIZER), text, limit)
    limit.check(len(data) // _MAX_TOKEN_BYTES)


@contextmanager
def _notice_if_slow() -> Iterator[None]:
    timer = threading.Timer(_NOTICE_SECONDS, click.echo, [_NOTICE], {"err": True})
    timer.start()
    try:
        yield
    finally:
        timer.cancel()
