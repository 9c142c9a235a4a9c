"""Requests whose result depends on a kind of template or tokenizer that the shared model lacks."""

import shutil

import openai
import pytest
import tokenizers

from pagecast.manifests.artifact import Artifact, read_manifest
from scripts.bench.served import MODEL
from tests.checkpoints import TEMPLATE as PLAIN_TEMPLATE
from tests.runtime.server.clients import ASK, QUESTION, client_of
from tests.runtime.server.scripted import FUNCTIONS, KEY, serve_scripted

XML_TEMPLATE = """
{%- for tool in tools or [] %}{{ tool | tojson }}{% endfor %}
{%- for m in messages %}<|im_start|>{{ m.role }}
{{ m.content }}
{%- for call in m.tool_calls or [] %}<tool_call><function={{ call.function.name }}>
{%- for key, value in call.function.arguments.items() %}<parameter={{ key }}>
{{- value if value is string else value | tojson }}</parameter>
{%- endfor %}</function></tool_call>
{%- endfor %}<|im_end|>
{% endfor %}
{% if add_generation_prompt %}<|im_start|>assistant
{% endif %}"""


def with_template(source, folder, template):
    """A copy with no recorded reply format, so that the format is found at load."""
    shutil.copytree(source, folder)
    (folder / "chat_template.jinja").write_text(template)
    manifest = read_manifest(folder)
    tokens = manifest.tokens.model_copy(update={"reply_formats": {}})
    return Artifact(folder, manifest.model_copy(update={"tokens": tokens}))


@pytest.fixture(scope="module")
def plain(scripted_folder, tmp_path_factory):
    """A template that knows nothing of tools, and a tokenizer with fill-in-the-middle tokens."""
    artifact = with_template(scripted_folder, tmp_path_factory.mktemp("plain") / "copy", PLAIN_TEMPLATE)
    tokenizer = tokenizers.Tokenizer.from_file(path := str(artifact.folder / "tokenizer.json"))
    tokenizer.add_special_tokens(["<|fim_prefix|>", "<|fim_suffix|>", "<|fim_middle|>"])
    tokenizer.save(path)
    with serve_scripted(artifact) as (server, script):
        yield client_of(server, KEY), script


def test_xml_parameters_are_typed_by_the_schema(scripted_folder, tmp_path):
    tools = [{"type": "function", "function": function} for function in FUNCTIONS]
    with serve_scripted(with_template(scripted_folder, tmp_path / "copy", XML_TEMPLATE)) as (server, script):
        script.say(
            "<tool_call><function=post><parameter=zip>01234</parameter></function></tool_call>"
            "<tool_call><function=book><parameter=guests>2</parameter></function></tool_call>"
        )
        calls = (
            client_of(server, KEY).chat.completions.create(**ASK, tools=tools).choices[0].message.tool_calls
        )
    assert [call.function.arguments for call in calls] == ['{"zip": "01234"}', '{"guests": 2}']


def test_earlier_calls_reach_a_model_whose_template_has_no_place_for_them(plain):
    client, script = plain
    call = {"id": "1", "type": "function", "function": {"name": "book", "arguments": '{"guests": 2}'}}
    history = [
        {"role": "assistant", "tool_calls": [call]},
        {"role": "tool", "tool_call_id": "1", "content": "Done"},
    ]
    client.chat.completions.create(**ASK | {"messages": [*QUESTION, *history]}, max_tokens=1)
    assert script.prompt.index('{"name": "book", "arguments": {"guests": 2}}') < script.prompt.index("Done")


def test_a_suffix_is_filled_in_where_the_model_can(plain, openai_api):
    client, script = plain
    script.say("b")
    assert client.completions.create(model=MODEL, prompt="a", suffix="c").choices[0].text == "b"
    assert script.prompt == "<|fim_prefix|>a<|fim_suffix|>c<|fim_middle|>"
    with pytest.raises(openai.BadRequestError, match="no fill-in-the-middle tokens"):
        openai_api.completions.create(model=MODEL, prompt="a", suffix="c")
