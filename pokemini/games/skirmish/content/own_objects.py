"""The player's own objects. Each is saved as a pack of one unit."""

from contextlib import suppress
from pathlib import Path

from pokemini.core import files
from pokemini.core.errors import BadInput
from pokemini.core.saved_teams import file_stem, unused_path, write_table
from pokemini.core.text import normalise
from pokemini.games.skirmish.content.cards import UnitCard
from pokemini.games.skirmish.content.packs import Library, as_table


def path_of(card: UnitCard) -> Path | None:
    """Its pack, if that holds nothing else and so may be written afresh."""
    for path in Library.user_pack_paths():
        with suppress(BadInput):
            if list(Library.read_pack(path)) == [(UnitCard, normalise(card.name))]:
                return path
    return None


def save(card: UnitCard, path: Path | None = None) -> Path:
    path = path or unused_path(Library.user_folder(), file_stem(card.name, "object"))
    write_table(path, "unit", as_table(card))
    Library.reload()
    return path


def delete(path: Path) -> None:
    with files.reporting(path, "delete it"):
        path.unlink(missing_ok=True)
    Library.reload()
