"""The chat in a terminal: its prompt, its history and its commands."""

import difflib
import logging
import os
import re
import shlex
import sys
from collections.abc import Callable
from pathlib import Path
from typing import Any, NamedTuple, cast

import click
from prompt_toolkit import PromptSession
from prompt_toolkit.completion import WordCompleter
from prompt_toolkit.history import FileHistory, History, InMemoryHistory
from prompt_toolkit.key_binding import KeyBindings
from prompt_toolkit.output import create_output

from pagecast.cli.conversation import Conversation
from pagecast.manifests.errors import ContextLengthError, RequestError, printable
from pagecast.manifests.paths import user_path
from pagecast.runtime.core.params import SamplingKeywords, SamplingParams
from pagecast.runtime.local_images import read_image_file

logger = logging.getLogger(__name__)

_HINT = "Ctrl-C stops a reply, /clear forgets the conversation, /help has more, and Ctrl-D or /exit leaves."
_COMMAND = re.compile(r"(/[\w?-]*)(?:\s+(.*))?", re.DOTALL)
"""So a path or a comment, such as /usr/bin or /* this */, is a message."""
_SETTINGS: dict[str, Callable[[str], Any]] = {
    **dict.fromkeys(("temperature", "top_p", "min_p"), float),
    **dict.fromkeys(("repetition_penalty", "presence_penalty", "frequency_penalty"), float),
    **dict.fromkeys(("top_k", "seed", "max_tokens", "thinking_token_budget"), int),
}


def chat(conversation: Conversation, *, keeps_history: bool) -> None:
    keys = KeyBindings()
    keys.add("escape", "enter")(lambda event: event.current_buffer.insert_text("\n"))
    session = PromptSession[str](
        ">>> ",
        history=_history() if keeps_history else InMemoryHistory(),
        completer=WordCompleter(list(_COMMANDS), sentence=True),
        complete_while_typing=False,
        reserve_space_for_menu=0,
        key_bindings=keys,
        prompt_continuation="... ",
        output=create_output(sys.stderr),
    )
    _say(_HINT)
    while True:
        try:
            if command := _COMMAND.fullmatch(line := session.prompt().rstrip()):
                _run(conversation, command[1], command[2] or "")
            elif line:
                conversation.answer(line if "\n" in line else line.lstrip())
        except EOFError:
            return
        except KeyboardInterrupt:
            _say("")
        except RequestError as error:
            cure = " /clear starts a new conversation." * bool(
                isinstance(error, ContextLengthError) or conversation.images
            )
            _say(f"Error: {printable(str(error))}{cure}")


class _FileHistory(FileHistory):
    def store_string(self, string: str) -> None:
        try:
            super().store_string(string)
        except (OSError, UnicodeError):
            logger.debug("A line was left out of the history.", exc_info=True)


def _history() -> History:
    path = Path(os.environ.get("XDG_STATE_HOME") or user_path("~/.local/state"), "pagecast", "history")
    try:
        path.parent.mkdir(0o700, parents=True, exist_ok=True)
        path.touch(0o600)
        path.chmod(0o600)
    except OSError as error:
        logger.warning("The history is not kept, since %s cannot be written: %s.", path, error.strerror)
        return InMemoryHistory()
    return _FileHistory(path)


def _say(text: str) -> None:
    click.echo(text, err=True)


def _run(conversation: Conversation, name: str, argument: str) -> None:
    if command := _COMMANDS.get("/help" if name == "/?" else name):
        command.run(conversation, argument)
        return
    near = "".join(f" Did you mean {other}?" for other in difflib.get_close_matches(name, _COMMANDS, 1, 0.7))
    _say(f"There is no command {name}.{near} To send it as a message, put a space before it. {_HINT}")


def _set(conversation: Conversation, argument: str) -> None:
    name, *values = re.split(r"[\s=]+", argument)
    if name and (name := name.lstrip("-").replace("-", "_")) not in _SETTINGS:
        raise RequestError(f"There is no setting {name!r:.100}. Choose from: {', '.join(_SETTINGS)}.")
    sampling = {key: value for key, value in conversation.sampling.items() if key != name}
    if values:
        try:
            sampling[name] = _SETTINGS[name](" ".join(values))
        except ValueError:
            example = "40" if _SETTINGS[name] is int else "0.7"
            raise RequestError(f"{name} must be a number, such as {example}.") from None
    SamplingParams.from_keywords(cast(SamplingKeywords, sampling))
    conversation.sampling = sampling
    current = {**conversation.model_defaults, **sampling}
    _say(
        ", ".join(f"{key} {value}" for key, value in current.items() if key in _SETTINGS) or "Nothing is set."
    )


def _system(conversation: Conversation, text: str) -> None:
    if conversation.raw:
        raise RequestError("A system message needs a chat template, which --raw and a base model lack.")
    conversation.system = text or None
    _say("The system message is set." if text else "There is no system message now.")


def _image(conversation: Conversation, text: str) -> None:
    if conversation.raw or not conversation.reads_images:
        raise RequestError("An image needs a model that reads them, and its chat template.")
    if not text:
        raise RequestError("Name the image's file, as in /image scan.png.")
    try:  # a terminal quotes the path of a file that is dropped on it
        paths = [text] if os.path.exists(user_path(text)) else shlex.split(text)  # noqa: PTH110
    except ValueError:
        paths = [text]
    conversation.images += list(map(read_image_file, paths))
    _say("It goes with your next message.")


def _stats(conversation: Conversation, _: str) -> None:
    if not (last := conversation.last):
        _say("There is no reply yet.")
        return
    rate = f" at {last.tokens_per_second:.1f} tokens/s" if last.tokens_per_second else ""
    cached = f"{last.cached_tokens:,} of them cached"
    _say(f"Prompt: {last.prompt_tokens:,} tokens, {cached}, in {last.first_token_seconds:.2f} s.")
    _say(f"Reply: {last.tokens:,} tokens{rate}.")


def _clear(conversation: Conversation, _: str) -> None:
    conversation.turns, conversation.images = [], []


def _help(*_: object) -> None:
    for name, command in _COMMANDS.items():
        _say(f"  {f'{name} {command.arguments}':20}{command.meaning}")
    _say(f"Alt-Enter starts a new line, and a pasted text is one message. {_HINT}")


def _exit(*_: object) -> None:
    raise EOFError


class _Command(NamedTuple):
    run: Callable[[Conversation, str], None]
    arguments: str
    meaning: str


_COMMANDS = {
    "/set": _Command(_set, "[NAME [VALUE]]", "Show, reset or change a setting, such as temperature"),
    "/system": _Command(_system, "[TEXT]", "Set the system message, or remove it"),
    "/image": _Command(_image, "FILE", "Show an image with the next message"),
    "/stats": _Command(_stats, "", "The last reply's tokens and speed"),
    "/clear": _Command(_clear, "", "Forget the conversation"),
    "/help": _Command(_help, "", "Show this"),
    "/exit": _Command(_exit, "", "Leave"),
}
