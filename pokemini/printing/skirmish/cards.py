"""A unit's card."""

from functools import partial

from pokemini.printing.card_sheets import PANEL, Face, Motif, draw_frame
from pokemini.printing.colours import FAINT, QUIET, SLATE, WHITE, rgb
from pokemini.printing.lettering import Run
from pokemini.printing.pen import CENTRE, Box, Pen
from pokemini.printing.type_motifs import OTHER_TYPE, of_type
from pokemini.skirmish.cards import UnitCard
from pokemini.skirmish.wording import cost_text, effect_text, kind_text

FIRE = of_type("Fire")
_BACK = Motif("disc", SLATE)
_BODIES = {
    "sharp": Motif("claws", rgb("#9c2f2a")),
    "heavy": Motif("nut", rgb("#55606e")),
    "quick": Motif("chevrons", rgb("#1f6fc4")),
    "long": Motif("target", rgb("#2f8233")),
    "springy": Motif("waves", rgb("#84409f")),
}
_INSIDE = PANEL.inset(3.5, 3)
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
    window = _INSIDE.band(0, _PICTURE)
    pen.sunburst(window, motif.colour.paler(0.3), 3)
    pen.medal(motif.emblem, window.centre, 36 if pen.ink_saving else 54, motif.colour)
    _draw_stats(pen, card, _INSIDE.band(_PICTURE, _STATS), motif)
    words = [
        Run(trick.name, True, motif.colour.deep),
        Run(f"({cost_text(trick)})", colour=QUIET),
        Run(effect_text(trick)),
    ]
    pen.fit(words, _INSIDE.band(_PICTURE + _STATS, _TRICK).inset(4, 2), 10.5, CENTRE)
    used = _PICTURE + _STATS + _TRICK
    foot = _INSIDE.band(used, _INSIDE.height - used)
    pen.line((foot.x, foot.y), (foot.right, foot.y), FAINT)
    notes = [f"Up to {card.width} by {card.length} by {card.height} inches."]
    notes += ["It blocks sight."] * card.big + ["Keep its MP here, as counters."] * bool(trick.mp)
    pen.fit(Run(" ".join(notes), colour=QUIET), foot.inset(6, 1), 7, CENTRE)


def face_of(card: UnitCard) -> Face:
    return Face("unit", card.name, partial(_draw, card), _BACK)
