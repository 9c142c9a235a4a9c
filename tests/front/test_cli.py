import json
import os
import pty
import subprocess
import sys

import pytest
from click.testing import CliRunner

from pagecast.cli import command
from tests.checkpoints import SMOL, tiny_tokenizer

COMMAND = [sys.executable, "-m", "pagecast"]


def cli(*arguments, **keywords):
    return subprocess.run([*COMMAND, *map(str, arguments)], capture_output=True, timeout=300, **keywords)


def invoke(*arguments, piped=b""):
    """Run a command in this process, where that shows as much. An unexpected error is raised."""
    return CliRunner().invoke(command, list(map(str, arguments)), input=piped, catch_exceptions=False)


def cli_json(*arguments, piped=b""):
    result = invoke(*arguments, "--json", piped=piped)
    assert result.exit_code == 0, result.stderr
    return json.loads(result.stdout)


@pytest.mark.slow
def test_convert_shows_only_its_own_progress_and_writes_nothing_at_home(checkpoint, tmp_path):
    (home := tmp_path / "home").mkdir()
    # Under CI=true OpenVINO holds its telemetry back by itself, and the test could not fail.
    environment = {k: v for k, v in os.environ.items() if k not in ("CI", "OPENVINO_TELEMETRY_OPTOUT")}
    result = cli(
        "convert", checkpoint("llama"), "-o", tmp_path / "out", env=environment | {"HOME": str(home)}
    )
    assert result.returncode == 0, result.stderr
    assert b"KL 0.00" in result.stdout
    assert all(line.endswith(b"...") or line.startswith(b"Using ") for line in result.stderr.splitlines()), (
        result.stderr
    )
    assert not list(home.iterdir())


@pytest.mark.slow
def test_run_prints_only_the_answer(artifact):
    result = cli("run", artifact(SMOL), "What is the capital of France?", "--max-tokens", 7)
    assert result.stdout == b"The capital of France is Paris.\n"


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_run_reads_a_piped_prompt(artifact, encoding):
    piped = cli_json("run", artifact(), "--raw", "--max-tokens", 2, piped="é\r\n".encode(encoding))
    assert len(piped["prompt_token_ids"]) == len("é".encode())


@pytest.mark.parametrize(
    ("piped", "flags", "expected"),
    [
        (b"  It is\nplum.\n", [], "user\n  It is\nplum.\n\nWhich?\nassistant\n"),
        ("  It is\r\nplum.\r\n".encode("utf-16"), [], "user\n  It is\nplum.\n\nWhich?\nassistant\n"),
        (b"\xef\xbb\xbfIt is plum.\r\n", ["--raw"], "It is plum.\nWhich?"),
        (b"", [], "user\nWhich?\nassistant\n"),
        (b"\n", [], "user\nWhich?\nassistant\n"),
    ],
)
def test_a_pipe_and_an_argument_both_reach_the_model(artifact, piped, flags, expected):
    reply = cli_json("run", artifact(), "Which?", *flags, "--max-tokens=1", piped=piped)
    assert tiny_tokenizer().decode(reply["prompt_token_ids"]) == expected


@pytest.mark.slow
@pytest.mark.parametrize("blocking", [True, False])
def test_a_slow_pipe_is_announced_and_read_to_its_end(artifact, blocking):
    source, sink = os.pipe()
    os.set_blocking(source, blocking)
    os.write(sink, b"one ")
    arguments = [*COMMAND, "run", artifact(), "three", "--raw", "--json", "--max-tokens=1"]
    with subprocess.Popen(arguments, stdin=source, stdout=subprocess.PIPE, stderr=subprocess.PIPE) as run:
        notice = run.stderr.readline()
        os.write(sink, b"two "), os.close(sink), os.close(source)
        assert b"Waiting for the end of stdin" in notice
        assert tiny_tokenizer().decode(json.load(run.stdout)["prompt_token_ids"]) == "one two three"


@pytest.mark.slow
@pytest.mark.parametrize(
    ("line", "message"),
    [
        ('"$@" Hi <&-', ""),
        ('"$@" Hi 0>/dev/null', ""),  # as nohup leaves it
        ('"$@" <&-', "The prompt is empty"),
        ('yes | "$@" Hi', "context holds 256"),
        ('"$@" Hi < /dev/urandom', "not UTF-8 text"),
    ],
)
def test_run_ends_whatever_its_stdin_is(artifact, line, message):
    arguments = ["sh", "-c", line, "sh", *COMMAND, "run", artifact(), "--max-tokens=1"]
    result = subprocess.run(arguments, capture_output=True, timeout=300)
    assert result.returncode == bool(message)
    assert message in result.stderr.decode() and b"Traceback" not in result.stderr


@pytest.mark.slow
def test_chat_remembers_the_conversation_until_cleared(artifact):
    keyboard, terminal = pty.openpty()
    os.write(keyboard, b"one\ntwo\n/clear\none\n/exit\n")
    result = cli("run", artifact(), "--max-tokens", 3, "--json", stdin=terminal)
    os.close(keyboard), os.close(terminal)
    lines = [line[line.index(b"{") :] for line in result.stdout.splitlines() if b"{" in line]
    first, second, third = (json.loads(line)["prompt_token_ids"] for line in lines)
    assert first == third == second[: len(first)] != second


@pytest.mark.slow
def test_chat_commands_never_reach_the_model(artifact):
    keyboard, terminal = pty.openpty()
    os.write(keyboard, b"/help\n/quit\n/exit\n")
    result = cli("run", artifact(), "--json", stdin=terminal)
    os.close(keyboard), os.close(terminal)
    assert b"{" not in result.stdout
    assert result.stderr.count(b"/clear forgets") == 3
    assert b"There is no command /quit" in result.stderr


def test_a_shortened_flag_is_answered_with_the_whole_one():
    assert "--temperature" in invoke("run", "model", "--temp", 0).stderr.splitlines()[-1]


def test_inspect_gives_the_manifest_and_the_memory(artifact):
    one, many = (cli_json("inspect", artifact(), "--users", users, "--context", 64) for users in (1, 8))
    assert one["quality"]["kl"] > 0
    assert many["memory"]["kv_cache"] == 8 * one["memory"]["kv_cache"]
    assert "2 layers of 2 KV heads of size 32" in invoke("inspect", artifact()).stdout


def test_verify_measures_again_against_the_source(artifact, checkpoint):
    recorded = cli_json("verify", artifact())["quality"]["kl"]
    measured = cli_json("verify", artifact(), "--against", checkpoint("llama"))["quality"]["kl"]
    assert measured == pytest.approx(recorded)


def test_bench_reports_three_speeds_and_the_acceptance_of_drafts(artifact):
    report = cli_json("bench", artifact(), "--prompt-tokens", 64, "--rounds", 1, "--draft", artifact())
    speeds, drafted = report["tokens_per_second"], report["speculation"]["prose"]
    assert 0 < drafted["accepted_tokens"] <= drafted["draft_tokens"]
    assert [key for key, speed in speeds.items() if speed["median"] > 0] == [
        "prefill",
        "decode",
        "batched_decode",
    ]


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        (["run", "nowhere", "hi"], "no folder nowhere"),
        (["run", "MODEL", "hi", "--kv-cache-gib", "-1"], "--kv-cache-gib"),
        (["run", "MODEL", "hi", "--temperature", "nan"], "temperature"),
        (["run", "MODEL", ""], "empty"),
        (["run", "MODEL", "\udcff"], "UTF-8"),
        (["inspect", "MODEL", "--context", "999"], "holds 256"),
        (["convert", "anything", "-o", "MODEL"], "--force"),
    ],
)
def test_a_failure_is_one_clear_message(artifact, arguments, message):
    result = invoke(*(artifact() if argument == "MODEL" else argument for argument in arguments))
    assert (result.exit_code, result.stdout) == (1, "")
    assert message in result.stderr.splitlines()[-1]
    assert "Traceback" not in result.stderr


@pytest.mark.parametrize(
    "arguments",
    [
        "run ~nobody-at-all/model Hi",
        "inspect ~nobody-at-all/model",
        "verify ~nobody-at-all/model",
        "convert ~nobody-at-all/source -o out",
        "batch model ~nobody-at-all/requests.jsonl -o out.jsonl",
        "serve --config ~nobody-at-all/serve.toml",
        "remove ~nobody-at-all/model",
    ],
)
def test_a_path_in_the_home_of_an_unknown_user_is_refused_by_name(arguments, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    result = invoke(*arguments.split())
    assert result.exit_code == 1 and "~nobody-at-all" in result.stderr


def test_a_folder_whose_name_begins_with_a_tilde_is_used_as_typed(artifact, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    cli_json("run", artifact(), "Hi", "--max-tokens=1", "--prompt-cache=~nobody-at-all")
    assert (tmp_path / "~nobody-at-all").is_dir()
