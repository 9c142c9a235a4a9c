"""What pagecast imports, and what it does to the process that imports it."""

import os
import subprocess
import sys

HEAVY = {"torch", "transformers", "optimum", "nncf"}


def python(program, *arguments):
    return subprocess.run(
        [sys.executable, "-c", program, *arguments], stdout=subprocess.PIPE, text=True, check=True
    ).stdout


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
