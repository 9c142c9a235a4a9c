"""What models write that no template does, through the real engine."""

import json

import pytest

from pagecast.runtime.engine.completion import join
from tests.checkpoints import tiny_tokenizer
from tests.runtime.text.scripted import ASK, ScriptedModel, call, calls_of, having, tool
from tests.runtime.text.styles import STYLES

NUMBER, TEXT = {"type": "integer", "maximum": 99}, {"type": "string"}
READ = having(file=TEXT, offset=NUMBER, limit=NUMBER) | {"required": ["file"]}


@pytest.fixture(scope="module")
def channels(tmp_path_factory):
    style = STYLES["channels"]
    model = ScriptedModel(tmp_path_factory.mktemp("channels"), style.source, style.markers)
    with model.llm:
        yield model


@pytest.mark.parametrize("strict", [False, True])
def test_arguments_come_in_any_order_but_each_once_and_none_that_is_required_is_left_out(hermes, strict):
    def arguments(text):
        script = f'<act>\n{{"name": "read", "arguments": {text}}}\n</act>'
        tools = [tool("read", READ, strict=strict)]
        (written,) = join(hermes.pieces(script, ASK, tools=tools, parallel_tool_calls=False)).tool_calls
        return json.loads(written.arguments, object_pairs_hook=list)

    assert arguments('{"limit": 5, "file": "a", "offset": 7}') == [("limit", 5), ("file", "a"), ("offset", 7)]
    keys = [key for key, _ in arguments('{"limit": 5, "limit": 6}')]
    assert (keys.count("limit"), keys.count("file")) == (1, 1)


def test_more_keys_than_a_rule_has_bits_are_all_required(hermes):
    keys = [f"k{number}" for number in range(70)]
    tools = [tool("put", having(**{key: {"const": 1} for key in keys}), strict=True)]
    given = dict.fromkeys([*reversed(keys[:52]), *keys[52:60]], 1)
    reply = join(
        hermes.pieces(call("put", **given), ASK, tools=tools, parallel_tool_calls=False, max_tokens=2000)
    )
    assert list(calls_of(reply)[0][1]) == [*given, *keys[60:]]


def test_an_answers_optional_property_may_come_late_and_its_required_ones_keep_their_order(hermes):
    def answer(text):
        schema = READ | {"required": ["file", "limit"]}
        response_format = {"type": "json_schema", "json_schema": {"schema": schema, "strict": True}}
        return join(hermes.pieces(text, ASK, response_format=response_format)).text

    late = '{"file": "a", "limit": 5, "offset": 7}'
    assert answer(late) == late
    assert answer('{"limit": 5, "file": "a"}').startswith('{"file": ')


@pytest.mark.parametrize("marker", ["<muse>", "</muse>", "<act>", "</act>"])
def test_a_marker_that_is_one_token_in_a_string_is_its_text(hermes, marker):
    script = call("read", file=f"a{marker}b")
    assert hermes.backend.token_to_id(marker) in hermes.backend.encode(f"a{marker}b").ids
    reply = join(hermes.pieces(script, ASK, tools=[tool("read", READ)]))
    assert (reply.text, calls_of(reply)) == ("", [("read", {"file": f"a{marker}b"})])


@pytest.mark.parametrize(
    ("written", "value"),
    [("a</arg>b\n", "a</arg>b"), ("a\n</arg>\n", "a\n</arg>"), ("</arg>\n", "</arg>"), ("\n", ""), ("", "")],
)
def test_a_bare_string_ends_only_at_its_whole_marker(xml, written, value):
    script = f"</muse><act>\n<fn=read>\n<arg=file>\n{written}</arg>\n<arg=limit>\n5\n</arg>\n</fn>\n</act>"
    reply = join(xml.pieces(script, ASK, tools=[tool("read", READ)]))
    assert calls_of(reply) == [("read", {"file": value, "limit": 5})]


@pytest.mark.parametrize("options", [{}, {"tool_choice": "required"}])
@pytest.mark.parametrize("strict", [False, True])
def test_a_thought_that_is_never_closed_and_ends_with_a_whole_call_gives_the_call(hermes, strict, options):
    script = f"<muse>\nMaybe {call('read', file='a')}? No.\n{call('read', file='b')}\n"
    reply = join(hermes.pieces(script, ASK, tools=[tool("read", READ, strict=strict)], **options))
    assert (reply.text, calls_of(reply), reply.finish_reason) == ("", [("read", {"file": "b"})], "stop")
    assert reply.reasoning.endswith('"a"}}\n? No.')


def test_a_whole_call_in_a_thought_that_is_closed_is_no_call(hermes):
    reply = join(
        hermes.pieces(f"<muse>\n{call('read', file='a')}</muse>No.", ASK, tools=[tool("read", READ)])
    )
    assert (reply.text, reply.tool_calls) == ("No.", [])
    assert '"file": "a"' in reply.reasoning


def test_a_thought_cannot_end_in_a_call_that_breaks_a_strict_schema(hermes):
    script = f"<muse>\n{call('read', limit=500)}"
    reply = join(hermes.pieces(script, ASK, tools=[tool("read", READ, strict=True)], max_tokens=80))
    assert '"limit": 500' in reply.reasoning
    assert ("read", {"limit": 500}) not in calls_of(reply)


@pytest.mark.parametrize(
    "header",
    [
        "<|channel|>analysis to=functions.read <|constrain|>json",
        "<|channel|>analysis to=functions.read code",
        "<|channel|>commentary to=functions.read",
        " to=functions.read<|channel|>analysis",
        " to=functions.read<|channel|>commentary<|constrain|>json",
    ],
)
@pytest.mark.parametrize("before", ["", "<|channel|>analysis<|message|>Hm.<|next|>assistant"])
def test_a_call_may_be_on_any_channel(channels, before, header):
    reply = join(
        channels.pieces(f'{before}{header}<|message|>{{"file": "a"}}', ASK, tools=[tool("read", READ)])
    )
    assert (reply.reasoning, reply.text, calls_of(reply)) == (
        "Hm." * bool(before),
        "",
        [("read", {"file": "a"})],
    )


@pytest.mark.parametrize("header", ["final <|constrain|>JSON", "final json", "final<|constrain|>json"])
@pytest.mark.parametrize("options", [{}, {"response_format": {"type": "json_object"}}])
def test_a_channels_header_is_no_part_of_the_answer(channels, header, options):
    script = f'<|channel|>analysis<|message|>Hm.<|next|>assistant<|channel|>{header}<|message|>{{"a": 1}}'
    reply = join(channels.pieces(script, ASK, **options))
    assert (reply.reasoning, reply.text, reply.token_ids) == ("Hm.", '{"a": 1}', channels.executor.script)


def test_a_thought_may_follow_a_preamble_on_its_own_channel(channels):
    parts = [f"<|channel|>{name}<|message|>{name.title()}." for name in ("commentary", "analysis", "final")]
    reply = join(channels.pieces("<|next|>assistant".join(parts), ASK))
    assert (reply.reasoning, reply.text) == ("Analysis.", "Commentary.Final.")


@pytest.mark.parametrize(
    "broken", [{"type": "string", "pattern": "("}, {"type": "integer", "minimum": 2, "maximum": 1}]
)
def test_only_the_tools_whose_schemas_do_not_compile_lose_them(hermes, broken):
    tools = [
        tool(name, having(a=broken if "bad" in name else NUMBER)) for name in ("f", "bad", "g", "h", "bad2")
    ]

    def argument(name):
        return calls_of(join(hermes.pieces(call(name, a=123), ASK, tools=tools, parallel_tool_calls=False)))[
            0
        ][1]["a"]

    assert [argument(each["function"]["name"]) for each in tools] == [12, 123, 12, 12, 123]


def script_after_budget(model, opening, budget, rest):
    """A model that would think on, and that writes `rest` once the thought has been closed for it."""
    encode = model.backend.encode
    thought = encode(opening + "1 2 3 4 5 6 7 8 9 " * 4).ids
    return thought[: budget + len(encode("\n</muse>").ids)] + encode(rest).ids


@pytest.mark.parametrize("budget", [3, 9, 30])
def test_a_thought_is_closed_at_its_budget(hermes, xml, budget):
    earlier = [{"role": "user", "content": "1 2 3 4 5 6 7 8 9 " * 4}]  # for the drafter to guess from
    for model, opening in ((hermes, "<muse>\n"), (xml, "")):
        script = script_after_budget(model, opening, budget, "Done.")
        reply = join(model.pieces(script, earlier, thinking_token_budget=budget))
        assert reply.text == "Done."
        assert reply.token_ids[:budget] == script[:budget]
        assert model.backend.decode(reply.token_ids[budget:-1], False) == "\n</muse>Done."


def test_a_budget_of_nothing_closes_an_open_thought_at_once_and_a_grammar_then_holds(xml):
    script = script_after_budget(xml, "", 0, "\n\nmaybe")
    choice = {"type": "choice", "choice": ["yes", "may"]}
    reply = join(xml.pieces(script, ASK, thinking_token_budget=0, response_format=choice))
    assert (reply.reasoning, reply.text) == ("", "may")


def test_a_marker_that_is_an_added_token_cannot_be_spelt_out_under_a_grammar(tmp_path):
    style = STYLES["json in tags"]
    model = ScriptedModel(tmp_path, style.source, ordinary=style.markers)
    spelt = tiny_tokenizer().encode(call("read", file="a")).ids
    with model.llm:
        reply = join(model.pieces(spelt, ASK, tools=[tool("read")], tool_choice=tool("read")))
    assert model.backend.token_to_id("<act>") in reply.token_ids


def test_a_budget_does_not_cut_a_character(xml):
    thought = xml.backend.encode("a好").ids
    script = thought + xml.backend.encode("\n</muse>Done.").ids
    assert len(thought) > 2
    reply = join(xml.pieces(script, ASK, thinking_token_budget=2))
    assert (reply.reasoning, reply.text) == ("a好", "Done.")
