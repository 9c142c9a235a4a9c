"""The properties that scripts/templates checks of real templates, on a small template of each kind."""

import logging

import pytest

from pagecast.manifests import names
from pagecast.manifests.reply_format import record_key
from pagecast.runtime.text.tools.known_formats import HERMES
from scripts.templates import checks
from scripts.templates.draws import PLAIN_TOOLS, UNUSUAL_TOOLS
from scripts.templates.subject import MARKER_KINDS, Subject
from tests.runtime.text.styles import STYLES
from tests.text_sources import text_of, with_tokens, write_files

DRAWS = 12
CASES = [
    pytest.param(name, kind, marks=[pytest.mark.exhaustive] * (turn != index % 3))
    for index, name in enumerate(STYLES)
    for turn, kind in enumerate(MARKER_KINDS)
]


@pytest.mark.parametrize(("name", "kind"), CASES)
def test_whatever_a_template_writes_is_allowed_and_read_back(name, kind):
    subject = Subject(STYLES[name].source, kind)
    assert subject.template.reply_format.history.shows_calls
    checks.check_own_format(subject)
    checks.check_answers(subject)
    for seed in range(DRAWS):
        checks.check_calls(subject, seed)


def refusing(condition):
    return f"{{% if {condition} %}}{{{{ raise_exception('No') }}}}{{% endif %}}"


FRAME = STYLES["json in tags"].source
EACH = "{% for m in messages %}"
SPEAKERS = "messages | selectattr('role', 'in', ['user', 'assistant']) | rejectattr('tool_calls')"
FUSSY = {
    "only a first system message": FRAME.replace(
        EACH, "{% for m in messages if m.role != 'system' or m is sameas messages[0] %}"
    ),
    "no later system message": FRAME.replace(EACH, EACH + refusing("m.role == 'system' and not loop.first")),
    "system messages gathered at the top": "{{ messages | selectattr('role', 'eq', 'system') | list }}"
    + FRAME.replace(EACH, "{% for m in messages if m.role != 'system' %}"),
    "the system message only at a question": "{{ messages[0].content "
    "if messages[0].role + messages[-1].role == 'systemuser' }}"
    + FRAME.replace(EACH, "{% for m in messages if m.role != 'system' %}"),
    "two roles in turn, and no tools": EACH
    + refusing("m.role != ['user', 'assistant'][loop.index0 % 2]")
    + "<|turn|>{{ m.role }}:{{ m.content }}<|end|>{% endfor %}<|turn|>assistant:",
    "speakers in turn": f"{{% for m in {SPEAKERS} %}}"
    + refusing("m.role != ['user', 'assistant'][loop.index0 % 2] or not m.content")
    + "{% endfor %}"
    + FRAME,
    "a question somewhere": refusing("'user' not in messages | map(attribute='role')") + FRAME,
    "no text beside calls": FRAME.replace("{% if m.tool_calls %}{{ m.content }}", "{% if m.tool_calls %}"),
    "only a first call": FRAME.replace("in m.tool_calls %}", "in m.tool_calls[:1] %}"),
    "results by name": FRAME.replace(EACH, EACH + "{{ 'From ' + m.name if m.role == 'tool' }}"),
    "a thought in each reply": FRAME.replace(
        EACH, EACH + refusing("m.role == 'assistant' and m.reasoning_content is undefined")
    ),
    "schemas spelt out": "{% for t in tools or [] %}{{ t.function.description + '.' }}"
    "{% for k, v in t.function.parameters.properties.items() %}{{ k + v.type }}{% endfor %}{% endfor %}"
    + FRAME,
    "only the types of arguments": FRAME.replace(
        "{{ tools | tojson }}",
        "{% for t in tools %}{{ t.function.name }}"
        "{% for k, v in (t.function.parameters or {}).properties | items %}"
        "{{ k }}{{ v.type }}{{ v.description }}{% endfor %}{% endfor %}",
    ),
    "arguments one by one": STYLES["xml"].source,
    "a list that it appends to": "{% set seen = [] %}"
    + FRAME.replace("{% set f =", "{% set _ = seen.append(c.id) %}{% set f ="),
}


@pytest.mark.parametrize("name", FUSSY)
def test_the_model_sees_all_of_any_conversation(name):
    subject = Subject(FUSSY[name], "ordinary")
    checks.check_own_format(subject)
    for seed in range(3 * DRAWS):
        checks.check_conversation(subject, seed)


def said(role, content, **more):
    return {"role": role, "content": content, **more}


def calling(*paths, **more):
    functions = {path: {"name": "read_file", "arguments": {"path": path}} for path in paths}
    calls = [{"id": path, "type": "function", "function": function} for path, function in functions.items()]
    return said("assistant", "", tool_calls=calls, **more)


def result(path):
    return said("tool", f"In {path}", tool_call_id=path)


def test_a_conversation_that_a_template_takes_is_left_as_it_is():
    subject = Subject(FRAME, "ordinary")
    messages = [
        said(role, f"Text {n}") for n, role in enumerate(["system", "system", "assistant", "user", "user"])
    ]
    messages += [calling("a", "b"), result("a"), result("b"), said("system", "Go on"), said("user", "")]
    for tools in (PLAIN_TOOLS, UNUSUAL_TOOLS):
        assert subject.prompt(messages, tools) == subject.render(messages, tools, add_generation_prompt=True)


def test_results_come_in_the_order_of_their_calls():
    prompt = Subject(FRAME, "ordinary").prompt(
        [said("user", "Hi"), calling("a", "b"), result("b"), result("a")]
    )
    assert 0 < prompt.index("In a") < prompt.index("In b")


def test_a_result_is_never_shown_as_another_calls():
    subject = Subject(FUSSY["results by name"], "ordinary")
    deleting = calling("b")
    deleting["tool_calls"][0]["function"]["name"] = "delete"
    late = subject.prompt(
        [said("user", "Hi"), calling("a"), said("user", "Wait"), deleting, result("a")], PLAIN_TOOLS
    )
    assert "read_file: In a" in late
    assert "From delete" not in late
    apart = [said("user", "Hi"), calling("a"), calling("b"), result("a"), result("b")]
    assert subject.prompt(apart) == subject.prompt([apart[0], calling("a", "b"), *apart[3:]])


def test_a_call_whose_id_an_earlier_one_has_gets_another():
    subject = Subject(STYLES["id first"].source, "special")
    prompt = subject.prompt([said("user", "Hi"), calling("a"), result("a"), calling("a"), result("a")])
    assert (prompt.count("<|act|>"), prompt.count("<|act|>a<"), prompt.count("In a")) == (2, 1, 2)


def test_an_answer_that_mentions_the_end_of_a_thought_is_shown_whole():
    source = FRAME.replace("{{ m.content }}{% endif %}", "{{ m.content.split('</muse>')[-1] }}{% endif %}")
    messages = [said("user", "Hi"), said("assistant", "Cut it at </muse> first."), said("user", "Why?")]
    assert "Cut it at </muse> first." in Subject(source, "ordinary").prompt(messages)


def test_a_late_system_message_keeps_the_thoughts_that_are_cached():
    since_question = (
        "{% if 'user' not in messages[loop.index:] | map(attribute='role') and m.reasoning_content %}"
    )
    source = FUSSY["no later system message"].replace("{% if m.reasoning_content %}", since_question)
    subject = Subject(source, "ordinary")
    messages = [said("user", "Hi"), calling("a", reasoning_content="First a."), result("a")]
    messages += [calling("b", reasoning_content="Now b."), result("b")]
    before, after = (subject.prompt(chat) for chat in (messages, [*messages, said("system", "Be brief.")]))
    assert "First a." in before
    assert after.startswith(before[: before.index("In b")])
    assert "Be brief." in after


def test_a_token_that_also_ends_a_thought_does_not_end_the_reply():
    thought = (
        "{% if m.reasoning_content %}<|muse|>{{ m.reasoning_content }}<|end|><|turn|>assistant\n{% endif %}"
    )
    subject = Subject(
        FRAME.replace(STYLES["json in tags"].thought.replace("\n", "{{ '\\n' }}"), thought), "text"
    )
    assert subject.stop_ids == [subject.backend.token_to_id("<eos>")]
    checks.check_answers(subject)


@pytest.mark.slow
def test_a_conversion_says_when_a_templates_calls_fail_their_check_and_uses_a_format_that_passes(
    tmp_path, caplog
):
    source = STYLES["keys and values"].source.replace("v | tojson", "v if v is number else v | join('+')")
    folder = write_files(tmp_path / "source", with_tokens(["<|end|>"]), template=source, eos_token="<|end|>")
    with caplog.at_level(logging.WARNING):
        found = text_of(folder).tokens.reply_formats[record_key(names.CHAT_TEMPLATE)]
    assert "fail their check: the parser misreads" in caplog.text
    assert found.calls[0] == HERMES
    subject = Subject(source, "ordinary")
    checks.check_calls(subject, 0)
    assert HERMES.trigger in subject.prompt([said("user", "Hi")], PLAIN_TOOLS)
