"""Finding a source's chat templates, in each of the places where transformers saves them."""

from dataclasses import dataclass
from pathlib import Path

from pagecast.manifests import names
from pagecast.manifests.errors import ConversionError
from pagecast.manifests.text import read_json, read_text

NAMED_TEMPLATES = "additional_chat_templates"
_USED = ("default", "tool_use")
_JSON_FILES = ("tokenizer_config.json", "chat_template.json")
TEMPLATE_FILES = (names.CHAT_TEMPLATE, *(f"{NAMED_TEMPLATES}/{name}.jinja" for name in _USED), *_JSON_FILES)
"""Every file that may hold one."""


@dataclass(frozen=True)
class ChatTemplates:
    """The Jinja sources of the two templates that transformers chooses between."""

    default: str | None = None
    tool_use: str | None = None

    @property
    def text(self) -> str:
        """Both templates as one string, in which to search for a token or a variable."""
        return f"{self.default or ''} {self.tool_use or ''}"

    @property
    def by_file(self) -> dict[str, str]:
        """Those that there are, by the names of their files in an artifact."""
        both = {names.CHAT_TEMPLATE: self.default, names.TOOL_CHAT_TEMPLATE: self.tool_use}
        return {name: source for name, source in both.items() if source is not None}

    def over(self, base: "ChatTemplates") -> "ChatTemplates":
        """An adapter's templates. The base's fill in, unless the adapter has another default template."""
        if self.default is None or self.default == base.default:
            return ChatTemplates(base.default, self.tool_use or base.tool_use)
        return self

    def for_chat(self, *, has_tools: bool) -> str | None:
        return self.tool_use if has_tools and self.tool_use else self.default


def read_chat_templates(folder: Path) -> ChatTemplates:
    """Read the templates from Jinja files, or else tokenizer_config.json, or else chat_template.json."""
    paths = [("default", folder / names.CHAT_TEMPLATE)]
    paths += [(name, folder / NAMED_TEMPLATES / f"{name}.jinja") for name in _USED]
    found = {name: _read_jinja(path) for name, path in paths if path.exists()}
    for file in _JSON_FILES:
        if "default" not in found:
            found = _templates_in(folder / file) | found
    return ChatTemplates(**found)


def read_processor_template(folder: Path) -> str | None:
    """The template in chat_template.json, which a processor takes unless there is a Jinja file."""
    is_replaced = (folder / names.CHAT_TEMPLATE).exists()
    return None if is_replaced else _templates_in(folder / _JSON_FILES[1]).get("default")


def _read_jinja(path: Path) -> str:
    if not (text := read_text(path)).strip():
        raise ConversionError(f"{path} is empty. Restore it, or delete it if the model does not chat.")
    return text


def _templates_in(path: Path) -> dict[str, str]:
    stated = read_json(path).get("chat_template") or {}
    if isinstance(stated, str):
        stated = {"default": stated}
    elif isinstance(stated, list) and all(isinstance(entry, dict) for entry in stated):
        stated = {str(entry.get("name")): entry.get("template") for entry in stated}
    if not isinstance(stated, dict) or not all(isinstance(text, str) for text in stated.values()):
        raise ConversionError(
            f'chat_template in {path} must be text, or a list of {{"name": ..., "template": ...}}. '
            "Correct it, or restore the file."
        )
    # A JSON escape can spell half a character, which no file can hold.
    if any("\ud800" <= character <= "\udfff" for text in stated.values() for character in text):
        raise ConversionError(f"chat_template in {path} is not valid Unicode. Restore the file.")
    return {name: stated[name] for name in _USED if stated.get(name, "").strip()}
