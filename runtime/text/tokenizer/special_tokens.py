"""The files in which transformers saves a tokenizer's special and added tokens, beside tokenizer.json."""

from collections.abc import Mapping, Set
from pathlib import Path
from typing import Any

from pagecast.manifests.text import read_json

SETTINGS_FILES = ("special_tokens_map.json", "tokenizer_config.json")
ADDED_TOKENS = "added_tokens.json"
ListedTokens = dict[str, int | None]


def read_settings(folder: Path) -> dict[str, Any]:
    return {key: value for file in SETTINGS_FILES for key, value in read_json(folder / file).items()}


def with_special_tokens(special: Mapping[str, str], settings: Mapping[str, Any]) -> dict[str, str]:
    """A template's variables, such as bos_token, after the settings have set or cleared theirs."""
    special = dict(special)
    for key, value in settings.items():
        if key.endswith("_token") and isinstance(token := token_text(value), str):
            special[key] = token
        elif value is None:
            special.pop(key, None)
    return special


def token_text(token: object) -> object:
    """A token's text. The settings hold a token as text, or as an object with its text and flags."""
    return token.get("content") if isinstance(token, dict) else token


def listed_tokens(folder: Path) -> ListedTokens:
    """The tokens that the files beside tokenizer.json name, each with its id if they give one."""
    named: list[object] = []
    numbered: dict[Any, Any] = read_json(folder / ADDED_TOKENS)
    for file in SETTINGS_FILES:
        for key, value in read_json(folder / file).items():
            if key == "added_tokens_decoder" and isinstance(value, dict):
                numbered |= {str(token_text(token)): int(i) for i, token in value.items() if i.isdecimal()}
            elif key.endswith("_special_tokens") and isinstance(value, dict | list):
                named += value.values() if isinstance(value, dict) else value
            elif key.endswith("_token"):
                named.append(value)
    return dict.fromkeys(token for token in map(token_text, named) if isinstance(token, str)) | numbered


def without_tokens(fields: dict[str, Any], tokens: Set[str]) -> dict[str, Any]:
    """The fields of a tokenizer.json less the given tokens, which may be in its model's vocabulary too."""
    model = dict(fields["model"])
    if isinstance(model["vocab"], dict):
        model["vocab"] = {token: i for token, i in model["vocab"].items() if token not in tokens}
    else:
        model["vocab"] = [piece for piece in model["vocab"] if piece[0] not in tokens]
    if "merges" in model:
        pairs = (merge.split(" ") if isinstance(merge, str) else merge for merge in model["merges"])
        model["merges"] = [pair for pair in pairs if tokens.isdisjoint((*pair, "".join(pair)))]
    added = [entry for entry in fields["added_tokens"] if entry["content"] not in tokens]
    return fields | {"model": model, "added_tokens": added}
