"""From chat messages to a prompt, through the model's own template."""

import contextlib
import secrets
import sys
from collections.abc import Collection, Mapping, Sequence
from dataclasses import replace
from functools import cached_property, partial
from typing import Any

from pagecast.manifests.errors import RequestError
from pagecast.manifests.reply_format import ReplyFormat
from pagecast.manifests.schema import Vision
from pagecast.runtime.core.images import Pixels, place_tiles
from pagecast.runtime.images.processor import GivenImage, ImageProcessor
from pagecast.runtime.sandbox.budget import Budget, within
from pagecast.runtime.sandbox.client import Sandbox
from pagecast.runtime.text.chat.format_discovery import find_reply_format
from pagecast.runtime.text.chat.image_parts import ChatImages
from pagecast.runtime.text.chat.messages import normalize_messages
from pagecast.runtime.text.chat.renderer import Renderer, TemplateRefusal
from pagecast.runtime.text.chat.sample_chats import TURN_ENDS
from pagecast.runtime.text.chat.template_files import ChatTemplates
from pagecast.runtime.text.chat.tool_messages import adapt_messages, restore_markers
from pagecast.runtime.text.chat.tool_schemas import adapt_tool, plain_tool
from pagecast.runtime.text.chat_types import Chat, Message, RenderedChat, ReplyPlan, Tool
from pagecast.runtime.text.grammar.response_format import format_schema
from pagecast.runtime.text.tokenizer.tokenizer import Tokenizer, TokenLimit, added_tokens, control_guard
from pagecast.runtime.text.tools.reply_plan import base_plan, plan_reply
from pagecast.runtime.text.tools.tool_rules import resolve_tools

_RENDERING = Budget("The model's chat template", "Send fewer or shorter messages, or use a plain prompt.")
_PROBING = replace(_RENDERING, seconds=3)  # it renders about a hundred short chats
_PLANNING = Budget("The schema in tools or response_format", "Simplify it.")
_RESERVED_VARIABLES = ("messages", "tools", "documents", "add_generation_prompt")


def render_samples(templates: ChatTemplates, special_tokens: Mapping[str, str]) -> dict[str, str]:
    """The sample chats that the templates show, by name. Raises RequestError if a template is invalid."""
    rendered = {}
    for source in set(templates.by_file.values()):
        with contextlib.closing(Sandbox(partial(Renderer, source, dict(special_tokens)))) as sandbox:
            sandbox.call(_RENDERING, Renderer.variables_read)
            for chat in TURN_ENDS:
                if templates.for_chat(has_tools=bool(chat.tools)) == source:
                    with contextlib.suppress(RequestError):
                        text = sandbox.call(_RENDERING, Renderer.render, chat.variables)
                        if all(part in text for part in chat.shows):
                            rendered[chat.name] = text
    return rendered


class ChatTemplate:
    """Turns messages into token ids as transformers does. The template is untrusted, and sandboxed."""

    def __init__(
        self,
        source: str,
        tokenizer: Tokenizer,
        special_tokens: Mapping[str, str],
        stop_ids: Collection[int] = (),
        reply_format: ReplyFormat | None = None,
        vision: Vision | None = None,
    ) -> None:
        self._vision, self._image_processor = vision, vision and ImageProcessor(vision.preprocessing)
        self._sandbox = Sandbox(partial(Renderer, source, dict(special_tokens)))
        self._variables = self._sandbox.call(_RENDERING, Renderer.variables_read)
        self._tokenizer, self._guard = tokenizer, control_guard(tokenizer)
        self._stop_ids, self._recorded_format = stop_ids, reply_format

    @cached_property
    def reply_format(self) -> ReplyFormat:
        """The one that the artifact records, or else the one that sample replies show."""
        if self._recorded_format and self._recorded_format.calls:
            return self._recorded_format
        ends = [self._tokenizer.decode([token], skip_special_tokens=False) for token in self._stop_ids]
        added = {token: token in self._guard.ids for token in added_tokens(self._tokenizer)}
        return self._sandbox.call(_PROBING, find_reply_format, ends, added)

    @property
    def needs_parts(self) -> bool:
        """Whether the template is given each text as a list of parts, because it would drop a plain one."""
        return self._sandbox.call(_RENDERING, Renderer.needs_parts)

    def encode(
        self,
        messages: Sequence[Mapping[str, Any]],
        tools: Sequence[Tool] = (),
        *,
        add_generation_prompt: bool = True,
        as_given: bool = False,
    ) -> list[int]:
        """The prompt for the assistant's next turn, or just the chat. Any BOS is the template's to write.

        With `as_given`, the chat is not reshaped to fit the template, so the result is transformers'.
        """
        chat = Chat(messages, tools, add_generation_prompt=add_generation_prompt)
        rendered, _ = self._render(chat, resolve_tools(chat).prompt_tools, as_given=as_given)
        return self._guard.encode(rendered)

    def plan(self, chat: Chat, limit: TokenLimit | None = None) -> RenderedChat:
        """The prompt, and how its reply is to be constrained and parsed."""
        tools = resolve_tools(chat)
        rendered, pixels = self._render(chat, tools.prompt_tools, limit)
        prompt = self._guard.encode(rendered, limit)
        tiles = place_tiles(prompt, pixels, self._vision) if pixels and self._vision else ()
        base = self._base_plan
        with within(_PLANNING):
            return RenderedChat(
                prompt, plan_reply(chat, tools, base, self._reasoning_is_open(chat, rendered)), tiles
            )

    @cached_property
    def _base_plan(self) -> ReplyPlan:
        plan = base_plan(self.reply_format, added_tokens(self._tokenizer), self._guard.ids)
        if thought := self.reply_format.thought:
            return replace(plan, thought_end=tuple(self._tokens_of(thought.closing.rstrip())))
        return plan

    def _tokens_of(self, marker: str) -> list[int]:
        """A marker's tokens in the midst of a text, where SentencePiece puts no space before it."""
        start, whole = (
            self._tokenizer.encode(text, add_special_tokens=False) for text in ("0", f"0{marker}")
        )
        return whole[len(start) :] if whole[: len(start)] == start else self._guard.encode(marker)

    def _render(
        self, chat: Chat, tools: Sequence[Tool], limit: TokenLimit | None = None, *, as_given: bool = False
    ) -> tuple[str, list[Pixels]]:
        """The prompt's text, and the tiles of its images."""
        end = f"{secrets.randbits(96)} "  # the space shows whether the template trims a message
        with within(_RENDERING):
            messages, given_images = normalize_messages(chat.messages)
            messages, tools = self._escaped(messages), self._escaped(tools)
            variables = self._options(chat)
        images = self._read_images(given_images, limit) if given_images else None
        with within(_RENDERING):
            if chat.continue_final_message:
                if "tool_calls" in messages[-1]:
                    raise RequestError(
                        "A message with tool calls cannot be continued. Give their results, or drop "
                        "continue_final_message."
                    )
                messages[-1]["content"] += end
            needs_adapting = not as_given and (tools or not _is_lone_question(messages))
            if needs_adapting:
                messages, tools = self._adapted(chat, messages, tools)
            variables["messages"] = images.as_parts(messages) if images else messages
            if as_given:
                rendered = self._run(variables | {"tools": tools or None})
            else:
                rendered = self._run_with_tools(variables, tools)
            if needs_adapting:
                rendered = restore_markers(rendered, self.reply_format)
        rendered = _cut_at(rendered, end) if chat.continue_final_message else rendered
        return (images.expand(rendered), images.tiles) if images else (rendered, [])

    def _read_images(self, given: list[GivenImage], limit: TokenLimit | None) -> ChatImages:
        if not self._image_processor:
            raise RequestError("This model reads only text, and a message holds an image. Leave it out.")
        pages = self._image_processor.process(given, limit.max_tokens if limit else sys.maxsize)
        return ChatImages(pages, self._image_processor.settings.markup)

    def _adapted(
        self, chat: Chat, messages: list[Message], tools: Sequence[Tool]
    ) -> tuple[list[Message], Sequence[Tool]]:
        """The messages and the tools as the template wants them."""
        form = self.reply_format
        schema = self._escaped(format_schema(chat.response_format)[0]) if tools else None
        is_open = chat.continue_final_message or not chat.add_generation_prompt
        messages = adapt_messages(messages, tools, form, schema, is_open=is_open)
        return messages, [adapt_tool(tool, form.history) for tool in tools if form.history.shows_tools]

    def _run_with_tools(self, variables: dict[str, Any], tools: Sequence[Tool]) -> str:
        """Some templates fail on many a valid schema, or without a list of tools. They get plain ones."""
        with contextlib.suppress(TemplateRefusal):
            return self._run(variables | {"tools": tools or None})
        return self._run(variables | {"tools": list(map(plain_tool, tools))})

    def _run(self, variables: Mapping[str, Any]) -> str:
        return self._sandbox.call(_RENDERING, Renderer.render, variables)

    def _options(self, chat: Chat) -> dict[str, Any]:
        """The template's variables besides the messages and the tools."""
        if not isinstance(chat.chat_template_kwargs, Mapping):
            raise RequestError('chat_template_kwargs must be a mapping, such as {"enable_thinking": false}.')
        if taken := [name for name in _RESERVED_VARIABLES if name in chat.chat_template_kwargs]:
            raise RequestError(f"chat_template_kwargs cannot set {taken[0]}. Give it in its own field.")
        if chat.documents and "documents" not in self._variables:
            raise RequestError("The model's chat template has no place for documents. Put them in a message.")
        options: dict[str, Any] = {
            "documents": chat.documents or None,
            "add_generation_prompt": chat.add_generation_prompt and not chat.continue_final_message,
        }
        if effort := chat.reasoning_effort:  # most templates have a switch for it, and no scale
            options |= {"reasoning_effort": effort}
            options |= dict.fromkeys(("enable_thinking", "thinking"), effort != "none")
        return dict(self._escaped({**options, **chat.chat_template_kwargs}))

    def _reasoning_is_open(self, chat: Chat, prompt: str) -> bool | None:
        """Whether the prompt ends inside a reasoning block, or past one. None if the model decides."""
        if (reasoning := self.reply_format.thought) is None:
            return False
        opening, closing = reasoning.opening.strip(), reasoning.closing.strip()
        if chat.continue_final_message:
            begun = normalize_messages(chat.messages[-1:])[0][0]["content"].strip()
            if begun:
                return begun.startswith(opening) and closing not in begun
        if prompt.rstrip().endswith(opening):
            return True
        # Where reasoning ends as every message does, as with channels, that shows nothing.
        form = self.reply_format
        is_message_end = form.answer_openings or (
            form.answer_closing and closing.startswith(form.answer_closing)
        )
        is_closed = prompt.rstrip().endswith(closing) and not is_message_end
        return False if is_closed else None

    def _escaped(self, value: Any) -> Any:
        """A plain-data copy of `value`, with the control tokens in its text hidden from the template."""
        if isinstance(value, str):
            return self._guard.escape(value)
        if isinstance(value, Mapping):
            return {self._escaped(key): self._escaped(item) for key, item in value.items()}
        if isinstance(value, list | tuple):
            return [self._escaped(item) for item in value]
        return value if value is None or type(value) in (bool, int, float) else self._escaped(str(value))


def _is_lone_question(messages: Sequence[Mapping[str, Any]]) -> bool:
    """Every template takes such a chat, so it needs no probing."""
    return len(messages) == 1 and messages[0]["role"] == "user"


def _cut_at(rendered: str, end: str) -> str:
    """The prompt up to the marker that was appended to its last message."""
    start, found, rest = rendered.rpartition(end.strip())
    if not found:
        raise RequestError(
            "The model's chat template does not show the last message, so it cannot be continued. "
            "Drop continue_final_message."
        )
    return start if rest.startswith(" ") else start.rstrip()
