"""What `serve` makes of its file and its variables, short of serving."""

import pytest
from click.testing import CliRunner

from pagecast.cli import command
from pagecast.cli.serve import _deployment, serve
from pagecast.manifests.errors import OptionError

FILE = """
port = 9000
max-queue = 7
kv_cache_gib = 0.5
prefix_caching = true
weight_cache = false
truncate = true
api_key = ["0é1", "b"]
prompt_cache = "prompts"

[models.chat]
model = "./smol"
adapters = { sql = "me/sql" }

[models."qwen3.5"]
model = "me/qwen:int4"
"""


def read(*arguments):
    return _deployment(serve.make_context("serve", list(map(str, arguments))))


@pytest.fixture
def file(tmp_path):
    (path := tmp_path / "serve.toml").write_text(FILE)
    return path


def test_a_file_gives_flags_models_and_adapters_with_paths_from_its_own_folder(file):
    found = read("--config", file)
    assert (found.port, found.settings.max_queue, found.settings.truncate) == (9000, 7, True)
    assert found.settings.policy.api_keys == ["0é1", "b"]
    assert (found.options.kv_cache_gib, found.options.weight_cache) == (0.5, False)
    assert found.options.prompt_cache == str(file.parent / "prompts")
    assert found.wanted.models == [str(file.parent / "smol"), "me/qwen:int4"]
    assert (found.wanted.names, found.wanted.adapters) == (["chat", "qwen3.5"], {"sql": "me/sql"})


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
def test_a_file_that_windows_saved_is_the_same(file, encoding):
    expected = read("--config", file)
    file.write_text(FILE, encoding, newline="\r\n")
    assert read("--config", file) == expected


def test_a_flag_beats_its_variable_and_that_beats_the_file(file, monkeypatch):
    for name, value in {"CONFIG": file, "PORT": 1, "MAX_QUEUE": 2, "KV_CACHE_GIB": 3}.items():
        monkeypatch.setenv(f"PAGECAST_{name}", str(value))
    found = read("--port=4")
    assert (found.port, found.settings.max_queue, found.options.kv_cache_gib) == (4, 2, 3)
    assert read("--kv-cache-gib=5").options.kv_cache_gib == 5


def test_every_flag_has_its_variable(monkeypatch):
    values = {
        "host": ["::1"],
        "port": ["1"],
        "api-key": ["a, b", "c"],
        "allowed-host": ["a", "b"],
        "cors-origin": ["https://a.example", "https://b.example"],
        "adapter": ["a=./my a", "b=./b"],
        "name": ["x", "y"],
        "max-queue": ["3"],
        "drain-seconds": ["0"],
        "log-level": ["debug"],
        "threads": ["1"],
    }
    expected = read("m", "--truncate", *(f"--{flag}={x}" for flag, each in values.items() for x in each))
    for flag, each in (values | {"truncate": ["1"], "no-auth": ["true"]}).items():
        monkeypatch.setenv("PAGECAST_" + flag.upper().replace("-", "_"), "\n".join(each))
    assert read("m") == expected
    assert serve.make_context("serve", ["m"]).params["no_auth"] is True
    assert CliRunner().invoke(command, ["serve", "--help"]).stdout.count("PAGECAST_") >= len(serve.params) - 1


def test_the_variable_that_kubernetes_sets_for_a_service_is_no_port(monkeypatch):
    monkeypatch.setenv("PAGECAST_PORT", "tcp://10.0.0.1:80")
    assert read("m").port == 8000
    monkeypatch.setenv("PAGECAST_PORT", "eighty")
    with pytest.raises(OptionError, match="PAGECAST_PORT is invalid"):
        read("m")


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("prot = 1", "Did you mean port?"),
        ("port = 70000", "port in .* is invalid"),
        ("port = 1.5", "port in .* is invalid"),
        ("port = [1]", "one value"),
        ("api_key = 123", "a text in quotes"),
        ('api_key = ""', "empty"),
        ("api_key = []", "empty"),
        ('no_auth = "maybe"', "no_auth in .* is invalid"),
        ("max_queue = 1\nmax-queue = 2", "twice"),
        ("host = “a”", "line 1.*straight quotes"),
        ('model = "a"', "outside a model's table"),
        ('[[models]]\nmodel = "a"', "a table for each model"),
        ('[models.qwen3.5]\nmodel = "a"', "Quote a name with a dot"),
        ('[models.a]\nmodel = "a"\nport = 1', "above the first table"),
        ('[models.a]\nmodel = "a"\nadapters = ["b"]', "must name folders"),
        ("#" * (2 << 20), "is over"),
    ],
    ids=lambda text: text[:30],
)
def test_a_bad_file_is_refused_with_its_cause(file, text, cause):
    file.write_text(text)
    with pytest.raises(OptionError, match=cause):
        read("--config", file)


def test_models_come_from_the_file_or_the_command_line_and_not_both(file):
    with pytest.raises(OptionError, match="drop MODEL"):
        read("--config", file, "another")
    file.write_text("port = 1")
    assert read("--config", file, "another").wanted.models == ("another",)
    assert "Give a MODEL" in CliRunner().invoke(command, ["serve", "--config", str(file)]).stderr
