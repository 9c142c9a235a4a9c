"""The texts for calibration and evaluation."""

import json

import pytest

import pagecast
from pagecast.converter.evaluate.corpus import built_in, read_corpus
from tests.checkpoints import evaluation_text

CHAT = {
    "messages": [{"role": "user", "content": "Où est le café ?"}, {"role": "assistant", "content": "Là."}]
}
LINES = f"{json.dumps(CHAT, ensure_ascii=False)}\n{json.dumps({'text': 'naïve'})}\n"


def test_the_built_in_texts_share_no_passage():
    words = evaluation_text().split()
    calibrating = " ".join(json.dumps([*built_in("calibration.jsonl").documents.values()]).split())
    assert not [run for i in range(len(words) - 6) if (run := " ".join(words[i : i + 6])) in calibrating]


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
def test_a_bad_text_is_refused_with_its_line(checkpoint, tmp_path, content, message):
    (tmp_path / "a.jsonl").write_bytes(content)
    with pytest.raises(pagecast.PagecastError, match=message):
        pagecast.convert(checkpoint("llama"), tmp_path / "out", calibration=tmp_path / "a.jsonl")
