"""Which tokens end a reply: those that the source's files name, and those that its template ends one with."""

import logging
import re
from collections.abc import Mapping
from itertools import takewhile
from typing import Any

import transformers

from pagecast.converter.sources.checkpoint import Checkpoint
from pagecast.converter.sources.tokenizer import samples
from pagecast.converter.sources.tokenizer.tokenizer_json import SourceTokenizer
from pagecast.manifests import names
from pagecast.manifests.errors import ConversionError

logger = logging.getLogger(__name__)

_TAG = re.compile(r"<[^<>\s]+>|\[[^\[\]\s]+\]")


def find_stop_ids(
    checkpoint: Checkpoint, tokenizer: SourceTokenizer, rendered: Mapping[str, str], vocab_size: int
) -> tuple[int, ...]:
    """The ids that end a reply. `rendered` holds the sample chats as the templates write them, by name."""
    generation = checkpoint.read_json(names.GENERATION_CONFIG)
    stated = _eos_ids(checkpoint.config, "config.json") | _eos_ids(generation, names.GENERATION_CONFIG)
    eos = tokenizer.special.get("eos_token", "")
    tokenizer.require_embeddings("The end of a reply", [eos], stated)
    if (eos_id := tokenizer.backend.token_to_id(eos)) is not None:
        stated.add(eos_id)
    stated = {i for i in stated if 0 <= i < vocab_size}
    stop_ids = stated | _TemplateEnds(tokenizer, rendered).find(stated)
    _log_differences(stop_ids, stated, _transformers_ids(checkpoint), tokenizer)
    return tuple(sorted(stop_ids))


def _eos_ids(fields: Mapping[str, Any], file: str, default: object = None) -> set[int]:
    stated = fields.get("eos_token_id", default)
    values = [value for value in (stated if isinstance(stated, list) else [stated]) if value is not None]
    if wrong := [value for value in values if type(value) is not int]:
        raise ConversionError(
            f"eos_token_id in {file} holds {wrong[0]!r}. Make it a token id or a list of them."
        )
    return set(values)


def _transformers_ids(checkpoint: Checkpoint) -> set[int]:
    """The ids at which transformers' `generate` stops: generation_config.json's, or else the config's."""
    if fields := checkpoint.read_json(names.GENERATION_CONFIG):
        return _eos_ids(fields, names.GENERATION_CONFIG)
    config, default = checkpoint.config, None
    if (model_type := config.get("model_type")) in transformers.CONFIG_MAPPING:
        default = getattr(transformers.CONFIG_MAPPING[model_type], "eos_token_id", None)
    return _eos_ids(config, "config.json", default)


def _log_differences(ours: set[int], stated: set[int], theirs: set[int], tokenizer: SourceTokenizer) -> None:
    for ids, why in (
        (stated - theirs, "config.json or the tokenizer calls it an end"),
        (ours - stated, "the chat template ends a turn with it"),
    ):
        if ids:
            shown = ", ".join(f"{tokenizer.backend.id_to_token(i)!r} (id {i})" for i in sorted(ids))
            logger.info("Replies stop at %s, where transformers may go on: %s.", shown, why)
    if unused := sorted(theirs - ours):
        logger.info(
            "Replies do not stop at id %s, as they do in transformers: the model has no such token, or no "
            "file of the source calls it an end.",
            ", ".join(map(str, unused)),
        )


class _TemplateEnds:
    """Reads from rendered chats which token a model was trained to write when it has finished."""

    def __init__(self, tokenizer: SourceTokenizer, rendered: Mapping[str, str]) -> None:
        self._rendered, self._backend = rendered, tokenizer.backend
        added = self._backend.get_added_tokens_decoder()
        self._special = {i for i, token in added.items() if token.special}
        self._added = {token.content: i for i, token in added.items() if token.content.strip()}
        longest_first = map(re.escape, sorted(self._added, key=len, reverse=True))
        self._markers = re.compile("|".join([*longest_first, _TAG.pattern]))

    def find(self, stated: set[int]) -> set[int]:
        ends = self._end_of_reply(samples.LAST_TURN, samples.EARLIER_TURN, stated)
        ends |= self._end_of_reply(samples.LAST_TURN_WITH_TOOLS, samples.EARLIER_TURN_WITH_TOOLS, stated)
        return ends | self._end_of_call(stated | ends)

    def _end_of_reply(self, last: samples.Chat, earlier: samples.Chat, stated: set[int]) -> set[int]:
        at_end = self._after(last, samples.REPLY)
        within = self._after(earlier, samples.REPLY, until=samples.RESULT)
        # What follows the last reply only may end the whole text (Phi-3), and what follows an earlier one
        # only may end a mere message (gpt-oss). Some templates leave the last turn open.
        shared = [a for a, _ in takewhile(lambda pair: pair[0] == pair[1], zip(at_end, within, strict=False))]
        closing = shared or at_end or within
        ends_question = self._after(last, samples.QUESTION, until=samples.REPLY)[:1]
        # Tags around the answer may come first, and a reply must keep them.
        for wanted in (ends_question, stated, self._special, closing):
            if found := [i for i in closing if i in wanted]:
                return {found[0]}
        return set()

    def _end_of_call(self, known: set[int]) -> set[int]:
        """The token that ends a tool call, if the template has one besides the `known` stop tokens."""
        closing = self._after(samples.LAST_CALL, samples.ARGUMENT)
        closes_last_turn = self._after(samples.LAST_TURN_WITH_TOOLS, samples.REPLY)
        has_own_end = closes_last_turn and known.isdisjoint(closing)
        return self._special.intersection(closing[-1:]) if has_own_end else set()

    def _after(self, chat: samples.Chat, text: str, until: str | None = None) -> list[int]:
        """The added tokens, and tags that are one token, that follow a text in a rendered chat."""
        _, found, rest = self._rendered.get(chat.name, "").rpartition(text)
        markers = self._markers.findall(rest.partition(until)[0] if until else rest) if found else []
        return [i for i in map(self._backend.token_to_id, markers) if i is not None]
