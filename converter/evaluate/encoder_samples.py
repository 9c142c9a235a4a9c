"""Cutting a text into what an encoder is given: passages, short phrases and single words."""

import re

from pagecast.converter.evaluate.corpus import Corpus
from pagecast.converter.sources.encoders.model import Sample
from pagecast.manifests.errors import ConversionError

_MAX_PASSAGES = 32
_MAX_LONG_CHARACTERS = 100_000


def evaluation_samples(corpus: Corpus, *, in_pairs: bool) -> list[Sample]:
    """The last is long. In pairs, each passage has two queries: its opening, and another passage's."""
    passages = _passages(corpus, characters=1500)
    openings, long = list(map(_opening, passages)), " ".join(passages)[:5000]
    if in_pairs:
        return [*zip(openings * 2, passages + passages[::-1], strict=True), (openings[0], long)]
    return [*passages, *openings, *_words(passages), long]


def long_sample(corpus: Corpus, *, in_pairs: bool) -> Sample:
    """The text as one passage, which the model's limit or the caller must cut. Its opening is the query."""
    passage = "\n".join(_lines(corpus))[:_MAX_LONG_CHARACTERS]
    return (_opening(passage), passage) if in_pairs else passage


def calibration_samples(corpus: Corpus, *, in_pairs: bool) -> list[Sample]:
    passages = _passages(corpus, characters=400)
    openings = list(map(_opening, passages))
    if in_pairs:
        return [*zip(openings + _words(passages), passages + passages[::-1], strict=True)]
    return [*passages, *openings, *_words(passages)]


def _passages(corpus: Corpus, characters: int) -> list[str]:
    lines = _lines(corpus)
    return [line[:characters] for line in lines[:: -(-len(lines) // _MAX_PASSAGES)]]


def _lines(corpus: Corpus) -> list[str]:
    documents = map(_text_of, corpus.documents.values())
    lines = [line.strip() for document in documents for line in document.splitlines() if line.strip()]
    if not lines:
        raise ConversionError(f"{corpus.name} holds no text. Give it a few pages.")
    return lines


def _opening(passage: str) -> str:
    return re.split(r"(?<=[,.?!])\s", passage)[0][:200]


def _words(passages: list[str]) -> list[str]:
    return [words[len(words) // 2] for words in map(str.split, passages)]


def _text_of(document: str | list[object]) -> str:
    if isinstance(document, str):
        return document
    return "\n".join(str(message.get("content") or "") for message in document if isinstance(message, dict))
