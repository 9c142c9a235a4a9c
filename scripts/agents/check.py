"""Serve a model on loopback, and run each Python client and each coding agent against it."""

import argparse
import os
import subprocess
import sys
from collections.abc import Callable
from functools import partial
from pathlib import Path

from scripts.agents.clients import CLIENTS
from scripts.agents.coding_agents import AGENTS, KEY, CheckFailed, workspace
from scripts.agents.server_log import check_none_failed, check_only_new_tokens_computed, requests_in
from scripts.bench.models import Entry
from scripts.bench.served import serve

_NO_TELEMETRY = {
    "OPENAI_AGENTS_DISABLE_TRACING": "1",
    "LANGSMITH_TRACING": "false",
    "OTEL_SDK_DISABLED": "true",
    "HF_HUB_OFFLINE": "1",
    "HF_HUB_DISABLE_TELEMETRY": "1",
    "DO_NOT_TRACK": "1",
}
_EDIT_TEST = (
    "tests/runtime/server/with_coding_agents.py::test_an_agent_reads_a_file_edits_it_and_ends_its_turn"
)
_QUESTIONS = "What is the capital of France? Answer in one word.", "And of Italy? Answer in one word."


def _environment(url: str) -> dict[str, str]:
    """Nearly nothing is inherited, so that no real key, proxy or tracing setting reaches a client."""
    return _NO_TELEMETRY | {
        "PATH": os.environ["PATH"],
        "OPENAI_BASE_URL": f"{url}/v1",
        "OPENAI_API_KEY": KEY,
        "ANTHROPIC_BASE_URL": url,
        "ANTHROPIC_API_KEY": KEY,
    }


def _check_client(python: Path, name: str, url: str) -> str:
    command = [str(python), "-m", "scripts.agents.clients", name]
    try:
        result = subprocess.run(command, env=_environment(url), capture_output=True, text=True, timeout=600)
    except subprocess.TimeoutExpired:
        raise CheckFailed("it did not end in ten minutes") from None
    if result.returncode:
        raise CheckFailed(f"\n{result.stdout[-3000:]}{result.stderr[-3000:]}")
    return result.stdout.splitlines()[-1].removeprefix(f"{name} ")


def _check_edit(name: str) -> str:
    """The scripted model is one of the tests' fixtures, so this part is a test."""
    command = [sys.executable, "-m", "pytest", "-q", "--tb=short", f"{_EDIT_TEST}[{name}]"]
    if (result := subprocess.run(command, capture_output=True, text=True)).returncode:
        raise CheckFailed(f"\n{result.stdout[-6000:]}{result.stderr[-3000:]}")
    return "read a file, edited it and ended its turn"


def _check_conversation(name: str, artifact: Path) -> str:
    """Two turns, on a server of the agent's own, so that the log holds only its requests."""
    with serve(artifact, f"--api-key={KEY}") as server, workspace(AGENTS[name], server.url) as place:
        answers = place.ask(_QUESTIONS[0]), place.ask(_QUESTIONS[1], place.agent.resume)
        assert server.process
        server.process.terminate()
        requests = requests_in(server.process.communicate()[1].splitlines())
    check_none_failed(requests)
    return (
        f"answered {answers[0]!r:.60} and {answers[1]!r:.60}, and {check_only_new_tokens_computed(requests)}"
    )


def _passes(title: str, check: Callable[[], str]) -> bool:
    try:
        print(f"ok      {title} {check()}", flush=True)
    except CheckFailed as failure:
        print(f"FAILED  {title}: {failure}", flush=True)
        return False
    return True


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument(
        "--python", type=Path, default=Path(".venv-agents/bin/python"), help="has the clients"
    )
    parser.add_argument("--artifact", type=Path, help="by default, granite-4.0-350m is converted once")
    parser.add_argument("--only", nargs="+", choices=[*CLIENTS, *AGENTS], default=[*CLIENTS, *AGENTS])
    parser.add_argument("--prepare", action="store_true", help="only convert the model")
    options = parser.parse_args()
    granite = Entry("pagecast", "int8", "ibm-granite/granite-4.0-350m", Path("bench-models"))
    artifact = options.artifact or granite.prepare().path
    if options.prepare:
        return
    results = []
    if clients := [name for name in options.only if name in CLIENTS]:
        with serve(artifact, f"--api-key={KEY}") as server:
            results += [
                _passes(name, partial(_check_client, options.python, name, server.url)) for name in clients
            ]
    for name in (name for name in options.only if name in AGENTS):
        title = f"{name} {AGENTS[name].version}"
        results.append(_passes(f"{title}, on a scripted model,", partial(_check_edit, name)))
        results.append(_passes(title, partial(_check_conversation, name, artifact)))
    sys.exit(not all(results))


if __name__ == "__main__":
    main()
