"""Armies: drawing one, fitting it to the agreed size, and finding one by name or in a file."""

import random
from collections.abc import Iterable, Sequence
from pathlib import Path
from typing import Any

import attrs

from pokemini.core import files
from pokemini.core.dice import rng_from
from pokemini.core.errors import BadInput
from pokemini.core.saved_teams import Saved
from pokemini.core.text import did_you_mean, fold, listed, quoted
from pokemini.skirmish.cards import MOST_WIDE, USUAL_SIZE, Army, UnitCard, army_fault
from pokemini.skirmish.library import as_table, library


def filled(units: Iterable[UnitCard], size: int, rng: random.Random) -> tuple[UnitCard, ...]:
    """As many of these as fit in an army of that size, and then others at random."""
    roster = library().all(UnitCard)
    chosen: list[UnitCard] = []
    for unit in (*units, *rng.sample(roster, len(roster))):
        too_wide = size > USUAL_SIZE and sum(other.side > 1 for other in (*chosen, unit)) > MOST_WIDE
        if len(chosen) < size and not too_wide and not army_fault([*chosen, unit]):
            chosen.append(unit)
    if len(chosen) < size:
        raise BadInput(f"the units in your packs do not make an army of {size} (rule S6)")
    return tuple(chosen)


def random_army(size: int, rng: random.Random) -> Army:
    return Army("Odds and Ends", filled((), size, rng))


def fitted(army: Army, size: int) -> Army:
    """An army always gets the same recruits, so that a screen can show them beforehand."""
    if len(army.units) == size:
        return army
    return attrs.evolve(army, units=filled(army.units, size, rng_from(*(unit.name for unit in army.units))))


def changes(army: Army, playing: Army) -> list[str]:
    out = [unit.name for unit in army.units if unit not in playing.units]
    joined = [unit.name for unit in playing.units if unit not in army.units]
    notes = [f"{listed(names)} will {verb}" for names, verb in ((out, "sit out"), (joined, "join")) if names]
    return [f"in an army of {len(playing.units)}, {note}" for note in notes]


def _read(path: Path) -> list[Army]:
    """A file of armies is a pack, so it may bring its own units."""
    armies = [card for card, _ in library().trying(path)[1] if isinstance(card, Army)]
    if not armies:
        raise BadInput(f"{path}: there is no [[army]] in it")
    return armies


class SavedArmies(Saved[Army]):
    game = "skirmish"
    kind = "army"

    def read(self, path: Path) -> Army:
        first, *others = _read(path)
        if others:
            raise BadInput(f"{path}: it holds several armies")
        return first

    def as_table(self, team: Army) -> dict[str, Any]:
        return as_table(team)


def _listed(names: Sequence[str]) -> Army:
    units = tuple(library().get(UnitCard, name.strip(), "--team") for name in names if name.strip())
    try:
        return Army("Hand-picked", units)
    except ValueError as error:
        raise BadInput(f"--team: {error}") from None


def find(source: str) -> tuple[Army, list[str]]:
    """A file's first army, a saved or ready one by name, or units' names with commas between; with notices."""
    if path := files.given_file(source):
        first, *others = _read(path)
        return first, [f"it holds {len(others) + 1} armies; the first, {quoted(first.name)}, plays"] * bool(others)
    named = {fold(army.name): army for army in (*library().all(Army), *SavedArmies().teams.values())}
    if fold(source) in named:
        return named[fold(source)], []
    if "," in source or library().find(UnitCard, source) is not None:
        return _listed(source.split(",")), []
    hint = did_you_mean(source, (army.name for army in named.values()))
    raise BadInput(f"{source}: there is no such file, and no saved or ready army of that name{hint}")
