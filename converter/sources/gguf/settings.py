"""A GGUF's metadata under one prefix, read with checks, and with a record of what nothing has read."""

from typing import Any, TypeVar

from pagecast.converter.sources.gguf.reader import GgufFile
from pagecast.manifests.errors import ConversionError, printable

Value = TypeVar("Value", int, float, str, bool)
ORIGINAL = "Convert the checkpoint that it was made from."


class Settings:
    def __init__(self, file: GgufFile, prefix: str, owner: str) -> None:
        self.file, self.prefix, self.owner = file, prefix, owner
        self._read: set[str] = set()

    def get(self, key: str, kind: type[Value]) -> Value | None:
        value = self._take(key)
        return None if value is None else self._checked(key, value, kind)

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
        for key in keys:
            self._take(key)

    def unread(self) -> list[str]:
        """The keys under the prefix that are set to anything but zero, and that nothing has asked for."""
        own = (
            key for key, value in self.file.metadata.items() if key.startswith(f"{self.prefix}.") and value
        )
        return [key for key in own if key not in self._read]

    def damaged(self, reason: str) -> ConversionError:
        return ConversionError(f"{self.owner} is not a valid GGUF: {reason}. Download or make it again.")

    def refusal(self, reason: str, cure: str = ORIGINAL) -> ConversionError:
        return ConversionError(f"{self.owner} cannot be converted: {printable(reason)}. {cure}")

    def _take(self, key: str) -> Any:
        self._read.add(whole := f"{self.prefix}.{key}")
        return self.file.metadata.get(whole)

    def _checked(self, key: str, value: Any, kind: type[Value]) -> Value:
        if not isinstance(value, kind if kind in (str, int) else (int, float)):
            raise self.damaged(f"{self.prefix}.{key} cannot be {value!r:.40}")
        return kind(value)
