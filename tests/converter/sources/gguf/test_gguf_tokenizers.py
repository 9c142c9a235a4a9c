"""The tokenizer that is built from a GGUF's vocabulary, against the one that the vocabulary came from."""

import io
import json

import pytest
import sentencepiece
from huggingface_hub import hf_hub_download
from tokenizers import Tokenizer

from pagecast.converter.sources.gguf.reader import GgufFile
from pagecast.converter.sources.gguf.settings import Settings
from pagecast.converter.sources.gguf.tokenizer import build_tokenizer
from pagecast.converter.sources.tokenizer.files import read_tokenizer_files
from pagecast.converter.sources.tokenizer.samples import TEXTS
from pagecast.manifests.schema import Architecture
from tests.checkpoints import GPT2, SMOL, VOCABULARY, evaluation_text
from tests.gguf_files import gguf_contents, vocabulary_settings, write_gguf
from tests.quantized_sources import opened


def built(**settings):
    metadata = vocabulary_settings() | {f"tokenizer.ggml.{key}": value for key, value in settings.items()}
    file = GgufFile(metadata | {"general.architecture": "llama"}, {})
    return build_tokenizer(Settings(file, "tokenizer.ggml", "m.gguf"))


@pytest.mark.parametrize(("repo", "pre"), [(SMOL, "smollm"), (GPT2, "gpt-2")])
def test_a_byte_level_vocabulary_gives_the_ids_of_its_tokenizer(repo, pre):
    original = Tokenizer.from_file(hf_hub_download(repo, "tokenizer.json"))
    tokens, added = (
        sorted(vocabulary := original.get_vocab(), key=vocabulary.get),
        original.get_added_tokens_decoder(),
    )
    merges = [" ".join(pair) for pair in json.loads(original.to_str())["model"]["merges"]]
    ours = built(
        pre=pre, tokens=tokens, merges=merges, token_type=[3 if i in added else 1 for i in range(len(tokens))]
    )
    for text in (*TEXTS, evaluation_text(), "a<|endoftext|> b<|im_start|>"):
        assert (ids := ours.encode(text).ids) == original.encode(text).ids
        assert ours.decode(ids) == original.decode(ids)


@pytest.mark.parametrize(
    ("pre", "pieces"),
    [
        ("llama-bpe", "HelloWorld|'S| |123|45|!\n|/e|\u0301"),
        ("qwen2", "HelloWorld|'S| |1|2|3|4|5|!\n|/e|\u0301"),
        ("qwen35", "HelloWorld|'S| |1|2|3|4|5|!\n|/e\u0301"),
        ("tekken", "Hello|World|'S| |1|2|3|4|5|!\n/|e\u0301"),
        ("gpt-4o", "Hello|World'S| |123|45|!\n/|e\u0301"),
    ],
)
def test_each_pre_tokenizer_splits_in_its_own_way(pre, pieces):
    text = pieces.replace("|", "")
    spans = built(pre=pre).pre_tokenizer.pre_tokenize_str(text)
    assert "|".join(text[start:end] for _, (start, end) in spans) == pieces


@pytest.mark.parametrize(
    ("pre", "stated", "ids"),
    [("qwen2", None, []), ("qwen2", True, [0]), ("llama-bpe", None, [0]), ("llama-bpe", False, [])],
)
def test_a_prompt_starts_with_bos_if_the_file_or_else_its_family_says_so(pre, stated, ids):
    assert built(pre=pre, add_bos_token=stated).encode("").ids == ids


@pytest.mark.parametrize("leads_with_space", [True, False])
def test_a_scored_vocabulary_gives_the_ids_of_sentencepiece(checkpoint, tmp_path, leads_with_space):
    sentencepiece.SentencePieceTrainer.train(
        sentence_iterator=iter(evaluation_text().splitlines()),
        model_writer=(saved := io.BytesIO()),
        model_type="bpe",
        vocab_size=VOCABULARY,
        byte_fallback=True,
        normalization_rule_name="identity",
        remove_extra_whitespaces=False,
        add_dummy_prefix=leads_with_space,
        user_defined_symbols=["<think>"],
        control_symbols=["<|im_start|>", "<|im_end|>"],
        minloglevel=2,
        num_threads=1,
    )
    original, every = sentencepiece.SentencePieceProcessor(model_proto=saved.getvalue()), range(VOCABULARY)
    own = {
        "model": "llama",
        "tokens": [original.id_to_piece(i) for i in every],
        "scores": [original.get_score(i) for i in every],
        "token_type": [2, 3, 3, 3, 3, 4, *(6 if original.is_byte(i) else 1 for i in every[6:])],
        "add_space_prefix": leads_with_space,
        "bos_token_id": 1,
        "merges": None,
    }
    metadata, tensors = gguf_contents(checkpoint("llama"))
    write_gguf(
        path := tmp_path / "m.gguf", metadata | {f"tokenizer.ggml.{k}": v for k, v in own.items()}, tensors
    )
    shape = Architecture(
        model_type="llama", parameters=1, hidden_size=1, vocab_size=VOCABULARY, context_length=9
    )
    files = read_tokenizer_files(opened(path, tmp_path), shape, tmp_path)
    ours = Tokenizer.from_buffer(files.tokenizer_json)
    for text in (*TEXTS, evaluation_text()):
        assert (ids := ours.encode(text).ids) == original.encode(text, add_bos=True)
        assert ours.decode(ids) == original.decode(ids)
    assert ours.decode(ids := ours.encode("<think><|im_end|>").ids) == "<think>" and ids == [1, 5, 4]
    assert files.tokens.stop_ids == (2, 4), "the file's own, and the one that ends a turn of its template"
