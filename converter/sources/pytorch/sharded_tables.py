"""Tables of embeddings that a checkpoint keeps in shards, which transformers would join in memory."""

import re
from collections import defaultdict

import torch

from pagecast.converter.architectures.parameters import Tensors, placeholder_for, stood_for, weights_error
from pagecast.converter.sources.quantized.placeholders import ShardedTable

_SHARD = re.compile(r"(.*)\.shard_(\d+)\.weight")


def with_placeholders(tensors: Tensors, dtype: torch.dtype) -> Tensors:
    kept, tables = dict[str, torch.Tensor](), defaultdict[str, Tensors](dict)
    for key, tensor in tensors.items():
        if found := _SHARD.fullmatch(key):
            tables[found[1]][found[2]] = tensor
        else:
            kept[key] = tensor
    for name, shards in tables.items():
        shape = sum(map(len, shards.values())), next(iter(shards.values())).shape[-1]
        kept[f"{name}.weight"] = placeholder_for(shards, shape, dtype)
    return kept


def restore(model: torch.nn.Module, owner: str) -> None:
    """Replace each embedding that was loaded from a placeholder."""
    for name, module in list(model.named_modules()):
        if isinstance(module, torch.nn.Embedding) and (shards := stood_for(module.weight)):
            if odd := [
                number for number, shard in shards.items() if shard.shape[1:] != module.weight.shape[1:]
            ]:
                raise weights_error(owner, "of the wrong shape", [f"{name}.shard_{odd[0]}.weight"])
            model.set_submodule(name, ShardedTable([shards[number] for number in sorted(shards, key=int)]))
