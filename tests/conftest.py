import os
import shutil
from functools import cache

import pytest
from hypothesis import settings

import pagecast
from pagecast.converter.dependencies import hide_broken_torchvision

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
def checkpoint(tmp_path_factory):
    """checkpoint(name): a tiny model's folder for a model type, or the same name for a Hub id."""
    from tests.checkpoints import write_tiny_checkpoint

    return cache(
        lambda name: name if "/" in name else write_tiny_checkpoint(name, tmp_path_factory.mktemp(name))
    )


@pytest.fixture(scope="session")
def artifact(checkpoint, tmp_path_factory):
    """artifact(name, weights): converted once for the whole run."""

    @cache
    def converted(name, weights):
        folder = tmp_path_factory.mktemp("artifact") / weights
        pagecast.convert(checkpoint(name), folder, weights=weights, data_free=True, check=weights != "fp16")
        return folder

    return lambda name="llama", weights="int8": converted(name, weights)


@pytest.fixture
def scratch_artifact(artifact, tmp_path):
    """A copy that a test may damage."""
    return shutil.copytree(artifact(), tmp_path / "copy")
