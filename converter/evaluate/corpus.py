"""The texts for calibration and evaluation: built in, or the user's own text or JSON Lines."""

import hashlib
import json
import os
from collections.abc import Iterator
from dataclasses import dataclass
from importlib import resources
from typing import TYPE_CHECKING, Any

from pagecast.manifests.errors import ConversionError, RequestError, first_line
from pagecast.manifests.paths import user_path
from pagecast.manifests.text import decode_text
from pagecast.runtime.text.chat.template import ChatTemplate
from pagecast.runtime.text.tokenizer.tokenizer import Tokenizer, parse_backend

if TYPE_CHECKING:  # it needs transformers, and texts are read before that is imported
    from pagecast.converter.sources.tokenizer.files import TokenizerFiles

CALIBRATION_TEXT, EVALUATION_TEXT = "calibration.jsonl", "evaluation.txt"
LONG_PASSAGE, LONG_TOKENS = "long_passage.txt", 4096
"""The built-in text for the check of a long context, and the context that it tests where a model has it."""

_FORMS = 'Each line must be {"text": "..."} or {"messages": [{"role": "user", "content": "..."}, ...]}.'
_MAX_CHARACTERS_PER_TOKEN = 20
_PLAIN_TEMPLATE = "{% for m in messages %}{{ m.role | capitalize }}: {{ m.content }}\n\n{% endfor %}"


@dataclass(frozen=True)
class Corpus:
    name: str
    documents: dict[int, str | list[Any]]
    """Each plain text or list of chat messages, keyed by the number of its first line."""

    def __str__(self) -> str:
        content = json.dumps(list(self.documents.values())).encode()
        return f"{self.name} (SHA-256 {hashlib.sha256(content).hexdigest()[:12]})"

    def sequences(self, files: "TokenizerFiles", *, length: int, max_tokens: int) -> list[list[int]]:
        """The first `max_tokens` tokens, in sequences of `length` that each start with any BOS."""
        tokenizer, stream = Tokenizer(parse_backend(files.tokenizer_json)), list[int]()
        for encoded in self._encoded(tokenizer, files, max_tokens * _MAX_CHARACTERS_PER_TOKEN):
            stream += encoded
            if len(stream) >= max_tokens:
                break
        if len(stream) < 2:
            raise ConversionError(f"{self.name} is too short. Give it a few pages of text.")
        bos = [i for i in tokenizer.encode("") if i == stream[0]][:1]
        stream, step = stream[len(bos) : max_tokens], length - len(bos)
        return [bos + stream[start : start + step] for start in range(0, len(stream), step)]

    def _encoded(self, tokenizer: Tokenizer, files: "TokenizerFiles", max_chars: int) -> Iterator[list[int]]:
        source = files.templates.default or _PLAIN_TEMPLATE
        template = None
        for line, document in self.documents.items():
            try:
                if isinstance(document, str):
                    yield tokenizer.encode(document[:max_chars] + "\n\n")
                else:
                    template = template or ChatTemplate(source, tokenizer, files.tokens.special)
                    yield template.encode(document, add_generation_prompt=False)
            except RequestError as error:
                raise ConversionError(f"{self.name}, line {line}: {error}") from None


def built_in(file: str) -> Corpus:
    return _parse(f"built-in {file}", built_in_text(file))


def built_in_text(file: str) -> str:
    return decode_text(resources.files("pagecast.converter.evaluate").joinpath("texts", file).read_bytes())


def read_corpus(location: str | os.PathLike[str]) -> Corpus:
    path = user_path(location)
    try:
        text = decode_text(path.read_bytes())
    except OSError as error:
        raise ConversionError(f"{path} cannot be read: {error.strerror}. Name a text file.") from None
    except UnicodeError as error:
        raise ConversionError(f"{path} is not UTF-8 text ({first_line(error)}). Save it as UTF-8.") from None
    if "\0" in text:
        raise ConversionError(f"{path} holds NUL bytes, so it is not text. Save it as UTF-8 text.")
    return _parse(path.name, text.replace("\ufeff", ""))  # files that were joined have a BOM each


def _parse(name: str, text: str) -> Corpus:
    if not text.strip():
        raise ConversionError(f"{name} is empty. Give it a few pages of text.")
    is_json = name.lower().endswith((".jsonl", ".ndjson", ".json"))
    if not is_json and not text.lstrip().startswith(('{"text"', '{"messages"')):
        return Corpus(name, {1: text.strip("\n")})
    lines = enumerate(text.split("\n"), start=1)  # splitlines would also split inside a JSON string
    return Corpus(name, {n: _document(line, f"{name}, line {n}") for n, line in lines if line.strip()})


def _document(line: str, where: str) -> str | list[Any]:
    try:
        record = json.loads(line)
    except (ValueError, RecursionError) as error:
        reason = getattr(error, "msg", error)
        raise ConversionError(f"{where} is not valid JSON ({reason}). {_FORMS}") from None
    document = record.get("messages", record.get("text")) if isinstance(record, dict) else record
    if not isinstance(document, str | list):
        raise ConversionError(f"{where} has neither text nor messages. {_FORMS}")
    return document
