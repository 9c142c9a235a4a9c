"""Taking a reply apart as it arrives, into its thought, its answer and its tool calls."""

import contextlib
import secrets
import string
from collections.abc import Iterable
from dataclasses import dataclass, field, replace
from itertools import groupby

from pagecast.manifests.reply_format import CallFormat, ThoughtFormat
from pagecast.runtime.text.tools.argument_parser import SPACE, ArgumentParser
from pagecast.runtime.text.tools.cursor import Cursor, Malformed, Reading
from pagecast.runtime.text.turns import MARK, ReplyPlan, ToolCall

ID_LENGTH = 9  # Mistral's templates accept only ids of nine letters and digits


@dataclass
class Parsed:
    """What a piece of a reply's text has added."""

    reasoning: list[str] = field(default_factory=list)
    text: list[str] = field(default_factory=list)
    calls: list[ToolCall] = field(default_factory=list)


def merged(parts: Iterable[ToolCall]) -> list[ToolCall]:
    """The parts of each call as one."""
    runs = (list(run) for _, run in groupby(parts, key=lambda part: part.index))
    return [replace(run[-1], arguments="".join(part.arguments for part in run)) for run in runs]


class ReplyParser:
    """Parses one reply, in linear time, and says when its grammar must hold it.

    The result does not depend on how the text is split.
    """

    def __init__(self, plan: ReplyPlan) -> None:
        self._plan, self._cursor, self._parsed = plan, Cursor(), Parsed()
        self._forms = plan.format.calls if plan.tools else ()
        self._triggers = {form.trigger.strip() for form in self._forms if form.trigger}
        self._bare_heads = {
            (form.opening + name + form.after_name).rstrip()
            for form in self._forms
            if not form.trigger
            for name in plan.tools
        }
        self._space: list[str] = []
        """White space that is shown only if more text follows it."""
        self._call_count = 0
        self.is_thinking = plan.in_thought
        self.grammar_active = plan.answer != "free" and not plan.in_thought
        """Whether the next token must follow the grammar."""
        self._lead: list[str] | None = None
        self._reading = self._reply()

    def push(self, text: str, *, last: bool = False) -> Parsed:
        if self._lead is not None:
            self._lead.append(text)
        self._cursor.feed(text, last=last)
        next(self._reading, None)
        parsed, self._parsed = self._parsed, Parsed()
        return parsed

    def pop_trigger(self) -> str | None:
        """If the grammar has taken hold since the last call: the text that it is to start from."""
        lead, self._lead = self._lead, None
        return None if lead is None else "".join(lead)

    def may_open_call(self, text: str) -> bool:
        """Whether this text could be the last of what commits the model to a call."""
        return any(opening[-1] in text for opening in (*self._triggers, *self._bare_heads))

    def _reply(self) -> Reading[None]:
        thought, cursor = self._plan.format.thought, self._cursor
        has_thought = self._plan.in_thought
        if thought and has_thought:
            yield from self._thought(thought)
        space = yield from cursor.span(SPACE)
        while thought and (yield from cursor.take(thought.opening.strip())):
            yield from self._thought(thought)
            space, has_thought = (yield from cursor.span(SPACE)), True
        if (opening := self._plan.format.answer_opening.strip()) and (yield from cursor.take(opening)):
            space = ""
        self._space = [] if has_thought else [space]

        if (yield from cursor.sees(*self._bare_heads)):
            yield from self._calls("")
        elif self._plan.answer != "free":
            if trigger := (yield from cursor.take(*self._triggers)):
                yield from self._calls(trigger)
            elif any(map(cursor.ends_within, self._triggers)):
                return
        if self._plan.answer == "none":
            yield from cursor.until((), lambda _: None)
        else:
            yield from self._answer()

    def _thought(self, form: ThoughtFormat) -> Reading[None]:
        self.is_thinking, self.grammar_active = True, False
        yield from self._cursor.span(SPACE)
        yield from self._cursor.until([form.closing.strip()], self._think)
        self.is_thinking, self._space = False, []
        if self._plan.answer != "free":
            self._hold(form.opening.strip() + form.closing.strip())

    def _answer(self) -> Reading[None]:
        triggers = self._triggers if self._plan.answer == "free" else set()
        markers = {*triggers, *self._plan.format.silent}
        while marker := (yield from self._cursor.until(markers, self._say)):
            if marker in triggers:
                yield from self._calls(marker)
        self._parsed.text += self._space

    def _calls(self, trigger: str) -> Reading[None]:
        """Read calls from just after their trigger. If no known tool is named, it is all text after all."""
        cursor, is_free = self._cursor, self._plan.answer == "free"
        if is_free:
            self._hold(trigger)
        gap = yield from cursor.span(SPACE)
        forms = {form.opening.lstrip(): form for form in self._forms if form.trigger.strip() == trigger}
        opening = yield from cursor.sees(*forms)
        form = forms[next(iter(forms)) if opening is None else opening]
        with contextlib.suppress(Malformed):
            if (yield from self._call(form, form.opening.lstrip())):
                while form.separator is not None and (yield from self._call(form, form.separator)):
                    pass
                yield from cursor.expect(form.closing)
                yield from cursor.span(SPACE)
            else:
                self._say(trigger + gap)
            if is_free:
                self.grammar_active, self._lead = False, None
            return
        yield from cursor.until((), lambda _: None)  # what is left of a broken call is no answer

    def _call(self, form: CallFormat, opening: str) -> Reading[bool]:
        """Read one call if one comes next, and say whether it did."""
        # Any space before a JSON object is the object's to skip, since a model may have left it out.
        after_name = form.after_name if form.parameters else form.after_name.rstrip()
        names = {opening + name + after_name: name for name in self._plan.tools}
        if not (head := (yield from self._cursor.take(*names))):
            if any(map(self._cursor.ends_within, names)):
                raise Malformed
            return False
        call_id = "".join(secrets.choice(string.ascii_letters + string.digits) for _ in range(ID_LENGTH))
        index, name, self._space = self._call_count, names[head], []
        self._call_count += 1

        def report(arguments: str, *, complete: bool = False) -> None:
            if self._plan.parallel or index == 0:
                self._parsed.calls.append(ToolCall(index, call_id, name, arguments, complete))

        report("")
        yield from ArgumentParser(self._cursor, form, self._plan.tools[name], report).read()
        report("", complete=True)
        return True

    def _hold(self, markers: str) -> None:
        self.grammar_active, self._lead = True, [markers, self._cursor.unread]

    def _think(self, text: str) -> None:
        self._show(MARK.sub("", text), self._parsed.reasoning)

    def _say(self, text: str) -> None:
        if self._triggers:  # white space before a call is the template's, and no part of the answer
            self._show(text, self._parsed.text)
        else:
            self._parsed.text += [*self._space, text]
            self._space = []

    def _show(self, text: str, shown: list[str]) -> None:
        if solid := text.rstrip():
            shown += [*self._space, solid]
            self._space = []
        self._space.append(text[len(solid) :])
