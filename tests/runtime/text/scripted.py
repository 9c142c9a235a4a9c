"""The real engine around a model that writes what it is told to, as far as its grammar lets it."""

import json
from concurrent.futures import Future

import numpy as np
import pytest
import transformers

from pagecast.manifests import names
from pagecast.manifests.artifact import Artifact
from pagecast.manifests.schema import Architecture, Manifest, Sampling, Source, Tokens
from pagecast.runtime.core.batch import CacheConfig
from pagecast.runtime.core.sampler import sample
from pagecast.runtime.engine import generation
from pagecast.runtime.llm import LLM
from pagecast.runtime.options import EngineOptions
from tests.runtime.text.styles import END
from tests.text_sources import with_tokens

CONTEXT = 8192
ASK = [{"role": "user", "content": "Hi"}]
FIM = ("<|fim_prefix|>", "<|fim_suffix|>", "<|fim_middle|>")


def tool(name, schema=None, **more):
    return {
        "type": "function",
        "function": {"name": name, **({"parameters": schema} if schema else {}), **more},
    }


def having(**properties):
    return {
        "type": "object",
        "properties": properties,
        "required": [*properties],
        "additionalProperties": False,
    }


def call(name, **arguments):
    return f"<act>\n{json.dumps({'name': name, 'arguments': arguments})}\n</act>"


def calls_of(reply):
    return [(call.name, json.loads(call.arguments)) for call in reply.tool_calls]


class ScriptedExecutor:
    """Prefers the script's token at each position. Its other logits are random, and favour closing things."""

    depth, outage, seconds_inferring = 1, None, 0.0

    def __init__(self, backend):
        self.count = backend.get_vocab_size()
        self.cache_config = CacheConfig(self.count, CONTEXT, 32, 1024)
        self.script, self.start, self.masked_rows = [], None, 0
        self.closers = [backend.token_to_id(text) for text in "\"}]),'<"]
        self.closers += list(backend.get_added_tokens_decoder())

    def submit(self, batch, rows):
        logits = np.zeros((len(rows), self.count), np.float32)
        for line, row in zip(logits, rows, strict=True):
            self.start = row.position if self.start is None else self.start
            self.masked_rows += bool(row.token_mask)
            line[:] = np.random.default_rng([row.seed, row.position]).random(self.count)
            line[self.closers] += 0.05
            line[self.script[row.position - self.start :][:1]] = 100
        future = Future()
        future.set_result(sample(logits, rows, self.count))
        return future

    def close(self):
        pass


class ScriptedModel:
    def __init__(self, folder, source, special=(), ordinary=(), ends=(END,), backend=None, **options):
        self.backend = backend = with_tokens([*ends, "<|turn|>", *special], ordinary, backend)
        backend.save(str(folder / names.TOKENIZER))
        (folder / names.CHAT_TEMPLATE).write_text(source)
        count, self.ends = backend.get_vocab_size(), list(map(backend.token_to_id, ends))
        variables = {"bos_token": "<s>", "eos_token": ends[0]}
        manifest = Manifest.model_construct(
            source=Source(name="scripted"),
            architecture=Architecture(
                model_type="llama", parameters=1, hidden_size=1, vocab_size=count, context_length=CONTEXT
            ),
            tokens=Tokens(count=count, stop_ids=self.ends, special=variables),
            sampling=Sampling(),
            files={names.CHAT_TEMPLATE: None},
        )
        self.executor = ScriptedExecutor(backend)
        with pytest.MonkeyPatch.context() as patch:
            patch.setattr(generation, "open_executor", lambda *_: self.executor)
            self.llm = LLM(Artifact(folder, manifest), EngineOptions(**options))
        self.oracle = transformers.TokenizersBackend(
            tokenizer_object=backend, chat_template=source, **variables
        )

    def pieces(self, script, messages, **keywords):
        """The stream of a model that wants to write `script`, text or token ids, and then to end."""
        tokens = self.backend.encode(script).ids if isinstance(script, str) else script
        self.executor.script, self.executor.start, self.executor.masked_rows = (
            [*tokens, self.ends[0]],
            None,
            0,
        )
        return list(self.llm.stream(messages, **{"temperature": 0, "seed": 0, "max_tokens": 600} | keywords))

    def written(self, messages, reply, tools):
        """What transformers renders for a reply, from the end of the prompt to the end of the turn."""
        render = self.oracle.apply_chat_template
        prompt = render(messages, tools=tools, add_generation_prompt=True, tokenize=False)
        whole = render([*messages, {"role": "assistant", **reply}], tools=tools, tokenize=False)
        assert whole.startswith(prompt)
        return whole[len(prompt) :].removesuffix(END)
