"""Reading a run of tool calls, from its trigger to its closing marker."""

import secrets
import string
from collections.abc import Callable, Sequence

from pagecast.manifests.reply_format import NAME, CallFormat
from pagecast.runtime.text.chat_types import ReplyPlan, ToolCall
from pagecast.runtime.text.tools import markers
from pagecast.runtime.text.tools.argument_parser import ArgumentParser
from pagecast.runtime.text.tools.stream_reader import SPACE, ParseError, Parsing, StreamReader

ID_LENGTH = 9  # Mistral's templates accept only ids of nine letters and digits


class CallParser:
    """Reads one reply's calls, and numbers them. `sink` gets each part of a call as it arrives."""

    def __init__(self, reader: StreamReader, plan: ReplyPlan, sink: Callable[[ToolCall], object]) -> None:
        self._reader, self._plan, self._sink = reader, plan, sink
        self.count = 0
        groups: dict[str, list[CallFormat]] = {}
        for form in plan.format.calls if plan.tools else ():
            groups.setdefault(form.trigger.strip(), []).append(form)
        untriggered = groups.pop("", [])
        heads = {markers.call_head(form, name).lstrip(): form for form in untriggered for name in plan.tools}
        self._forms = groups | dict.fromkeys(heads, untriggered)
        self.first_markers = list(self._forms)
        """What shows that a reply begins with a call."""
        self.later_markers = [*groups, *(head for head, form in heads.items() if form.after_text)]
        """What shows that a call begins after some text."""

    def open(self, marker: str) -> Parsing[str | None]:
        """Read from one of the markers, which comes next, to the first call's arguments.

        Returns the tool's name, or None if no tool is named, so that what was read is text after all.
        """
        forms = self._forms[marker]
        if forms[0].trigger:
            yield from self._reader.expect(marker)
            yield from self._reader.read_while(SPACE)
        return (yield from self._head(forms, [form.opening.lstrip() for form in forms]))

    def read(self, marker: str, name: str) -> Parsing[None]:
        """Read the rest of what `open` began. Raises ParseError if a call is broken or cut off."""
        forms, reader = self._forms[marker], self._reader
        while True:
            yield from self._arguments(forms, name)
            separators = [form.separator.replace(NAME, name) for form in forms if form.separator is not None]
            closings = [form.closing.replace(NAME, name) for form in forms]
            if (yield from reader.lookahead(*separators, *closings)) not in separators:
                is_cut = any(map(reader.ends_in_prefix_of, separators))
                yield from reader.expect(*closings)
                if is_cut and reader.unread.strip():
                    raise ParseError
                return
            if (following := (yield from self._head(forms, separators))) is None:
                raise ParseError
            name = following

    def _head(self, forms: Sequence[CallFormat], openings: Sequence[str]) -> Parsing[str | None]:
        reader, expected = self._reader, openings
        if (yield from reader.accept(*expected)) is not None:
            expected = list(self._plan.tools)
            if name := (yield from reader.accept(*expected)):
                expected = [markers.after_name(form, name) for form in forms]
                if (yield from reader.accept(*expected)) is not None:
                    return name
        if any(map(reader.ends_in_prefix_of, expected)):
            raise ParseError
        return None

    def _arguments(self, forms: Sequence[CallFormat], name: str) -> Parsing[None]:
        call_id = "".join(secrets.choice(string.ascii_letters + string.digits) for _ in range(ID_LENGTH))
        index, self.count = self.count, self.count + 1

        def report(arguments: str, *, complete: bool = False) -> None:
            if self._plan.parallel or index == 0:
                self._sink(ToolCall(index, call_id, name, arguments, complete))

        report("")
        yield from ArgumentParser(self._reader, self._plan, forms, name, report).read()
        report("", complete=True)
