"""The interface to whatever computes a model's layers, and the choice between native and stock kernels."""

import logging
from collections.abc import Callable, Sequence
from functools import cache
from typing import Protocol, TypeVar

import openvino as ov

from pagecast.host.hardware import GIB, this_cpu
from pagecast.manifests.artifact import Artifact
from pagecast.manifests.errors import ArtifactError, first_line
from pagecast.manifests.schema import DraftHead
from pagecast.runtime.adapters.lora import Adapter
from pagecast.runtime.backends.cache_memory import CacheArray
from pagecast.runtime.backends.memory import cache_budget, plan_cache, share_cache
from pagecast.runtime.backends.native.backend import LoweringError, compile_native
from pagecast.runtime.backends.native.compiler import BuildError
from pagecast.runtime.backends.native.library import load_library
from pagecast.runtime.backends.openvino.backend import OpenVINOBackend
from pagecast.runtime.backends.openvino.compiling import StageConfig
from pagecast.runtime.backends.openvino.stock import StockAttentionError, compile_stock
from pagecast.runtime.backends.passes.cutting import cut_layers
from pagecast.runtime.backends.passes.draft_ports import expose_hidden_states
from pagecast.runtime.backends.passes.image_inputs import add_image_inputs
from pagecast.runtime.backends.policy import Policy, choose_policy, without_native_kernels
from pagecast.runtime.core.batch import NEEDS_LOOKAHEAD, CacheConfig, Floats, StepBatch
from pagecast.runtime.core.sampler import Sample, SamplingRow
from pagecast.runtime.graph.nodes import GraphError
from pagecast.runtime.graph.ov_core import refuse_forked_process
from pagecast.runtime.graph.reading import PagedGraph, read_paged_graph
from pagecast.runtime.options import EngineOptions

logger = logging.getLogger(__name__)

Loaded = TypeVar("Loaded")


class Backend(Protocol):
    """Consecutive layers of a model, compiled, with a cache in whatever layout the backend needs."""

    cache_config: CacheConfig
    kernels: str
    """Which kernels run, for the log: "stock", or "native" and an instruction set."""
    seconds_inferring: float
    hidden_states: Floats
    """The last step's, for a draft head: a model's for each token, and a head's for each row of logits."""

    @property
    def cache_arrays(self) -> Sequence[CacheArray]:
        """All that a later step reads of an earlier one. Blocks may be copied out of it and into it."""

    def forward(self, batch: StepBatch, hidden: Floats | None = None) -> Floats:
        """Validate and compute a step, from the earlier layers' `hidden` states if there are any.

        Returns logits for `batch.logit_rows` if the layers end the model, and else each token's hidden
        state. An encoder gives a row for each text. The next step may overwrite the result.

        If it raises, the blocks and states that the batch was to write hold nothing of use. The rest of the
        cache is intact, and the next step can run.
        """

    def sample(
        self, batch: StepBatch, rows: Sequence[SamplingRow], hidden: Floats | None = None
    ) -> list[Sample]:
        """`forward`, and then a token from each row of logits. The native kernels' threads share the rows."""

    def close(self) -> None:
        """Free the weights and the cache. A later step raises, and closing again does nothing."""


def open_backend(
    artifact: Artifact,
    options: EngineOptions,
    layers: range | None = None,
    adapters: Sequence[Adapter] = (),
    *,
    draft_head: DraftHead | None = None,
) -> Backend:
    """Compile `layers`, or all of them, for the native kernels if those can run and else for OpenVINO's.

    With a `draft_head`, it gives the hidden states that the head reads, and leaves memory for it.
    """
    manifest = artifact.manifest.model_copy(update={"draft_head": draft_head})
    layers = layers or range(manifest.kv.layer_count)
    has_logits = layers.stop == manifest.kv.layer_count and not manifest.encoder
    token_count = manifest.tokens.count if has_logits else None

    def load(policy: Policy) -> Backend:
        if manifest.vision and manifest.vision.is_bidirectional and _prefers_stock(policy, options):
            raise StockAttentionError(NEEDS_LOOKAHEAD)
        if draft_head and draft_head.shares_cache and _prefers_stock(policy, options):
            raise StockAttentionError("An assistant needs pagecast's native attention.")
        cache = plan_cache(manifest, options, policy, layers)
        config = StageConfig(
            artifact, layers, policy, cache, manifest.tensors, options.threads, adapters, token_count
        )
        return load_backend(config, draft_head)

    return load_with_kernels(artifact, options, load)


def load_with_kernels(artifact: Artifact, options: EngineOptions, load: Callable[[Policy], Loaded]) -> Loaded:
    """Call `load` with the policy that the options ask for and, if those kernels fail it, with the others."""
    policy = _load_kernels(artifact, options)
    if policy.isa:
        try:
            return load(policy)
        except LoweringError as error:
            logger.debug("The lowering pass failed.", exc_info=error.__cause__)
            policy = _fall_back(policy, options, error)
    try:
        return load(policy)
    except StockAttentionError:
        if not _prefers_stock(policy, options):
            raise
    return load_with_kernels(artifact, options.model_copy(update={"kernels": "native"}), load)


def load_backend(config: StageConfig, draft_head: DraftHead | None = None) -> Backend:
    artifact = config.artifact

    def read(repage: bool) -> PagedGraph:
        whole = read_paged_graph(artifact, repage=repage, layers=config.layers)
        add_image_inputs(whole.model, artifact.manifest)
        if draft_head:
            expose_hidden_states(whole.model, artifact.manifest, draft_head)
        return cut_layers(whole, artifact.manifest, config.layers)

    return compile_backend(config, read)


def compile_backend(config: StageConfig, read: Callable[[bool], PagedGraph]) -> Backend:
    """Compile the stored paged graph or, if OpenVINO rejects it, the one that `read` makes by paging anew."""
    refuse_forked_process()
    artifact, policy = config.artifact, config.policy
    for repage in (False, True):
        try:
            graph = read(repage)
            has_hidden_states = len(graph.model.get_results()) > 1
            request = compile_native(graph, config) if policy.isa else compile_stock(graph, config)
            mappings = graph.mapping, graph.borrowed
            return OpenVINOBackend(config, request, mappings, has_hidden_states=has_hidden_states)
        except (RuntimeError, GraphError) as error:
            # PagedAttention is an internal op, and its inputs change between releases.
            failure = first_line(error)
            logger.debug("OpenVINO %s rejected the graph (repage=%s): %s", ov.__version__, repage, error)
    written_by = artifact.manifest.tools.get("openvino", "unknown")
    raise ArtifactError(
        f"OpenVINO {ov.__version__} cannot run {artifact.folder} on {policy.device} with "
        f"{policy.compute} compute and a {policy.kv_precision} cache: {failure}. "
        f"Try the default options, or install OpenVINO {written_by}, which wrote it."
    )


def whole_cache_budget(artifact: Artifact, options: EngineOptions) -> int:
    """The bytes of KV cache for all layers, for backends that will share this machine's memory."""
    return cache_budget(artifact.manifest, options, _load_kernels(artifact, options))


def shared_cache_options(artifacts: Sequence[Artifact], options: EngineOptions) -> list[EngineOptions]:
    """The options for each of a process's models, among which `kv_cache_gib`, or its default, is divided."""
    if len(artifacts) == 1 or (options.executor == "ray" and options.kv_cache_gib is None):
        return [options] * len(artifacts)
    models = [(artifact.manifest, _load_kernels(artifact, options)) for artifact in artifacts]
    budgets = share_cache(models, options)
    return [options.model_copy(update={"kv_cache_gib": budget / GIB}) for budget in budgets]


def _load_kernels(artifact: Artifact, options: EngineOptions) -> Policy:
    """Choose a policy, load its native kernels or fall back, and log which kernels are in use."""
    policy = choose_policy(options, artifact.manifest, this_cpu())
    if not policy.isa:
        _log_once(logging.INFO, f"Using OpenVINO's stock kernels: {policy.why_stock}.")
        return policy
    try:
        load_library(policy.isa)
    except BuildError as error:
        return _fall_back(policy, options, error)
    # Routers are small, and in fp16 by design.
    matrices = [t for t in artifact.manifest.tensors if t.role != "embedding" and not t.is_router]
    uncovered = sum(not policy.has_native_matmul(tensor) for tensor in matrices)
    rest = f", and OpenVINO's for {uncovered} of {len(matrices)} matrices" if uncovered else ""
    _log_once(logging.INFO, f"Using the {policy.kernels} kernels{rest}.")
    return policy


def _fall_back(policy: Policy, options: EngineOptions, error: Exception) -> Policy:
    stock = without_native_kernels(policy, options, str(error))
    _log_once(logging.WARNING, f"Using OpenVINO's slower stock kernels: {error}.")
    return stock


def _prefers_stock(policy: Policy, options: EngineOptions) -> bool:
    """Exact mode, and fp16 weights on AMX, prefer the stock kernels although the native ones could run."""
    chose_bf16 = policy.compute == "bf16" and "bf16" not in (options.precision, options.kv_precision)
    could_be_native = options.kernels == "auto" and policy.on_cpu and bool(this_cpu().kernel_isas)
    return not policy.isa and could_be_native and (options.precision == "exact" or chose_bf16)


@cache
def _log_once(level: int, message: str) -> None:
    logger.log(level, "%s", message)
