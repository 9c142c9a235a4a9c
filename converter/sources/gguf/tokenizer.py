"""A GGUF's vocabulary as a tokenizer that splits text as llama.cpp does.

transformers' conversion ignores which pre-tokenizer the file names, and so gives other ids for most models.
"""

import re
from dataclasses import dataclass

from gguf import TokenType
from tokenizers import AddedToken, Regex, Tokenizer, decoders, models, normalizers, pre_tokenizers, processors
from transformers.tokenization_utils_base import generate_merges

from pagecast.converter.sources.gguf.settings import Settings

_CURE = "Name its tokenizer's folder or Hub id with --tokenizer."
_SPACE = "\u2581"
_SUFFIX = r"(?i:'s|'t|'re|'ve|'m|'ll|'d)"
_LEAD, _GAPS = r"[^\r\n\p{L}\p{N}]?", r"\s*[\r\n]+|\s+(?!\S)|\s+"
_UPPER, _LOWER = r"[\p{Lu}\p{Lt}\p{Lm}\p{Lo}\p{M}]", r"[\p{Ll}\p{Lm}\p{Lo}\p{M}]"
_CASED_WORD = f"{_LEAD}(?:{_UPPER}*{_LOWER}+|{_UPPER}+{_LOWER}*)"
_SIGNS = r" ?[^\s\p{L}\p{N}]+"
_GPT2 = rf"'s|'t|'re|'ve|'m|'ll|'d| ?\p{{L}}+| ?\p{{N}}+|{_SIGNS}|\s+(?!\S)|\s+"
_CL100K = rf"{_SUFFIX}|{_LEAD}\p{{L}}+|\p{{N}}{{1,3}}|{_SIGNS}[\r\n]*|{_GAPS}"
_QWEN2 = rf"{_SUFFIX}|{_LEAD}\p{{L}}+|\p{{N}}|{_SIGNS}[\r\n]*|{_GAPS}"
_QWEN3_5 = rf"{_SUFFIX}|{_LEAD}[\p{{L}}\p{{M}}]+|\p{{N}}| ?[^\s\p{{L}}\p{{M}}\p{{N}}]+[\r\n]*|{_GAPS}"
_TEKKEN = rf"{_CASED_WORD}|\p{{N}}|{_SIGNS}[\r\n/]*|{_GAPS}"
_O200K = rf"{_CASED_WORD}{_SUFFIX}?|\p{{N}}{{1,3}}|{_SIGNS}[\r\n/]*|{_GAPS}"


@dataclass(frozen=True)
class _Splitting:
    patterns: tuple[str, ...]
    """Each in turn splits the pieces that the last one left."""
    takes_whole_words: bool = False
    """Whether a piece that is a token skips the merges. These also start with BOS by default."""


_SPLITTINGS = {
    **dict.fromkeys(("gpt-2", "phi-2", "mpt", "olmo"), _Splitting((_GPT2,))),
    **dict.fromkeys(("smollm", "starcoder", "refact", "command-r"), _Splitting((r"\p{N}", _GPT2))),
    **dict.fromkeys(("llama-bpe", "llama3", "llama-v3", "falcon3", "lfm2"), _Splitting((_CL100K,), True)),
    **dict.fromkeys(("dbrx", "smaug-bpe"), _Splitting((_CL100K,))),
    **dict.fromkeys(("qwen2", "deepseek-r1-qwen"), _Splitting((_QWEN2,))),
    "qwen35": _Splitting((_QWEN3_5,)),
    "tekken": _Splitting((_TEKKEN,), True),
    "gpt-4o": _Splitting((_O200K,)),
}
"""By `tokenizer.ggml.pre`, which is all that a file says of how its text is split."""


def build_tokenizer(settings: Settings) -> Tokenizer:
    """`settings` are those under `tokenizer.ggml`."""
    kind, tokens = settings.get("model", str), settings.listed("tokens", str)
    if not tokens:
        raise settings.refusal("it holds no tokenizer", _CURE)
    types = settings.listed("token_type", int, len(tokens)) or [TokenType.NORMAL] * len(tokens)
    while tokens and re.fullmatch(r"\[PAD\d+\]", tokens[-1]):  # made up, to have one for each embedding
        tokens.pop()
    if len(vocabulary := {token: i for i, token in enumerate(tokens)}) < len(tokens):
        raise settings.refusal("its vocabulary has a token twice", _CURE)
    if kind == "gpt2":
        tokenizer, starts_with_bos = _byte_level(settings, vocabulary)
    elif kind in ("llama", "gemma4"):
        tokenizer, starts_with_bos = _sentencepiece(settings, vocabulary, has_merges=kind == "gemma4"), True
    else:
        raise settings.refusal(f"its tokenizer is of the kind {kind}, which pagecast does not read", _CURE)
    # Phi-3 drops the spaces after its markers. Its file does not say so, and llama.cpp goes by the name too.
    is_phi3 = kind == "llama" and settings.file.metadata["general.architecture"] == "phi3"
    for is_special, kinds in (
        (True, (TokenType.CONTROL, TokenType.UNKNOWN)),
        (False, (TokenType.USER_DEFINED,)),
    ):
        added = (token for token, own in zip(tokens, types, strict=False) if own in kinds)
        tokenizer.add_tokens(
            [
                AddedToken(
                    token,
                    special=is_special,
                    normalized=False,
                    rstrip=is_phi3 and token not in ("<unk>", "<s>", "<|endoftext|>"),
                )
                for token in added
            ]
        )
    stated = settings.get("add_bos_token", bool)
    if (starts_with_bos if stated is None else stated) and (bos := named_token(settings, "bos")):
        tokenizer.post_processor = processors.TemplateProcessing(
            single=["bos", "$A"],
            pair=["bos", "$A", "bos", "$B"],
            special_tokens=[{"id": "bos", "ids": [settings.get("bos_token_id", int)], "tokens": [bos]}],
        )
    return tokenizer


def named_token(settings: Settings, role: str) -> str | None:
    """The text of the token that has a role such as `bos`, if the file names one that it has."""
    number, tokens = (
        settings.get(f"{role}_token_id", int),
        settings.file.metadata.get("tokenizer.ggml.tokens"),
    )
    return str(tokens[number]) if tokens and number is not None and 0 <= number < len(tokens) else None


def _byte_level(settings: Settings, vocabulary: dict[str, int]) -> tuple[Tokenizer, bool]:
    if not (splitting := _SPLITTINGS.get(name := settings.get("pre", str) or "")):
        what = f"the pre-tokenizer {name}, which pagecast does not know" if name else "no pre-tokenizer"
        raise settings.refusal(f"it names {what}", _CURE)
    merges = _merges(settings, vocabulary)
    tokenizer = Tokenizer(models.BPE(vocabulary, merges, ignore_merges=splitting.takes_whole_words))
    splits = [pre_tokenizers.Split(Regex(pattern), "isolated") for pattern in splitting.patterns]
    as_bytes = pre_tokenizers.ByteLevel(add_prefix_space=False, use_regex=False)
    tokenizer.pre_tokenizer = pre_tokenizers.Sequence([*splits, as_bytes])
    tokenizer.decoder = decoders.ByteLevel()
    return tokenizer, splitting.takes_whole_words


def _sentencepiece(settings: Settings, vocabulary: dict[str, int], *, has_merges: bool) -> Tokenizer:
    if has_merges:
        merges = _merges(settings, vocabulary)
    else:  # any two neighbours that make a token are joined, the one with the best score first
        scores = dict(zip(vocabulary, settings.listed("scores", float) or (), strict=False))
        if len(scores) < len(vocabulary):
            raise settings.damaged("its tokens have no scores")
        ranked = sorted(vocabulary, key=lambda token: -scores[token])
        merges = generate_merges(vocabulary, {token: -rank for rank, token in enumerate(ranked)})
    unknown = named_token(settings, "unknown") or ("<unk>" if "<unk>" in vocabulary else None)
    tokenizer = Tokenizer(
        models.BPE(vocabulary, merges, unk_token=unknown, fuse_unk=True, byte_fallback=True)
    )
    stated = settings.get("add_space_prefix", bool)
    leads = not has_merges if stated is None else stated
    tokenizer.normalizer = normalizers.Sequence(
        [*[normalizers.Prepend(_SPACE)] * leads, normalizers.Replace(" ", _SPACE)]
    )
    steps = [decoders.Replace(_SPACE, " "), decoders.ByteFallback(), decoders.Fuse()]
    tokenizer.decoder = decoders.Sequence([*steps, *[decoders.Strip(" ", 1, 0)] * leads])
    return tokenizer


def _merges(settings: Settings, vocabulary: dict[str, int]) -> list[tuple[str, str]]:
    if (listed := settings.listed("merges", str)) is None:
        raise settings.refusal("its tokenizer has no merges", _CURE)
    pairs = [(merge[: (space := merge.find(" ", 1))], merge[space + 1 :]) for merge in listed]
    if not all(
        left in vocabulary and right in vocabulary and left + right in vocabulary for left, right in pairs
    ):
        raise settings.refusal("its tokenizer merges pieces that are not in its vocabulary", _CURE)
    return pairs
