"""Writing an artifact's tokenizer, chat templates and configs, for pagecast, vLLM and OpenVINO GenAI."""

import json
import logging
from pathlib import Path

import openvino as ov
import tokenizers
import transformers
from openvino_tokenizers import convert_tokenizer
from transformers.models.auto.modeling_auto import MODEL_FOR_CAUSAL_LM_MAPPING_NAMES

from pagecast.converter.checkpoints.checkpoint import Checkpoint
from pagecast.converter.sources.tokenizer.files import TokenizerFiles
from pagecast.converter.sources.tokenizer.generation import generation_config
from pagecast.manifests import names
from pagecast.manifests.errors import first_line
from pagecast.manifests.text import read_json

logger = logging.getLogger(__name__)


def write_tokenizer_files(files: TokenizerFiles, checkpoint: Checkpoint, folder: Path) -> None:
    (folder / names.TOKENIZER).write_bytes(files.tokenizer_json)
    for name, template in files.templates.by_file.items():
        (folder / name).write_text(template, encoding="utf-8")
    config, generation = checkpoint.config, generation_config(checkpoint)
    settings = read_json(checkpoint.tokenizer_folder / "tokenizer_config.json") | files.tokens.special
    config.pop("auto_map", None)  # an artifact holds no code
    config.pop("quantization_config", None)  # it describes the source's files
    if not checkpoint.is_encoder and (
        decoder := MODEL_FOR_CAUSAL_LM_MAPPING_NAMES.get(config.get("model_type", ""))
    ):
        # A multimodal model's text config names no class, and vLLM would take it for an embedding model.
        config["architectures"] = config.get("architectures") or [decoder]
    settings.pop("auto_map", None)
    # This class takes tokenizer.json as it is, so vLLM tokenises as the runtime does.
    settings["tokenizer_class"] = "PreTrainedTokenizerFast"
    settings.pop("chat_template", None)
    if files.tokens.stop_ids:
        generation["eos_token_id"] = list(files.tokens.stop_ids)
    configs = {"config": config, "generation_config": generation, "tokenizer_config": settings}
    for name, fields in configs.items():
        portable = {key: fields[key] for key in fields if not key.endswith(("name_or_path", "_file"))}
        (folder / f"{name}.json").write_text(json.dumps(portable, indent=2) + "\n", encoding="utf-8")
    _write_genai_tokenizer(files, folder)


def _write_genai_tokenizer(files: TokenizerFiles, folder: Path) -> None:
    try:
        tokenizer = transformers.TokenizersBackend(
            tokenizer_object=tokenizers.Tokenizer.from_buffer(files.tokenizer_json),
            chat_template=files.templates.default,
            padding_side="left",
            **files.tokens.special,
        )
        graphs = convert_tokenizer(tokenizer, with_detokenizer=True)
    except Exception as error:  # openvino_tokenizers has no error class, and pagecast needs no such files
        message = "OpenVINO GenAI will not open this artifact: its tokenizer does not convert (%s)."
        logger.warning(message, first_line(error))
        return
    for graph, name in zip(graphs, ("openvino_tokenizer.xml", "openvino_detokenizer.xml"), strict=True):
        ov.save_model(graph, folder / name)
