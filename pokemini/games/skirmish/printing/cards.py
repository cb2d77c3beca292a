"""A unit's card."""

from functools import partial

from pokemini.games.skirmish.content.cards import UnitCard
from pokemini.games.skirmish.content.packs import library
from pokemini.games.skirmish.text.card_text import cost_text, effect_text, kind_text, prepared_text
from pokemini.printing.card_sheets import INSIDE, Face, Motif, draw_frame, draw_window
from pokemini.printing.colours import FAINT, QUIET, SLATE, WHITE, rgb
from pokemini.printing.lettering import Run
from pokemini.printing.pen import CENTRE, Box, Pen
from pokemini.printing.type_motifs import OTHER_TYPE, of_type

FIRE = of_type("Fire")
_BACK = Motif("disc", SLATE)
_BODIES = {
    "sharp": Motif("claws", rgb("#9c2f2a")),
    "heavy": Motif("nut", rgb("#55606e")),
    "quick": Motif("chevrons", rgb("#1f6fc4")),
    "long": Motif("target", rgb("#2f8233")),
    "coiled": Motif("disc", rgb("#b3560f")),
    "springy": Motif("waves", rgb("#84409f")),
}
_PICTURE, _STATS, _TRICK = 70.0, 40.0, 62.0


def _draw_stats(pen: Pen, card: UnitCard, row: Box, motif: Motif) -> None:
    numbers = {"ATK": card.atk, "DEF": card.defence, "Move": card.move, "Range": card.range}
    each = row.width / len(numbers)
    for index, (name, number) in enumerate(numbers.items()):
        box = Box(row.x + index * each, row.y, each, row.height).inset(1.5, 3)
        pen.box(box, WHITE, motif.colour, 0.8, 3)
        pen.text(name, (box.centre[0], box.y + 7), 7, QUIET, align=CENTRE)
        pen.text(str(number), (box.centre[0], box.y + 22), 17, bold=True, align=CENTRE)


def _draw(card: UnitCard, pen: Pen) -> None:
    motif, trick = _BODIES.get(card.body.name, OTHER_TYPE), card.trick
    draw_frame(pen, [motif, FIRE] if card.flammable else [motif], card.name, kind_text(card))
    draw_window(pen, INSIDE.band(0, _PICTURE), motif, library().art(card.name))
    _draw_stats(pen, card, INSIDE.band(_PICTURE, _STATS), motif)
    words = [
        Run(trick.name, True, motif.colour.deep),
        Run(f"({cost_text(trick)})", colour=QUIET),
        Run(effect_text(trick)),
        Run(prepared_text(card.body), True),
    ]
    pen.fit(words, INSIDE.band(_PICTURE + _STATS, _TRICK).inset(4, 2), 10.5, CENTRE)
    used = _PICTURE + _STATS + _TRICK
    foot = INSIDE.band(used, INSIDE.height - used)
    pen.line((foot.x, foot.y), (foot.right, foot.y), FAINT)
    notes = [f"Up to {card.width} by {card.length} by {card.height} inches."]
    if card.big:
        notes.append("It blocks sight.")
    if trick.mp:
        notes.append("Keep its MP here, as counters.")
    pen.fit(Run(" ".join(notes), colour=QUIET), foot.inset(6, 1), 7, CENTRE)


def face_of(card: UnitCard) -> Face:
    return Face("unit", card.name, partial(_draw, card), _BACK)
