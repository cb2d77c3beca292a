"""Skirmish's packs: their kinds of card, and the cards that name other cards."""

from collections.abc import Iterator, Mapping
from contextlib import suppress
from pathlib import Path
from typing import Any, TypeVar

from pokemini.core import schema
from pokemini.core.art import Art
from pokemini.core.errors import BadInput
from pokemini.core.packs import CardLibrary
from pokemini.games.skirmish.content.cards import GRID, Army, Body, Card, Tabletop, Trick, UnitCard
from pokemini.games.skirmish.content.spacing import has_room_for_two

C = TypeVar("C")
KINDS: dict[type, str] = {UnitCard: "unit", Army: "army", Tabletop: "table", Body: "body", Trick: "trick", Art: "art"}


class Library(CardLibrary):
    game = "skirmish"
    kinds = KINDS

    def build(self, cls: type[C], table: Mapping[str, Any], place: str) -> C:
        linked = dict(table)
        if cls is UnitCard:
            for key, kind in (("body", Body), ("trick", Trick)):
                if key in table:
                    linked[key] = self.get(kind, table[key], f"{place}, {key}")
        elif cls is Army and isinstance(table.get("units"), list):
            linked["units"] = [self.get(UnitCard, name, f"{place}, units") for name in table["units"]]
        card = schema.structure(linked, cls, place)
        if isinstance(card, Tabletop) and not has_room_for_two(sum(p.cells.mask(GRID) for p in card.terrain if p.tall)):
            raise BadInput(f"{place}: its tall terrain leaves no room for two armies (rule S9)")
        return card

    def all(self, cls: type[C]) -> list[C]:
        """Without any ready army that a pack has spoiled, say by making a second of its units BIG."""
        if cls is not Army:
            return super().all(cls)
        armies = []
        for name in self.names(cls):
            with suppress(BadInput):
                armies.append(self.get(cls, name))
        return armies


def as_table(card: Card) -> dict[str, Any]:
    """A card as a pack writes it: other cards appear by name."""
    table: dict[str, Any] = schema.unstructure(card)
    if isinstance(card, UnitCard):
        return table | {"body": card.body.name, "trick": card.trick.name}
    return table | {"units": [unit.name for unit in card.units]} if isinstance(card, Army) else table


def _warnings(card: Card) -> Iterator[str]:
    if isinstance(card, Body | Trick):
        yield f"units with this {KINDS[type(card)]} may be stronger or weaker than the rest"


def check_pack(path: Path) -> tuple[list[str], list[str]]:
    found = Library.with_pack(path)[1]
    warnings = [f"{place}: {warning}" for card, place in found for warning in _warnings(card)]
    return [KINDS[type(card)] for card, _ in found], [*warnings, *Library.warnings_about(path)]


library = Library.current
