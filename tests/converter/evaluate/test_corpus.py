"""The texts for calibration and evaluation."""

import json

import pytest

import pagecast
from pagecast.converter.evaluate.corpus import LONG_PASSAGE, built_in, built_in_text, read_corpus
from pagecast.converter.sources.pytorch.model import TorchSource

CHAT = {
    "messages": [{"role": "user", "content": "Où est le café ?"}, {"role": "assistant", "content": "Là."}]
}
LINES = f"{json.dumps(CHAT, ensure_ascii=False)}\n{json.dumps({'text': 'naïve'})}\n"


@pytest.mark.parametrize("name", ["evaluation.txt", LONG_PASSAGE])
def test_the_built_in_texts_share_no_passage(name):
    words = built_in_text(name).split()
    calibrating = " ".join(json.dumps([*built_in("calibration.jsonl").documents.values()]).split())
    assert not [run for i in range(len(words) - 6) if (run := " ".join(words[i : i + 6])) in calibrating]


def test_the_long_passage_has_a_word_for_each_token_and_does_not_repeat():
    words = built_in_text(LONG_PASSAGE).split()
    runs = [tuple(words[i : i + 12]) for i in range(len(words) - 12)]
    assert len(set(runs)) == len(runs) > 4352


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "utf-16-be", "utf-32"])
@pytest.mark.parametrize(("name", "text"), [("a.jsonl", LINES), ("a.txt", "Déjà vu.\nAgain.\n")])
def test_a_text_reads_the_same_however_it_was_saved(tmp_path, encoding, name, text):
    (tmp_path / name).write_text(text, encoding="utf-8")
    clean = read_corpus(tmp_path / name)
    untidy = "\n" + (text.replace("\n", "\n\n") if name.endswith("l") else text) + "\n"
    (tmp_path / name).write_text(untidy, encoding=encoding, newline="\r\n")
    assert str(read_corpus(tmp_path / name)) == str(clean)


@pytest.mark.parametrize(
    ("content", "message"),
    [
        (b" \n", "is empty"),
        ("café".encode("latin-1"), "not UTF-8"),
        (LINES.encode() + b'{"text": ', "line 3 is not valid JSON"),
        (b'{"prompt": "a"}', "line 1 has neither"),
        (b'{"text": "a"}\n{"messages": [{"from": "human"}]}', "line 2.*role"),
    ],
)
@pytest.mark.parametrize("use", ["calibration", "evaluation"])
def test_a_bad_text_is_refused_with_its_line_before_the_trace(
    checkpoint, tmp_path, monkeypatch, use, content, message
):
    (tmp_path / "a.jsonl").write_bytes(content)
    monkeypatch.setattr(TorchSource, "graph", None)
    with pytest.raises(pagecast.PagecastError, match=message):
        pagecast.convert(checkpoint("llama"), tmp_path / "out", **{use: tmp_path / "a.jsonl"})
