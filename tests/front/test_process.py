"""What pagecast imports, and what it does to the process that imports it."""

import ast
import os
import subprocess
import sys
from pathlib import Path

import pytest

ROOT = Path(__file__).parents[2]
HEAVY = {"torch", "transformers", "optimum", "nncf"}


def python(program, *arguments):
    return subprocess.run(
        [sys.executable, "-c", program, *arguments], stdout=subprocess.PIPE, text=True, check=True
    ).stdout


def imports(folder):
    for path in (ROOT / folder).rglob("*.py"):
        for node in ast.walk(ast.parse(path.read_text())):
            if isinstance(node, ast.Import):
                yield from (alias.name for alias in node.names)
            elif isinstance(node, ast.ImportFrom):
                yield node.module


@pytest.mark.parametrize(
    ("folder", "allowed"),
    [
        ("manifests", ("manifests",)),
        ("runtime/core", ("manifests", "runtime.core")),
        ("runtime", ("manifests", "runtime")),
        ("converter", ("manifests", "runtime", "converter")),
    ],
)
def test_imports_run_one_way(folder, allowed):
    found = set(imports(folder))
    inner = {name.removeprefix("pagecast.") for name in found if name.startswith("pagecast.")}
    assert inner
    assert [name for name in inner if not name.startswith(allowed)] == []
    assert folder == "converter" or not HEAVY & {name.split(".")[0] for name in found}


def test_importing_pagecast_imports_nothing_heavy():
    modules = python("import sys, pagecast; print(*sys.modules)").split()
    assert not (HEAVY | {"numpy", "openvino", "pydantic"}) & set(modules)


def test_every_thread_stays_within_the_callers_affinity(artifact):
    core = max(os.sched_getaffinity(0))
    program = (
        f"import os, sys; os.sched_setaffinity(0, [{core}]); import pagecast\n"
        "llm = pagecast.load(sys.argv[1], threads=8); llm.generate(['one'], max_tokens=4)\n"
        "print(*set().union(*(os.sched_getaffinity(int(t)) for t in os.listdir('/proc/self/task'))))"
    )
    assert python(program, artifact()).split() == [str(core)]
