"""The tokenizer that is built from a GGUF's vocabulary, against the one that the vocabulary came from."""

import io
import json
import string

import pytest
import sentencepiece
import transformers
from huggingface_hub import hf_hub_download
from tokenizers import Regex, Tokenizer, pre_tokenizers

from pagecast.converter.sources.gguf.reader import GgufFile
from pagecast.converter.sources.gguf.settings import Settings
from pagecast.converter.sources.gguf.tokenizer import build_tokenizer, stop_ids
from pagecast.converter.sources.tokenizer.files import read_tokenizer_files
from pagecast.converter.sources.tokenizer.parity_check import TEXTS
from pagecast.manifests.schema import Architecture
from pagecast.runtime.text.grammar.matcher import Matchers
from tests.checkpoints import GPT2, SMOL, VOCABULARY, evaluation_text, tiny_tokenizer
from tests.gguf_files import gguf_contents, vocabulary_settings, write_gguf
from tests.sources import staged


def stating(name="Tiny", **settings):
    metadata = vocabulary_settings() | {f"tokenizer.ggml.{key}": value for key, value in settings.items()}
    return Settings(GgufFile(metadata | {"general.name": name}, {}), "tokenizer.ggml", "m.gguf")


def built(**settings):
    return build_tokenizer(stating(**settings))


def split(pre_tokenizer, text):
    return [text[start:end] for _, (start, end) in pre_tokenizer.pre_tokenize_str(text)]


def scored(*more):
    """The settings of a small SentencePiece vocabulary, with `more` tokens of the normal type."""
    tokens = ["<unk>", "<s>", "</s>", "\u2581", "a", *more]
    fields = {"model": "llama", "tokens": tokens, "scores": [0.0] * len(tokens), "merges": []}
    return fields | {
        "token_type": [2, 3, 3] + [1] * (len(tokens) - 3),
        "bos_token_id": None,
        "eos_token_id": None,
    }


@pytest.mark.parametrize(("repo", "pre"), [(SMOL, "smollm"), (GPT2, "gpt-2")])
@pytest.mark.slow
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
        ("pixtral", "Hello|World|'S| |1|2|3|4|5|!\n/|e\u0301"),
        ("gpt-4o", "Hello|World'S| |123|45|!\n/|e\u0301"),
        ("gpt-neox", "HelloWorld|'|S| 12345|!|\n|/|e|\u0301"),
        ("falcon", "it|'|s| |123|45| |`+|a| 12"),
        ("default", "it|'|s| |123|45| `|+|a| |12"),
        ("deepseek-coder", "Hello| \u0416\u0561| |1|2| !?|+|\r|\n|a|\u4e2d\u6587|  "),
        ("deepseek-llm", "Hello| \u0416|\u0561 |12345| !?+|\r|\n|a|\u4e2d\u6587|\uff01|  "),
        ("deepseek-v3", "a| |123|45|.com|\u4e2d\u3042| +!\n|e\u0301"),
        ("seed-coder", "HelloWorld|'S| |1|2|!|\n|/e"),
        ("minicpm5", "a|  |123|45|!\n|/e"),
        ("bloom", "it's12|,| a-b|\u3002"),
        ("viking", "it's|1|2|,| a-b|\u3002"),
    ],
)
def test_each_pre_tokenizer_splits_in_its_own_way(pre, pieces):
    assert "|".join(split(built(pre=pre).pre_tokenizer, pieces.replace("|", ""))) == pieces


def test_falcons_text_is_split_as_by_the_steps_of_its_own_tokenizer():
    original = pre_tokenizers.Sequence(
        [
            pre_tokenizers.Punctuation("contiguous"),
            pre_tokenizers.ByteLevel(add_prefix_space=False),
            pre_tokenizers.Split(Regex("[0-9][0-9][0-9]"), "isolated"),
        ]
    )
    ours = built(pre="falcon").pre_tokenizer
    for text in (*TEXTS, evaluation_text(), " a".join(string.punctuation)):
        assert split(ours, text) == split(original, text)


def test_gpt_neoxs_vocabulary_is_known_though_its_file_names_no_pre_tokenizer():
    tokens = ["<|endoftext|>", "<|padding|>", *pre_tokenizers.ByteLevel.alphabet()]
    ours = built(pre=None, tokens=tokens, token_type=None, merges=[]).pre_tokenizer
    original = transformers.GPTNeoXTokenizer().backend_tokenizer.pre_tokenizer
    for text in (*TEXTS, evaluation_text()):
        assert split(ours, text) == split(original, text)


def test_a_user_defined_token_is_its_own_text_though_it_looks_like_bytes():
    added, alphabet = ["\u00fc", "\u00f6", "(\u00e9)", "<b>"], set(pre_tokenizers.ByteLevel.alphabet())
    tokens = [*added, *sorted(alphabet - set(added))]
    types = [4 if token in added else 1 for token in tokens]
    ours = built(pre="deepseek-llm", tokens=tokens, token_type=types, merges=[])
    ids = ours.encode(text := "\u00fc\u00f6(\u00e9)<b> sch\u00f6n \u00e9").ids
    assert ids[:4] == [0, 1, 2, 3] and ours.decode(ids) == text
    token_bytes = Matchers.for_tokenizer(ours.to_str(), len(tokens), [3]).token_bytes()
    assert b"".join(token_bytes[i] for i in ours.encode(" \u00e9").ids) == " \u00e9".encode(), "for grammars"


def test_googles_gemma_3_gets_a_space_before_each_text_as_in_llama_cpp(checkpoint, tmp_path, caplog):
    metadata, tensors = gguf_contents(checkpoint("gemma3_text"))
    fields = scored("<end_of_turn>", *(f"<0x{byte:02X}>" for byte in range(256)))
    fields |= {"merges": None, "pre": "default", "add_padding_token": False, "add_unknown_token": False}
    metadata |= {f"tokenizer.ggml.{key}": value for key, value in fields.items()}
    write_gguf(path := tmp_path / "m.gguf", metadata | {"gemma3.mm.tokens_per_image": 256}, tensors)
    ours = Tokenizer.from_file(str(staged(path, tmp_path).folder / "tokenizer.json"))
    assert ours.encode("a<end_of_turn>a").tokens == ["<s>", "\u2581", "a", "<end_of_turn>", "\u2581", "a"]
    assert "states no add_space_prefix" in caplog.text


@pytest.mark.parametrize(
    ("pre", "stated", "ids"),
    [
        *[("qwen2", None, []), ("qwen2", True, [0]), ("llama-bpe", None, [0]), ("llama-bpe", False, [])],
        *[("pixtral", None, [0]), ("minicpm5", None, [])],
    ],
)
def test_a_prompt_starts_with_bos_if_the_file_or_else_its_family_says_so(pre, stated, ids):
    assert built(pre=pre, add_bos_token=stated).encode("").ids == ids


@pytest.mark.parametrize(
    ("settings", "ids"),
    [
        ({}, [1, 3, 4, 5, 3, 3, 4]),
        ({"bos_token_id": 99, "add_eos_token": True}, [1, 3, 4, 5, 3, 3, 4, 2]),
        ({"add_bos_token": False, "add_space_prefix": False}, [4, 5, 3, 4]),
        ({"name": "Phi-3-mini"}, [1, 3, 4, 5, 3, 4]),
        (
            {"model": "gemma4", "bos_token_id": 1, "add_bos_token": False, "add_space_prefix": True},
            [1, 4, 5, 3, 4],
        ),
    ],
)
def test_flags_default_and_are_overridden_as_in_llama_cpp(settings, ids):
    assert built(**scored("<|im_end|>") | settings).encode("a<|im_end|> a").ids == ids


@pytest.mark.parametrize(
    ("more", "settings", "ids"),
    [
        (["<|end|>", "<end_of_turn>", "<b>"], {}, [2, 5, 6]),
        (["<|end|>", "<|return|>", "<|call|>"], {}, [2, 6, 7]),
        (["<next>"], {"fim_sep_token_id": 5}, [2, 5]),
        (["<eos>"], {"eos_token_id": 5, "token_type": [2, 3, 4, 1, 1, 3]}, [5]),
    ],
)
def test_a_reply_ends_at_the_tokens_that_llama_cpp_knows_by_role_or_name(more, settings, ids):
    assert stop_ids(stating(**scored(*more) | settings)) == ids


def test_the_inert_keys_that_llama_cpps_converter_writes_are_accepted(checkpoint, tmp_path):
    keys = {"padding_token_id": 1, "mask_token_id": 1, "fim_pre_token_id": 1, "add_sep_token": True}
    keys |= {"clean_spaces": True, "normalizer.nfc": True, "add_space_prefix": True, "eot_token_id": 1}
    keys |= {"scores": [1.0] * VOCABULARY, "unknown_token_id": 1, "metaspace.prepend_scheme": "never"}
    metadata, tensors = gguf_contents(checkpoint("llama"))
    metadata |= {f"tokenizer.ggml.{key}": value for key, value in keys.items()}
    write_gguf(path := tmp_path / "m.gguf", metadata, tensors)
    ours = Tokenizer.from_file(str(staged(path, tmp_path).folder / "tokenizer.json"))
    assert ours.encode(text := "Cafe\u0301 , ok").ids == tiny_tokenizer().encode(text).ids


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
    fields = {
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
        path := tmp_path / "m.gguf", metadata | {f"tokenizer.ggml.{k}": v for k, v in fields.items()}, tensors
    )
    shape = Architecture(
        model_type="llama", parameters=1, hidden_size=1, vocab_size=VOCABULARY, context_length=9
    )
    files = read_tokenizer_files(staged(path, tmp_path), shape)
    ours = Tokenizer.from_buffer(files.tokenizer_json)
    for text in (*TEXTS, evaluation_text()):
        assert (ids := ours.encode(text).ids) == original.encode(text, add_bos=True)
        assert ours.decode(ids) == original.decode(ids)
    assert ours.decode(ids := ours.encode("<think><|im_end|>").ids) == "<think>" and ids == [1, 5, 4]
    assert files.tokens.stop_ids == (2, 4), "the file's own, and the one that ends a turn of its template"
