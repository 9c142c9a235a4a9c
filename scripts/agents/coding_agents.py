"""Codex, Claude Code and opencode: pointing each at a server as docs/agents.md does, and running it."""

import json
import os
import subprocess
import tempfile
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path

from scripts.bench.served import MODEL

INSTALLED = Path(".npm-agents").resolve()
KEY = "sesame"
_MAX_SECONDS = 1200

_CODEX_CONFIG = """\
model = "{model}"
model_provider = "pagecast"
check_for_update_on_startup = false

[analytics]
enabled = false

[model_providers.pagecast]
name = "pagecast"
base_url = "{url}/v1"
env_key = "PAGECAST_API_KEY"
"""


class CheckFailed(Exception):
    """A client or an agent did not do what it should."""


def _configure_codex(home: Path, url: str) -> dict[str, str]:
    (home / ".codex").mkdir()
    (home / ".codex/config.toml").write_text(_CODEX_CONFIG.format(model=MODEL, url=url))
    return {"PAGECAST_API_KEY": KEY}


def _configure_claude_code(_: Path, url: str) -> dict[str, str]:
    return {
        "ANTHROPIC_BASE_URL": url,
        "ANTHROPIC_API_KEY": KEY,
        "ANTHROPIC_MODEL": MODEL,
        **{f"ANTHROPIC_DEFAULT_{size}_MODEL": MODEL for size in ("HAIKU", "SONNET", "OPUS")},
        **dict.fromkeys(("DISABLE_TELEMETRY", "DISABLE_ERROR_REPORTING", "DISABLE_AUTOUPDATER"), "1"),
    }


def _configure_opencode(home: Path, url: str) -> dict[str, str]:
    provider = {
        "npm": "@ai-sdk/openai-compatible",
        "options": {"baseURL": f"{url}/v1", "apiKey": KEY},
        "models": {MODEL: {}},
    }
    (folder := home / ".config/opencode").mkdir(parents=True)
    config = {"model": f"pagecast/{MODEL}", "provider": {"pagecast": provider}}
    (folder / "opencode.json").write_text(json.dumps(config))
    return dict.fromkeys(("OPENCODE_DISABLE_AUTOUPDATE", "OPENCODE_DISABLE_MODELS_FETCH"), "1")


@dataclass(frozen=True)
class CodingAgent:
    package: str
    configure: Callable[[Path, str], dict[str, str]]
    """Takes a home folder and the server's URL, writes any files, and returns the variables."""
    command: Sequence[str]
    """Answers one prompt and exits."""
    may_edit: Sequence[str]
    """The flags that let it edit the project with nobody there to approve."""
    resume: Sequence[str]

    @property
    def version(self) -> str:
        package = INSTALLED / "node_modules" / self.package / "package.json"
        return str(json.loads(package.read_text())["version"])


AGENTS = {
    "codex": CodingAgent(
        "@openai/codex",
        _configure_codex,
        ["codex", "exec"],
        may_edit=["--sandbox=workspace-write"],
        resume=["resume", "--last"],
    ),
    "claude-code": CodingAgent(
        "@anthropic-ai/claude-code",
        _configure_claude_code,
        ["claude", "--print"],
        may_edit=["--permission-mode=acceptEdits"],
        resume=["--continue"],
    ),
    "opencode": CodingAgent(
        "opencode-ai", _configure_opencode, ["opencode", "run"], may_edit=[], resume=["--continue"]
    ),
}


@dataclass(frozen=True)
class Workspace:
    """An agent in an empty project, with a home of its own."""

    agent: CodingAgent
    project: Path
    environment: dict[str, str]

    def ask(self, prompt: str, flags: Sequence[str] = ()) -> str:
        """The agent's answer."""
        program, *arguments = self.agent.command
        command = [str(INSTALLED / "node_modules/.bin" / program), *arguments, *flags, prompt]
        try:
            result = subprocess.run(
                command,
                cwd=self.project,
                env=self.environment,
                stdin=subprocess.DEVNULL,
                capture_output=True,
                text=True,
                timeout=_MAX_SECONDS,
            )
        except subprocess.TimeoutExpired:
            raise CheckFailed(f"it did not end in {_MAX_SECONDS // 60} minutes") from None
        if result.returncode or not result.stdout.strip():
            output = result.stdout[-3000:] + result.stderr[-3000:]
            raise CheckFailed(f"it exited with {result.returncode}, and gave no answer:\n{output}")
        return result.stdout.strip()


@contextmanager
def workspace(agent: CodingAgent, url: str) -> Iterator[Workspace]:
    """Nearly nothing is inherited, so that no real key, proxy or setting reaches the agent."""
    # Codex keeps its helper programs in its home, and refuses to if that is in the system's temp folder.
    with tempfile.TemporaryDirectory(dir=INSTALLED) as home, tempfile.TemporaryDirectory() as project:
        environment = {"PATH": os.environ["PATH"], "HOME": home, "PWD": project, "DO_NOT_TRACK": "1"}
        subprocess.run(["git", "init", "--quiet", project], env=environment, check=True)
        yield Workspace(agent, Path(project), environment | agent.configure(Path(home), url))
