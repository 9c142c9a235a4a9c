"""A GGUF's vocabulary as a tokenizer that splits text as llama.cpp does, and its special tokens.

transformers' conversion ignores which pre-tokenizer the file names, and so gives other ids for most models.
Every function takes the settings under `tokenizer.ggml`.
"""

import re

from gguf import TokenType
from tokenizers import AddedToken, Regex, Tokenizer, decoders, models, normalizers, pre_tokenizers, processors
from transformers.tokenization_utils_base import generate_merges

from pagecast.converter.sources.gguf.pre_tokenizers import read_pre_tokenizer
from pagecast.converter.sources.gguf.settings import Settings

NAME_ANOTHER = "Name its tokenizer's folder or Hub id with --tokenizer."
_SPACE = "\u2581"
_SENTENCEPIECE_IDS = {"unknown": 0, "bos": 1, "eos": 2}
_STOP_ROLES = ("eos", "eot", "eom", "fim_pad", "fim_rep", "fim_sep")
_ENDS = frozenset(
    {"<|endoftext|>", "<|end_of_text|>", "<eos>", "<\uff5cend\u2581of\u2581sentence\uff5c>", "<EOT>"}
    | {"<|eot_id|>", "<|eom_id|>", "<|im_end|>", "<|end|>", "<end_of_turn>", "<end_of_utterance>"}
    | {"<turn|>", "<|tool_response>", "<|return|>", "<|call|>"}
    | {"<|fim_pad|>", "<fim_pad>", "<|repo_name|>", "<reponame>", "<|file_sep|>"}
)
"""A file has room for few stop tokens, and many files give them the wrong type, so llama.cpp goes by name."""
_INERT = (
    *("padding_token_id", "seperator_token_id", "cls_token_id", "mask_token_id", "add_sep_token"),
    *(f"{role}_token_id" for role in ("fim_pre", "fim_suf", "fim_mid", "prefix", "suffix", "middle")),
    *("token_type_count", "remove_extra_whitespaces", "precompiled_charsmap", "normalizer.nfc"),
    "clean_spaces",
)
"""Keys with no effect on a prompt's ids or a reply's text in llama.cpp, for the kinds that are read here."""


def build_tokenizer(settings: Settings) -> Tokenizer:
    kind, tokens = settings.get("model", str), settings.listed("tokens", str)
    if not tokens:
        raise settings.refusal("it holds no tokenizer")
    while tokens and re.fullmatch(r"\[PAD\d+\]", tokens[-1]):  # made up, to have one for each embedding
        tokens.pop()
    if len(vocabulary := {token: i for i, token in enumerate(tokens)}) < len(tokens):
        raise settings.refusal("its vocabulary has a token twice")
    if kind == "gpt2":
        tokenizer, starts_with_bos = _byte_level(settings, vocabulary)
    elif kind in ("llama", "gemma4"):
        tokenizer, starts_with_bos = _sentencepiece(settings, vocabulary, has_merges=kind == "gemma4"), True
    else:
        raise settings.refusal(f"its tokenizer is of the kind {kind}, which pagecast does not read")
    _add_special_tokens(tokenizer, settings, tokens)
    # Gemma 4's first files say that it needs no BOS, and llama.cpp overrides that.
    starts_with_bos = settings.get_or("add_bos_token", starts_with_bos) or kind == "gemma4"
    _set_post_processor(tokenizer, settings, bos=starts_with_bos, eos=settings.get_or("add_eos_token", False))
    settings.ignore(*_INERT)
    if kind == "llama":  # llama.cpp splits it by its scores and `add_space_prefix` alone
        settings.ignore("pre", "merges", "metaspace.prepend_scheme")
    else:  # and these by their merges, with no space in front
        settings.ignore("pre", "scores", "add_space_prefix")
        settings.expect("metaspace.prepend_scheme", "never")
    return tokenizer


def token_id(settings: Settings, role: str) -> int | None:
    """The id of the token that has a role such as `bos`, if there is one."""
    default = _SENTENCEPIECE_IDS.get(role) if settings.get("model", str) == "llama" else None
    for number in (settings.get(f"{role}_token_id", int), default):
        if number is not None and 0 <= number < len(_tokens(settings)):
            return number
    return None


def named_token(settings: Settings, role: str) -> str | None:
    return None if (number := token_id(settings, role)) is None else str(_tokens(settings)[number])


def token_types(settings: Settings) -> list[int]:
    """Each token's TokenType. One whose name ends a reply is a control token, whatever the file says."""
    tokens = _tokens(settings)
    stated = settings.listed("token_type", int, len(tokens)) or [TokenType.NORMAL] * len(tokens)
    return [TokenType.CONTROL if token in _ENDS else kind for token, kind in zip(tokens, stated, strict=True)]


def stop_ids(settings: Settings) -> list[int]:
    tokens, types = _tokens(settings), token_types(settings)
    by_role = {token_id(settings, role) for role in _STOP_ROLES}
    # In gpt-oss, <|end|> closes one message of a reply.
    ends = _ENDS - {"<|end|>"} if "<|return|>" in tokens and "<|call|>" in tokens else _ENDS
    return [
        i
        for i, token in enumerate(tokens)
        # Qwen and Gemma have </s> as an HTML tag, at which a reply must not end.
        if i in by_role or token in ends or (token == "</s>" and types[i] == TokenType.CONTROL)
    ]


def _tokens(settings: Settings) -> list[str]:
    """Unchecked, because a check of 262,144 tokens for each role would take seconds."""
    return settings.file.metadata[f"{settings.prefix}.tokens"] if settings.is_list("tokens") else []


def _add_special_tokens(tokenizer: Tokenizer, settings: Settings, tokens: list[str]) -> None:
    """Add the tokens that are found whole in a text, before the rest is split."""
    # Phi-3 drops the spaces after a special token. Its file does not say so: llama.cpp goes by its name.
    is_phi3 = bool(re.search("phi-?3", str(settings.file.metadata.get("general.name")).lower()))
    types = dict(zip(tokens, token_types(settings), strict=False))
    special = [token for token in tokens if types[token] in (TokenType.CONTROL, TokenType.UNKNOWN)]
    user_defined = [token for token in tokens if types[token] == TokenType.USER_DEFINED]

    def added(token: str) -> AddedToken:
        is_special = types[token] != TokenType.USER_DEFINED
        strips = is_phi3 and token not in ("<unk>", "<s>", "<|endoftext|>")
        return AddedToken(token, special=is_special, normalized=False, rstrip=strips)

    tokenizer.add_tokens(list(map(added, special + user_defined)))


def _set_post_processor(tokenizer: Tokenizer, settings: Settings, *, bos: bool, eos: bool) -> None:
    """Have the tokenizer put BOS before each prompt, EOS after it, both or neither."""
    first, last, special = ["bos"] * bos, ["eos"] * eos, []
    for role in (*first, *last):
        if (number := token_id(settings, role)) is None:
            raise settings.refusal(f"its prompts need a token for which it states no {role}_token_id")
        special.append({"id": role, "ids": [number], "tokens": [named_token(settings, role)]})
    if special:
        single = [*first, "$A", *last]
        tokenizer.post_processor = processors.TemplateProcessing(
            single=single, pair=[*single, *first, "$B", *last], special_tokens=special
        )


def _byte_level(settings: Settings, vocabulary: dict[str, int]) -> tuple[Tokenizer, bool]:
    pre = read_pre_tokenizer(settings, vocabulary)
    merges = _merges(settings, vocabulary)
    tokenizer = Tokenizer(models.BPE(vocabulary, merges, ignore_merges=pre.ignore_merges))
    splits = [pre_tokenizers.Split(Regex(pattern), "isolated") for pattern in pre.patterns]
    as_bytes = pre_tokenizers.ByteLevel(add_prefix_space=False, use_regex=False)
    tokenizer.pre_tokenizer = pre_tokenizers.Sequence([*splits, as_bytes])
    tokenizer.decoder = _byte_level_decoder(settings, vocabulary)
    return tokenizer, pre.add_bos


def _byte_level_decoder(settings: Settings, vocabulary: dict[str, int]) -> decoders.Decoder:
    """A user-defined token is its own text, but ByteLevel would take DeepSeek's "ü" for the byte 0xFC."""
    plain, spellings = decoders.ByteLevel(), {}
    as_bytes = pre_tokenizers.ByteLevel(add_prefix_space=False, use_regex=False)
    for token, kind in zip(vocabulary, token_types(settings), strict=False):
        if kind == TokenType.USER_DEFINED and plain.decode([token]) != token:
            ((spelt, _),) = as_bytes.pre_tokenize_str(token)
            spellings[token] = spelt
    # The longest go first, so that no step replaces what another has written.
    tokens = sorted(spellings, key=len, reverse=True)
    steps = [decoders.Replace(Regex(rf"\A{re.escape(token)}\z"), spellings[token]) for token in tokens]
    return decoders.Sequence([*steps, plain]) if steps else plain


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
    adds_space = not has_merges and settings.get_or("add_space_prefix", True)
    tokenizer.normalizer = normalizers.Sequence(
        [*[normalizers.Prepend(_SPACE)] * adds_space, normalizers.Replace(" ", _SPACE)]
    )
    steps = [decoders.Replace(_SPACE, " "), decoders.ByteFallback(), decoders.Fuse()]
    tokenizer.decoder = decoders.Sequence([*steps, *[decoders.Strip(" ", 1, 0)] * adds_space])
    return tokenizer


def _merges(settings: Settings, vocabulary: dict[str, int]) -> list[tuple[str, str]]:
    if (listed := settings.listed("merges", str)) is None:
        raise settings.refusal("its tokenizer has no merges")
    pairs = []
    for merge in listed:
        space = merge.find(" ", 1)  # the left piece may be a space itself
        pairs.append((merge[:space], merge[space + 1 :]))
    if not all({left, right, left + right} <= vocabulary.keys() for left, right in pairs):
        raise settings.refusal("its tokenizer merges pieces that are not in its vocabulary")
    return pairs
