import shutil

import pytest


@pytest.fixture
def source(checkpoint, tmp_path):
    """A checkpoint that a test may change."""
    return shutil.copytree(checkpoint("llama"), tmp_path / "a modèl")


@pytest.fixture(scope="session")
def traces():
    return {}


@pytest.fixture
def traced_once(traces, monkeypatch):
    """Conversions of one folder share its trace, so a test must not change a folder between two of them."""
    from pagecast.converter.tasks import GenerationTask

    trace = GenerationTask.trace

    def shared(task):
        if task.checkpoint.folder not in traces:
            traces[task.checkpoint.folder] = task, trace(task)  # the task keeps the weights mapped
        return traces[task.checkpoint.folder][1]

    monkeypatch.setattr(GenerationTask, "trace", shared)
