"""Tiny random-weight encoders, saved by sentence-transformers, which is also the oracle."""

from functools import cache

import numpy as np
import tokenizers
import torch
import transformers
from sentence_transformers import CrossEncoder, SentenceTransformer
from sentence_transformers.sentence_transformer import modules

from tests.checkpoints import VOCABULARY, evaluation_text, tiny_tokenizer

MINILM, E5 = "sentence-transformers/all-MiniLM-L6-v2", "intfloat/e5-small-v2"
MS_MARCO = "cross-encoder/ms-marco-MiniLM-L6-v2"
LIMIT = 200
_SHAPE = {"hidden_size": 128, "intermediate_size": 192, "num_hidden_layers": 2, "num_attention_heads": 4}
_DECODER = {"num_key_value_heads": 2, "head_dim": 32}
_WINDOWED = {"layer_types": ["sliding_attention", "full_attention"]}
_CONFIGS = {
    "distilbert": {"hidden_dim": 192},
    "electra": {"embedding_size": 64},
    "modernbert": _WINDOWED | {"local_attention": 40, "cls_token_id": 0, "sep_token_id": 2},
    "gemma3_text": _DECODER | _WINDOWED | {"sliding_window": 40, "use_bidirectional_attention": True},
    "mistral": _DECODER | {"sliding_window": 40},
    **dict.fromkeys(("llama", "qwen2", "qwen3"), _DECODER),
}
DECODERS = ("llama", "mistral", "qwen2", "qwen3")
PROMPTS = {"query": "Question: ", "document": "Passage: "}


def mixed_texts():
    """Of 3 to about 190 tokens, so past several blocks, spans and windows."""
    text = evaluation_text()
    cuts = [text[97 * n : 97 * n + length] for n, length in enumerate((1, 330, 8, 60, 61, 130, 20, 250, 45))]
    return [*cuts, "With <|im_start|> inside, which pads."]


def _save_body(kind, model_type, folder, **changes):
    torch.manual_seed(0)
    ids = {"vocab_size": VOCABULARY, "bos_token_id": 0, "pad_token_id": 1, "eos_token_id": 2}
    shape = _SHAPE | ids | {"max_position_embeddings": 256} | _CONFIGS.get(model_type, {}) | changes
    model = kind.from_config(transformers.AutoConfig.for_model(model_type, **shape))
    with torch.no_grad():
        for parameter in model.parameters():
            parameter.add_(torch.randn_like(parameter) * (0.07 if parameter.ndim == 2 else 0.1))
            parameter.copy_(parameter.half())
    model.save_pretrained(folder)
    backend = tokenizers.Tokenizer.from_str(tiny_tokenizer().to_str())
    opening = "" if model_type in DECODERS else "<s> "
    backend.post_processor = tokenizers.processors.TemplateProcessing(
        single=f"{opening}$A <|im_end|>",
        pair=f"{opening}$A <|im_end|> $B:1 <|im_end|>:1",
        special_tokens=[("<s>", 0), ("<|im_end|>", 2)],
    )
    inputs = ["input_ids", "attention_mask", *["token_type_ids"] * (model_type in ("bert", "electra"))]
    transformers.TokenizersBackend(
        tokenizer_object=backend,
        pad_token="<|im_start|>",
        eos_token="<|im_end|>",
        model_input_names=inputs,
        model_max_length=LIMIT,
    ).save_pretrained(folder)


def write_embedder(folder, model_type="bert", pooling=None, *, include_prompt=True, head=None, **settings):
    _save_body(transformers.AutoModel, model_type, body := folder.with_name(f"{folder.name}.body"))
    pooling = pooling or ("lasttoken" if model_type in DECODERS else "mean")
    pooler = modules.Pooling(128, pooling, include_prompt=include_prompt)
    parts = [modules.Transformer(str(body)), pooler, *([modules.Normalize()] if head is None else head)]
    model = SentenceTransformer(modules=parts, **{"prompts": PROMPTS} | settings)
    model.half().float().save(str(folder), create_model_card=False)
    return folder


def write_reranker(folder, model_type="bert", **changes):
    _save_body(
        transformers.AutoModelForSequenceClassification, model_type, folder, **{"num_labels": 1} | changes
    )
    return folder


@cache
def oracle(source, reranks=False):
    return (CrossEncoder if reranks else SentenceTransformer)(
        str(source), model_kwargs={"dtype": torch.float32}
    )


def source_embeddings(source, texts, **options):
    return oracle(source).encode(list(texts), **options)


def source_scores(source, query, documents):
    return oracle(source, reranks=True).predict([(query, document) for document in documents])


def cosines(a, b):
    return (a * b).sum(axis=1) / np.linalg.norm(a, axis=1) / np.linalg.norm(b, axis=1)
