"""From chat messages to a prompt, through the model's own template."""

import json
from collections.abc import Mapping, Sequence
from datetime import datetime
from typing import Any, NoReturn

from jinja2 import TemplateError, nodes
from jinja2.ext import Extension, loopcontrols
from jinja2.parser import Parser
from jinja2.sandbox import ImmutableSandboxedEnvironment

from pagecast.manifests.errors import RequestError, first_line
from pagecast.runtime.text.tokenizer import Tokenizer, control_guard
from pagecast.runtime.text.tool_prompts import Tool, as_plain_chat, with_parsed_arguments

_ROLES = ("system", "developer", "user", "assistant", "tool")


class ChatTemplate:
    """Renders as transformers does, in a sandbox: a template is code from a stranger."""

    def __init__(self, source: str, tokenizer: Tokenizer, special_tokens: Mapping[str, str]) -> None:
        environment = ImmutableSandboxedEnvironment(
            trim_blocks=True, lstrip_blocks=True, extensions=[loopcontrols, _GenerationTag]
        )
        environment.filters["tojson"] = _to_json
        environment.globals.update(
            special_tokens, raise_exception=_refuse, strftime_now=lambda form: datetime.now().strftime(form)
        )
        try:
            self._template = environment.from_string(source)
        except TemplateError as error:
            raise RequestError(
                f"The model's chat template is invalid: {first_line(error)}. Use a plain prompt (--raw)."
            ) from None
        self._knows_developer = "'developer'" in source or '"developer"' in source
        self._reads_tools = "tools" in source and "tools" in _variables_read(environment.parse(source))
        self._guard = control_guard(tokenizer)

    def encode(
        self, messages: Sequence[Mapping[str, Any]], tools: Sequence[Tool] = (), *, open_turn: bool = True
    ) -> list[int]:
        """The prompt for the assistant's next turn, or just the chat. Any BOS is the template's to write."""
        if isinstance(messages, str) or not isinstance(messages, Sequence) or not messages:
            raise RequestError(
                'messages must be a non-empty list, such as [{"role": "user", "content": "Hi"}].'
            )
        turns = [self._normalised(message, f"messages[{i}]") for i, message in enumerate(messages)]
        if not self._reads_tools:
            turns, tools = as_plain_chat(turns, tools), ()
        safe, safe_tools = self._disguised(turns), self._disguised(list(tools))
        try:
            rendered = self._template.render(
                messages=safe, add_generation_prompt=open_turn, tools=safe_tools or None, documents=None
            )
        except Exception as error:  # a template can raise whatever Python can
            raise RequestError(
                f"The model's chat template refused the messages: {first_line(error)}."
            ) from None
        return self._guard.encode(rendered)

    def _normalised(self, message: object, where: str) -> dict[str, Any]:
        if not isinstance(message, Mapping) or (role := message.get("role")) not in _ROLES:
            raise RequestError(f"{where} must be a mapping whose role is one of: {', '.join(_ROLES)}.")
        if role == "developer" and not self._knows_developer:
            role = "system"
        turn = {**message, "role": role, "content": _text_of(message.get("content"), where)}
        try:
            return with_parsed_arguments(turn)
        except (KeyError, TypeError, ValueError):
            raise RequestError(
                f'{where}.tool_calls must be a list of {{"function": ...}} mappings.'
            ) from None

    def _disguised(self, value: Any) -> Any:
        if isinstance(value, str):
            return self._guard.disguise(value)
        if isinstance(value, Mapping):
            return {self._disguised(key): self._disguised(item) for key, item in value.items()}
        if isinstance(value, list | tuple):
            return [self._disguised(item) for item in value]
        return value


def _variables_read(template: nodes.Template) -> set[str]:
    return {name.name for name in template.find_all(nodes.Name) if name.ctx == "load"}


def _text_of(content: object, where: str) -> str:
    if content is None or isinstance(content, str):
        return content or ""
    if isinstance(content, list | tuple) and all(_is_text_part(part) for part in content):
        return "\n".join(part["text"] for part in content)
    raise RequestError(
        f'{where}.content must be text, null, or a list of {{"type": "text", "text": ...}} parts.'
    )


def _is_text_part(part: object) -> bool:
    return isinstance(part, Mapping) and part.get("type") == "text" and isinstance(part.get("text"), str)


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
