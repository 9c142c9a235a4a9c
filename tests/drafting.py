"""Tiny checkpoints with draft heads, transformers' own heads as their oracle, and forcing drafts."""

import json

import safetensors.torch
import torch
import transformers

from pagecast.runtime.speculative import speculator
from pagecast.runtime.speculative.draft_head import DraftHead
from pagecast.runtime.speculative.prompt_lookup import PromptLookup
from pagecast.runtime.speculative.step_costs import StepCosts
from tests.checkpoints import ARCHITECTURES, CONTEXT, VOCABULARY, edit_weights, tiny_tokenizer

_QWEN_NAMES = {
    "enorm": "pre_fc_norm_embedding",
    "hnorm": "pre_fc_norm_hidden",
    "eh_proj": "fc",
    "e_proj": "fc_embedding",
    "h_proj": "fc_hidden",
    "post_norm": "norm",
}


def always_draft(monkeypatch, depth=15):
    """Make drafts seem free, so that the drafter guesses so many tokens at each step, and lookup none."""
    monkeypatch.setattr(speculator, "_MAX_DRAFT", depth)
    monkeypatch.setattr(speculator.Speculator, "_best_count", lambda _, chances, *__: (len(chances),) * 2)
    monkeypatch.setattr(speculator.Speculator, "_choose_probe", lambda _: None)
    monkeypatch.setattr(PromptLookup, "guess", lambda *_, **__: [])


def with_fixed_costs(monkeypatch):
    """Plan from the costs that are assumed at first, since a tiny model's are mostly Python's."""
    monkeypatch.setattr(StepCosts, "record_step", lambda *_: None)


def record_guesses(monkeypatch):
    """A list that gains for each token that a head drafts: the text, the draft before it, and its logprob."""
    guesses, draft = [], DraftHead.draft

    def recording(head, sequences):
        samples = draft(head, sequences)
        guesses.extend(
            (s.tokens.copy(), s.draft.copy(), x.logprob) for s, x in zip(sequences, samples, strict=True)
        )
        return samples

    monkeypatch.setattr(DraftHead, "draft", recording)
    return guesses


def add_mtp_head(folder):
    """Give a checkpoint a random head, under the names that its family publishes."""
    config = json.loads((folder / "config.json").read_text())
    text = config.get("text_config", config)
    depth, width, streams = text["num_hidden_layers"], text["hidden_size"], text.get("hc_count")
    kinds = text.get("layer_types") or [""] * depth
    like = f".layers.{max(i for i, kind in enumerate(kinds) if kind != 'linear_attention')}."
    is_qwen = text["model_type"].startswith("qwen")
    layer = "mtp.layers.0." if is_qwen else f"model.layers.{depth}."
    generator = torch.Generator().manual_seed(1)

    def random(*shape, mean=0.0):
        return (mean + torch.randn(shape, generator=generator) * 0.07).half().float()

    def add(tensors):
        for name, tensor in sorted(tensors.items()):
            if like in name and "visual" not in name and ".ple." not in name:
                tensors[layer + name.partition(like)[2]] = (tensor + random(*tensor.shape) / 2).half().float()
            elif streams and ".hyper_connection_mixer." in name:
                tensors["mtp.hyper_connection_mixer." + name.partition("_mixer.")[2]] = random(*tensor.shape)
        norms = {"enorm": width, "hnorm": width * (streams or 1)} | ({} if streams else {"post_norm": width})
        parts = {name: random(size, mean=float(not is_qwen)) for name, size in norms.items()}
        parts |= (
            {name: random(width, width) for name in ("e_proj", "h_proj")}
            if streams
            else {"eh_proj": random(width, 2 * width)}
        )
        for part, tensor in parts.items():
            name = f"mtp.{_QWEN_NAMES[part]}" if is_qwen else layer + part.replace("post_", "shared_head.")
            tensors[f"{name}.weight"] = tensor

    edit_weights(folder, add)
    return folder


def load_with_mtp(folder, auto=transformers.AutoModelForCausalLM):
    """The model and its head, as transformers 5.27 loads them."""
    from transformers.modeling_layers import MtpModel

    model = auto.from_pretrained(
        folder, dtype=torch.float32, attn_implementation="eager", experts_implementation="eager"
    )
    config = model.config.get_text_config()
    config.num_mtp_layers = 1
    for key in ("layer_types", "mlp_layer_types"):
        if kinds := getattr(config, key, None):
            setattr(config, f"mtp_{key}", [next(k for k in reversed(kinds) if k != "linear_attention")])
    if not config.model_type.startswith("qwen"):  # transformers knows only the published models' depths
        model._keys_to_ignore_on_load_unexpected = [rf"model\.layers\.{config.num_hidden_layers}.*"]
    return model, MtpModel.from_pretrained(model)


def mtp_step(head, tokens, hidden, positions):
    """The logits at every position, and the hidden states for the next step."""
    kept = []

    def keep(_, __, output):
        kept.append(output[0] if isinstance(output, tuple) else output)  # GLM's layer gives its selection too
        return kept[0]

    with head.layers[0].mtp_block.register_forward_hook(keep):
        normalised = head.forward_layer(0, hidden, positions, None, input_ids=tokens)
    return head.shared_head(normalised), kept[0] if hasattr(head.layers[0], "h_proj") else normalised


@torch.no_grad()
def mtp_logprobs(model, head, tokens, draft, **inputs):
    """Of the token that follows a text and a draft. `inputs` may have pixels, and the positions of both."""
    whole, length = torch.tensor([tokens + draft]), len(tokens)
    positions = inputs.pop("position_ids", torch.arange(whole.shape[1])[None])
    kept, decoder = [], model.get_decoder()
    last = decoder.layers[-1] if hasattr(decoder, "hyper_connection_mixer") else decoder.norm
    with last.register_forward_hook(lambda *call: kept.append(call[-1])):
        model(whole[:, : length - 1], position_ids=positions[..., : length - 1], use_cache=False, **inputs)
    hidden = kept[0]
    for end in range(length, whole.shape[1] + 1):
        logits, chained = mtp_step(head, whole[:, 1:end], hidden, positions[..., 1:end])
        hidden = torch.cat([hidden, chained[:, -1:]], 1)
    return logits[0, -1].log_softmax(-1)


def save_trained_mtp(model, head, folder):
    """Overwrite a Qwen3.5 checkpoint's weights with those of its model and head."""
    tensors = dict(model.state_dict())
    for name, tensor in head.layers[0].state_dict().items():
        part, _, rest = name.partition(".")
        tensors[f"mtp.{_QWEN_NAMES.get(part, 'layers.0')}.{rest}"] = tensor
    safetensors.torch.save_file(
        {n: t.clone() for n, t in tensors.items()}, folder / "model.safetensors", {"format": "pt"}
    )


def write_assistant(folder, **changes):
    """For the tiny Gemma 4."""
    torch.manual_seed(0)
    text = ARCHITECTURES["gemma4_text"] | {
        "model_type": "gemma4_text",
        "vocab_size": VOCABULARY,
        "hidden_size": 64,
        "num_hidden_layers": 3,
        "layer_types": ["sliding_attention", "sliding_attention", "full_attention"],
        "num_kv_shared_layers": 3,
        "max_position_embeddings": CONTEXT,
        "use_double_wide_mlp": False,
        "vocab_size_per_layer_input": 0,
        "hidden_size_per_layer_input": 0,
    }
    fields = {"backbone_hidden_size": 128, "num_centroids": 20, "centroid_intermediate_top_k": 4} | changes
    model = transformers.Gemma4AssistantForCausalLM(
        transformers.Gemma4AssistantConfig(text_config=text, **fields)
    )
    with torch.no_grad():
        for parameter in model.parameters():
            parameter.copy_((parameter + torch.randn_like(parameter) * 0.07).half())
        if model.masked_embedding:
            model.masked_embedding.token_ordering.copy_(torch.randperm(VOCABULARY))
    model.save_pretrained(folder)
    transformers.TokenizersBackend(
        tokenizer_object=tiny_tokenizer(), bos_token="<s>", eos_token="<|im_end|>"
    ).save_pretrained(folder)
    return folder


@torch.no_grad()
def assistant_logits(model, assistant, tokens, draft):
    """Of the token that follows a text and a draft, with the cache that transformers keeps while decoding."""
    cache = model(torch.tensor([tokens[:-2]]), use_cache=True).past_key_values
    result = model(
        torch.tensor([tokens[-2:-1]]),
        past_key_values=cache,
        output_hidden_states=True,
        return_shared_kv_states=True,
    )
    hidden = result.hidden_states[-1]
    for token in [tokens[-1], *draft]:
        embedding = model.get_input_embeddings()(torch.tensor([[token]]))
        step = assistant(
            inputs_embeds=torch.cat([embedding, hidden], -1),
            position_ids=torch.tensor([[len(tokens) - 1]]),
            shared_kv_states=result.shared_kv_states,
        )
        hidden = step.last_hidden_state
    return step.logits[0, -1]
