"""An encoder's tokens against the tokenizers library's own truncation, and what they cost."""

from itertools import permutations, product
from types import SimpleNamespace

import pytest
import tokenizers
from tokenizers import models, normalizers, pre_tokenizers, processors, trainers

from pagecast.manifests import names
from pagecast.manifests.errors import RequestError
from pagecast.runtime.text.encoders.inputs import EncoderInputs
from pagecast.runtime.text.encoders.long_texts import LazyText
from tests.checkpoints import evaluation_text

LIMIT = 64
SPECIAL = ["[UNK]", "[CLS]", "[SEP]"]
TEXT = " ".join(evaluation_text().split())


def trained(kind):
    options = {"vocab_size": 400, "special_tokens": SPECIAL, "show_progress": False}
    if kind == "wordpiece":
        tokenizer, trainer = tokenizers.Tokenizer(models.WordPiece()), trainers.WordPieceTrainer(**options)
        tokenizer.normalizer = normalizers.BertNormalizer()
        tokenizer.pre_tokenizer = pre_tokenizers.BertPreTokenizer()
        tokenizer.post_processor = processors.BertProcessing(("[SEP]", 2), ("[CLS]", 1))
    elif kind == "unigram":
        tokenizer = tokenizers.Tokenizer(models.Unigram())
        trainer = trainers.UnigramTrainer(unk_token="[UNK]", **options)
        tokenizer.pre_tokenizer = pre_tokenizers.Metaspace()
        tokenizer.post_processor = processors.TemplateProcessing(
            "$A [SEP]", "$B:1 [CLS]:1 $A [SEP]", [("[CLS]", 1), ("[SEP]", 2)]
        )
    else:
        tokenizer, trainer = tokenizers.Tokenizer(models.BPE()), trainers.BpeTrainer(**options)
        tokenizer.pre_tokenizer = pre_tokenizers.ByteLevel()
        if kind == "roberta":
            tokenizer.post_processor = processors.RobertaProcessing(("[SEP]", 2), ("[CLS]", 1))
    tokenizer.train_from_iterator([TEXT, "aaaa " * 50], trainer)
    return tokenizer


def inputs_of(tokenizer, folder, side="right", **options):
    tokenizer.save(str(folder / names.TOKENIZER))
    manifest = SimpleNamespace(
        encoder=SimpleNamespace(truncation_side=side, prompts={}, default_prompt=None, pools_prompt=True),
        architecture=SimpleNamespace(context_length=LIMIT),
    )
    return EncoderInputs(SimpleNamespace(folder=folder, manifest=manifest), **options)


def ids_of(texts):
    return [(text.token_ids.tolist(), text.type_ids.tolist()) for text in texts]


@pytest.mark.slow
@pytest.mark.parametrize("side", ["right", "left"])
@pytest.mark.parametrize("kind", ["wordpiece", "unigram", "roberta", "bare"])
def test_truncation_keeps_the_tokens_that_the_librarys_own_does(kind, side, tmp_path):
    inputs = inputs_of(trained(kind), tmp_path, side)
    # From the same file, since saving can change the last bit of a Unigram score, and so break a tie.
    tokenizer = tokenizers.Tokenizer.from_file(str(tmp_path / names.TOKENIZER))
    texts = [TEXT[9:size] for size in (12, 50, 70, 80, 150, 1300, 1303)]
    texts += ["a" * 1301 + " end", "one" + " " * 2000 + "two"]
    for limit in (LIMIT - 1, LIMIT):
        tokenizer.enable_truncation(limit, direction=side)
        expected = [(own.ids, own.type_ids) for own in tokenizer.encode_batch(texts)]
        assert ids_of(inputs.texts(texts, truncate=limit)) == expected
        expected = [(own.ids, own.type_ids) for own in tokenizer.encode_batch(list(product(texts, texts)))]
        assert [
            pair for query in texts for pair in ids_of(inputs.pairs(query, texts, truncate=limit))
        ] == expected


@pytest.mark.parametrize("kind", ["wordpiece", "unigram", "roberta"])
def test_the_longer_of_two_long_texts_is_known_to_the_token(kind):
    tokenizer, start = trained(kind), TEXT * (40_000 // len(TEXT))
    texts = [start + " a", "a " + start, start + " a a", start]
    counts = [len(encoding) for encoding in tokenizer.encode_batch(texts)]
    lazy = [LazyText(tokenizer, text, "right") for text in texts]
    assert [a.is_longer_than(b) for a, b in permutations(lazy, 2)] == [
        a > b for a, b in permutations(counts, 2)
    ]


class Counting:
    """A tokenizer that counts the characters that it is given."""

    def __init__(self, backend):
        self.backend, self.characters = backend, 0

    def encode_batch_fast(self, texts, **options):
        self.characters += sum(map(len, texts))
        return self.backend.encode_batch_fast(texts, **options)


@pytest.mark.parametrize(
    ("query", "documents", "truncate", "characters"),
    [
        ("word " * 400_000, ["word " * 400_000], 17, 2_000),
        (
            "word " * 400_000,
            ["word " * 4_000],
            16,
            60_000,
        ),  # only the shorter's length settles the odd token
        ("a" * 50_000, ["a"] * 2048, False, 53_000),
    ],
    ids=["both long", "odd token", "long query"],
)
def test_cost_follows_the_tokens_that_are_kept(query, documents, truncate, characters, tmp_path):
    inputs = inputs_of(trained("wordpiece"), tmp_path)
    inputs._backend = counting = Counting(inputs._backend)
    assert len(inputs.pairs(query, documents, truncate=truncate)) == len(documents)
    assert counting.characters < characters


def test_a_query_counts_towards_the_total_once_for_each_document(tmp_path):
    inputs = inputs_of(trained("wordpiece"), tmp_path, max_total_tokens=10 * LIMIT)
    assert len(inputs.pairs(TEXT, ["a"] * 10, truncate=True)) == 10
    with pytest.raises(RequestError, match=r"first 11 texts have 704 tokens in all, and the limit .* is 640"):
        inputs.pairs(TEXT, ["a"] * 2048, truncate=True)
