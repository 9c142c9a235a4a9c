"""A chart of KL against size, as SVG. The base install publishes, and has no plotting library."""

import math
from collections.abc import Sequence
from html import escape
from typing import NamedTuple

import numpy as np

_WIDTH, _HEIGHT = 640, 380
_LEFT, _RIGHT, _TOP, _BOTTOM = 80, 600, 24, 320
_LEAST_KL, _COLOUR = 1e-6, "#1f5fbf"


class Point(NamedTuple):
    label: str
    megabytes: float
    kl: float


def draw_chart(points: Sequence[Point]) -> str:
    """A line through the points, with KL on a logarithmic axis."""
    sizes, logs = [p.megabytes for p in points], [math.log10(max(p.kl, _LEAST_KL)) for p in points]
    margin = 0.1 * (max(sizes) - min(sizes)) or 0.1 * max(sizes)
    across, up = (min(sizes) - margin, max(sizes) + margin), (min(logs) - 0.25, max(logs) + 0.25)

    def x(megabytes: float) -> str:
        return f"{np.interp(megabytes, across, (_LEFT, _RIGHT)):.1f}"

    def y(log: float) -> str:
        return f"{np.interp(log, up, (_BOTTOM, _TOP)):.1f}"

    shapes = [f'<rect width="{_WIDTH}" height="{_HEIGHT}" fill="white"/>']
    for kl in _round_numbers(*up):
        height = y(math.log10(kl))
        shapes.append(f'<path d="M{_LEFT} {height}H{_RIGHT}" stroke="#ddd"/>')
        shapes.append(f'<text x="{_LEFT - 8}" y="{height}" dy="4" text-anchor="end">{kl:g}</text>')
    step = _round_numbers(math.log10((across[1] - across[0]) / 7), math.log10(across[1] - across[0]))[0]
    for tick in np.arange(max(0, math.ceil(across[0] / step)), across[1] / step) * step:
        shapes.append(f'<path d="M{x(tick)} {_TOP}V{_BOTTOM}" stroke="#ddd"/>')
        shapes.append(f'<text x="{x(tick)}" y="{_BOTTOM + 20}">{tick:,.6g}</text>')
    places = [(x(size), y(log)) for size, log in zip(sizes, logs, strict=True)]
    line = " ".join(map(",".join, places))
    shapes.append(f'<polyline points="{line}" fill="none" stroke="{_COLOUR}" stroke-width="2"/>')
    for point, (left, top) in zip(points, places, strict=True):
        shapes.append(f'<circle cx="{left}" cy="{top}" r="4" fill="{_COLOUR}"/>')
        shapes.append(
            f'<text x="{left}" y="{top}" dx="6" dy="-8" text-anchor="start">{escape(point.label)}</text>'
        )
    shapes.append(f'<text x="{(_LEFT + _RIGHT) // 2}" y="{_HEIGHT - 14}">MB of weights</text>')
    shapes.append(f'<text transform="translate(18 {(_TOP + _BOTTOM) // 2}) rotate(-90)">KL in nats</text>')
    return "\n".join(
        [
            f'<svg xmlns="http://www.w3.org/2000/svg" width="{_WIDTH}" height="{_HEIGHT}" '
            f'viewBox="0 0 {_WIDTH} {_HEIGHT}" font-family="sans-serif" font-size="13" text-anchor="middle">',
            *shapes,
            "</svg>\n",
        ]
    )


def _round_numbers(low: float, high: float) -> list[float]:
    """1, 2 and 5 times the powers of ten, whose logarithms are within these bounds."""
    numbers = (
        digit * 10.0**power for power in range(math.floor(low), math.ceil(high)) for digit in (1, 2, 5)
    )
    return [number for number in numbers if low <= math.log10(number) <= high]
