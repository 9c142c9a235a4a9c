"""A real server and engine over a tiny model that says what a test dictates, as far as grammars let it."""

import asyncio
import json
import socket
import threading
from contextlib import closing, contextmanager

import pagecast
from pagecast.runtime.core.sampler import sample
from pagecast.runtime.engine.engine import Engine
from pagecast.runtime.options import EngineOptions
from pagecast.runtime.protocols.models import ServedModel
from pagecast.runtime.server.access import AccessPolicy
from pagecast.runtime.server.serving import Server, bind
from pagecast.runtime.server.settings import Settings
from scripts.bench.served import MODEL, Served
from tests.checkpoints import TOKENS, write_tiny_checkpoint

CONTEXT, KEY = 4096, "sesame"
TEMPLATE = """
{%- if tools or documents or reasoning_effort is defined or mood is defined -%}
<|im_start|>system
{% for tool in tools or [] %}Tool: {{ tool.function | tojson }}
{% endfor %}
{% for document in documents or [] %}Document: {{ document.text }}
{% endfor %}
{% if reasoning_effort is defined %}Effort: {{ reasoning_effort }}
{% endif %}
{% if mood is defined %}Mood: {{ mood }}
{% endif %}<|im_end|>
{% endif %}
{% for m in messages %}<|im_start|>{{ m.role }}
{% if m.reasoning_content %}<think>{{ m.reasoning_content }}</think>{% endif %}{{ m.content }}
{%- for call in m.tool_calls or [] %}
<tool_call>{"name": "{{ call.function.name }}", "arguments": {{
  call.function.arguments | tojson }}}</tool_call>
{%- endfor %}<|im_end|>
{% endfor %}
{% if add_generation_prompt %}<|im_start|>assistant
{% if opens_thought %}<think>{% endif %}
{% endif %}"""

BOOKING = {
    "type": "object",
    "properties": {"guests": {"type": "integer", "maximum": 8}},
    "required": ["guests"],
    "additionalProperties": False,
}
POSTING = {"type": "object", "properties": {"zip": {"type": "string"}}, "required": ["zip"]}
FUNCTIONS = [{"name": "book", "parameters": BOOKING}, {"name": "post", "parameters": POSTING}]
_END, _LOOKAHEAD = "<|im_end|>", 8


def convert_scripted(folder, context=CONTEXT):
    source = write_tiny_checkpoint("llama", folder / "source", max_position_embeddings=context)
    (source / "chat_template.jinja").write_text(TEMPLATE)
    pagecast.convert(source, folder / "artifact", weights="fp16", check=False)
    return folder / "artifact"


def written_call(name, /, **arguments):
    return f"<tool_call>{json.dumps({'name': name, 'arguments': arguments})}</tool_call>"


BOOK, POST = written_call("book", guests=2), written_call("post", zip="01234")
EVERYTHING = f"<think>Let me see.</think>On it.{BOOK}{POST}"


class Script:
    """Steers one reply at a time. Where a grammar forbids the script's next text, it skips a little."""

    def __init__(self, engine):
        self._tokenizer, self._rest, self.failure = engine.task.processor_for(None).tokenizer, "", None
        self._texts = [self._tokenizer.decode([i], skip_special_tokens=False) for i in range(TOKENS)]
        self.reply_to = None
        """If set, it takes each request's prompt, and returns what to say."""
        self.may_step, self._stalls = threading.Event(), []
        """Clear while the model stands still, as it seems to in a long prompt."""
        self.may_step.set()
        stage = engine.executor.stages[0]
        self._forward, self._submit, self._add = stage.forward, engine.executor.submit, engine.add
        stage.sample, engine.executor.submit, engine.add = self._steer, self._follow, self._note

    def say(self, text, then_fail=None, stalls_before=()):
        """On reaching each of `stalls_before` in the text, the model waits for `may_step`."""
        self._rest, self.failure = text if then_fail else text + _END, then_fail
        self._stalls = [len(self._rest) - self._rest.index(part) for part in stalls_before]

    def fall_silent(self):
        """Let the model's own random weights speak."""
        self._rest = ""

    @property
    def prompt(self):
        """The last request's."""
        return self._tokenizer.decode(self._request.prompt, skip_special_tokens=False)

    @property
    def params(self):
        """The last request's."""
        return self._request.params

    def _note(self, request):
        self._request = request
        if self.reply_to:
            self.say(self.reply_to(self.prompt))
        return self._add(request)

    def _steer(self, batch, rows, _hidden):
        if self._stalls and len(self._rest) <= self._stalls[0]:
            del self._stalls[0]
            self.may_step.clear()
            assert self.may_step.wait(60)
        if self.failure and not self._rest:
            failure, self.failure = self.failure, None
            raise failure
        logits = self._forward(batch).copy()
        for token, text in enumerate(self._texts if self._rest else ()):
            if (skipped := self._rest.find(text, 0, _LOOKAHEAD + len(text))) >= 0:
                logits[:, token] = 10_000 - 1000 * skipped + 50 * len(text)
        logits[:, self._tokenizer.encode(self._rest)[:1]] = 20_000  # as the tokenizer would split it
        return sample(logits, rows, TOKENS)

    def _follow(self, batch, rows):
        future = self._submit(batch, rows)
        for chosen in () if future.exception() else future.result():
            text = self._texts[chosen.token_id]
            if (skipped := self._rest.find(text, 0, _LOOKAHEAD + len(text))) >= 0:
                self._rest = self._rest[skipped + len(text) :]
        return future


def _one_at_a_time(app):
    turn = asyncio.Lock()

    async def wait_for_turn(scope, receive, send):
        if scope["type"] != "http":
            return await app(scope, receive, send)
        async with turn:
            return await app(scope, receive, send)

    return wait_for_turn


@contextmanager
def serve_here(engine, *, one_at_a_time=False, **options):
    """A server on a thread of this process."""
    server = Server([ServedModel(engine, [MODEL])], Settings(**options))
    if one_at_a_time:
        server.config.app = _one_at_a_time(server.config.app)
    with bind("127.0.0.1", 0) as listener:
        listener.setsockopt(socket.SOL_SOCKET, socket.SO_SNDBUF, 2048)
        listener.listen()
        (thread := threading.Thread(target=server.run, args=([listener],))).start()
        try:
            yield Served(f"http://127.0.0.1:{listener.getsockname()[1]}")
        finally:
            server.should_exit = True
            thread.join()


@contextmanager
def serve_scripted(artifact, kv_cache_gib=0.02, **options):
    engine = Engine(artifact, EngineOptions(draft="off", kv_cache_gib=kv_cache_gib))
    script = Script(engine)
    with closing(engine), serve_here(engine, policy=AccessPolicy(api_keys=[KEY]), **options) as served:
        yield served, script
