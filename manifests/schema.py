"""The manifest: all that is known about an artifact without opening its graph."""

import contextlib
from collections.abc import Mapping
from typing import Annotated, Final, Literal, Self

from pydantic import Field, ValidationError, model_validator

from pagecast.manifests import names
from pagecast.manifests.geometry import KVGeometry
from pagecast.manifests.preprocessing import Preprocessing
from pagecast.manifests.records import INT64_LIMIT, NonNegativeInt, PositiveInt, Record
from pagecast.manifests.reply_format import ReplyFormat
from pagecast.manifests.weight_formats import ENCODINGS, StoredFormat, WeightFormat

FORMAT_VERSION: Final = 6
"""The newest that this release reads. An artifact gets the oldest that can describe it."""

Pooling = Literal["cls", "lasttoken", "max", "mean", "mean_sqrt_len_tokens", "weightedmean"]
TensorRole = Literal["matmul", "embedding", "tied"]
# No separator and no leading dot, so a name cannot lead out of the folder.
FileName = Annotated[str, Field(pattern=r"^[A-Za-z0-9_][A-Za-z0-9_.-]*$")]


class Source(Record):
    """The checkpoint that was converted. A local folder is recorded by its name, never its path."""

    name: str
    hub_id: str | None = None
    revision: str | None = Field(default=None, description="The commit on the Hub.")
    base: str | None = Field(default=None, description="For a LoRA adapter, what it was merged into.")
    licence: str | None = Field(default=None, description="As the Hub names it, from the source's card.")
    licence_name: str | None = Field(default=None, description="Where the licence is `other`.")
    left_out: tuple[str, ...] = Field(
        default=(), description="What the source reads and the artifact does not, such as audio."
    )
    quantization: str | None = Field(
        default=None, description="How a quantised source was stored, such as `GGUF Q4_K_M`."
    )
    kept_matrices: NonNegativeInt | None = Field(
        default=None, description="How many of a quantised source's matrices kept their integers."
    )
    head_sha256: str | None = Field(
        default=None, description="Of the LM head's rows in f32, if the source has them in floats."
    )


class Architecture(Record):
    """The model's shape."""

    model_type: str
    parameters: PositiveInt
    hidden_size: PositiveInt
    vocab_size: PositiveInt = Field(
        description="The width of the logits, or an encoder's rows of embeddings."
    )
    context_length: PositiveInt
    short_context: PositiveInt | None = Field(
        default=None, description="With longrope: a longer sequence uses the long factors at every position."
    )


class Recipe(Record):
    """What was asked of compression. `tensors` says what each tensor got."""

    weights: WeightFormat = Field(description="int4 also stands for a mix of widths.")
    calibration: str | None = Field(
        default=None, description="The text that guided rounding, with its hash. Null if there was none."
    )
    max_kl: float | None = Field(default=None, description="The limit that the quality had to meet.")
    max_mb: float | None = Field(default=None, description="The limit on the weights, in millions of bytes.")

    @property
    def name(self) -> str:
        """Such as int8, 900mb or kl0.03. It names a folder or a branch, among others of the source."""
        if self.max_mb:
            return f"{self.max_mb:.12g}mb"
        return f"kl{self.max_kl:.12g}" if self.max_kl and self.weights == "int4" else self.weights


class Estimate(Record):
    """The KL that another `max_mb` would be likely to give."""

    mb: float
    kl: float


class StoredMatrix(Record):
    """How one weight matrix is stored, all of which its graph shows too."""

    name: str
    rows: PositiveInt
    columns: PositiveInt
    experts: PositiveInt | None = Field(
        default=None, description="For a stack with one such matrix for each expert or head, their number."
    )
    precision: StoredFormat
    group_size: Annotated[PositiveInt, Field(multiple_of=32)] | None = Field(
        description="Columns that share a scale. Null means one scale per row, or none for fp16."
    )
    zero_points: bool
    rotation: PositiveInt | None = Field(
        default=None, description="Each run of so many columns is stored times Sylvester's Hadamard matrix."
    )
    size: PositiveInt = Field(description="Bytes, with scales and zero points.")

    @property
    def kernel_group(self) -> int | None:
        """The group size that the native kernels use for this matrix, or None if they do not cover it."""
        return ENCODINGS[self.precision].group_for(self.group_size or self.columns)

    @property
    def storage(self) -> str:
        if not ENCODINGS[self.precision].has_scales:
            return self.precision
        return f"{self.precision} " + (f"groups of {self.group_size}" if self.group_size else "per channel")


class TensorInfo(StoredMatrix):
    """One weight matrix: how it is stored, and what it is for."""

    role: TensorRole = Field(description="Whether it is multiplied by, has its rows looked up, or both.")
    router: bool | None = Field(
        default=None, description="Whether it chooses an MoE layer's experts. If null, its name says so."
    )

    @property
    def is_router(self) -> bool:
        return names.is_router_module(self.name) if self.router is None else self.router

    @property
    def is_native(self) -> bool:
        """Whether the native kernels, when they run, read this matrix."""
        return self.role != "embedding" and self.kernel_group is not None


class NgramHash(Record):
    """How a token and those before it choose rows of a table of n-gram embeddings.

    Each token is multiplied by the multiplier for its distance. A head combines the first `order` products by
    exclusive or, and takes that modulo its size, plus its offset.
    """

    multipliers: tuple[PositiveInt, ...] = Field(min_length=1, max_length=16)
    orders: tuple[PositiveInt, ...]
    sizes: tuple[PositiveInt, ...]
    offsets: tuple[NonNegativeInt, ...]
    boundary_id: NonNegativeInt = Field(
        description="It stands for all that comes before it, or before the start."
    )

    @model_validator(mode="after")
    def _is_consistent(self) -> Self:
        if not len(self.orders) == len(self.sizes) == len(self.offsets) > 0:
            raise ValueError("each head needs an order, a size and an offset")
        if max(self.orders) > len(self.multipliers):
            raise ValueError("an order is beyond the multipliers")
        return self


class Tokens(Record):
    """What generation needs beside tokenizer.json."""

    count: PositiveInt = Field(description="Ids from here up to vocab_size are padding, never sampled.")
    stop_ids: tuple[NonNegativeInt, ...]
    special: dict[str, str] = Field(description="The chat template's variables, such as bos_token.")
    reply_formats: dict[str, ReplyFormat] = Field(
        default_factory=dict,
        description="By the file name of each chat template and a revision. Any other is found at load.",
    )


class Sampling(Record):
    """The sampling settings that the source's generation_config.json states. Null where it states none."""

    temperature: float | None = Field(default=None, ge=0, le=1e6, description="0 is greedy decoding.")
    top_p: float | None = Field(default=None, gt=0, le=1)
    top_k: int | None = Field(default=None, ge=-1, lt=INT64_LIMIT, description="0 or -1 sets no limit.")
    min_p: float | None = Field(default=None, ge=0, le=1)
    repetition_penalty: float | None = Field(default=None, ge=1e-6, le=1e6)

    @classmethod
    def from_generation_config(cls, config: Mapping[str, object]) -> Self:
        """The settings in a parsed generation_config.json, less any value that a request could not give."""
        valid: dict[str, object] = {}
        for name in cls.model_fields:
            value = config.get(name)
            if isinstance(value, int | float) and not isinstance(value, bool):
                with contextlib.suppress(ValidationError):
                    valid[name] = getattr(cls.model_validate({name: value}), name)
        if config.get("do_sample") is False:
            valid["temperature"] = 0.0
        elif config.get("do_sample") is True and not valid.keys() - {"repetition_penalty"}:
            valid["temperature"] = 1.0  # nothing else would record that the model samples
        return cls.model_validate(valid)


class Encoder(Record):
    """How an embedding model or a reranker reads texts. Its length limit is the context length."""

    task: Literal["embed", "rerank"]
    dimensions: PositiveInt = Field(description="The length of an embedding. A reranker gives one score.")
    pooling: tuple[Pooling, ...] = Field(min_length=1, description="As sentence-transformers names them.")
    pools_prompt: bool = Field(description="Whether a prompt's tokens count in pooling.")
    normalized: bool = Field(description="Whether embeddings have unit length.")
    prompts: dict[str, str] = Field(description="Texts that can be put in front of an input, by name.")
    default_prompt: str | None = Field(description="The name of the one that is used unless another is.")
    truncation_side: Literal["left", "right"]
    unpositioned_id: NonNegativeInt | None = Field(
        description="A token that is skipped when positions are counted, as RoBERTa's padding token is."
    )


class Vision(Record):
    """The vision encoder with its projector, and what the decoder does with their features."""

    model_type: str = Field(description="That of the whole source.")
    parameters: PositiveInt
    preprocessing: Preprocessing
    token_id: NonNegativeInt = Field(description="Each of these in a prompt takes a row of features.")
    lookup_id: NonNegativeInt | None = Field(
        default=None, description="What per-layer embeddings look up in its place, if not the token itself."
    )
    deep_layers: Annotated[int, Field(ge=0, le=64)] = Field(
        default=0, description="After each of so many first layers, one more part of the row is added."
    )
    position_axes: tuple[Literal[0, 1, 2], ...] = Field(
        default=(), description="For each RoPE frequency, whether it counts time, rows or columns."
    )
    bidirectional: Literal["none", "sliding", "all"] = Field(
        default="none", description="The layers in which an image's tokens also attend to its later ones."
    )
    tensors: tuple[TensorInfo, ...] = ()

    @property
    def is_bidirectional(self) -> bool:
        """Whether an image's tokens attend both ways in any layer, and so must be computed in one chunk."""
        return self.bidirectional != "none"

    def looks_ahead(self, window: int | None) -> bool:
        """Whether an image's tokens attend both ways in a layer with this window."""
        return self.bidirectional == "all" or (self.bidirectional == "sliding" and window is not None)


class DraftHead(Record):
    """A small network that drafts from a model's hidden states. It has files of its own."""

    parameters: PositiveInt
    reads: Literal["lm_head_input", "last_layer_output"] = Field(description="Which hidden state it takes.")
    hidden_size: PositiveInt = Field(description="That state's width.")
    embedding_size: PositiveInt = Field(
        description="The width of the model's embeddings, which it takes too."
    )
    shares_cache: bool = Field(
        default=False, description="Whether each layer reads the model's last cache with the same window."
    )
    kv: KVGeometry
    tensors: tuple[TensorInfo, ...]

    @model_validator(mode="after")
    def _is_consistent(self) -> Self:
        if not self.kv.attention:
            raise ValueError("a draft head needs a layer with attention")
        return self


class ImageQuality(Record):
    """The comparison on replies to pictures."""

    kl: float = Field(description="The mean over the replies' positions, in nats.")
    top1_agreement: float
    positions: PositiveInt
    method: str


class LongQuality(Record):
    """The comparison on one long passage, which shows what goes wrong only in a long context."""

    tokens: PositiveInt = Field(description="The passage's length.")
    kl: float | None = Field(default=None, description="The mean over its last positions, in nats.")
    top1_agreement: float | None = None
    cosine: float | None = Field(default=None, description="Of its embedding to the source's.")
    score_error: float | None = Field(default=None, description="A reranker's absolute error.")
    method: str | None = None


class Quality(Record):
    """The artifact, run with the default engine settings, against its source in f32."""

    status: Literal["measured", "unmeasured"]
    kl: float | None = Field(default=None, description="Mean KL(source || artifact) per position, in nats.")
    top1_agreement: float | None = None
    perplexity: float | None = None
    source_perplexity: float | None = None
    cosine: float | None = Field(default=None, description="An embedding's mean cosine to the source's.")
    least_cosine: float | None = None
    score_error: float | None = Field(default=None, description="A reranker's mean absolute error.")
    score_spread: float | None = Field(default=None, description="The deviation of the source's scores.")
    positions: PositiveInt | None = None
    method: str | None = None
    cpu: str | None = None
    long: LongQuality | None = Field(
        default=None, description="Null if the other texts fill the context, or if none was measured."
    )

    images: ImageQuality | None = Field(default=None, description="Null if none was measured.")

    @property
    def worst_kl(self) -> float | None:
        """The highest of the figures, which is what a limit applies to."""
        figures = self.kl, *(part.kl for part in (self.long, self.images) if part)
        return max((kl for kl in figures if kl is not None), default=None)


class Fallback(Record):
    """The matrices that were stored in fp16, because the model was past the warning limit without that."""

    matrices: tuple[str, ...]
    before: Quality = Field(description="What was measured while they were still quantised.")


class FileInfo(Record):
    """One file's identity."""

    size: NonNegativeInt
    sha256: str = Field(pattern=r"^[0-9a-f]{64}$")


class WeightsPart(Record):
    """One file of a large model's matrices."""

    file: FileName
    layers: tuple[NonNegativeInt, ...] = Field(description="Those that cannot run without it.")


class Manifest(Record):
    """A pagecast artifact's manifest.json."""

    format_version: Literal[1, 2, 3, 4, 5, 6]
    source: Source
    tools: dict[str, str] = Field(description="The versions that wrote the artifact.")
    architecture: Architecture
    recipe: Recipe
    quality: Quality
    fallback: Fallback | None = Field(default=None, description="Null unless int8 measured badly.")
    nearby: tuple[Estimate, ...] = Field(default=(), description="For a mix of widths, a few other sizes.")
    tokens: Tokens
    sampling: Sampling | None = Field(
        default=None, description="If null, the artifact's own generation_config.json has the settings."
    )
    encoder: Encoder | None = Field(default=None, description="Null for a model that generates text.")
    vision: Vision | None = Field(default=None, description="Null for a model that reads no images.")
    draft_head: DraftHead | None = Field(
        default=None, description="The model's MTP head or, in an assistant's artifact, all that there is."
    )
    kv: KVGeometry
    ngrams: tuple[NgramHash, ...] = Field(default=(), description="One for each `ngram_ids` input.")
    layer_boundaries: tuple[str, ...] = Field(
        description="The tensor that carries the hidden state out of each layer, in both graphs."
    )
    tensors: tuple[TensorInfo, ...]
    weights_parts: tuple[WeightsPart, ...] = Field(
        default=(), description="The graphs' offsets count through these, and then openvino_model.bin."
    )
    files: dict[FileName, FileInfo]

    @property
    def is_assistant(self) -> bool:
        """Whether it is a draft head alone, for a model that has an artifact of its own."""
        return bool(self.draft_head and self.draft_head.shares_cache)

    @property
    def graph(self) -> str:
        """The file of the graph that the runtime runs."""
        return names.PACKED_GRAPH if self.encoder else names.PAGED_GRAPH

    @property
    def result_width(self) -> int:
        """The values in a row of the graph's result: logits, an embedding or a score."""
        return self.encoder.dimensions if self.encoder else self.architecture.vocab_size

    @property
    def task(self) -> Literal["generate", "embed", "rerank"]:
        return self.encoder.task if self.encoder else "generate"

    @property
    def purpose(self) -> str:
        """Completes "This is", in an error about asking a model for what it cannot do."""
        if self.is_assistant:
            return "an assistant, which only drafts for another model"
        return {
            "generate": "a model that generates text",
            "embed": "an embedding model",
            "rerank": "a reranker",
        }[self.task]

    @property
    def standard_graph(self) -> str:
        return names.STATEFUL_GRAPH if names.STATEFUL_GRAPH in self.files else names.STANDARD_GRAPH

    @property
    def weights_files(self) -> list[str]:
        return [] if self.is_assistant else [*(part.file for part in self.weights_parts), names.WEIGHTS]

    @property
    def all_tensors(self) -> tuple[TensorInfo, ...]:
        """With those of any vision encoder and draft head."""
        return self.tensors + tuple(
            t for part in (self.vision, self.draft_head) if part for t in part.tensors
        )

    @property
    def weights_bytes(self) -> int:
        """The size of the weights files, with those of any vision encoder and draft head."""
        files = [
            *self.weights_files,
            *[names.VISION_WEIGHTS] * bool(self.vision),
            *[names.DRAFT_WEIGHTS] * bool(self.draft_head),
        ]
        return sum(self.files[name].size for name in files)

    def files_for(self, layers: range | None) -> dict[str, FileInfo]:
        """The files that running these layers takes, or all of them."""
        if layers is None:
            return self.files
        others = {part.file for part in self.weights_parts if not any(i in layers for i in part.layers)}
        others.add(names.DRAFT_WEIGHTS)  # stages do not draft
        return {name: file for name, file in self.files.items() if name not in others}

    @model_validator(mode="after")
    def _is_consistent(self) -> Self:
        graphs = (
            [self.graph] if self.encoder else [] if self.is_assistant else [self.graph, self.standard_graph]
        )
        graphs += [names.DRAFT_GRAPH, names.DRAFT_STANDARD_GRAPH, names.DRAFT_WEIGHTS] * bool(self.draft_head)
        vision_files = (names.VISION_GRAPH, names.VISION_WEIGHTS) if self.vision else ()
        required = (*graphs, *self.weights_files, *vision_files, names.TOKENIZER)
        if missing := [name for name in required if name not in self.files]:
            raise ValueError(f"files does not list {', '.join(missing)}")
        if self.ngrams and not self.kv.state_bytes:
            raise ValueError("ngrams needs a recurrent layer, beside whose state the last tokens are kept")
        image_ids = (self.vision.token_id, self.vision.lookup_id or 0) if self.vision else ()
        if max((self.tokens.count - 1, *self.tokens.stop_ids, *image_ids)) >= self.architecture.vocab_size:
            raise ValueError("tokens or vision names an id beyond architecture.vocab_size")
        return self
