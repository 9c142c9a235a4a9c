"""Random LoRA adapters, saved by peft, which is also the oracle."""

import json
import shutil

import numpy as np
import peft
import torch
import transformers

from pagecast.resolve import open_adapters
from pagecast.runtime.backends.backend import open_backend
from pagecast.runtime.core.batch import PlannedChunk, StepBatch
from pagecast.runtime.core.sampler import log_softmax
from pagecast.runtime.options import EngineOptions
from pagecast.storage.verified import open_artifact
from tests.checkpoints import edit_json, tiny_tokenizer

ASK = [{"role": "user", "content": "Hi"}]
TOOLS = [{"type": "function", "function": {"name": "look"}}]
OWN_TEMPLATE = (
    "{% for m in messages %}{{ m.role }}: {{ m.content }}{% for call in m.tool_calls or [] %}"
    "<do>{{ call.function.name }}:{{ call.function.arguments | tojson }}</do>{% endfor %}<|im_start|>"
    "{% endfor %}{% if add_generation_prompt %}assistant: {% endif %}"
)
OWN_END = 1
"""The id of <|im_start|>, with which that template ends a turn. The base does not stop there."""


def carrying(adapter, folder, files):
    """A copy of an adapter with more files, each given as text or as JSON's fields."""
    shutil.copytree(adapter, folder)
    for name, content in files.items():
        (folder / name).parent.mkdir(exist_ok=True)
        (folder / name).write_text(content if isinstance(content, str) else json.dumps(content))
    return folder


def their_prompt(template, tools=None):
    oracle = transformers.TokenizersBackend(tokenizer_object=tiny_tokenizer(), chat_template=template)
    return oracle.apply_chat_template(ASK, tools, add_generation_prompt=True, return_dict=False)


def write_adapter(source, folder, seed=0, strength=0.05, **options):
    """Returns peft's model, in f32."""
    torch.manual_seed(seed)
    base = transformers.AutoModelForCausalLM.from_pretrained(
        source, dtype=torch.float32, attn_implementation="eager", experts_implementation="eager"
    )
    model = peft.get_peft_model(base, peft.LoraConfig(**{"r": 8, "target_modules": "all-linear"} | options))
    with torch.no_grad():
        for name, parameter in model.named_parameters():
            if "lora_" in name:
                parameter.copy_((torch.randn_like(parameter) * strength).bfloat16())
    model.save_pretrained(folder, save_embedding_layers=False)
    return model.eval()


def reply_text(tokens):
    """As a reply has it: without a last character that was cut short."""
    return tiny_tokenizer().decode(tokens).rstrip("\ufffd")


def peft_logprobs(model, tokens):
    with torch.no_grad():
        return model(torch.tensor([tokens]), use_cache=False).logits[0].log_softmax(-1).numpy()


def peft_greedy(model, prompt, count, among=None):
    """`among` leaves out the padding ids from there on, which pagecast never samples."""
    tokens = list(prompt)
    for _ in range(count):
        tokens.append(int(peft_logprobs(model, tokens)[-1, :among].argmax()))
    return tokens[len(prompt) :]


def mixed_logprobs(folder, folders, numbers, tokens, **options):
    """Each sequence's logprobs from shared steps: a prefill, and then a decode step for the last token."""
    artifact = open_artifact(folder)
    (adapters,) = open_adapters(folders, [artifact])
    backend, steps = open_backend(artifact, EngineOptions(kv_cache_gib=0.05, **options), None, adapters), []
    for past, chunk in ((0, tokens[:-1]), (len(tokens) - 1, tokens[-1:])):
        chunks = [
            PlannedChunk(chunk, past, range(8 * i, 8 * i + 8), len(chunk), states=(i, i), adapter=number)
            for i, number in enumerate(numbers)
        ]
        logits = backend.forward(StepBatch.from_chunks(chunks, 32))
        steps.append(log_softmax(logits).reshape(len(numbers), len(chunk), -1))
    return np.concatenate(steps, axis=1)


def assert_takes_an_adapter(folder, original, tokens):
    """The fp16 artifact in `folder` came from some other form of the checkpoint `original`."""
    model = write_adapter(original, lora := folder.with_name("lora"))
    edit_json(
        lora / "adapter_config.json", base_model_name_or_path=open_artifact(folder).manifest.source.name
    )
    (actual,) = mixed_logprobs(folder, {"a": lora}, [1], tokens, precision="exact")
    np.testing.assert_allclose(actual, peft_logprobs(model, tokens), atol=3e-3)
