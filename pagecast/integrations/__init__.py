"""Adapters that put the runtime under vLLM and torch.compile."""

from typing import TypeVar

__all__ = ["use_paged_attention"]

_Model = TypeVar("_Model")


def use_paged_attention(model: _Model) -> _Model:
    """Make a transformers causal model keep a paged cache once it is compiled with backend="pagecast"."""
    from pagecast.integrations.torch.transformers_models import install

    install(model)
    return model
