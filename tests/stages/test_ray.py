"""Real Ray, in a network of its own. The cases are in on_ray.py."""

import os
import shutil
import subprocess
import sys
from dataclasses import replace
from pathlib import Path

import pytest

from pagecast.manifests.artifact import open_artifact
from pagecast.manifests.errors import PagecastError
from pagecast.runtime.execution.worker import Post
from pagecast.runtime.options import EngineOptions
from tests.stages.contract import DEEP

ROOT = Path(__file__).parents[2]


@pytest.mark.parametrize("case", ["local_cluster", "two_nodes"])
def test_on_ray(artifact, case):
    if subprocess.run([ROOT / "scripts/isolated", "true"]).returncode:
        pytest.skip("this system does not let a user make network namespaces")
    command = [sys.executable, "-m", "pytest", "-qx", "--tb=short", "tests/stages/on_ray.py", "-k", case]
    result = subprocess.run(
        [ROOT / "scripts/isolated", *command],
        cwd=ROOT,
        env=os.environ | {"ARTIFACT": str(artifact(DEEP))},
        capture_output=True,
        text=True,
        timeout=600,
    )
    assert result.returncode == 0, result.stdout[-6000:] + result.stderr[-2000:]


def test_a_worker_must_hold_the_very_same_artifact(artifact, scratch_artifact):
    post = Post(open_artifact(scratch_artifact), EngineOptions(), range(1))
    assert post.own_copy() == post.artifact
    with pytest.raises(PagecastError, match="Install the same"):
        replace(post, version="0.0.1").own_copy()
    shutil.rmtree(scratch_artifact)
    with pytest.raises(PagecastError, match="on every node"):
        post.own_copy()
    shutil.copytree(artifact("llama", "int4"), scratch_artifact)
    with pytest.raises(PagecastError, match="another artifact"):
        post.own_copy()
