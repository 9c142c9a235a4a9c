"""An error names its true cause: the source, a shortage on the machine, or a bug in pagecast."""

import errno
import os

import pytest
import torch
import transformers

import pagecast
from pagecast.converter.architectures import experts
from pagecast.converter.checkpoints.finding import open_checkpoint
from pagecast.converter.progress import silent
from pagecast.converter.sources.pytorch.model import TorchSource
from tests.checkpoints import edit_json


def read(folder):
    return TorchSource(open_checkpoint(folder, silent))


@pytest.mark.parametrize(
    ("raised", "kind", "message"),
    [
        (ValueError("odd heads"), pagecast.PagecastError, "transformers cannot load .*odd heads"),
        (RuntimeError("DefaultCPUAllocator: can't allocate memory"), MemoryError, "allocate"),
        (MemoryError("none left"), MemoryError, "none left"),
        (OSError(errno.EMFILE, os.strerror(errno.EMFILE)), pagecast.PagecastError, "ulimit -n"),
    ],
)
def test_a_shortage_is_not_blamed_on_the_checkpoint(source, monkeypatch, raised, kind, message):
    def fail(*_, **__):
        raise raised

    monkeypatch.setattr(transformers.LlamaForCausalLM, "from_pretrained", fail)
    with pytest.raises(kind, match=message):
        read(source)


def test_a_bug_in_pagecast_is_not_blamed_on_the_checkpoint(checkpoint, monkeypatch):
    monkeypatch.setattr(experts, "with_placeholders", None)
    with pytest.raises(TypeError, match="not callable"):
        read(checkpoint("mixtral"))


def as_pickle(folder, write):
    (folder / "model.safetensors").unlink()
    write(folder / "pytorch_model.bin")


@pytest.mark.parametrize(
    ("damage", "message"),
    [
        (lambda f: os.truncate(f / "model.safetensors", 5000), "model.safetensors cannot be loaded"),
        (lambda f: as_pickle(f, lambda p: p.write_text("<html>")), "is damaged, or is no pickle"),
        (lambda f: as_pickle(f, lambda p: p.touch()), "pytorch_model.bin cannot be loaded"),
        (lambda f: as_pickle(f, lambda p: torch.save([1], p)), "holds a list, not named tensors"),
        (lambda f: edit_json(f / "config.json", hidden_size="wide"), "invalid config.json.*hidden_size"),
        (lambda f: edit_json(f / "config.json", architectures=5), "`architectures`.* is not a list"),
    ],
)
def test_a_damaged_file_is_named(source, damage, message):
    damage(source)
    with pytest.raises(pagecast.PagecastError, match=message):
        read(source)
