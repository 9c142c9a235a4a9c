"""Run by test_ray.py, inside namespaces where any process is ours and nothing else can be reached."""

import os
import secrets
import subprocess
import sys
import time
from pathlib import Path

import psutil
import pytest

import pagecast
from scripts.bench.served import MODEL, serve
from tests.hub.stand_in import Hub, environment_for
from tests.runtime.distributed.contract import check_adapter, check_default_mode, check_same_tokens, is_gone
from tests.runtime.server.clients import call, client_of, wait_until

ARTIFACT = Path(os.environ["ARTIFACT"])
HEAD, OTHER = "10.77.0.1", "10.77.0.2"
RAY = [sys.executable, "-m", "ray.scripts.scripts"]
EVERY_INTERFACE = "RAY_ENABLE_WINDOWS_OR_OSX_CLUSTER"
os.environ[EVERY_INTERFACE] = "0"  # for this process's own cluster; Ray reads it when imported


def others():
    return [p for p in psutil.process_iter() if p.pid not in (1, os.getpid()) and not is_gone(p)]


@pytest.fixture
def user_cluster_stays_offline(monkeypatch, tmp_path):
    """For a cluster that the test starts as a user would. Without these, Ray calls other hosts."""
    (tmp_path / "ray_bootstrap_config.yaml").write_text("{}")
    monkeypatch.setenv("HOME", str(tmp_path))
    monkeypatch.setenv("RAY_USAGE_STATS_REPORT_URL", "http://127.0.0.1:1")


WATCHER = """
import os, sys

def watch(event, arguments):
    if event in ("socket.connect", "socket.sendto", "socket.getaddrinfo", "socket.gethostbyname"):
        address = arguments[0 if "get" in event else 1]
        host = address[0] if isinstance(address, tuple) else address
        if host not in (None, "", "127.0.0.1", "::1", "localhost") and not str(host).startswith("/"):
            note(f"blocked {host}")
            raise OSError("blocked")

def note(line):
    with open(os.environ["WATCHED"], "a") as log:
        print(line, *sys.orig_argv[1:3], file=log)

sys.addaudithook(watch)
note("watching")
"""
OWNER = """
import os, sys, pagecast, ray

before = dict(os.environ)
with pagecast.load(sys.argv[1], executor="ray") as llm:
    llm.generate(["one"], max_tokens=2)
    changed = [name for name in os.environ if os.environ[name] != before.get(name) and name.startswith("RAY")]
    print(ray.get_runtime_context().gcs_address, *changed, flush=True)
    input()
"""
NEIGHBOUR = (
    "import sys, ray._raylet; ray._raylet.GcsClient(address=sys.argv[1]).get_all_node_info(timeout=20)"
)


def test_local_cluster_calls_no_other_host_and_admits_nobody_else(tmp_path):
    """Each of its Python processes gets a hook that records and blocks any call beyond loopback."""
    (tmp_path / "sitecustomize.py").write_text(WATCHER)
    home, log, temp = Path.home(), tmp_path / "watched", Path(os.environ["RAY_TMPDIR"])
    path = os.pathsep.join(filter(None, [str(tmp_path), os.environ.get("PYTHONPATH")]))
    lax = {"RAY_AUTH_MODE": "disabled", EVERY_INTERFACE: "1"}
    environment = os.environ | lax | {"PYTHONPATH": path, "WATCHED": str(log)}
    files, pipes = {*home.iterdir(), *temp.iterdir()}, {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE}
    with subprocess.Popen(
        [sys.executable, "-c", OWNER, ARTIFACT], env=environment, text=True, **pipes
    ) as owner:
        address, *changed = owner.stdout.readline().split()
        assert address.startswith("127.0.0.1:") and not changed
        assert not any("dashboard.py" in " ".join(process.cmdline()) for process in others())
        assert {folder.stat().st_mode & 0o077 for folder in set(temp.iterdir()) - files} == {0}
        for guess in ({}, {"RAY_AUTH_MODE": "token", "RAY_AUTH_TOKEN": "guess"}):
            command = [sys.executable, "-c", NEIGHBOUR, address]
            refused = subprocess.run(command, env=environment | guess, capture_output=True, text=True)
            assert refused.returncode and "authentication" in refused.stderr.lower(), refused.stderr
        owner.communicate("\n")
    assert owner.returncode == 0
    assert "default_worker.py" in log.read_text() and "blocked" not in log.read_text(), log.read_text()
    assert {*home.iterdir(), *temp.iterdir()} == files


def test_local_cluster_gives_the_same_tokens_and_ends_with_its_last_user(tmp_path, request):
    with pagecast.load(ARTIFACT, executor="ray") as llm:
        import ray

        assert llm.generate(["one"], max_tokens=2, ignore_eos=True)[0].finish_reason == "length"
        assert ray.is_initialized()
    wait_until(lambda: not others())

    request.getfixturevalue("user_cluster_stays_offline")
    ray.init("local", num_cpus=2, include_dashboard=False)
    try:
        for stages in (2, 3, 4):
            check_same_tokens(ARTIFACT, executor="ray", stages=stages)
        check_default_mode(ARTIFACT, executor="ray", stages=2)
        check_adapter(ARTIFACT, tmp_path / "lora", executor="ray", stages=2)
        wait_until(lambda: ray.available_resources().get("CPU") == 2)
    finally:
        ray.shutdown()


def test_local_cluster_fetches_from_the_hub_and_dies_with_a_killed_server(tmp_path, monkeypatch):
    with Hub() as hub:
        monkeypatch.delenv("HF_HUB_OFFLINE")
        for name, value in environment_for(hub, tmp_path).items():
            monkeypatch.setenv(name, value)
        subprocess.run([sys.executable, "-m", "pagecast", "publish", ARTIFACT, "me/deep"], check=True)
        with serve("me/deep", "--stages=2", "--executor=ray") as server:
            assert client_of(server).completions.create(model=MODEL, prompt="one", max_tokens=2).choices
            assert len(others()) > 4
    wait_until(lambda: not others())


@pytest.fixture
def other_node(monkeypatch, user_cluster_stays_offline):
    """A cluster of two one-CPU nodes, each in a network namespace. Killing the result loses the second."""
    for name, value in (
        ("initial_delay_ms", 0),
        ("period_ms", 1000),
        ("timeout_ms", 3000),
        ("failure_threshold", 3),
    ):
        monkeypatch.setenv(f"RAY_health_check_{name}", str(value))
    monkeypatch.setenv("RAY_AUTH_MODE", "token")
    monkeypatch.setenv("RAY_AUTH_TOKEN", secrets.token_hex())
    monkeypatch.setenv(EVERY_INTERFACE, "1")
    flags = "--num-cpus=1 --object-store-memory=100000000 --disable-usage-stats"
    script = f"""read go; ip link set lo up; ip addr add {OTHER}/24 dev far; ip link set far up
        exec {" ".join(RAY)} start --address={HEAD}:6379 --node-ip-address={OTHER} {flags} --block"""
    unshare = ["unshare", "--net", "--pid", "--fork", "--kill-child", "--mount-proc", "sh", "-c", script]
    with subprocess.Popen(unshare, stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True) as node:
        try:
            wait_until(lambda: psutil.Process(node.pid).children())
            link = (
                f"ip link add near type veth peer name far netns {node.pid}; ip addr add {HEAD}/24 dev near"
            )
            # The head's address must outlast the link, which goes with the other node.
            subprocess.run(
                ["sh", "-ec", f"{link}; ip addr add {HEAD}/32 dev lo; ip link set near up"], check=True
            )
            head = [
                "start",
                "--head",
                f"--node-ip-address={HEAD}",
                "--include-dashboard=false",
                *flags.split(),
            ]
            subprocess.run([*RAY, *head], check=True)
            print(file=node.stdin, flush=True)
            assert any("runtime started" in line for line in node.stdout)
            yield node
        finally:
            node.kill()


def test_two_nodes_serve_the_openai_client_and_survive_losing_one(other_node):
    flags = ["--stages=2", "--executor=ray", f"--ray-address={HEAD}:6379", "--precision=exact", "--draft=off"]
    ask = {
        "model": MODEL,
        "prompt": "one",
        "max_tokens": 240,
        "temperature": 0,
        "extra_body": {"ignore_eos": True},
    }
    with serve(ARTIFACT, *flags) as server:
        assert f"on {HEAD}" in server.log
        assert f"on {OTHER}" in server.log
        client = client_of(server)
        expected = client.completions.create(**ask).choices[0].text

        stream = client.completions.create(**ask, stream=True)
        first, started = next(stream), time.monotonic()
        other_node.kill()
        wait_until(lambda: call(server, "/health")[0] == 503)
        assert "".join(chunk.choices[0].text for chunk in (first, *stream)) == expected
        assert call(server, "/health")[0] == 200
        print(f"Recovered in {time.monotonic() - started:.0f} s")
        assert any("_Actor" in process.name() for process in others())
    wait_until(lambda: not any("_Actor" in process.name() for process in others()))
