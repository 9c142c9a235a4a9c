"""A chat template under test, with a made-up tokenizer, and with transformers to say what a model writes."""

import contextlib
import json
import re
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from os.path import commonprefix
from typing import Any, Literal

import tokenizers
from jinja2 import TemplateError
from tokenizers import AddedToken, decoders, models, pre_tokenizers
from transformers.utils.chat_template_utils import render_jinja_template

from pagecast.manifests.errors import first_line
from pagecast.runtime.sandbox.budget import Budget
from pagecast.runtime.text.chat.renderer import Renderer
from pagecast.runtime.text.chat.stop_tokens import EndOfTurnFinder
from pagecast.runtime.text.chat.template import ChatTemplate, render_samples
from pagecast.runtime.text.chat.template_files import ChatTemplates
from pagecast.runtime.text.chat_types import Chat, Message, ReplyPlan, Tool, any_of
from pagecast.runtime.text.grammar.drafts import has_token
from pagecast.runtime.text.grammar.matcher import GrammarInput, Matchers
from pagecast.runtime.text.tokenizer.stream_decoder import StreamDecoder
from pagecast.runtime.text.tokenizer.tokenizer import Tokenizer
from pagecast.runtime.text.tools.reply_parser import ParsedDelta, ReplyParser, merged

MarkerKind = Literal["special", "ordinary", "text"]
"""What the tokenizer makes of a tag such as <tool_call>. One such as <|end|> is always a control token."""
MARKER_KINDS: tuple[MarkerKind, ...] = ("special", "ordinary", "text")
_ASKED = "What now?"
QUESTION = [{"role": "user", "content": _ASKED}]
THOUGHT = "Let me see."

_SPECIAL_TOKENS = {"bos_token": "<bos>", "eos_token": "<eos>"}
_CONTROL = re.compile(
    r"\]<\]\w+\[>\[|\[e~\[|\]~!?b[\[\]]|\uff5cDSML\uff5c|<[|\uff5c][^<>\s]*[|\uff5c]>|<\|\w+>|<\w+\|>"
    r"|\[/?[A-Z_]+\]|<(?:\w+_of_\w+|SPECIAL_\d+|seed:[be]os|[be]os|sep)>"
)
_TAG = re.compile(r"</?[A-Za-z][\w:|]*>")
_THINKING: tuple[dict[str, Any], ...] = (
    {},
    *({"enable_thinking": on, "thinking": on} for on in (True, False)),
    {"reasoning_effort": "high"},
)
_BUDGET = Budget("The grammar", "")


@dataclass
class Parsed:
    reasoning: str
    text: str
    calls: list[tuple[str, Any]]


class Forbidden(Exception):
    """The grammar has forbidden a token of a reply."""


def why_unrenderable(source: str, tools: Sequence[Tool]) -> str | None:
    """Why transformers can render a question neither with these tools nor without, if it cannot."""
    for given in (tools, None):
        try:
            render_jinja_template(
                [QUESTION], given, None, source, add_generation_prompt=True, **_SPECIAL_TOKENS
            )
            return None
        except Exception as error:  # a template can raise whatever Python can
            reason = first_line(error)
    return reason


class Subject:
    """Its tokenizer has a token for each byte, and for each marker in the template's sample chats."""

    def __init__(self, source: str, kind: MarkerKind) -> None:
        self.source, self._renderer = source, Renderer(source, _SPECIAL_TOKENS)
        rendered = render_samples(ChatTemplates(source), _SPECIAL_TOKENS)
        self.backend = _made_up_tokenizer(source + " ".join(rendered.values()), kind)
        self.tokenizer = Tokenizer(self.backend)
        stated = {self.backend.token_to_id("<eos>")}
        self.stop_ids = sorted(stated | EndOfTurnFinder(self.backend, rendered).find(stated))
        self._ends = re.compile(any_of(map(self.backend.id_to_token, self.stop_ids)))
        self.template = ChatTemplate(source, self.tokenizer, _SPECIAL_TOKENS, self.stop_ids)

    def render(
        self, messages: Sequence[Message], tools: Sequence[Tool] | None = None, **variables: Any
    ) -> str:
        """As transformers does. Raises whatever the template does."""
        variables = {"add_generation_prompt": False, **variables}
        try:
            return str(
                render_jinja_template([messages], tools, None, self.source, **_SPECIAL_TOKENS, **variables)[
                    0
                ][0]
            )
        except Exception as error:
            if "unsafe" not in str(error):
                raise
        # transformers lets no template append to a list.
        return self._renderer.render({"messages": messages, "tools": tools, **variables})

    def prompt(self, messages: Sequence[Message], tools: Sequence[Tool] = ()) -> str:
        """As pagecast renders it."""
        return self.tokenizer.decode(self.template.encode(messages, tools), skip_special_tokens=False)

    def written(self, reply: Message, tools: Sequence[Tool]) -> list[tuple[str, dict[str, Any]]]:
        """What a model would write for a reply to QUESTION, with the template's variables that go with it.

        There is one for each setting of thinking under which the history best goes on from the prompt.
        """
        history, attempts = self.template.reply_format.history, []
        shown = tools if history.shows_tools else None
        message = {
            "role": "assistant",
            **({"reasoning_content": ""} if history.needs_thoughts else {}),
            **reply,
        }
        for variables in _THINKING:
            with contextlib.suppress(TemplateError):  # it may not know this setting
                prompt = self.render(QUESTION, shown, add_generation_prompt=True, **variables)
                whole = self.render([*QUESTION, message], shown, **variables)
                whole = whole.removesuffix(self._epilogue(shown, variables))
                attempts.append((*self._after(prompt, whole), variables))
        best, thought = min(len(lacking) for lacking, _, _ in attempts), self.template.reply_format.thought
        written = []
        for lacking, text, variables in attempts:
            is_dropped = thought and not text.startswith((thought.closing.strip(), THOUGHT))
            if thought and is_dropped and lacking.strip() == thought.opening.strip():
                text = thought.closing + text  # the prompt opens a thought that the history lacks
            written += [(self._ends.split(text)[0], variables)] * (len(lacking) == best)
        return written

    def run(self, chat: Chat, text: str) -> Parsed:
        """Feed a reply to the parser and the grammar as the engine does. Raises Forbidden."""
        plan = self.template.plan(chat).reply
        parser, decoder, deltas = ReplyParser(plan), StreamDecoder(self.tokenizer), list[ParsedDelta]()
        mask = self._first_mask(plan) if plan.grammar else None
        is_fresh, tokens = True, [*self.backend.encode(text).ids, self.stop_ids[0]]
        for index, token in enumerate(tokens):
            if parser.grammar_active and mask is not None and not has_token(mask, token):
                before, after = (
                    self.backend.decode(part, False) for part in (tokens[:index], tokens[index:])
                )
                raise Forbidden(f"the grammar forbids {after[:40]!r} after {before[-120:]!r}")
            if index < len(tokens) - 1:
                deltas.append(parser.push(plan.sentinels.get(token) or decoder.push(token)))
                trigger = parser.pop_trigger()
                if parser.grammar_active and plan.grammar:
                    parts = [token] if trigger is None else plan.split_markers(trigger)
                    step = GrammarInput(parts, is_fresh or trigger is not None, parser.is_thinking)
                    masks, is_fresh = self._matchers.advance({0: step})[0], False
                    mask = masks.first if masks else bytes(len(mask or b""))
        deltas.append(parser.push("", last=True))
        calls = merged(call for delta in deltas for call in delta.calls)
        return Parsed(
            "".join(part for delta in deltas for part in delta.reasoning),
            "".join(part for delta in deltas for part in delta.text),
            [(call.name, json.loads(call.arguments)) for call in calls if call.complete],
        )

    def _first_mask(self, plan: ReplyPlan) -> bytes:
        assert plan.grammar
        return self._matchers.compile(
            plan.grammar.lark(plan.grammar.optional), plan.grammar.quotable, _BUDGET
        )

    @cached_property
    def _matchers(self) -> Matchers:
        return Matchers.for_tokenizer(self.backend.to_str(), self.backend.get_vocab_size(), self.stop_ids)

    def _epilogue(self, tools: Sequence[Tool] | None, variables: dict[str, Any]) -> str:
        """The instructions with which Command R+'s template ends every chat."""
        _, *turns = self._ends.split(
            self.render(QUESTION, tools, **variables).rpartition(_ASKED)[2], maxsplit=1
        )
        return turns[0] if turns and self._ends.search(turns[0]) else ""

    def _after(self, prompt: str, whole: str) -> tuple[str, str]:
        """What of the prompt the whole chat lacks, and the chat from where the reply starts."""
        prompt, whole = (text.rpartition(_ASKED)[2] for text in (prompt, whole))
        overlap = next((n for n in range(len(whole), 0, -1) if prompt.endswith(whole[:n])), 0)
        shared = len(commonprefix([prompt, whole]))
        if prompt.endswith("<think>\n") and whole.startswith(prompt) and "</think>" not in whole:
            return "<think>\n", whole[shared:]  # Nemotron writes a last message as the start of a thought
        if overlap > shared or shared == len(
            prompt
        ):  # instructions may stand between the question and the reply
            return "", whole[max(overlap, shared) :]
        tags = [
            tag for text in (prompt, whole) for pattern in (_CONTROL, _TAG) for tag in pattern.finditer(text)
        ]
        shared = min([tag.start() for tag in tags if tag.start() < shared < tag.end()], default=shared)
        return prompt[shared:], whole[shared:]


def _made_up_tokenizer(text: str, kind: MarkerKind) -> tokenizers.Tokenizer:
    alphabet = sorted(pre_tokenizers.ByteLevel.alphabet())
    backend = tokenizers.Tokenizer(models.BPE({piece: i for i, piece in enumerate(alphabet)}, []))
    backend.pre_tokenizer = pre_tokenizers.ByteLevel(add_prefix_space=False)
    backend.decoder = decoders.ByteLevel()
    backend.add_special_tokens(sorted({*_CONTROL.findall(text), *_SPECIAL_TOKENS.values()}))
    # A tag that holds an argument's key, or that is part of a longer marker, is text in any tokenizer.
    tags = {tag for tag in _TAG.findall(_CONTROL.sub(" ", text)) if tag.strip("</>") not in ("code", "item")}
    if kind != "text":
        backend.add_tokens(
            [AddedToken(tag, special=kind == "special", normalized=False) for tag in sorted(tags)]
        )
    return backend
