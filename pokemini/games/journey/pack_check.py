"""Checking a user's pack: its errors, and things that are allowed but probably not meant."""

from collections.abc import Iterator
from pathlib import Path

from pokemini.games.arena.content.cards import PokemonCard
from pokemini.games.arena.content.packs import library as arena_library
from pokemini.games.journey.content.cards import Chip, Colour
from pokemini.games.journey.content.packs import KINDS, Library


def _evolves_from_itself(chip: Chip, library: Library) -> bool:
    earlier, name = set[str](), chip.evolves_from
    while name and name not in earlier:
        earlier.add(name)
        name = library.get(Chip, name).evolves_from
    return chip.name in earlier


def _warnings(chip: Chip, library: Library) -> Iterator[str]:
    if _evolves_from_itself(chip, library):
        yield "its evolves_from leads back to itself, so it is in no evolution group"
    if not chip.catch and chip.colour is not Colour.STARTER:
        yield "it has no catch numbers, so no roll catches it"
    if not arena_library().find(PokemonCard, chip.name):
        yield "Arena has no Pokémon of this name, so battles=arena needs an Arena pack that adds one"


def check_pack(path: Path) -> tuple[list[str], list[str]]:
    library, found = Library.with_pack(path)
    chips = ((card, place) for card, place in found if isinstance(card, Chip))
    warnings = [f"{place}: {warning}" for chip, place in chips for warning in _warnings(chip, library)]
    return [KINDS[type(card)] for card, _ in found], [*warnings, *Library.warnings_about(path)]
