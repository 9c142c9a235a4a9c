"""Whether an adapter was trained on an artifact's source, as far as their names tell."""

import re

from pagecast.manifests.schema import Source

_IN_HUB_CACHE = re.compile(r"models--([^/]+?)--([^/]+)/snapshots/")
# What publishers add to the name of the same model in another format.
_FORMAT = re.compile(
    r"[-_.](unsloth|bnb|[48]-?bit|awq|gptq|gguf|onnx|ov|openvino|hf|int[48]|b?fp?(8|16|32)|dynamic"
    r"|w\da\d+|i?q\d(_[a-z0-9]{1,3})*|\d{5}-of-\d{5})$"
)


def is_base(stated: str, source: Source) -> bool:
    """Whether an adapter's base_model_name_or_path names the source, or a mirror or quantised copy of it."""
    return _model_name(stated) == _model_name(source.hub_id or source.name)


def _model_name(location: str) -> str:
    path = location.replace("\\", "/").rstrip("/")
    name = (found[2] if (found := _IN_HUB_CACHE.search(path)) else path.rpartition("/")[2]).lower()
    while (shorter := _FORMAT.sub("", name)) != name:
        name = shorter
    return name
