"""The manifest: all that is known about an artifact without opening its graph."""

from typing import Annotated, Final, Literal, Self

from pydantic import BaseModel, ConfigDict, Field, NonNegativeInt, PositiveInt, model_validator

from pagecast.manifests import names

FORMAT_VERSION: Final = 1
FAILING_KL, WARNING_KL = 2.0, 0.1

WeightFormat = Literal["int8", "int4", "fp16"]
CachePrecision = Literal["u8", "u4", "f16", "bf16", "f32"]
# No separator and no leading dot, so a name cannot lead out of the folder.
FileName = Annotated[str, Field(pattern=r"^[A-Za-z0-9_][A-Za-z0-9_.-]*$")]


class Record(BaseModel):
    # Unknown fields are ignored, so that a later release can add some without a new format version.
    model_config = ConfigDict(frozen=True, extra="ignore", allow_inf_nan=False, defer_build=True)


class Source(Record):
    """The checkpoint that was converted. A local folder is recorded by its name, never its path."""

    name: str
    hub_id: str | None = None
    revision: str | None = Field(default=None, description="The commit on the Hub.")
    base: str | None = Field(default=None, description="For a LoRA adapter, what it was merged into.")
    licence: str | None = Field(default=None, description="As the Hub names it, from the source's card.")
    licence_name: str | None = Field(default=None, description="Where the licence is `other`.")


class Architecture(Record):
    """The model's shape."""

    model_type: str
    parameters: PositiveInt
    hidden_size: PositiveInt
    vocab_size: PositiveInt = Field(description="The width of the logits.")
    context_length: PositiveInt
    short_context: PositiveInt | None = Field(
        default=None, description="With longrope: a longer sequence uses the long factors at every position."
    )


class Recipe(Record):
    """What was asked of compression. `tensors` says what each tensor got."""

    weights: WeightFormat
    calibration: str | None = Field(
        default=None, description="The text that guided int4, with its hash. Null if there was none."
    )
    max_kl: float | None = Field(default=None, description="The limit that the quality had to meet.")


class TensorInfo(Record):
    """How one weight matrix is stored."""

    name: str
    role: Literal["matmul", "embedding", "tied"]
    rows: PositiveInt
    columns: PositiveInt
    precision: WeightFormat
    group_size: Annotated[int, Field(gt=0, multiple_of=32)] | None = Field(
        description="Columns that share a scale. Null means one scale per row, or none for fp16."
    )
    zero_points: bool
    size: PositiveInt = Field(description="Bytes, with scales and zero points.")

    @property
    def storage(self) -> str:
        if self.precision == "fp16":
            return "fp16"
        return f"{self.precision} " + (f"groups of {self.group_size}" if self.group_size else "per channel")


class LayerKV(Record):
    """The logical shape of one layer's cache."""

    kv_heads: PositiveInt
    key_head_size: PositiveInt
    value_head_size: PositiveInt
    window: PositiveInt | None = Field(description="The sliding window in tokens; null for full attention.")


class DeviceCache(Record):
    """The cache recommended on a kind of device."""

    precision: CachePrecision
    block_size: PositiveInt


class KVGeometry(Record):
    """What the PagedAttention ops need."""

    layers: tuple[LayerKV, ...] = Field(min_length=1)
    devices: dict[str, DeviceCache]


class Tokens(Record):
    """What generation needs beside tokenizer.json."""

    count: PositiveInt = Field(description="Ids from here up to vocab_size are padding, never sampled.")
    stop_ids: tuple[NonNegativeInt, ...]
    special: dict[str, str] = Field(description="The chat template's variables, such as bos_token.")


class Quality(Record):
    """The artifact, run with the default engine settings, against its source in f32."""

    status: Literal["measured", "unmeasured"]
    kl: float | None = Field(default=None, description="Mean KL(source || artifact) per position, in nats.")
    top1_agreement: float | None = None
    perplexity: float | None = None
    source_perplexity: float | None = None
    positions: PositiveInt | None = None
    method: str | None = None
    cpu: str | None = None


class FileInfo(Record):
    """One file's identity."""

    size: NonNegativeInt
    sha256: str = Field(pattern=r"^[0-9a-f]{64}$")


class Manifest(Record):
    """A pagecast artifact's manifest.json."""

    format_version: Literal[1]
    source: Source
    tools: dict[str, str] = Field(description="The versions that wrote the artifact.")
    architecture: Architecture
    recipe: Recipe
    quality: Quality
    tokens: Tokens
    kv: KVGeometry
    layer_boundaries: tuple[str, ...] = Field(
        description="The tensor that carries the hidden state out of each layer, in both graphs."
    )
    tensors: tuple[TensorInfo, ...]
    files: dict[FileName, FileInfo]

    @model_validator(mode="after")
    def _is_consistent(self) -> Self:
        if missing := [name for name in names.REQUIRED_FILES if name not in self.files]:
            raise ValueError(f"files does not list {', '.join(missing)}")
        if max((self.tokens.count - 1, *self.tokens.stop_ids)) >= self.architecture.vocab_size:
            raise ValueError("tokens names an id beyond architecture.vocab_size")
        return self
