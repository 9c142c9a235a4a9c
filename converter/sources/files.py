"""The names of a source's config files, and the readers of its JSON and text files."""

from pagecast.manifests.text import read_json as read_json
from pagecast.manifests.text import read_json_value as read_json_value
from pagecast.manifests.text import read_text as read_text
from pagecast.manifests.text import unreadable as unreadable

CONFIG, ONNX_CONFIG = "config.json", "genai_config.json"
