"""What goes on the arena itself: terrain for the zones, and labels for the bases of bought figures."""

from collections.abc import Callable, Iterator, Sequence
from contextlib import suppress
from functools import partial

from pokemini.games.arena.content.board import Arena
from pokemini.games.arena.content.cards import PokemonCard, SetTerrain
from pokemini.games.arena.content.enums import Covers, Seat, Terrain
from pokemini.games.arena.content.packs import library
from pokemini.games.arena.content.teams import LARGEST_TEAM, Team
from pokemini.games.arena.printing import motifs
from pokemini.games.arena.printing.mat import draw_terrain
from pokemini.games.arena.text.card_text import TERRAIN_NOTES
from pokemini.printing.colours import FAINT, SLATE, WHITE, Colour
from pokemini.printing.lettering import Run, Unprintable, caption
from pokemini.printing.pages import BLOCK_WIDTH, Block, headed
from pokemini.printing.paper import INCH
from pokemini.printing.pen import CENTRE, Box, Pen
from pokemini.printing.pieces import cut_outs

_ACROSS = int(BLOCK_WIDTH // INCH)
_USUAL_TILES = 3 * _ACROSS  # enough for every shipped arena that fits the screen
_MOST_ROWS = 8  # in one block, which is never split over pages
_STRIP = 22.0


def _draw_tile(terrain: Terrain, pen: Pen, box: Box) -> None:
    draw_terrain(terrain, pen, box)
    pen.text(terrain.label, (box.centre[0], box.bottom - 8.5), 6.5, bold=True, align=CENTRE)


def _for_zones(teams: Sequence[Team]) -> list[Terrain]:
    """What these teams' Terrain Cards and abilities can put there. With no team, every kind."""
    brought = {team.terrain.terrain for team in teams if team.terrain and team.terrain.covers is Covers.ZONES}
    brought |= {effect.terrain for team in teams for card in team.pokemon for effect in card.has.of(SetTerrain)}
    return [terrain for terrain in Terrain if terrain is not Terrain.NORMAL and (terrain in brought or not teams)]


def terrain_tiles(teams: Sequence[Team], arena: Arena | None) -> Iterator[Block]:
    count, most = arena.board.zones.bit_count() if arena else _USUAL_TILES, _MOST_ROWS * _ACROSS
    for terrain in _for_zones(teams):
        for start in range(0, count, most):
            tiles = [partial(_draw_tile, terrain)] * min(most, count - start)
            yield headed(terrain.label, f"One on each zone: {TERRAIN_NOTES[terrain]}.", cut_outs(tiles, INCH, INCH))


def _draw_name(card: PokemonCard, colour: Colour, pen: Pen, box: Box) -> None:
    pen.box(box.inset(1), pen.ground(colour), colour.deep, radius=3)
    motif = motifs.of_pokemon(card)[0]
    pen.medal(motif.emblem, (box.x + 9, box.centre[1]), 12, motif.colour)
    with suppress(Unprintable):  # a label without its name can be written on, so it is no cause to refuse a kit
        pen.fit(Run(card.name, True, pen.ink_on(colour)), Box(box.x + 16, box.y, box.width - 19, box.height), 9, CENTRE)


def _draw_base(card: PokemonCard | None, slot: int, side: str, colour: Colour, pen: Pen, box: Box) -> None:
    """The figure stands on the ring, behind its name."""
    pen.box(box.inset(1), pen.ground(colour.paler(0.7)), colour.deep, radius=3)
    with pen.dashed():
        pen.circle((box.centre[0], box.y + 26), 21, WHITE, colour.deep)
    pen.text(side, (box.centre[0], box.y + 26), 7, colour.deep, True, CENTRE)
    pen.text(str(slot), (box.x + 8, box.y + 9), 10 if slot < 10 else 7, colour.deep, True, CENTRE)
    front = box.band(box.height - _STRIP, _STRIP)
    if card:
        _draw_name(card, colour, pen, front)
    else:
        pen.box(front.inset(1), WHITE, colour.deep, radius=3)


def _rows(title: str, note: str, drawers: Sequence[Callable[[Pen, Box], None]], height: float) -> Iterator[Block]:
    most = int(_MOST_ROWS * INCH // height) * _ACROSS
    for start in range(0, len(drawers), most):
        yield headed(title, note, cut_outs(drawers[start : start + most], INCH, height))


def base_labels(teams: Sequence[Team]) -> Iterator[Block]:
    """One inch square, so that any figure fills one cell. As with standees, one team alone has no side."""
    note = "Bases for figures of your own: stick one under each, with its name to the front."
    for seat, team in zip(Seat, teams, strict=False):
        side, colour = (seat.upper(), motifs.SIDES[seat]) if teams[1:] else ("", SLATE)
        bases = [partial(_draw_base, card, slot, side, colour) for slot, card in enumerate(team.pokemon, 1)]
        yield from _rows(caption(team.name), note, bases, INCH)
    if not teams:
        for seat in Seat:
            slots = range(1, LARGEST_TEAM + 1)
            bases = [partial(_draw_base, None, slot, seat.upper(), motifs.SIDES[seat]) for slot in slots]
            yield from _rows(seat.title(), note, bases, INCH)
        names = [partial(_draw_name, card, FAINT.paler(0.6)) for card in library().all(PokemonCard)]
        yield from _rows("Names", "For the front of a base.", names, _STRIP)
