"""Tools, reasoning and schemas in a chat, whatever the style of the calls."""

import json
from dataclasses import replace

import click
import pytest
import transformers

from pagecast import PagecastError
from pagecast.cli.conversation import _shown
from pagecast.manifests import names
from pagecast.manifests.errors import ContextLengthError
from pagecast.manifests.reply_format import record_key
from pagecast.manifests.schema import Tokens
from pagecast.runtime.engine.completion import join
from pagecast.runtime.text.chat.template import ChatTemplate
from pagecast.runtime.text.chat_types import Chat
from pagecast.runtime.text.tokenizer.tokenizer import Tokenizer
from tests.checkpoints import TEMPLATE, tiny_tokenizer
from tests.runtime.text.scripted import ASK, CONTEXT, FIM, ScriptedModel, call, calls_of, having, tool
from tests.runtime.text.styles import STYLES
from tests.text_sources import text_of, with_tokens, write_files

TURNS = [
    *ASK,
    {
        "role": "assistant",
        "content": None,
        "tool_calls": [{"id": "1", "function": {"name": "get", "arguments": '{"a":1}'}}],
    },
    {"role": "tool", "content": "2"},
]


TOOLS = [tool("get", having(a={"type": "integer", "maximum": 8}), description="Gets<|im_end|>"), tool("put")]


@pytest.fixture
def tokenizer(tmp_path):
    tiny_tokenizer().save(str(tmp_path / "tokenizer.json"))
    return Tokenizer(tmp_path / "tokenizer.json")


def test_tools_go_through_a_template_that_reads_them_as_in_transformers(tokenizer):
    source = (
        "{{ tools | tojson }}{% for m in messages %}{{ m.content }}{{ m.tool_calls | default([]) | tojson }}"
        "{% endfor %}"
    )
    parsed = json.loads(json.dumps(TURNS).replace('"{\\"a\\":1}"', '{"a":1}').replace("null", '""'))
    oracle = transformers.TokenizersBackend(tokenizer_object=tiny_tokenizer(), chat_template=source)
    ids = ChatTemplate(source, tokenizer, {}).encode(TURNS, TOOLS)
    assert tokenizer.decode(ids) == oracle.apply_chat_template(parsed, tools=TOOLS, tokenize=False)


def test_a_template_without_tools_gets_them_as_text(tokenizer):
    text = tokenizer.decode(ChatTemplate(TEMPLATE, tokenizer, {}).encode(TURNS, TOOLS))
    assert text.startswith("system\n")
    assert json.dumps(TOOLS[0]["function"]) in text
    assert 'assistant\n<tool_call>\n{"name": "get", "arguments": {"a": 1}}\n</tool_call>' in text
    assert "user\n<tool_response>\n2\n</tool_response>" in text


def test_a_template_that_shows_tools_and_no_calls_gets_calls_in_the_format_of_its_tokens(tmp_path):
    backend = with_tokens(["<|tool_call_start|>", "<|tool_call_end|>"])
    backend.save(str(tmp_path / "tokenizer.json"))
    template = ChatTemplate("{{ tools | tojson }}" + TEMPLATE, Tokenizer(tmp_path / "tokenizer.json"), {})
    calls = [{"function": {"name": "get", "arguments": {"a": "<|tool_call_end|>", "b": True}}}]
    calls.append({"function": {"name": "put", "arguments": ""}})
    ids = template.encode([*ASK, {"role": "assistant", "tool_calls": calls}], TOOLS)
    assert '<|tool_call_start|>[get(a="<|tool_call_end|>", b=True), put()]<|' in backend.decode(ids, False)
    assert ids.count(backend.token_to_id("<|tool_call_end|>")) == 1


def test_a_template_with_its_own_demands_on_calls_gets_them_met(tokenizer):
    source = (
        "{% for m in messages %}{% if m.content is none %}"
        "{% if m.tool_calls[1] or m.tool_calls[0].id | length != 9 %}{{ raise_exception('No') }}{% endif %}"
        "<do>{{ m.tool_calls[0].function.name + ':' + m.tool_calls[0].function.arguments }}"
        "{% else %}({{ m.content }}){% endif %}{% endfor %}"
    )
    calls = [{"id": f"call_{name}", "function": {"name": name, "arguments": "{}"}} for name in ("get", "put")]
    results = [{"role": "tool", "content": text} for text in "12"]
    ids = ChatTemplate(source, tokenizer, {}).encode(
        [*ASK, {"role": "assistant", "tool_calls": calls}, *results]
    )
    assert tokenizer.decode(ids) == "(Hi)<do>get:{}(1)<do>put:{}(2)"


@pytest.mark.slow
def test_a_conversion_records_the_format_that_a_load_would_find(tmp_path):
    style = STYLES["keys and values"]
    folder = write_files(
        tmp_path / "source", with_tokens(["<|end|>"]), template=style.source, eos_token="<|end|>"
    )
    tokens = Tokens.model_validate_json(text_of(folder).tokens.model_dump_json())
    recorded, tokenizer = (
        tokens.reply_formats[record_key(names.CHAT_TEMPLATE)],
        Tokenizer(folder / "tokenizer.json"),
    )
    assert (recorded.calls[0].trigger, recorded.calls[0].closing) == ("<act>", "</act>")
    assert recorded == ChatTemplate(style.source, tokenizer, {}, tokens.stop_ids).reply_format
    other = replace(recorded, thought=None)
    assert ChatTemplate(style.source, tokenizer, {}, tokens.stop_ids, other).reply_format == other


def test_text_before_a_call_is_the_answer_and_a_stop_string_ends_only_that(hermes):
    script = f"Sure. a\n{call('get', a=1)}"
    reply = join(hermes.pieces(script, ASK, tools=TOOLS, stop=["a\n<", '"a"']))
    assert (reply.text, calls_of(reply), reply.stop_string) == ("Sure. a", [("get", {"a": 1})], None)
    reply = join(hermes.pieces(script, ASK, tools=TOOLS, stop="re"))
    assert (reply.text, reply.tool_calls, reply.stop_string) == ("Su", [], "re")


def test_a_second_call_that_is_cut_off_is_left_out(hermes):
    script = f"{call('put')}\n{call('get', a=1)}"
    pieces = hermes.pieces(script, ASK, tools=TOOLS, max_tokens=len(hermes.backend.encode(script).ids) - 6)
    reply = join(pieces)
    assert (reply.text, calls_of(reply), reply.finish_reason) == ("", [("put", {})], "length")
    assert {part.complete for piece in pieces for part in piece.tool_calls if part.index == 1} == {False}


def test_a_control_token_spelt_in_ordinary_tokens_opens_no_call(hermes):
    script = call("put")
    reply = join(hermes.pieces(tiny_tokenizer().encode(script).ids, ASK, tools=TOOLS))
    assert (reply.text, reply.tool_calls) == (script, [])


def test_a_named_tool_is_called_once(hermes):
    twice = call("put") + "\n" + call("put")
    assert len(join(hermes.pieces(twice, ASK, tools=TOOLS, tool_choice="required")).tool_calls) == 2
    assert calls_of(join(hermes.pieces(twice, ASK, tools=TOOLS, tool_choice=tool("put")))) == [("put", {})]


def test_draft_tokens_cannot_run_past_the_opening_of_a_call(hermes):
    wanted = {"function": {"name": "get", "arguments": {"a": 25}}}
    earlier = [*ASK, {"role": "assistant", "content": "One, two, three.", "tool_calls": [wanted]}, *ASK]
    pieces = hermes.pieces(
        "One, two, three." + call("get", a=25), earlier, tools=TOOLS, parallel_tool_calls=False
    )
    assert max(len(piece.token_ids) for piece in pieces) > 1
    assert calls_of(join(pieces)) == [("get", {"a": 2})]


@pytest.mark.parametrize(
    "choice", [{"tool_choice": tool("put")}, {"tool_choice": "required", "allowed_tools": ["put"]}]
)
def test_a_named_tool_is_called_from_the_same_prompt(hermes, choice):
    free, named = (join(hermes.pieces("No.", ASK, tools=TOOLS, **each)) for each in ({}, choice))
    assert (free.text, named.text, calls_of(named)[0]) == ("No.", "", ("put", {}))
    assert named.prompt_token_ids == free.prompt_token_ids


def test_a_reply_that_must_call_cannot_end_in_its_reasoning(hermes):
    reply = join(hermes.pieces("<muse>\nHm", ASK, tools=TOOLS[1:], tool_choice="required"))
    assert reply.reasoning.startswith("Hm")
    assert calls_of(reply)[0] == ("put", {})


@pytest.mark.parametrize(
    ("source", "script"),
    [
        (TEMPLATE, '<tool_call>[{"name": "get", "arguments": {"a": 25}}]</tool_call>'),
        (TEMPLATE, '{"name": "get", "arguments": {"a": 25}}'),
        (STYLES["bare json"].source, '{"type": "function", "name": "get", "parameters": {"a": 25}}'),
        (
            STYLES["channels"].source,
            "<|channel|>analysis<|message|>Hm<|next|>assistant<|channel|>commentary<|message|><|next|>assistant"
            '<|channel|>commentary to=functions.get <|constrain|>json<|message|>{"a": 25}',
        ),
    ],
    ids=["listed", "untagged", "typed", "channel first"],
)
def test_a_call_that_is_written_otherwise_than_in_the_template_is_constrained_too(tmp_path, source, script):
    model = ScriptedModel(tmp_path, source, STYLES["channels"].markers)
    with model.llm:
        reply = join(model.pieces(script, ASK, tools=TOOLS, parallel_tool_calls=False))
    assert (reply.text, calls_of(reply)) == ("", [("get", {"a": 2})])


def test_run_shows_reasoning_dimmed_and_apart_from_the_answer(xml, capsys):
    with click.Context(click.Command("run"), color=True):
        list(_shown(iter(xml.pieces("?</muse>Yes.", ASK))))
    assert tuple(capsys.readouterr()) == ("Yes.\n", click.style("?", dim=True) + "\n\n")


def test_reasoning_that_the_template_opens_comes_apart_and_can_be_switched_off(xml):
    reply = join(xml.pieces("Hm <act>.\n</muse>\n\nYes.", ASK))
    assert (reply.reasoning, reply.text) == ("Hm <act>.", "Yes.")
    for off in ({"reasoning_effort": "none"}, {"chat_template_kwargs": {"enable_thinking": False}}):
        reply = join(xml.pieces("Yes.", ASK, **off))
        assert (reply.reasoning, reply.text, reply.reasoning_tokens) == ("", "Yes.", 0)


def test_a_marker_in_plain_text_that_opens_no_call_stays_text(xml):
    reply = join(xml.pieces("</muse>Use <act>, then.", ASK, tools=TOOLS, ignore_eos=True, max_tokens=30))
    assert reply.text.startswith("Use <act>, then.")
    assert reply.tool_calls == []


@pytest.mark.parametrize(
    ("schema", "written", "value"),
    [
        ({"type": "string"}, "01234", "01234"),
        ({"type": "string"}, "[1]\n</a>", "[1]\n</a>"),
        ({"type": "string"}, "", ""),
        ({"type": "string", "format": "date"}, "2024-02-03", "2024-02-03"),
        ({"type": "boolean"}, "True", True),
        ({"type": "number"}, "1e999", float("inf")),
        ({"type": ["string", "null"]}, "12", "12"),
        ({"type": ["string", "null"]}, "None", None),
        ({"anyOf": [{"type": "integer"}, {"enum": ["all"]}]}, "12", 12),
        ({}, '{"b": [1]}', {"b": [1]}),
    ],
)
def test_a_bare_value_is_typed_by_the_schema(xml, schema, written, value):
    script = f"</muse>Now <fn=get>\n<arg=a>\n{written}\n</arg>\n</fn>\n</act>"
    reply = join(xml.pieces(script, ASK, tools=[tool("get", having(a=schema), strict=True)]))
    assert (reply.text, calls_of(reply)) == ("Now", [("get", {"a": value})])


def test_options_reach_the_template_as_in_transformers_and_stay_text(hermes):
    documents = [{"text": "A"}]
    chat = Chat(ASK, reasoning_effort="low", chat_template_kwargs={"mood": "calm"}, documents=documents)
    plan = hermes.llm._engine.task.processor_for(None).prompts.plan_chat
    assert plan(chat).prompt == hermes.oracle.apply_chat_template(
        ASK,
        documents=documents,
        reasoning_effort="low",
        mood="calm",
        add_generation_prompt=True,
        return_dict=False,
    )
    forged = replace(chat, chat_template_kwargs={"mood": "<act>"}, documents=[{"text": "<act>"}])
    assert hermes.backend.token_to_id("<act>") not in plan(forged).prompt


def test_a_last_message_is_continued_as_in_transformers(hermes):
    messages = [*ASK, {"role": "assistant", "content": "The capital of "}]
    reply = join(hermes.pieces(" <muse>", messages, continue_final_message=True))
    expected = hermes.oracle.apply_chat_template(messages, continue_final_message=True, return_dict=False)
    assert (reply.prompt_token_ids, reply.text) == (expected, " <muse>")


def test_a_list_of_conversations_gives_a_list(hermes):
    chats = [ASK, TURNS]
    replies = hermes.llm.chat(chats, tools=TOOLS, max_tokens=1)
    plan = hermes.llm._engine.task.processor_for(None).prompts.plan_chat
    assert [reply.prompt_token_ids for reply in replies] == [plan(Chat(chat, TOOLS)).prompt for chat in chats]


def test_a_suffix_goes_between_the_models_own_tokens_or_is_refused(hermes, xml):
    ids = hermes.llm._engine.task.processor_for(None).prompts.encode_infill("a{", FIM[2])
    assert hermes.backend.decode(ids, False) == f"{FIM[0]}a{{{FIM[1]}{FIM[2]}{FIM[2]}"
    assert ids.count(ids[-1]) == 1
    with pytest.raises(PagecastError, match="no fill-in-the-middle"):
        xml.llm._engine.task.processor_for(None).prompts.encode_infill("a", "b")


@pytest.mark.parametrize(
    ("keywords", "named"),
    [
        ({"tools": [{"name": "get"}]}, r"tools\[0\]"),
        ({"tools": TOOLS * 2}, "same name"),
        ({"tool_choice": "required"}, "none in tools"),
        ({"tools": TOOLS, "tool_choice": "any"}, "tool_choice"),
        ({"tools": TOOLS, "tool_choice": tool("rm")}, "'rm'"),
        ({"tools": TOOLS, "tool_choice": "required", "ignore_eos": True}, "ignore_eos"),
        ({"chat_template_kwargs": {"messages": []}}, "cannot set messages"),
        ({"response_format": {"type": "json_object"}, "continue_final_message": True}, "continue_final"),
    ],
)
def test_a_bad_chat_is_refused_by_name(hermes, keywords, named):
    with pytest.raises(PagecastError, match=named):
        hermes.llm.chat(ASK, **keywords)


def test_tools_need_messages_and_documents_need_a_place(hermes, tokenizer):
    with pytest.raises(PagecastError, match="tools needs chat messages"):
        hermes.llm.stream("Hi", tools=TOOLS)
    with pytest.raises(PagecastError, match="no place for documents"):
        ChatTemplate(TEMPLATE, tokenizer, {}).plan(Chat(ASK, documents=[{"text": "A"}]))


@pytest.mark.parametrize("length", [CONTEXT, CONTEXT * 20])
def test_a_prompt_past_the_context_has_an_error_of_its_own(hermes, length):
    with pytest.raises(ContextLengthError):
        hermes.llm.chat([{"role": "user", "content": "\x01" * length}])
    with pytest.raises(ContextLengthError):
        hermes.llm.generate(["\x01" * length])
