"""A GGUF's metadata under one prefix. A key that is neither read nor marked as ignored is refused."""

from typing import Any, TypeVar

from pagecast.converter.sources.gguf.reader import GgufFile
from pagecast.manifests.errors import ConversionError, printable

Value = TypeVar("Value", int, float, str, bool)
ORIGINAL = "Convert the checkpoint that it was made from."


class Settings:
    def __init__(self, file: GgufFile, prefix: str, owner: str, cure: str = ORIGINAL) -> None:
        self.file, self.prefix, self.owner, self._cure = file, prefix, owner, cure
        self._read: set[str] = set()

    def get(self, key: str, kind: type[Value]) -> Value | None:
        value = self._take(key)
        return None if value is None else self._checked(key, value, kind)

    def get_or(self, key: str, default: Value) -> Value:
        """The default stands in only for a key that is absent. A stated 0 or false is kept."""
        value = self.get(key, type(default))
        return default if value is None else value

    def expect(self, key: str, supported: Value) -> None:
        """Refuse the file if it gives the key any value but this one."""
        if (value := self.get_or(key, supported)) != supported:
            raise self.unsupported(key, value)

    def require(self, key: str, kind: type[Value]) -> Value:
        """A value that no model can do without, so 0 counts as missing."""
        if not (value := self.get(key, kind)):
            raise self.damaged(f"it states no {self.prefix}.{key}")
        return value

    def listed(self, key: str, kind: type[Value], count: int | None = None) -> list[Value] | None:
        """A list of `count` values, where that is given. One value then stands for them all."""
        if (values := self._take(key)) is None:
            return None
        if not isinstance(values, list):
            values = [values] * (count or 1)
        if count not in (None, len(values)):
            raise self.damaged(f"{self.prefix}.{key} has {len(values)} values, not {count}")
        return [self._checked(key, value, kind) for value in values]

    def is_list(self, key: str) -> bool:
        return isinstance(self.file.metadata.get(f"{self.prefix}.{key}"), list)

    def ignore(self, *keys: str) -> None:
        """Declare that these keys cannot change a result. The caller says why."""
        for key in keys:
            self._take(key)

    def ignore_sections(self, *sections: str) -> None:
        """The same for every key under these names."""
        starts = tuple(f"{self.prefix}.{section}." for section in sections)
        self._read.update(key for key in self.file.metadata if key.startswith(starts))

    def unread(self) -> list[str]:
        """The keys under the prefix that are set to anything but zero, and that nothing has asked for."""
        keys = (key for key in self.file.metadata if key.startswith(f"{self.prefix}."))
        return [key for key in keys if self.file.metadata[key] and key not in self._read]

    def refuse_unread(self) -> None:
        if unread := self.unread():
            raise self.refusal(f"it sets {unread[0]}, which pagecast does not apply")

    def unsupported(self, key: str, value: object) -> ConversionError:
        return self.refusal(f"it sets {self.prefix}.{key} to {value!r:.40}, which pagecast does not apply")

    def damaged(self, reason: str) -> ConversionError:
        return ConversionError(f"{self.owner} is not a valid GGUF: {reason}. Download or make it again.")

    def refusal(self, reason: str, cure: str | None = None) -> ConversionError:
        return ConversionError(f"{self.owner} cannot be converted: {printable(reason)}. {cure or self._cure}")

    def _take(self, key: str) -> Any:
        full_key = f"{self.prefix}.{key}"
        self._read.add(full_key)
        return self.file.metadata.get(full_key)

    def _checked(self, key: str, value: Any, kind: type[Value]) -> Value:
        if not isinstance(value, kind if kind in (str, int) else (int, float)):
            raise self.damaged(f"{self.prefix}.{key} cannot be {value!r:.40}")
        return kind(value)
