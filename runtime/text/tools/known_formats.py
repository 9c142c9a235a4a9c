"""What no template shows: the call formats of models whose templates have none, and models' own habits."""

import re
from collections.abc import Collection
from dataclasses import replace

from pagecast.manifests.reply_format import WORD, CallFormat, ParameterFormat, ReplyFormat

HERMES = CallFormat(
    trigger="<tool_call>",
    opening='\n{"name": "',
    after_name='", "arguments": ',
    closing="}\n</tool_call>",
    separator='}\n</tool_call>\n<tool_call>\n{"name": "',
)
_JSON_OPENING = HERMES.opening.lstrip()
_JSON_LIST = CallFormat("<|tool_call|>", f"[{_JSON_OPENING}", HERMES.after_name, "}]", f"}}, {_JSON_OPENING}")
_PYTHON = ParameterFormat("python", "", '="', '"', "=", "", ", ")
_BY_TOKEN = (
    CallFormat("<|tool_call_start|>", "[", "(", ")]<|tool_call_end|>", "), ", _PYTHON),  # LFM2
    _JSON_LIST,  # Granite 3
)
_CHANNEL = re.compile(r"(?P<channel><[^<>\s]+>)(?P<name>\w+)(?P<message><[^<>\s]+>)")


def fallback_format(added_tokens: Collection[str]) -> CallFormat:
    """For a template that writes no calls: the format whose trigger the model has a token for, or Hermes'."""
    return next((form for form in _BY_TOKEN if form.trigger in added_tokens), HERMES)


def with_variants(found: ReplyFormat) -> ReplyFormat:
    """Add the ways in which models are known to write otherwise than their templates do."""
    call = found.calls[0]
    header = _CHANNEL.fullmatch("".join(found.answer_openings[:1]))
    if header and call.after_name.startswith(header["channel"]):
        return _with_channels(found, header["channel"], header["name"], header["message"])
    others = []
    if call.parameters and call.parameters.values == "tagged" and re.fullmatch(r"\s*<\w+=", call.opening):
        # After some text, such models may leave out the outer tag.
        others.append(replace(call, trigger=call.opening.strip(), opening=""))
    if call.opening.lstrip() == _JSON_OPENING:
        # Small models leave out the tags, and Llama 3 may copy the type from the tool's description.
        bare = CallFormat("", _JSON_OPENING, call.after_name, "}", None)
        others.append(bare if call.trigger else replace(bare, opening='{"type": "function", "name": "'))
    if call == HERMES and not found.history.shows_calls:  # a model may have learnt to list its calls
        others.append(replace(_JSON_LIST, trigger=call.trigger, closing="}]</tool_call>"))
    return replace(found, calls=(*found.calls, *others))


def _with_channels(found: ReplyFormat, channel: str, final: str, message: str) -> ReplyFormat:
    """As in gpt-oss. A call may be on any channel, before or after its name, and a header may name a type."""
    types = ["", f" {WORD}"]
    if channel == "<|channel|>":
        types += [f"{before}<|constrain|>{after}{WORD}" for before in (" ", "") for after in ("", " ")]
    call, endings = found.calls[0], [content_type + message for content_type in types]
    name_first = [replace(call, after_name=channel + WORD + ending) for ending in endings]
    channel_first = [
        replace(call, trigger=f"{channel}{WORD} {call.trigger}", after_name=end) for end in endings
    ]
    # Where the template has a separator, either kind of head may follow it.
    either = [replace(form, trigger=channel_first[0].trigger) for form in name_first if call.separator]
    silent = [channel + WORD + ending for ending in endings]
    return replace(
        found,
        calls=(*found.calls, *name_first, *channel_first, *either),
        answer_openings=tuple(channel + final + ending for ending in endings),
        silent=(*found.silent, *silent, *([found.thought.closing.strip()] if found.thought else [])),
    )
