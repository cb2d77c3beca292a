"""What a panel writes for a change must leave the terminal as a whole repaint would."""

import random

import pyte
import pytest
from rich.console import Console

from pokemini.core.text import Span
from pokemini.ui.toolkit.drawn_row import DrawnRow
from pokemini.ui.toolkit.styles import Depth, Look

WIDTH = 24
TEXTS = ("", " ", "ab", "▀▀", "≋ ", "漢字", "a\x1bb", "wide words")
TONES = ("", "quiet", "strong under", "fill-red", "on-water water", "ink:#ff0000 ground:#00ff00")


def shown(codes):
    screen = pyte.Screen(WIDTH + 1, 1)
    pyte.Stream(screen).feed(codes)
    return [screen.buffer[0][x] for x in range(WIDTH + 1)]


@pytest.mark.parametrize("look", [*map(Look, Depth), Look(ascii=True)])
def test_the_changes_alone_draw_the_new_row(look):
    rng, console = random.Random(1), Console(color_system="truecolor")
    spans = [Span(rng.choice(TEXTS), rng.choice(TONES)) for _ in range(7)]
    for _ in range(100):
        old = DrawnRow(spans, WIDTH)
        spans[rng.randrange(7)] = Span(rng.choice(TEXTS), rng.choice(TONES))
        new = DrawnRow(spans, WIDTH)
        parts = (new.codes(look, *stretch) for stretch in new.changes_from(old))
        sent = "".join(f"\x1b[1;{start + 1}H{codes}" for start, codes in parts)

        assert shown(f"{old.strip(look).render(console)}{sent}\x1b[1;{WIDTH + 1}H|") == shown(
            f"{new.strip(look).render(console)}|"
        )
