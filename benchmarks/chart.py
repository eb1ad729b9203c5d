"""The headline speed-ups as an SVG bar chart."""

import math
from collections.abc import Sequence
from html import escape

from report import relative

# Mid tones on no background, which read on light and dark pages alike.
_TEXT, _FASTER, _SLOWER = "#747c86", "#2f81f7", "#d9732b"
_WIDTH, _LEFT, _RIGHT, _TOP, _STEP = 920, 310, 660, 48, 28


def _text(x: float, y: float, words: str, anchor: str = "start", weight: str = "normal") -> str:
    style = f'text-anchor="{anchor}" font-weight="{weight}"'
    return f'<text x="{x:.1f}" y="{y}" {style}>{escape(words)}</text>'


def draw(bars: Sequence[tuple[str, str, float]]) -> str:
    """Each bar is the work, its best peer, and our time over that peer's."""
    powers = [-math.log10(ratio) for _, _, ratio in bars]
    low, high = math.floor(min(-1, *powers)), math.ceil(max(1, *powers))
    bottom = _TOP + _STEP * len(bars)
    height = bottom + 28

    def x(power: float) -> float:
        return _LEFT + (power - low) / (high - low) * (_RIGHT - _LEFT)

    title = "Speed of onnx-typed against the fastest peer at each task (log scale)"
    parts = [
        f'<svg xmlns="http://www.w3.org/2000/svg" width="{_WIDTH}" height="{height}"'
        f' viewBox="0 0 {_WIDTH} {height}" role="img" fill="{_TEXT}"'
        ' font-family="Helvetica, Arial, sans-serif" font-size="14">',
        f"<title>{title}</title>",
        _text(_WIDTH / 2, 24, title, "middle", "bold"),
    ]
    for power in range(low, high + 1):
        parts.append(
            f'<path d="M{x(power):.1f} {_TOP}V{bottom}" stroke="{_TEXT}"'
            f' stroke-opacity="{0.25 if power else 1}"/>'
        )
        parts.append(_text(x(power), bottom + 18, f"{10.0**power:g}x", "middle"))
    for i, ((work, peer, ratio), power) in enumerate(zip(bars, powers, strict=True)):
        y = _TOP + i * _STEP
        start, end = sorted((x(0), x(power)))
        parts += [
            _text(_LEFT - 14, y + 19, work, "end"),
            f'<rect x="{start:.1f}" y="{y + 5}" width="{end - start:.1f}" height="18"'
            f' fill="{_FASTER if power >= 0 else _SLOWER}"/>',
            _text(_RIGHT + 14, y + 19, f"{relative(ratio)} ({peer})"),
        ]
    return "\n".join([*parts, "</svg>\n"])
