"""Engine options: one definition serves keywords, flags and PAGECAST_* variables."""

import os
from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import Literal, Self, TypedDict

from pydantic import BaseModel, ConfigDict, Field, ValidationError

from pagecast.manifests.errors import OptionError

KVPrecision = Literal["auto", "u8", "u4", "f16", "bf16", "f32"]
Precision = Literal["auto", "bf16", "exact"]
Kernels = Literal["auto", "native", "stock"]
SamplingDefaults = Literal["model", "standard"]
ExecutorKind = Literal["local", "processes", "ray"]
BUILT_IN_DRAFTS = ("auto", "lookup", "off")
"""auto is prompt lookup and, if the artifact has one, its draft head."""


class EngineKeywords(TypedDict, total=False):
    """The keywords that `load` takes. None leaves an option to its variable or its default."""

    device: str | None
    threads: int | None
    kv_cache_gib: float | None
    kv_precision: KVPrecision | None
    precision: Precision | None
    max_batch_tokens: int | None
    prefix_caching: bool | None
    prompt_cache: str | os.PathLike[str] | None
    prompt_cache_gib: float | None
    weight_cache: bool | None
    kernels: Kernels | None
    draft: str | os.PathLike[str] | None
    sampling_defaults: SamplingDefaults | None
    stages: int | None
    stage_layers: str | Sequence[int] | None
    executor: ExecutorKind | None
    ray_address: str | None
    stage_timeout: float | None


class EngineOptions(BaseModel):
    model_config = ConfigDict(frozen=True, allow_inf_nan=False, defer_build=True)

    device: str = Field(default="CPU", description="CPU, GPU or GPU.N.")
    threads: int | None = Field(
        default=None,
        ge=1,
        description="For each stage. Default: its share of the physical performance cores.",
    )
    kv_cache_gib: float | None = Field(
        default=None,
        gt=0,
        description="The KV cache's budget in GiB. Default: 4, or less if memory is short.",
    )
    kv_precision: KVPrecision = Field(default="auto", description="How the KV cache is stored.")
    precision: Precision = Field(
        default="auto", description="auto is the fastest; exact is f32 throughout, for comparing results."
    )
    max_batch_tokens: int = Field(default=512, ge=1, description="The most tokens computed in one step.")
    prefix_caching: bool = Field(default=True, description="Reuse the cache of prompts that start alike.")
    prompt_cache: str | None = Field(
        default=None,
        min_length=1,
        description="A folder that keeps the prefix cache across evictions and restarts.",
    )
    prompt_cache_gib: float = Field(default=10, gt=0, description="The most that this folder holds, in GiB.")
    weight_cache: bool = Field(
        default=True, description="Keep packed weights in PAGECAST_CACHE, and map them from there."
    )
    kernels: Kernels = Field(
        default="auto", description="native is pagecast's own kernels, and stock is OpenVINO's."
    )
    draft: str = Field(
        default="auto",
        description="Speculative decoding: auto, lookup, off, or a draft model's folder or Hub id.",
    )
    sampling_defaults: SamplingDefaults = Field(
        default="model",
        description="Where a request is silent: the model's generation_config.json, or the standard values.",
    )
    stages: int | None = Field(
        default=None, ge=1, description="Cut the model into this many pipeline stages."
    )
    stage_layers: str | None = Field(
        default=None,
        pattern=r"^\s*[1-9]\d*\s*(,\s*[1-9]\d*\s*)*$",
        description="Each stage's number of layers, such as 14,10. Default: balanced by cost.",
    )
    executor: ExecutorKind | None = Field(
        default=None, description="Where stages run. Default: local for one, and processes for more."
    )
    ray_address: str | None = Field(
        default=None, description="The Ray cluster to join. Default: RAY_ADDRESS, or a new local one."
    )
    stage_timeout: float = Field(
        default=60, gt=0, description="Seconds of silence after which the stages are started again."
    )

    @property
    def has_several_stages(self) -> bool:
        return (self.stages or 1) > 1 or "," in (self.stage_layers or "")

    @classmethod
    def resolve(cls, keywords: Mapping[str, object]) -> Self:
        """The options for these keywords. A missing one comes from its variable, or its default."""
        if unknown := sorted(set(keywords) - set(cls.model_fields)):
            raise OptionError(f"Unknown option {unknown[0]!r}. Choose from: {', '.join(cls.model_fields)}.")
        given = {name: value for name, value in keywords.items() if value is not None}
        if isinstance(draft := given.get("draft"), os.PathLike):
            given["draft"] = str(Path(draft).absolute())  # a folder, even if it is named "off"
        if isinstance(folder := given.get("prompt_cache"), os.PathLike):
            given["prompt_cache"] = os.fspath(folder)
        if isinstance(sizes := given.get("stage_layers"), list | tuple):
            given["stage_layers"] = ",".join(map(str, sizes))
        inherited = {name: text for name in cls.model_fields if (text := os.environ.get(variable(name)))}
        try:
            return cls.model_validate(inherited | given)
        except ValidationError as error:
            fault = error.errors()[0]
            name = str(fault["loc"][0])
            where = f"{name} (--{name.replace('_', '-')})" if name in given else variable(name)
            wanted = fault["msg"].replace("Input should", "it should")
            if name == "stage_layers":
                wanted = "it should be counts of layers, such as 14,10"
            raise OptionError(f"{where} cannot be {fault['input']!r}: {wanted}.") from None


def variable(option: str) -> str:
    return f"PAGECAST_{option.upper()}"
