"""Jinja as transformers sets it up for chat templates. This runs in a sandbox worker."""

import contextlib
import json
from collections.abc import Mapping, Sequence
from datetime import datetime
from functools import cached_property
from typing import Any, NoReturn

from jinja2 import Template, TemplateError, nodes
from jinja2.ext import Extension, loopcontrols
from jinja2.parser import Parser
from jinja2.sandbox import SandboxedEnvironment

from pagecast.manifests.errors import RequestError, first_line
from pagecast.runtime.text.chat.sample_chats import QUESTION
from pagecast.runtime.text.chat_types import Message


class TemplateRefusal(RequestError):
    """A template has raised an error over its variables."""


class Renderer:
    """One template. It is compiled at first use, and so within a budget: compiling computes constants."""

    def __init__(self, source: str, special_tokens: Mapping[str, str]) -> None:
        self.source = source
        # Unlike transformers', it lets a template append to a list, as Kimi K2's must to show a call.
        self._environment = environment = SandboxedEnvironment(
            trim_blocks=True, lstrip_blocks=True, extensions=[loopcontrols, _GenerationTag]
        )
        environment.filters["tojson"] = _to_json
        environment.globals.update(
            special_tokens, raise_exception=_refuse, strftime_now=lambda form: datetime.now().strftime(form)
        )

    def variables_read(self) -> set[str]:
        """The names that the template looks up. Raises RequestError if it is invalid."""
        return self._compiled[0]

    def render(self, variables: Mapping[str, Any]) -> str:
        template = self._compiled[1]
        try:
            if self.needs_parts():
                variables = {**variables, "messages": in_parts(variables["messages"])}
            return template.render(variables)
        except MemoryError:
            raise
        except Exception as error:  # a template can raise whatever Python can
            raise TemplateRefusal(
                f"The model's chat template refused the messages: {first_line(error)}."
            ) from None

    def needs_parts(self) -> bool:
        """Whether it shows a message only if that is a list of parts, as SmolVLM2's and Idefics3's do."""
        return self._needs_parts

    @cached_property
    def _needs_parts(self) -> bool:
        def shows(messages: list[Message]) -> bool:
            with contextlib.suppress(Exception):
                return QUESTION in self._compiled[1].render(messages=messages)
            return False

        plain = [{"role": "user", "content": QUESTION}]
        return "image" in self.source and not shows(plain) and shows(in_parts(plain))

    @cached_property
    def _compiled(self) -> tuple[set[str], Template]:
        try:
            tree = self._environment.parse(self.source)
            names = {name.name for name in tree.find_all(nodes.Name) if name.ctx == "load"}
            return names, self._environment.from_string(tree)
        except (TemplateError, SyntaxError, RecursionError, ValueError) as error:
            reason = "it is nested too deeply" if isinstance(error, RecursionError) else first_line(error)
            raise RequestError(
                f"The model's chat template is invalid: {reason}. Use a plain prompt (--raw)."
            ) from None


def in_parts(messages: Sequence[Mapping[str, Any]]) -> list[Message]:
    """The messages with each plain text as a list of one part."""
    return [
        {
            **m,
            "content": [{"type": "text", "text": text}]
            if isinstance(text := m.get("content"), str)
            else text,
        }
        for m in messages
    ]


def _to_json(value: object, ensure_ascii: bool = False, **options: Any) -> str:
    # Jinja's own filter escapes HTML and sorts keys, which is not what models were trained on.
    return json.dumps(value, ensure_ascii=ensure_ascii, **options)


def _refuse(message: str) -> NoReturn:
    raise TemplateError(message)


class _GenerationTag(Extension):
    """`{% generation %}` marks the assistant's text for training, and changes nothing here."""

    tags = {"generation"}  # noqa: RUF012

    def parse(self, parser: Parser) -> list[nodes.Node]:
        next(parser.stream)
        return parser.parse_statements(("name:endgeneration",), drop_needle=True)
