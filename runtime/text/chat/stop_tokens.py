"""Which tokens end a reply: those that a config names, and those that a chat template ends a turn with."""

import re
from collections import Counter
from collections.abc import Mapping
from functools import cached_property
from itertools import takewhile
from typing import Any

import tokenizers

from pagecast.manifests.errors import ConversionError
from pagecast.runtime.text.chat import sample_chats as samples
from pagecast.runtime.text.chat_types import any_of

_TAG = re.compile(r"<[^<>\s]+>|\[[^\[\]\s]+\]")


def eos_ids(fields: Mapping[str, Any], file: str, default: object = None) -> set[int]:
    """The ids under `eos_token_id` in the fields of a config file."""
    stated = fields.get("eos_token_id", default)
    values = [value for value in (stated if isinstance(stated, list) else [stated]) if value is not None]
    if wrong := [value for value in values if type(value) is not int]:
        raise ConversionError(
            f"eos_token_id in {file} holds {wrong[0]!r}. Make it a token id or a list of them."
        )
    return set(values)


class EndOfTurnFinder:
    """Reads from rendered chats which token a model was trained to write when it has finished."""

    def __init__(self, backend: tokenizers.Tokenizer, rendered: Mapping[str, str]) -> None:
        self._rendered, self._backend = rendered, backend
        added = self._backend.get_added_tokens_decoder()
        self._special = {i for i, token in added.items() if token.special}
        self._added = {token.content: i for i, token in added.items() if token.content.strip()}
        self._markers = re.compile(f"{any_of(self._added)}|{_TAG.pattern}")

    def find(self, stated: set[int]) -> set[int]:
        """The ids that end a reply or a call. `stated` are those that the model's files call an end."""
        last = samples.LAST_TURN if samples.LAST_TURN.name in self._rendered else samples.LAST_THOUGHT
        ends = self._end_of_reply(last, samples.EARLIER_TURN, stated)
        ends |= self._end_of_reply(samples.LAST_TURN_WITH_TOOLS, samples.EARLIER_TURN_WITH_TOOLS, stated)
        return ends | self._end_of_call(stated | ends)

    def _end_of_reply(
        self, last: samples.SampleChat, earlier: samples.SampleChat, stated: set[int]
    ) -> set[int]:
        at_end = self._after(last, samples.ANSWER)
        within = self._after(earlier, samples.ANSWER, until=samples.RESULT)
        # What follows the last reply only may end the whole text (Phi-3), and what follows an earlier one
        # only may end a mere message (gpt-oss). Some templates leave the last turn open.
        shared = [a for a, _ in takewhile(lambda pair: pair[0] == pair[1], zip(at_end, within, strict=False))]
        closing = shared or at_end or within
        if stated:  # so that a reply can still end
            closing = [i for i in closing if i not in self._within_replies]
        ends_question = self._after(last, samples.QUESTION, until=samples.ANSWER)[:1]
        # Tags around the answer may come first, and a reply must keep them.
        for wanted in (ends_question, stated, self._special, closing):
            if found := [i for i in closing if i in wanted]:
                return {found[0]}
        return set()

    @cached_property
    def _within_replies(self) -> set[int]:
        """The tokens that also end a thought or come before a call, and so cannot end the whole reply."""

        def count(chat: samples.SampleChat, until: str) -> Counter[int]:
            return Counter(self._after(chat, samples.QUESTION, until))

        if samples.LAST_TURN.name not in self._rendered:
            return set()
        thought = count(samples.LAST_THOUGHT, samples.ANSWER) - count(samples.LAST_TURN, samples.ANSWER)
        call = count(samples.LAST_CALL, samples.ARGUMENT) - count(samples.LAST_TURN, samples.ANSWER)
        return {*thought, *call}

    def _end_of_call(self, known: set[int]) -> set[int]:
        """The token that ends a tool call, if the template has one besides the `known` stop tokens."""
        closing = self._after(samples.LAST_CALL, samples.ARGUMENT)
        closes_last_turn = self._after(samples.LAST_TURN_WITH_TOOLS, samples.ANSWER)
        has_separate_end = closes_last_turn and known.isdisjoint(closing)
        return self._special.intersection(closing[-1:]) - self._within_replies if has_separate_end else set()

    def _after(self, chat: samples.SampleChat, text: str, until: str | None = None) -> list[int]:
        """The added tokens, and tags that are one token, that follow a text in a rendered chat."""
        _, found, rest = self._rendered.get(chat.name, "").rpartition(text)
        markers = self._markers.findall(rest.partition(until)[0] if until else rest) if found else []
        return [i for i in map(self._backend.token_to_id, markers) if i is not None]
