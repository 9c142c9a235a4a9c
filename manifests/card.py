"""The README.md inside an artifact, and how to tell whether someone has edited it."""

import hashlib
import re
from pathlib import Path
from typing import Literal

from pagecast.manifests import names
from pagecast.manifests.errors import ArtifactError
from pagecast.manifests.schema import DraftHead, Fallback, LongQuality, Quality, Vision
from pagecast.manifests.text import decode_text
from pagecast.manifests.verdict import judge

MODEL_INDEX = "model-index"
"""The key of a card's metadata under which the Hub finds evaluation results."""
_SEAL = re.compile(r"<!-- pagecast (generated|uploaded) \w+ -->")


def describe_quality(quality: Quality) -> str:
    parts = [_describe_short(quality), *([_describe_long(quality.long)] if quality.long else [])]
    if images := quality.images:
        parts.append(f"with images, KL {images.kl:.4f} nats, top-1 agreement {images.top1_agreement:.1%}")
    return "; ".join(parts)


def describe_vision(vision: Vision) -> str:
    size = vision.preprocessing.token_size
    return f"an encoder of {vision.parameters:,} parameters gives a token for each {size} by {size} pixels"


def describe_draft_head(head: DraftHead) -> str:
    megabytes = sum(tensor.size for tensor in head.tensors) / 1e6
    return f"{head.parameters:,} parameters in {megabytes:,.1f} MB guess tokens ahead, for the model to check"


def describe_fallback(fallback: Fallback) -> str:
    count = len(fallback.matrices)
    what = "1 matrix is" if count == 1 else f"{count} matrices are"
    return f"{what} stored in fp16, because without that {judge(fallback.before).reason}"


def _describe_long(long: LongQuality) -> str:
    figures = {
        "KL {:.4f} nats": long.kl,
        "top-1 agreement {:.1%}": long.top1_agreement,
        "cosine {:.5f}": long.cosine,
        "the score differs by {:.2g}": long.score_error,
    }
    known = (form.format(figure) for form, figure in figures.items() if figure is not None)
    return ", ".join([f"at {long.tokens:,} tokens", *known])


def _describe_short(quality: Quality) -> str:
    if quality.cosine is not None and quality.least_cosine is not None:
        return f"cosine {quality.cosine:.5f} on average, and {quality.least_cosine:.5f} at least"
    if quality.score_error is not None and quality.score_spread is not None:
        return (
            f"scores differ by {quality.score_error:.2g} on average, and spread by {quality.score_spread:.2g}"
        )
    if None in (quality.kl, quality.top1_agreement, quality.perplexity, quality.source_perplexity):
        return "not measured"
    return (
        f"KL {quality.kl:.4f} nats, top-1 agreement {quality.top1_agreement:.1%}, "
        f"perplexity {quality.perplexity:.2f} (source {quality.source_perplexity:.2f})"
    )


def seal(card: str, origin: Literal["generated", "uploaded"]) -> str:
    """End the card with a comment that holds its hash."""
    text = _SEAL.sub("", card.replace("\r\n", "\n")).strip()
    return f"{text}\n\n<!-- pagecast {origin} {hashlib.sha256(text.encode()).hexdigest()[:16]} -->\n"


def card_state(card: str) -> Literal["generated", "uploaded", "edited"]:
    text = card.replace("\r\n", "\n").strip()
    if text == seal(card, "generated").strip():
        return "generated"
    return "uploaded" if text == seal(card, "uploaded").strip() else "edited"


def read_card(folder: Path) -> str | None:
    path = folder / names.CARD
    try:
        return decode_text(path.read_bytes())
    except FileNotFoundError:
        return None
    except (OSError, UnicodeError):
        raise ArtifactError(f"{path} cannot be read as text. Save it as UTF-8, or delete it.") from None
