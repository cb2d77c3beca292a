"""Attacks as a small table, for a Pokémon's card and a TM's."""

from typing import NamedTuple

from pokemini.games.arena.content.cards import Attack, Card
from pokemini.games.arena.text.card_text import rules_text
from pokemini.printing.colours import BLACK, QUIET
from pokemini.printing.lettering import SMALLEST, Paragraph, Run, checked, width_of, wrapped
from pokemini.printing.pen import CENTRE, RIGHT, Box, Pen
from pokemini.printing.type_motifs import of_type

HEADINGS_HEIGHT = 8.0
_COLUMN, _BADGE = 15.0, 11.5


def card_text(card: Card) -> list[Run]:
    """Its rules, and then whatever its pack says of it."""
    return [Run(rules_text(card)), Run(card.text, colour=QUIET)]


class AttackRow(NamedTuple):
    attack: Attack
    name: Paragraph
    kind: str  # empty if it has no room beside the name, and so opens the text
    text: Paragraph

    @property
    def height(self) -> float:
        return self.name.height + 0.5 + self.text.height


def attack_row(attack: Attack, size: float, max_width: float) -> AttackRow:
    kind, beside = checked(f"{attack.type}, {attack.kind}"), max_width - _BADGE - 3 * _COLUMN
    name = wrapped([Run(attack.name, True)], size + 1.5 if len(attack.name) < 20 else SMALLEST, beside)
    if width_of(checked(attack.name), name.size, True) + 3 + width_of(kind, SMALLEST) <= beside:
        return AttackRow(attack, name, kind, wrapped(card_text(attack), size, max_width))
    return AttackRow(attack, name, "", wrapped([Run(f"{kind}.", colour=QUIET), *card_text(attack)], size, max_width))


def _column(box: Box, index: int) -> Box:
    return Box(box.right - (3 - index) * _COLUMN, box.y, _COLUMN, box.height)


def draw_headings(pen: Pen, box: Box) -> None:
    band = box.band(0, HEADINGS_HEIGHT)
    pen.text("ATTACK", (band.x, band.centre[1]), SMALLEST, QUIET, True)
    for index, heading in enumerate(("PP", "DMG", "RNG")):
        pen.text(heading, _column(band, index).centre, SMALLEST, QUIET, True, CENTRE)


def draw_attack(pen: Pen, row: AttackRow, box: Box) -> None:
    attack, title = row.attack, box.band(-0.5, row.name.height + 0.5)
    emblem, colour = of_type(attack.type)
    pen.badge(emblem, (box.x + 4.5, title.centre[1]), min(9, title.height), colour)
    pen.paragraph(row.name, (box.x + _BADGE, box.y))
    if row.kind:
        pen.text(row.kind, (_column(title, 0).x, title.centre[1] + 0.4), SMALLEST, QUIET, align=RIGHT)
    numbers = (attack.pp, attack.damage or "–", attack.range if attack.on_foe else "self")
    for index, number in enumerate(numbers):
        run = Run(str(number), index == 1, BLACK)
        pen.fit(run, _column(title, index), 7 if number == "self" else row.name.size, CENTRE)
    pen.paragraph(row.text, (box.x, title.bottom + 0.5))
