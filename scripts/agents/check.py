"""Serve a model on loopback, and run the agent through each client in the clients' own environment."""

import argparse
import os
import subprocess
import sys
from pathlib import Path

from scripts.agents.clients import CLIENTS
from scripts.bench.models import Entry
from scripts.bench.served import serve

_KEY = "sesame"
_NO_TELEMETRY = {
    "OPENAI_AGENTS_DISABLE_TRACING": "1",
    "LANGSMITH_TRACING": "false",
    "OTEL_SDK_DISABLED": "true",
    "HF_HUB_OFFLINE": "1",
    "HF_HUB_DISABLE_TELEMETRY": "1",
    "DO_NOT_TRACK": "1",
}


def _environment(url: str) -> dict[str, str]:
    """Nearly nothing is inherited, so that no real key, proxy or tracing setting reaches a client."""
    return _NO_TELEMETRY | {
        "PATH": os.environ["PATH"],
        "OPENAI_BASE_URL": f"{url}/v1",
        "OPENAI_API_KEY": _KEY,
        "ANTHROPIC_BASE_URL": url,
        "ANTHROPIC_API_KEY": _KEY,
    }


def _passes(python: Path, name: str, url: str) -> bool:
    command = [str(python), "-m", "scripts.agents.clients", name]
    try:
        result = subprocess.run(command, env=_environment(url), capture_output=True, text=True, timeout=600)
    except subprocess.TimeoutExpired:
        print(f"FAILED  {name} did not end in ten minutes", flush=True)
        return False
    if result.returncode:
        print(f"FAILED  {name}\n{result.stdout[-3000:]}{result.stderr[-3000:]}", flush=True)
    else:
        print(f"ok      {result.stdout.splitlines()[-1]}", flush=True)
    return not result.returncode


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument(
        "--python", type=Path, default=Path(".venv-agents/bin/python"), help="has the clients"
    )
    parser.add_argument("--artifact", type=Path, help="by default, granite-4.0-350m is converted once")
    parser.add_argument("--only", nargs="+", choices=list(CLIENTS), default=list(CLIENTS))
    options = parser.parse_args()
    granite = Entry("pagecast", "int8", "ibm-granite/granite-4.0-350m", Path("bench-models"))
    with serve(options.artifact or granite.prepare().path, f"--api-key={_KEY}") as server:
        results = [_passes(options.python, name, server.url) for name in options.only]
    sys.exit(not all(results))


if __name__ == "__main__":
    main()
