"""Staging writes all that a source needs, into its scratch folder, so that reading writes nothing."""

import peft
import pytest
import transformers

from pagecast.converter.sources.tokenizer.files import read_tokenizer_files
from pagecast.converter.tasks import load_source_model
from tests.gguf_files import gguf_contents, write_gguf
from tests.sources import staged


def as_gguf(source):
    write_gguf(path := source.with_name("m.gguf"), *gguf_contents(source))
    return path


def as_adapter(source):
    base = transformers.AutoModelForCausalLM.from_pretrained(source)
    peft.get_peft_model(base, peft.LoraConfig()).save_pretrained(folder := source.with_name("adapter"))
    return folder


def folder_state(folder):
    """A folder's time changes even if what is written into it is removed again."""
    return {path: path.stat().st_mtime_ns for path in (folder, *folder.rglob("*"))}


@pytest.mark.parametrize("form", [as_gguf, as_adapter, transformers.AutoModelForCausalLM.from_pretrained])
def test_only_staging_writes_and_not_into_the_source(source, tmp_path, form):
    given, untouched = form(source), folder_state(source)
    checkpoint = staged(given, tmp_path)
    assert folder_state(source) == untouched
    before = folder_state(tmp_path)
    read_tokenizer_files(checkpoint, load_source_model(checkpoint).architecture)
    assert folder_state(tmp_path) == before
