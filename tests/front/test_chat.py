"""The chat, typed into a pseudo-terminal and read from an emulated screen."""

import io
import json
import os
import pty
import random
import select
import shlex
import subprocess
import sys
import termios
import textwrap
from contextlib import contextmanager
from itertools import pairwise

import pyte
import pytest
from click.testing import CliRunner

from pagecast.cli import command
from pagecast.cli.display import show_progress
from pagecast.cli.wrapping import Printer
from tests.checkpoints import SMOL, tiny_tokenizer
from tests.vision_models import converted, noise

UP = "\x1b[A"


class Terminal:
    def __init__(self, columns=200):
        self.keyboard, self.device = pty.openpty()
        termios.tcsetwinsize(self.device, (200, columns))
        self._screen = pyte.Screen(columns, 200)
        self._screen.write_process_input = lambda text: os.write(self.keyboard, text.encode())
        self._stream = pyte.ByteStream(self._screen)

    @property
    def lines(self):
        return "\n".join(line.rstrip() for line in self._screen.display).strip().splitlines()

    def read_until(self, condition):
        while not condition():
            assert select.select([self.keyboard], [], [], 60)[0], self.lines
            self._stream.feed(os.read(self.keyboard, 1 << 16))

    def enter(self, keys):
        """Returns the lines that were printed before the next prompt."""
        before = len(self.lines)
        os.write(self.keyboard, keys.encode() + b"\r")
        self.read_until(lambda: len(self.lines) > before and self.lines[-1] == ">>>")
        return [line for line in self.lines[before:-1] if not line.startswith("...")]


@contextmanager
def chat(folder, *flags, columns=200, stdout=subprocess.PIPE):
    """Yields the terminal, and a list that has each reply's JSON once the chat has ended."""
    terminal, replies = Terminal(columns), []
    arguments = [sys.executable, "-m", "pagecast", "run", folder, *flags]
    streams = {"stdin": terminal.device, "stdout": stdout or terminal.device, "stderr": terminal.device}
    with subprocess.Popen(arguments, env=os.environ | {"TERM": "xterm"}, **streams) as process:
        try:
            terminal.read_until(lambda: terminal.lines[-1:] == [">>>"])
            yield terminal, replies
            os.write(terminal.keyboard, b"\x04")
            replies += map(json.loads, (process.communicate(timeout=60)[0] or b"").splitlines())
            assert process.returncode == 0
        finally:
            process.kill()
            os.close(terminal.keyboard), os.close(terminal.device)


def prompts_of(replies):
    return [tiny_tokenizer().decode(reply["prompt_token_ids"]) for reply in replies]


@pytest.mark.slow
def test_a_paste_is_one_message_and_only_messages_reach_the_model(artifact):
    with chat(artifact(), "--json", "--max-tokens=2") as (terminal, replies):
        terminal.enter("\x1b[200~  one\r\n/clear\rtwo\x1b[201~")
        assert "2 tokens" in terminal.enter("/stats")[1]
        assert "Did you mean /system?" in terminal.enter("/sytem Be brief")[0]
        assert "must be a number" in terminal.enter("/set max_tokens many")[0]
        assert "temperature" in terminal.enter("/set temperature -1")[0]
        assert "no setting" in terminal.enter("/set heat 1")[0]
        assert "model that reads them" in terminal.enter("/image a.png")[0]
        assert terminal.enter("/set max-tokens=3") == ["max_tokens 3"]
        terminal.enter("/clear"), terminal.enter("/system Be brief"), terminal.enter("/usr/bin is what?")
    assert prompts_of(replies) == [
        "user\n  one\n/clear\ntwo\nassistant\n",
        "system\nBe brief\nuser\n/usr/bin is what?\nassistant\n",
    ]
    assert [len(reply["token_ids"]) for reply in replies] == [2, 3]


@pytest.mark.slow
def test_the_history_lasts_in_a_private_file_unless_it_is_off(artifact, tmp_path, monkeypatch):
    monkeypatch.setenv("XDG_STATE_HOME", str(tmp_path))
    for flags, keys in ((), "kept"), (("--no-history",), "secret"), ((), UP):
        with chat(artifact(), "--json", "--max-tokens=1", *flags) as (terminal, replies):
            terminal.enter(keys)
    assert prompts_of(replies) == ["user\nkept\nassistant\n"]
    assert (tmp_path / "pagecast/history").stat().st_mode & 0o777 == 0o600


@pytest.mark.slow
def test_an_image_goes_with_the_next_message_alone(made_once, tmp_path):
    noise(64, 64).save(path := tmp_path / "my scan.png")
    with chat(converted(made_once, "idefics3")[1], "--json", "--max-tokens=1") as (terminal, replies):
        assert "Error" in terminal.enter("/image missing.png")[0]
        for line in ("Hi", "/clear", f"/image '{path}'", "Hi", "/clear", "Hi"):
            terminal.enter(line)
    plain, with_image, after = (reply["prompt_token_ids"] for reply in replies)
    assert plain == after and len(with_image) > len(plain)


@pytest.mark.slow
def test_a_reply_on_the_screen_has_whole_words(artifact):
    with chat(artifact(SMOL), "--max-tokens=40", columns=23, stdout=None) as (terminal, _):
        lines = terminal.enter("Describe Paris.")
    reply = CliRunner().invoke(command, ["run", str(artifact(SMOL)), "Describe Paris.", "--max-tokens=6"])
    assert " ".join(lines).startswith(reply.stdout.strip())
    assert len(lines) > 4 and lines == textwrap.wrap(" ".join(lines), 23, break_on_hyphens=False)


def shown(pieces, columns):
    terminal = Terminal(columns)
    with os.fdopen(terminal.device, "w") as stream:
        printer = Printer(stream)
        for piece in (*pieces, "\nend\n"):
            printer.write(piece)
        terminal.read_until(lambda: terminal.lines[-1:] == ["end"])
    os.close(terminal.keyboard)
    return terminal.lines[:-1]


@pytest.mark.parametrize("seed", range(5))
def test_lines_break_as_textwraps_do_however_the_text_is_cut(seed):
    rng = random.Random(seed)
    text = " ".join("é" * rng.randint(1, 12) for _ in range(60))
    cuts = [0, *sorted(rng.sample(range(len(text)), 100)), len(text)]
    assert shown([text[a:b] for a, b in pairwise(cuts)], 20) == textwrap.wrap(text, 20)


def test_a_models_escapes_are_spelt_out_on_a_terminal_and_kept_in_a_pipe():
    assert shown(["a\x1b", "[2Jb"], 40) == ["a\\x1b[2Jb"]
    Printer(pipe := io.StringIO()).write(text := "a\x1b[2Jb " * 99)
    assert pipe.getvalue() == text


def test_progress_is_a_bar_on_a_terminal_and_plain_lines_in_a_pipe(monkeypatch):
    def work():
        with show_progress() as report:
            report("Reading"), report("Rounding", 0, 4), report("Rounding", 3, 4)

    terminal = Terminal()
    with os.fdopen(terminal.device, "w") as stream:
        monkeypatch.setattr(sys, "stderr", stream)
        work()
        terminal.read_until(lambda: "Rounding 100%" in "".join(terminal.lines))
    os.close(terminal.keyboard)
    monkeypatch.setattr(sys, "stderr", pipe := io.StringIO())
    work()
    assert pipe.getvalue() == "Reading...\nRounding...\n"


@pytest.mark.parametrize("name", command.commands)
def test_help_leads_with_examples_that_parse_and_groups_every_flag(name):
    subcommand = command.commands[name]
    _, examples, *sections = CliRunner().invoke(command, [name, "--help"]).stdout.split("\n\n")
    assert examples.startswith(f"Examples:\n  pagecast {name}")
    for example in examples.splitlines()[1:]:
        subcommand.make_parser(command.context_class(subcommand)).parse_args(shlex.split(example)[2:])
    assert max(section.count("\n  -") for section in sections) <= 9
    flags = [flag for parameter in subcommand.params for flag in parameter.opts if flag.startswith("--")]
    assert all(flag in "".join(sections) for flag in flags)
