"""Finding what a chat template refuses or drops of a conversation. This runs in the sandbox."""

import itertools
import re
from collections.abc import Iterator, Sequence
from dataclasses import replace

from pagecast.manifests.reply_format import HistoryFormat, Turn
from pagecast.runtime.text.chat.probes import CALL_IDS, LATER, NAMES, REASONING, STRINGS, TOOLS, Probe
from pagecast.runtime.text.chat.sample_chats import ANSWER, QUESTION, RESULT
from pagecast.runtime.text.chat_types import Message

_ORDERS: dict[tuple[Turn, Turn], Sequence[Turn]] = {
    ("start", "system"): ["system", "user"],
    ("start", "assistant"): ["assistant", "user"],
    ("system", "system"): ["system", "system", "user"],
    ("system", "assistant"): ["system", "assistant", "user"],
    ("system", "end"): ["system"],
    ("user", "user"): ["user", "assistant", "user", "user"],
    ("user", "system"): ["user", "assistant", "user", "system", "user"],
    ("assistant", "system"): ["system", "user", "assistant", "system", "user"],
    ("assistant", "assistant"): ["user", "assistant", "assistant", "user"],
}
_RESULT_ORDERS: dict[tuple[Turn, Turn], Sequence[Turn]] = {
    ("assistant", "tool"): ["user", "assistant", "tool", "assistant", "tool", "assistant", "user"],
}
_CALL_ORDERS: dict[tuple[Turn, Turn], Sequence[Turn]] = {
    ("start", "calls"): ["calls", "tool", "assistant", "user"],
    ("assistant", "calls"): ["user", "assistant", "calls", "tool", "assistant", "user"],
    ("calls", "user"): ["user", "calls", "user"],
    ("calls", "end"): ["user", "calls"],
    ("tool", "user"): ["user", "calls", "tool", "user", "assistant", "user"],
    ("tool", "system"): ["system", "user", "calls", "tool", "system", "calls", "tool"],
}
"""For each pair of adjacent turns that a template may not take, a chat that has it."""
_LATE_ORDERS: dict[tuple[Turn, Turn], Sequence[Turn]] = {
    ("user", "system"): ["user", "assistant", "user", "system"],
    ("assistant", "calls"): ["user", "calls", "tool", "assistant", "calls", "tool"],
}
"""The same for the pairs at which a template may rewrite earlier turns, and so lose their cached prefix."""


def find_history_format(probe: Probe) -> HistoryFormat:
    """Also leaves it in `probe.history`."""
    probe.history = history = _tool_support(probe)
    orders = _ORDERS | (_RESULT_ORDERS if history.shows_results else {})
    orders |= _CALL_ORDERS if history.shows_calls and history.shows_results else {}
    question = {"role": "user", "content": QUESTION}
    good = {pair: turns for pair, turns in orders.items() if _takes(probe, turns)}
    for pair, turns in _LATE_ORDERS.items():
        if pair in good and not _keeps_prefix(probe, turns):
            del good[pair]
    with_system = [turns for turns in good.values() if "system" in turns]
    empty = [{"role": role, "content": ""} for role in ("user", "assistant")]
    later = list(_messages(probe, ["assistant", "user"]))
    spoken = probe.call_message(STRINGS) | {"content": ANSWER}
    probe.history = replace(
        history,
        shows_developer=bool(re.search("[\"']developer[\"']", probe.source))
        and all(_takes(probe, turns, "developer") for turns in with_system),
        shows_text_with_calls=_shows(
            probe, [question, spoken, _result(), *later], [], [ANSWER, STRINGS["zq_a"]]
        ),
        system_needs_question=not _takes(probe, ["system", "user", "assistant"]),
        takes_empty_messages=_shows(probe, [*empty, question], [QUESTION]),
        needs_optional_fields=history.shows_tools and not _takes_bare_fields(probe),
        shows_unions=not history.shows_tools or _shows_unions(probe),
        bad_orders=tuple(pair for pair in orders if pair not in good),
    )
    return probe.history


def _tool_support(probe: Probe) -> HistoryFormat:
    def shows(wanted: str, call_id: str = CALL_IDS[0]) -> bool:
        call = probe.call_message(STRINGS, ids=(call_id,))
        return any(wanted in probe.after_question(chat) for chat in ([call, _result(call_id)], [call]))

    question = {"role": "user", "content": QUESTION}
    shows_tools = any(
        NAMES[0] in probe.render(chat, tools=TOOLS, add_generation_prompt=True)
        for chat in ([question], [{"role": "system", "content": LATER}, question])
    )
    answered = [{"role": "assistant", "content": ANSWER}, {"role": "user", "content": LATER}]
    with_thought = [answered[0] | {"reasoning_content": ""}, answered[1]]
    needs_thoughts = not probe.after_question(answered) and bool(probe.after_question(with_thought))
    plain = HistoryFormat(shows_tools, needs_thoughts=needs_thoughts)
    for as_text, null in ((False, False), (True, False), (False, True), (True, True)):
        probe.history = replace(plain, shows_calls=True, text_arguments=as_text, null_content=null)
        if shows(STRINGS["zq_a"]):
            short_ids = not shows(STRINGS["zq_a"], call_id=f"call_{CALL_IDS[0]}")
            return replace(probe.history, shows_results=shows(RESULT), short_ids=short_ids)
    probe.history = plain
    return replace(probe.history, shows_results=shows_tools and shows(RESULT))


def _result(call_id: str = CALL_IDS[0], content: str = RESULT) -> Message:
    return {"role": "tool", "tool_call_id": call_id, "name": NAMES[0], "content": content}


def _prompts(probe: Probe, messages: list[Message]) -> list[str]:
    """The prompt with tools and, unless the chat has calls, without them. Empty if the tools are lost."""
    has_calls = any("tool_calls" in message for message in messages)
    options = [probe.tools] * bool(probe.tools) + [probe.no_tools] * (not (has_calls and probe.tools))
    prompts = [probe.render(messages, tools=tools, add_generation_prompt=True) for tools in options]
    return prompts if not probe.history.shows_tools or NAMES[1] in prompts[0] else [""] * len(prompts)


def _shows(
    probe: Probe, messages: list[Message], ordered: Sequence[str], anywhere: Sequence[str] = ()
) -> bool:
    places = ([prompt.find(text) for text in (*ordered, *anywhere)] for prompt in _prompts(probe, messages))
    return all(-1 not in found and found[: len(ordered)] == sorted(found[: len(ordered)]) for found in places)


def _takes(probe: Probe, turns: Sequence[Turn], system_role: str = "system") -> bool:
    """Whether a chat is shown whole and in order."""
    messages = [m | {"role": system_role} if m["role"] == "system" else m for m in _messages(probe, turns)]
    texts = list(map(_text, range(len(turns))))
    # A template may well put a lone first system message elsewhere, as Mistral's does.
    movable = int(turns[0] == "system" and "system" not in turns[1:2])
    return _shows(probe, messages, texts[movable:], texts[:movable])


def _keeps_prefix(probe: Probe, turns: Sequence[Turn]) -> bool:
    """Whether the turns after a chat's third change nothing in those three."""
    thought = dict.fromkeys(("reasoning_content", "thinking"), REASONING)
    messages = [m | thought if "tool_calls" in m else m for m in _messages(probe, turns)]
    pairs = zip(_prompts(probe, messages[:3]), _prompts(probe, messages), strict=True)
    return all(before.partition(_text(2))[0] == after.partition(_text(2))[0] for before, after in pairs)


def _text(index: int) -> str:
    return f"{LATER}{index}"


def _messages(probe: Probe, turns: Sequence[Turn]) -> Iterator[Message]:
    ids = itertools.cycle(CALL_IDS)
    call_id = ""
    for index, turn in enumerate(turns):
        text = _text(index)
        if turn == "calls":
            yield probe.call_message({"zq_a": text}, ids=(call_id := next(ids),))
        elif turn == "tool" and call_id:
            yield _result(call_id, text)
        else:
            yield {"role": turn, "content": text}


def _shows_unions(probe: Probe) -> bool:
    inner = {key: {"type": "object", "properties": {key: {"type": "string"}}} for key in ("zq_x", "zq_y")}
    arguments = {"a": {"$ref": "#/$defs/X"}, "b": {"anyOf": [inner["zq_y"], {"type": "null"}]}}
    parameters = {"type": "object", "properties": arguments, "$defs": {"X": inner["zq_x"]}}
    tool = {
        "type": "function",
        "function": {"name": NAMES[0], "description": "A sample.", "parameters": parameters},
    }
    prompt = probe.render([{"role": "user", "content": QUESTION}], tools=[tool], add_generation_prompt=True)
    return all(key in prompt for key in inner)


def _takes_bare_fields(probe: Probe) -> bool:
    """Whether tools, a call and its result are shown without the fields that the protocols leave optional."""
    question = {"role": "user", "content": QUESTION}
    untyped = {"name": NAMES[1], "parameters": {"type": "object", "properties": {"zq_a": {}}}}
    tools = [{"type": "function", "function": function} for function in ({"name": NAMES[0]}, untyped)]
    prompt = probe.render([question], tools=tools, add_generation_prompt=True)
    if not all(text in prompt for text in (*NAMES, "zq_a")):
        return False
    call, result = probe.call_message(STRINGS), _result()
    del call["tool_calls"][0]["type"], result["name"]
    return not probe.history.shows_results or RESULT in probe.after_question([call, result])
