"""Reshaping a conversation until a template takes its turns in their order, and shows them all.

A message changes at most the one just before it, so earlier turns stay in the prefix cache.
"""

from dataclasses import replace
from itertools import takewhile

from pagecast.manifests.reply_format import HistoryFormat, Turn
from pagecast.runtime.text.chat_types import Message

FILLER = "(none)"
"""The text of a turn that a template needs and the conversation lacks."""


def reshape(messages: list[Message], history: HistoryFormat, *, has_tools: bool) -> list[Message]:
    """The same conversation, with no two adjacent turns in an order that the template does not take."""
    roles = [message["role"] for message in messages]
    if history.system_needs_question and (roles[-1] != "user" or "tool" in roles or has_tools):
        history = replace(history, bad_orders=(*history.bad_orders, ("start", "system")))
    if ("system", "end") in history.bad_orders and "user" not in roles:
        opening = list(takewhile(lambda message: _turn_of(message) == "system", messages))
        messages = [*opening, {"role": "user", "content": ""}, *messages[len(opening) :]]
    turns = _Turns(history)
    for message in messages:
        turns.add(message)
    return turns.finish()


def tagged(tag: str, text: str) -> str:
    """A message's text, as it stands in a message of another role."""
    return f"<{tag}>\n{text}\n</{tag}>"


class _Turns:
    """The reshaped conversation so far. Until it is finished, each message's content is a list of texts."""

    def __init__(self, history: HistoryFormat) -> None:
        self._history = history
        self._messages: list[Message] = []
        self._is_opening = True
        """Whether there have been only system messages."""
        self._held: list[str] = []
        """Text that came with calls and has no place beside them. It goes before their first result."""

    def add(self, given: Message) -> None:
        turn, message = _turn_of(given), given | {"content": [*self._held, given["content"]]}
        self._held = []
        needs_question = self._refuses("assistant") or ("start", turn) in self._history.bad_orders
        if self._is_opening and turn not in ("system", "user") and needs_question:
            self._messages.append({"role": "user", "content": []})
        match turn:
            case "system":
                self._add_system(message)
            case "user":
                self._add_user(message)
            case "tool":
                self._messages.append(message)
            case _:
                self._add_reply(message)
        self._is_opening &= self._last == "system"

    def finish(self) -> list[Message]:
        if self._held:
            self._messages.append({"role": "user", "content": self._held})
        for message in self._messages:
            may_be_empty = self._history.takes_empty_messages or _turn_of(message) in ("calls", "tool")
            message["content"] = _text_of(message) or ("" if may_be_empty else FILLER)
        return self._messages

    @property
    def _last(self) -> Turn:
        return _turn_of(self._messages[-1]) if self._messages else "start"

    def _refuses(self, turn: Turn) -> bool:
        return (self._last, turn) in self._history.bad_orders

    def _add_system(self, message: Message) -> None:
        if not self._history.shows_developer:
            message["role"] = "system"
        # One that is taken in only some of the later places could stop being taken as the chat goes on.
        is_taken_later = all(after != "system" for _, after in self._history.bad_orders)
        if self._last == "system" and self._refuses("system"):
            self._extend(_text_of(message))
        elif is_taken_later or (self._is_opening and not self._refuses("system")):
            self._messages.append(message)
        elif self._last in ("user", "tool"):
            # A new turn of the user's would make many templates drop the thoughts before it.
            self._extend(tagged("system", _text_of(message)))
        else:
            self._add_user({"role": "user", "content": [tagged("system", _text_of(message))]})

    def _add_user(self, message: Message) -> None:
        if not self._refuses("user"):
            self._messages.append(message)
        else:
            self._extend(_text_of(message) if self._last == "user" else tagged("user", _text_of(message)))

    def _add_reply(self, message: Message) -> None:
        if self._last == "assistant" and self._refuses(_turn_of(message)):
            self._extend(_text_of(message))
            earlier = self._messages.pop()
            message = earlier | message | {"content": earlier["content"]}
        if "tool_calls" in message and any(message["content"]) and not self._history.shows_text_with_calls:
            if ("assistant", "calls") in self._history.bad_orders:
                self._held = [tagged("assistant", _text_of(message))]
            else:
                self._messages.append({"role": "assistant", "content": message["content"]})
            message["content"] = []
        self._messages.append(message)

    def _extend(self, text: str) -> None:
        self._messages[-1]["content"].append(text)


def _turn_of(message: Message) -> Turn:
    if message.get("tool_calls"):
        return "calls"
    role: Turn = "system" if message["role"] == "developer" else message["role"]
    return role


def _text_of(message: Message) -> str:
    return "\n\n".join(filter(None, message["content"]))
