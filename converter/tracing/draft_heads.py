"""Tracing a draft head to a graph of its own."""

import logging

from pagecast.converter.checkpoints.checkpoint import Checkpoint
from pagecast.converter.sources.draft_heads.head import HeadSource
from pagecast.converter.sources.draft_heads.mtp import MtpSource
from pagecast.converter.sources.pytorch.model import TorchSource
from pagecast.converter.sources.pytorch.tensors import read_mtp_tensors
from pagecast.converter.tracing.structure import HeadStructure, trace_structure
from pagecast.manifests.errors import ConversionError
from pagecast.manifests.geometry import KVGeometry
from pagecast.manifests.schema import DraftHead
from pagecast.runtime.backends.policy import DEVICE_CACHES

logger = logging.getLogger(__name__)


def trace_head(source: HeadSource) -> HeadStructure:
    structure = trace_structure(source, source.name)
    record = DraftHead(
        parameters=source.architecture.parameters,
        reads=source.reads,
        hidden_size=source.hidden_size,
        embedding_size=source.embedding_size,
        shares_cache=source.shares_cache,
        kv=KVGeometry(
            layers=structure.kv_layers, caches_per_layer=structure.caches_per_layer, devices=DEVICE_CACHES
        ),
        tensors=(),
    )
    return HeadStructure(structure, record)


def trace_mtp_head(checkpoint: Checkpoint, model: TorchSource) -> HeadStructure | None:
    """The checkpoint's head, if it has one that converts. The model is the same without it, only slower."""
    try:
        tensors = read_mtp_tensors(checkpoint)
        return trace_head(MtpSource(checkpoint, model, tensors)) if tensors else None
    except ConversionError as error:
        logger.warning("The draft head is left out. %s", error)
        return None
