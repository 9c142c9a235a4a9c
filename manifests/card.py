"""The README.md inside an artifact, and how to tell whether someone has edited it."""

import hashlib
import re
from pathlib import Path
from typing import Literal

from pagecast.manifests import names
from pagecast.manifests.errors import ArtifactError
from pagecast.manifests.schema import Quality
from pagecast.manifests.text import decode_text

_SEAL = re.compile(r"<!-- pagecast (generated|uploaded) \w+ -->")


def describe_quality(quality: Quality) -> str:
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
