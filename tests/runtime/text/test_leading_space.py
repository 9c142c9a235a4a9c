"""SentencePiece marks a reply's first word as it marks any other, and that mark is no space."""

import pytest

from pagecast.runtime.engine.completion import join
from scripts.bench.served import MODEL
from tests.runtime.server.clients import anthropic_client_of, client_of
from tests.runtime.server.scripted import serve_here
from tests.runtime.text.scripted import ASK, ScriptedModel
from tests.runtime.text.styles import STYLES
from tests.text_sources import sentencepiece


def open_model(decoder, folder):
    source = STYLES["json in tags"].source
    model = ScriptedModel(folder, source, (), ["<muse>", "</muse>"], backend=sentencepiece(decoder))
    with model.llm:
        yield model


@pytest.fixture(scope="module", params=["strip", "metaspace"])
def model(request, tmp_path_factory):
    yield from open_model(request.param, tmp_path_factory.mktemp("pieces"))


@pytest.fixture(params=["strip", "metaspace"])
def unused_model(request, tmp_path):
    """A server needs an engine that has started no helper process yet."""
    yield from open_model(request.param, tmp_path)


def ids_of(model, *pieces):
    return list(map(model.backend.token_to_id, pieces))


@pytest.mark.parametrize(
    "pieces", [["▁Hello", "▁Hello"], ["▁", "1"], ["▁", "▁Hello"], ["<|turn|>", "▁Hello"], ["a", "▁Hello"]]
)
def test_a_chats_reply_is_decoded_as_transformers_decodes_it(model, pieces):
    reply = ids_of(model, *pieces)
    assert join(model.pieces(reply, ASK)).text == model.oracle.decode(reply, skip_special_tokens=True)


def test_neither_reasoning_nor_the_answer_after_it_starts_with_a_space(model):
    reply = join(model.pieces(ids_of(model, "<muse>", "▁Hello", "</muse>", "▁Hello"), ASK))
    assert (reply.reasoning, reply.text) == ("Hello", "Hello")


def test_a_continuation_keeps_its_space(model):
    hello, begun = ids_of(model, "▁Hello"), [*ASK, {"role": "assistant", "content": "Well,"}]
    assert join(model.pieces(hello, "Well,")).text == " Hello"
    assert join(model.pieces(hello, begun, continue_final_message=True)).text == " Hello"


def test_every_protocol_and_its_logprobs_spell_the_same_text(unused_model):
    model = unused_model

    def says_hello(create, **body):
        model.executor.script = [*ids_of(model, "▁Hello", "▁Hello"), *model.ends]
        model.executor.start = None
        return create(model=MODEL, extra_body={"temperature": 0}, **body)

    with serve_here(model.llm._engine) as served:
        api, spelt = client_of(served), ["Hello", " Hello"]
        choice = says_hello(api.chat.completions.create, messages=ASK, logprobs=True).choices[0]
        assert (choice.message.content, [entry.token for entry in choice.logprobs.content]) == (
            "Hello Hello",
            spelt,
        )
        chunks = says_hello(api.chat.completions.create, messages=ASK, logprobs=True, stream=True)
        parts = [chunk.choices[0] for chunk in chunks if chunk.choices[0].delta.content]
        assert "".join(part.delta.content for part in parts) == "Hello Hello"
        assert [entry.token for part in parts for entry in part.logprobs.content] == spelt
        (text,) = says_hello(api.responses.create, input=ASK, top_logprobs=1).output[0].content
        assert (text.text, [entry.token for entry in text.logprobs]) == ("Hello Hello", spelt)
        message = says_hello(anthropic_client_of(served).messages.create, messages=ASK, max_tokens=9)
        assert message.content[0].text == "Hello Hello"
        raw = says_hello(api.completions.create, prompt="Well,", logprobs=0).choices[0]
        assert (raw.text, raw.logprobs.tokens[0]) == (" Hello Hello", " Hello")
