"""A Pokémon's card. Its text is set as large as leaves room for a picture, which takes all that is left."""

from typing import NamedTuple

from pokemini.games.arena.content.cards import PokemonCard
from pokemini.games.arena.content.enums import Stat
from pokemini.games.arena.content.packs import library
from pokemini.games.arena.content.teams import points
from pokemini.games.arena.printing import motifs
from pokemini.games.arena.printing.attack_rows import (
    HEADINGS_HEIGHT,
    AttackRow,
    attack_row,
    card_text,
    draw_attack,
    draw_headings,
)
from pokemini.printing.card_sheets import PANEL, draw_frame
from pokemini.printing.colours import FAINT, QUIET, WHITE, Colour
from pokemini.printing.drawings import draw_portrait
from pokemini.printing.lettering import SMALLEST, Paragraph, Run, TooLong, sizes, wrapped
from pokemini.printing.pen import CENTRE, Box, Pen
from pokemini.printing.pieces import COUNTER
from pokemini.printing.type_motifs import of_type

_INSIDE = PANEL.inset(3.5, 3)
_STATS = 21 + COUNTER
_LABEL = 32.0  # the width of "Resists ½"
_PAD = 1.1  # the least space above and below each part
_LARGEST, _LEAST_PICTURE, _GOOD_PICTURE = 7.5, 30.0, 44.0


class _Layout(NamedTuple):
    ability: Paragraph
    attacks: list[AttackRow]
    flavour: Paragraph
    weak: Paragraph
    resist: Paragraph

    @property
    def parts(self) -> int:
        return 2 + len(self.attacks) + bool(self.flavour.lines)

    @property
    def spare(self) -> float:
        texts = sum(part.height for part in (self.ability, self.flavour, self.weak, self.resist))
        texts += sum(row.height for row in self.attacks)
        return _INSIDE.height - _STATS - 2 - HEADINGS_HEIGHT - texts - 1 - 2 * _PAD * self.parts


def _types(names: tuple[str, ...], size: float, badges: bool) -> Paragraph:
    runs = [Run(name, badge=of_type(name)) for name in names] if badges else [Run(", ".join(names))]
    return wrapped(runs if names else [Run("none", colour=QUIET)], min(size, 6.5), _INSIDE.width - _LABEL)


def _laid_out(card: PokemonCard) -> _Layout:
    ability = [Run("No ability.", colour=QUIET)]
    if card.ability:
        ability = [Run(f"{card.ability.name}:", True, motifs.of_pokemon(card)[0].colour.deep), *card_text(card.ability)]
    tries = [(size, True, room) for room in (_GOOD_PICTURE, 0) for size in sizes(_LARGEST)]
    for size, badges, room in (*tries, (SMALLEST, False, 0)):
        try:
            layout = _Layout(
                wrapped(ability, size, _INSIDE.width),
                [attack_row(attack, size, _INSIDE.width) for attack in card.attacks],
                wrapped([Run(card.text, colour=QUIET)], size, _INSIDE.width),
                _types(card.weak, size, badges),
                _types(card.resist, size, badges),
            )
        except TooLong:
            continue
        if layout.spare >= room or (room and size == SMALLEST and layout.spare >= _LEAST_PICTURE):
            return layout
    raise TooLong


def _draw_stats(pen: Pen, card: PokemonCard, row: Box, colour: Colour) -> None:
    """Under each is a place for counters, or for a pen on a laminated card."""
    own = [(stat.short, value, colour) for stat, value in zip(Stat, card.stats, strict=True)]
    stats = [("HP", card.hp, motifs.HP), *own, ("PP", card.pp, motifs.PP)]
    step = (row.width - COUNTER) / (len(stats) - 1)
    for index, (label, value, tone) in enumerate(stats):
        column = Box(row.x + index * step, row.y, COUNTER, row.height)
        fill = pen.ground(tone if label in ("HP", "PP") else tone.paler(0.8))
        pen.box(column, fill, tone.deep.paler(0 if pen.ink_saving else 0.4), 0.5, 3)
        pen.box(column.band(row.height - COUNTER, COUNTER).inset(0.4), WHITE, radius=2.6)
        if pen.ink_saving:
            pen.line((column.x, column.bottom - COUNTER), (column.right, column.bottom - COUNTER), FAINT)
        pen.text(label, (column.centre[0], row.y + 4.8), SMALLEST, fill.legible, True, CENTRE)
        pen.fit(Run(str(value), True, fill.legible), column.band(7.3, 13.8).inset(1, 0), 12, CENTRE)


def _draw_picture(pen: Pen, card: PokemonCard, box: Box) -> None:
    shown = motifs.of_pokemon(card)[:2]
    if not pen.ink_saving:
        pen.sunburst(box, shown[0].colour.paler(0.45), 3)
    if drawing := library().art(card.name):
        size = min(box.height - 3, 48 if pen.ink_saving else 80)
        draw_portrait(pen, drawing, box.centre, size)
        return
    size = min(box.height - 5, 24 if pen.ink_saving else 58)
    for index, (emblem, colour) in enumerate(shown):
        pen.medal(emblem, (box.centre[0] + (index - (len(shown) - 1) / 2) * (size + 4), box.centre[1]), size, colour)


def _band(pen: Pen, y: float, height: float, colour: Colour) -> None:
    pen.box(Box(PANEL.x + 1.5, y, PANEL.width - 3, height), pen.ground(colour.paler(0.87)), radius=3)


def draw_pokemon(card: PokemonCard, pen: Pen) -> None:
    layout, (first, *_) = _laid_out(card), motifs.of_pokemon(card)
    kind = " / ".join(card.types).upper() + (f" · No {card.number}" if card.number else "")
    picture = max(_LEAST_PICTURE, layout.spare - 1.5 * layout.parts) if layout.spare >= _LEAST_PICTURE else 0
    drawing = library().art(card.name)
    draw_frame(pen, motifs.of_pokemon(card), card.name, kind, points(card), None if picture else drawing)
    pad = _PAD + (layout.spare - picture) / (2 * layout.parts)
    if picture:
        _draw_picture(pen, card, _INSIDE.band(0, picture - 2.5))
    _draw_stats(pen, card, _INSIDE.band(picture, _STATS), first.colour)

    x, y = _INSIDE.x, _INSIDE.y + picture + _STATS + 2
    _band(pen, y, layout.ability.height + 2 * pad, first.colour)
    pen.paragraph(layout.ability, (x, y + pad))
    y += layout.ability.height + 2 * pad
    draw_headings(pen, _INSIDE._replace(y=y))
    y += HEADINGS_HEIGHT
    for row in layout.attacks:
        pen.line((x, y), (_INSIDE.right, y), FAINT)
        draw_attack(pen, row, _INSIDE._replace(y=y + pad + 0.4))
        y += row.height + 2 * pad
    if layout.flavour.lines:
        pen.paragraph(layout.flavour, (x, y + pad))
        y += layout.flavour.height + 2 * pad

    _band(pen, y, PANEL.bottom - 1.5 - y, first.colour)
    if pen.ink_saving:
        pen.line((x, y), (_INSIDE.right, y), first.colour.deep)
    y += pad + 0.7
    for label, types in (("Weak ×2", layout.weak), ("Resists ½", layout.resist)):
        pen.paragraph(Paragraph([[Run(label, True)]], types.size), (x, y))
        pen.paragraph(types, (x + _LABEL, y))
        y += types.height + 1
