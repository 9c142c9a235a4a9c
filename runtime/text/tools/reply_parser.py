"""Parsing a streamed reply into its reasoning, its answer and its tool calls."""

import contextlib
from collections.abc import Iterable
from dataclasses import dataclass, field, replace
from itertools import groupby

from pagecast.manifests.reply_format import ThoughtFormat
from pagecast.runtime.text.chat_types import SENTINEL, ReplyPlan, ToolCall
from pagecast.runtime.text.tools.call_parser import CallParser
from pagecast.runtime.text.tools.stream_reader import SPACE, ParseError, Parsing, StreamReader, discard


@dataclass
class ParsedDelta:
    """What a piece of a reply's text has added."""

    reasoning: list[str] = field(default_factory=list)
    text: list[str] = field(default_factory=list)
    calls: list[ToolCall] = field(default_factory=list)


def merged(parts: Iterable[ToolCall]) -> list[ToolCall]:
    """The parts of each call as one."""
    runs = (list(run) for _, run in groupby(parts, key=lambda part: part.index))
    return [replace(run[-1], arguments="".join(part.arguments for part in run)) for run in runs]


class ReplyParser:
    """Parses one reply, in linear time, and says when its grammar must follow it.

    The result does not depend on how the text is split.
    """

    def __init__(self, plan: ReplyPlan) -> None:
        self._plan = plan
        self._reader = StreamReader()
        self._parsed = ParsedDelta()
        self._calls = CallParser(self._reader, plan, self._emit_call)
        self._last_characters = {marker[-1] for marker in self._calls.first_markers}
        if plan.format.thought and plan.answer != "free":
            self._last_characters.add(plan.format.thought.closing.strip()[-1])
        self._pending_space: list[str] = []
        """White space that is shown only if more text follows it."""
        self.is_thinking = plan.starts_in_reasoning
        self.grammar_active = plan.answer != "free" and not plan.starts_in_reasoning
        """Whether the grammar must see each token. In a thought, it decides only if the reply may end."""
        self.grammar_is_settled = False
        """Whether the grammar now stays active until it is complete, since no thought can open any more."""
        self._trigger_text: list[str] | None = None
        self._parsing = self._reply()

    def push(self, text: str, *, last: bool = False) -> ParsedDelta:
        if self._trigger_text is not None:
            self._trigger_text.append(text)
        self._reader.feed(text, last=last)
        next(self._parsing, None)
        parsed, self._parsed = self._parsed, ParsedDelta()
        return parsed

    def pop_trigger(self) -> str | None:
        """If the grammar has been triggered since the last call: the text that it is to start from."""
        parts, self._trigger_text = self._trigger_text, None
        return None if parts is None else "".join(parts)

    def may_trigger_grammar(self, text: str) -> bool:
        """Whether this text could be the last of what opens a call, or ends a thought before an answer."""
        return not self._last_characters.isdisjoint(text)

    def _reply(self) -> Parsing[None]:
        reader, form = self._reader, self._plan.format
        has_reasoning = self._plan.starts_in_reasoning
        if form.thought and has_reasoning:
            yield from self._reasoning(form.thought)
        space = yield from self._space(has_reasoning)
        # Some models skip a thought by writing only its closing marker.
        edges = [form.thought.opening.strip(), form.thought.closing.strip()] if form.thought else []
        starts = self._calls.first_markers
        while form.thought and (yield from reader.lookahead(*edges, *starts)) in edges:
            yield from reader.accept(edges[0])
            yield from self._reasoning(form.thought)
            space, has_reasoning = (yield from self._space(after_thought=True)), True
        if (opening := (yield from reader.lookahead(*form.answer_openings, *starts))) in form.answer_openings:
            yield from reader.accept(opening or "")
            space = ""
        keeps_space = self._plan.answer == "pattern" or (self._plan.answer == "free" and not has_reasoning)
        self._pending_space = [space] if keeps_space else []
        self.grammar_is_settled = self.grammar_active

        if marker := (yield from reader.lookahead(*starts)):
            yield from self._read_calls(marker)
        elif self._plan.answer != "free" and any(map(reader.ends_in_prefix_of, self._calls.later_markers)):
            return
        if self._plan.answer == "none":
            yield from reader.read_until((), discard)
        else:
            yield from self._answer()

    def _space(self, after_thought: bool) -> Parsing[str]:
        """Read white space. Before a pattern, that which belongs to a thought's marker is not returned."""
        if after_thought and self._plan.answer == "pattern" and (thought := self._plan.format.thought):
            yield from self._reader.accept(thought.trailing_space)
        return (yield from self._reader.read_while(SPACE))

    def _reasoning(self, form: ThoughtFormat) -> Parsing[None]:
        self.is_thinking, self._pending_space = True, []
        self._deactivate_grammar()
        yield from self._reader.read_while(SPACE)
        # The thought gets a reader of its own, so that its closing marker ends whatever is open in it.
        inner = StreamReader()
        thought = self._thought(inner)

        def forward(text: str, *, last: bool = False) -> None:
            inner.feed(text, last=last)
            next(thought, None)

        is_closed = yield from self._reader.read_until([form.closing.strip()], forward)
        self.is_thinking = not is_closed
        forward("", last=True)
        self._pending_space = []
        self._deactivate_grammar()
        if is_closed and self._plan.answer != "free":
            self._activate_grammar(form.opening.strip() + form.closing.strip())

    def _thought(self, reader: StreamReader) -> Parsing[None]:
        """Emit a thought. Calls in it are held back, and count only if the reply ends with them."""
        held: list[ToolCall] = []
        calls = CallParser(reader, self._plan, held.append)
        while marker := (yield from reader.read_up_to(calls.later_markers, self._emit_reasoning)):
            with reader.recording() as text, contextlib.suppress(ParseError):
                if name := (yield from calls.open(marker)):
                    if self._plan.needs_grammar:
                        self._activate_grammar("".join(text) + reader.unread)
                    yield from calls.read(marker, name)
                    yield from reader.read_while(SPACE)
                    if not (yield from reader.peek()) and self.is_thinking:
                        self._parsed.calls += held
                        return
            self._deactivate_grammar()
            self._emit_reasoning("".join(text))
            held.clear()
            calls.count = 0

    def _answer(self) -> Parsing[None]:
        reader, form, is_free = self._reader, self._plan.format, self._plan.answer == "free"
        starts = self._calls.later_markers if is_free else []
        # Where each part of a reply is marked, as with channels, a thought may follow some text.
        thought = form.thought if form.answer_openings and is_free else None
        markers = {*starts, *form.silent, *([thought.opening.strip()] if thought else [])}
        while marker := (yield from reader.read_up_to(markers, self._emit_text)):
            if marker in starts:
                yield from self._read_calls(marker)
                continue
            yield from reader.accept(marker)
            if thought and marker not in form.silent:
                yield from self._reasoning(thought)
        self._parsed.text += self._pending_space

    def _read_calls(self, marker: str) -> Parsing[None]:
        """Read calls from the marker that comes next. If no known tool is named, it is all text after all."""
        reader, is_free = self._reader, self._plan.answer == "free"
        if is_free:
            self._activate_grammar("")
            self.grammar_is_settled = True
        with contextlib.suppress(ParseError):
            with reader.recording() as text:
                name = yield from self._calls.open(marker)
            if name:
                yield from self._calls.read(marker, name)
                yield from reader.read_while(SPACE)
            else:
                self._emit_text("".join(text))
            if is_free:
                self._deactivate_grammar()
            return
        yield from reader.read_until((), discard)  # what is left of a broken call is no answer

    def _activate_grammar(self, consumed: str) -> None:
        self.grammar_active, self._trigger_text = True, [consumed, self._reader.unread]

    def _deactivate_grammar(self) -> None:
        self.grammar_active, self.grammar_is_settled, self._trigger_text = False, False, None

    def _emit_call(self, part: ToolCall) -> None:
        self._pending_space = []
        self._parsed.calls.append(part)

    def _emit_reasoning(self, text: str) -> None:
        self._emit_trimmed(SENTINEL.sub("", text), self._parsed.reasoning)

    def _emit_text(self, text: str) -> None:
        if self._plan.answer != "free":  # the grammar took any marker there for its text
            text = self._plan.spell(text)
        if self._calls.later_markers:  # white space before a call is the template's, and not the answer's
            self._emit_trimmed(text, self._parsed.text)
        else:
            self._parsed.text += [*self._pending_space, text]
            self._pending_space = []

    def _emit_trimmed(self, text: str, output: list[str]) -> None:
        if trimmed := text.rstrip():
            output += [*self._pending_space, trimmed]
            self._pending_space = []
        self._pending_space.append(text[len(trimmed) :])
