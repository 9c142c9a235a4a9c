"""Training folders and repos in which other saves have left files behind."""

import json
import shutil

import peft
import pytest
import torch
import transformers

import pagecast
from pagecast.converter.checkpoints.finding import open_checkpoint
from pagecast.converter.progress import silent
from tests.checkpoints import TEMPLATE, edit_json, edit_weights, source_logprobs
from tests.hub.fixtures import hub_fixture  # noqa: F401
from tests.hub.stand_in import Repo
from tests.sources import reference_logprobs, tokenizer_files
from tests.stepping import random_tokens

pytestmark = pytest.mark.filterwarnings("ignore")

TOKENS = random_tokens(20)
WHOLE, INDEX = "model.safetensors", "model.safetensors.index.json"


def load(folder):
    return transformers.AutoModelForCausalLM.from_pretrained(folder)


def add_shards(folder, *, scale=1.0, size="400KB", index=True):
    """Those of the folder's model, with its final norm scaled."""
    model = load(folder)
    model.model.norm.weight.data = model.model.norm.weight.data * scale
    model.save_pretrained(new := folder.with_name("shards"), max_shard_size=size)
    shards = sorted(path.name for path in new.glob("model-*"))
    for name in [*shards, *[INDEX] * index]:
        shutil.move(new / name, folder / name)
    return shards


def add_pickle(folder, *, scale=1.0, dtype=torch.float32):
    state = {name: (tensor * scale).to(dtype) for name, tensor in load(folder).state_dict().items()}
    torch.save(state, folder / "pytorch_model.bin")


def add_adapter(folder, base):
    model = peft.get_peft_model(load(base), peft.LoraConfig(init_lora_weights=False))
    model.save_pretrained(folder)
    return model


def touch(folder, *files):
    for name in files:
        (folder / name).parent.mkdir(exist_ok=True)
        (folder / name).write_text("{}")


def remove(folder, *files):
    for name in files:
        (folder / name).unlink()


def move_into(folder, subfolder):
    paths = list(folder.iterdir())
    (folder / subfolder).mkdir()
    for path in paths:
        path.rename(folder / subfolder / path.name)


def shards_beside_a_stale_one(folder):
    add_shards(folder)
    remove(folder, WHOLE)
    touch(folder, "model-00001-of-00009.safetensors")


def shards_with_the_index_of_another_save(folder):
    add_shards(folder, index=False)
    remove(folder, WHOLE)
    (folder / INDEX).write_text(json.dumps({"weight_map": {"a": "model-00001-of-00009.safetensors"}}))


def pickle_beside_an_index_without_shards(folder):
    add_pickle(folder)
    remove(folder, WHOLE, *add_shards(folder))


LEFTOVERS = {
    "a trainer's state": lambda f: touch(f, "optimizer.pt", "training_args.bin", "trainer_state.json"),
    "earlier checkpoints": lambda f: touch(f, "checkpoint-5/config.json", f"checkpoint-5/{WHOLE}"),
    "an index without shards": lambda f: remove(f, *add_shards(f, scale=2)),
    "half of the shards": lambda f: remove(f, add_shards(f, scale=2)[0]),
    "an adapter's config": lambda f: touch(f, "adapter_config.json"),
    "an adapter's weights": lambda f: touch(f, "adapter_model.safetensors"),
    "an ONNX config": lambda f: touch(f, "genai_config.json"),
    "an OpenVINO export": lambda f: touch(f, "openvino_model.xml", "openvino_model.bin"),
    "the same as shards": add_shards,
    "the same as a bf16 pickle": lambda f: add_pickle(f, dtype=torch.bfloat16),
    "a stale shard": shards_beside_a_stale_one,
    "another save's index": shards_with_the_index_of_another_save,
    "a pickle and an index": pickle_beside_an_index_without_shards,
    "only one checkpoint": lambda f: move_into(f, "checkpoint-500"),
}


@pytest.fixture(params=["local", "hub"])
def publish(request):
    """publish(folder): the folder itself, or the id of a repo on the stand-in that has its files."""
    if request.param == "local":
        return lambda folder: folder
    hub = request.getfixturevalue("hub")
    return lambda folder: upload(hub, folder)


def upload(hub, folder):
    files = {str(p.relative_to(folder)): p.read_bytes() for p in folder.rglob("*") if p.is_file()}
    hub.repos.setdefault("them/run", Repo()).commit("main", files)
    return "them/run"


def read_logprobs(location, scratch):
    return torch.from_numpy(reference_logprobs(location, scratch, TOKENS))


@pytest.mark.parametrize("leftover", LEFTOVERS)
def test_the_whole_save_is_read_whatever_lies_beside_it(checkpoint, source, publish, tmp_path, leftover):
    LEFTOVERS[leftover](source)
    expected = torch.from_numpy(source_logprobs(checkpoint("llama"), TOKENS))
    torch.testing.assert_close(read_logprobs(publish(source), tmp_path), expected, atol=1e-4, rtol=0)


def test_an_adapter_beside_its_bases_config_and_index_matches_peft(checkpoint, source, publish, tmp_path):
    remove(source, WHOLE, *add_shards(source))
    with torch.no_grad():
        expected = add_adapter(source, checkpoint("llama"))(torch.tensor([TOKENS])).logits[0].log_softmax(-1)
    torch.testing.assert_close(read_logprobs(publish(source), tmp_path), expected, atol=1e-4, rtol=0)


def two_checkpoints(folder):
    move_into(folder, "checkpoint-1000")
    shutil.copytree(folder / "checkpoint-1000", folder / "checkpoint-500")


@pytest.mark.parametrize(
    ("change", "message"),
    [
        (lambda f: add_shards(f, scale=1.001), f"two saves, {WHOLE} and {INDEX}, .*model.norm.weight"),
        (lambda f: add_adapter(f, f), rf"checkpoint \({WHOLE}\) and a LoRA adapter \(adapter_model"),
        (two_checkpoints, "several models.*checkpoint-500, checkpoint-1000"),
        (lambda f: remove(f, add_shards(f)[1], WHOLE), "incomplete: model-00002-of-.* is missing"),
    ],
)
def test_two_readings_or_a_gap_are_named(source, publish, tmp_path, change, message):
    change(source)
    with pytest.raises(pagecast.PagecastError, match=message):
        read_logprobs(publish(source), tmp_path)


def test_a_local_pickle_of_other_weights_is_named(source, tmp_path):
    add_pickle(source, scale=1.001)
    with pytest.raises(pagecast.PagecastError, match=f"two saves, {WHOLE} and pytorch_model.bin"):
        read_logprobs(source, tmp_path)


def test_only_the_chosen_weights_are_downloaded(source, hub):
    add_pickle(source)
    shards = add_shards(source)
    remove(source, WHOLE)
    touch(source, "model-00001-of-00009.safetensors", "optimizer.pt", f"checkpoint-5/{WHOLE}", "model.onnx")
    folder = open_checkpoint(upload(hub, source), silent).folder
    fetched = [path.name for path in folder.rglob("*") if path.suffix not in (".json", ".jinja")]
    assert sorted(fetched) == shards


def test_an_adapter_that_cannot_be_merged_is_refused_before_its_weights_are_downloaded(source, hub, tmp_path):
    add_adapter(adapter := tmp_path / "adapter", source)
    edit_json(adapter / "adapter_config.json", use_qalora=True)
    with pytest.raises(pagecast.PagecastError, match="use_qalora"):
        open_checkpoint(upload(hub, adapter), silent)
    assert not any("safetensors" in call for call in hub.calls)


def test_a_trainers_output_folder_is_read_with_the_tokenizer_at_its_top(checkpoint, source, tmp_path):
    (source / "checkpoint-500").mkdir()
    for name in (WHOLE, "config.json", "generation_config.json"):
        (source / name).rename(source / "checkpoint-500" / name)
    expected = torch.from_numpy(source_logprobs(checkpoint("llama"), TOKENS))
    torch.testing.assert_close(read_logprobs(source, tmp_path), expected, atol=1e-4, rtol=0)
    assert tokenizer_files(source, tmp_path).templates.default == TEMPLATE


def test_the_names_of_distributed_wrappers_are_dropped(checkpoint, source, tmp_path):
    def wrap(name):
        return "_fsdp_wrapped_module." + name.replace(".mlp.", "._checkpoint_wrapped_module.mlp.")

    edit_weights(source, lambda tensors: tensors.update({wrap(k): tensors.pop(k) for k in list(tensors)}))
    expected = torch.from_numpy(source_logprobs(checkpoint("llama"), TOKENS))
    torch.testing.assert_close(read_logprobs(source, tmp_path), expected, atol=1e-4, rtol=0)
