"""Tiny tokenizer folders, and what the converter and transformers make of them."""

import json
import string
import tempfile
from pathlib import Path

import tokenizers
import transformers
from tokenizers import decoders, models, pre_tokenizers

from pagecast.converter.checkpoints.checkpoint import Checkpoint
from pagecast.converter.sources.tokenizer.files import read_tokenizer_files
from pagecast.converter.sources.tokenizer.staging import stage_tokenizer
from pagecast.manifests.schema import Architecture, Source
from pagecast.runtime.text.chat.template import ChatTemplate
from pagecast.runtime.text.tokenizer.tokenizer import Tokenizer
from tests.checkpoints import (
    TEMPLATE,
    VOCABULARY,
    tiny_tokenizer,
)

HELLO = [{"role": "user", "content": "Hello 12"}]


def write_files(folder, backend=None, *, template=TEMPLATE, config=(), files=(), **settings):
    folder.mkdir(exist_ok=True)
    (backend or tiny_tokenizer()).save(str(folder / "tokenizer.json"))
    objects = {
        "config.json": {"model_type": "llama", "eos_token_id": None} | dict(config),
        "tokenizer_config.json": {"tokenizer_class": "PreTrainedTokenizerFast"} | settings,
    }
    for name, fields in (objects | dict(files)).items():
        (folder / name).write_text(json.dumps(fields))
    if template:
        (folder / "chat_template.jinja").write_text(template)
    return folder


def text_of(folder, vocab_size=VOCABULARY):
    shape = Architecture(
        model_type="llama", parameters=1, hidden_size=1, vocab_size=vocab_size, context_length=8
    )
    copy = Path(tempfile.mkdtemp(dir=folder.parent))
    return read_tokenizer_files(stage_tokenizer(Checkpoint(folder, Source(name="tiny"), folder), copy), shape)


def runtime_of(text, folder):
    (folder / "converted.json").write_bytes(text.tokenizer_json)
    return Tokenizer(folder / "converted.json")


def prompt_of(text, folder, messages=HELLO, tools=()):
    source = text.templates.for_chat(has_tools=bool(tools))
    return ChatTemplate(source, runtime_of(text, folder), text.tokens.special).encode(messages, tools)


def their_prompt(folder, messages=HELLO, tools=None):
    oracle = transformers.AutoTokenizer.from_pretrained(folder)
    return oracle.apply_chat_template(messages, tools, add_generation_prompt=True, return_dict=False)


def sentencepiece(decoder="strip"):
    """A tokenizer that marks the start of each word, with either of the decoders that undo that."""
    pieces = ["<unk>", "▁", "▁Hello", *string.printable.replace(" ", "")]
    backend = tokenizers.Tokenizer(models.Unigram([(piece, -1.0) for piece in pieces], unk_id=0))
    backend.pre_tokenizer = pre_tokenizers.Metaspace(prepend_scheme="first")
    steps = [decoders.Replace("▁", " "), decoders.ByteFallback(), decoders.Fuse(), decoders.Strip(" ", 1, 0)]
    backend.decoder = decoders.Sequence(steps) if decoder == "strip" else decoders.Metaspace()
    return backend


def with_tokens(special=(), ordinary=(), backend=None):
    backend = tokenizers.Tokenizer.from_str((backend or tiny_tokenizer()).to_str())
    backend.add_special_tokens(list(special))
    backend.add_tokens(list(ordinary))
    return backend


def numbered(tokens, first):
    return {str(first + i): {"content": token, "special": True} for i, token in enumerate(tokens)}
