"""The tokenizer, chat templates and generation config that an adapter carries."""

import shutil

import pytest
import transformers
from tokenizers import normalizers

import pagecast
from pagecast.converter.sources.tokenizer.files import read_sampling, read_tokenizer_files
from pagecast.resolve import open_adapters
from pagecast.storage.verified import open_artifact
from tests.adapters import ASK, OWN_END, OWN_TEMPLATE, TOOLS, carrying, their_prompt, write_adapter
from tests.checkpoints import TEMPLATE, TOKENS, VOCABULARY, edit_json, tiny_tokenizer
from tests.sources import staged
from tests.text_sources import with_tokens

GREEDY = {"temperature": 0, "max_tokens": 6}


@pytest.fixture(scope="module")
def plain(checkpoint, tmp_path_factory):
    write_adapter(checkpoint("llama"), folder := tmp_path_factory.mktemp("plain"), target_modules=["q_proj"])
    return folder


def lower_case():
    backend = with_tokens()
    backend.normalizer = normalizers.Lowercase()
    return backend.to_str()


TOOL_TEMPLATE = "{{ tools[0].function.name }}" + OWN_TEMPLATE
CARRIED = {
    "jinja": {"chat_template.jinja": OWN_TEMPLATE},
    "settings": {"tokenizer_config.json": {"chat_template": OWN_TEMPLATE}},
    "processor": {"chat_template.json": {"chat_template": OWN_TEMPLATE}},
    "tools": {"chat_template.jinja": OWN_TEMPLATE, "additional_chat_templates/tool_use.jinja": TOOL_TEMPLATE},
    "end": {"special_tokens_map.json": {"eos_token": "<s>"}},
    "tokenizer": {"tokenizer.json": lower_case()},
    "generation": {"generation_config.json": {"do_sample": True, "top_k": 2, "eos_token_id": [7]}},
}


@pytest.fixture(scope="module")
def folders(plain, tmp_path_factory):
    root = tmp_path_factory.mktemp("carried")
    return {"plain": plain} | {name: carrying(plain, root / name, files) for name, files in CARRIED.items()}


@pytest.fixture(scope="module")
def llm(artifact, folders):
    with pagecast.load(artifact(), adapters=folders, prefix_caching=False) as llm:
        yield llm


@pytest.mark.parametrize("name", ["jinja", "settings", "processor", "tools"])
def test_a_chat_uses_the_adapters_template_and_ends_where_that_ends_a_turn(llm, name):
    ending = {"logit_bias": {OWN_END: 100}} | GREEDY
    adapted, base = (llm.chat(ASK, adapter=adapter, **ending) for adapter in (name, "plain"))
    assert (adapted.prompt_token_ids, adapted.token_ids) == (their_prompt(OWN_TEMPLATE), [OWN_END])
    assert (base.prompt_token_ids, base.token_ids) == (their_prompt(TEMPLATE), [OWN_END] * 6)


def test_a_chat_with_tools_uses_the_adapters_tool_template_and_its_format_of_calls(llm):
    reply = llm.chat(ASK, adapter="tools", tools=TOOLS, tool_choice=TOOLS[0], logit_bias={OWN_END: 100})
    assert reply.prompt_token_ids == their_prompt(TOOL_TEMPLATE, TOOLS)
    assert "".join(tiny_tokenizer().decode(reply.token_ids).split()) == "<do>look:{}</do>"
    assert ([call.name for call in reply.tool_calls], reply.token_ids[-1]) == (["look"], OWN_END)


def test_the_adapters_tokenizer_reads_its_prompts(llm):
    adapted, base = (llm.generate("THE END", adapter=name, **GREEDY)[0] for name in ("tokenizer", None))
    assert adapted.prompt_token_ids == tiny_tokenizer().encode("the end").ids != base.prompt_token_ids


def test_the_adapters_generation_config_and_end_token_apply(llm):
    def ask(adapter, **keywords):
        return llm.generate("one", adapter=adapter, max_tokens=12, seed=0, **keywords)[0].token_ids

    assert ask("generation") == ask("plain", top_k=2) != ask("plain")
    assert (ask("generation", logit_bias={7: 100}), ask("end", logit_bias={0: 100})) == ([7], [0])
    assert len(ask("plain", logit_bias={7: 100})) == 12


@pytest.mark.slow
@pytest.mark.parametrize("name", CARRIED)
def test_a_merge_takes_the_same_files(llm, folders, name, tmp_path):
    source, served = staged(folders[name], tmp_path), llm._engine.task.processor_for(name)
    files = read_tokenizer_files(source, llm.manifest.architecture)
    assert (set(files.tokens.stop_ids), files.templates.by_file) == (served.stop_ids, served.prompts._sources)
    assert read_sampling(source).model_dump(exclude_none=True) == served.sampling_defaults


def test_a_merge_finds_a_template_that_lies_above_the_weights(llm, checkpoint, plain, tmp_path):
    def merged_template(adapter):
        source = staged(adapter, tmp_path)
        return read_tokenizer_files(source, llm.manifest.architecture).templates.default

    run = shutil.copytree(plain, tmp_path / "run/checkpoint-9").parent
    (run / "tokenizer.json").write_text(tiny_tokenizer().to_str())
    (run / "chat_template.jinja").write_text(OWN_TEMPLATE)
    assert merged_template(run) == OWN_TEMPLATE

    inner = (base := shutil.copytree(checkpoint("llama"), tmp_path / "base")) / "checkpoint-9"
    inner.mkdir()
    for name in ("config.json", "model.safetensors"):
        (base / name).rename(inner / name)
    adapter = shutil.copytree(plain, tmp_path / "lora")
    edit_json(adapter / "adapter_config.json", base_model_name_or_path=str(base))
    assert merged_template(adapter) == TEMPLATE


@pytest.mark.slow
def test_a_named_tokenizer_wins_over_the_adapters_though_it_is_the_bases(checkpoint, folders, tmp_path):
    pagecast.convert(folders["jinja"], tmp_path / "out", tokenizer=checkpoint("llama"), check=False)
    assert (tmp_path / "out/chat_template.jinja").read_text() == TEMPLATE


def test_every_carried_setting_is_part_of_the_adapters_identity(llm):
    digests = dict(llm._engine.task.adapter_digests)
    assert digests.pop("settings") == digests.pop("processor") == digests["jinja"]
    assert len(set(digests.values())) == len(digests)


def test_the_bases_own_files_as_a_trainer_saves_them_change_nothing(artifact, checkpoint, plain, tmp_path):
    tokenizer = transformers.AutoTokenizer.from_pretrained(checkpoint("llama"))
    tokenizer.backend_tokenizer.enable_truncation(4)
    tokenizer.save_pretrained(folder := shutil.copytree(plain, tmp_path / "lora"))
    ((adapter,),) = open_adapters({"a": folder}, [open_artifact(artifact())])
    assert adapter.text is None


def test_a_token_that_was_added_for_padding_is_no_reason_to_refuse(artifact, plain, tmp_path):
    files = {
        "tokenizer.json": with_tokens(["<pad>"]).to_str(),
        "tokenizer_config.json": {"pad_token": "<pad>"},
    }
    ((adapter,),) = open_adapters(
        {"a": carrying(plain, tmp_path / "lora", files)}, [open_artifact(artifact())]
    )
    assert "<pad>" not in (adapter.text.tokenizer_json or "")


@pytest.mark.parametrize(
    ("files", "message"),
    [
        ({"tokenizer.json": with_tokens(["<sql>"]).to_str()}, "the token '<sql>'. Merge it"),
        ({"added_tokens.json": {"<sql>": TOKENS}}, "the token '<sql>'. Merge it"),
        ({"tokenizer_config.json": {"eos_token": "<stop>"}}, "the token '<stop>'. Merge it"),
        (
            {"added_tokens.json": {"<eot>": VOCABULARY}, "chat_template.jinja": TEMPLATE + "<eot>"},
            "the token '<eot>'. Merge it",
        ),
        ({"vocab.json": {"a": 0}}, "vocab.json is not the base's"),
        ({"tokenizer.model": "pieces"}, "has a tokenizer.model and no tokenizer.json"),
        ({"tokenizer.json": "{}"}, "tokenizer.json is invalid"),
        ({"chat_template.jinja": "{% for %}"}, "chat template is invalid"),
        ({"generation_config.json": "[1"}, "generation_config.json is not valid JSON"),
        ({"generation_config.json": {"eos_token_id": "end"}}, "eos_token_id"),
    ],
)
def test_files_that_cannot_be_honoured_are_refused(artifact, plain, tmp_path, files, message):
    with pytest.raises(pagecast.PagecastError, match=f"The adapter a cannot be loaded: .*{message}"):
        open_adapters({"a": carrying(plain, tmp_path / "lora", files)}, [open_artifact(artifact())])
