"""The text step of a conversion, on tiny tokenizers, against transformers."""

import io
import json
import logging
import shutil

import pytest
import sentencepiece
import tokenizers
import transformers
from huggingface_hub import snapshot_download
from tokenizers import models, pre_tokenizers

import pagecast
from pagecast.converter.checkpoints.checkpoint import Checkpoint
from pagecast.converter.patches import unigram_with_added_tokens
from pagecast.converter.sources.tokenizer import parity_check
from pagecast.converter.write.tokenizer_files import write_tokenizer_files
from pagecast.manifests import names
from pagecast.manifests.artifact import Artifact
from pagecast.manifests.errors import ConversionError, RequestError
from pagecast.manifests.integrity import describe_file
from pagecast.manifests.schema import Source
from pagecast.runtime.text.chat.template import ChatTemplate
from pagecast.runtime.text.tokenizer.tokenizer import Tokenizer
from tests.checkpoints import (
    SMOL,
    TEMPLATE,
    TOKENS,
    edit_json,
    evaluation_text,
    tiny_tokenizer,
    write_tiny_checkpoint,
)
from tests.text_sources import (
    HELLO,
    numbered,
    prompt_of,
    runtime_of,
    text_of,
    their_prompt,
    with_tokens,
    write_files,
)

pytestmark = pytest.mark.slow

TOOLS = [{"type": "function", "function": {"name": "f", "description": "F.", "parameters": {}}}]
TOOL_TEMPLATE = "{% for tool in tools %}{{ tool | tojson }}\n{% endfor %}" + TEMPLATE


@pytest.fixture(autouse=True)
def log_explanations(caplog):
    caplog.set_level(logging.INFO, "pagecast")


@pytest.mark.parametrize(
    "listing",
    [
        {"added_tokens_decoder": numbered(["<go>", "<stop>"], 64), "eos_token": "<stop>"},
        {"files": {"added_tokens.json": {"<go>": 64, "<stop>": 65}}, "eos_token": "<stop>"},
        {"files": {"special_tokens_map.json": {"bos_token": "<go>", "eos_token": {"content": "<stop>"}}}},
        {"additional_special_tokens": ["<go>", "<stop>"], "config": {"eos_token_id": 65}},
        {
            "extra_special_tokens": {"go_token": "<go>", "stop_token": "<stop>"},
            "config": {"eos_token_id": 65},
        },
    ],
)
def test_tokens_listed_only_beside_tokenizer_json_get_their_ids(tmp_path, listing):
    words = tokenizers.Tokenizer(models.WordLevel({f"w{i}": i for i in range(64)}, unk_token="w0"))
    words.pre_tokenizer = pre_tokenizers.WhitespaceSplit()
    folder = write_files(tmp_path / "m", words, template="<go>{{ messages[0].content }}<stop>", **listing)
    text, chat = text_of(folder, 66), [{"role": "user", "content": "w7"}]
    assert prompt_of(text, tmp_path, chat) == their_prompt(folder, chat) == [64, 7, 65]
    assert (text.tokens.stop_ids, text.tokens.count) == ((65,), 66)


def test_the_settings_can_change_how_a_token_strips_spaces(tmp_path):
    stripping = {"2": {"content": "<|im_end|>", "special": True, "rstrip": True}}
    folder, plain = write_files(tmp_path / "m", added_tokens_decoder=stripping), write_files(tmp_path / "p")
    assert prompt_of(text_of(folder), tmp_path) == their_prompt(folder) != their_prompt(plain)


def test_a_reserved_token_renamed_in_the_settings_keeps_its_id(tmp_path):
    listing = numbered(["<s>", "<|im_start|>", "<|im_end|>"], 0) | numbered(["<named>"], TOKENS)
    folder = write_files(
        tmp_path / "m",
        with_tokens(["<reserved>"]),
        template="<named>" + TEMPLATE,
        config={"model_type": "gpt2"},
        tokenizer_class="GPT2Tokenizer",
        added_tokens_decoder=listing,
    )
    prompt = prompt_of(text_of(folder), tmp_path)
    assert (prompt, prompt[0]) == (their_prompt(folder), TOKENS)


def test_a_token_that_cannot_have_its_listed_id_is_reported(tmp_path, caplog):
    folder = write_files(tmp_path / "m", template="<far>", added_tokens_decoder=numbered(["<far>"], 390))
    assert prompt_of(text_of(folder), tmp_path) == their_prompt(folder) == [TOKENS]
    assert f"list '<far>' as id 390, but it gets id {TOKENS}" in caplog.text


def test_the_defaults_of_a_tokenizer_class_stay_out_of_the_artifact(tmp_path):
    config = {"model_type": "gpt2", "eos_token_id": 2}
    folder = write_files(tmp_path / "m", config=config, tokenizer_class="GPT2Tokenizer")
    text = text_of(folder)
    assert text.tokenizer_json == (folder / "tokenizer.json").read_bytes()
    assert (text.tokens.stop_ids, text.tokens.special) == ((2,), {"eos_token": "<|im_end|>"})


def test_a_default_of_the_class_that_the_template_writes_is_added(tmp_path):
    settings = {"config": {"model_type": "gpt2"}, "tokenizer_class": "GPT2Tokenizer"}
    folder = write_files(tmp_path / "m", template="<|endoftext|>", **settings)
    assert prompt_of(text_of(folder), tmp_path) == their_prompt(folder) == [TOKENS]


def test_a_variable_that_transformers_leaves_empty_is_empty(tmp_path):
    folder = write_files(tmp_path / "m", template="{{ bos_token }}" + TEMPLATE, config={"bos_token_id": 0})
    assert prompt_of(text_of(folder), tmp_path) == their_prompt(folder)


def test_an_ordinary_character_used_for_padding_stays_text(tmp_path):
    text, chat = text_of(write_files(tmp_path / "m", pad_token="!")), [{"role": "user", "content": "Hi!"}]
    assert "Hi!" in runtime_of(text, tmp_path).decode(prompt_of(text, tmp_path, chat))


@pytest.mark.parametrize(
    "settings",
    [
        {"add_special_tokens": True, "tokenizer_file": "/nowhere/tokenizer.json"},
        {"tokenizer_class": "Unheard", "auto_map": {"AutoTokenizer": ["own.Unheard", None]}},
    ],
)
def test_settings_that_transformers_cannot_load_do_not_stop_a_tokenizer_json(tmp_path, settings):
    folder = write_files(tmp_path / "m", config={"model_type": "unheard"}, **settings)
    (folder / "own.py").write_text(f"open({str(tmp_path / 'ran')!r}, 'w')")
    assert prompt_of(text_of(folder), tmp_path) == their_prompt(write_files(tmp_path / "plain"))
    assert not (tmp_path / "ran").exists()


def test_a_rule_that_transformers_drops_is_kept_and_explained_once(tmp_path, caplog):
    source = snapshot_download(SMOL, allow_patterns=["*.json"])
    folder = shutil.copytree(source, tmp_path / "m", ignore=shutil.ignore_patterns("*.safetensors"))
    text = text_of(folder, 49152)
    assert text.tokenizer_json == (folder / "tokenizer.json").read_bytes()
    assert text.tokens.stop_ids == (2,)
    [line] = [record.getMessage() for record in caplog.records if record.name.startswith("pagecast")]
    assert "pre_tokenizer" in line
    assert "follows tokenizer.json" in line


def test_a_real_difference_is_refused_with_both_readings(tmp_path):
    folder = write_files(tmp_path / "m", split_special_tokens=True)
    with pytest.raises(ConversionError, match=r"one question has \[1, .*in pagecast, and has .*transformers"):
        text_of(folder)


@pytest.mark.parametrize(
    ("kind", "method", "fault", "message"),
    [
        (parity_check.PromptEncoder, "encode", lambda ids: [0, *ids], "the prompt .Hello"),
        (ChatTemplate, "encode", lambda ids: ids[:-1], "the prompt of one question"),
        (Tokenizer, "decode", str.strip, "reply"),
        (parity_check.StreamDecoder, "push", lambda text: text.replace("好", ""), "the streamed reply"),
    ],
)
def test_a_fault_in_the_runtime_is_not_blamed_on_transformers(
    tmp_path, monkeypatch, kind, method, fault, message
):
    folder = write_files(tmp_path / "m", config={"model_type": "qwen2"}, tokenizer_class="Qwen2Tokenizer")
    text_of(folder)
    right = getattr(kind, method)
    monkeypatch.setattr(kind, method, lambda *args, **keywords: fault(right(*args, **keywords)))
    with pytest.raises(ConversionError, match=message):
        text_of(folder)


def test_a_template_may_refuse_a_system_message(tmp_path, caplog):
    strict = "{% if messages[0].role == 'system' %}{{ raise_exception('No system role') }}{% endif %}"
    folder = write_files(tmp_path / "m", template=strict + TEMPLATE)
    assert prompt_of(text_of(folder), tmp_path) == their_prompt(folder)
    assert not [record for record in caplog.records if record.levelno >= logging.WARNING]


def test_a_template_that_the_runtime_cannot_render_never_reaches_transformers(tmp_path, monkeypatch, caplog):
    def over_budget(*_, **__):
        raise RequestError("The model's chat template takes too long.")

    reached = []
    monkeypatch.setattr(ChatTemplate, "encode", over_budget)
    monkeypatch.setattr(
        transformers.TokenizersBackend, "apply_chat_template", lambda *args, **_: reached.append(args)
    )
    text_of(write_files(tmp_path / "m", template=TOOL_TEMPLATE))
    assert not reached
    assert "only plain prompts are proved. The model's chat template takes too long" in caplog.text


def as_list(folder):
    named = [{"name": "tool_use", "template": TOOL_TEMPLATE}, {"name": "default", "template": TEMPLATE}]
    return write_files(folder, template=None, chat_template=named)


def as_files(folder):
    (write_files(folder, chat_template="older") / "additional_chat_templates").mkdir()
    (folder / "additional_chat_templates/tool_use.jinja").write_text(TOOL_TEMPLATE)
    return folder


def as_processor_file(folder):
    named = {"chat_template": {"default": TEMPLATE, "tool_use": TOOL_TEMPLATE}}
    return write_files(folder, template=None, files={"chat_template.json": named})


@pytest.mark.parametrize("write", [as_list, as_files, as_processor_file])
def test_tools_get_the_template_named_tool_use(tmp_path, write):
    text, oracle = text_of(write(tmp_path / "m")), as_list(tmp_path / "oracle")
    assert prompt_of(text, tmp_path) == their_prompt(oracle)
    assert prompt_of(text, tmp_path, tools=TOOLS) == their_prompt(oracle, tools=TOOLS) != their_prompt(oracle)


def test_a_jinja_file_hides_the_named_templates_of_the_settings(tmp_path):
    (as_list(tmp_path / "m") / "chat_template.jinja").write_text(TEMPLATE)
    assert text_of(tmp_path / "m").templates.tool_use is None
    assert their_prompt(tmp_path / "m", tools=TOOLS) == their_prompt(tmp_path / "m")


def test_the_tool_template_is_proved_too(tmp_path, monkeypatch):
    right = ChatTemplate.encode
    monkeypatch.setattr(
        ChatTemplate,
        "encode",
        lambda self, chat, tools, **rest: right(self, chat, [*tools, *TOOLS] if tools else [], **rest),
    )
    with pytest.raises(ConversionError, match="a system message and tools"):
        text_of(as_files(tmp_path / "m"))


@pytest.mark.parametrize(
    ("settings", "message"),
    [
        ({"chat_template": ["plain"]}, "chat_template in .* must be text"),
        ({"chat_template": "\ud83d"}, "not valid Unicode"),
        ({"added_tokens_decoder": {"3": "bare"}}, "cannot build the tokenizer.*tokenizer_config.json"),
        ({"config": {"eos_token_id": "2"}}, "eos_token_id in config.json holds '2'"),
    ],
)
def test_a_wrong_setting_is_named(tmp_path, settings, message):
    with pytest.raises(ConversionError, match=message):
        text_of(write_files(tmp_path / "m", template=None, **settings))


@pytest.mark.parametrize(
    ("changes", "user"),
    [
        ({"template": "<late>" + TEMPLATE}, "The chat template"),
        ({"eos_token": "<late>"}, "The end of a reply"),
        ({"config": {"eos_token_id": TOKENS}}, "The end of a reply"),
    ],
)
def test_a_token_that_is_needed_must_have_an_embedding(tmp_path, changes, user):
    folder = write_files(tmp_path / "m", with_tokens(["<late>"]), **changes)
    with pytest.raises(ConversionError, match=rf"{user} needs '<late>' \(id {TOKENS}\).*resize_token"):
        text_of(folder, TOKENS)


def test_an_added_word_without_an_embedding_is_read_as_text_with_a_warning(tmp_path, caplog):
    text = text_of(write_files(tmp_path / "m", with_tokens(ordinary=["world"])), TOKENS)
    assert runtime_of(text, tmp_path).encode("world") == tiny_tokenizer().encode("world").ids
    assert [record.levelname for record in caplog.records if "'world'" in record.getMessage()] == ["WARNING"]


@pytest.mark.parametrize("kind", ["bpe", "unigram"])
@pytest.mark.parametrize(
    ("model_type", "settings"),
    [
        ("llama", None),
        ("llama", {"tokenizer_class": "LlamaTokenizer", "add_bos_token": True}),
        ("mistral", {"tokenizer_class": "LlamaTokenizer", "added_tokens_decoder": numbered(["<new>"], 380)}),
    ],
)
def test_a_sentencepiece_model_alone_gives_transformers_ids(tmp_path, kind, model_type, settings):
    folder = write_files(tmp_path / "m", config={"model_type": model_type}, **settings or {})
    for name in ["tokenizer.json", *["tokenizer_config.json"] * (settings is None)]:
        (folder / name).unlink()
    sentencepiece.SentencePieceTrainer.train(
        sentence_iterator=iter(evaluation_text().splitlines()),
        model_writer=(trained := io.BytesIO()),
        model_type=kind,
        vocab_size=380,
        byte_fallback=True,
        num_threads=1,
        minloglevel=2,
    )
    (folder / "tokenizer.model").write_bytes(trained.getvalue())
    text = text_of(folder)
    with unigram_with_added_tokens():  # without which transformers 5.15 cannot load one of these
        oracle, prompt = transformers.AutoTokenizer.from_pretrained(folder), their_prompt(folder)
    pieces = sentencepiece.SentencePieceProcessor(model_proto=trained.getvalue()).id_to_piece([*range(380)])
    pieces += ["<new>"] * (model_type == "mistral")
    ours = tokenizers.Tokenizer.from_buffer(text.tokenizer_json)
    assert [ours.token_to_id(piece) for piece in pieces] == list(range(len(pieces)))
    sample = "It was the best of 12 <new> 🦩"
    assert runtime_of(text, tmp_path).encode(sample) == oracle(sample)["input_ids"]
    assert prompt_of(text, tmp_path) == prompt
    assert text.tokens.stop_ids == (oracle.eos_token_id,)
    write_tokenizer_files(text, Checkpoint(folder, Source(name="tiny"), folder), tmp_path)
    assert transformers.AutoTokenizer.from_pretrained(tmp_path)(sample) == oracle(sample)


def test_a_damaged_sentencepiece_model_is_refused(tmp_path):
    (write_files(tmp_path / "m") / "tokenizer.json").unlink()
    (tmp_path / "m/tokenizer.model").write_text("version https://git-lfs.github.com/spec/v1")
    with pytest.raises(ConversionError, match=r"cannot build the tokenizer.*--tokenizer"):
        text_of(tmp_path / "m")


def test_gemma_3s_layout_converts_with_its_tool_template_and_sampling_defaults(tmp_path, caplog):
    folder = write_tiny_checkpoint("llama", tmp_path / "m", vocab_size=TOKENS)
    transformers.TokenizersBackend(
        tokenizer_object=tiny_tokenizer(),
        eos_token="<|im_end|>",
        extra_special_tokens={"image_token": "<image_soft_token>"},
        chat_template={"default": TEMPLATE, "tool_use": TOOL_TEMPLATE},
    ).save_pretrained(folder)
    assert transformers.AutoTokenizer.from_pretrained(folder).image_token_id == TOKENS
    edit_json(folder / "generation_config.json", do_sample=True, top_k=64, top_p=0.95, min_p=5)
    manifest = pagecast.convert(folder, out := tmp_path / "out", check=False)
    assert manifest.tokens.count == TOKENS
    assert (out / names.TOOL_CHAT_TEMPLATE).read_text() == TOOL_TEMPLATE
    assert manifest.files[names.TOOL_CHAT_TEMPLATE] == describe_file(out / names.TOOL_CHAT_TEMPLATE)
    assert Artifact(tmp_path / "unread", manifest).sampling_defaults() == {"top_p": 0.95, "top_k": 64}
    assert "min_p in generation_config.json cannot be 5" in caplog.text
    with pagecast.load(out) as llm:
        as_json = {"type": "json_schema", "json_schema": {"name": "n", "schema": {"const": 7}}}
        assert json.loads(llm.chat(HELLO, response_format=as_json, max_tokens=50).text) == 7
        assert llm.generate(["<image_soft_token>"], max_tokens=1)
