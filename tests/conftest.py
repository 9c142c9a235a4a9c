import os
import shutil
from functools import partial
from pathlib import Path

import pytest
from filelock import FileLock
from hypothesis import settings

import pagecast
from pagecast.converter.patches import hide_broken_torchvision

collect_ignore = ["on_vllm"]  # scripts/check-vllm runs them

hide_broken_torchvision()
settings.register_profile("seeded", derandomize=True, deadline=None, database=None)
settings.load_profile("seeded")


@pytest.fixture(scope="session", autouse=True)
def own_environment(tmp_path_factory):
    with pytest.MonkeyPatch.context() as patch:
        for name in [name for name in os.environ if name.startswith("PAGECAST_")]:
            patch.delenv(name)
        patch.setenv("PAGECAST_CACHE", str(tmp_path_factory.mktemp("cache")))
        yield


@pytest.fixture(scope="session")
def made_once(tmp_path_factory, pytestconfig):
    """made_once(name, make): a folder that `make` fills once for the whole run, whichever worker asks."""
    base = tmp_path_factory.getbasetemp()
    shared = (base.parent if hasattr(pytestconfig, "workerinput") else base) / "shared"

    def folder_of(name, make):
        folder = shared / name
        with FileLock(f"{folder}.lock"):
            if not (done := Path(f"{folder}.done")).exists():
                make(folder)
                done.touch()
        return folder

    return folder_of


@pytest.fixture(scope="session")
def checkpoint(made_once):
    """checkpoint(name): a tiny model's folder for a model type, or the same name for a Hub id."""
    from tests.checkpoints import write_tiny_checkpoint

    return lambda name: name if "/" in name else made_once(name, partial(write_tiny_checkpoint, name))


@pytest.fixture(scope="session")
def artifact(checkpoint, made_once):
    """artifact(name, weights): converted once for the whole run."""

    def converted(name="llama", weights="int8"):
        def convert(folder):
            pagecast.convert(
                checkpoint(name), folder, weights=weights, data_free=True, check=weights != "fp16"
            )

        return made_once(f"{name.replace('/', '--')}.artifacts/{weights}", convert)

    return converted


@pytest.fixture
def scratch_artifact(artifact, tmp_path):
    """A copy that a test may damage."""
    return shutil.copytree(artifact(), tmp_path / "copy")


@pytest.fixture(scope="session")
def encoder_source(made_once):
    """encoder_source(kind): the folder of a tiny "embedder" or "reranker", or the same name for a Hub id."""
    from tests import encoders

    return lambda kind: kind if "/" in kind else made_once(kind, getattr(encoders, f"write_{kind}"))


@pytest.fixture(scope="session")
def encoder_artifact(encoder_source, made_once):
    """encoder_artifact(kind, weights): converted once for the whole run."""

    def converted(kind, weights="int8"):
        convert = partial(pagecast.convert, encoder_source(kind), weights=weights)
        return made_once(f"{kind.replace('/', '--')}.artifacts/{weights}", convert)

    return converted
