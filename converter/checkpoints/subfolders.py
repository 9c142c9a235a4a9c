"""Finding a model that lies in a sub-folder, such as a Trainer's checkpoint-500 or a named adapter's."""

from collections import defaultdict
from collections.abc import Collection

from pagecast.converter.checkpoints.small_files import CONFIG, ONNX_CONFIG
from pagecast.manifests.errors import ConversionError
from pagecast.manifests.names import ADAPTER_CONFIG, has_weights


def model_prefix(files: Collection[str], name: str) -> str:
    """The sub-folder that holds the source's only model, with a slash. Empty if the model is at the top."""
    if any(config in files for config in (CONFIG, ADAPTER_CONFIG, ONNX_CONFIG)):
        return ""
    if len(found := model_subfolders(files)) > 1:
        raise ConversionError(f"{name} holds several models. {choose_one_of(found)}")
    return f"{found[0]}/" if found else ""


def model_subfolders(files: Collection[str]) -> list[str]:
    """The sub-folders that hold a config and weights."""
    contents = defaultdict(set)
    for sub, name in (path.split("/") for path in files if path.count("/") == 1):
        contents[sub].add(name)
    found = (
        sub for sub, names in contents.items() if has_weights(names) and {CONFIG, ADAPTER_CONFIG} & names
    )
    return sorted(found, key=lambda sub: (len(sub), sub))  # so that checkpoint-500 precedes checkpoint-1000


def files_under(prefix: str, files: Collection[str]) -> set[str]:
    return {path.removeprefix(prefix) for path in files if path.startswith(prefix)}


def choose_one_of(subfolders: list[str]) -> str:
    """The advice that ends an error."""
    shown = subfolders if len(subfolders) <= 6 else [*subfolders[:3], "...", *subfolders[-2:]]
    return f"Give the local path of the sub-folder that you want: {', '.join(shown)}."
