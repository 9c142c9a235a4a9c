"""Jinja as transformers sets it up for chat templates. This runs in a sandbox worker."""

import json
from collections.abc import Mapping
from datetime import datetime
from functools import cached_property
from typing import Any, NoReturn

from jinja2 import Template, TemplateError, nodes
from jinja2.ext import Extension, loopcontrols
from jinja2.parser import Parser
from jinja2.sandbox import SandboxedEnvironment

from pagecast.manifests.errors import RequestError, first_line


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
            return template.render(variables)
        except MemoryError:
            raise
        except Exception as error:  # a template can raise whatever Python can
            raise TemplateRefusal(
                f"The model's chat template refused the messages: {first_line(error)}."
            ) from None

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
