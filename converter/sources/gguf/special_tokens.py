"""Which tokens of a GGUF's vocabulary have a role, by its keys and by the names that llama.cpp knows.

Every function takes the settings under `tokenizer.ggml`.
"""

from gguf import TokenType

from pagecast.converter.sources.gguf.settings import Settings

_SENTENCEPIECE_IDS = {"unknown": 0, "bos": 1, "eos": 2}
_STOP_ROLES = ("eos", "eot", "eom", "fim_pad", "fim_rep", "fim_sep")
_ENDS = frozenset(
    {"<|endoftext|>", "<|end_of_text|>", "<eos>", "<\uff5cend\u2581of\u2581sentence\uff5c>", "<EOT>"}
    | {"<|eot_id|>", "<|eom_id|>", "<|im_end|>", "<|end|>", "<end_of_turn>", "<end_of_utterance>"}
    | {"<turn|>", "<|tool_response>", "<|return|>", "<|call|>"}
    | {"<|fim_pad|>", "<fim_pad>", "<|repo_name|>", "<reponame>", "<|file_sep|>"}
)
"""A file has room for few stop tokens, and many files give them the wrong type, so llama.cpp goes by name."""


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
