"""Draws latency against load as an SVG picture."""

import math
from statistics import median

from bench.speed.figures import Curves

_LEFT, _RIGHT, _TOP, _BOTTOM = 64, 700, 48, 340
_COLOURS = ("#6b7280", "#d55e00", "#0072b2")
_DECADES = 3  # from 1 ms to 1 s


def drawing(curves: Curves) -> str:
    """The median of the rounds at each load, with a bar over their range."""
    most = max(rate for curve in curves.values() for rate in curve)
    step = 10 ** math.floor(math.log10(most))
    step = step // 2 if most < 5 * step else step

    def x(rate: float) -> int:
        return round(_LEFT + (_RIGHT - _LEFT) * rate / most)

    def y(ms: float) -> int:
        height = min(math.log10(max(ms, 1)), _DECADES) / _DECADES
        return round(_BOTTOM - (_BOTTOM - _TOP) * height)

    title = "Milliseconds until the opponent sees a move, 99th percentile"
    parts = [
        '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 740 400" role="img" '
        'font-family="sans-serif" font-size="13">',
        f"<title>{title}</title>",
        '<rect width="740" height="400" fill="#fff"/>',
        _text(_LEFT, 26, title, "start"),
        _text((_LEFT + _RIGHT) // 2, 386, "moves a second, in all", "middle"),
    ]
    for ms in (10**decade for decade in range(_DECADES + 1)):
        parts.append(f'<path d="M{_LEFT} {y(ms)}H{_RIGHT}" stroke="#ddd"/>')
        parts.append(_text(_LEFT - 8, y(ms) + 4, f"{ms:,}{'+' * (y(ms) == _TOP)}", "end"))
    parts += [_text(x(rate), 360, f"{rate:,}", "middle") for rate in range(0, most + 1, step)]
    for row, ((name, curve), colour) in enumerate(zip(curves.items(), _COLOURS, strict=False)):
        points = []
        for rate, values in sorted(curve.items()):
            across, down = x(rate), y(median(values))
            points.append(f"{across},{down}")
            bar = f"M{across} {y(min(values))}V{y(max(values))}"
            parts.append(f'<path d="{bar}" stroke="{colour}" opacity=".5"/>')
            parts.append(f'<circle cx="{across}" cy="{down}" r="3.5" fill="{colour}"/>')
        line = f'points="{" ".join(points)}" fill="none" stroke="{colour}" stroke-width="2"'
        parts.append(f"<polyline {line}/>")
        parts.append(_text(_RIGHT, _BOTTOM - 48 + 18 * row, f"● {name}", "end", colour))
    return "\n".join([*parts, "</svg>", ""])


def _text(x: int, y: int, words: str, anchor: str, colour: str = "#222") -> str:
    return f'<text x="{x}" y="{y}" text-anchor="{anchor}" fill="{colour}">{words}</text>'
