"""How a byte-level vocabulary's text is split before its merges. A GGUF gives only a name for that.

The names are those of llama.cpp's `src/llama-vocab.cpp`. Where its regex engine can only approximate the
original tokenizer's pattern, the original is used.
"""

from collections.abc import Mapping
from dataclasses import dataclass

from pagecast.converter.sources.gguf.settings import Settings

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
_SEED_CODER = rf"{_SUFFIX}|{_LEAD}\p{{L}}+|\p{{N}}| ?[^\s\p{{L}}\p{{N}}]+|{_GAPS}"
_MINICPM5 = (r"\p{N}{1,3}", rf"{_SUFFIX}|{_LEAD}\p{{L}}+|\p{{N}}+|{_SIGNS}[\r\n]*|{_GAPS}")
_BLOOM = " ?[^(\\s|.,!?\u2026\u3002\uff0c\u3001\u0964\u06d4\u060c)]+"
_FALCON = (r"[\p{P}$+<=>^~|`]+", _GPT2, "[0-9]{3}")
_DEFAULT = (r"[\p{P}$+<=>^~|]+", _GPT2, r"\p{N}+", "[0-9]{3}")
_DEEPSEEK_LETTERS = (
    "A-Za-z\xb5\xc0-\xd6\xd8-\xf6\xf8-\u01ba\u01bc-\u01bf\u01c4-\u0293\u0295-\u02af\u0370-\u0373\u0376\u0377"
    "\u037b-\u037d\u037f\u0386\u0388-\u038a\u038c\u038e-\u03a1\u03a3-\u03f5\u03f7-\u0481\u048a-\u052f"
    "\u0531-\u0556\u10a0-\u10c5\u13a0-\u13f5\u13f8-\u13fd\u1c90-\u1cba\u1cbd-\u1cbf\u1d00-\u1d2b\u1d6b-\u1d77"
    "\u1d79-\u1d9a\u1e00-\u1f15\u1f18-\u1f1d\u1f20-\u1f45\u1f48-\u1f4d\u1f50-\u1f57\u1f59\u1f5b\u1f5d"
    "\u1f5f-\u1f7d\u1f80-\u1fb4\u1fb6-\u1fbc\u1fbe\u1fc2-\u1fc4\u1fc6-\u1fcc\u1fd0-\u1fd3\u1fd6-\u1fdb"
    "\u1fe0-\u1fec\u1ff2-\u1ff4\u1ff6-\u1ffc\u2102\u2107\u210a-\u2113\u2115\u2119-\u211d\u2124\u2126\u2128"
    "\u212a-\u212d\u212f-\u2134\u2139\u213c-\u213f\u2145-\u2149\u214e\u2183\u2184\u2c00-\u2c7b\u2c7e-\u2ce4"
    "\u2ceb-\u2cee\u2cf2\u2cf3\ua640-\ua66d\ua680-\ua69b\ua722-\ua76f\ua771-\ua787\ua78b-\ua78e\uab70-\uabbf"
    "\ufb00-\ufb06\ufb13-\ufb17\uff21-\uff3a\uff41-\uff5a\U00010400-\U0001044f\U000104b0-\U000104d3"
    "\U000104d8-\U000104fb\U00010c80-\U00010cb2\U00010cc0-\U00010cf2\U000118a0-\U000118df"
    "\U0001e900-\U0001e943"
)
"""Most of Unicode's cased letters, but not all, so no property stands for them."""
_DEEPSEEK_SIGNS = "!-/:-~\uff01-\uff0f\uff1a-\uff5e\u2018-\u201f\u3000-\u3002"
_DEEPSEEK_CJK = "[\u0800-\u9fa5\uac00-\ud7ff]+"
_DEEPSEEK_LLM = (
    r"[\r\n]",
    rf"\s?[{_DEEPSEEK_LETTERS}]+",
    rf"\s?[{_DEEPSEEK_SIGNS}]+",
    r"\s+$",
    _DEEPSEEK_CJK,
    r"\p{N}+",
)
_DEEPSEEK_CODER = (r"[\r\n]", r"\s?\p{L}+", r"\s?\p{P}+", _DEEPSEEK_CJK, r"\p{N}")
_DEEPSEEK_V3 = (
    r"\p{N}{1,3}",
    "[\u4e00-\u9fa5\u3040-\u30ff]+",
    r"[!-/:-@\[-`{-~][A-Za-z]+|[^\r\n\p{L}\p{P}\p{S}]?[\p{L}\p{M}]+| ?[\p{P}\p{S}]+[\r\n]*|" + _GAPS,
)


@dataclass(frozen=True)
class PreTokenizer:
    patterns: tuple[str, ...]
    """Each in turn splits the pieces that the last one left."""
    ignore_merges: bool = False
    """Whether a piece that is a token skips the merges."""
    add_bos: bool = False
    """Whether a prompt starts with BOS, if the file does not say."""


_NAMES = {
    PreTokenizer((_GPT2,)): (
        *("gpt-2", "gpt-neox", "phi-2", "mpt", "olmo", "jais", "trillion", "granite-docling"),
        *("gigachat", "a.x-4.0", "mellum", "exaone4"),
    ),
    PreTokenizer((r"\p{N}", _GPT2)): (
        *("smollm", "starcoder", "refact", "command-r"),
        *("codeshell", "exaone", "minerva-7b", "mellum2"),
    ),
    PreTokenizer((_CL100K,), ignore_merges=True, add_bos=True): (
        *("llama-bpe", "llama3", "llama-v3"),
        *("falcon3", "falcon-h1", "lfm2", "midm-2.0"),
    ),
    PreTokenizer((_CL100K,), ignore_merges=True): ("glm4", "glm5"),
    PreTokenizer((_CL100K,)): ("dbrx", "smaug-bpe", "chatglm-bpe"),
    PreTokenizer((_QWEN2,)): (
        *("qwen2", "deepseek-r1-qwen", "stablelm2", "megrez"),
        *("kormo", "domyn-edge", "hunyuan", "solar-open"),
    ),
    PreTokenizer((_QWEN3_5,)): ("qwen35",),
    PreTokenizer((_TEKKEN,), ignore_merges=True, add_bos=True): ("tekken", "pixtral"),
    PreTokenizer((_O200K,)): ("gpt-4o", "llama4", "kanana2", "talkie", "minimax-m2"),
    PreTokenizer((_SEED_CODER,)): ("seed-coder",),
    PreTokenizer(_MINICPM5, ignore_merges=True): ("minicpm5",),
    PreTokenizer((_BLOOM,)): ("bloom", "poro-chat", "gpt3-finnish"),
    PreTokenizer((_BLOOM, r"\p{N}")): ("viking",),
    PreTokenizer(_FALCON): ("falcon",),
    PreTokenizer(_DEFAULT): ("default",),
    PreTokenizer(_DEEPSEEK_LLM): ("deepseek-llm",),
    PreTokenizer(_DEEPSEEK_CODER): ("deepseek-coder",),
    PreTokenizer(_DEEPSEEK_V3): ("deepseek-v3", "hunyuan-dense", "joyai-llm"),
}
_BY_NAME = {name: pre_tokenizer for pre_tokenizer, names in _NAMES.items() for name in names}


def read_pre_tokenizer(settings: Settings, vocabulary: Mapping[str, int]) -> PreTokenizer:
    name = settings.get("pre", str)
    # Files from before the key name none. llama.cpp then guesses, and warns that its results suffer.
    if not name and not _is_gpt_neox(vocabulary):
        raise settings.refusal("it names no pre-tokenizer")
    if not (found := _BY_NAME.get(name or "gpt-neox")):
        raise settings.refusal(f"it names the pre-tokenizer {name}, which pagecast does not know")
    return found


def _is_gpt_neox(vocabulary: Mapping[str, int]) -> bool:
    return vocabulary.get("<|endoftext|>") == 0 and vocabulary.get("<|padding|>") == 1
