"""Each coding agent reads a file, edits it and ends its turn. Only scripts/check-agents runs this file."""

import logging
from typing import NamedTuple

import pytest

from pagecast.storage.verified import open_artifact
from scripts.agents.coding_agents import AGENTS, workspace
from scripts.agents.server_log import check_none_failed, check_only_new_tokens_computed, requests_in
from tests.runtime.server.scripted import convert_scripted, serve_scripted, written_call

CONTEXT = 1 << 17  # the tiny tokenizer takes nearly a token for each character
BEFORE, AFTER, LAST_WORDS = "The door is teal.", "The door is plum.", "I have changed the colour."


class Step(NamedTuple):
    says: str
    result: str = ""
    """What the next prompt must gain."""


def steps_of(name, path):
    """Codex begins with a function in a namespace, and Claude Code by loading a deferred tool."""
    patch = f"*** Begin Patch\n*** Update File: {path}\n@@\n-{BEFORE}\n+{AFTER}\n*** End Patch"
    by_agent = {
        "codex": [
            Step(written_call("goals__get_goal"), '"goal":null'),
            Step(written_call("exec_command", cmd=f"cat {path}"), BEFORE),
            Step(written_call("exec_command", cmd=f"apply_patch <<'END'\n{patch}\nEND")),
        ],
        "claude-code": [
            Step(written_call("ToolSearch", query="select:NotebookEdit", max_results=1), "notebook_path"),
            Step(written_call("Read", file_path=path), BEFORE),
            Step(written_call("Edit", file_path=path, old_string="teal", new_string="plum")),
        ],
        "opencode": [
            Step(written_call("read", filePath=path), BEFORE),
            Step(written_call("edit", filePath=path, oldString="teal", newString="plum")),
        ],
    }
    return [*by_agent[name], Step(LAST_WORDS)]


@pytest.fixture
def long_scripted(tmp_path):
    """A script steers one reply at a time, and opencode asks for a title beside its first turn."""
    artifact = open_artifact(convert_scripted(tmp_path, CONTEXT))
    with serve_scripted(artifact, kv_cache_gib=0.5, one_at_a_time=True) as served_and_script:
        yield served_and_script


@pytest.mark.parametrize("name", AGENTS)
def test_an_agent_reads_a_file_edits_it_and_ends_its_turn(long_scripted, caplog, name):
    served, script = long_scripted
    caplog.set_level(logging.INFO, "pagecast.runtime.server")
    with workspace(AGENTS[name], served.url) as place:
        (file := place.project / "notes.txt").write_text(f"{BEFORE}\n")
        steps, prompts = steps_of(name, str(file)), []

        def reply_to(prompt):
            if "Tool: " not in prompt:
                return "A title"
            prompts.append(prompt)
            return steps[min(len(prompts), len(steps)) - 1].says

        script.reply_to = reply_to
        assert LAST_WORDS in place.ask("Make the door plum in notes.txt.", place.agent.may_edit)
        assert file.read_text() == f"{AFTER}\n", prompts[-1][-2000:]
    assert len(prompts) == len(steps)
    for step, before, after in zip(steps, prompts, prompts[1:], strict=False):
        assert after.count(step.result) > before.count(step.result), after[-2000:]
    check_none_failed(requests := requests_in(caplog.messages))
    check_only_new_tokens_computed(requests)
