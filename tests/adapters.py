"""Random LoRA adapters, saved by peft, which is also the oracle."""

import peft
import torch
import transformers

from tests.checkpoints import tiny_tokenizer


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
