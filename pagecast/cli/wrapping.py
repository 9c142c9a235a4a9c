"""Printing a reply as it comes, with lines that break between words."""

import os
import re
from typing import TextIO

import click
from wcwidth import wcwidth

from pagecast.manifests.errors import printable

_CONTROLS = re.compile(r"[\0-\x08\x0b-\x1f\x7f-\x9f]")
_TAB = 8


class Printer:
    """On a terminal, it wraps and spells out escapes. Anywhere else, text is written as it is."""

    def __init__(self, stream: TextIO, *, dim: bool = False) -> None:
        self._stream, self._dim = stream, dim
        self._width = os.get_terminal_size(stream.fileno()).columns if stream.isatty() else None
        self._column, self._spaces, self._word = 0, "", ""
        """The last two are held back until the word has ended."""

    def write(self, text: str) -> None:
        if self._width is not None:
            text = _CONTROLS.sub(lambda control: printable(control[0]), text.replace("\r", ""))
            text = "".join(map(self._add, text)) if self._width else text
        if self._dim and text.strip():
            click.secho(text, self._stream, nl=False, dim=True)  # click drops the style in a pipe
        else:
            click.echo(text, self._stream, nl=False, color=True)

    def _add(self, character: str) -> str:
        """What can be shown once this has come."""
        if character == "\n":
            shown = self._place() + "\n"
            self._column, self._spaces = 0, ""
        elif character in " \t":
            shown = self._place()
            self._spaces += character
        elif wcwidth(character) == 2:  # such scripts have no spaces, and may break anywhere
            shown, self._word = self._place(), character
            shown += self._place()
        else:
            self._word += character
            shown = self._place() if len(self._word) == self._width else ""
        return shown

    def _place(self) -> str:
        if not (self._word and self._width):
            return ""
        word, spaces, self._word, self._spaces = self._word, self._spaces, "", ""
        start = len((" " * self._column + spaces).expandtabs(_TAB))
        length = sum(max(0, wcwidth(character)) for character in word)
        if start + length > self._width and start:
            self._column = length
            return f"\n{word}"
        self._column = start + length
        return spaces + word
