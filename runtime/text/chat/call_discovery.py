"""Inferring a call format from the sample calls that a template writes. This runs in the sandbox."""

import json
import re
from collections.abc import Callable, Mapping, Sequence
from dataclasses import replace
from typing import Any, Literal

from pagecast.manifests.reply_format import KEY, NAME, TYPE, WORD, CallFormat, ParameterFormat
from pagecast.runtime.text.chat.probes import CALL_IDS, NAMES, NUMBERS, STRINGS, Probe
from pagecast.runtime.text.chat.sample_chats import ANSWER
from pagecast.runtime.text.chat_types import Message, any_of
from pagecast.runtime.text.tools.markers import CDATA_OPENING

_MIN_TRIGGER = 8
"""The length below which a trigger with no tag could be ordinary text, such as "to=" or ">>>"."""
_ID_OR_NUMBER = re.compile(rf"{any_of(CALL_IDS)}|(?<=[\":])[0-2](?![\w.])")
_ID_WITH_ITS_LABEL = rf',\s*"\w+":\s*"{re.escape(WORD)}"|(?:<[^<>\s]+>|\[[A-Z_]+\]){re.escape(WORD)}'


def find_call_formats(
    probe: Probe, written: Callable[[Message], str], other_markers: Sequence[str]
) -> list[CallFormat]:
    """The formats of the template's calls, or none if they cannot be made out.

    `written` gives what a model writes for a message, from where its answer would start. A trigger may not be
    a part of the `other_markers`, which a reply without calls has too.
    """

    def calls(*arguments: Mapping[str, Any], **fields: Any) -> str:
        return _ID_OR_NUMBER.sub(WORD, written(probe.call_message(*arguments) | fields)).rstrip()

    def from_name(*arguments: Mapping[str, Any]) -> str:
        return calls(*arguments).partition(NAMES[0])[2].replace(NAMES[0], NAME)

    bodies = _json_bodies(from_name) or _parameter_bodies(probe, from_name)
    # Servers give calls their ids. A template may show one where a model writes none.
    bodies += map(_without_ids, list(bodies))
    texts = [
        calls(STRINGS),
        calls(STRINGS, content=None),
        calls(STRINGS, content=ANSWER).partition(ANSWER)[2],
    ]
    leads = [text.partition(NAMES[0])[0] if NAMES[0] in text else None for text in texts]
    forms = [
        _with_lead(body, lead, probe.tag, other_markers, after_text=lead == leads[2])
        for lead in dict.fromkeys(leads)
        if lead is not None and not lead.startswith("None")  # as Jinja writes a content that is null
        if lead == leads[0] or not any(end in lead for end in probe.ends)
        for body in bodies
        if lead.strip() or body.after_name  # a bare name could be any answer's first word
    ]
    return list(dict.fromkeys(forms))


def _with_lead(
    body: CallFormat, lead: str, tag: re.Pattern[str], other_markers: Sequence[str], *, after_text: bool
) -> CallFormat:
    """`lead` is all that comes before the first name. Its shortest distinctive start is the trigger."""
    fixed = lead.partition(WORD)[0]
    ends = [found.end() for found in tag.finditer(fixed)]
    if not ends and len((plain := re.split(r"\s*[{\[]|\s*$", fixed)[0]).strip()) >= _MIN_TRIGGER:
        ends = [len(plain)]
    for end in ends:
        if not any(lead[:end].strip() in marker for marker in other_markers):
            return replace(body, trigger=lead[:end].lstrip(), opening=lead[end:])
    return replace(body, trigger="", opening=lead.lstrip(), after_text=after_text)


def _without_ids(form: CallFormat) -> CallFormat:
    def remove(marker: str) -> str:
        return re.sub(f"^(?:{_ID_WITH_ITS_LABEL})", "", marker)

    separator = form.separator and remove(form.separator)
    return replace(
        form, after_name=remove(form.after_name), closing=remove(form.closing), separator=separator
    )


FromName = Callable[..., str]
"""Gives the text of calls with the arguments that it is given, from the end of the first one's name."""


def _json_bodies(from_name: FromName) -> list[CallFormat]:
    """The format of calls whose arguments are one JSON object, if they are. Its trigger is not yet set."""
    text = from_name(STRINGS)
    for brace in re.finditer(r"\{", text):
        try:
            value, end = json.JSONDecoder().raw_decode(text, brace.start())
        except ValueError:
            continue
        if value == STRINGS:
            arguments = text[brace.start() : end]
            separator, closing = _ends(from_name(STRINGS, STRINGS), arguments, text[end:])
            form = CallFormat("?", "", text[: brace.start()], closing, separator, indented="\n" in arguments)
            return [form, replace(form, closing=text[end:])]
    return []


def _ends(two_calls: str, arguments: str, closing: str) -> tuple[str | None, str]:
    """The separator and the closing. A template may close a single call otherwise than several."""
    if NAMES[1] in two_calls and (parts := two_calls.split(arguments))[2:]:
        return parts[1].partition(NAMES[1])[0], parts[2].replace(NAMES[1], NAME)
    return None, closing


def _parameter_bodies(probe: Probe, from_name: FromName) -> list[CallFormat]:
    """The same for arguments that are written one by one."""
    bare, texts = from_name({}), [from_name(STRINGS), from_name(NUMBERS)]
    after_name = probe.common_prefix(texts[0], bare)
    if texts[0].count("zq_a") > 1:  # each argument is an element, and a last tag is its namespace
        after_name = after_name.removesuffix("".join(probe.tag.findall(after_name)[-1:]))
    closing = bare[len(after_name) :]
    closing = closing if texts[0].endswith(closing) else closing.lstrip()
    sections = [text[len(after_name) :].removesuffix(closing) for text in texts]
    if not closing or not (found := _parameter_format(*sections)):
        return []
    parameters, gap = found
    parameters = _with_quirks(parameters, from_name)
    separator, closing = _ends(from_name(STRINGS, STRINGS), sections[0], closing)
    # White space that follows only the last argument, or that stands only where there is none.
    gaps = dict.fromkeys([gap, "", bare[len(after_name) :].removesuffix(bare[len(after_name) :].lstrip())])
    return [
        CallFormat("?", "", after_name, space + closing, separator and space + separator, parameters)
        for space in gaps
        if not (space and closing.startswith(space))
    ]


def _parameter_format(strings: str, numbers: str) -> tuple[ParameterFormat, str] | None:
    """The markers around STRINGS and NUMBERS, and the white space that follows only the last value."""
    of_strings, of_numbers = _gaps(strings, STRINGS), _gaps(numbers, NUMBERS)
    if not (of_strings and of_numbers):
        return None
    before_key, before_string, after_first, _, after_last = of_strings
    after_string = after_last if after_first.startswith(after_last) else after_last.rstrip()
    gap, to_next_key = after_last[len(after_string) :], after_first[len(after_string) :]
    before_other, after_other = of_numbers[1], of_numbers[4].removesuffix(gap)
    if not (after_string and before_string and before_other and to_next_key.endswith(before_key)):
        return None
    values: Literal["tagged", "python", "quoted"] = "tagged"
    if not after_other:
        values = "python" if after_string in ("'", '"') else "quoted"
    before_other = re.sub(r"\b(number|integer)\b", TYPE, before_other)
    between = to_next_key.removesuffix(before_key)
    return ParameterFormat(
        values, before_key, before_string, after_string, before_other, after_other, between
    ), gap


def _gaps(text: str, arguments: Mapping[str, object]) -> Sequence[str]:
    """The texts around and between two keys and their values."""
    samples = [re.escape(str(part)) for pair in arguments.items() for part in pair]
    match = re.fullmatch("(.*?)".join(["", *samples, ""]), text, re.DOTALL)
    return [re.sub(any_of(arguments), KEY, gap) for gap in match.groups()] if match else ()


def _with_quirks(form: ParameterFormat, from_name: FromName) -> ParameterFormat:
    """Add how the template writes lists, and the characters that would need escapes."""
    text, number = STRINGS["zq_a"], str(NUMBERS["zq_c"])
    awkward = from_name({"zq_a": f"{text}<\\", "zq&": [NUMBERS["zq_c"]]})
    item = re.search(rf"{re.escape(form.before_key)}(\w+){re.escape(form.before_other)}{number}", awkward)
    return replace(
        form,
        item_key=item[1] if item and KEY in form.after_string else "",
        cdata=CDATA_OPENING + text in awkward,
        raw_strings=form.values == "python" and f"{text}<\\\\" not in awkward,
        html_keys="zq&amp;" in awkward,
    )
