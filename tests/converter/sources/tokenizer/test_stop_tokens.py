import logging

import pytest
import transformers

from tests.text_sources import text_of, with_tokens, write_files

pytestmark = pytest.mark.slow


@pytest.fixture(autouse=True)
def log_explanations(caplog):
    caplog.set_level(logging.INFO, "pagecast")


def turns(body, tail=""):
    return "{% for m in messages %}" + body + "{% endfor %}" + tail


IS_FINAL = "loop.last and not add_generation_prompt"
ASSISTANT = "m.role == 'assistant'"
OPEN = "<|start|>{{ m.role }}\n{{ m.content }}"
CALL = "{% for call in m.tool_calls %}<call>{{ call.function | tojson }}</call>{% endfor %}"
DECLARE = "{% if tools %}{{ tools | tojson }}{% endif %}"
SPECIAL = ["<|start|>", "<|end|>", "<|return|>", "<|call|>", "<|eot_id|>", "<end_of_turn>", "⟦fin⟧"]
ORDINARY = ["<call>", "</call>", "</answer>", "<|done|>", "\n\n"]
STYLES = {
    **{end: (turns(OPEN + end + "\n"), [end]) for end in (*SPECIAL[4:], "<|im_end|>", "<|done|>")},
    "a message ends otherwise than the last turn": (
        turns(OPEN + "{% if " + IS_FINAL + " %}<|return|>{% else %}<|end|>{% endif %}"),
        ["<|return|>"],
    ),
    "a call has its own end": (
        DECLARE
        + turns(
            OPEN + CALL + "{% if m.tool_calls %}<|call|>{% elif " + IS_FINAL + " %}<|return|>"
            "{% else %}<|end|>{% endif %}"
        ),
        ["<|return|>", "<|call|>"],
    ),
    "a call is closed inside the turn": (DECLARE + turns(OPEN + CALL + "<|end|>"), ["<|end|>"]),
    "the text's end follows the last turn's": (
        turns(OPEN + "<|end|>\n", "{% if not add_generation_prompt %}{{ eos_token }}{% endif %}"),
        ["<|end|>"],
    ),
    "the next turn is always opened": (turns(OPEN + "<|eot_id|>", "<|start|>assistant\n"), ["<|eot_id|>"]),
    "the last turn is left open": (
        DECLARE + turns(OPEN + CALL + "{% if not (" + IS_FINAL + ") %}<|done|>{% endif %}"),
        ["<|done|>"],
    ),
    "the answer has tags": (
        turns(OPEN + "{% if " + ASSISTANT + " %}\n\n</answer>⟦fin⟧{% endif %}"),
        ["⟦fin⟧"],
    ),
    "only the user's turn has an end": (
        turns(OPEN + "{% if " + ASSISTANT + " %}{{ eos_token }}{% else %}<|end|>{% endif %}"),
        [],
    ),
    "plain text": (turns("{{ m.role }}: {{ m.content }}\n\n"), []),
}


@pytest.mark.parametrize("style", STYLES)
def test_a_reply_stops_where_the_template_ends_the_last_turn(tmp_path, style):
    (template, ends), backend = STYLES[style], with_tokens(SPECIAL, ORDINARY)
    text = text_of(write_files(tmp_path / "m", backend, template=template, eos_token="<s>"))
    assert {backend.id_to_token(i) for i in text.tokens.stop_ids} == {"<s>", *ends}


def test_each_stop_of_transformers_is_kept_and_each_other_is_explained(tmp_path, caplog):
    folder = write_files(tmp_path / "m", files={"generation_config.json": {"eos_token_id": [7, 9, 50256]}})
    assert transformers.GenerationConfig.from_pretrained(folder).eos_token_id == [7, 9, 50256]
    assert text_of(folder).tokens.stop_ids == (2, 7, 9)
    assert "stop at '<|im_end|>' (id 2)" in caplog.text
    assert "do not stop at id 50256" in caplog.text
