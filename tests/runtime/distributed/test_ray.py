"""Real Ray, in a network of its own. The cases are in on_ray.py."""

import os
import shutil
import subprocess
import sys
from dataclasses import replace
from pathlib import Path

import pytest

from pagecast.manifests.errors import PagecastError
from pagecast.runtime.distributed.worker import StageSpec
from pagecast.runtime.options import EngineOptions
from pagecast.storage.verified import open_artifact
from tests.runtime.distributed.contract import DEEP

pytestmark = pytest.mark.slow

ROOT = Path(__file__).parents[3]


@pytest.mark.parametrize("case", ["local_cluster", pytest.param("two_nodes", marks=pytest.mark.exhaustive)])
def test_on_ray(artifact, case):
    if subprocess.run([ROOT / "scripts/isolated", "true"]).returncode:
        pytest.skip("this system does not let a user make network namespaces")
    command = [
        sys.executable,
        "-m",
        "pytest",
        "-qx",
        "--tb=short",
        "tests/runtime/distributed/on_ray.py",
        "-k",
        case,
    ]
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
    spec = StageSpec(open_artifact(scratch_artifact), EngineOptions(), range(1))
    assert spec.open_local_copy() == spec.artifact
    with pytest.raises(PagecastError, match="Install the same"):
        replace(spec, version="0.0.1").open_local_copy()
    shutil.rmtree(scratch_artifact)
    with pytest.raises(PagecastError, match="on every node"):
        spec.open_local_copy()
    shutil.copytree(artifact("llama", "int4"), scratch_artifact)
    with pytest.raises(PagecastError, match="another artifact"):
        spec.open_local_copy()
