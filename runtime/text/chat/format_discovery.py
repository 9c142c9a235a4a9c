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
from pagecast.runtime.text.chat.rendering import Renderer
from pagecast.runtime.text.tools.call_formats import (
    CALL_ID,
    NAMES,
    SAMPLE_ARGUMENTS,
    TAG,
    call_format,
    common_start,
    unshown_format,
    with_variants,
)

# Digits, so that a template's trim, upper and tojson leave them as they are.
_QUESTION, _ANSWER, _THOUGHT, _LATER, _RESULT = "5804417", "7391526", "2846093", "9157340", "4175083"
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
_THOUGHT_TAG = re.compile(r"</([\w:]*(?:think|thought|reason)\w*)>|\[/(THINK)\]")

Message = dict[str, Any]


def find_reply_format(
    renderer: Renderer, ends: Collection[str], added_tokens: Collection[str]
) -> ReplyFormat:
    """`ends` are the texts of the tokens that end a reply."""
    samples = _Samples(renderer, ends)
    history = samples.history = _history(samples)
    thought = _thought(samples, renderer.source)
    lead, _, tail = samples.reply({"content": _ANSWER}).partition(_ANSWER)
    opening = _without_thought(lead, thought).strip()
    calls = _calls(samples, thought) if history.shows_calls else None
    if calls and calls.trigger and calls.trigger.strip() in (opening, *ends):
        calls = None  # an answer begins or ends with the same marker
    calls = calls or unshown_format(added_tokens if history.shows_tools else ())
    silent = tuple(marker for marker in (opening, tail.strip()) if TAG.search(marker))
    return with_variants(
        ReplyFormat((calls,), thought, opening if opening in silent else "", silent, history)
    )


class _Samples:
    """Renders chats that begin with one question. A chat that the template refuses renders as nothing."""

    def __init__(self, renderer: Renderer, ends: Collection[str]) -> None:
        self._renderer = renderer
        self._end = re.compile("|".join(re.escape(end) for end in ends if end.strip()) or "(?!)")
        self.history = HistoryFormat()
        self.tools = _TOOLS if self.whole([], tools=_TOOLS) else None
        earlier = [{"role": "assistant", "content": _ANSWER}, {"role": "user", "content": _LATER}]
        self.prompt = self.after_question([], add_generation_prompt=True, **_THINKING)
        starts = [
            self.prompt,
            self.after_question([], add_generation_prompt=True),
            self.after_question(earlier),
        ]
        self.header = common_start(*starts)
        """From the question to where the model starts to write."""

    def whole(self, later: list[Message], **variables: Any) -> str:
        messages = [{"role": "user", "content": _QUESTION}, *later]
        defaults = {"messages": messages, "add_generation_prompt": False, "documents": None}
        with contextlib.suppress(RequestError):
            return self._renderer.render(defaults | variables)
        return ""

    def after_question(self, later: list[Message], **variables: Any) -> str:
        return self.whole(later, tools=self.tools, **variables).partition(_QUESTION)[2]

    def reply(self, message: Message) -> str:
        """What a model would have written for this message, less the token that ends its turn."""
        text = self.after_question([{"role": "assistant", **message}], **_THINKING)
        text = text[len(common_start(text, self.header)) if self.header else 0 :]
        shown = max(text.rfind(sample) for sample in (_ANSWER, _THOUGHT, *NAMES))
        end = self._end.search(text, max(shown, 0))
        return text[: end.start() if end else None]

    def calling(self, *arguments: dict[str, Any], call_id: str = CALL_ID) -> Message:
        """A message with one call for each of `arguments`."""
        spell = json.dumps if self.history.text_arguments else dict
        calls = [
            {"id": call_id, "type": "function", "function": {"name": name, "arguments": spell(given)}}
            for name, given in zip(NAMES, arguments, strict=False)
        ]
        return {
            "role": "assistant",
            "content": None if self.history.null_content else "",
            "tool_calls": calls,
        }


def _history(samples: _Samples) -> HistoryFormat:
    def shows(wanted: str, call_id: str = CALL_ID) -> bool:
        result = {"role": "tool", "tool_call_id": call_id, "name": NAMES[0], "content": _RESULT}
        call = samples.calling(SAMPLE_ARGUMENTS, call_id=call_id)
        return any(wanted in samples.after_question(chat) for chat in ([call, result], [call]))

    question = {"role": "user", "content": _QUESTION}
    shows_tools = any(
        NAMES[0] in samples.whole([], messages=chat, tools=_TOOLS, add_generation_prompt=True)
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


def _thought(samples: _Samples, source: str) -> ThoughtFormat | None:
    answer, call = {"content": _ANSWER}, samples.calling({})
    parts = [{"type": "thinking", "thinking": _THOUGHT}, {"type": "text", "text": _ANSWER}]
    tries: list[tuple[Any, Message, Message, str]] = [
        (field, plain, {**plain, field: _THOUGHT}, sample)
        for plain, sample in ((answer, _ANSWER), (call, NAMES[0]))  # some keep only the thoughts before calls
        for field in ("reasoning_content", "reasoning", "thinking")
    ]
    tries.append(("part", answer, {"content": parts}, _ANSWER))
    for field, plain, thoughtful, sample in tries:
        opening, shown, rest = samples.reply(thoughtful).partition(_THOUGHT)
        if not shown or sample not in rest or "'thinking'" in opening or '"thinking"' in opening:
            continue
        closing, lead = rest.partition(sample)[0], samples.reply(plain).partition(sample)[0]
        if lead.strip() != closing.strip():
            closing = closing.removesuffix(lead)
        if sample != _ANSWER and (tag := TAG.search(closing)):  # the call's own markers may follow
            closing = closing[: tag.end()]
        if not opening.strip():  # the prompt always opens it
            last_tag = "".join(TAG.findall(samples.header)[-1:])
            opening = samples.prompt[len(samples.header) :].strip() or last_tag
        if opening.strip() and closing.strip():
            return ThoughtFormat(opening, closing, field)
    return _thought_in_content(samples, source)


def _thought_in_content(samples: _Samples, source: str) -> ThoughtFormat | None:
    """Some templates have no field for a thought, and name its markers only to open or to remove one."""
    if not (tag := _THOUGHT_TAG.search(source) or re.search(r"<(think)>", source)):
        return None
    opening, closing = (f"<{tag[1]}>", f"</{tag[1]}>") if tag[1] else ("[THINK]", "[/THINK]")
    text = samples.reply({"content": f"{opening}{_THOUGHT}{closing}{_ANSWER}"})
    is_kept = _THOUGHT in text and text.count(closing) == 1
    return ThoughtFormat(opening + "\n", f"\n{closing}\n", "content" if is_kept else None)


def _without_thought(text: str, thought: ThoughtFormat | None) -> str:
    """A reply without the empty thought that some templates begin each one with."""
    if thought is None:
        return text
    _, closed, rest = text.partition(thought.closing.strip())
    return rest.lstrip() if closed else text


def _calls(samples: _Samples, thought: ThoughtFormat | None) -> CallFormat | None:
    def written(*arguments: dict[str, Any]) -> str:
        return _without_thought(samples.reply(samples.calling(*arguments)), thought)

    return call_format(written({}), written(SAMPLE_ARGUMENTS), written(SAMPLE_ARGUMENTS, SAMPLE_ARGUMENTS))
