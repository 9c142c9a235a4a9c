"""SentencePiece marks a reply's first word as it marks any other, and that mark is no space."""

import pytest

from pagecast.runtime.engine.completion import join
from tests.runtime.text.scripted import ASK, ScriptedModel
from tests.runtime.text.styles import STYLES
from tests.text_sources import sentencepiece


@pytest.fixture(scope="module", params=["strip", "metaspace"])
def model(request, tmp_path_factory):
    folder, source = tmp_path_factory.mktemp("pieces"), STYLES["json in tags"].source
    model = ScriptedModel(folder, source, (), ["<muse>", "</muse>"], backend=sentencepiece(request.param))
    with model.llm:
        yield model


def ids_of(model, *pieces):
    return list(map(model.backend.token_to_id, pieces))


@pytest.mark.parametrize(
    "pieces", [["▁Hello", "▁Hello"], ["▁", "1"], ["▁", "▁Hello"], ["<|turn|>", "▁Hello"], ["a", "▁Hello"]]
)
def test_a_chats_reply_is_decoded_as_transformers_decodes_it(model, pieces):
    reply = ids_of(model, *pieces)
    assert join(model.pieces(reply, ASK)).text == model.oracle.decode(reply, skip_special_tokens=True)


def test_neither_a_thought_nor_the_answer_after_it_starts_with_a_space(model):
    reply = join(model.pieces(ids_of(model, "<muse>", "▁Hello", "</muse>", "▁Hello"), ASK))
    assert (reply.reasoning, reply.text) == ("Hello", "Hello")


def test_a_continuation_keeps_its_space(model):
    hello, begun = ids_of(model, "▁Hello"), [*ASK, {"role": "assistant", "content": "Well,"}]
    assert join(model.pieces(hello, "Well,")).text == " Hello"
    assert join(model.pieces(hello, begun, continue_final_message=True)).text == " Hello"
