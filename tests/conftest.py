import gc
import os
import shutil
from functools import partial
from pathlib import Path
from unittest import mock

import pytest
from filelock import FileLock
from hypothesis import settings

import pagecast

collect_ignore = ["on_arm", "on_latest", "on_vllm"]
"""scripts/check-arm, test_mechanisms.py and scripts/check-vllm run them."""

FIRST_FILES = ("test_install.py", "test_mechanisms.py", "test_real_models.py", "test_architectures.py")
"""While one worker builds the wheel, the other converts the models that later files share."""

settings.register_profile("seeded", derandomize=True, deadline=None, database=None)
settings.load_profile("seeded")


@pytest.hookimpl(wrapper=True)
def pytest_collection():
    """Importing the tests makes millions of objects and little garbage."""
    gc.disable()
    try:
        return (yield)
    finally:
        gc.freeze()
        gc.enable()


@pytest.hookimpl(trylast=True)
def pytest_collection_modifyitems(items):
    """Run the long files first, so that short ones keep every worker busy to the end."""
    slow_files = {item.path for item in items if item.get_closest_marker("slow")}

    def rank(item):
        if item.path.name in FIRST_FILES:
            return FIRST_FILES.index(item.path.name)
        return len(FIRST_FILES) + (item.path not in slow_files)

    items.sort(key=rank)


@pytest.fixture(scope="module", autouse=True)
def frozen_heap():
    """Keep what has been imported out of garbage collections. Each would walk all of torch and transformers.

    A conversion collects three times, which would be half of a tiny model's cost.
    """
    gc.collect()
    gc.freeze()


@pytest.fixture(scope="session", autouse=True)
def clean_environment(tmp_path_factory):
    with pytest.MonkeyPatch.context() as patch:
        for name in [name for name in os.environ if name.startswith("PAGECAST_")]:
            patch.delenv(name)
        patch.setenv("PAGECAST_CACHE", str(tmp_path_factory.mktemp("cache")))
        patch.setenv("XDG_STATE_HOME", str(tmp_path_factory.mktemp("state")))
        patch.setattr(os, "fsync", lambda _: None)  # only a power cut could tell, and each takes milliseconds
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
def sharing_traces():
    """sharing_traces(): a block in which conversions of one folder share its trace, so it must not change."""
    traces = {}

    def patched():
        from pagecast.converter.tasks import GenerationTask

        def trace_once(task, trace=GenerationTask.trace):
            if task.checkpoint.folder not in traces:
                traces[task.checkpoint.folder] = task, trace(task)  # the task keeps the weights mapped
            return traces[task.checkpoint.folder][1]

        return mock.patch.object(GenerationTask, "trace", trace_once)

    return patched


@pytest.fixture
def traced_once(sharing_traces):
    with sharing_traces():
        yield


@pytest.fixture(scope="session")
def artifact(checkpoint, made_once, sharing_traces):
    """artifact(name, weights): converted once for the whole run."""

    def convert(name, weights, folder):
        source = checkpoint(name)
        with sharing_traces():
            pagecast.convert(source, folder, weights=weights, data_free=True, check=weights != "fp16")

    def converted(name="llama", weights="int8"):
        return made_once(f"{name.replace('/', '--')}.artifacts/{weights}", partial(convert, name, weights))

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
