"""Parsing a streamed reply into its reasoning, its answer and its tool calls."""

import contextlib
import secrets
import string
from collections.abc import Iterable
from dataclasses import dataclass, field, replace
from itertools import groupby

from pagecast.manifests.reply_format import CallFormat, ThoughtFormat
from pagecast.runtime.text.chat_types import SENTINEL, ReplyPlan, ToolCall
from pagecast.runtime.text.tools.argument_parser import SPACE, ArgumentParser
from pagecast.runtime.text.tools.stream_reader import ParseError, Parsing, StreamReader

ID_LENGTH = 9  # Mistral's templates accept only ids of nine letters and digits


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
    """Parses one reply, in linear time, and says when its grammar must constrain it.

    The result does not depend on how the text is split.
    """

    def __init__(self, plan: ReplyPlan) -> None:
        self._plan = plan
        self._reader = StreamReader()
        self._parsed = ParsedDelta()
        self._forms = plan.format.calls if plan.tools else ()
        self._triggers = {form.trigger.strip() for form in self._forms if form.trigger}
        self._untagged_openings = {
            (form.opening + name + form.after_name).rstrip()
            for form in self._forms
            if not form.trigger
            for name in plan.tools
        }
        self._pending_space: list[str] = []
        """White space that is shown only if more text follows it."""
        self._call_count = 0
        self.is_thinking = plan.starts_in_reasoning
        self.grammar_active = plan.answer != "free" and not plan.starts_in_reasoning
        """Whether the next token must follow the grammar."""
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

    def may_open_call(self, text: str) -> bool:
        """Whether this text could be the last of what commits the model to a call."""
        return any(opening[-1] in text for opening in (*self._triggers, *self._untagged_openings))

    def _reply(self) -> Parsing[None]:
        reasoning, reader = self._plan.format.thought, self._reader
        has_reasoning = self._plan.starts_in_reasoning
        if reasoning and has_reasoning:
            yield from self._reasoning(reasoning)
        space = yield from reader.read_while(SPACE)
        while reasoning and (yield from reader.accept(reasoning.opening.strip())):
            yield from self._reasoning(reasoning)
            space, has_reasoning = (yield from reader.read_while(SPACE)), True
        if (opening := self._plan.format.answer_opening.strip()) and (yield from reader.accept(opening)):
            space = ""
        self._pending_space = [] if has_reasoning else [space]

        if (yield from reader.lookahead(*self._untagged_openings)):
            yield from self._calls("")
        elif self._plan.answer != "free":
            if trigger := (yield from reader.accept(*self._triggers)):
                yield from self._calls(trigger)
            elif any(map(reader.ends_in_prefix_of, self._triggers)):
                return
        if self._plan.answer == "none":
            yield from reader.read_until((), lambda _: None)
        else:
            yield from self._answer()

    def _reasoning(self, form: ThoughtFormat) -> Parsing[None]:
        self.is_thinking, self.grammar_active = True, False
        yield from self._reader.read_while(SPACE)
        yield from self._reader.read_until([form.closing.strip()], self._emit_reasoning)
        self.is_thinking, self._pending_space = False, []
        if self._plan.answer != "free":
            self._activate_grammar(form.opening.strip() + form.closing.strip())

    def _answer(self) -> Parsing[None]:
        triggers = self._triggers if self._plan.answer == "free" else set()
        markers = {*triggers, *self._plan.format.silent}
        while marker := (yield from self._reader.read_until(markers, self._emit_text)):
            if marker in triggers:
                yield from self._calls(marker)
        self._parsed.text += self._pending_space

    def _calls(self, trigger: str) -> Parsing[None]:
        """Read calls from just after their trigger. If no known tool is named, it is all text after all."""
        reader, is_free = self._reader, self._plan.answer == "free"
        if is_free:
            self._activate_grammar(trigger)
        gap = yield from reader.read_while(SPACE)
        forms = {form.opening.lstrip(): form for form in self._forms if form.trigger.strip() == trigger}
        opening = yield from reader.lookahead(*forms)
        form = forms[next(iter(forms)) if opening is None else opening]
        with contextlib.suppress(ParseError):
            if (yield from self._call(form, form.opening.lstrip())):
                while form.separator is not None and (yield from self._call(form, form.separator)):
                    pass
                yield from reader.expect(form.closing)
                yield from reader.read_while(SPACE)
            else:
                self._emit_text(trigger + gap)
            if is_free:
                self.grammar_active, self._trigger_text = False, None
            return
        yield from reader.read_until((), lambda _: None)  # what is left of a broken call is no answer

    def _call(self, form: CallFormat, opening: str) -> Parsing[bool]:
        """Read one call if one comes next, and say whether it did."""
        # Any space before a JSON object is the object's to skip, since a model may have left it out.
        after_name = form.after_name if form.parameters else form.after_name.rstrip()
        names = {opening + name + after_name: name for name in self._plan.tools}
        if not (head := (yield from self._reader.accept(*names))):
            if any(map(self._reader.ends_in_prefix_of, names)):
                raise ParseError
            return False
        call_id = "".join(secrets.choice(string.ascii_letters + string.digits) for _ in range(ID_LENGTH))
        index, name = self._call_count, names[head]
        self._pending_space = []
        self._call_count += 1

        def report(arguments: str, *, complete: bool = False) -> None:
            if self._plan.parallel or index == 0:
                self._parsed.calls.append(ToolCall(index, call_id, name, arguments, complete))

        report("")
        yield from ArgumentParser(self._reader, form, self._plan.tools[name], report).read()
        report("", complete=True)
        return True

    def _activate_grammar(self, markers: str) -> None:
        self.grammar_active, self._trigger_text = True, [markers, self._reader.unread]

    def _emit_reasoning(self, text: str) -> None:
        self._emit_trimmed(SENTINEL.sub("", text), self._parsed.reasoning)

    def _emit_text(self, text: str) -> None:
        if self._triggers:  # white space before a call is the template's, and no part of the answer
            self._emit_trimmed(text, self._parsed.text)
        else:
            self._parsed.text += [*self._pending_space, text]
            self._pending_space = []

    def _emit_trimmed(self, text: str, output: list[str]) -> None:
        if trimmed := text.rstrip():
            output += [*self._pending_space, trimmed]
            self._pending_space = []
        self._pending_space.append(text[len(trimmed) :])
