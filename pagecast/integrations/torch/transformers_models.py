"""Running a transformers causal model on flat batches of tokens, behind its usual `forward`."""

import inspect
import threading
import weakref
from functools import partial
from types import MethodType
from typing import Any

import torch
import transformers
from transformers.modeling_outputs import CausalLMOutputWithPast

from pagecast.converter.architectures.attention import masked_window
from pagecast.integrations.torch.internals import WRAPPED_MODULE, assume, error_on_graph_break
from pagecast.integrations.torch.paged_cache import BlockAllocator, PagedCache
from pagecast.integrations.torch.paging import Paging, attention, copy_function
from pagecast.manifests.errors import PagecastError, RequestError

_NAME = "pagecast"
_IGNORED = ("use_cache", "return_dict", "cache_position")


def install(model: Any) -> None:
    """Patch the model's attention and `forward` in place, so that they page once compiled."""
    if not isinstance(model, transformers.PreTrainedModel) or model.get_output_embeddings() is None:
        raise PagecastError(
            f"use_paged_attention takes a transformers causal model, not {type(model).__name__}. "
            "Call it before torch.compile."
        )
    if hasattr(model, "_pagecast"):
        return
    kinds = set(getattr(model.config, "layer_types", None) or ()) - {"full_attention", "sliding_attention"}
    is_bidirectional = getattr(model.config, "use_bidirectional_attention", False)
    shared_layers = getattr(model.config, "num_kv_shared_layers", 0)
    if shared_layers or hasattr(model.config, "text_config"):
        raise PagecastError(f"{type(model).__name__} cannot be paged in place. Try `pagecast convert`.")
    if kinds or model.config.is_encoder_decoder or is_bidirectional:
        raise PagecastError(
            f"{type(model).__name__} has layers that paging cannot represent. Try `pagecast convert`."
        )
    if any(map(_is_longrope, model.modules())):
        # It picks one set of factors for a whole step, even for the earlier tokens that a fork recomputes.
        raise PagecastError("A model with longrope cannot be paged in place. Try `pagecast convert`.")
    transformers.AttentionInterface.register(_NAME, _attention)
    model.set_attn_implementation(_NAME)
    if model.config._attn_implementation != _NAME:  # a refusal is only logged, and there is no public getter
        raise PagecastError(
            f"{type(model).__name__} does not use transformers' attention interface. Try `pagecast convert`."
        )
    model._pagecast = _Runner(model)
    model.forward = MethodType(_forward, model)


def _is_longrope(module: torch.nn.Module) -> bool:
    kind = getattr(module, "rope_type", None)  # or a kind for each type of layer
    return "longrope" in (kind.values() if isinstance(kind, dict) else [kind])


def _attention(
    module: Any, query: Any, key: Any, value: Any, mask: Any, scaling: float | None = None, **extras: Any
) -> tuple[torch.Tensor, None]:
    for name in ("softcap", "s_aux", "position_bias"):
        if extras.get(name) is not None:
            raise PagecastError(f"The model's attention uses {name}, which PagedAttention cannot represent.")
    if mask is not None or not getattr(module, "is_causal", True):
        raise PagecastError("The model's attention has a mask of its own, which paging cannot represent.")
    window = extras["sliding_window"] if "sliding_window" in extras else masked_window(module)
    return attention(query, key, value, scaling or query.shape[-1] ** -0.5, window or 0).transpose(1, 2), None


def _flat_forward(runner: "_Runner", model: Any, ids: Any, positions: Any, rows: Any) -> Any:
    """The one function that is compiled. Each token is a separate batch row."""
    with error_on_graph_break(True):
        assume(ids.shape[0] == positions.shape[0])
        runner.logit_rows = rows
        output = runner.unpaged(input_ids=ids[:, None], position_ids=positions[:, None], use_cache=False)
        runner.logit_rows = None
    return output.logits[:, 0]


class _Runner:
    """A patched model's state: its original `forward`, its cache, and its torch.compile wrapper."""

    def __init__(self, model: Any) -> None:
        config = model.config
        if "position_ids" not in inspect.signature(model.forward).parameters:
            raise PagecastError(f"{type(model).__name__} takes no position_ids. Try `pagecast convert`.")
        self.unpaged = model.forward
        self.flat_forward = copy_function(_flat_forward)
        self.paging = Paging(config.num_hidden_layers, config.vocab_size, config.max_position_embeddings)
        self.blocks, self.lock = BlockAllocator(), threading.RLock()
        self.logit_rows: torch.Tensor | None = None
        self.wrapper: weakref.ref[torch.nn.Module] | None = None
        self.is_inside_wrapper = False
        model.get_output_embeddings().register_forward_pre_hook(self._keep_logit_rows)

    def _keep_logit_rows(self, _: torch.nn.Module, inputs: tuple[torch.Tensor]) -> torch.Tensor | None:
        return None if self.logit_rows is None else inputs[0].index_select(0, self.logit_rows)


def _remember_wrapper(parent: torch.nn.Module, name: str, child: torch.nn.Module) -> None:
    """A hook on all modules: torch.compile(model).generate calls the bare model, which needs the wrapper."""
    if name == WRAPPED_MODULE and (runner := getattr(child, "_pagecast", None)):
        runner.wrapper = weakref.ref(parent)


torch.nn.modules.module.register_module_module_registration_hook(_remember_wrapper)


@partial(torch.compiler.disable, recursive=False)
def _forward(
    model: Any,
    input_ids: torch.Tensor | None = None,
    attention_mask: torch.Tensor | None = None,
    position_ids: torch.Tensor | None = None,
    past_key_values: Any = None,
    logits_to_keep: int = 0,
    cache: Any = None,
    **others: Any,
) -> Any:
    """`cache` is the newer name of `past_key_values`. Which one `generate` uses depends on its version."""
    if cache is None:
        cache = past_key_values
    elif past_key_values is not None:
        raise RequestError("cache and past_key_values are two names for one argument. Give only one.")
    runner = model._pagecast
    arguments = input_ids, attention_mask, position_ids, cache, logits_to_keep
    with runner.lock:
        if runner.wrapper and not runner.is_inside_wrapper and (wrapper := runner.wrapper()) is not None:
            runner.is_inside_wrapper = True
            try:
                return wrapper(*arguments, **others)
            finally:
                runner.is_inside_wrapper = False
        step = _begin(runner, *arguments, others)
        try:
            logits = runner.flat_forward(runner, model, *step.flat)
        except BaseException:
            _end(step, None)
            raise
        return _end(step, logits)


class _Step:
    """One call's padded batch as flat tokens. The cache changes only if the call succeeds."""

    def __init__(
        self, runner: _Runner, cache: PagedCache, ids: Any, mask: Any, given: Any, keep: int
    ) -> None:
        self.cache, self.width = cache, ids.shape[1]
        self.kept = min(keep or self.width, self.width)
        self.is_token = (torch.ones_like(ids) if mask is None else mask[:, -self.width :]).bool()
        self.lengths = [len(row.tokens) for row in cache.rows]
        tokens, positions, rows = list[int](), list[int](), list[int]()
        counts = self.is_token[:, -self.kept :].sum(1).tolist()
        for index, (row, is_token) in enumerate(zip(cache.rows, self.is_token, strict=True)):
            row.tokens += ids[index][is_token].tolist()
            counted = range(len(row.positions), len(row.tokens))
            row.positions += counted if given is None else given.expand_as(ids)[index][is_token].tolist()
            tokens += row.tokens[row.computed :]
            positions += row.positions[row.computed :]
            rows += range(len(tokens) - counts[index], len(tokens))
        self.flat = [torch.tensor(values, dtype=torch.int64) for values in (tokens, positions, rows)]
        self.context = runner.paging.step(partial(runner.blocks.batch, cache.rows, counts), *self.flat)


@torch.compiler.disable  # type: ignore[untyped-decorator]
def _begin(runner: _Runner, ids: Any, mask: Any, positions: Any, cache: Any, keep: Any, others: Any) -> _Step:
    given = (name for name, value in others.items() if value is not None and value is not False)
    asked = [name for name in given if name not in _IGNORED]
    is_plain_mask = mask is None or getattr(mask, "ndim", 0) == 2
    if asked or ids is None or not isinstance(keep, int) or not is_plain_mask:
        what = asked[0] if asked else "anything but input_ids, a 2-D attention_mask and a count of logits"
        raise RequestError(f"A model with paged attention cannot take {what}. Use an unpaged copy for that.")
    if not isinstance(cache, PagedCache):
        if cache is not None and cache.get_seq_length():
            raise RequestError("The cache holds another model's keys. Leave it out.")
        cache = PagedCache(runner.blocks, len(ids))
    if cache.blocks is not runner.blocks or len(cache.rows) != len(ids):
        raise RequestError("The cache belongs to another model or another batch. Leave it out.")
    step = _Step(runner, cache, ids, mask, positions, keep)
    step.context.__enter__()
    return step


@torch.compiler.disable  # type: ignore[untyped-decorator]
def _end(step: _Step, logits: torch.Tensor | None) -> CausalLMOutputWithPast | None:
    step.context.__exit__(None, None, None)
    if logits is None:
        for row, length in zip(step.cache.rows, step.lengths, strict=True):
            del row.tokens[length:], row.positions[length:]
        return None
    for row in step.cache.rows:
        row.computed = len(row.tokens)
    step.cache.columns += step.width
    is_token = step.is_token[:, -step.kept :]
    if len(logits) < is_token.numel():
        logits = logits.new_zeros(is_token.numel(), logits.shape[1]).index_put_((is_token.flatten(),), logits)
    # By position, because the name of the cache's field depends on transformers' version.
    return CausalLMOutputWithPast(None, logits.unflatten(0, is_token.shape), step.cache)
