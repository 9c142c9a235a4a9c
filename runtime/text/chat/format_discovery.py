"""Finding a model's reply format, by rendering sample replies through its template. This runs in the sandbox.

Nothing here knows a model's name. The markers are whatever the template writes around the samples.
"""

import re
from collections.abc import Collection, Iterator, Mapping
from dataclasses import replace
from typing import Any

from pagecast.manifests.reply_format import ReplyFormat, ThoughtFormat
from pagecast.runtime.text.chat.call_discovery import find_call_formats
from pagecast.runtime.text.chat.history_discovery import find_history_format
from pagecast.runtime.text.chat.probes import NAMES, NUMBERS, REASONING, STRINGS, THINKING, Probe
from pagecast.runtime.text.chat.renderer import Renderer
from pagecast.runtime.text.chat.sample_chats import ANSWER
from pagecast.runtime.text.chat_types import Message, any_of
from pagecast.runtime.text.tools.known_formats import fallback_format, with_variants
from pagecast.runtime.text.tools.round_trip import RoundTrip

_REASONING_TAG = re.compile(r"</([\w:]*(?:think|thought|reason)\w*)>|\[/(THINK)\]")
_PLAIN_ARGUMENTS: dict[str, Any] = {
    **STRINGS,
    **NUMBERS,
    "zq_e": True,
    "zq_f": ["a", "b"],
    "zq_g": {"h": 1.5},
}
_PLAIN_SCHEMA = {
    "type": "object",
    "properties": {"zq_f": {"type": "array", "items": {"type": "string"}}, "zq_g": {"type": "object"}},
}


def find_reply_format(
    renderer: Renderer, ends: Collection[str], added_tokens: Mapping[str, bool]
) -> ReplyFormat:
    """`ends` are the texts of the tokens that end a reply. `added_tokens` says if each is a control token."""
    probe = Probe(renderer, ends, added_tokens)
    history = find_history_format(probe)
    found = _with_answer_markers(ReplyFormat(thought=_thought_format(probe), history=history), probe)
    if history.shows_calls:
        own = _with_calls(found, probe)
        controls = [token for token, is_control in added_tokens.items() if is_control]
        if not (fault := next(_faults(own, probe, controls), None)):
            return own
        # The template's words about tools would ask for its own format.
        history = replace(history, shows_tools=False, shows_calls=False, shows_results=False)
        found = replace(found, history=history, text_after_calls=False, fault=fault)
    return with_variants(
        replace(found, calls=(fallback_format(added_tokens if history.shows_tools else ()),))
    )


def _with_answer_markers(found: ReplyFormat, probe: Probe) -> ReplyFormat:
    """Add what the template writes around an answer, and around the text that comes with calls."""
    thought = found.thought
    prefix, _, tail = _written(probe, {"content": ANSWER}, thought).partition(ANSWER)
    with_calls = _written(probe, probe.call_message({}) | {"content": ANSWER}, thought)
    before_calls, _, after_calls = with_calls.partition(NAMES[0])
    opening, preamble = (
        _opening(text, probe, thought) for text in (prefix, before_calls.rpartition(ANSWER)[0])
    )
    openings = list(dict.fromkeys(filter(None, [opening, preamble]))) if opening else []
    closing = tail.strip() if probe.tag.search(tail) else ""
    return replace(
        found,
        answer_openings=tuple(openings),
        answer_closing=closing,
        silent=tuple(marker for marker in (*openings, closing) if probe.tag.search(marker)),
        text_after_calls=ANSWER in after_calls,
    )


def _with_calls(found: ReplyFormat, probe: Probe) -> ReplyFormat:
    """Add the template's call formats, if they can be made out."""

    def after_opening(message: Message) -> str:
        text, opening = _written(probe, message, found.thought), "".join(found.answer_openings[:1])
        return text.lstrip().removeprefix(opening) if opening else text

    others = [*found.answer_openings, found.answer_closing, *probe.ends]
    others += [found.thought.opening, found.thought.closing] if found.thought else []
    calls = find_call_formats(probe, after_opening, others)
    return with_variants(replace(found, calls=tuple(calls))) if calls else found


def _opening(prefix: str, probe: Probe, thought: ThoughtFormat | None) -> str:
    """The marker in the text before an answer. A mere word is one only if it has a line of its own."""
    if thought and thought.opening.strip() in prefix:
        return ""
    return prefix.strip() if probe.tag.search(prefix) else prefix.lstrip() if prefix.endswith("\n") else ""


def _faults(form: ReplyFormat, probe: Probe, controls: Collection[str]) -> Iterator[str]:
    """Why the plain calls that the template writes would not come through in this format."""
    if not form.calls:
        yield "its markers cannot be made out"
        return
    if end := re.search(any_of(probe.ends), form.calls[0].trigger + form.calls[0].opening):
        yield f"a call begins with {end[0]}, which ends a reply"
    trip = RoundTrip(form, controls, dict.fromkeys(NAMES, _PLAIN_SCHEMA))
    samples: list[tuple[Mapping[str, Any], ...]] = [({},), (_PLAIN_ARGUMENTS,)]
    for arguments in samples + [(NUMBERS, STRINGS)] * (form.calls[0].separator is not None):
        text = _written(probe, probe.call_message(*arguments), form.thought)
        if fault := trip.fault(text, list(zip(NAMES, arguments, strict=False))):
            yield fault


def _thought_format(probe: Probe) -> ThoughtFormat | None:
    answer = {"content": ANSWER}
    call = probe.call_message({})
    parts = [{"type": "thinking", "thinking": REASONING}, {"type": "text", "text": ANSWER}]
    candidates: list[tuple[Any, Message, Message, str]] = [
        (field, plain, {**plain, field: REASONING}, sample)
        for plain, sample in ((answer, ANSWER), (call, NAMES[0]))  # some keep reasoning only before calls
        for field in ("reasoning_content", "reasoning", "thinking")
    ]
    candidates.append(("part", answer, {"content": parts}, ANSWER))
    for field, plain, with_reasoning, sample in candidates:
        opening, shown, rest = probe.reply(with_reasoning).partition(REASONING)
        if not shown or sample not in rest or "'thinking'" in opening or '"thinking"' in opening:
            continue
        closing, prefix = rest.partition(sample)[0], probe.reply(plain).partition(sample)[0]
        if prefix.strip() != closing.strip():
            closing = closing.removesuffix(prefix)
        if sample != ANSWER and (tag := probe.tag.search(closing)):  # the call's own markers may follow
            closing = closing[: tag.end()]
        if not opening.strip():  # the prompt always opens it
            turn = probe.after_question([{"role": "assistant", **with_reasoning}], **THINKING)
            last_tag = "".join(probe.tag.findall(turn.partition(REASONING)[0])[-1:])
            opening = probe.prompt[len(probe.header) :].strip() or last_tag
        if opening.strip() and closing.strip():
            return ThoughtFormat(opening, closing, field)
    return _thought_in_content(probe)


def _thought_in_content(probe: Probe) -> ThoughtFormat | None:
    """Some templates have no field for reasoning, and name its markers only to open or to remove it."""
    if not (tag := _REASONING_TAG.search(probe.source) or re.search(r"<(think)>", probe.source)):
        return None
    opening, closing = (f"<{tag[1]}>", f"</{tag[1]}>") if tag[1] else ("[THINK]", "[/THINK]")
    text = probe.reply({"content": f"{opening}{REASONING}{closing}{ANSWER}"})
    is_kept = REASONING in text and text.count(closing) == 1
    return ThoughtFormat(opening + "\n", f"\n{closing}\n", "content" if is_kept else None)


def _written(probe: Probe, message: Message, thought: ThoughtFormat | None) -> str:
    """What a model writes for a message, less the empty thought that some templates begin each one with."""
    text = probe.reply(message)
    if thought is None:
        return text
    before, closed, rest = text.partition(thought.closing.strip())
    return rest.lstrip() if closed and before.strip() in ("", thought.opening.strip()) else text
