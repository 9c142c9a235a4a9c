import json
from itertools import pairwise

import pytest
import transformers
from hypothesis import given
from hypothesis import strategies as st

from pagecast.runtime.text.chat import ChatTemplate
from pagecast.runtime.text.stream_decoder import StreamDecoder
from pagecast.runtime.text.tokenizer import Tokenizer
from pagecast.runtime.text.tool_calls import ForcedCall, OptionalCalls
from tests.checkpoints import TEMPLATE, tiny_tokenizer

NAMES = {"get", "get_all"}
CALL, ONE = '{"name": "get", "arguments": {"a": "}é"}}', ("get", {"a": "}é"})
TOOLS = [{"type": "function", "function": {"name": "get", "description": "Gets<|im_end|>"}}]
TURNS = [
    {"role": "user", "content": "Hi"},
    {
        "role": "assistant",
        "content": None,
        "tool_calls": [{"id": "1", "function": {"name": "get", "arguments": '{"a":1}'}}],
    },
    {"role": "tool", "content": "2"},
]
cuts = st.lists(st.integers(0, 150), max_size=30)
json_values = st.recursive(
    st.integers() | st.text('a"\\{}é'),
    lambda inner: st.lists(inner) | st.dictionaries(st.text('}"'), inner),
    max_leaves=5,
)


@pytest.fixture
def tokenizer(tmp_path):
    tiny_tokenizer().save(str(tmp_path / "tokenizer.json"))
    return Tokenizer(tmp_path / "tokenizer.json")


def parse(parser, text, cuts=()):
    pieces = [text[a:b] for a, b in pairwise([0, *sorted(cuts), None])]
    content, calls = "", {}
    for index, piece in enumerate(pieces, start=1):
        for event in parser.push(piece, last=index == len(pieces)):
            if isinstance(event, str):
                content += event
            else:
                calls.setdefault(event.index, [event.name, ""])[1] += event.arguments
    return content, [(name, json.loads(arguments)) for name, arguments in calls.values()]


@pytest.mark.parametrize(
    ("text", "content", "calls"),
    [
        (f"<tool_call>\n{CALL}\n</tool_call>", "", [ONE]),
        (f"Sure.<tool_call>{CALL}</tool_call>\n<tool_call>{CALL}</tool_call>\n", "Sure.", [ONE, ONE]),
        (f"<tool_call>{CALL}</tool_call> Done.", "Done.", [ONE]),
        (" " + CALL.replace("arguments", "parameters"), "", [ONE]),
        (f"<|python_tag|>{CALL}; {CALL}", "", [ONE, ONE]),
        (f'[TOOL_CALLS] [{CALL}, {{"name": "get_all"}}]', "", [ONE, ("get_all", {})]),
        ('[TOOL_CALLS]get[ARGS]{"a": "}é"}[TOOL_CALLS]get_all[ARGS]{}', "", [ONE, ("get_all", {})]),
        *(
            (text, text, [])
            for text in (
                "a < b, [TOOL and <tool_",
                f"<tool_call>{CALL[:-3]}",
                f"<tool_call>{CALL.replace('get', 'rm')}</tool_call>",
                '{"name": "get", "arguments": {"a": NaN}}',
                '{"answer": 42}',
                "  \n",
            )
        ),
    ],
)
@given(cuts)
def test_each_format_parses_the_same_however_it_is_split(text, content, calls, cuts):
    assert parse(OptionalCalls(NAMES, parallel=True), text, cuts) == (content, calls)


@given(
    st.lists(
        st.sampled_from([CALL, "<tool_call>", "</tool_call>", "<tool", "[", "{", " ", "a", "[TOOL_CALLS]"])
    ),
    cuts,
)
def test_any_reply_parses_the_same_however_it_is_split(parts, cuts):
    whole = parse(OptionalCalls(NAMES, parallel=False), text := "".join(parts))
    assert parse(OptionalCalls(NAMES, parallel=False), text, cuts) == whole
    assert whole[1] == [ONE] or whole == (text, [])


@given(st.sampled_from(sorted(NAMES)), st.dictionaries(st.text('a"}'), json_values), cuts)
def test_a_forced_calls_deltas_join_to_its_arguments(name, arguments, cuts):
    text = json.dumps({"name": name, "arguments": arguments})
    assert parse(ForcedCall(NAMES), text, cuts) == ("", [(name, arguments)])


def test_a_marker_that_is_a_control_token_reaches_the_parser(tokenizer):
    decoder = StreamDecoder(tokenizer, [9], shown_controls=["<s>"])
    assert "".join(map(decoder.push, tokenizer.encode("a<s><|im_end|>b"))) == "a<s>b"


def test_tools_go_through_a_template_that_reads_them_as_in_transformers(tokenizer):
    source = (
        "{{ tools | tojson }}{% for m in messages %}{{ m.tool_calls | default([]) | tojson }}{% endfor %}"
    )
    parsed = json.loads(json.dumps(TURNS).replace('"{\\"a\\":1}"', '{"a":1}'))
    oracle = transformers.TokenizersBackend(tokenizer_object=tiny_tokenizer(), chat_template=source)
    ids = ChatTemplate(source, tokenizer, {}).encode(TURNS, TOOLS)
    assert tokenizer.decode(ids) == oracle.apply_chat_template(parsed, tools=TOOLS, tokenize=False)


def test_a_template_without_tools_gets_them_as_text(tokenizer):
    text = tokenizer.decode(ChatTemplate(TEMPLATE, tokenizer, {}).encode(TURNS, TOOLS))
    assert text.startswith("system\n")
    assert json.dumps(TOOLS[0]["function"]) in text
    assert 'assistant\n<tool_call>\n{"name": "get", "arguments": {"a": 1}}\n</tool_call>' in text
    assert "user\n<tool_response>\n2\n</tool_response>" in text
