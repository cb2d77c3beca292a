"""Armies: drawing one, fitting it to the agreed size, and finding one by name or in a file."""

import random
import re
from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from pathlib import Path
from typing import Any

import attrs

from pokemini.core import files
from pokemini.core.dice import rng_from
from pokemini.core.errors import BadInput
from pokemini.core.saved_teams import Saved, not_found
from pokemini.core.text import did_you_mean, listed, normalise, quoted
from pokemini.games.skirmish.content.cards import LARGEST_SIZE, MOST_WIDE, USUAL_SIZE, Army, UnitCard, army_fault
from pokemini.games.skirmish.content.packs import as_table, library


def allows_duplicates(options: Mapping[str, str]) -> bool:
    return options.get("duplicates") == "on"


def filled(units: Iterable[UnitCard], size: int, rng: random.Random, duplicates: bool = True) -> tuple[UnitCard, ...]:
    """As many of these as fit in an army of that size, and then different ones at random."""
    roster = library().all(UnitCard)
    chosen: list[UnitCard] = []

    def fits(unit: UnitCard) -> bool:
        too_wide = size > USUAL_SIZE and sum(other.side > 1 for other in (*chosen, unit)) > MOST_WIDE
        return len(chosen) < size and not too_wide and not army_fault([*chosen, unit], duplicates)

    for unit in units:
        chosen += [unit] if fits(unit) else []
    for unit in rng.sample(roster, len(roster)):
        chosen += [unit] if fits(unit) and unit.name not in (other.name for other in chosen) else []
    if len(chosen) < size:
        raise BadInput(f"the units in your packs do not make an army of {size} (rule S6)")
    return tuple(chosen)


def random_army(size: int, rng: random.Random, duplicates: bool = False) -> Army:
    drawn = rng.choices(library().all(UnitCard), k=size) if duplicates else []
    return Army("Odds and Ends", filled(drawn, size, rng))


def fitted(army: Army, size: int, duplicates: bool = True) -> Army:
    """An army always gets the same recruits, so that a screen can show them beforehand."""
    if len(army.units) == size and not army_fault(army.units, duplicates):
        return army
    return attrs.evolve(army, units=filled(army.units, size, rng_from(*(unit.name for unit in army.units)), duplicates))


def changes(army: Army, playing: Army) -> list[str]:
    before, after = (Counter(unit.name for unit in each.units) for each in (army, playing))
    out = [f"a spare {name}" if after[name] else name for name in (before - after).elements()]
    joined = list(after - before)
    notes = [f"{listed(names)} will {verb}" for names, verb in ((out, "sit out"), (joined, "join")) if names]
    why = "with duplicates off" if before.total() == after.total() else f"in an army of {after.total()}"
    return [f"{why}, {note}" for note in notes]


def _read(path: Path) -> list[Army]:
    """A file of armies is a pack, so it may bring its own units."""
    pack = library().read_pack(path)
    cards = library().extended([pack])
    armies = [cards.get(Army, name) for kind, name in pack if kind is Army]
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


def names_in(text: str) -> list[str] | None:
    """Units' names with commas or line ends between. None, for a text that has tables."""
    parts = re.split(r"[,\n]", files.without_code_fence(text))
    return None if "[[" in text else [part.strip() for part in parts if part.strip()]


def _listed(names: Sequence[str], place: str) -> Army:
    units = tuple(library().get(UnitCard, name, place) for name in names[: LARGEST_SIZE + 1])  # one too many is refused
    try:
        return Army("Hand-picked", units)
    except ValueError as error:
        raise BadInput(f"{place}: {error}") from None


def find(source: str) -> tuple[Army, list[str]]:
    """A file's first army, a saved or ready one by name, or units' names with commas between; with notices."""
    if path := files.given_file(source):
        if names := path.suffix.lower() != ".toml" and names_in(files.read_text(path)):
            return _listed(names, source), []
        first, *others = _read(path)
        return first, [f"it holds {len(others) + 1} armies; the first, {quoted(first.name)}, plays"] if others else []
    named = {normalise(army.name): army for army in (*library().all(Army), *SavedArmies().teams.values())}
    if normalise(source) in named:
        return named[normalise(source)], []
    if "," in source or library().find(UnitCard, source) is not None:
        return _listed(names_in(source) or [], "--team"), []
    hint = did_you_mean(source, (army.name for army in named.values()))
    raise not_found(source, "army", hint)
