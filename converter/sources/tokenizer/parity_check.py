"""Checking that the runtime encodes prompts and decodes replies as transformers does.

The quality check compares logits for the same ids, so it cannot see a wrong tokenizer or template.
"""

import json
import logging
import operator
import re
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, field, replace
from functools import cache, partial
from itertools import takewhile
from pathlib import Path
from typing import Any

from jinja2 import Environment, TemplateSyntaxError

from pagecast.converter.sources.tokenizer.tokenizer_json import SourceTokenizer, graft
from pagecast.manifests.artifact import Artifact
from pagecast.manifests.errors import ConversionError, RequestError, first_line
from pagecast.manifests.schema import Architecture, Manifest, Source, Tokens
from pagecast.runtime.text.chat import sample_chats
from pagecast.runtime.text.chat.renderer import in_parts
from pagecast.runtime.text.chat.sample_chats import TOOL_NAME, TOOLS, SampleChat, turns
from pagecast.runtime.text.chat.template import ChatTemplate
from pagecast.runtime.text.chat.template_files import ChatTemplates
from pagecast.runtime.text.prompts import PromptEncoder
from pagecast.runtime.text.tokenizer.stream_decoder import StreamDecoder
from pagecast.runtime.text.tokenizer.tokenizer import Tokenizer

logger = logging.getLogger(__name__)

_RULES = ("normalizer", "pre_tokenizer", "post_processor", "decoder")
_ADDED_TOKENS_PER_TEXT, _MAX_ADDED_TOKENS = 64, 1024
_SHOWN = 8
TEXTS = (
    "Hello, world! It's a test, isn't it? Yes , it is .",
    "In 2024, 1234567 items cost $3.50 each: x  1, 007 and 1e-5.",
    " one leading space,  two inside,   three, and one at the end ",
    "def f(x):\n\tif x:\n        return {'a': [1, 2]}\r\n\n\nend\n",
    "Grüße, café and cafe\u0301, \ufb01n, \uff21\uff22, ½, no\u00a0break.",
    "Здравствуйте! 你好世界。こんにちは 안녕 مرحبا नमस्ते ไทย.",
    "Emoji: 😀🦩 👩\u200d👩\u200d👧 🇯🇵 ❤\ufe0f!",
    "a",
    "",
)

_SYSTEM = {"role": "system", "content": "Answer in 2 lines.\nBe kind. "}
CHATS = (
    SampleChat("one question", turns(TEXTS[0])),
    SampleChat("a chat with a system message", [_SYSTEM, *turns(TEXTS[1])]),
    SampleChat("a chat of several turns", turns(*TEXTS[2:7])),
    SampleChat("a system message and tools", [_SYSTEM, *turns(TEXTS[5])], TOOLS, True, (TOOL_NAME,)),
    sample_chats.CALL_AND_RESULT,
    *sample_chats.TURN_ENDS,
)


@dataclass(frozen=True)
class _Refusal:
    """Stands for the result of a sample that raised. Any two are equal."""

    reason: str = field(compare=False)


@dataclass(frozen=True)
class _Comparison:
    """One sample, with a function that runs it in pagecast and one that runs it in a given reference."""

    what: str
    ours: Callable[[], Any]
    theirs: Callable[[Any], Any]

    def difference(self, reference: Any) -> str | None:
        for _ in range(2):  # a template may write the time, and the clock may tick between the two
            ours, theirs = _outcome(self.ours), _outcome(partial(self.theirs, reference), Exception)
            if ours == theirs:
                return None
        return f"{self.what} {_describe(ours, theirs, reference)}"


def check_parity(
    tokenizer: SourceTokenizer, templates: ChatTemplates, source: Source, shape: Architecture
) -> dict[str, str]:
    """Compare the samples, and raise ConversionError if one differs. Returns the rendered chats by name."""
    # Only this part of a manifest is known before any weight is written. Its context fits every sample.
    unlimited = shape.model_copy(update={"context_length": 2**20})
    tokens = Tokens(count=shape.vocab_size, stop_ids=(), special=tokenizer.special)
    manifest = Manifest.model_construct(source=source, architecture=unlimited, tokens=tokens, files={})
    prompts = PromptEncoder(Artifact(Path(), manifest), tokenizer.runtime)
    opening = tokenizer.backend.encode("").ids
    tokenizer.require_embeddings("Each prompt", ids=opening)
    comparisons, rendered = _compare_chats(tokenizer, templates)
    comparisons += _compare_texts(tokenizer, prompts)
    _require_agreement(comparisons, tokenizer, source.name)
    if tokenizer.reference.clean_up_tokenization_spaces:
        logger.info("transformers removes spaces before punctuation from these replies. pagecast keeps them.")
    return rendered


def _require_agreement(comparisons: list[_Comparison], tokenizer: SourceTokenizer, name: str) -> None:
    """Raise for a difference, unless it vanishes once transformers is given tokenizer.json's own rules."""

    def first_difference(reference: Any) -> str | None:
        return next(filter(None, (comparison.difference(reference) for comparison in comparisons)), None)

    if not (difference := first_difference(tokenizer.reference)):
        return
    # A class that rebuilds a tokenizer drops the added tokens that the settings do not repeat.
    ours, theirs = tokenizer.backend.get_added_tokens_decoder(), tokenizer.reference.added_tokens_encoder
    lost = ["added_tokens"] * any(token.content not in theirs for token in ours.values())
    for parts in (_RULES[:2], _RULES, (*_RULES, "model", *lost)):
        grafted, changed = graft(tokenizer.reference, tokenizer.json, parts)
        if changed and not (difference := first_difference(grafted)):
            logger.info(
                "transformers' %s replaces the %s of tokenizer.json, and so reads some texts otherwise. "
                "The artifact follows tokenizer.json.",
                *(type(tokenizer.reference).__name__, " and ".join(changed)),
            )
            return
    raise ConversionError(
        f"{name} would not read text as it does in transformers: {difference}. Check its "
        "tokenizer_config.json and chat template, or name another tokenizer with --tokenizer."
    )


def _compare_texts(tokenizer: SourceTokenizer, prompts: PromptEncoder) -> Iterator[_Comparison]:
    runtime = tokenizer.runtime
    # The last added tokens are those that a fine-tune brings.
    added = [token.content for _, token in sorted(tokenizer.backend.get_added_tokens_decoder().items())]
    added = added[-_MAX_ADDED_TOKENS:]
    groups = (added[i : i + _ADDED_TOKENS_PER_TEXT] for i in range(0, len(added), _ADDED_TOKENS_PER_TEXT))
    # A chat's reply is decoded alone, and a continuation behind its prompt.
    contexts = {"reply": [], "continuation": _outcome(partial(prompts.encode, TEXTS[0]))}
    for text in (*TEXTS, *("".join(f"a {token} b{token}" for token in group) for group in groups)):
        if any(token in text for token in tokenizer.unembedded):
            continue
        shown = f"{text[:40]!r}"
        yield _Comparison(f"the prompt {shown}", partial(prompts.encode, text), partial(_their_ids, text))
        reply = _outcome(partial(runtime.encode, text, add_special_tokens=False))
        if isinstance(reply, _Refusal):
            continue
        yield _Comparison(f"the reply {shown}", partial(runtime.decode, reply), partial(_their_text, reply))
        for what, before in contexts.items() if text in TEXTS else ():
            if not isinstance(before, _Refusal):
                ours = partial(_our_stream, runtime, before, reply)
                yield _Comparison(f"the streamed {what} {shown}", ours, partial(_their_stream, before, reply))


def _their_ids(text: str, reference: Any) -> list[int]:
    # A class may take an added token for a command of its own, as Code Llama's takes <FILL_ME>.
    ids = reference(text)["input_ids"] if text in TEXTS else reference.backend_tokenizer.encode(text).ids
    return list(ids)


def _their_text(ids: list[int], reference: Any) -> str:
    return str(reference.decode(ids, skip_special_tokens=True, clean_up_tokenization_spaces=False))


def _our_stream(runtime: Tokenizer, prompt: list[int], reply: list[int]) -> str:
    decoder = StreamDecoder(runtime, prompt)
    return ("".join(map(decoder.push, reply)) + decoder.flush()).rstrip("\ufffd")


def _their_stream(prompt: list[int], reply: list[int], reference: Any) -> str:
    start = len(_their_text(prompt, reference))
    return _their_text(prompt + reply, reference)[start:].rstrip("\ufffd")


def _compare_chats(
    tokenizer: SourceTokenizer, templates: ChatTemplates
) -> tuple[list[_Comparison], dict[str, str]]:
    comparisons, rendered = [], {}
    refused: dict[str, str] = {}
    compiled = cache(lambda source: ChatTemplate(source, tokenizer.runtime, tokenizer.special))

    def our_chat(source: str, chat: SampleChat) -> list[int]:
        return compiled(source).encode(
            chat.messages, chat.tools or (), add_generation_prompt=chat.add_generation_prompt, as_given=True
        )

    for chat in CHATS:
        source = templates.for_chat(has_tools=bool(chat.tools))
        if source is None or (chat.tools and not _names_tools(source)):
            continue  # then the runtime describes tools in its own words, and transformers not at all
        ours = partial(our_chat, source, chat)
        # transformers renders without bounds, so it gets only what the runtime has rendered within its own.
        try:
            our_chat(_with_variables(source, chat), chat)
            ours()
        except RequestError as error:
            refused[chat.name] = str(error)
            continue
        except Exception as error:
            if type(error) is not Exception:  # tokenizers' error for text that it has no token for
                raise
        as_shown = replace(chat, messages=in_parts(chat.messages)) if compiled(source).needs_parts else chat
        theirs = partial(_their_chat, source, as_shown)
        text = _outcome(partial(theirs, tokenizer.reference, tokenize=False), Exception)
        if isinstance(text, str):
            if not all(part in text for part in chat.shows):
                continue
            rendered[chat.name] = text
            given = json.dumps([chat.messages, chat.tools], ensure_ascii=False)
            if any(token in given for token in tokenizer.unembedded):
                continue
            tokenizer.require_embeddings("The chat template", text)
        comparisons.append(_Comparison(f"the prompt of {chat.name}", ours, theirs))
    reason = next(iter(refused.values()), None)
    if refused and rendered:
        logger.info("Not compared with transformers: %s. %s", "; ".join(refused), reason)
    elif refused:
        logger.warning("No sample chat can be rendered, so only plain prompts are proved. %s", reason)
    return comparisons, rendered


def _names_tools(source: str) -> bool:
    """Whether `tools` is a variable of the template, and not only a word in its text or an attribute."""
    if not re.search(r"\btools\b", source):
        return False
    previous = ""
    try:
        for _, kind, value in Environment().lex(source):
            if (kind, value) == ("name", "tools") and previous != ".":
                return True
            previous = value
    except TemplateSyntaxError:
        return True  # rendering it gives the reason
    return False


def _with_variables(source: str, chat: SampleChat) -> str:
    """The template with the chat's messages and tools set as given, because the runtime may reword them."""
    if not chat.tools:
        return source
    values = {"messages": chat.messages, "tools": chat.tools}
    lines = (f"{{% set {k} = {json.dumps(v, ensure_ascii=False)} %}}\n" for k, v in values.items())
    return "".join(lines) + source


def _their_chat(source: str, chat: SampleChat, reference: Any, *, tokenize: bool = True) -> Any:
    """The chat as transformers renders it, or a _Refusal if transformers would choose another template."""
    try:
        chosen = reference.get_chat_template(tools=chat.tools)
    except ValueError:
        chosen = source
    if chosen != source:  # and it may be one that the runtime has not rendered
        return _Refusal("it chooses another chat template")
    return reference.apply_chat_template(
        chat.messages,
        chat.tools,
        chat_template=source,
        add_generation_prompt=chat.add_generation_prompt,
        tokenize=tokenize,
        return_dict=False,
    )


def _outcome(call: Callable[[], Any], expected: type[Exception] = RequestError) -> Any:
    """The call's result, or a _Refusal. In transformers, a template may raise whatever Python can."""
    try:
        return call()
    except Exception as error:
        # tokenizers raises the base class itself for text that it has no token for.
        if not isinstance(error, expected) and type(error) is not Exception:
            raise
        return _Refusal(first_line(error))


def _describe(ours: Any, theirs: Any, reference: Any) -> str:
    """Both results for an error message, from the first place where they differ."""
    start = 0
    if not isinstance(ours, _Refusal) and not isinstance(theirs, _Refusal):
        start = len(list(takewhile(bool, map(operator.eq, ours, theirs))))

    def show(result: str | Sequence[int] | _Refusal) -> str:
        if isinstance(result, _Refusal):
            return f"is refused ({result.reason})"
        if isinstance(result, str):
            return f"has {result[start : start + 5 * _SHOWN]!r} at character {start}"
        ids = list(result[start : start + _SHOWN])
        return f"has {ids} ({reference.decode(ids)!r}) at token {start}"

    return f"{show(ours)} in pagecast, and {show(theirs)} in transformers"
