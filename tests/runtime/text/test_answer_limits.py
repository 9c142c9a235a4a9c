"""Answers under a choice, a regex or a grammar, and the limits on where a reply may end."""

import re

import pytest

from pagecast import PagecastError
from pagecast.runtime.engine.completion import join
from tests.runtime.text.scripted import ASK

FORMATS = [
    {"type": "choice", "choice": ["7/a", "12/a", '"']},
    {"type": "regex", "regex": r"\d{1,2}/a"},
    {"type": "grammar", "grammar": 'start: NUMBER "/a"\nNUMBER: /[0-9]{1,2}/'},
    {"type": "grammar", "grammar": 'root ::= digit digit? "/a"\ndigit ::= [0-9]'},
]


@pytest.mark.parametrize("response_format", FORMATS, ids=["choice", "regex", "lark", "gbnf"])
def test_an_answer_follows_its_format_in_a_chat_and_after_a_prompt(hermes, response_format):
    for prompt, thought in ((ASK, "<muse>\nHm.\n</muse>\n\n"), ("Hi", "")):
        assert join(hermes.pieces(f"{thought}12/a", prompt, response_format=response_format)).text == "12/a"
        assert re.fullmatch(
            r"\d\d?/a", join(hermes.pieces("1234/b", prompt, response_format=response_format)).text
        )


@pytest.mark.parametrize(
    ("keywords", "named"),
    [
        ({"response_format": {"type": "choice", "choice": []}}, "response_format must be"),
        ({"response_format": {"type": "regex", "regex": "("}}, "cannot be enforced"),
        ({"response_format": {"type": "grammar", "grammar": "what?"}}, "neither Lark"),
        ({"response_format": {"type": "choice", "choice": ["\ud800"]}}, "not valid Unicode"),
        ({"min_tokens": 9, "max_tokens": 8}, "min_tokens is over max_tokens"),
        ({"stop_token_ids": [10**6]}, "stop_token_ids holds"),
        ({"stop_token_ids": 7}, "stop_token_ids must be a list"),
        ({"thinking_token_budget": -1}, "thinking_token_budget must be"),
    ],
)
def test_a_bad_limit_is_refused_by_name(hermes, keywords, named):
    with pytest.raises(PagecastError, match=named):
        hermes.llm.chat(ASK, **keywords)


def test_a_pattern_gets_its_own_white_space_after_a_thought_and_not_the_markers(hermes):
    regex = {"type": "regex", "regex": "[^,]{5}"}
    for answer in ("abcde", " abcd"):
        assert (
            join(hermes.pieces(f"<muse>\nHm.\n</muse>\n\n{answer}", ASK, response_format=regex)).text
            == answer
        )


def test_a_choice_may_have_thousands_of_texts(hermes):
    choice = {"type": "choice", "choice": [f"v{number}" for number in range(3000)]}
    assert join(hermes.pieces("v2999", "Hi", response_format=choice)).text == "v2999"


def test_a_stop_token_ends_a_reply_without_its_text_even_under_ignore_eos(hermes):
    comma = hermes.backend.token_to_id(",")
    reply = join(hermes.pieces("a,b", ASK, stop_token_ids=[comma], ignore_eos=True))
    assert (reply.text, reply.token_ids[-1], reply.finish_reason) == ("a", comma, "stop")


def test_nothing_ends_a_reply_before_min_tokens(hermes):
    a, comma, dot = map(hermes.backend.token_to_id, "a,.")
    end = hermes.ends[0]
    for stop, limits in ((end, {}), (comma, {"stop_token_ids": [comma]})):
        reply = join(hermes.pieces([a, stop, stop, stop, a], ASK, min_tokens=3, **limits))
        assert (len(reply.token_ids), reply.token_ids.index(stop)) == (4, 3)
    assert join(hermes.pieces([a, dot, a, dot, a], ASK, min_tokens=3, stop=".")).text == "a.a"


def test_a_grammar_that_allows_nothing_more_overrides_min_tokens(hermes):
    reply = join(hermes.pieces("a", "Hi", min_tokens=5, response_format={"type": "choice", "choice": ["a"]}))
    assert (reply.text, reply.finish_reason) == ("a", "stop")
