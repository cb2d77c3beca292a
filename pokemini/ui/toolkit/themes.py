"""The other themes, as changes to the dark one's colours, so that a new tone needs only one."""

import colorsys
from functools import cache
from itertools import pairwise

from rich.color import Color, ColorType
from rich.color_triplet import ColorTriplet

from pokemini.runtime.settings import Theme

_DARK, _PAPER = ColorTriplet(0x11, 0x12, 0x15), ColorTriplet(0xFB, 0xFB, 0xFC)
_SOFTENING = 0.8  # at the dark theme's full contrast, every ink on paper would look black
_ON_PAPER = {7: 0, 15: 0, **{bright: bright - 8 for bright in range(9, 15)}}  # of the terminal's own sixteen
# Hues in degrees. Reds go to orange and greens to cyan, which those who confuse the two can tell apart.
_HUES = ((0, 28), (20, 34), (50, 52), (75, 170), (160, 184), (200, 205), (330, 325), (360, 345))
_WITHOUT_GREEN = {2: 6, 10: 14}


def luminance(colour: ColorTriplet) -> float:
    linear = [part / 12.92 if part <= 0.04045 else ((part + 0.055) / 1.055) ** 2.4 for part in colour.normalized]
    return float(0.2126 * linear[0] + 0.7152 * linear[1] + 0.0722 * linear[2])


def _with_luminance(hue: float, saturation: float, wanted: float) -> ColorTriplet:
    low, high = 0.0, 1.0
    for _ in range(12):
        found = ColorTriplet(*(round(255 * part) for part in colorsys.hls_to_rgb(hue, (low + high) / 2, saturation)))
        low, high = ((low + high) / 2, high) if luminance(found) < wanted else (low, (low + high) / 2)
    return found


def _on_paper(colour: ColorTriplet) -> ColorTriplet:
    """The same hue, standing out from paper as it did from the dark."""
    hue, _, saturation = colorsys.rgb_to_hls(*colour.normalized)
    contrast = (luminance(colour) + 0.05) / (luminance(_DARK) + 0.05)
    return _with_luminance(hue, saturation, (luminance(_PAPER) + 0.05) / max(1.0, contrast) ** _SOFTENING - 0.05)


def _without_red_and_green(colour: ColorTriplet) -> ColorTriplet:
    hue, _, saturation = colorsys.rgb_to_hls(*colour.normalized)
    (start, first), (end, last) = next(pair for pair in pairwise(_HUES) if pair[1][0] >= 360 * hue)
    moved = first + (last - first) * (360 * hue - start) / (end - start)
    return _with_luminance(moved / 360, saturation, luminance(colour))


@cache
def themed(colour: Color | None, theme: Theme) -> Color | None:
    if colour is None or colour.is_default or theme is Theme.DARK:
        return colour
    if colour.type is ColorType.STANDARD and colour.number is not None:
        changes = _ON_PAPER if theme is Theme.LIGHT else _WITHOUT_GREEN
        return Color.from_ansi(changes.get(colour.number, colour.number))
    return Color.from_triplet((_on_paper if theme is Theme.LIGHT else _without_red_and_green)(colour.get_truecolor()))
