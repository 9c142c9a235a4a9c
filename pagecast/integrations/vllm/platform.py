"""What vLLM asks of a platform."""

import os
from typing import Any

import torch
import vllm
from vllm.exceptions import VLLMValidationError
from vllm.logger import init_logger
from vllm.platforms.interface import Platform, PlatformEnum

from pagecast.integrations.vllm.settings import engine_options, refuse_unsupported, served_artifact

logger = init_logger("vllm.pagecast")

TESTED_VLLM = "0.36"
_UNTESTED = "pagecast is tested with vLLM %s, and this is %s. If it fails, install that."


class PagecastPlatform(Platform):  # type: ignore[misc]
    _enum = PlatformEnum.OOT
    device_name = device_type = "cpu"  # vLLM gives both to torch
    dist_backend, simple_compile_backend = "gloo", "eager"

    @classmethod
    def check_and_update_config(cls, vllm_config: Any) -> None:
        from vllm.config import CompilationMode, CUDAGraphMode

        from pagecast.runtime.backends.policy import DEVICE_CACHES
        from pagecast.runtime.graph.ov_core import is_started

        if not vllm.__version__.startswith(f"{TESTED_VLLM}."):
            logger.warning_once(_UNTESTED, TESTED_VLLM, vllm.__version__)
        if vllm_config.model_config is None:
            return
        refuse_unsupported(vllm_config)
        # A forked engine process could not compile. There, an artifact runs in spawned stages.
        if is_started() and not served_artifact(vllm_config.model_config):
            os.environ["VLLM_WORKER_MULTIPROC_METHOD"] = "spawn"
        options = engine_options(vllm_config)
        cache, parallel = vllm_config.cache_config, vllm_config.parallel_config
        block_size = DEVICE_CACHES["CPU" if options.device.upper() == "CPU" else "GPU"].block_size
        if cache.user_specified_block_size and cache.block_size != block_size:
            logger.warning("OpenVINO needs blocks of %d tokens, so --block-size is ignored.", block_size)
        cache.block_size = block_size
        if parallel.distributed_executor_backend == "ray":
            vllm_config.additional_config.setdefault("pagecast", {}).setdefault("executor", "ray")
        # One worker drives all the stages, and vLLM still keeps a batch in flight for each.
        parallel.distributed_executor_backend = "pagecast.integrations.vllm.executor.PagecastExecutor"
        parallel.worker_cls = "pagecast.integrations.vllm.worker.PagecastWorker"
        vllm_config.scheduler_config.async_scheduling = False
        compilation = vllm_config.compilation_config
        compilation.mode, compilation.cudagraph_mode = CompilationMode.NONE, CUDAGraphMode.NONE
        compilation.custom_ops, compilation.ir_enable_torch_wrap = ["none"], False

    @classmethod
    def validate_request(cls, processed_inputs: Any, params: Any) -> None:
        from pagecast.integrations.vllm.sampling import sampling_params
        from pagecast.manifests.errors import RequestError

        try:
            sampling_params(params)
        except RequestError as error:
            raise VLLMValidationError(str(error)) from None  # which vLLM answers with a 400

    @classmethod
    def get_attn_backend_cls(cls, *_: Any, **__: Any) -> str:
        return "pagecast.integrations.vllm.checkpoint.TracedAttentionBackend"

    @classmethod
    def get_device_name(cls, device_id: int = 0) -> str:
        return "pagecast"

    @classmethod
    def inference_mode(cls) -> Any:
        return torch.no_grad()

    @classmethod
    def is_pin_memory_available(cls) -> bool:
        return False

    @classmethod
    def import_kernels(cls) -> None:
        """Import none: vLLM's kernels need CUDA."""

    @classmethod
    def update_block_size_for_backend(cls, vllm_config: Any) -> None:
        """Keep the block size that `check_and_update_config` set."""

    @classmethod
    def set_device(cls, device: torch.device) -> None:
        """Do nothing: torch sees only the CPU."""

    @classmethod
    def manual_seed_all(cls, seed: int) -> None:
        """Do nothing: no token is sampled in torch."""
