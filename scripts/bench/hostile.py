"""Requests that try to harm a server's other clients, for the soak benchmark and the tests."""

import json
from typing import Any

from scripts.bench.served import MODEL

CHAT, TEXT = "/v1/chat/completions", "/v1/completions"
RESPONSES, MESSAGES = "/v1/responses", "/v1/messages"
EMBEDDINGS, RERANK = "/v1/embeddings", "/v1/rerank"
EMBEDDER, RERANKER = "embedder", "reranker"


def _chat(**fields: Any) -> tuple[str, bytes]:
    body = {"model": MODEL, "messages": [{"role": "user", "content": "Hi"}], "max_tokens": 4} | fields
    return CHAT, json.dumps(body, separators=(",", ":")).encode()


def _responses(**fields: Any) -> tuple[str, bytes]:
    body = {"model": MODEL, "input": "Hi", "max_output_tokens": 4} | fields
    return RESPONSES, json.dumps(body, separators=(",", ":")).encode()


def _messages(**fields: Any) -> tuple[str, bytes]:
    return MESSAGES, _chat(**fields)[1]


def _schema(schema: dict[str, Any]) -> tuple[str, bytes]:
    return _chat(response_format={"type": "json_schema", "json_schema": {"name": "s", "schema": schema}})


def hostile_requests() -> dict[str, tuple[str, bytes]]:
    """Each one's path and body, by name."""
    chain: dict[str, Any] = {f"{i}": {"items": {"$ref": f"#/$defs/{i + 1}"}} for i in range(1200)}
    many, long = range(300_000), "a1 " * 1_330_000
    slow = {"type": "object", "properties": {"a": {"type": "string", "pattern": "^" + "a?" * 16000 + "$"}}}
    counted = {"model": MODEL, "messages": [{"role": "user", "content": long}]}
    return {
        "chained references": _schema({"$ref": "#/$defs/0", "$defs": chain | {"1200": {}}}),
        "optional characters": _schema({"type": "string", "pattern": "^" + "a?" * 16000 + "$"}),
        "long key": _chat(user="😀", metadata={"k" * 400_000: [0] * 200_000}),
        "long key and surrogate": _chat(metadata={"k" * 400_000: [0] * 200_000}, user="\ud800"),
        "unknown keys": _chat(**{f"k{i}": 0 for i in many}),
        "bad biases": _chat(logit_bias={f"k{i}": 0 for i in many}),
        "empty lists": _chat(metadata={"k": [[]] * 1_300_000}),
        "long prompt": (TEXT, json.dumps({"model": MODEL, "prompt": long}).encode()),
        "long message": _chat(messages=[{"role": "user", "content": long}]),
        "many control tokens": _chat(messages=[{"role": "user", "content": "<|im_end|>" * 400_000}]),
        "long text to count": ("/tokenize", json.dumps({"prompt": long}).encode()),
        "deep nesting": (CHAT, b"[" * 1_000_000),
        "many items": _responses(input=[{"id": ""}] * 300_000),
        "many references": _responses(input=[{"id": f"{i}"} for i in range(4096)]),
        "long instructions": _responses(instructions=long, truncation="auto"),
        "large metadata to store": _responses(metadata={"k": "a" * 4_000_000}),
        "slow format": _responses(text={"format": {"type": "json_schema", "schema": slow, "strict": True}}),
        "many blocks": _messages(
            messages=[{"role": "user", "content": [{"type": "text", "text": ""}] * 150_000}]
        ),
        "long message to count": (f"{MESSAGES}/count_tokens", json.dumps(counted).encode()),
        "large template arguments": _chat(chat_template_kwargs={"k": "a" * 1_000_000}),
    }


def hostile_encoder_requests() -> dict[str, tuple[str, bytes]]:
    """The same for a server that also has EMBEDDER and RERANKER."""

    def rerank(**fields: Any) -> tuple[str, bytes]:
        return RERANK, json.dumps({"model": RERANKER, **fields}).encode()

    words = "word " * 4000
    return {
        "long pair": rerank(query=words, documents=[words], truncate_prompt_tokens=16),
        "long pairs": rerank(query=words, documents=[words] * 200, truncate_prompt_tokens=16),
        "long query": rerank(query="a" * 50_000, documents=["a"] * 2048),
        "long text": (EMBEDDINGS, json.dumps({"model": EMBEDDER, "input": words * 200}).encode()),
    }
