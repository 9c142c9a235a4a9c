"""Finding a model's reply format, by rendering sample replies through its template. This runs in the sandbox.

Nothing here knows a model's name. The markers are whatever the template writes around the samples.
"""

import contextlib
import json
import re
from collections.abc import Collection
from dataclasses import replace
from typing import Any

from pagecast.manifests.errors import RequestError
from pagecast.manifests.reply_format import CallFormat, HistoryFormat, ReplyFormat, ThoughtFormat
from pagecast.runtime.text.chat.renderer import Renderer
from pagecast.runtime.text.chat_types import Message, any_of
from pagecast.runtime.text.tools.call_formats import (
    CALL_ID,
    NAMES,
    SAMPLE_ARGUMENTS,
    TAG,
    common_prefix,
    fallback_format,
    infer_call_format,
    with_variants,
)

# Digits, so that a template's trim, upper and tojson leave them as they are.
_QUESTION, _ANSWER, _REASONING, _LATER, _RESULT = "5804417", "7391526", "2846093", "9157340", "4175083"
_PROPERTIES = {
    key: {"type": "string" if isinstance(value, str) else "integer", "description": "A sample."}
    for key, value in SAMPLE_ARGUMENTS.items()
}
_PARAMETERS = {"type": "object", "properties": _PROPERTIES, "required": []}
_TOOLS = [
    {"type": "function", "function": {"name": name, "description": "A sample.", "parameters": _PARAMETERS}}
    for name in NAMES
]
_THINKING = {"enable_thinking": True, "thinking": True}
_REASONING_TAG = re.compile(r"</([\w:]*(?:think|thought|reason)\w*)>|\[/(THINK)\]")


def find_reply_format(
    renderer: Renderer, ends: Collection[str], added_tokens: Collection[str]
) -> ReplyFormat:
    """`ends` are the texts of the tokens that end a reply."""
    samples = _Samples(renderer, ends)
    history = samples.history = _history_format(samples)
    reasoning = _reasoning_format(samples, renderer.source)
    prefix, _, tail = samples.reply({"content": _ANSWER}).partition(_ANSWER)
    opening = _strip_reasoning(prefix, reasoning).strip()
    calls = _call_format(samples, reasoning) if history.shows_calls else None
    if calls and calls.trigger and calls.trigger.strip() in (opening, *ends):
        calls = None  # an answer begins or ends with the same marker
    calls = calls or fallback_format(added_tokens if history.shows_tools else ())
    silent = tuple(marker for marker in (opening, tail.strip()) if TAG.search(marker))
    return with_variants(
        ReplyFormat((calls,), reasoning, opening if opening in silent else "", silent, history)
    )


class _Samples:
    """Renders chats that begin with one question. A chat that the template refuses renders as nothing."""

    def __init__(self, renderer: Renderer, ends: Collection[str]) -> None:
        self._renderer = renderer
        self._end = re.compile(any_of(end for end in ends if end.strip()))
        self.history = HistoryFormat()
        self.tools = _TOOLS if self.render([], tools=_TOOLS) else None
        earlier = [{"role": "assistant", "content": _ANSWER}, {"role": "user", "content": _LATER}]
        self.prompt = self.after_question([], add_generation_prompt=True, **_THINKING)
        starts = [
            self.prompt,
            self.after_question([], add_generation_prompt=True),
            self.after_question(earlier),
        ]
        self.header = common_prefix(*starts)
        """From the question to where the model starts to write."""

    def render(self, later: list[Message], **variables: Any) -> str:
        messages = [{"role": "user", "content": _QUESTION}, *later]
        defaults = {"messages": messages, "add_generation_prompt": False, "documents": None}
        with contextlib.suppress(RequestError):
            return self._renderer.render(defaults | variables)
        return ""

    def after_question(self, later: list[Message], **variables: Any) -> str:
        return self.render(later, tools=self.tools, **variables).partition(_QUESTION)[2]

    def reply(self, message: Message) -> str:
        """What a model would have written for this message, less the token that ends its turn."""
        text = self.after_question([{"role": "assistant", **message}], **_THINKING)
        text = text[len(common_prefix(text, self.header)) if self.header else 0 :]
        shown = max(text.rfind(sample) for sample in (_ANSWER, _REASONING, *NAMES))
        end = self._end.search(text, max(shown, 0))
        return text[: end.start() if end else None]

    def call_message(self, *arguments: dict[str, Any], call_id: str = CALL_ID) -> Message:
        """A message with one call for each of `arguments`."""
        serialize = json.dumps if self.history.text_arguments else dict
        calls = [
            {"id": call_id, "type": "function", "function": {"name": name, "arguments": serialize(given)}}
            for name, given in zip(NAMES, arguments, strict=False)
        ]
        return {
            "role": "assistant",
            "content": None if self.history.null_content else "",
            "tool_calls": calls,
        }


def _history_format(samples: _Samples) -> HistoryFormat:
    def shows(wanted: str, call_id: str = CALL_ID) -> bool:
        result = {"role": "tool", "tool_call_id": call_id, "name": NAMES[0], "content": _RESULT}
        call = samples.call_message(SAMPLE_ARGUMENTS, call_id=call_id)
        return any(wanted in samples.after_question(chat) for chat in ([call, result], [call]))

    question = {"role": "user", "content": _QUESTION}
    shows_tools = any(
        NAMES[0] in samples.render([], messages=chat, tools=_TOOLS, add_generation_prompt=True)
        for chat in ([question], [{"role": "system", "content": _LATER}, question])
    )
    value = str(next(iter(SAMPLE_ARGUMENTS.values())))
    for as_text, null in ((False, False), (True, False), (False, True), (True, True)):
        samples.history = HistoryFormat(shows_tools, True, text_arguments=as_text, null_content=null)
        if shows(value):
            short_ids = not shows(value, call_id=f"call_{CALL_ID}")
            return replace(samples.history, shows_results=shows(_RESULT), short_ids=short_ids)
    samples.history = HistoryFormat(shows_tools)
    return replace(samples.history, shows_results=shows_tools and shows(_RESULT))


def _reasoning_format(samples: _Samples, source: str) -> ThoughtFormat | None:
    answer = {"content": _ANSWER}
    call = samples.call_message({})
    parts = [{"type": "thinking", "thinking": _REASONING}, {"type": "text", "text": _ANSWER}]
    candidates: list[tuple[Any, Message, Message, str]] = [
        (field, plain, {**plain, field: _REASONING}, sample)
        for plain, sample in ((answer, _ANSWER), (call, NAMES[0]))  # some keep reasoning only before calls
        for field in ("reasoning_content", "reasoning", "thinking")
    ]
    candidates.append(("part", answer, {"content": parts}, _ANSWER))
    for field, plain, with_reasoning, sample in candidates:
        opening, shown, rest = samples.reply(with_reasoning).partition(_REASONING)
        if not shown or sample not in rest or "'thinking'" in opening or '"thinking"' in opening:
            continue
        closing, prefix = rest.partition(sample)[0], samples.reply(plain).partition(sample)[0]
        if prefix.strip() != closing.strip():
            closing = closing.removesuffix(prefix)
        if sample != _ANSWER and (tag := TAG.search(closing)):  # the call's own markers may follow
            closing = closing[: tag.end()]
        if not opening.strip():  # the prompt always opens it
            last_tag = "".join(TAG.findall(samples.header)[-1:])
            opening = samples.prompt[len(samples.header) :].strip() or last_tag
        if opening.strip() and closing.strip():
            return ThoughtFormat(opening, closing, field)
    return _reasoning_in_content(samples, source)


def _reasoning_in_content(samples: _Samples, source: str) -> ThoughtFormat | None:
    """Some templates have no field for reasoning, and name its markers only to open or to remove it."""
    if not (tag := _REASONING_TAG.search(source) or re.search(r"<(think)>", source)):
        return None
    opening, closing = (f"<{tag[1]}>", f"</{tag[1]}>") if tag[1] else ("[THINK]", "[/THINK]")
    text = samples.reply({"content": f"{opening}{_REASONING}{closing}{_ANSWER}"})
    is_kept = _REASONING in text and text.count(closing) == 1
    return ThoughtFormat(opening + "\n", f"\n{closing}\n", "content" if is_kept else None)


def _strip_reasoning(text: str, reasoning: ThoughtFormat | None) -> str:
    """A reply without the empty reasoning block that some templates begin each one with."""
    if reasoning is None:
        return text
    _, closed, rest = text.partition(reasoning.closing.strip())
    return rest.lstrip() if closed else text


def _call_format(samples: _Samples, reasoning: ThoughtFormat | None) -> CallFormat | None:
    def written(*arguments: dict[str, Any]) -> str:
        return _strip_reasoning(samples.reply(samples.call_message(*arguments)), reasoning)

    return infer_call_format(
        written({}), written(SAMPLE_ARGUMENTS), written(SAMPLE_ARGUMENTS, SAMPLE_ARGUMENTS)
    )
