"""Drafts under a grammar: the same masks as without them, and so the same reply, in fewer steps."""

import json

import pytest

from tests.drafting import with_fixed_costs
from tests.runtime.text.scripted import ASK, ScriptedModel, call, having, tool
from tests.runtime.text.styles import STYLES

PERSON = having(full_name={"type": "string"}, favourite_colour={"type": "string"}, age={"type": "integer"})
ANSWER = json.dumps({"full_name": "Maria Gonzalez Ortega", "favourite_colour": "green", "age": 41})
FORMAT = {"response_format": {"type": "json_schema", "json_schema": {"name": "person", "schema": PERSON}}}
TOOLS = {"tools": [tool("remember_person", PERSON)]}
CALL = call("remember_person", **json.loads(ANSWER))
CASES = {
    "schema": (ANSWER, FORMAT),
    "a schema that the model would break": (ANSWER.replace("colour", "color").replace("41", '"41"'), FORMAT),
    "thought, then schema": (f"<muse>\nShe is {ANSWER}\n</muse>\n\n{ANSWER}", FORMAT),
    "a thought past its budget": (
        f"<muse>\nShe is {ANSWER}\n</muse>\n\n{ANSWER}",
        FORMAT | {"thinking_token_budget": 9},
    ),
    "call": (CALL, TOOLS),
    "text, calls and text": (f"I will.\n{CALL}\n{CALL}\nIt is <|turn|> done.", TOOLS),
    "a required call after a thought": (
        f"<muse>\n{CALL} or not\n</muse>\n\n{CALL}",
        TOOLS | {"tool_choice": "required"},
    ),
    "pattern": ("aaaaaaaaaaaaaaaaaaaa-12", {"response_format": {"type": "regex", "regex": "a{20}-[0-9]+"}}),
}


def both_models(folder, style):
    """One without drafts, and one with."""
    for draft in ("off", "lookup"):
        (folder / draft).mkdir()
        yield ScriptedModel(folder / draft, style.source, style.markers, ["<muse>", "</muse>"], draft=draft)


@pytest.fixture(scope="module")
def models(tmp_path_factory):
    plain, drafting = both_models(tmp_path_factory.mktemp("models"), STYLES["json in tags"])
    with plain.llm, drafting.llm:
        yield plain, drafting


def run(model, script, keywords, monkeypatch, **sampling):
    """The pieces, and the mask of the last row at each position. The prompt quotes the script."""
    masks, submit = {}, type(model.executor).submit

    def recording(batch, rows):
        masks.update((row.position, row.token_mask) for row in rows)
        return submit(model.executor, batch, rows)

    monkeypatch.setattr(model.executor, "submit", recording)
    pieces = model.pieces(script, [{"role": "user", "content": script}], **keywords | sampling)
    first = len(pieces[0].prompt_token_ids) - 1
    return pieces, [masks[first + index] for index in range(sum(len(piece.token_ids) for piece in pieces))]


def assert_alike(models, script, keywords, monkeypatch):
    """Greedy, and when the model often strays from its script."""
    with_fixed_costs(monkeypatch)
    for sampling in ({}, {"temperature": 12.0, "max_tokens": 150}):
        runs = (run(model, script, keywords, monkeypatch, **sampling) for model in models)
        (plain, plain_masks), (drafted, masks) = runs
        tokens = [[token for piece in pieces for token in piece.token_ids] for pieces in (plain, drafted)]
        assert tokens[0] == tokens[1]
        assert masks == plain_masks
        assert sampling or len(drafted) < 0.7 * len(plain)


@pytest.mark.parametrize("name", CASES)
def test_every_token_has_the_mask_that_it_has_without_drafts(models, name, monkeypatch):
    assert_alike(models, *CASES[name], monkeypatch)


@pytest.mark.slow
@pytest.mark.parametrize("name", STYLES)
def test_so_it_has_in_every_style_of_call_and_in_any_text_after_one(name, tmp_path, monkeypatch):
    plain, drafting = both_models(tmp_path, STYLES[name])
    function = {"name": "remember_person", "arguments": json.loads(ANSWER)}
    made = {"id": "a1b2c3d4e", "type": "function", "function": function}
    script = plain.written(ASK, {"content": "", "tool_calls": [made]}, TOOLS["tools"])
    with plain.llm, drafting.llm:
        for after in ("", "Done, <muse> and done again.", f" {script}"):
            assert_alike((plain, drafting), script + after, TOOLS, monkeypatch)


def test_forced_text_is_drafted_though_the_prompt_lacks_it(models, monkeypatch):
    with_fixed_costs(monkeypatch)
    schema = having(x_q_j_z_k_w_v_y_x_z_q_j_k_w_={"type": "boolean"})
    keywords = {"response_format": {"type": "json_schema", "json_schema": {"name": "flag", "schema": schema}}}
    script = json.dumps(dict.fromkeys(schema["properties"], True))
    plain, drafted = (
        model.pieces(script, [{"role": "user", "content": "Hi"}], **keywords) for model in models
    )
    assert "".join(piece.text for piece in drafted) == script
    assert len(drafted) < len(plain) / 3


def test_a_grammar_that_forces_a_very_long_text_is_not_worn_out_by_drafting(models):
    keywords = {"response_format": {"type": "regex", "regex": "(ab){200000}"}, "max_tokens": 40}
    pieces = models[1].pieces("ab" * 40, [{"role": "user", "content": "Hi"}], **keywords)
    assert sum(len(piece.token_ids) for piece in pieces) == 40
