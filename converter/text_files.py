"""The tokenizer, chat template and stop tokens: decided once, here."""

import codecs
import json
import logging
import shutil
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import openvino as ov
import tokenizers
import transformers
from openvino_tokenizers import convert_tokenizer

from pagecast.converter.checkpoint import Checkpoint, has_tokenizer, read_json
from pagecast.manifests import names
from pagecast.manifests.errors import ConversionError, first_line
from pagecast.manifests.schema import Tokens

logger = logging.getLogger(__name__)

_END_OF_TURN = ("<|im_end|>", "<|eot_id|>", "<|end|>", "<end_of_turn>", "<|end_of_text|>")


@dataclass(frozen=True)
class TextFiles:
    tokenizer_json: bytes
    chat_template: str | None
    tokens: Tokens


def read_text_files(checkpoint: Checkpoint, vocab_size: int) -> TextFiles:
    tokenizer_json = _tokenizer_json(checkpoint)
    try:
        tokenizer = tokenizers.Tokenizer.from_buffer(tokenizer_json)
    except Exception as error:  # the library raises nothing narrower
        raise ConversionError(
            f"The tokenizer.json of {checkpoint.source.name} is invalid: {first_line(error)}. "
            "Restore the file."
        ) from None
    vocabulary: dict[str, int] = tokenizer.get_vocab()
    if beyond := sorted(
        (token for token, i in vocabulary.items() if i >= vocab_size), key=vocabulary.__getitem__
    ):
        raise ConversionError(
            f"The tokenizer has {len(beyond)} tokens beyond the model's {vocab_size} embeddings: "
            f"{', '.join(map(repr, beyond[:8]))}. Call resize_token_embeddings and save the model again."
        )
    settings = read_json(checkpoint.text_folder / "special_tokens_map.json")
    settings |= read_json(checkpoint.text_folder / "tokenizer_config.json")
    special, template = _special_tokens(checkpoint, settings, tokenizer), _chat_template(checkpoint, settings)
    # Fine-tunes often end a turn with a token that none of their configs calls an end.
    enders = [special.get("eos_token"), *(token for token in _END_OF_TURN if token in (template or ""))]
    stop_ids = {vocabulary[token] for token in enders if token in vocabulary} | _configured_stop_ids(
        checkpoint
    )
    tokens = Tokens(
        count=max(vocabulary.values()) + 1,
        stop_ids=tuple(sorted(i for i in stop_ids if 0 <= i < vocab_size)),
        special=special,
    )
    return TextFiles(tokenizer_json, template, tokens)


def write_text_files(text: TextFiles, checkpoint: Checkpoint, folder: Path) -> None:
    (folder / names.TOKENIZER).write_bytes(text.tokenizer_json)
    if text.chat_template is not None:
        (folder / names.CHAT_TEMPLATE).write_text(text.chat_template, encoding="utf-8")
    configs = {
        "config": checkpoint.config,
        "generation_config": checkpoint.read_json("generation_config.json"),
        "tokenizer_config": read_json(checkpoint.text_folder / "tokenizer_config.json"),
    }
    configs["config"].pop("auto_map", None)  # an artifact holds no code
    configs["tokenizer_config"].pop("auto_map", None)
    # This class takes tokenizer.json as it is, so vLLM tokenises as the runtime does.
    configs["tokenizer_config"]["tokenizer_class"] = "PreTrainedTokenizerFast"
    configs["tokenizer_config"].pop("chat_template", None)
    if text.tokens.stop_ids:
        configs["generation_config"]["eos_token_id"] = list(text.tokens.stop_ids)
    for name, fields in configs.items():
        portable = {
            key: value for key, value in fields.items() if not key.endswith(("name_or_path", "_file"))
        }
        (folder / f"{name}.json").write_text(json.dumps(portable, indent=2) + "\n", encoding="utf-8")
    for name in ("LICENSE", "LICENSE.txt", "LICENSE.md"):
        if (checkpoint.folder / name).is_file():
            shutil.copyfile(checkpoint.folder / name, folder / name)
    _write_genai_tokenizer(text, folder)


def _tokenizer_json(checkpoint: Checkpoint) -> bytes:
    # transformers rebuilds some tokenizers and loses parts of them, so the file itself is kept.
    if (path := checkpoint.text_folder / names.TOKENIZER).exists():
        raw = path.read_bytes()
        try:
            return raw.decode(json.detect_encoding(raw)).encode()
        except UnicodeError:
            raise ConversionError(f"{path} is not UTF-8 text. Restore the file.") from None
    name = checkpoint.source.name
    cure = "Name its tokenizer's folder or Hub id with --tokenizer."
    if not has_tokenizer(checkpoint.text_folder):
        raise ConversionError(f"{name} has no tokenizer files. {cure}")
    try:
        built = transformers.AutoTokenizer.from_pretrained(
            checkpoint.text_folder, trust_remote_code=checkpoint.trusted
        )
        return str(built.backend_tokenizer.to_str()).encode()
    except Exception as error:  # each tokenizer class fails in its own way
        raise ConversionError(
            f"The tokenizer of {name} cannot be built: {first_line(error)}. {cure}"
        ) from None


def _special_tokens(
    checkpoint: Checkpoint, settings: dict[str, Any], tokenizer: tokenizers.Tokenizer
) -> dict[str, str]:
    special, config = {}, checkpoint.config
    for key in ("bos_token", "eos_token"):
        if isinstance(i := config.get(f"{key}_id"), int) and i >= 0 and (token := tokenizer.id_to_token(i)):
            special[key] = token
    for key, value in settings.items():
        token = value.get("content") if isinstance(value, dict) else value
        if key.endswith("_token") and isinstance(token, str):
            special[key] = token
        elif token is None:
            special.pop(key, None)
    return special


def _chat_template(checkpoint: Checkpoint, settings: dict[str, Any]) -> str | None:
    if (path := checkpoint.text_folder / names.CHAT_TEMPLATE).exists():
        is_utf16 = path.read_bytes().startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE))
        try:
            text = path.read_text(encoding="utf-16" if is_utf16 else "utf-8-sig")
        except UnicodeError:
            raise ConversionError(f"{path} is not UTF-8 text. Save it as UTF-8.") from None
        if not text.strip():
            raise ConversionError(f"{path} is empty. Restore it, or delete it if the model does not chat.")
        return text
    template = settings.get("chat_template")
    if isinstance(template, list):
        template = {entry.get("name"): entry.get("template") for entry in template}
    if isinstance(template, dict):
        template = template.get("default")
    return template if isinstance(template, str) and template.strip() else None


def _configured_stop_ids(checkpoint: Checkpoint) -> set[int]:
    ids = set()
    generation = checkpoint.read_json("generation_config.json")
    for name, fields in (("config.json", checkpoint.config), ("generation_config.json", generation)):
        stated = fields.get("eos_token_id")
        for value in stated if isinstance(stated, list) else [stated]:
            if isinstance(value, int):
                ids.add(value)
            elif value is not None:
                raise ConversionError(
                    f"eos_token_id in {name} holds {value!r}. Make it a token id or a list of them."
                )
    return ids


def _write_genai_tokenizer(text: TextFiles, folder: Path) -> None:
    try:
        tokenizer = transformers.TokenizersBackend(
            tokenizer_object=tokenizers.Tokenizer.from_buffer(text.tokenizer_json),
            chat_template=text.chat_template,
            padding_side="left",
            **text.tokens.special,
        )
        graphs = convert_tokenizer(tokenizer, with_detokenizer=True)
    except Exception as error:  # pagecast itself does not need these files
        logger.warning(
            "OpenVINO GenAI will not open this artifact: its tokenizer does not convert (%s).",
            first_line(error),
        )
        return
    for graph, name in zip(graphs, ("openvino_tokenizer.xml", "openvino_detokenizer.xml"), strict=True):
        ov.save_model(graph, folder / name)
