"""Tiny random-weight checkpoints, and transformers as the oracle for any checkpoint."""

from functools import cache

import tokenizers
import torch
import transformers
from tokenizers import decoders, models, pre_tokenizers, trainers

from pagecast.converter.quality import evaluation_text

SMOL, GPT2 = "HuggingFaceTB/SmolLM2-135M-Instruct", "openai-community/gpt2"
CONTROLS = ["<s>", "<|im_start|>", "<|im_end|>"]
TEMPLATE = (
    "{% for m in messages %}<|im_start|>{{ m.role }}\n{{ m.content }}<|im_end|>\n{% endfor %}"
    "{% if add_generation_prompt %}<|im_start|>assistant\n{% endif %}"
)
TOKENS, VOCABULARY, CONTEXT = 380, 400, 256

_COMMON = {"vocab_size": VOCABULARY, "bos_token_id": 0, "eos_token_id": 2, "pad_token_id": 0}
_SHAPE = {
    "hidden_size": 128,
    "intermediate_size": 224,
    "num_hidden_layers": 2,
    "num_attention_heads": 4,
    "num_key_value_heads": 2,
    "max_position_embeddings": CONTEXT,
}
ARCHITECTURES = {
    "llama": _SHAPE | {"tie_word_embeddings": True},
    "mistral": _SHAPE | {"sliding_window": 40},
    "qwen2": _SHAPE,
    "qwen3": _SHAPE | {"head_dim": 64},
    "phi": _SHAPE | {"num_key_value_heads": 4},
    "gpt2": {"n_embd": 128, "n_layer": 2, "n_head": 4, "n_positions": CONTEXT},
    "bloom": {"hidden_size": 128, "n_layer": 2, "n_head": 4},
}


@cache
def tiny_tokenizer():
    tokenizer = tokenizers.Tokenizer(models.BPE())
    tokenizer.pre_tokenizer = pre_tokenizers.ByteLevel(add_prefix_space=False)
    tokenizer.decoder = decoders.ByteLevel()
    trainer = trainers.BpeTrainer(
        vocab_size=TOKENS,
        special_tokens=CONTROLS,
        initial_alphabet=pre_tokenizers.ByteLevel.alphabet(),
        show_progress=False,
    )
    tokenizer.train_from_iterator([evaluation_text()], trainer)
    return tokenizer


def write_tiny_checkpoint(model_type, folder, seed=0, **changes):
    torch.manual_seed(seed)
    config = transformers.AutoConfig.for_model(model_type, **_COMMON | ARCHITECTURES[model_type] | changes)
    model = transformers.AutoModelForCausalLM.from_config(config)
    with torch.no_grad():
        # The stock initialisation leaves attention uniform, norms at 1 and biases at 0, which hides faults.
        for parameter in model.parameters():
            parameter.add_(torch.randn_like(parameter) * (0.07 if parameter.ndim == 2 else 0.1))
            parameter.copy_(parameter.half())  # so that an fp16 artifact is the very same model
    model.save_pretrained(folder)
    transformers.TokenizersBackend(
        tokenizer_object=tiny_tokenizer(), bos_token="<s>", eos_token="<|im_end|>", chat_template=TEMPLATE
    ).save_pretrained(folder)
    return folder


@cache
def _source_model(source, fp16_matrices):
    model = transformers.AutoModelForCausalLM.from_pretrained(
        source, dtype=torch.float32, attn_implementation="eager"
    )
    for parameter in model.parameters():
        if fp16_matrices and parameter.ndim == 2:
            parameter.data = parameter.data.half().float()
    return model


def source_logprobs(source, tokens, *, fp16_matrices=False):
    """[positions, vocabulary]."""
    with torch.no_grad():
        return _source_model(source, fp16_matrices)(torch.tensor([tokens])).logits[0].log_softmax(-1).numpy()


def source_greedy(source, prompt, count, *, fp16_matrices=False):
    tokens, cache, fresh = [], None, prompt
    with torch.no_grad():
        for _ in range(count):
            result = _source_model(source, fp16_matrices)(
                torch.tensor([fresh]), past_key_values=cache, use_cache=True
            )
            cache, fresh = result.past_key_values, [int(result.logits[0, -1].argmax())]
            tokens += fresh
    return tokens
