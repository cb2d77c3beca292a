"""The drawings that stand for chips."""

from collections.abc import Collection, Sequence
from functools import partial

from pokemini.core.art import pixels_of
from pokemini.core.text import Line
from pokemini.games.journey.content.cards import Chip
from pokemini.games.journey.content.packs import Library
from pokemini.games.journey.rules.state import State
from pokemini.games.journey.text import card_text
from pokemini.ui.toolkit import pictures
from pokemini.ui.toolkit.layout import quiet
from pokemini.ui.toolkit.picture_rows import in_rows, largest_picture

PORTRAIT_ROWS = 8
_BACK = "..xxxx.. .xooxxx. xoxxxxxx xxxssxxx xxxssxxx xxxxxxxs .xxxxxs. ..ssss.."
_SMALL_BACK = ".xxxx. xoxxxx xxssxx xxssxx xxxxxs .ssss."


def picture(chip: Chip, width: int, height: int, mirror: bool = False) -> Sequence[Line]:
    return largest_picture(Library.current().art(chip.name), f"chip-{chip.colour}", width, height, mirror)


def title(name: str) -> str:
    """The miniature's own name."""
    return art.title if (art := Library.current().art(name)) else ""


def facedown(colour: str, width: int) -> Sequence[Line]:
    return pictures.picture(
        pixels_of(_BACK if width >= 8 else _SMALL_BACK, {"x": colour, "o": "#ffffff", "s": "faint"})
    )


def line_up(state: State, names: Sequence[str], width: int, height: int, down: Collection[str] = ()) -> list[Line]:
    captions = (quiet(name) if name in down else card_text.chip_name(state.kit, name) for name in names)
    drawers = (partial(picture, state.kit.chip[name]) for name in names)
    return in_rows(list(zip(drawers, captions, strict=True)), width, height)
