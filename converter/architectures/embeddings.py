"""Embedding layers that do more than look rows up, such as Gemma's, which scales them."""

import torch

from pagecast.converter.architectures.parameters import frozen

_INNER = "table"


class _Delegating(torch.nn.Embedding):  # type: ignore[misc]
    def forward(self, ids: torch.Tensor) -> torch.Tensor:
        return getattr(self, _INNER)(ids)


def expose_embeddings(model: torch.nn.Module) -> None:
    """Move the table of each subclass of Embedding into a plain one, which the tracer does not copy."""
    for module in list(model.modules()):
        if isinstance(module, torch.nn.Embedding) and type(module) is not torch.nn.Embedding:
            inner = torch.nn.Embedding(*module.weight.shape, device="meta")
            inner.weight = module.weight
            module.add_module(_INNER, inner)
            module.weight = frozen(torch.tensor(torch.nan).expand(inner.weight.shape))
            module.__class__ = type(type(module).__name__, (type(module), _Delegating), {})


def upcast_embedding_scale(model: torch.nn.Module) -> None:
    """Recompute Gemma's embedding scale in f32. transformers rounds it to the precision of the weights."""
    for module in model.modules():
        if hasattr(module, "scalar_embed_scale"):
            module.embed_scale = torch.tensor(module.scalar_embed_scale, dtype=torch.float32)
