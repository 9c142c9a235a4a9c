"""Pairing each tool call in a conversation with its result."""

import hashlib
from collections.abc import Collection, Mapping

from pagecast.manifests.reply_format import HistoryFormat
from pagecast.runtime.text.chat.reshaping import FILLER, tagged
from pagecast.runtime.text.chat_types import Message
from pagecast.runtime.text.tools.call_parser import ID_LENGTH


def pair_results(
    messages: list[Message], history: HistoryFormat, *, one_at_a_time: bool, is_open: bool
) -> list[Message]:
    """The conversation with each turn's results in the order of its calls, and with ids on both.

    With `one_at_a_time`, parallel calls become a turn each, followed by its result. Where the template needs
    a result that is missing, one is made up, but not at the end of a conversation that `is_open`.
    """
    needs_results = any(before == "calls" for before, _ in history.bad_orders)
    paired: list[Message] = []
    turns = _turns(messages)
    names: dict[str, str] = {}
    for number, (turn, results) in enumerate(turns, start=1):
        calls = turn.get("tool_calls", [])
        answers, strays = _match(calls, results, names)
        may_lack_results = not needs_results or (is_open and number == len(turns) and not results)
        pairs = []
        for index, call in enumerate(calls):
            pairs.append((_completed(call, f"{number}.{index}", names, history), answers[index]))
            names[str(call.get("id"))] = call["function"]["name"]
        if turn and not calls:
            paired.append(turn)
        for step in [[pair] for pair in pairs] if one_at_a_time else filter(None, [pairs]):
            opening = turn if step[0] is pairs[0] else {"role": "assistant", "content": ""}
            paired.append(opening | {"tool_calls": [call for call, _ in step]})
            paired += [
                _answer(call, result, history) for call, result in step if result or not may_lack_results
            ]
        paired += [_stray(result, turn, names, history) for result in strays]
    return paired


def _turns(messages: list[Message]) -> list[tuple[Message, list[Message]]]:
    """Each message that is no result, with the results after it. The first is empty, for any before those."""
    turns: list[tuple[Message, list[Message]]] = [({}, [])]
    for message in messages:
        if message["role"] == "tool":
            turns[-1][1].append(message)
        elif (
            "tool_calls" in message
            and "tool_calls" in turns[-1][0]
            and not (turns[-1][1] or message["content"])
        ):
            turns[-1][0]["tool_calls"] += message["tool_calls"]  # parallel calls, as a message each
        else:
            turns.append((message, []))
    return turns


def _match(
    calls: list[Message], results: list[Message], earlier_ids: Collection[str]
) -> tuple[list[Message | None], list[Message]]:
    """Each call's result, by its id or else by its place, and the results that are left over."""
    waiting: dict[str, list[int]] = {}
    for index, call in reversed(list(enumerate(calls))):
        waiting.setdefault(str(call.get("id")), []).append(index)
    answers: list[Message | None] = [None] * len(calls)
    unmatched, late = [], []
    for result in results:
        if places := waiting.get(str(result.get("tool_call_id"))):
            answers[places.pop()] = result
        elif result.get("tool_call_id") and str(result["tool_call_id"]) in earlier_ids:
            late.append(result)
        else:
            unmatched.append(result)
    rest = iter(unmatched)
    return [answer or next(rest, None) for answer in answers], [*rest, *late]


def _completed(call: Message, place: str, earlier_ids: Collection[str], history: HistoryFormat) -> Message:
    """The call with an id that the template takes, and that no earlier call has."""
    call_id = "" if str(call.get("id")) in earlier_ids else str(call.get("id") or "")
    if not call_id or (history.short_ids and not (len(call_id) == ID_LENGTH and call_id.isalnum())):
        call_id = hashlib.sha256((call_id or place).encode()).hexdigest()[:ID_LENGTH]
    return call | {"id": call_id} | ({"type": "function"} if history.needs_optional_fields else {})


def _answer(call: Message, result: Message | None, history: HistoryFormat) -> Message:
    name = {"name": call["function"]["name"]} if history.needs_optional_fields else {}
    return name | (result or {"role": "tool", "content": FILLER}) | {"tool_call_id": call["id"]}


def _stray(result: Message, turn: Message, names: Mapping[str, str], history: HistoryFormat) -> Message:
    """A result that answers no call. A client that parses calls itself leaves them in a reply's text."""
    follows_text = turn.get("role") == "assistant" and "tool_calls" not in turn
    if follows_text and ("assistant", "tool") not in history.bad_orders:
        return result
    name = result.get("name") or (
        names.get(str(result["tool_call_id"])) if result.get("tool_call_id") else None
    )
    return {"role": "user", "content": tagged("tool_result", f"{name}: " * bool(name) + result["content"])}
