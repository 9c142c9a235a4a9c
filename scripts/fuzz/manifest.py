"""Fuzz the manifest reader: `python -m scripts.fuzz.manifest -max_total_time=180`.

Whatever a manifest.json holds, `pagecast inspect` must show it as plain text or raise a PagecastError.
Half of the inputs are raw bytes. The others edit the fields of a real manifest, to get past the JSON parser.
"""

import contextlib
import io
import json
import sys
import tempfile
from collections.abc import Iterator
from pathlib import Path
from typing import Any

import atheris

with atheris.instrument_imports(include=["pagecast"]):
    from pagecast.cli.inspect import inspect
    from pagecast.manifests import names
    from pagecast.manifests.artifact import read_manifest, write_manifest
    from pagecast.manifests.errors import PagecastError
    from pagecast.runtime.backends import memory, policy  # noqa: F401  (inspect imports them too late to instrument)

_SEED = json.loads((Path(__file__).parents[2] / "tests/formats/1" / names.MANIFEST).read_bytes())
_SEED["sampling"] = {"temperature": 0.6, "top_p": 0.9, "top_k": 20, "min_p": 0, "repetition_penalty": 1.1}
_EDGES: tuple[object, ...] = (
    None,
    True,
    0,
    -1,
    1,
    2**63 - 1,
    10**400,
    0.5,
    1e308,
    float("nan"),
    "",
    "\ud800",
    "\x1b[2J\n",
    [],
    {},
)


def _places(value: Any) -> Iterator[tuple[Any, Any]]:
    """Each container in a JSON value, with each of its keys."""
    if isinstance(value, dict | list):
        for key in list(value) if isinstance(value, dict) else range(len(value)):
            yield value, key
            yield from _places(value[key])


def _edited(data: Any) -> bytes:
    fields = json.loads(json.dumps(_SEED))
    for _ in range(data.ConsumeIntInRange(1, 3)):
        container, key = data.PickValueInList(list(_places(fields)))
        match data.ConsumeIntInRange(0, 4):
            case 0:
                del container[key]
            case 1:
                container[key] = data.ConsumeInt(9)
            case 2:
                container[key] = data.ConsumeUnicode(12)
            case 3 if isinstance(container, dict):
                container[data.ConsumeUnicode(12)] = container.pop(key)
            case _:
                container[key] = data.PickValueInList(list(_EDGES))
    return json.dumps(fields).encode()


def check(folder: Path, raw: bytes) -> None:
    data = atheris.FuzzedDataProvider(raw)
    content = _edited(data) if data.ConsumeBool() else data.ConsumeBytes(len(raw))
    (folder / names.MANIFEST).write_bytes(content)
    with contextlib.redirect_stdout(io.StringIO()) as output:
        try:
            manifest = read_manifest(folder)
            for flags in ([], ["--json"]):
                inspect.main([str(folder), *flags], standalone_mode=False, color=True)
        except PagecastError as error:
            assert str(error).isprintable(), repr(error)
            return
    assert output.getvalue().replace("\n", "").isprintable()
    write_manifest(folder, manifest)
    assert read_manifest(folder) == manifest


def main() -> None:
    with tempfile.TemporaryDirectory() as folder:
        atheris.Setup(sys.argv, lambda raw: check(Path(folder), raw))
        atheris.Fuzz()


if __name__ == "__main__":
    main()
